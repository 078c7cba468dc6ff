"""Excel workbooks, in and out."""

import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import Record, extent, grid_table, names_text
from aece_hybrid.formats.excel_formulas import uncomputed_cells
from aece_hybrid.formats.rows import Table
from aece_hybrid.formats.values import as_text

MAX_CELL_LENGTH = 32_767
MAX_ROWS = 1_048_576
# Excel keeps 15 digits of a number.
_EXACT_BELOW = 10**15
_TIME_FORMATS = {
    datetime: "yyyy-mm-dd hh:mm:ss",
    date: "yyyy-mm-dd",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}
_WIDE_COLUMNS = {"cause": 32, "cue": 18, "rules": 24}


def _records(sheet: Any, uncomputed: dict[int, dict[int, str]]) -> Iterator[Record]:
    from python_calamine import CellError

    def plain(cell: Any) -> Any:
        if isinstance(cell, float) and cell.is_integer() and abs(cell) <= 2**53:
            return int(cell)
        return cell.value if isinstance(cell, CellError) else cell

    stored = sheet.iter_rows(preserve_errors=True, empty_as_none=True)
    trailing: Iterable[list[Any]] = (
        [] for _ in range(sheet.end[0] + 1, max(uncomputed, default=0))
    )
    for number, cells in enumerate(chain(stored, trailing), 1):
        for column, text in uncomputed.get(number, {}).items():
            if (place := column - sheet.start[1]) >= 0:
                cells += [None] * (place + 1 - len(cells))
                cells[place] = text
        if extent(cells):
            yield number, list(map(plain, cells))


def excel_table(data: io.BufferedReader, name: str, column: str | None, sheet: str | None) -> Table:
    """The sheet that the user named, or else the one sheet that holds reviews."""
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    content = data.read()
    try:
        book = load_workbook(io.BytesIO(content))
        titles = [
            about.name
            for about in book.sheets_metadata
            if (about.visible == SheetVisibleEnum.Visible if sheet is None else about.name == sheet)
        ]
        if not titles:
            listed = ", ".join(f'"{title}"' for title in book.sheet_names)
            raise AeceError(f'no sheet is named "{sheet}". The sheets are {listed}', name)
        sheets = [book.get_sheet_by_name(title, load_merged_cells=False) for title in titles]
        sheets = [found for found in sheets if found.height]
    except PasswordError:
        raise AeceError("the workbook has a password. Save a copy without one", name) from None
    except CalamineError as error:
        raise AeceError(f"not a readable Excel workbook: {error}", name) from None

    tables: dict[str, Table] = {}
    errors = []
    for found in sorted(sheets, key=lambda found: -found.height):
        uncomputed = uncomputed_cells(content, book.sheet_names.index(found.name))
        try:
            tables[found.name] = _sheet_table(found, uncomputed, name, column)
        except AeceError as error:
            errors.append(error)
    if not tables:
        raise errors[0] if errors else AeceError("there are no rows", name)
    named = [title for title, table in tables.items() if names_text(table.text_column, column)]
    chosen = named or list(tables)
    if len(chosen) > 1:
        listed = ", ".join(f'"{title}"' for title in titles if title in chosen)
        raise AeceError(f"several sheets hold reviews: {listed}. Name one with --sheet", name)
    table = tables[chosen[0]]
    if len(sheets) > 1:
        table.notes.append(f'Read the sheet "{chosen[0]}". --sheet picks another.')
    return table


def _sheet_table(
    sheet: Any, uncomputed: dict[int, dict[int, str]], name: str, column: str | None
) -> Table:
    reached, last = 0, sheet.end[0] + 1

    def records() -> Iterator[Record]:
        nonlocal reached
        for record in _records(sheet, uncomputed):
            reached = record[0]
            yield record

    table = grid_table(records(), name, column)
    table.progress = lambda: reached / last
    return table


def check_cells(fields: dict[str, Any], name: str, line: int) -> None:
    """Refuse a value that Excel would cut short."""
    for key, value in fields.items():
        text = as_text(value) if isinstance(value, str | list | dict | bytes) else ""
        # Excel counts an emoji as two characters.
        if 2 * len(text) > MAX_CELL_LENGTH and len(text.encode("utf-16-le")) > 2 * MAX_CELL_LENGTH:
            raise AeceError(
                f'"{key}" is longer than the {MAX_CELL_LENGTH:,} characters that an Excel cell '
                "holds. Write .jsonl, .csv or .parquet instead",
                name,
                line,
            )


def _write_cell(sheet: Any, row: int, column: int, value: Any, formats: dict[type, Any]) -> None:
    kind = type(value)
    if kind is bool:
        sheet.write_boolean(row, column, value)
    elif kind in (int, float) and abs(value) < _EXACT_BELOW:
        sheet.write_number(row, column, value)
    # Excel has no time zones, and no dates before 1900.
    elif (
        kind in formats
        and not getattr(value, "tzinfo", None)
        and getattr(value, "year", 1901) > 1900
    ):
        sheet.write_datetime(row, column, value, formats[kind])
    elif text := as_text(value):
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and write it unescaped.
            sheet.write_rich_string(row, column, text[0], text[1], text[2:])
        else:
            sheet.write_string(row, column, text)


def write_excel(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]], text_column: str
) -> None:
    """Write right-to-left sheets: a new one whenever the last is full."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory(prefix=f"{path.name}.", dir=path.parent) as scratch:
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        formats = {
            kind: book.add_format({"num_format": code}) for kind, code in _TIME_FORMATS.items()
        }
        bold = book.add_format({"bold": True, "bottom": 1})
        arabic = book.add_format({"reading_order": 2})

        def add_sheet() -> Any:
            sheet = book.add_worksheet()
            sheet.right_to_left()
            sheet.freeze_panes(1, 0)
            sheet.ignore_errors({"number_stored_as_text": f"A1:XFD{MAX_ROWS}"})
            for column, title in enumerate(header):
                width = 70 if title == text_column else _WIDE_COLUMNS.get(title)
                sheet.set_column(column, column, width or 18, arabic if width else None)
                _write_cell(sheet, 0, column, title, formats)
            sheet.set_row(0, None, bold)
            sheet.autofilter(0, 0, MAX_ROWS - 1, len(header) - 1)
            return sheet

        sheet, number = add_sheet(), 0
        for cells in rows:
            number += 1
            if number == MAX_ROWS:
                sheet, number = add_sheet(), 1
            for column, value in enumerate(cells):
                _write_cell(sheet, number, column, value, formats)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
