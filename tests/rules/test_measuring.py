import shutil

from aece_hybrid import bundled
from aece_hybrid.causes import Cause, Span
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.checking import check_sources
from aece_hybrid.rules.measuring import Sample, diff_rules, rule_stats
from aece_hybrid.rules.sources import versions
from aece_hybrid.rules.suggesting import as_yaml, suggest

SAMPLES = [
    Sample("الموقع زلمبح", [Cause(0, 6, "الموقع", "joy")]),
    Sample("الغرفة زلمبح", [Cause(0, 6, "الغرفة", "fear")]),
    Sample("السعر زلمبح", []),
    Sample("زلمبح", []),
]


def test_stats(rules):
    rule_set = rules({"priority": 1}, {"emotion": "fear"}, {"cues": ["طرنشح"]})
    busy, beaten, silent = rule_stats(rule_set, SAMPLES)
    assert (busy.matches, busy.causes, busy.precision, busy.right_emotion) == (4, 3, 2 / 3, 1)
    assert (beaten.matches, beaten.causes, beaten.conflicts) == (4, 0, {"r1": 4})
    assert (silent.rule, silent.matches) == ("r3", 0)
    assert rule_stats(rule_set, [Sample("الموقع زلمبح")])[0].precision is None


def test_diff(rules):
    added = diff_rules(rules(), rules({}), SAMPLES)
    assert [change.correct for change in added.gained] == [True, False, False]
    assert (added.lost, added.old_score.f1, added.new_score.f1) == ([], 0, 0.8)
    changed = diff_rules(rules({}), rules({"emotion": "fear"}), [Sample("الموقع زلمبح")])
    assert [c.cause.emotion for c in changed.lost + changed.gained] == ["joy", "fear"]
    assert changed.new_score is None


def test_an_old_copy_of_the_bundled_rules_takes_their_place(tmp_path):
    copy = shutil.copytree(bundled.RULES, tmp_path / "old")
    (copy / "fear.yaml").unlink()
    old, new = map(RuleSet.from_sources, versions(copy, bundled.RULES))
    difference = diff_rules(old, new, [Sample("الممر مخيف. الغرفة نظيفة وجميلة")])
    assert ([change.cause.text for change in difference.gained], difference.lost) == (["الممر"], [])


def pasted(suggestions):
    report = check_sources({"new.yaml": as_yaml(suggestions)})
    assert report.problems == []
    return report.examples


def test_suggest_from_labels(defaults):
    samples = [
        Sample(f"{noun} زلمبح", [Cause(0, 6, noun, "shame", Span(7, 12, "زلمبح"))])
        for noun in ("الموقع", "المسبح", "الفندق")
    ]
    [found] = suggest(defaults, samples)
    assert (found.cue, found.position, found.emotion) == ("زلمبح", "follow", "shame")
    assert (found.count, found.precision) == (3, 1)
    assert len(pasted([found])) == 1


def test_suggest_without_labels(defaults):
    texts = ["الأكل بارد وزلمبح", "الخدمة بطيئة. الحمام زلمبح جدا", "السعر زلمبح، سافرنا غدا"]
    [found] = suggest(defaults, list(map(Sample, texts)))
    assert (found.cue, found.position, found.emotion) == ("زلمبح", "fact", "anger")
    assert len(pasted([found])) == 1
    assert pasted([]) == []
