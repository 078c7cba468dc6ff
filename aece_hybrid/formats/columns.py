"""Finding a table's header row, and the column that holds the reviews."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from statistics import median_low
from typing import Any

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.rows import SAMPLE_ROWS, TEXT, Row, Table, review_text, unused_name
from aece_hybrid.formats.values import unguarded
from aece_hybrid.text.spelling import normalise

Cells = Sequence[Any]
Record = tuple[int, Cells]

_MAX_TITLE_ROWS = 50
# As many as Excel has. A wider row is a long text with commas in it.
_MAX_COLUMNS = 16_384
_MAX_NAME_LENGTH = 200
_PROSE_WORDS = 3
_LETTERS = re.compile(r"[^\W\d_]+")
_DIGIT = re.compile(r"\d")


def _key(name: str) -> str:
    """A column name without its case, spelling variants, spaces and punctuation."""
    return "".join(filter(str.isalnum, normalise(name).casefold()))


# Names of the text column, the surest first.
_NAMES = (
    TEXT,
    """review reviews review_text review_body review_content review_description customer_review
    comment comments comment_text feedback customer_feedback tweet tweet_text full_text sentence
    نص النص مراجعة المراجعة المراجعات نص_المراجعة تعليق التعليق التعليقات نص_التعليق تعليق_العميل
    رأي الرأي رأي_العميل نص_التقييم تغريدة التغريدة avis commentaire texte""",
    """body content message opinion complaint المحتوى الرسالة الشكوى الجملة
    ملاحظات الملاحظات ملاحظة الملاحظة تقييم التقييم""",
)
_RANKS = {_key(name): rank for rank, names in enumerate(_NAMES) for name in names.split()}


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def extent(cells: Cells) -> int:
    """How many cells a row has, up to its last filled one."""
    count = len(cells)
    while count and is_blank(cells[count - 1]):
        count -= 1
    return count


def names_text(cell: Any, column: str | None) -> bool:
    """Whether a cell is the name that the user gave, or else a usual name, of the text column."""
    if not isinstance(cell, str) or len(cell) > _MAX_NAME_LENGTH:
        return False
    if column is None:
        return _key(cell) in _RANKS
    return cell.strip() == column.strip() or _key(cell) == _key(column) != ""


def find_column(columns: Sequence[str], name: str) -> str | None:
    """The column called `name`, whatever its case and spacing."""
    close = (column for column in columns if names_text(column, name))
    return name if name in columns else next(close, None)


def our_column(columns: Sequence[str], name: str) -> str | None:
    """A column that we added. It comes after the user's, and is renamed if they had its name."""
    ours = re.compile(rf"{_key(name)}|aece{_key(name)}\d*")
    return next((column for column in reversed(columns) if ours.fullmatch(_key(column))), None)


def _is_figure(cell: Any) -> bool:
    return not is_blank(cell) and not _LETTERS.search(str(cell)) and bool(_DIGIT.search(str(cell)))


def _values(rows: Iterable[Cells], index: int) -> list[Any]:
    return [row[index] for row in rows if index < len(row) and not is_blank(row[index])]


def heads(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether a row differs from those below it as a header does from its data."""
    if len(row) > _MAX_COLUMNS or any(map(_is_figure, row)):
        return False
    for index, cell in enumerate(row):
        values = [str(value) for value in _values(below, index)]
        if is_blank(cell) or not values:
            continue
        name = str(cell)
        # A column of stars may also hold the odd "N/A".
        numbered = all(map(_DIGIT.search, values)) or 2 * sum(map(_is_figure, values)) > len(values)
        if numbered and not _DIGIT.search(name):
            return True
        if name.isascii() and name.strip().isidentifier() and not any(map(str.isascii, values)):
            return all(str(other or "").isascii() for other in row)
    return False


def find_header(rows: Sequence[Cells], column: str | None) -> int:
    """The index of the header among a table's first rows, which may start with titles."""
    top = rows[:_MAX_TITLE_ROWS]

    def names_columns(row: Cells) -> bool:
        # A name that other rows repeat is a value, such as "comment" in a column of types.
        return (
            len(row) <= _MAX_COLUMNS
            and not any(map(_is_figure, row))
            and any(
                names_text(cell, column)
                and not any(cell in other[index : index + 1] and other != row for other in rows)
                for index, cell in enumerate(row)
            )
        )

    def is_header(at: int) -> bool:
        return heads(rows[at], rows[at + 1 :])

    usual = median_low([width for width in map(extent, rows) if width] or [0])
    # A header with no known name is the first full row: a later one could be a review.
    first = next((at for at, row in enumerate(top) if extent(row) >= usual), 0)
    named = [at for at, row in enumerate(top) if names_columns(row)]
    best = max(named, key=lambda at: extent(rows[at]), default=first)
    if best == first or not is_header(first):
        return best
    # A review may be just the word "تعليق", and a title just the word "Reviews".
    is_review = first < best and extent(rows[first]) >= extent(rows[best]) and not is_header(best)
    is_title = first > best and extent(rows[best]) == 1 < usual
    return first if is_review or is_title else best


def _is_prose(values: Sequence[Any]) -> bool:
    texts = [value for value in values if isinstance(value, str) and "://" not in value]
    words = sum(len(_LETTERS.findall(text[:500])) for text in texts if " " in text)
    return words >= _PROSE_WORDS * len(values) and 2 * len(set(texts)) > len(values) > 0


def _holding_causes(sample: Mapping[str, Sequence[Any]]) -> list[str]:
    """In a sheet that we wrote, those of the user's columns in which all of its causes stand."""
    names = list(sample)
    number, cause = our_column(names, "review_number"), our_column(names, "cause")
    if not (number and cause and (causes := set(map(unguarded, sample[cause])) - {""})):
        return []
    joined = {key: "\n".join(set(map(str, sample[key]))) for key in names[: names.index(number)]}
    return [key for key, text in joined.items() if all(words in text for words in causes)]


def choose_text_column(
    sample: Mapping[str, Sequence[Any]],
    column: str | None,
    name: str,
    line: int | None = None,
    *,
    by_content: bool = True,
    option: str = "--column",
) -> str:
    """The text column, given the first values of each column."""
    listed = ", ".join(f'"{" ".join(key.split())[:60]}"' for key in sample) or "none"
    if column is not None:
        found = [column] if column in sample else [key for key in sample if names_text(key, column)]
        if len(found) == 1:
            return found[0]
        raise AeceError(f'no column is named "{column}". The columns are {listed}', name, line)
    if len(holders := _holding_causes(sample)) == 1:
        return holders[0]
    if TEXT in sample:
        return TEXT
    filled = {key: [v for v in values if not is_blank(v)] for key, values in sample.items()}
    prose = [key for key, values in filled.items() if _is_prose(values)]
    for rank in range(len(_NAMES)):
        found = [
            key
            for key, values in filled.items()
            # "Reviews" and "التقييم" also head counts and stars.
            if _RANKS.get(_key(key)) == rank and not (values and all(map(_is_figure, values)))
        ]
        if found:
            if rank and prose and not set(found) & set(prose):
                found += prose
            break
    else:
        found = prose if by_content else []
    if len(found) == 1:
        return found[0]
    advice = f"Name it with {option}" + ("" if by_content or found else ", or add a header row")
    raise AeceError(
        f"cannot tell which column holds the reviews. {advice}. The columns are {listed}",
        name,
        line,
    )


def _unique_names(header: Cells) -> list[str]:
    wanted = [
        f"column_{n}" if is_blank(cell) else str(cell).strip() for n, cell in enumerate(header, 1)
    ]
    taken = set(wanted)
    names: dict[str, None] = {}
    for name in wanted:
        unique = unused_name(name, taken.__contains__) if name in names else name
        taken.add(unique)
        names[unique] = None
    return list(names)


def grid_table(
    records: Iterator[Record], name: str, column: str | None, n_sampled: int = SAMPLE_ROWS
) -> Table:
    """A table from the numbered rows of a sheet or a delimited file, less its blank ones."""
    first = list(islice(records, n_sampled))
    if not first:
        raise AeceError("there are no rows", name)
    at = find_header([cells for _, cells in first], column)
    header_line, header = first[at]
    below = [cells for _, cells in first[at + 1 :]]
    names = _unique_names(header)
    sample = {key: _values(below, index) for index, key in enumerate(names)}
    unused = {
        key for key, cell in zip(names, header, strict=True) if is_blank(cell) and not sample[key]
    }
    sample = {key: values for key, values in sample.items() if key not in unused}
    # If the next row would do as a header too, this one may be a title.
    evident = heads(header, below) and not (len(below) > 2 and heads(below[0], below[1:]))
    text_column = choose_text_column(sample, column, name, header_line, by_content=evident)
    width, text_index = len(names), names.index(text_column)
    numbered = {_is_figure(cells[0]) for cells in below if len(cells) == width} == {True}

    def rows() -> Iterator[Row]:
        for line, cells in chain(first[at + 1 :], records):
            if len(cells) != width:
                # Words where the other rows have their id are the rest of the review above.
                runs_on = numbered and extent(cells) < width and _LETTERS.search(str(cells[0]))
                if runs_on or len(cells) <= text_index or extent(cells) > width:
                    raise AeceError(
                        f"the header has {width} columns and this row has {len(cells)}. Put "
                        "quote marks around a cell that holds the separator or a line break",
                        name,
                        line,
                    )
                cells = [*cells, *[""] * width][:width]
            fields = dict(zip(names, cells, strict=False))
            for key in unused:
                if is_blank(fields[key]):
                    del fields[key]
            yield Row(line, review_text(cells[text_index], text_column, name, line), fields)

    notes = [f"The header is on line {header_line}. The rows above it were skipped."] if at else []
    return Table(name, list(sample), text_column, rows(), notes=notes)
