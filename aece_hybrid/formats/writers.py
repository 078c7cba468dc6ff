"""Writing reviews with the fields that a run adds to them.

JSON Lines, JSON and Parquet have a record per review, in which our fields have fixed names.
CSV and Excel have a row per cause, in which the user's columns do.
"""

import csv
import os
import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, Protocol

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.formats.rows import TEXT, Row, Table, unused_name
from aece_hybrid.formats.values import JSON, guarded

Fields = dict[str, Any]
# The name and Python type of each field that a run adds, such as {"causes": list[ScoredCause]}.
Added = Mapping[str, Any]

OUTPUT_ENDINGS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet")

_CAUSES = "causes"
_CAUSE_COLUMNS = ("review_number", "cause", "emotion", "cue", "score", "rules", "start", "end")


class Writer(Protocol):
    def write(self, rows: Sequence[Row], found: Sequence[Fields]) -> None:
        """Write each row with the fields found for it, which are plain JSON values."""


class _Records:
    """Joins a row with our fields. A field of the user's with one of our names is renamed."""

    def __init__(self, table: Table, added: Added) -> None:
        self._table = table
        self._ours = {*added} if table.text_column == TEXT else {*added, TEXT}
        self.renamed: dict[str, str] = {}
        for name in table.columns:
            self.name_of(name, ())

    def name_of(self, name: str, siblings: Sequence[str] | Fields) -> str:
        if name not in self._ours:
            return name
        if name not in self.renamed:
            taken = {*self._table.columns, *siblings}
            self.renamed[name] = unused_name(f"input_{name}", taken.__contains__)
            self._ours.add(self.renamed[name])
            self._table.notes.append(f'The input\'s "{name}" is kept as "{self.renamed[name]}".')
        return self.renamed[name]

    def join(self, row: Row, found: Fields) -> Fields:
        fields = row.fields
        if not self._ours.isdisjoint(fields):
            fields = {self.name_of(name, fields): value for name, value in fields.items()}
        return {**fields, TEXT: row.text, **found}


class JsonLinesWriter:
    def __init__(self, file: IO[bytes], table: Table, added: Added) -> None:
        self._file = file
        self._records = _Records(table, added)

    def write(self, rows: Sequence[Row], found: Sequence[Fields]) -> None:
        self._file.write(JSON.encode_lines(list(map(self._records.join, rows, found, strict=True))))
        self._file.flush()


class _JsonArrayWriter(JsonLinesWriter):
    _separator = b"\n"

    def write(self, rows: Sequence[Row], found: Sequence[Fields]) -> None:
        for record in map(self._records.join, rows, found, strict=True):
            self._file.write(self._separator + JSON.encode(record))
            self._separator = b",\n"


class _Spool:
    """Holds rows on disk until the last one, which may bring a new column or type."""

    def __init__(self, file: IO[bytes], table: Table, check: Callable[..., None] | None) -> None:
        self._file, self._name, self._check = file, table.name, check
        self._n_batches = 0
        self.columns: Fields = dict.fromkeys(table.columns)

    def write(self, rows: Sequence[Row], found: Sequence[Fields]) -> None:
        for row in rows:
            self.columns.update(row.fields)
            if self._check:
                self._check(row.fields, self._name, row.line)
        pickle.dump(([(row.line, row.text, row.fields) for row in rows], found), self._file)
        self._n_batches += 1

    def batches(self) -> Iterator[list[tuple[Row, Fields]]]:
        self._file.seek(0)
        for _ in range(self._n_batches):
            rows, found = pickle.load(self._file)
            yield [(Row(*row), fields) for row, fields in zip(rows, found, strict=True)]


def _flat_header(columns: Sequence[str], added: Added, table: Table) -> list[str]:
    header = list(columns)
    others = [name for name in added if name != _CAUSES]
    for name in [*_CAUSE_COLUMNS, *others] if _CAUSES in added else others:
        taken = {title.casefold() for title in header}
        if name in taken:
            header.append(unused_name(f"aece_{name}", taken.__contains__))
            table.notes.append(f'The input has a column "{name}", so ours is "{header[-1]}".')
        else:
            header.append(name)
    return header


def _listed(value: Any) -> Any:
    words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return ", ".join(value) if words else value


def _flat_rows(
    spool: _Spool, added: Added, cell: Callable[[Any], Any] = lambda value: value
) -> Iterator[list[Any]]:
    """A row per cause, and one for each review that has none. `cell` sees all but our numbers."""
    columns, others = list(spool.columns), [name for name in added if name != _CAUSES]
    pairs = (pair for batch in spool.batches() for pair in batch)
    for number, (row, found) in enumerate(pairs, 1):
        theirs = list(map(cell, map(row.fields.get, columns)))
        ours = [cell(_listed(found[name])) for name in others]
        if _CAUSES not in added:
            yield theirs + ours
        elif not found[_CAUSES]:
            yield [*theirs, number, *[None] * (len(_CAUSE_COLUMNS) - 1), *ours]
        for cause in found.get(_CAUSES, ()):
            cue = cause["cue"] and cause["cue"]["text"]
            words = map(cell, (cause["text"], cause["emotion"], cue))
            rest = cause["score"], cell(", ".join(cause["rules"])), cause["start"], cause["end"]
            yield [*theirs, number, *words, *rest, *ours]


def _write_csv(path: Path, header: list[str], rows: Iterator[list[Any]], separator: str) -> None:
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(map(guarded, header))
        writer.writerows(rows)


def _write_parquet(path: Path, spool: _Spool, table: Table, added: Added) -> None:
    from aece_hybrid.formats.parquet import arrow_type, write_parquet

    records = _Records(table, added)
    names = {records.name_of(name, spool.columns): name for name in spool.columns}
    types = {new: table.types[old] for new, old in names.items() if old in table.types}
    types |= {name: arrow_type(kind) for name, kind in {TEXT: str, **added}.items()}
    write_parquet(
        path,
        list({**names, **types}),
        types,
        lambda: ([records.join(*pair) for pair in batch] for batch in spool.batches()),
    )


def check_output(path: Path, *inputs: str | os.PathLike[str] | int) -> None:
    """Refuse a path that cannot be written, or that is one of the input paths or descriptors."""
    if path.is_dir():
        raise AeceError("this is a folder. Give -o the name of a file", path)
    if not path.resolve().parent.is_dir():
        raise AeceError(f'the folder "{path.parent}" does not exist', path)
    if path.exists():
        if any(os.path.samestat(path.stat(), os.stat(source)) for source in inputs):  # noqa: PTH116
            raise AeceError("the output would overwrite the input. Give -o another name", path)
        if not path.is_file() or not os.access(path, os.W_OK):
            raise AeceError("this file cannot be replaced. Give -o another name", path)


def output_ending(path: Path) -> str:
    if path.suffix.lower() not in OUTPUT_ENDINGS:
        raise AeceError(f"the output must end in one of {', '.join(OUTPUT_ENDINGS)}", path)
    return path.suffix.lower()


@contextmanager
def open_writer(path: Path, table: Table, added: Added) -> Iterator[Writer]:
    """Write `table`'s rows in the format of `path`'s ending. The file appears only on success."""
    ending = output_ending(path)
    with atomic_path(path) as scratch:
        if ending in (".jsonl", ".ndjson"):
            with scratch.open("wb") as file:
                yield JsonLinesWriter(file, table, added)
        elif ending == ".json":
            with scratch.open("wb") as file:
                file.write(b"[")
                yield _JsonArrayWriter(file, table, added)
                file.write(b"\n]\n")
        else:
            from tempfile import TemporaryFile

            from aece_hybrid.formats.excel import check_cells, write_excel

            with TemporaryFile(dir=scratch.parent) as held:
                spool = _Spool(held, table, check_cells if ending == ".xlsx" else None)
                yield spool
                if ending == ".parquet":
                    _write_parquet(scratch, spool, table, added)
                    return
                header = _flat_header(list(spool.columns), added, table)
                if ending == ".xlsx":
                    write_excel(scratch, header, _flat_rows(spool, added), table.text_column)
                else:
                    rows = _flat_rows(spool, added, guarded)
                    _write_csv(scratch, header, rows, "," if ending == ".csv" else "\t")
