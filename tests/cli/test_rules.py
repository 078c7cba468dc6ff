import json

import pytest

from aece_hybrid.cli import main

RULE = "rules:\n  - id: own\n    position: follow\n    emotion: joy\n    cues:\n      - زلمبح\n"


@pytest.fixture
def aece(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yaml").write_text(RULE, encoding="utf-8")
    (tmp_path / "bad.yaml").write_text(RULE.replace("joy", "jo") + "    x: 1\n", encoding="utf-8")
    cause = {"start": 0, "end": 6, "emotion": "joy", "cue": {"start": 7, "end": 12}}
    line = json.dumps({"text": "الموقع زلمبح", "causes": [cause]})
    (tmp_path / "gold.jsonl").write_text(f"{line}\n" * 3)

    def run(*arguments):
        status = main(["rules", *arguments])
        captured = capsys.readouterr()
        return status, captured.out + captured.err

    return run


def test_check_lists_every_problem_and_fails(aece):
    assert aece("check")[0] == 0
    status, printed = aece("check", "bad.yaml")
    assert status == 1
    assert [line.split(" ")[0] for line in printed.splitlines()[:2]] == [
        "bad.yaml:4:",
        "bad.yaml:7:",
    ]


def test_stats_puts_own_rules_first(aece):
    lines = aece("stats", "gold.jsonl", "--rules", "own.yaml")[1].splitlines()
    assert lines[3].split() == ["own", "3", "3", "1.00", "1.00", "0"]
    assert "praise-standard" in lines[-1].removeprefix("Never fired: ").split(", ")


def test_suggested_rules_raise_the_score(aece, tmp_path):
    (tmp_path / "new.yaml").write_text(aece("suggest", "gold.jsonl")[1], encoding="utf-8")
    printed = aece("diff", "default", "new.yaml", "gold.jsonl")[1]
    assert "Gained 3 causes (3 right, 0 wrong)" in printed
    assert "span F1    0.0000 -> 1.0000  (+1.0000)" in printed


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["explain", "نص", "--rule", "absent"], 'there is no rule "absent"'),
        (["stats", "absent.csv"], "absent.csv"),
        (["diff", "own.yaml", "bad.yaml", "gold.jsonl"], "bad.yaml:4"),
    ],
)
def test_bad_input_gives_one_line(aece, arguments, says):
    status, printed = aece(*arguments)
    assert (status, printed.count("\n")) == (1, 1)
    assert says in printed


def test_labels_count_in_any_format_and_extracted_causes_do_not(aece, tmp_path):
    lines = (tmp_path / "gold.jsonl").read_text().replace("joy", "Joy").splitlines()
    (tmp_path / "gold.json").write_text(f"[{','.join(lines)}]")
    assert "(3 right, 0 wrong)" in aece("diff", "default", "own.yaml", "gold.json")[1]
    extract = ["extract", "gold.jsonl", "--engine", "rules", "--rules", "own.yaml"]
    assert main([*extract, "-o", "found.jsonl"]) == 0
    printed = aece("diff", "default", "own.yaml", "found.jsonl")[1]
    assert "Gained 3 causes\n" in printed
    assert "F1" not in printed
