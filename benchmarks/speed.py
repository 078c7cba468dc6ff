"""Times every feature, beside its peers, and prints Markdown tables.

    python benchmarks/speed.py DATA [--only REGEX] [--quick] [--million]

DATA holds unlabelled/reviews.jsonl and reviews/{train,dev}.jsonl. See docs/speed.md.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import psutil
from speed_cases import PEERS, Case, Inputs, all_cases

from aece_hybrid.cores import usable_cores

_REPEAT_UNDER_SECONDS = 2.0
_MEMORY_POLL_SECONDS = 0.1


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    megabytes: float


def _watch_memory(pid: int, ended: threading.Event, peak: list[int]) -> None:
    """Keep in `peak` the highest sum of resident memory over a process and its descendants."""
    while not ended.wait(_MEMORY_POLL_SECONDS):
        with suppress(psutil.Error):
            root = psutil.Process(pid)
            family = [root, *root.children(recursive=True)]
            peak[0] = max(peak[0], sum(member.memory_info().rss for member in family))


def time_once(command: Sequence[str], *, self_timed: bool) -> Timing:
    """Run a command. One that is `self_timed` prints its own seconds last."""
    with TemporaryFile() as out, TemporaryFile() as err:
        ended, peak = threading.Event(), [0]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err)
        threading.Thread(target=_watch_memory, args=[process.pid, ended, peak]).start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        finally:
            ended.set()
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if process.returncode:
            lines = err.read().decode(errors="replace").splitlines()
            raise RuntimeError(lines[-1] if lines else f"exit status {process.returncode}")
        if self_timed:
            seconds = float(out.read().split()[-1])
    # The kernel's own peak for one process catches what falls between two polls.
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Timing(seconds, max(peak[0], largest) / 1e6)


def time_case(case: Case, *, quick: bool) -> Timing:
    """Short runs are noisy, so they count as the median of three."""
    command = [sys.executable, *(str(part() if callable(part) else part) for part in case.command)]
    started = time.perf_counter()
    timings = [time_once(command, self_timed=case.self_timed)]
    if not quick and time.perf_counter() - started < _REPEAT_UNDER_SECONDS:
        timings += [time_once(command, self_timed=case.self_timed) for _ in range(2)]
    return sorted(timings)[len(timings) // 2]


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def print_tables(timings: dict[Case, Timing | None]) -> None:
    rates = {
        case: case.n_reviews / timing.seconds
        for case, timing in timings.items()
        if timing and case.n_reviews > 1
    }
    peer_rates = {case.name: rate for case, rate in rates.items() if case.section == PEERS}
    for section, members in groupby(timings, key=lambda case: case.section):
        rows = [["Run", "Input", "Seconds", "Reviews/s", "Against the peer", "Peak MB"]]
        for case in members:
            if (timing := timings[case]) is None:
                rows.append([case.name, case.size, "failed", "", "", ""])
                continue
            rate, peer = rates.get(case), peer_rates.get(case.peer)
            ratio = f"{_figure(rate / peer)}× {case.peer}" if rate and peer else ""
            figures = _figure(timing.seconds), _figure(rate) if rate else "", ratio
            rows.append([case.name, case.size, *figures, f"{timing.megabytes:,.0f}"])
        rows.insert(1, ["---", "---", "---:", "---:", "---:", "---:"])
        used = [any(cells[2:]) for cells in zip(*rows, strict=True)]
        print(f"\n### {section}\n")
        for row in rows:
            print(
                "|", " | ".join(cell for cell, shown in zip(row, used, strict=True) if shown), "|"
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", default="", metavar="REGEX", help='matches "section: run, input"')
    parser.add_argument("--quick", action="store_true", help="tiny inputs, to check that all runs")
    parser.add_argument("--million", action="store_true", help="also a million reviews with fast")
    args = parser.parse_args()
    timings: dict[Case, Timing | None] = {}
    with TemporaryDirectory() as scratch:
        inputs = Inputs(args.data, Path(scratch), quick=args.quick)
        for case in all_cases(inputs, million=args.million):
            label = f"{case.section}: {case.name}, {case.size}"
            if re.search(args.only, label, re.IGNORECASE):
                print(label, file=sys.stderr, flush=True)
                try:
                    timings[case] = time_case(case, quick=args.quick)
                except RuntimeError as error:
                    print(f"  failed: {error}", file=sys.stderr)
                    timings[case] = None
    print(f"{usable_cores()} cores, {platform.machine()}, Python {platform.python_version()}")
    print_tables(timings)
    return int(None in timings.values())


if __name__ == "__main__":
    sys.exit(main())
