"""Reading back labels, or what `aece extract` wrote, in any of its formats."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, starmap
from pathlib import Path
from typing import Any

import msgspec

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import find_column, our_column
from aece_hybrid.formats.corpus import (
    CORPUS_VERSION,
    StoredCause,
    emotion_name,
    label_problems,
    make_review,
)
from aece_hybrid.formats.rows import Row, Table
from aece_hybrid.formats.tables import open_table
from aece_hybrid.formats.values import as_text, unguarded

_SHEET_COLUMNS = ("review_number", "cause", "emotion", "cue", "score", "start", "end")
_SHEET_CELLS = tuple[int, int, float | None]


class FoundCause(Cause, frozen=True, gc=False):
    """A cause in a file. Labels have no score."""

    score: float | None = None


Result = tuple[Row, list[FoundCause]]


class _Stored(StoredCause, kw_only=True, gc=False):
    score: float | None = None


def lists_causes(table: Table) -> bool:
    """Whether each row has its causes as a list, as in JSON and Parquet."""
    first = next(table.rows, None)
    if first is None:
        raise AeceError("there are no reviews.", table.name)
    table.rows = chain([first], table.rows)
    listed = first.fields.get("causes")
    return isinstance(listed, list) and all(isinstance(cause, dict) for cause in listed)


def sheet_columns(table: Table) -> dict[str, str]:
    """What each of our columns is called, if this is a sheet that we wrote with a row per cause."""
    found = {name: column for name in _SHEET_COLUMNS if (column := our_column(table.columns, name))}
    return found if len(found) == len(_SHEET_COLUMNS) else {}


def stored_results(table: Table) -> Iterator[Result] | None:
    """Each review with its causes, or None if the table holds reviews that are yet to be read."""
    if lists_causes(table):
        return ((row, _checked(row, listed_causes(row, table), table)) for row in table)
    columns = sheet_columns(table)
    return _sheet_results(table, list(columns.values())) if columns else None


def review_maker(table: Table) -> Callable[[Row, Iterable[Cause]], Review]:
    """Makes reviews with the id and domain of their rows."""
    names = [find_column(table.columns, name) or name for name in ("id", "domain")]
    return lambda row, causes: make_review(row.text, causes, *map(row.fields.get, names))


def read_results(path: Path) -> list[Review]:
    """A labelled corpus, or the output of `aece extract`."""
    with open_table(path) as table:
        if (results := stored_results(table)) is None:
            raise AeceError(
                'there is no "causes" list. Give a labelled corpus or the output of `aece '
                "extract`. `aece data convert` reads other formats.",
                path,
            )
        return list(starmap(review_maker(table), results))


def are_scored(reviews: Iterable[Review]) -> bool:
    """Causes with scores are an engine's guesses, not labels."""
    return any(getattr(c, "score", None) is not None for review in reviews for c in review.causes)


def _checked(row: Row, causes: list[FoundCause], table: Table) -> list[FoundCause]:
    causes.sort(key=lambda cause: cause.start)
    for problem in label_problems(Review(row.text, list(causes))):
        raise AeceError(problem, table.name, row.line)
    if not all(cause.score is None or 0 <= cause.score <= 1 for cause in causes):
        raise AeceError("a score is not between 0 and 1", table.name, row.line)
    return causes


def listed_causes(row: Row, table: Table) -> list[FoundCause]:
    if (version := row.fields.get("aece_version", 1)) not in range(CORPUS_VERSION + 1):
        message = f"this file has format version {version}. Upgrade aece_hybrid."
        raise AeceError(message, table.name, row.line)
    try:
        stored = msgspec.convert(row.fields.get("causes"), list[_Stored], strict=False)
    except msgspec.ValidationError as error:
        raise AeceError(f'"causes" cannot be read: {error}', table.name, row.line) from None
    return [FoundCause(*each.fields(row.text), each.score) for each in stored]


def _nearest(text: str, cell: Any, position: int) -> Span | None:
    """Where a cell's words stand in `text`. A sheet keeps no offsets of cues."""
    wanted = unguarded(cell)
    starts = text.rfind(wanted, 0, position + len(wanted)), text.find(wanted, position)
    start = min((at for at in starts if at >= 0), key=lambda at: abs(at - position), default=None)
    return Span(start, start + len(wanted), wanted) if wanted and start is not None else None


def _sheet_results(table: Table, names: list[str]) -> Iterator[Result]:
    """CSV and Excel have a row per cause."""
    seen = set()
    for number, rows in groupby(table, key=lambda row: row.fields.get(names[0])):
        causes = []
        for row in rows:
            row.text = unguarded(row.text)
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
            emotion = emotion_name(as_text(emotion))
            span = _nearest(row.text, wanted, start) or Span(start, end, as_text(wanted))
            cue = _nearest(row.text, cue, (span.start + span.end) // 2)
            causes.append(FoundCause(span.start, span.end, span.text, emotion, cue, score))
        seen.add(number)
        yield row, _checked(row, causes, table)
