"""Running a function over a table's texts, in order and in flat memory."""

import queue
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from aece_hybrid.cores import usable_cores
from aece_hybrid.formats.rows import Table
from aece_hybrid.streaming.batches import Annotate, Batch, Batcher, annotate_to_json

if TYPE_CHECKING:
    from aece_hybrid.streaming.journal import Journal
    from aece_hybrid.streaming.workers import Workers

# Two small batches give a prompt first result, and measure the function's speed.
_OPENING_ROWS = (8, 32)
# Models sort a batch by length, which does little for fewer rows.
_MIN_ROWS = 128
_BATCH_SECONDS = 0.25
# A worker is started for each this much work that is known to wait or has been done.
_SECONDS_PER_WORKER = 0.5
_BATCHES_AHEAD_PER_PROCESS = 3


class _Schedule:
    """Batches wait in one queue, from which the workers and this process all take."""

    def __init__(self, function: Annotate, batcher: Batcher, n_processes: int) -> None:
        self._function, self._batcher, self._n_processes = function, batcher, n_processes
        self._unwritten: deque[Batch] = deque()
        self._waiting: queue.SimpleQueue[Batch | None] = queue.SimpleQueue()
        self._workers: Workers | None = None
        self._weight_per_second = 1.0
        self._seconds_worked = 0.0

    def __iter__(self) -> Iterator[Batch]:
        for n_rows in _OPENING_ROWS:
            while not (batch := self._batcher.take(n_rows)).rows:
                if self._batcher.exhausted:
                    return
            self._work_on(batch)
            yield batch
        # The opening batches paid for loading, which says nothing of the work to come.
        self._seconds_worked = 0.0
        while self._unwritten or not self._batcher.exhausted:
            self._read_ahead()
            self._add_workers()
            try:
                self._work_on(self._waiting.get_nowait())  # type: ignore[arg-type]
            except queue.Empty:
                if self._unwritten:
                    self._unwritten[0].done.wait()
            while self._unwritten and self._unwritten[0].done.is_set():
                yield self._unwritten.popleft()

    def _work_on(self, batch: Batch) -> None:
        started = time.perf_counter()
        batch.finish(annotate_to_json(self._function, batch.texts))
        seconds = max(time.perf_counter() - started, 1e-6)
        self._weight_per_second = batch.weight / seconds
        self._seconds_worked += seconds

    def _read_ahead(self) -> None:
        n_working = 1 if self._n_processes == 1 else min(self._n_processes, self._n_workers + 2)
        while len(self._unwritten) < _BATCHES_AHEAD_PER_PROCESS * n_working:
            batch = self._batcher.take(_MIN_ROWS, self._weight_per_second * _BATCH_SECONDS)
            if not batch.rows:
                return
            self._unwritten.append(batch)
            self._waiting.put(batch)
            if self._batcher.stalled:
                return

    @property
    def _n_workers(self) -> int:
        return len(self._workers) if self._workers else 0

    def _add_workers(self) -> None:
        ahead = sum(batch.weight for batch in self._unwritten) / self._weight_per_second
        worthwhile = (ahead + self._seconds_worked) / _SECONDS_PER_WORKER
        while self._n_workers < min(
            int(worthwhile), self._n_processes - 1, self._waiting.qsize() - 1
        ):
            if self._workers is None:
                from aece_hybrid.streaming.workers import Workers

                self._workers = Workers(self._function, self._waiting)
            self._workers.add()

    def close(self) -> None:
        if self._workers is not None:
            self._workers.close()


def annotate(
    table: Table,
    function: Annotate,
    *,
    n_processes: int | None = None,
    max_length: int | None = None,
    journal: Journal | None = None,
) -> Generator[Batch]:
    """Finished batches, in the table's order. Close the generator to stop the workers early.

    `function` must pickle, and should use one thread. A text over `max_length` is an error.
    """
    batcher = Batcher(table, max_length)
    if journal:
        yield from journal.replay(batcher)
    with closing(_Schedule(function, batcher, n_processes or usable_cores())) as schedule:
        for batch in schedule:
            if journal:
                journal.add(batch)
            yield batch
