import json

import pytest

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.cli import main
from aece_hybrid.formats.corpus import write_corpus


@pytest.fixture(autouse=True)
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reviews = [
        Review(f"{noun} {cue}", [Cause(0, 5, noun, "joy", Span(6, 11, cue))], noun, "cafes")
        for noun, cue in [("الشاي", "رائعه"), ("الكعك", "رائعة"), ("الخبز", "رائعة")]
    ]
    write_corpus(tmp_path / "train.jsonl", reviews)


def test_check_counts_emotions_and_cues(capsys):
    assert main(["data", "check", "train.jsonl"]) == 0
    assert "joy 3 3 رائعة (3)" in " ".join(capsys.readouterr().out.split())


def test_check_reports_every_problem(tmp_path, capsys):
    causes = [Cause(0, 7, "ماء عذب", "joy"), Cause(4, 7, "عذب", "joy")]
    reviews = [
        Review("الشايُ  راااائعة!", [], "a"),
        Review("ماء عذب", causes, "a"),
        Review("ماء عذب", [Cause(1, 4, "ماء", "joy.")]),
    ]
    write_corpus(tmp_path / "dev.jsonl", reviews)
    assert main(["data", "check", "train.jsonl", "dev.jsonl", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    leak, overlap, offsets = report["errors"]
    assert leak == "dev.jsonl:1: leak: this review is also at train.jsonl:1."
    assert overlap.startswith("dev.jsonl:2: the causes") and overlap.endswith("overlap.")
    assert offsets.startswith("dev.jsonl:3: ") and offsets.endswith("It stands at 0-3.")
    assert report["warnings"] == [
        "dev.jsonl:2: warning: the id 'a' is also on line 1.",
        "dev.jsonl:3: warning: this review repeats line 2.",
        "dev.jsonl:3: warning: the emotion 'joy.' is spelt 'joy' elsewhere.",
    ]
    assert report["corpora"]["train.jsonl"]["cues"] == {"joy": {"رائعة": 3}}


def test_spot_keeps_columns_and_suggests_causes(tmp_path, capsys):
    table = "id,review\n007,المصعد مخيف\n008,الشاي رائعة\n009,زرته\n"
    (tmp_path / "new.csv").write_text(table, encoding="utf-8")
    command = ["data", "spot", "new.csv", "--engine", "rules", "--exclude", "train.jsonl"]
    assert main(command) == 0
    picked = json.loads(capsys.readouterr().out)
    assert (picked["id"], picked["keywords"]) == ("007", ["fear: مخيف"])
    assert main([*command, "-o", "tasks.json"]) == 0
    [task] = json.loads((tmp_path / "tasks.json").read_bytes())
    assert task["data"] == {"id": "007", "text": "المصعد مخيف"} and "annotations" not in task
    assert task["predictions"][0]["result"][0]["value"]["text"] == "المصعد"


def test_spot_ranks_by_a_models_doubt(capsys):
    assert main(["data", "spot", "train.jsonl", "--by", "uncertainty", "--model", "fast"]) == 0
    picked = list(map(json.loads, capsys.readouterr().out.splitlines()))
    doubts = [row["uncertainty"] for row in picked]
    assert doubts and doubts == sorted(doubts, reverse=True)
    assert all(row["causes"] for row in picked)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("convert train.jsonl -o train.jsonl", "overwrite the input"),
        ("convert train.jsonl -o out.doc", "--to"),
        ("convert train.jsonl --to table", "-o"),
        ("convert train.jsonl --tokenizer x", "only for writing IOB2"),
        ("convert missing.iob", "No such file"),
        ("join train.jsonl .", "train.jsonl:1: not a stand-off label"),
        ("spot train.jsonl --by uncertainty --engine rules", "a model's"),
        ("spot train.jsonl --engine rules --emotion feer", "fear"),
    ],
)
def test_mistakes_get_one_line(capsys, command, message):
    assert main(["data", *command.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.parametrize("ending", ["csv", "xlsx", "parquet", "json"])
def test_any_output_of_extract_converts_to_its_causes(tmp_path, capsys, ending):
    table = "ID,text,emotion,causes,cons\n007,لا شيء,happy,none,الخدمة سيئة\n"
    (tmp_path / "in.csv").write_text(table, encoding="utf-8")
    found = f"found.{ending}"
    assert main(["extract", "in.csv", "--column", "cons", "--engine", "rules", "-o", found]) == 0
    assert main(["data", "convert", found, "--from", "table", "-o", "-"]) == 0
    review = json.loads(capsys.readouterr().out)
    assert (review["id"], review["text"]) == ("007", "الخدمة سيئة")
    assert [(cause["text"], cause["emotion"]) for cause in review["causes"]] == [
        ("الخدمة", "anger")
    ]
    assert main(["report", found]) == 0


def test_a_table_given_to_check_is_one_error(tmp_path, capsys):
    (tmp_path / "in.csv").write_text("id,text\n1,a\n2,b\n")
    assert main(["data", "check", "in.csv"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("in.csv:1: this is not JSON Lines")


def test_join_takes_the_reading_options(tmp_path):
    rows = "a,b\nx,الشاي رائعه\nx,الكعك رائعة\nx,الخبز رائعة\n"
    (tmp_path / "in.csv").write_text(rows, encoding="cp1256")
    assert main(["data", "convert", "train.jsonl", "--to", "standoff", "-o", "labels.jsonl"]) == 0
    options = ["--encoding", "cp1256", "--column", "b", "-o", "out.jsonl"]
    assert main(["data", "join", "labels.jsonl", "in.csv", *options]) == 0
    assert (tmp_path / "out.jsonl").read_bytes() == (tmp_path / "train.jsonl").read_bytes()
