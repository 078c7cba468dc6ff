import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aece_hybrid.errors import AeceError
from aece_hybrid.offensive import OffensiveClassifier, Verdict

INSULT = "يا حمار يا غبي رجع فلوسي"


@pytest.mark.parametrize(
    "text",
    [
        INSULT,
        "ياكلب",
        "صاحب المطعم حقير",
        "الموظف كلب ما يفهم",
        "تفو عليكم وعلى مطعمكم",
        "يا حرامية يا نصابين",
        "#المدير_ابن_الكلب",
        "الغرفة نظيفة والموقع ممتاز. " * 500 + "لكن المدير ابن كلب",
    ],
    ids=lambda text: text[-30:],
)
def test_abuse_is_flagged(classifier, text):
    assert classifier.classify(text).label == "OFF"


@pytest.mark.parametrize(
    "text",
    [
        "الفندق قذر والحمام وسخ والخدمة سيئة جدا",
        "الموظف وقح وغير متعاون",
        "منتج زبالة لا أنصح به",
        "يا جماعة الأكل بارد يا ريت تهتموا",
        "حسبي الله ونعم الوكيل المنتج مقلد",
        "كل زبون يأخذ عصير ليمون",
        "المطعم لا يقدم لحم الخنزير",
        "يا أحلى ناس في الدنيا",
        "The item is not as described",
    ],
)
def test_complaints_and_look_alikes_are_not(classifier, text):
    assert classifier.classify(text).label == "NOT"


def test_names_the_words_as_they_were_written(classifier):
    verdict = classifier.classify("وصلنا أمس والمدير ابن الكـــلب تأخر")
    assert verdict.words[0] == "ابن الكـــلب"


@pytest.mark.parametrize(
    "variant",
    [
        "يا حِمَار يا غبى رجع فلوسي",
        "\u200fيا حماااار يا غـبـي رجع فلوسي\n",
        "RT @some_one يا حمار يا غبي رجع فلوسي https://example.com/a_b",
        "ياحمار ياغبي رجع فلوسي",
    ],
)
def test_spelling_links_and_user_names_change_nothing(classifier, variant):
    assert classifier.classify(variant).score == classifier.classify(INSULT).score


def test_missing_values_are_not_offensive(classifier):
    verdicts = list(classifier.classify_many([None, float("nan"), "", " \n"]))
    assert verdicts == [Verdict("NOT", 0.0, [])] * 4


def test_many_is_lazy(classifier):
    texts = iter([INSULT, "شكرا"])
    assert next(classifier.classify_many(texts)).offensive
    assert list(texts) == ["شكرا"]


@given(st.lists(st.sampled_from(["يا", "كلب", "زبون", "ابن", "<LF>", "#", " ", "😡"]) | st.text()))
def test_any_text_gets_a_consistent_verdict(classifier, parts):
    text = " ".join(parts)
    verdict = classifier.classify(text)
    assert 0 <= verdict.score <= 1
    assert verdict.offensive == (verdict.score >= classifier.threshold)
    assert all(word in text for word in verdict.words)


def test_the_threshold_moves_the_label():
    assert OffensiveClassifier.load(threshold=1).classify("صاحب المطعم حقير").label == "NOT"
    with pytest.raises(AeceError, match="threshold"):
        OffensiveClassifier.load(threshold=50)


def test_pickles_with_the_users_words_inside(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("lists:\n  insults:\n    - طرنبخ\n", "utf-8")
    stored = pickle.dumps(OffensiveClassifier.load(lexicon=path))
    path.unlink()
    assert pickle.loads(stored).classify("طرنبخ").offensive


def test_a_cause_model_is_refused():
    from aece_hybrid.bundled import WEIGHTS

    with pytest.raises(AeceError, match='kind "causes"'):
        OffensiveClassifier.load(WEIGHTS / "fast")


def test_needs_no_training_library():
    code = """
import sys
from aece_hybrid.cli import main
import aece_hybrid.offensive.neural
main(["offensive", "classify", "--text", "x"])
assert not {"torch", "sklearn", "scipy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
