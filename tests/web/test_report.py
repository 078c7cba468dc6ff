import json
import re

import pytest

from aece_hybrid.cli import main

REVIEWS = """id,branch,text
007,جدة,الموقع ممتاز لكن الخدمة سيئة
8,دبي,=الفطور رائع
9,دبي,وصلنا يوم الخميس
"""


def blocks(path):
    page = path.read_text(encoding="utf-8")
    found = re.findall(r'<script type="application/json" id="([\w-]+)">(.*?)</script>', page)
    return {name: json.loads(text) for name, text in found}


def report(source, *options):
    output = source.with_name("report.html")
    arguments = [source, "-o", output, "--engine", "rules", "--title", "t", *options]
    assert main(["report", *map(str, arguments)]) == 0
    return blocks(output)


@pytest.fixture
def reviews(tmp_path):
    (tmp_path / "reviews.csv").write_text(REVIEWS, encoding="utf-8")
    return tmp_path / "reviews.csv"


def test_raw_reviews_are_extracted_first(reviews):
    summary = report(reviews, "--by", "Branch")["summary"]
    found = [(emotion, summary["topics"][topic][0]) for emotion, topic, _ in summary["kinds"]]
    assert found == [("joy", "الموقع"), ("anger", "الخدمة"), ("joy", "الإفطار")]
    assert summary["sizes"] == [2, 1, 0]
    assert summary["by"] == {"column": "branch", "names": ["دبي", "جدة"], "ofReview": [1, 0, 0]}


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "xlsx", "parquet"])
def test_every_output_of_extract_gives_the_same_report(reviews, ending):
    causes = reviews.with_name(f"causes.{ending}")
    assert main(["extract", str(reviews), "--engine", "rules", "-o", str(causes)]) == 0
    assert report(causes, "--by", "branch") == report(reviews, "--by", "branch")


def test_gold_labels_alone_are_compared_with_the_engine(write_rows):
    gold = write_rows("gold.jsonl", ["[الموقع|anger] ممتاز"])
    assert report(gold, "--gold", gold)["summary"]["gold"]["errors"] == [[0, 3, ["anger", "joy"]]]


def test_a_minimum_score_applies_to_stored_causes(write_rows):
    causes = write_rows("causes.jsonl", ["[الموقع|joy|0.57] [الخدمة|joy|0.2]"])
    assert report(causes, "--min-score", "0.5")["summary"]["scores"] == [57]


def line(*causes, **fields):
    spans = [{"start": 0, "end": 2, "emotion": "joy"} | cause for cause in causes]
    return json.dumps({"text": "جو حلو", "causes": spans, **fields}) + "\n"


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (line() + "{oops\n", [], "in.jsonl:2: broken JSON"),
        (line() + '{"text": "x"}\n', [], 'in.jsonl:2: "causes" cannot be read'),
        (line({"end": 99}), [], "in.jsonl:1: the cause has offsets 0-99"),
        (line({"score": 7}), [], "in.jsonl:1: a score is not between 0 and 1"),
        (line(aece_version=2), [], "format version 2"),
        (line(), ["--by", "city"], 'no column is named "city". The columns are "text", "causes"'),
        (line(), ["--gold", "gold.jsonl"], "1 of the labelled texts are not in this file"),
        (line(), ["-o", "in.jsonl"], "must end in .html"),
        ("", [], "no reviews"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(
    tmp_path, monkeypatch, write_rows, capsys, content, options, message
):
    monkeypatch.chdir(tmp_path)
    write_rows("gold.jsonl", ["نص آخر"])
    (tmp_path / "in.jsonl").write_text(content)
    assert main(["report", "in.jsonl", *options]) == 1
    (error,) = capsys.readouterr().err.splitlines()
    assert message in error
    assert not (tmp_path / "report.html").exists()


SHEET = """Text;Review Number;Cause;Emotion;Cue;Score;Start;End
الجو حلو والسعر غالي;1;الجو;Joy ;حلو;0,75;0;4
الجو حلو والسعر غالي;1;والسعر غالي;anger;;0,5;9;20
وصلنا;2;;;;;;
"""


def test_a_sheet_that_was_edited_and_saved_again_is_still_a_row_per_cause(tmp_path):
    (tmp_path / "causes.csv").write_text(SHEET, encoding="utf-8")
    summary = report(tmp_path / "causes.csv")["summary"]
    assert (summary["sizes"], summary["scores"]) == ([2, 0], [75, 50])
    assert [emotion for emotion, _, _ in summary["kinds"]] == ["joy", "anger"]


@pytest.mark.parametrize(
    ("row", "message"),
    [("وصلنا;1;;;;;;", "rows of one review are apart"), ("Total;;;;;;;", "has no")],
)
def test_a_stray_row_in_a_sheet_is_not_counted_as_a_review(tmp_path, capsys, row, message):
    (tmp_path / "causes.csv").write_text(SHEET + row, encoding="utf-8")
    assert main(["report", str(tmp_path / "causes.csv"), "-o", str(tmp_path / "r.html")]) == 1
    assert re.search(f"causes.csv:5: .*{message}", capsys.readouterr().err)
