"""Time the report and the rule editor, in Chromium, against their targets.

python benchmarks/web.py DATA [--reviews 100000]

DATA holds reviews/train.jsonl and unlabelled/reviews.jsonl. Needs Playwright and chromium on PATH.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

AECE = [sys.executable, "-m", "aece_hybrid"]
QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
RULES = "rules:\n  - id: mine\n    position: follow\n    emotion: joy\n    cues:\n      - عادي\n"
EDITS = {
    "add a cue": "      - {word}\n",
    "add a regex, which re-runs every review": "    regex:\n      - {word}\n",
}
WORDS = ["متوسط", "مقبول", "جديد", "طبيعي", "مختلف"]
# From the keystroke, through the pause for typing, to the frame that shows the new results.
TIME_EDIT = """(text) => new Promise((resolve) => {
    const started = performance.now();
    const done = () => requestAnimationFrame(() => resolve((performance.now() - started) / 1000));
    new MutationObserver(done).observe(document.getElementById("figures"), { childList: true });
    const box = document.getElementById("text");
    box.value = text;
    box.dispatchEvent(new Event("input"));
})"""


def show(name: str, value: float, unit: str, target: float | None = None) -> None:
    verdict = (
        "" if target is None else f"  target {target:g}, {'met' if value <= target else 'MISSED'}"
    )
    print(f"{name:<56} {value:7.2f} {unit}{verdict}", flush=True)


def write_reviews(data: Path, path: Path, count: int) -> None:
    """Repeat the real reviews, dropping words at random so that no cache sees the same causes."""
    chance = random.Random(0)
    files = data / "reviews/train.jsonl", data / "unlabelled/reviews.jsonl"
    texts = [json.loads(line)["text"] for file in files for line in file.read_bytes().splitlines()]
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(islice(cycle(texts), count)):
            if number >= len(texts):
                text = " ".join(word for word in text.split(" ") if chance.random() > 0.15)
            row = {"id": number, "branch": f"فرع {chance.randrange(20)}", "text": text}
            print(json.dumps(row, ensure_ascii=False), file=file)


def time_report(browser: Browser, data: Path, scratch: Path, count: int) -> None:
    reviews, causes, report = (scratch / name for name in ("in.jsonl", "out.jsonl", "report.html"))
    # Opened early, so that Chromium's own start-up is not timed as the report's.
    page = browser.new_page()
    write_reviews(data, reviews, count)
    subprocess.run([*AECE, "extract", reviews, "-o", causes, "--engine", "rules"], check=True)
    started = time.perf_counter()
    subprocess.run([*AECE, "report", causes, "-o", report, "--by", "branch"], check=True)
    show(f"report: build for {count:,} reviews", time.perf_counter() - started, "s", 15)
    show("report: size", report.stat().st_size / 1e6, "MB", 20)
    started = time.perf_counter()
    page.goto(report.as_uri(), wait_until="commit")
    page.wait_for_selector(".topic")
    show("report: open, to the charts", time.perf_counter() - started, "s")
    page.wait_for_selector(".review")
    show("report: open, to the reviews", time.perf_counter() - started, "s", 2)
    started = time.perf_counter()
    page.fill("#search", "الخدمه")
    page.wait_for_selector(".hit")
    show("report: search", time.perf_counter() - started, "s")
    page.close()


def time_editor(browser: Browser, data: Path, scratch: Path) -> None:
    rules = scratch / "mine.yaml"
    rules.write_text(RULES, encoding="utf-8")
    command = [*AECE, "edit", rules, "--corpus", data / "reviews/train.jsonl", "--no-browser"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as editor:
        try:
            page = browser.new_page()
            page.goto(next(word for word in editor.stdout.readline().split() if "://" in word))
            page.wait_for_selector(".review")
            show("editor: start, to the first results", time.perf_counter() - started, "s")
            for name, edit in EDITS.items():
                times = [page.evaluate(TIME_EDIT, RULES + edit.format(word=word)) for word in WORDS]
                show(f"editor: {name}, median", statistics.median(times), "s", 1)
        finally:
            editor.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--reviews", type=int, default=100_000)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        chromium = shutil.which("chromium")
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        time_report(browser, args.data, Path(scratch), args.reviews)
        time_editor(browser, args.data, Path(scratch))


if __name__ == "__main__":
    main()
