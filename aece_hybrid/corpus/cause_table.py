"""Tables that hold a review and its causes as strings: a row to a cause, or several to a row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import regex

from aece_hybrid.causes import Review
from aece_hybrid.corpus.entries import Entry, attempt
from aece_hybrid.corpus.locating import Finder, Mention, locate
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import emotion_name, make_review
from aece_hybrid.formats.results import listed_causes, lists_causes, review_maker, sheet_columns
from aece_hybrid.formats.rows import TEXT, Row, Table
from aece_hybrid.formats.values import as_text, unguarded
from aece_hybrid.formats.writers import open_writer
from aece_hybrid.text import normalise

_COLUMN_NAMES = {
    "id": "id review_id المعرف معرف",
    "domain": "domain المجال مجال",
    "review_number": "review_number",
    "cause": "cause causes cause_text emotion_cause stimulus السبب سبب الأسباب أسباب",
    "emotion": "emotion emotions الشعور شعور المشاعر العاطفة عاطفة",
    "cue": "cue cues القرينة قرينة",
    "occurrence": "occurrence الموضع",
    "start": "start cause_start",
    "cue_start": "cue_start",
}
_NOT_LETTERS = regex.compile(r"\P{L}+")
_NOT_DIGITS = regex.compile(r"\D+")
_ROLES = {
    _NOT_LETTERS.sub("", normalise(name)): role
    for role, names in _COLUMN_NAMES.items()
    for name in names.split()
}
# From the surest separator to the one that a cause is likeliest to hold.
_SEPARATORS = [regex.compile(f"[|\r\n{more}]") for more in ("", ";؛", ";؛,،")]
_CELL_PARTS = regex.compile(r"\r\n|[|\r\n;؛,،]")
_WRITTEN = ("id", "domain", TEXT, "review_number", "cause", "emotion", "cue", "start", "cue_start")

Cells = dict[str, Any]


@dataclass
class _Draft:
    text: str
    about: Cells
    line: int
    rows: list[tuple[int, Cells]] = field(default_factory=list)


def _column_groups(table: Table) -> dict[str, dict[str, str]]:
    """The column of each role, for each number that names end in: cause 1, emotion 1, cause 2."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    # In a sheet of ours, a column of the user's may have taken a name such as "emotion".
    ours = sheet_columns(table)
    roles = {name: role for role, name in ours.items() if role in _COLUMN_NAMES}
    unused = []
    for name in table.columns:
        form = normalise(name)
        role, number = _ROLES.get(_NOT_LETTERS.sub("", form)), _NOT_DIGITS.sub("", form)
        if name in roles:
            role, number = roles[name], ""
        elif role in ours and not number:
            role = None
        if name == table.text_column:
            continue
        if role is None:
            unused.append(name)
        elif (other := groups[number].setdefault(role, name)) != name:
            raise AeceError(
                f'both "{other}" and "{name}" could be the {role}. Rename one.', table.name
            )
    if not any("cause" in group for group in groups.values()):
        raise AeceError(f'no column is named "cause" among {table.columns}.', table.name)
    if unused:
        table.notes.append(f"A corpus has no place for these columns: {', '.join(unused)}.")
    return groups


def _parts(cell: Any) -> list[str]:
    parts = cell if isinstance(cell, list) else _CELL_PARTS.split(as_text(cell).strip())
    return [as_text(part).strip() for part in parts]


def _cause_strings(finder: Finder, cells: Cells) -> list[str]:
    cell = cells.get("cause")
    if isinstance(cell, list):
        return _parts(cell)
    if not (whole := as_text(cell)).strip():
        return []
    if len(_parts(cells.get("start"))) == 1 and as_text(cells.get("start")).strip():
        return [whole]
    splits = [[part.strip() for part in sign.split(whole) if part.strip()] for sign in _SEPARATORS]
    return next((parts for parts in splits if all(map(finder.places, parts))), splits[0])


def _whole_number(value: str, role: str, line: int) -> int | None:
    lowest = 1 if role == "occurrence" else 0
    digits = value.removesuffix(".0")
    if value and not (digits.isdecimal() and len(digits) < 10 and int(digits) >= lowest):
        raise AeceError(f"the {role} {value!r} is not a whole number from {lowest} up.", line=line)
    return int(digits) if value else None


def _mentions(finder: Finder, line: int, cells: Cells, emotion: str) -> Iterator[Mention]:
    causes = _cause_strings(finder, cells)

    def per_cause(role: str) -> list[str]:
        is_whole = role == "cue" and len(causes) == 1 and isinstance(cells.get(role), str)
        values = [cells[role].strip()] if is_whole else _parts(cells.get(role))
        if len(values) == 1:
            return values * len(causes)
        if causes and len(values) != len(causes):
            message = f"the row has {len(causes)} causes and {len(values)} values of {role}."
            raise AeceError(f"ambiguous: {message} Give each cause a row.", line=line)
        return values

    numbers = [
        [_whole_number(value, role, line) for value in per_cause(role)]
        for role in ("occurrence", "start", "cue_start")
    ]
    for cause, name, cue, *places in zip(
        causes, per_cause("emotion"), per_cause("cue"), *numbers, strict=False
    ):
        yield Mention(line, cause, emotion_name(name) or emotion, cue, *places)


def _review(draft: _Draft, emotion: str) -> Review:
    finder = Finder(draft.text)
    mentions = [
        mention for line, cells in draft.rows for mention in _mentions(finder, line, cells, emotion)
    ]
    causes = locate(finder, mentions)
    return make_review(draft.text, causes, draft.about.get("id"), draft.about.get("domain"))


def _drafts(table: Table) -> Iterable[_Draft]:
    groups = _column_groups(table)
    is_csv = Path(table.name).suffix.lower() in (".csv", ".tsv")

    def plain(cell: Any) -> Any:
        return unguarded(cell) if is_csv else cell

    def cells(row: Row, columns: dict[str, str]) -> Cells:
        return {role: plain(row.fields.get(name, "")) for role, name in columns.items()}

    drafts: dict[tuple[str, ...], _Draft] = {}
    key: tuple[str, ...] = ()
    for row in table:
        text, about = plain(row.text), cells(row, groups[""])
        name = as_text(about.get("review_number")) or as_text(about.get("id"))
        # Under a merged cell, or where people save typing, a blank review is the one above.
        if text.strip() or not key or name not in ("", key[0]):
            key = name, text
        draft = drafts.setdefault(key, _Draft(text, about, row.line))
        shared = {"emotion": about.get("emotion")}
        draft.rows += [
            (row.line, shared | cells(row, group)) for group in groups.values() if "cause" in group
        ]
    return drafts.values()


def read_cause_table(table: Table, emotion: str) -> Iterator[Entry]:
    """Rows with the same id and text are one review. `emotion` is for causes that give none."""
    path, review = Path(table.name), review_maker(table)
    if lists_causes(table):
        for row in table:
            yield from attempt(
                path, row.line, lambda row: review(row, listed_causes(row, table)), row
            )
        return
    for draft in _drafts(table):
        yield from attempt(path, draft.line, _review, draft, emotion)


def _rows(reviews: Iterable[Review]) -> Iterator[Row]:
    for number, review in enumerate(reviews, 1):
        about = review.id, review.domain, review.text, number
        causes: list[tuple[Any, ...]] = [
            (c.text, c.emotion, c.cue and c.cue.text, c.start, c.cue and c.cue.start)
            for c in review.causes
        ]
        for cells in causes or [(None,) * 5]:
            yield Row(number, review.text, dict(zip(_WRITTEN, (*about, *cells), strict=True)))


def write_cause_table(path: Path, reviews: Iterable[Review]) -> None:
    """Write a row for each cause, and one for each review that has none."""
    rows = list(_rows(reviews))
    with open_writer(path, Table(str(path), list(_WRITTEN), TEXT, iter(rows)), {}) as writer:
        writer.write(rows, [{}] * len(rows))
