"""Opening a file of reviews, whatever its format."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.delimited import delimited_table, find_layout
from aece_hybrid.formats.json_rows import json_document_table, json_lines_table
from aece_hybrid.formats.rows import SAMPLE_ROWS, TEXT, Row, Table

STANDARD_INPUT = "-"
INPUT_FORMATS = ("csv", "json", "text", "excel", "parquet")

_BY_ENDING = {
    **dict.fromkeys([".csv", ".tsv", ".tab"], "csv"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "excel"),
    ".parquet": "parquet",
}
_BY_SIGNATURE = {b"PK\x03\x04": "excel", b"\xd0\xcf\x11\xe0": "excel", b"PAR1": "parquet"}
_BUFFER_SIZE = 1 << 16
_JSON_START = re.compile(r'\s*(\{\s*("|$)|\[\s*(\{|"[^"]*"\s*[,\]]|$))')
# An array, or an object that is laid out over several lines.
_DOCUMENT_START = re.compile(r'\s*(\[|\{\s*\n|\{[^\n]*[\[{,]\s*\n\s+["{])')


@contextmanager
def open_table(
    path: str | os.PathLike[str],
    *,
    column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    input_format: str | None = None,
) -> Iterator[Table]:
    """Stream the reviews in a file, or on standard input if `path` is "-"."""
    piped = str(path) == STANDARD_INPUT
    name = "<stdin>" if piped else str(path)
    with io.FileIO(sys.stdin.fileno() if piped else path, closefd=not piped) as raw:
        status = os.fstat(raw.fileno())
        live = not stat.S_ISREG(status.st_mode)
        # Only `raw` is closed: closing a buffer would wait for a thread that is reading a pipe.
        data: io.BufferedReader = io.BufferedReader(raw, _BUFFER_SIZE)
        start = data.peek()
        kind = (
            input_format
            or _BY_SIGNATURE.get(start[:4])
            or _BY_ENDING.get(Path(name).suffix.lower())
        )
        if sheet is not None and kind != "excel":
            raise AeceError("--sheet is for Excel files", name)
        if kind == "excel":
            from aece_hybrid.formats.excel import excel_table

            yield excel_table(data, name, column, sheet)
        elif kind == "parquet":
            from aece_hybrid.formats.parquet import parquet_table

            yield parquet_table(io.BytesIO(data.read()) if live else data, name, column)
        else:
            # Of a pipe, only the lines that have already come are sampled.
            n_sampled = min(SAMPLE_ROWS, start.count(b"\n") or 1) if live else SAMPLE_ROWS
            text = _Text(data, name, encoding)
            table = _text_table(text, kind, n_sampled, column)
            table.live = live
            if not live:
                table.progress = lambda: raw.tell() / (status.st_size or 1)
            yield table


class _Text:
    """A file's text, decoded strictly."""

    def __init__(self, data: io.BufferedReader, name: str, encoding: str | None) -> None:
        self.name = name
        self._encoding = encoding
        self._line = 1
        start = data.peek()
        # UTF-16 Arabic with no byte-order mark is also valid UTF-8, made of control characters.
        if encoding is None and 4 * (start.count(0) + start.count(6)) > len(start):
            raise self._undecodable(1)
        try:
            self._file = io.TextIOWrapper(data, encoding or "utf-8", newline="")
        except LookupError:
            raise AeceError(
                f'--encoding "{encoding}" is not known. Try utf-8, cp1256 or utf-16'
            ) from None

    def _undecodable(self, line: int) -> AeceError:
        return AeceError(
            f"the text is not {self._encoding or 'UTF-8'}. Name its encoding, such as "
            "--encoding cp1256 (Arabic Windows) or --encoding utf-16",
            self.name,
            line,
        )

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            raise self._undecodable(
                self._line + error.object.count(b"\n", 0, error.start)
            ) from None
        except UnicodeError:
            raise self._undecodable(self._line) from None

    def first_line(self) -> str:
        """The first line, or the start of it, as a whole JSON file may be one line."""
        with self._decoding():
            return self._file.readline(_BUFFER_SIZE).removeprefix("\ufeff")

    def lines(self, start: str) -> Iterator[str]:
        with self._decoding():
            if not start.endswith(("\n", "\r")):
                start += self._file.readline()
            for line in chain([start] if start else [], self._file):
                self._line += 1
                yield line

    def read(self, size: int) -> str:
        with self._decoding():
            text = self._file.read(size)
        self._line += text.count("\n")
        return text


def _text_table(text: _Text, kind: str | None, n_sampled: int, column: str | None) -> Table:
    name = text.name
    start = text.first_line()
    # `aece extract > causes.csv` leaves JSON Lines under that name.
    kind = "json" if kind == "csv" and start.startswith('{"') else kind
    if (kind == "json" or (kind is None and _JSON_START.match(start))) and start[:1] == "[":
        return json_document_table(start, text.read, name, column)
    lines = text.lines(start)
    sample = list(islice(lines, n_sampled))
    while sample and all(map(str.isspace, sample)) and (line := next(lines, "")):
        sample.append(line)
    opening = "".join(line[:_BUFFER_SIZE] for line in islice(filter(str.strip, sample), 2))
    if kind == "json" or (kind is None and _JSON_START.match(opening)):
        if _DOCUMENT_START.match(opening):
            return json_document_table("".join(sample), text.read, name, column)
        return json_lines_table(sample, lines, name, column)
    if kind == "csv" or (kind is None and opening):
        layout = find_layout(sample, name, column)
        is_table = layout.evident and not (layout.width == 1 and name.lower().endswith(".txt"))
        if kind == "csv" or is_table or column not in (None, TEXT):
            return delimited_table(sample, lines, layout, name, column)
    reviews = enumerate((line.rstrip("\r\n") for line in chain(sample, lines)), 1)
    rows = (Row(number, review, {TEXT: review}) for number, review in reviews if review.strip())
    return Table(name, [TEXT], TEXT, rows)
