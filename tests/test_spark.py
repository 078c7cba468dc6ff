import os
import shutil
import sys
from datetime import date

import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.extractor import Extractor
from aece_hybrid.spark import add_causes

pyspark = pytest.importorskip("pyspark.sql")
pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")

RULE = (
    "rules:\n  - id: made-up\n    position: follow\n    emotion: fear\n    cues:\n      - زغنبوط\n"
)
TEXTS = [
    "المصعد زغنبوط",
    None,
    "",
    "الموقع ممتاز لكن المكيف لا يعمل 😡",
    "الغرفة نظيفة\nالفطور سيء",
]


@pytest.fixture(scope="module")
def spark():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        # Java starts sooner with its quick compiler alone.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        builder = pyspark.SparkSession.builder.master("local[2]")
        session = builder.config("spark.ui.enabled", "false").getOrCreate()
        yield session
        session.stop()


def test_two_workers_agree_with_one_process_and_load_once(spark, tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text(RULE, encoding="utf-8")
    extractor = Extractor.load(model="fast", rules=[rules])
    rules.unlink()
    rows = [(f"{n:03}", date(2024, 1, 2), text) for n, text in enumerate(TEXTS * 8)]
    frame = spark.createDataFrame(
        spark.sparkContext.parallelize(rows, 6), "id string, day date, Review string"
    )

    found = [row.asDict(recursive=True) for row in add_causes(frame, extractor=extractor).collect()]

    assert [(row["id"], row["day"], row["Review"]) for row in found] == rows
    expected = [e.to_dict()["causes"] for e in extractor.extract_many(TEXTS * 8)]
    assert [row["causes"] for row in found] == expected
    assert "made-up" in found[0]["causes"][0]["rules"]

    def loads(batches):
        import pyarrow as pa

        from aece_hybrid.spark import _load

        list(batches)
        info = _load.cache_info()
        yield pa.record_batch({"pid": [os.getpid()], "loads": [info.misses], "reuses": [info.hits]})

    workers = set(frame.mapInArrow(loads, "pid long, loads long, reuses long").collect())
    assert max(worker.loads for worker in workers) == 1
    assert max(worker.reuses for worker in workers) > 0


@pytest.mark.parametrize(
    ("schema", "column", "message"),
    [
        ("text string, Causes string", None, "output="),
        ("a string, b string", None, 'column=. The columns are "a", "b"'),
        ("a long", "a", "holds bigint"),
    ],
)
def test_a_wrong_frame_is_refused_before_any_job(spark, schema, column, message):
    with pytest.raises(AeceError, match=message):
        add_causes(spark.createDataFrame([], schema), column)
