"""Parquet files, in and out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

import msgspec.inspect
import pyarrow as pa
import pyarrow.parquet as pq

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.columns import choose_text_column
from aece_hybrid.formats.rows import SAMPLE_ROWS, Row, Table, review_text
from aece_hybrid.formats.values import as_text

Batch = Sequence[Mapping[str, Any]]

_BATCH_ROWS = 1024
_GROUP_BYTES = 16 << 20
_MISFITS = (pa.ArrowException, OverflowError, TypeError)
_SCALARS: dict[type, Any] = {
    msgspec.inspect.StrType: pa.string(),
    msgspec.inspect.IntType: pa.int64(),
    msgspec.inspect.FloatType: pa.float64(),
    msgspec.inspect.BoolType: pa.bool_(),
}


def arrow_type(annotation: Any) -> pa.DataType:
    """The Arrow type of a Python type, such as `list[ScoredCause]`."""

    def convert(info: Any) -> pa.DataType:
        match info:
            case msgspec.inspect.ListType():
                return pa.list_(convert(info.item_type))
            case msgspec.inspect.StructType():
                return pa.struct([(field.name, convert(field.type)) for field in info.fields])
            case msgspec.inspect.UnionType():
                return convert(next(t for t in info.types if t != msgspec.inspect.NoneType()))
            case msgspec.inspect.LiteralType():
                return pa.array(info.values).type
        return _SCALARS[type(info)]

    return convert(msgspec.inspect.type_info(annotation))


def _python_values(array: pa.Array) -> list[Any]:
    # Python's datetime has no nanoseconds, so times that use them travel as text.
    if pa.types.is_timestamp(array.type) and array.type.unit == "ns":
        try:
            array = array.cast(pa.timestamp("us", array.type.tz))
        except pa.ArrowInvalid:
            array = array.cast(pa.string())
    return array.to_pylist()


def parquet_table(data: IO[bytes], name: str, column: str | None) -> Table:
    def unreadable(error: Exception) -> AeceError:
        return AeceError(f"not a readable Parquet file: {' '.join(str(error).split())}", name)

    try:
        file = pq.ParquetFile(data, buffer_size=1 << 20, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        raise unreadable(error) from None
    names = file.schema_arrow.names
    if len(set(names)) < len(names):
        raise AeceError("two columns have the same name", name)

    def batches() -> Iterator[list[list[Any]]]:
        try:
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                yield list(map(_python_values, batch.columns))
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            raise unreadable(error) from None

    rest = batches()
    first: list[list[Any]] = next(rest, [[] for _ in names])
    sample = {key: values[:SAMPLE_ROWS] for key, values in zip(names, first, strict=True)}
    text_column = choose_text_column(sample, column, name)
    number = 0

    def rows() -> Iterator[Row]:
        nonlocal number
        for columns in chain([first], rest):
            for cells in zip(*columns, strict=True):
                number += 1
                fields = dict(zip(names, cells, strict=True))
                yield Row(
                    number, review_text(fields[text_column], text_column, name, number), fields
                )

    return Table(
        name,
        names,
        text_column,
        rows(),
        progress=lambda: number / (file.metadata.num_rows or 1),
        types=dict(zip(names, file.schema_arrow.types, strict=True)),
    )


def _common_types(batches: Iterable[Batch], names: Sequence[str]) -> dict[str, pa.DataType]:
    """Each column's type: the one that holds all of its values, or else text."""
    types = dict.fromkeys(names, pa.null())
    for batch in batches:
        for name, known in types.items():
            if known == pa.string():
                continue
            values = [record.get(name) for record in batch]
            try:
                schemas = [pa.schema([(name, t)]) for t in (known, pa.array(values).type)]
                types[name] = pa.unify_schemas(schemas, promote_options="permissive").types[0]
            except _MISFITS:
                types[name] = pa.string()
    return types


def _keeps(values: list[Any], kind: pa.DataType) -> bool:
    """Whether Parquet can hold values as a type that was inferred for them."""
    # Parquet has no empty struct, and Arrow would drop the time of day from a column of dates.
    if "struct<>" in str(kind) or (kind == pa.date32() and any(hasattr(v, "hour") for v in values)):
        return False
    with suppress(*_MISFITS):
        pa.array(values, kind)
        return True
    return False


def _array(values: list[Any], kind: pa.DataType) -> pa.Array:
    if kind == pa.string() or (
        pa.types.is_timestamp(kind) and any(isinstance(v, str) for v in values)
    ):
        texts = [None if value is None else as_text(value) for value in values]
        return pa.array(texts, pa.string()).cast(kind)
    return pa.array(values, kind)


def write_parquet(
    path: Path,
    names: Sequence[str],
    known_types: Mapping[str, pa.DataType],
    batches: Callable[[], Iterable[Batch]],
) -> None:
    """Write records, which `batches` can give more than once, as the columns `names`."""
    inferred = _common_types(batches(), [name for name in names if name not in known_types])
    if doubtful := [name for name, kind in inferred.items() if kind != pa.string()]:
        for batch in batches():
            for name in doubtful:
                if not _keeps([record.get(name) for record in batch], inferred[name]):
                    inferred[name] = pa.string()
    types = {**inferred, **known_types}
    schema = pa.schema([(name, types[name]) for name in names])
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        group: list[pa.RecordBatch] = []
        size = 0
        for batch in batches():
            arrays = [_array([record.get(name) for record in batch], types[name]) for name in names]
            group.append(pa.RecordBatch.from_arrays(arrays, schema=schema))
            size += group[-1].nbytes
            if size > _GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(group))
                group, size = [], 0
        if group:
            writer.write_table(pa.Table.from_batches(group))
