"""The speed benchmark's runs of the Python interface. Each prints the seconds that it took."""

import statistics
import sys
import time
from pathlib import Path

from aece_hybrid.extraction.extractor import Extractor
from aece_hybrid.formats.tables import open_table
from aece_hybrid.formats.writers import open_writer


def _texts(path: str) -> list[str]:
    with open_table(path) as table:
        return [row.text for row in table]


def one(path: str, engine: str, model: str) -> None:
    """The median call of `extract`, each on a new review."""
    extractor = Extractor.load(engine, model)
    times = []
    for text in _texts(path):
        started = time.perf_counter()
        extractor.extract(text)
        times.append(time.perf_counter() - started)
    print(statistics.median(times))


def many(path: str, engine: str, model: str) -> None:
    extractor, texts = Extractor.load(engine, model), _texts(path)
    started = time.perf_counter()
    for _ in extractor.extract_many(texts):
        pass
    print(time.perf_counter() - started)


def spark(path: str, engine: str, model: str) -> None:
    import os

    from pyspark.sql import SparkSession

    from aece_hybrid.spark import add_causes

    os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1")
    builder = SparkSession.builder.master("local[*]").config("spark.ui.enabled", "false")
    with builder.getOrCreate() as session:
        frame = session.read.parquet(path).repartition(session.sparkContext.defaultParallelism)
        frame.cache().count()
        extractor = Extractor.load(engine, model)
        started = time.perf_counter()
        add_causes(frame, "text", extractor).write.format("noop").mode("append").save()
        print(time.perf_counter() - started)


def convert(source: str, target: str) -> None:
    """Not timed: makes an input in another format."""
    with open_table(source) as table, open_writer(Path(target), table, {}) as writer:
        rows = list(table)
        writer.write(rows, [{}] * len(rows))


if __name__ == "__main__":
    {"one": one, "many": many, "spark": spark, "convert": convert}[sys.argv[1]](*sys.argv[2:])
