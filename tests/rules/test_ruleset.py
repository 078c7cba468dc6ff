import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aece_hybrid.errors import AeceError
from aece_hybrid.rules import Role, RuleSet
from aece_hybrid.text import is_word, split_words


def causes(rule_set, text):
    return rule_set.causes(split_words(text))


@pytest.mark.parametrize(
    ("spec", "text"),
    [
        ({}, "[خدمة الغرف] كانت زلمبح جدا"),
        ({}, "وصلنا ليلا، [الموقع والخدمة] زلمبحان"),
        ({}, "الفندق عادي لكن [الإفطار] زلمبح"),
        ({}, "الفندق\n[الإفطار] زلمبح"),
        ({}, "هو زلمبح"),
        ({}, "زلمبح الإفطار"),
        ({"position": "precede"}, "زلمبح لأن [الطلب وصل ناقصا]. سأعود"),
        ({"position": "precede"}, "زلمبح: [الإفطار]"),
        ({"position": "precede"}, "الإفطار زلمبح"),
        ({"position": "either"}, "[الإفطار] زلمبح"),
        ({"position": "either"}, "زلمبح [الإفطار]"),
        ({"position": "either"}, "[الموقع] زلمبح الإفطار"),
        ({"position": "either", "prefer": "after"}, "الموقع زلمبح [الإفطار]"),
        ({"position": "fact"}, "[الغرفة غير زلمبحة جدا] [والحمام زلمبح]"),
        ({"position": "fact"}, "[زلمبح]"),
        ({"position": "fact", "subject": "required"}, "زلمبح"),
        ({"position": "between", "cues": ["جعلني ... أبكي"]}, "جعلني حقا [هذا الفيلم] أبكي"),
        ({"position": "between", "cues": ["جعلني ... أبكي"]}, "جعلني الفيلم. أبكي"),
        ({"position": "precede", "cues": ["زلمبح ب"]}, "زلمبح [بالرحلة]"),
        ({"position": "precede", "cues": ["زلمبح بـ"]}, "زلمبح ب [الرحلة]"),
        ({"position": "precede", "cues": ["زلمبح ب"]}, "زلمبح الرحلة"),
        ({"cues": ["(أكثر ما) زلمبح/طرنشح"]}, "[الإفطار] أكثر ما طرنشح"),
        ({"cues": ["🦄"]}, "[الإفطار]🦄🦄"),
        ({"cues": ["يزلمبح"]}, "[الغرفة] بتزلمبحني"),
        ({"inflect": "none"}, "الغرفة زلمبحة"),
        ({"cues": ["زلمبحة"], "inflect": "noun"}, "[الغرفة] بزلمبحتها"),
        ({"max_before": 2}, "طاقم [استقبال الفندق] زلمبح"),
        ({"position": "precede", "max_after": 1}, "زلمبح [طاقم] الاستقبال"),
        ({"max_words": 2}, "طاقم استقبال الفندق زلمبح"),
        ({"position": "precede", "stop_at": ["مع"]}, "زلمبح [الإفطار] مع القهوة"),
        ({"stop_at": ["مع"]}, "الإفطار مع [القهوة] زلمبح"),
        ({"unless": ["زلمبح الحظ"]}, "الضيف زلمبح الحظ، [الإفطار] زلمبح"),
        ({"cues": [], "regex": [r"\d+ نجوم"]}, "[الفندق] ٥ نجوم"),
        ({"cues": [], "regex": ["أسطور"]}, "[الغرفة] اسطورية"),
    ],
)
def test_one_rule(rules, marked, spec, text):
    assert marked(rules(spec), text) == text


@pytest.mark.parametrize(
    "text",
    ["المَوْقِع رَائِعٌ", "الموقع راااائع", "الموقع رائـــع", "\u200fالموقع\u200f رائع", "الموقع رايع"],
)
def test_spelling_does_not_matter(defaults, text):
    [cause] = causes(defaults, text)
    assert split_words(cause.text).forms == ["الموقع"]


@pytest.mark.parametrize(
    ("spec", "cue", "emotions"),
    [
        ({}, "غير زلمبح", ["anger"]),
        ({}, "لم يكن زلمبحا", ["anger"]),
        ({"cues": ["يزلمبح"]}, "مابيزلمبحش", ["anger"]),
        ({"cues": ["يزلمبح"]}, "لايزلمبح", ["anger"]),
        ({"cues": ["يزلمبح"]}, "ما تزلمبحش", ["anger"]),
        ({"emotion": "fear"}, "مش زلمبح", ["joy"]),
        ({"negated": "disgust"}, "مو زلمبح", ["disgust"]),
        ({"negated": "cancel"}, "ليس زلمبح", []),
    ],
)
def test_negation(rules, spec, cue, emotions):
    found = causes(rules(spec), f"الحمام {cue}")
    assert [(c.text, c.cue.text, c.emotion) for c in found] == [
        ("الحمام", cue, e) for e in emotions
    ]


def test_word_lists_fill_cues_and_extend_the_shared_ones(rules, marked):
    lists = {"good": ["زلمبح", "طرنشح قح"], "boundaries": ["بيدأن"]}
    rule_set = rules({"cues": ["<good> للعين"]}, lists=lists)
    for text in "[الغرفة] زلمبحة للعين", "السعر بيدأن [الموقع] طرنشح قح للعين", "الغرفة زلمبحة":
        assert marked(rule_set, text) == text


def test_priority_then_length_settles_an_overlap(rules):
    short, long = {"emotion": "fear"}, {"cues": ["زلمبح قح"]}
    assert causes(rules(short, long), "الغرفة زلمبح قح")[0].rules == ["r2"]
    assert causes(rules(short | {"priority": 1}, long), "الغرفة زلمبح قح")[0].rules == ["r1"]


@pytest.mark.parametrize(
    ("cue", "text"),
    [("مذهل", "العرض مذهل"), ("زلمبح", "العرض ممتاز وزلمبح"), ("زلمبح", "أحببت العرض زلمبح")],
)
def test_own_rules_win_over_bundled_ones(rules, cue, text):
    [cause] = causes(rules({"cues": [cue], "emotion": "fear"}, default_rules=True), text)
    assert (cause.text, cause.emotion, cause.rules[0], cause.score) == ("العرض", "fear", "r1", 1)


def test_bundled_rules_can_be_replaced_or_disabled(rules):
    assert not causes(rules({"id": "praise-standard"}, default_rules=True), "الموقع ممتاز")
    assert not causes(rules(default_rules=True, disable=["praise-standard"]), "الموقع ممتاز")


@pytest.mark.parametrize("text", ["الطقس ممتاز", "الطقس هادئ", "أحببت الطقس"])
def test_block_removes_every_cause_that_touches_its_words(rules, marked, text):
    rule_set = rules({"position": "fact", "cues": ["الطقس"], "action": "block"}, default_rules=True)
    assert marked(rule_set, f"{text}. الموقع رائع") == f"{text}. [الموقع] رائع"
    assert [m.action for m in rule_set.analyse(split_words(text)).matches].count("block") == 1


def test_force_beats_priority(rules):
    rule_set = rules({"priority": 100}, {"action": "force", "emotion": "fear"})
    matches = rule_set.analyse(split_words("الغرفة زلمبح")).matches
    assert [(m.rule, m.chosen, m.action) for m in matches] == [
        ("r2", True, "force"),
        ("r1", False, "suggest"),
    ]


def test_analysis_keeps_both_sides_and_cues_with_no_cause(rules):
    analysis = rules({"position": "either"}).analyse(split_words("الموقع زلمبح الإفطار. زلمبح جدا"))
    assert [(m.start, m.end, m.chosen) for m in analysis.matches] == [
        (0, 1, True),
        (4, 4, False),
        (2, 3, False),
    ]
    assert analysis.roles[::3] == [Role.TOPIC, Role.BOUNDARY]


def test_a_fact_has_no_cue_and_names_all_its_rules(defaults):
    [cause] = causes(defaults, "الغرفة نظيفة وواسعة")
    assert (cause.cue, cause.rules) == (None, ["clean", "comfortable"])


def test_a_slow_regex_is_stopped_and_named(rules):
    rule_set = rules({"id": "slow", "regex": [r"(\d|\d\d)+(\d|\d\d)+\1!$"]})
    with pytest.raises(AeceError, match=r'own.yaml:\d+: the regex .* of rule "slow" is too slow'):
        causes(rule_set, "1234567890" * 20 + " !")


def test_pickles_without_its_files_and_runs_in_threads(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("rules:\n- {id: r, position: follow, emotion: joy, cues: [زلمبح]}", "utf-8")
    stored = pickle.dumps(RuleSet.load([path]))
    path.unlink()
    rule_set = pickle.loads(stored)
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: causes(rule_set, f"الغرفة {n} زلمبح")[0].text, range(300))
    assert list(found) == [f"الغرفة {n}" for n in range(300)]


def test_a_long_text_with_no_punctuation(defaults):
    assert len(causes(defaults, "الموقع ممتاز والغرفة نظيفة " * 20_000)) == 40_000


def test_rules_import_nothing_heavy():
    code = "import sys, aece_hybrid.rules as r; r.RuleSet.load(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "camel_tools", "torch"} & set(modules)


WORDS = """
الغرفة والخدمة فندق ممتاز وجميلة نظيفة وواسعة لا يوجد غير جدا كان لكن و في من به هذا . ، " 👍
أحببت أفضل يستحق أصابني بصدمة بالرحلة كلمة وكلمة يعمل للأسف زلمبح وزلمبح الطقس طرنشح
"""
VOCABULARY = [*WORDS.split(), "\n"]


@pytest.fixture(scope="module")
def mixed(rules):
    block = {"position": "fact", "cues": ["الطقس"], "action": "block"}
    stopped = {"position": "precede", "cues": ["طرنشح"], "stop_at": ["في"], "max_after": 3}
    return rules({"position": "either", "action": "force"}, block, stopped, default_rules=True)


@given(st.lists(st.lists(st.sampled_from(VOCABULARY), max_size=14), min_size=10, max_size=10))
def test_causes_are_sound(mixed, texts):
    for text in map(" ".join, texts):
        words = split_words(text)
        matches = mixed.analyse(words).matches
        chosen = [match for match in matches if match.chosen]
        found = mixed.causes(words)
        assert [c.text for c in found] == [words.span(m.start, m.end).text for m in chosen]
        assert all(first.end <= second.start for first, second in pairwise(chosen))
        assert all(0 <= m.start <= m.end <= len(words) for m in matches)
        blocked = {n for m in matches if m.action == "block" for n in range(m.start, m.end)}
        for match, cause in zip(chosen, found, strict=True):
            forms = words.forms[match.start : match.end]
            assert is_word(forms[0])
            assert is_word(forms[-1])
            assert not {".", ",", "\n", "لكن"} & set(forms)
            assert blocked.isdisjoint(range(match.start, match.end))
            assert text[cause.start : cause.end] == cause.text
            if cause.cue:
                assert cause.cue.end <= cause.start or cause.end <= cause.cue.start
            else:
                assert match.start <= match.cue_start < match.cue_end <= match.end
