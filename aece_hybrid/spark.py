"""Causes as a column of a Spark DataFrame."""

import pickle
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import msgspec
import pyarrow as pa

from aece_hybrid.causes import ScoredCause
from aece_hybrid.errors import AeceError, require_extra
from aece_hybrid.extraction.extractor import Extractor
from aece_hybrid.formats.columns import choose_text_column
from aece_hybrid.formats.parquet import arrow_type

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

_CAUSES = arrow_type(list[ScoredCause])


def add_causes(
    frame: DataFrame,
    column: str | None = None,
    extractor: Extractor | None = None,
    *,
    output: str = "causes",
) -> DataFrame:
    """`frame` with one more column, `output`: the causes in the text of `column`.

    The extractor travels to the workers with its rules and model inside, so they need this
    package but none of the user's files. The default is `Extractor.load()`.
    """
    require_extra("spark", "pyspark", "Running on Spark")
    from pyspark.sql.pandas.types import from_arrow_type
    from pyspark.sql.types import StructField, StructType

    column = choose_text_column(
        dict.fromkeys(frame.columns, ()), column, "DataFrame", option="column="
    )
    if output.casefold() in map(str.casefold, frame.columns):
        raise AeceError(f'the DataFrame has a column "{output}". Give output= another name')
    kind = frame.schema[column].dataType.simpleString()
    if not kind.startswith(("string", "varchar", "char", "void")):
        raise AeceError(f'"{column}" holds {kind}, not text')
    schema = StructType([*frame.schema.fields, StructField(output, from_arrow_type(_CAUSES))])
    pickled = pickle.dumps(extractor or Extractor.load())
    return frame.mapInArrow(
        partial(_with_causes, pickled, frame.columns.index(column), output), schema
    )


@lru_cache(maxsize=2)
def _load(pickled: bytes) -> Extractor:
    """Spark reuses its Python workers, so this runs once in each, however many tasks follow."""
    extractor: Extractor = pickle.loads(pickled)
    if extractor.model:
        # Spark already runs a task on each core.
        extractor.model.threads = 1
    return extractor


def _with_causes(
    pickled: bytes, index: int, output: str, batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    extractor = _load(pickled)
    for batch in batches:
        found = extractor.extract_many(batch.column(index).to_pylist())
        causes = msgspec.to_builtins([extraction.causes for extraction in found])
        yield batch.append_column(output, pa.array(causes, _CAUSES))
