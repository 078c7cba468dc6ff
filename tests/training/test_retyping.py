import random

import numpy as np
import pytest

from aece_hybrid.causes import Cause, Span
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import split_words
from aece_hybrid.training.examples import Example, to_labels
from aece_hybrid.training.recipe import EncoderSettings, Recipe
from aece_hybrid.training.retyping import retyped

RULES = RuleSet.from_sources(
    {"one.yaml": "rules:\n- {id: good, position: follow, emotion: joy, cues: [ممتاز]}"}
)


def example_of(text, causes=()):
    words = split_words(text)
    vectors = np.array(words.starts)[:, None]
    return Example(words, RULES.analyse(words), to_labels(words, list(causes)), vectors)


def labelled_forms(example):
    forms = example.words.forms
    return [(forms[x.start : x.end], [forms[i] for i in x.cue]) for x in example.labels]


@pytest.mark.parametrize("seed", range(40))
def test_labels_and_vectors_stay_on_their_words_without_the_stops(seed):
    rng = random.Random(seed)
    tokens = rng.choices(["الفندق", "ممتاز", "جدا", "،", ".", "!", "؟"], k=14)
    words = split_words(" ".join(tokens))
    edges = sorted(rng.sample(range(len(words) + 1), 6))
    first, cue, second = (words.span(*edges[i : i + 2]) for i in (0, 2, 4))
    causes = [
        Cause(first.start, first.end, first.text, "joy", Span(cue.start, cue.end, cue.text)),
        Cause(second.start, second.end, second.text, "anger"),
    ]
    before = example_of(words.text, causes)
    after = retyped(before, Recipe(unpunctuated=1), RULES, rng)
    assert labelled_forms(after) == labelled_forms(before)
    assert after.teacher_vectors[:, 0].tolist() == after.words.starts
    assert len(after.analysis.roles) == len(after.words)


def test_stops_go_and_a_question_stays_one():
    example = example_of("الفندق ممتاز، لكن...\nأين المسبح؟")
    after = retyped(example, Recipe(unpunctuated=1), RULES, random.Random(0))
    assert after.words.forms == ["الفندق", "ممتاز", "لكن", "اين", "المسبح", "?"]


def test_a_review_of_stops_alone_keeps_them():
    after = retyped(example_of("! ."), Recipe(unpunctuated=1), RULES, random.Random(0))
    assert after.words.forms == ["!", "."]


def test_the_rules_miss_a_misspelt_cue():
    example = example_of("الفندق ممتاز جدا 2024")
    after = retyped(example, Recipe(misspelt_words=1), RULES, random.Random(0))
    assert after.words.forms[1] != "ممتاز"
    assert after.words.forms[2:] == ["جدا", "2024"]
    assert example.analysis.matches and not after.analysis.matches


def test_a_model_that_reads_the_raw_text_gets_it_unchanged():
    recipe = Recipe(encoder=EncoderSettings(raw_spelling=True), misspelt_words=1, unpunctuated=1)
    example = example_of("الفندق ممتاز.")
    assert retyped(example, recipe, RULES, random.Random(0)) == example
