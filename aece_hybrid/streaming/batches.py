"""Cutting a table's rows into batches."""

import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from aece_hybrid.formats.rows import Row, Table, check_length

# Gives each text an object with the fields to add to its row, as a dict or a msgspec struct.
Annotate = Callable[[list[str]], Sequence[Any]]

MAX_ROWS = 2048
MAX_CHARACTERS = 500_000
# A batch makes many short-lived lists and no cycles, so the collector need seldom look.
GC_THRESHOLD = 50_000

_PATIENCE_SECONDS = 0.05
_RAW = msgspec.json.Decoder(list[dict[str, msgspec.Raw]])


def annotate_to_json(function: Annotate, texts: list[str]) -> bytes:
    return msgspec.json.encode(function(texts))


@dataclass(eq=False)
class Batch:
    """Rows, and once `done` is set, what was found for them as a JSON array or else the error."""

    rows: list[Row]
    # The share of the input that had been read with these rows.
    progress: float | None = None
    outcome: bytes | Exception = b""
    done: threading.Event = field(default_factory=threading.Event)
    resumed: bool = False

    def __post_init__(self) -> None:
        self.texts = [row.text for row in self.rows]
        # A row costs some time however short it is.
        self.weight = sum(map(len, self.texts)) + 20 * len(self.rows)

    def finish(self, outcome: bytes | Exception) -> None:
        self.outcome = outcome
        self.done.set()

    def found(self, *, raw: bool = False) -> list[dict[str, Any]]:
        """The fields found for each row. With `raw`, their values stay JSON, to be copied out."""
        return _RAW.decode(self.result()) if raw else msgspec.json.decode(self.result())

    def result(self) -> bytes:
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


class Batcher:
    """Takes rows from a table, without waiting long for those of a pipe."""

    def __init__(self, table: Table, max_length: int | None) -> None:
        self._table = table
        self._max_length = max_length
        self._put_back: list[Row] = []
        self._arrivals: queue.Queue[Row | Exception | None] | None = None
        self._ended = False
        # Whether the last batch was cut short because no more rows had come.
        self.stalled = False
        if table.live:
            self._arrivals = queue.Queue(MAX_ROWS // 4)
            threading.Thread(target=self._listen, args=[self._arrivals], daemon=True).start()

    @property
    def exhausted(self) -> bool:
        return self._ended and not self._put_back

    def _listen(self, arrivals: queue.Queue[Row | Exception | None]) -> None:
        try:
            for row in self._table.rows:
                arrivals.put(row)
            arrivals.put(None)
        except Exception as error:
            arrivals.put(error)

    def _available(self) -> Iterator[Row]:
        while self._put_back:
            yield self._put_back.pop()
        if self._ended:
            return
        if self._arrivals is None:
            # `yield from` would close the table's rows when a full batch drops this iterator.
            for row in self._table.rows:  # noqa: UP028
                yield row
        else:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while True:
                try:
                    arrival = self._arrivals.get(timeout=max(0, deadline - time.monotonic()))
                except queue.Empty:
                    self.stalled = True
                    return
                if isinstance(arrival, Exception):
                    raise arrival
                if arrival is None:
                    break
                yield arrival
        self._ended = True

    def take(self, min_rows: int, weight: float = 0) -> Batch:
        """At least `min_rows` rows and about `weight` characters, or as many as there are now."""
        rows = []
        characters = 0
        self.stalled = False
        for row in self._available():
            if self._max_length:
                check_length(row, self._max_length, self._table.name)
            rows.append(row)
            characters += len(row.text)
            full = len(rows) == MAX_ROWS or characters > MAX_CHARACTERS
            if full or (len(rows) >= min_rows and characters >= weight):
                break
        return Batch(rows, self._table.progress() if self._table.progress else None)

    def take_exactly(self, n_rows: int) -> Batch:
        """`n_rows` rows, however long they take to come, or all that are left."""
        batch = self.take(n_rows)
        while len(batch.rows) < n_rows and not self.exhausted:
            more = self.take(n_rows - len(batch.rows))
            batch = Batch(batch.rows + more.rows, more.progress)
        return batch

    def put_back(self, rows: Sequence[Row]) -> None:
        self._put_back += reversed(rows)
