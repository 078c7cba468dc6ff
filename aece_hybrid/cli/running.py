"""A command's run from its input to its output, with progress on standard error."""

import argparse
import gc
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from aece_hybrid import bundled
from aece_hybrid.cli.arguments import whole_number
from aece_hybrid.cli.files import add_input_options, add_output_option, open_input
from aece_hybrid.formats.rows import Row
from aece_hybrid.formats.writers import (
    Added,
    Fields,
    JsonLinesWriter,
    Writer,
    open_writer,
    output_ending,
)
from aece_hybrid.streaming.batches import GC_THRESHOLD, Annotate, Batch
from aece_hybrid.streaming.run import annotate

_QUIET_SECONDS = 1.5
_SECONDS_BETWEEN_LOG_LINES = 30
# These options change where the texts come from, which a resumed run checks, or nothing at all.
_NOT_SETTINGS = {
    "file",
    "output",
    "workers",
    "quiet",
    "column",
    "encoding",
    "sheet",
    "input_format",
}


@dataclass(frozen=True)
class Task:
    """What a command adds to each row."""

    function: Annotate
    added: Added
    # How a terminal shows a row and the fields found for it.
    show: Callable[[Row, Fields], str]
    # The user's files and folders that results depend on. If one changes, a run starts over.
    depends_on: Sequence[Path] = ()
    max_length: int | None = None


def add_run_options(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser)
    parser.add_argument(
        "--workers",
        type=whole_number,
        metavar="N",
        help="the most processes to use (default: one a core)",
    )
    parser.add_argument("--quiet", action="store_true", help="show no progress")


class _TerminalWriter:
    def __init__(self, show: Callable[[Row, Fields], str]) -> None:
        self._show = show

    def write(self, rows: Sequence[Row], found: Sequence[Fields]) -> None:
        sys.stdout.buffer.write(
            "".join(f"{shown}\n" for shown in map(self._show, rows, found, strict=True)).encode()
        )
        sys.stdout.buffer.flush()


class _Progress:
    """Rewrites one line on a terminal, and adds a line now and then to a log."""

    def __init__(self, *, quiet: bool) -> None:
        self._quiet = quiet
        self._terminal = sys.stderr.isatty()
        self._started = time.monotonic()
        self._due = self._started + _QUIET_SECONDS
        self._share_resumed = 0.0
        self._n_rows = self._n_resumed = 0
        self._shown = ""

    def update(self, batch: Batch) -> None:
        now = time.monotonic()
        self._n_rows += len(batch.rows)
        if batch.resumed:
            self._n_resumed, self._share_resumed = self._n_rows, batch.progress or 0.0
            self._started = now
        if self._quiet or batch.resumed or now < self._due:
            return
        seconds = now - self._started
        line = (
            f"{self._n_rows:,} reviews, {(self._n_rows - self._n_resumed) / seconds:,.0f} a second"
        )
        if batch.progress and batch.progress > self._share_resumed:
            left = seconds * max(0, 1 - batch.progress) / (batch.progress - self._share_resumed)
            line += f", {batch.progress:.0%}, {timedelta(seconds=round(left))} left"
        if self._terminal:
            print(f"\r{line:{len(self._shown)}}", end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)
            self._due = now + _SECONDS_BETWEEN_LOG_LINES
        self._shown = line

    def close(self) -> None:
        if self._terminal and self._shown:
            print(f"\r{'':{len(self._shown)}}\r", end="", file=sys.stderr)

    def sum_up(self, output: Path) -> None:
        if not self._quiet and (self._terminal or self._shown or self._n_resumed):
            resumed = (
                f" ({self._n_resumed:,} resumed from an earlier run)" if self._n_resumed else ""
            )
            reviews = "1 review" if self._n_rows == 1 else f"{self._n_rows:,} reviews"
            print(f"Wrote {reviews} to {output}{resumed}.", file=sys.stderr)


def run_task(args: argparse.Namespace, load: Callable[[], Task]) -> None:
    """Run a task as `add_run_options` asked. It is loaded once the files are known to be good."""
    output: Path | None = args.output
    if output:
        output_ending(output)
    with open_input(args) as table, ExitStack() as stack:
        stack.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(GC_THRESHOLD)
        task = load()
        journal = None
        writer: Writer
        if output:
            from aece_hybrid.streaming.journal import fingerprint, open_journal

            settings = {key: value for key, value in vars(args).items() if key not in _NOT_SETTINGS}
            ours = Path(bundled.__file__).parent, bundled.RULES, bundled.LEXICONS
            identity = fingerprint(settings, [*ours, *task.depends_on])
            journal = stack.enter_context(open_journal(output, identity))
            writer = stack.enter_context(open_writer(output, table, task.added))
        elif sys.stdout.isatty():
            writer = _TerminalWriter(task.show)
        else:
            writer = JsonLinesWriter(sys.stdout.buffer, table, task.added)
        progress = _Progress(quiet=args.quiet or isinstance(writer, _TerminalWriter))
        batches = annotate(
            table,
            task.function,
            n_processes=args.workers,
            max_length=task.max_length,
            journal=journal,
        )
        with closing(progress), closing(batches):
            for batch in batches:
                writer.write(batch.rows, batch.found(raw=isinstance(writer, JsonLinesWriter)))
                progress.update(batch)
    if output:
        progress.sum_up(output)
