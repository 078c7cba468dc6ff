"""Reading back what `aece extract` wrote, in any of its formats."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from typing import Any

import msgspec

from aece_hybrid.causes import EMOTIONS, Cause, Review, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import names_text
from aece_hybrid.formats.corpus import CORPUS_VERSION, label_problems
from aece_hybrid.formats.rows import Row, Table
from aece_hybrid.formats.values import as_text

_SHEET_COLUMNS = ("review_number", "cause", "emotion", "cue", "score", "start", "end")
# CSV output has an apostrophe before a cell that would pass for a formula.
_FORMULA_GUARD = re.compile(r"^'(?=[-+@\t\r]|\s*=)")
_SHEET_CELLS = tuple[int, int, float | None]


class FoundCause(Cause, frozen=True, gc=False):
    """A cause in a file. Labels have no score."""

    score: float | None = None


Result = tuple[Row, list[FoundCause]]


class _Place(msgspec.Struct, gc=False):
    start: int
    end: int
    text: str | None = None


class _Stored(_Place, kw_only=True, gc=False):
    emotion: str
    cue: _Place | None = None
    score: float | None = None


def find_column(table: Table, name: str) -> str | None:
    """The column called `name`, whatever its case and spacing."""
    close = (column for column in table.columns if names_text(column, name))
    return name if name in table.columns else next(close, None)


def our_column(table: Table, name: str) -> str:
    """The writer renames one of our columns when the user has one of that name."""
    return find_column(table, f"aece_{name}") or find_column(table, name) or name


def stored_results(table: Table) -> Iterator[Result] | None:
    """Each review with its causes, or None if the table holds reviews that are yet to be read."""
    first = next(table.rows, None)
    if first is None:
        raise AeceError("there are no reviews to report on", table.name)
    table.rows = chain([first], table.rows)
    listed = first.fields.get("causes")
    if isinstance(listed, list) and all(isinstance(cause, dict) for cause in listed):
        return ((row, _checked(row, _listed_causes(row, table), table)) for row in table)
    names = [our_column(table, name) for name in _SHEET_COLUMNS]
    return _sheet_results(table, names) if set(names) <= set(table.columns) else None


def _checked(row: Row, causes: list[FoundCause], table: Table) -> list[FoundCause]:
    causes.sort(key=lambda cause: cause.start)
    for problem in label_problems(Review(row.text, list(causes))):
        raise AeceError(problem, table.name, row.line)
    if not all(cause.score is None or 0 <= cause.score <= 1 for cause in causes):
        raise AeceError("a score is not between 0 and 1", table.name, row.line)
    return causes


def _listed_causes(row: Row, table: Table) -> list[FoundCause]:
    if (version := row.fields.get("aece_version", 1)) not in range(CORPUS_VERSION + 1):
        message = f"this file has format version {version}. Upgrade aece_hybrid."
        raise AeceError(message, table.name, row.line)
    try:
        stored = msgspec.convert(row.fields.get("causes"), list[_Stored], strict=False)
    except msgspec.ValidationError as error:
        raise AeceError(f'"causes" cannot be read: {error}', table.name, row.line) from None

    def place(span: _Place) -> tuple[int, int, str]:
        return span.start, span.end, span.text or row.text[span.start : span.end]

    def cue(cause: _Stored) -> Span | None:
        return Span(*place(cause.cue)) if cause.cue else None

    return [FoundCause(*place(each), each.emotion, cue(each), each.score) for each in stored]


def _nearest(text: str, cell: Any, position: int) -> Span | None:
    """Where a cell's words stand in `text`. A sheet keeps no offsets of cues."""
    wanted = _FORMULA_GUARD.sub("", as_text(cell))
    starts = text.rfind(wanted, 0, position + len(wanted)), text.find(wanted, position)
    start = min((at for at in starts if at >= 0), key=lambda at: abs(at - position), default=None)
    return Span(start, start + len(wanted), wanted) if wanted and start is not None else None


def _sheet_results(table: Table, names: list[str]) -> Iterator[Result]:
    """CSV and Excel have a row per cause."""
    seen = set()
    for number, rows in groupby(table, key=lambda row: row.fields.get(names[0])):
        causes = []
        for row in rows:
            row.text = _FORMULA_GUARD.sub("", row.text)
            _, wanted, emotion, cue, score, start, end = map(row.fields.get, names)
            if not as_text(number):
                raise AeceError(f'this row has no "{names[0]}"', table.name, row.line)
            if number in seen:
                message = f'the rows of one review are apart. Sort the sheet by "{names[0]}"'
                raise AeceError(message, table.name, row.line)
            if not as_text(wanted):
                continue
            try:
                cells = [start, end, as_text(score).replace(",", ".") or None]
                start, end, score = msgspec.convert(cells, _SHEET_CELLS, strict=False)
            except msgspec.ValidationError:
                message = '"start", "end" and "score" must be numbers'
                raise AeceError(message, table.name, row.line) from None
            emotion = as_text(emotion).strip()
            emotion = emotion.lower() if emotion.lower() in EMOTIONS else emotion
            span = _nearest(row.text, wanted, start) or Span(start, end, as_text(wanted))
            cue = _nearest(row.text, cue, (span.start + span.end) // 2)
            causes.append(FoundCause(span.start, span.end, span.text, emotion, cue, score))
        seen.add(number)
        yield row, _checked(row, causes, table)
