import json

import pytest

from aece_hybrid.causes import Cause, Review
from aece_hybrid.cli import main
from aece_hybrid.formats.corpus import write_corpus

GOLD = [
    Review("الموقع ممتاز", [Cause(0, 6, "الموقع", "joy")], 1, "hotels"),
    Review("زرته أمس", [Cause(5, 8, "أمس", "shame")], 2, "shops"),
    Review("زرته أمس", [], 3, "shops"),
]


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "gold.jsonl", GOLD)

    def run(*options):
        assert main(["evaluate", "gold.jsonl", *options]) == 0
        return capsys.readouterr().out

    return run


def test_table(evaluate):
    table = " ".join(evaluate("--engine", "rules").split())
    assert "exact span 1.000 0.500 0.667 1 1 2" in table
    assert "shame 0.000" in table and "hotels 1.000" in table


def test_an_extracted_file_scores_as_its_engine_does(evaluate):
    assert main(["extract", "gold.jsonl", "--engine", "rules", "-o", "found.jsonl"]) == 0
    from_file = evaluate("--predictions", "found.jsonl", "--json")
    assert from_file == evaluate("--engine", "rules", "--json")
    assert json.loads(from_file)["span"]["f1"] == pytest.approx(2 / 3)


def test_predictions_in_any_order_and_a_baseline(evaluate, tmp_path):
    write_corpus(tmp_path / "found.jsonl", reversed(GOLD))
    write_corpus(tmp_path / "none.jsonl", [Review(review.text, []) for review in GOLD])
    scores = json.loads(
        evaluate("--predictions", "found.jsonl", "--baseline", "none.jsonl", "--json")
    )
    assert scores["span"]["f1"] == scores["gain_over_baseline"]["value"] == 1


def test_a_missing_prediction_or_empty_corpus_is_refused(evaluate, tmp_path, capsys):
    write_corpus(tmp_path / "found.jsonl", GOLD[:2])
    write_corpus(tmp_path / "empty.jsonl", [])
    assert main(["evaluate", "gold.jsonl", "--predictions", "found.jsonl"]) == 1
    assert main(["evaluate", "empty.jsonl", "--engine", "rules"]) == 1
    missing, empty = capsys.readouterr().err.splitlines()
    assert missing.startswith("found.jsonl: no line has the text of review 3")
    assert empty == "empty.jsonl: there are no reviews."


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx", "parquet"])
def test_predictions_may_be_any_output_of_extract(evaluate, ending):
    assert main(["extract", "gold.jsonl", "--engine", "rules", "-o", f"found.{ending}"]) == 0
    assert evaluate("--predictions", f"found.{ending}") == evaluate("--engine", "rules")


def test_extracted_causes_in_place_of_labels_are_pointed_out(evaluate, capsys):
    assert main(["extract", "gold.jsonl", "--engine", "rules", "-o", "found.jsonl"]) == 0
    assert main(["evaluate", "found.jsonl", "--predictions", "gold.jsonl"]) == 0
    assert "found.jsonl: warning: these causes have scores" in capsys.readouterr().err
