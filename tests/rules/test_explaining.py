import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.rules.explaining import explain, why_absent


@pytest.mark.parametrize(
    ("spec", "text", "says"),
    [
        ({}, "لكن الموقع زلمبح", 'start: "لكن" is in the list "boundaries"'),
        ({}, "غرفة والموقع كان زلمبح", 'end: "كان" is in the list "linkers"'),
        ({"max_before": 1}, "طاقم الاستقبال زلمبح", "max_before allows 1"),
        ({"position": "precede", "stop_at": ["مع"]}, "زلمبح الإفطار مع القهوة", '"stop_at"'),
        ({"position": "fact"}, "زلمبح والغرفة هناك", "opens a new clause"),
        ({}, "هو زلمبح", 'before it: "هو" is in the list "fillers"'),
        ({"unless": ["زلمبح الحظ"]}, "الضيف زلمبح الحظ", '"unless"'),
        ({"negated": "cancel"}, "الضيف غير زلمبح", "negated"),
        ({"max_words": 1}, "طاقم الاستقبال زلمبح", "max_words"),
        ({"position": "fact", "subject": "required"}, "زلمبح", "subject: required"),
        ({"position": "between", "cues": ["زلمبح ... قح"]}, "زلمبح الفيلم", "second part"),
        ({"position": "precede", "cues": ["زلمبح ب"]}, "زلمبح الفيلم", "does not start with"),
    ],
)
def test_reasons(rules, spec, text, says):
    [finding] = explain(rules(spec), text)
    assert says in "\n".join(finding.reasons)


def test_a_loser_names_the_winner(rules):
    winner, loser = explain(rules({}, {"priority": 2}), "الموقع زلمبح")
    assert (winner.rule, winner.counts, winner.cause.text) == ("r2", True, "الموقع")
    assert loser.reasons == ["rule r2 takes these words: its priority is 2, against 0"]


@pytest.mark.parametrize(
    ("spec", "text", "says"),
    [
        ({}, "الموقع زلمبحهم", 'Try "inflect: noun"'),
        ({"inflect": "none"}, "الغرفة زلمبحة", 'Try "inflect: auto"'),
        ({"cues": ["زلمبح قح"]}, "الموقع زلمبح جدا", '"قح" does not follow'),
        ({}, "الموقع زلنبح", "spelt unlike"),
    ],
)
def test_near_misses(rules, spec, text, says):
    assert says in why_absent(rules(spec), "r1", text)[1]


def test_disabled_and_unknown_rules(rules):
    assert "disable" in why_absent(rules({}, disable=["r1"]), "r1", "نص")[0]
    with pytest.raises(AeceError, match='Did you mean "praise"'):
        why_absent(rules({"id": "praise"}), "prase", "نص")
