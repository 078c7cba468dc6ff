"""What every reader gives: a table's rows, one at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from aece_hybrid.errors import AeceError

TEXT = "text"
# How many rows are looked at to find the header and the text column.
SAMPLE_ROWS = 200


class Row(msgspec.Struct, gc=False):
    """One review. `fields` holds every column, the text's included, as the file has it.

    `line` is the line on which the row starts, or its row number in a sheet or Parquet file.
    """

    line: int
    text: str
    fields: dict[str, Any]


@dataclass
class Table:
    """Rows that can be read once. A later row may have fields that `columns` does not list."""

    name: str
    columns: list[str]
    text_column: str
    rows: Iterator[Row]
    # The share of the input read so far, where its size is known.
    progress: Callable[[], float] | None = None
    # Whether the next row may be slow to come, as from a pipe.
    live: bool = False
    # The Arrow types of a Parquet file's columns.
    types: dict[str, Any] = field(default_factory=dict)
    # What the user should be told about how the table was read or written.
    notes: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator[Row]:
        return self.rows


def text_table(text: str, name: str = "--text") -> Table:
    """A table of one review."""
    return Table(name, [TEXT], TEXT, iter([Row(1, text, {TEXT: text})]))


def review_text(value: Any, column: str, name: str, line: int) -> str:
    """The review in a cell. A missing value is an empty review, and a number is its digits."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, list | dict | bytes):
        kind = {list: "a list", dict: "an object", bytes: "bytes"}[type(value)]
        raise AeceError(f'"{column}" holds {kind}, not text', name, line)
    return str(value)


def check_length(row: Row, limit: int, name: str) -> Row:
    if len(row.text) > limit:
        message = f"the review has {len(row.text):,} characters, and the limit is {limit:,}"
        raise AeceError(message, name, row.line)
    return row


def unused_name(name: str, taken: Callable[[str], bool]) -> str:
    """`name`, or else the first of `name_2`, `name_3`... that is not taken."""
    candidate, number = name, 1
    while taken(candidate):
        number += 1
        candidate = f"{name}_{number}"
    return candidate
