import csv
import json

import pytest

from aece_hybrid.cli import main

TWEETS = """id\ttweet\tsubtask_a
1\t"يا حمار يا غبي\tOFF
2\tصباح الخير يا "جماعة\tNOT
3\tالأكل بارد\tOFF
"""


@pytest.fixture
def tweets(tmp_path):
    (tmp_path / "tweets.tsv").write_text(TWEETS, "utf-8")
    return tmp_path / "tweets.tsv"


@pytest.fixture
def aece(capfd):
    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        captured = capfd.readouterr()
        return captured.err if status else captured.out

    return run


def test_classify_gives_a_line_for_each_row(aece, tweets):
    rows = [json.loads(line) for line in aece("offensive", "classify", tweets).splitlines()]
    assert [(row["id"], row["label"]) for row in rows] == [("1", "OFF"), ("2", "NOT"), ("3", "NOT")]
    assert rows[0]["score"] > 0.9
    assert set(rows[0]["words"]) == {"حمار", "غبي"}


def test_classify_writes_a_table(aece, tweets, tmp_path):
    aece("offensive", "classify", tweets, "-o", tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert list(rows[0]) == ["id", "tweet", "subtask_a", "label", "score", "words"]
    assert [row["label"] for row in rows] == ["OFF", "NOT", "NOT"]


def test_evaluate(aece, tweets):
    scores = json.loads(aece("offensive", "evaluate", tweets, "--json"))
    assert scores["macro_f1"] == pytest.approx(2 / 3)
    assert scores["labels"]["OFF"]["recall"] == 0.5
    assert "Macro F1: 0.667" in aece("offensive", "evaluate", tweets)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,label\nشكرا,NOT\nأهلا,maybe\n", 'gold.csv:3: the label "maybe"'),
        ("text,stars\nشكرا,5\n", "--label-column"),
        ("text,label\n", "no labelled texts"),
    ],
)
def test_bad_labels_are_named(aece, tmp_path, content, message):
    (tmp_path / "gold.csv").write_text(content, "utf-8")
    assert message in aece("offensive", "evaluate", tmp_path / "gold.csv", status=1)


def test_extract_flags_only_when_asked(aece, tweets):
    def first(*options):
        return json.loads(aece("extract", tweets, "--engine", "rules", *options).splitlines()[0])

    assert "offensive" not in first()
    flagged = first("--flag-offensive")
    assert flagged["offensive"] is True
    assert flagged["offensive_score"] > 0.9
    assert flagged["causes"] == first()["causes"]


def test_train_then_classify(aece, tmp_path):
    rows = [f"{word} {n},{label}" for n in range(15) for word, label in [("طرنبخ", 1), ("ورد", 0)]]
    (tmp_path / "train.csv").write_text("\n".join(["text,label", *rows]), "utf-8")
    assert "1.000" in aece("offensive", "train", tmp_path / "train.csv", "-o", tmp_path / "m")
    found = aece("offensive", "classify", "--model", tmp_path / "m", "--text", "طرنبخ")
    assert json.loads(found)["label"] == "OFF"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--stem"], "--stem has no effect"),
        (["--recipe", "(CNN+LSTM)_ATT", "--bigrams"], "--bigrams has no effect"),
        (["--recipe", "CNN_ATT", "--vector-method", "bert"], "bert"),
        (["--recipe", "gru"], "bi-gru-att"),
    ],
)
def test_train_refuses_what_it_would_ignore(aece, tweets, tmp_path, options, message):
    assert message in aece("offensive", "train", tweets, "-o", tmp_path / "m", *options, status=1)
