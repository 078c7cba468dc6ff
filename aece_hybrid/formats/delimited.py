"""CSV and TSV, with quote marks that follow the standard or are just part of the text."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import Record, extent, find_header, grid_table, heads, names_text
from aece_hybrid.formats.rows import Table

MAX_CELL_LENGTH = 1 << 24

_SEPARATORS = "\t;,|؛"
# The lines of a one-column file are split at a character that text does not hold.
_NO_SEPARATOR = "\x1f"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Layout:
    separator: str
    width: int = 0
    # Whether a space follows every separator.
    padded: bool = False
    # Whether the file's writer never quotes, so that even paired quote marks are text.
    unquoted: bool = False
    # Whether the header names the text column, and whether it looks like a header at all.
    named: bool = False
    headed: bool = False
    # The share of the first rows that are as wide as the header.
    fit: float = 0.0
    # Whether this is a table even with no file ending to say so, and not lines of plain text.
    evident: bool = False

    def split(self, line: str) -> list[str]:
        cells = line.rstrip("\r\n").split(self.separator)
        return [cell.lstrip(" ") for cell in cells] if self.padded else cells


def _counts_up(cells: Sequence[str]) -> bool:
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(cells))


def _are_rows(lines: Sequence[str], layout: Layout, *, file_quotes: bool) -> bool:
    """Whether lines that two quote marks enclose are rows of their own, and not one cell."""
    rows = [layout.split(line) for line in lines if line.strip()]
    if layout.width < 2 or len(rows) < 2 or any(len(row) != layout.width for row in rows):
        return False
    # Reviews hold commas, so the rows must also agree in a column. In a file that has quoted
    # other cells properly, only a running id will do.
    columns = list(zip(*rows, strict=True))
    if file_quotes:
        return any(map(_counts_up, columns))
    shapes = ({_DIGITS.sub("0", cell) for cell in cells} for cells in columns)
    return layout.separator == "\t" or any(len(shape) == 1 and shape != {""} for shape in shapes)


def _split_with_bare_quotes(line: str, layout: Layout) -> list[str]:
    """One line's cells, where only a well-formed quoted cell loses its quote marks."""
    mark = re.escape(layout.separator)
    space = " *" if layout.padded else ""
    cell = rf'{mark}{space}(?:"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))'
    found = re.findall(cell, layout.separator + line.rstrip("\r\n"))
    return [quoted.replace('""', '"') or bare for quoted, bare in found]


def _records(lines: Iterable[str], layout: Layout, name: str) -> Iterator[Record]:
    """The rows that are not blank, each with the number of its first line."""
    source = iter(lines)
    put_back: list[str] = []

    def take(used: list[str]) -> Iterator[str]:
        while line := put_back.pop() if put_back else next(source, ""):
            used.append(line)
            yield line

    number, file_quotes, opening = 1, False, ""
    while line := put_back.pop() if put_back else next(source, ""):
        # Files joined end to end repeat their header, each after its own byte-order mark.
        if line.lstrip("\ufeff") == opening and (layout.separator in line or line != opening):
            number += 1
            continue
        opening = opening or line
        used = [line]
        cells = layout.split(line)
        if '"' in line and not (layout.unquoted and len(cells) == layout.width):
            reader = csv.reader(
                chain([line], take(used)),
                delimiter=layout.separator,
                skipinitialspace=layout.padded,
                strict=True,
            )
            try:
                cells = next(reader)
                bare = len(used) > 1 and _are_rows(used, layout, file_quotes=file_quotes)
            except csv.Error:
                bare = True
            if bare:
                cells = _split_with_bare_quotes(line, layout)
                put_back += reversed(used[1:])
                del used[1:]
            elif not file_quotes:
                file_quotes = len(used) > 1 or any(layout.separator in cell for cell in cells)
        if len(line) > MAX_CELL_LENGTH:
            raise AeceError(f"the line has over {MAX_CELL_LENGTH:,} characters", name, number)
        # A lone pair of quote marks is how a one-column file holds an empty review.
        if extent(cells) or (layout.width == 1 and '"' in line):
            yield number, cells
        number += len(used)


def _layout_with(separator: str, sample: Sequence[str], name: str, column: str | None) -> Layout:
    layout = Layout(separator)
    records = list(_records(sample, layout, name))
    rows = [cells for _, cells in records]
    if not rows:
        return layout
    at = find_header(rows, column)
    header, below = rows[at], rows[at + 1 :]
    header_line = sample[records[at][0] - 1]
    # A writer that quotes would have quoted these cells.
    has_bare_quote = re.compile(r'(?:^|\t)[^"\t][^\t]*"').match
    unquoted = (
        separator == "\t"
        and '"' not in header_line
        and all(line.count("\t") == len(header) - 1 for line in sample[records[at][0] :])
        and any(has_bare_quote(cell) for line in sample for cell in layout.split(line))
    )
    named, headed = any(names_text(cell, column) for cell in header), heads(header, below)
    n_fitting = sum(len(row) == len(header) for row in below)
    fit = n_fitting / len(below) if below else 1.0
    labels = all(cell.isascii() and len(cell.split()) <= 2 for cell in header)
    if len(header) == 1:
        evident = named and labels and at == 0
    elif named:
        evident = (labels and (headed or not (at or below))) or (
            fit > 0.5 and n_fitting > (0 if headed else at)
        )
    else:
        evident = headed and fit == 1 and (header[0].isascii() or n_fitting > 2)
    return replace(
        layout,
        width=len(header),
        padded=len(header) > 1 and all(cell.startswith(" ") for cell in header[1:]),
        unquoted=unquoted,
        named=named,
        headed=headed,
        fit=fit,
        evident=evident,
    )


def find_layout(sample: Sequence[str], name: str, column: str | None) -> Layout:
    """How a file is delimited, from its first lines."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))
    if sample and (hint := _EXCEL_HINT.fullmatch(sample[0])):
        return _layout_with(hint[1], ["\n", *sample[1:]], name, column)
    used = [mark for mark in _SEPARATORS if any(mark in line for line in sample)]
    wide = [_layout_with(mark, sample, name, column) for mark in used]
    best = max(
        (layout for layout in wide if layout.width > 1),
        key=lambda layout: (layout.named, layout.fit, layout.headed, layout.width),
        default=None,
    )
    if best and (best.named or (best.headed and best.fit > 0.5)):
        return best
    single = _layout_with(_NO_SEPARATOR, sample, name, column)
    return best if best and best.fit > 0.5 and not single.named else single


def delimited_table(
    sample: Sequence[str], rest: Iterator[str], layout: Layout, name: str, column: str | None
) -> Table:
    if sample and _EXCEL_HINT.fullmatch(sample[0]):
        sample = ["\n", *sample[1:]]
    # Looking no further than the sample keeps a slow pipe's first rows from waiting.
    n_sampled = sum(1 for _ in _records(sample, layout, name))
    return grid_table(_records(chain(sample, rest), layout, name), name, column, n_sampled)
