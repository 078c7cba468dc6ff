"""Training progress on standard error."""

import sys
import time
from datetime import timedelta

from aece_hybrid.training.progress import Progress

_SECONDS_BETWEEN_LOG_LINES = 30


class ProgressPrinter:
    """Rewrites one line on a terminal, and adds a line now and then to a log."""

    def __init__(self) -> None:
        self._printed = 0.0

    def __call__(self, progress: Progress) -> None:
        line = (
            f"{progress.job}: epoch {progress.epoch}, step {progress.step}/{progress.n_steps}, "
            f"loss {progress.loss:.3f}, {timedelta(seconds=round(progress.seconds_left))} left"
        )
        if progress.score is not None:
            line += f", dev score {progress.score:.3f}"
        is_milestone = progress.score is not None or progress.step == progress.n_steps
        if sys.stderr.isatty():
            print(f"\r\x1b[K{line}", end="\n" if is_milestone else "", file=sys.stderr, flush=True)
        elif is_milestone or time.monotonic() - self._printed > _SECONDS_BETWEEN_LOG_LINES:
            print(line, file=sys.stderr, flush=True)
            self._printed = time.monotonic()
