import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise, repeat

import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aece_hybrid import AeceError, Extractor
from aece_hybrid.extraction.extractor import MAX_TEXT_LENGTH
from aece_hybrid.rules import RuleSet

REVIEW = "الموقع ممتاز لكن المكيف لا يعمل"
CLAUSES = [
    "الموقع ممتاز",
    "الغرفة وسخة",
    "أعجبني الفطور",
    "زرناه أمس",
    "لكن السعر غالي",
    "😡",
    "\n",
]
RNG = random.Random(0)
REVIEWS = [" ".join(RNG.choices(CLAUSES, k=RNG.randrange(12))) for _ in range(60)]


def found(extractor, text):
    return [(c.text, c.emotion, c.cue and c.cue.text) for c in extractor.extract(text).causes]


def with_rule(hybrid, **rule):
    fields = "".join(f"    {key}: {value}\n" for key, value in rule.items())
    return Extractor(
        RuleSet.from_sources({"mine.yaml": f"rules:\n  - id: mine\n{fields}"}), hybrid.model
    )


def test_causes_with_emotion_cue_and_rules(hybrid):
    assert found(hybrid, REVIEW) == [("الموقع", "joy", "ممتاز"), ("المكيف لا يعمل", "anger", None)]
    assert all(cause.rules and 0.5 < cause.score <= 1 for cause in hybrid.extract(REVIEW).causes)


def test_the_neural_engine_needs_no_rules(hybrid):
    neural = Extractor(None, hybrid.model)
    assert found(neural, REVIEW) == found(hybrid, REVIEW)
    assert not any(cause.rules for cause in neural.extract(REVIEW).causes)


def test_spelling_does_not_change_a_result(hybrid):
    respelt = hybrid.extract("\u200fالمَوْقِعُ ممتاااز لکن المكيـــف ﻻ يعمل\n").causes
    assert [c.text for c in respelt] == ["المَوْقِعُ", "المكيـــف ﻻ يعمل"]
    assert [c.score for c in respelt] == [c.score for c in hybrid.extract(REVIEW).causes]


def test_results_depend_on_neither_batch_nor_thread(hybrid):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hybrid.extract, REVIEWS)) == list(hybrid.extract_many(REVIEWS))


def test_a_long_text_is_read_to_its_end(hybrid):
    text = "الموقع ممتاز، والغرفة وسخة. " * 150
    assert [c.text for c in hybrid.extract(text).causes] == ["الموقع", "والغرفة وسخة"] * 150


@settings(max_examples=40)
@given(st.lists(st.sampled_from(CLAUSES) | st.text(max_size=4)).map(" ".join))
def test_offsets_hold_for_any_text(hybrid, text):
    causes = hybrid.extract(text).causes
    for span in [*causes, *(cause.cue for cause in causes if cause.cue)]:
        assert span.text and text[span.start : span.end] == span.text
    assert all(first.end <= second.start for first, second in pairwise(causes))
    assert not any("\n" in cause.text for cause in causes)


@pytest.mark.parametrize(
    ("position", "text"),
    [("follow", "المصعد زرنفوش"), ("precede", "زرنفوش المصعد"), ("either", "المصعد زرنفوش جدا")],
)
def test_a_new_rule_steers_the_model(hybrid, position, text):
    steered = with_rule(hybrid, position=position, emotion="fear", cues="[زرنفوش]")
    assert found(steered, text) == [("المصعد", "fear", "زرنفوش")]
    assert steered.extract(text).causes[0].rules == ["mine"]


@pytest.mark.parametrize("thing", ["سعر التذكرة", "المسبح", "جودة الصوت", "المدير"])
@pytest.mark.parametrize("cue", ["خنفشاري", "مشنكاح", "زرقبوط"])
def test_a_trusted_cue_stays_out_of_its_cause(hybrid, thing, cue):
    steered = with_rule(hybrid, position="follow", emotion="fear", cues=f"[{cue}]")
    assert found(steered, f"كان {thing} {cue}") == [(thing, "fear", cue)]
    assert found(steered, f"{thing} {cue} جدا") == [(thing, "fear", cue)]


def test_a_new_cue_in_two_parts_steers_the_model(hybrid):
    steered = with_rule(hybrid, position="between", emotion="fear", cues="[زرنفوش ... طخبل]")
    assert found(steered, "زرنفوش هذا الفيلم طخبل") == [("هذا الفيلم", "fear", "زرنفوش")]


def test_force_overrules_the_model(hybrid):
    forcing = with_rule(hybrid, position="follow", emotion="fear", cues="[أمس]", action="force")
    [cause] = forcing.extract("زرنا المدينة أمس").causes
    assert (cause.emotion, cause.score, cause.cue.text) == ("fear", 1.0, "أمس")
    assert (
        cause.text == Extractor(forcing.rule_set, None).extract("زرنا المدينة أمس").causes[0].text
    )


def test_block_overrules_the_model(hybrid):
    blocking = with_rule(hybrid, position="follow", cues="[ممتاز]", action="block")
    assert found(blocking, REVIEW) == [("المكيف لا يعمل", "anger", None)]


def test_min_score_only_filters(hybrid):
    everything = Extractor(hybrid.rule_set, hybrid.model, 0).extract(" ".join(REVIEWS[:9])).causes
    sure = Extractor(hybrid.rule_set, hybrid.model, 0.9).extract(" ".join(REVIEWS[:9])).causes
    assert len(sure) < len(everything)
    assert sure == [cause for cause in everything if cause.score >= 0.9]


def test_a_pickle_carries_its_rules(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "rules:\n- {id: mine, position: follow, emotion: fear, cues: [زرنفوش]}", "utf-8"
    )
    stored = pickle.dumps(Extractor.load(model="fast", rules=path))
    path.unlink()
    assert found(pickle.loads(stored), "المصعد زرنفوش") == [("المصعد", "fear", "زرنفوش")]


@pytest.mark.parametrize(
    "column",
    [
        [REVIEW, None, float("nan"), ""],
        pd.Series([REVIEW, None, float("nan"), ""], index=[9, 8, 7, 6]),
        pd.Series([REVIEW, None, pd.NA, ""], dtype="string"),
        pl.Series([REVIEW, None, None, ""]),
    ],
)
def test_missing_values_give_no_causes(column):
    results = list(Extractor.load(model="fast").extract_many(column))
    assert [(r.text, len(r.causes)) for r in results] == [(REVIEW, 2), ("", 0), ("", 0), ("", 0)]


def test_extract_many_is_lazy():
    assert len(list(islice(Extractor.load("rules").extract_many(repeat(REVIEW)), 3))) == 3


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Extractor.load("magic"), "unknown engine"),
        (lambda: Extractor.load(model="quick"), "no model here"),
        (lambda: Extractor.load("neural", rules="mine.yaml"), "reads no rules"),
        (lambda: Extractor.load("rules", default_rules=False), "no rules to run"),
        (lambda: list(Extractor.load("rules").extract_many({"a": REVIEW})), "one column"),
        (lambda: Extractor.load("rules", min_score=70), "from 0 to 1"),
        (lambda: Extractor.load("rules").extract([REVIEW]), "one text"),
        (lambda: Extractor.load("rules").extract("ا" * (MAX_TEXT_LENGTH + 1)), "limit"),
        (lambda: list(Extractor.load("rules").extract_many(REVIEW)), "one column"),
        (lambda: list(Extractor.load("rules").extract_many(pd.DataFrame({"a": []}))), "one column"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(AeceError, match=message):
        mistake()
