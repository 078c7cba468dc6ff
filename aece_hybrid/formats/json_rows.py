"""JSON Lines, and JSON arrays of reviews."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import msgspec

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import choose_text_column, names_text
from aece_hybrid.formats.rows import SAMPLE_ROWS, TEXT, Row, Table, review_text

Item = tuple[int, Any]

MAX_ITEM_LENGTH = 1 << 26

_SPACE = re.compile(r"\s*")
_WRAPPERS = {"data", "result", "results", "response", "items", "records", "rows", "reviews"}
_HALF_PAIR = re.compile("[\ud800-\udfff]")


def _number(digits: str) -> float | Decimal:
    """A float, unless that would lose digits."""
    value = float(digits)
    return (
        value
        if repr(value) == digits or Decimal(repr(value)) == Decimal(digits)
        else Decimal(digits)
    )


_FAST = msgspec.json.Decoder(float_hook=_number)
# Python's own decoder also takes NaN and raw tabs, as scripts write them, and places its errors.
_LENIENT = json.JSONDecoder(parse_float=_number, strict=False)


def _mended(value: Any) -> Any:
    """`value` with U+FFFD for each half of an emoji that an export has cut in two."""
    if isinstance(value, str):
        return _HALF_PAIR.sub("\ufffd", value)
    if isinstance(value, dict):
        return {_mended(key): _mended(item) for key, item in value.items()}
    return list(map(_mended, value)) if isinstance(value, list) else value


def _broken(error: Exception, name: str, line: int) -> AeceError:
    if isinstance(error, json.JSONDecodeError):
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        return AeceError(f"broken JSON: {problem[0].lower()}{problem[1:]}", name, line)
    return AeceError("broken JSON: a value is too long or nested too deeply", name, line)


def _line_items(lines: Iterable[str], name: str) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        try:
            yield number, _FAST.decode(line)
        except ValueError, RecursionError:
            # Files joined end to end keep their byte-order marks.
            if line := line.lstrip("\ufeff").strip():
                try:
                    yield number, _mended(_LENIENT.decode(line))
                except (ValueError, RecursionError) as error:
                    raise _broken(error, name, number) from None


class _Document:
    """Walks JSON text with only the current value in memory."""

    def __init__(self, start: str, read: Callable[[int], str], name: str) -> None:
        self._text, self._read, self._name = start, read, name
        self._at = 0
        self.line = 1

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        more = self._read(max(1 << 18, len(self._text) - self._at))
        self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            self._move(_SPACE.match(self._text, self._at).end())  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def skip(self, sign: str) -> bool:
        found = self.peek() == sign
        self._at += found
        return found

    def value(self) -> Any:
        while True:
            start = self._at
            try:
                value, end = _LENIENT.raw_decode(self._text, start)
            except json.JSONDecodeError as error:
                line = self.line + self._text.count("\n", start, error.pos)
                if len(self._text) - start > MAX_ITEM_LENGTH:
                    if error.pos < len(self._text) - 10 and "string" not in error.msg:
                        raise _broken(error, self._name, line) from None
                    message = f"a JSON value has over {MAX_ITEM_LENGTH:,} characters"
                    advice = "Save the reviews as a JSON array or JSON Lines"
                    raise AeceError(f"{message}. {advice}", self._name, self.line) from None
                if not self._read_more():
                    raise _broken(error, self._name, line) from None
            except (ValueError, RecursionError) as error:
                raise _broken(error, self._name, self.line) from None
            else:
                self._move(end)
                escaped = any(self._text.find(mark, start, end) >= 0 for mark in ("\\ud", "\\uD"))
                return _mended(value) if escaped else value

    def items(self) -> Iterator[Item]:
        """Each value at the top, or each item where that value is an array."""
        while self.peek():
            if not self.skip("["):
                yield self.line, self.value()
                continue
            while not self.skip("]"):
                yield self.line, self.value()
                if not self.skip(",") and self.peek() != "]":
                    problem = "expecting a comma or ]" if self.peek() else "the array never ends"
                    raise AeceError(f"broken JSON: {problem}", self._name, self.line)


def _transposed(columns: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The rows of a table that is stored by column, as pandas stores it by default."""
    first = next(iter(columns.values()))
    if any(
        type(cells) is not type(first) or len(cells) != len(first) for cells in columns.values()
    ):
        return None
    if isinstance(first, dict) and any(cells.keys() != first.keys() for cells in columns.values()):
        return None
    index = first if isinstance(first, dict) else range(len(first))
    return [{key: cells[at] for key, cells in columns.items()} for at in index]


def _unwrapped(value: Any, column: str | None) -> list[Any] | None:
    """The reviews of an object that holds them all, as in `{"count": 2, "reviews": [...]}`."""
    if not isinstance(value, dict) or "causes" in value:
        return None
    # A web service puts its own "message" beside the reviews, and may wrap them more than once.
    for wrapped in (item for key, item in value.items() if key.lower() in _WRAPPERS):
        inner = wrapped if isinstance(wrapped, list) else _unwrapped(wrapped, column)
        if inner and isinstance(inner[0], dict) and any(names_text(k, column) for k in inner[0]):
            return inner
    named = [item for key, item in value.items() if names_text(key, column)]
    if any(item is None or isinstance(item, str) for item in named):
        return None
    lists = [item for item in value.values() if isinstance(item, list) and item]
    records = [item for item in lists if isinstance(item[0], dict)]
    if len(records) > 1:
        records = [item for item in records if item in named]
    if len(records) == 1:
        return records[0]
    if named and all(isinstance(item, list | dict) for item in value.values()):
        return _transposed(value)
    return lists[0] if len(lists) == 1 and lists[0] in named else None


def _items_table(items: Iterator[Item], n_sampled: int, name: str, column: str | None) -> Table:
    def objects(items: Iterable[Item]) -> Iterator[Item]:
        for line, value in items:
            if isinstance(value, dict):
                yield line, value
            elif value is None or isinstance(value, str):
                yield line, {TEXT: value}
            else:
                raise AeceError('expected a review, such as {"text": "..."}', name, line)

    first = list(islice(items, n_sampled))
    if len(first) == 1 and (inner := _unwrapped(first[0][1], column)) is not None:
        items = chain(((first[0][0], value) for value in inner), items)
        first = list(islice(items, SAMPLE_ROWS))
    first = list(objects(first))
    sample: dict[str, list[Any]] = {}
    for _, fields in first:
        for key, value in fields.items():
            sample.setdefault(key, []).append(value)
    if not first:
        return Table(name, [TEXT], TEXT, iter(()))
    text_column = choose_text_column(sample, column, name, first[0][0])
    usual = {key for _, fields in first if text_column in fields for key in fields}

    def rows() -> Iterator[Row]:
        for line, fields in chain(first, objects(items)):
            # Some writers leave out a null, but a new key may be the review under another name.
            if text_column not in fields:
                for key in sorted(fields.keys() - usual):
                    if isinstance(fields[key], str | list | dict):
                        raise AeceError(f'the row has "{key}" but no "{text_column}"', name, line)
            yield Row(line, review_text(fields.get(text_column), text_column, name, line), fields)

    return Table(name, list(sample), text_column, rows())


def json_lines_table(
    sample: Sequence[str], rest: Iterator[str], name: str, column: str | None
) -> Table:
    n_sampled = sum(not line.isspace() for line in sample)
    return _items_table(_line_items(chain(sample, rest), name), n_sampled, name, column)


def json_document_table(
    start: str, read: Callable[[int], str], name: str, column: str | None
) -> Table:
    return _items_table(_Document(start, read, name).items(), SAMPLE_ROWS, name, column)
