"""A labelled review as a hastier writer would type it: with slips, and without punctuation."""

import random
from dataclasses import replace
from itertools import accumulate, compress

from aece_hybrid.rules import RuleSet
from aece_hybrid.text import LINE_BREAK, Words, normalise
from aece_hybrid.training.examples import Example
from aece_hybrid.training.recipe import Recipe

_STOPS = {".", "..", ",", "!", ":", ";", LINE_BREAK}
_SHORTEST_MISSPELT = 4
_STRAY_LETTERS = "اويبتنلمهدرسع"


def retyped(
    example: Example, recipe: Recipe, rule_set: RuleSet | None, rng: random.Random
) -> Example:
    """The rules read the new text, so they miss a misspelt cue as they would in use."""
    reads_forms = not (
        recipe.encoder and (recipe.encoder.raw_spelling or recipe.encoder.subword_tags)
    )
    if not (reads_forms and (recipe.misspelt_words or recipe.unpunctuated)):
        return example
    if rng.random() < recipe.unpunctuated:
        example = _without_stops(example)
    forms = [
        _misspelt(form, rng) if rng.random() < recipe.misspelt_words else form
        for form in example.words.forms
    ]
    words = replace(example.words, forms=forms)
    return replace(example, words=words, analysis=rule_set.analyse(words) if rule_set else None)


def _misspelt(form: str, rng: random.Random) -> str:
    if len(form) < _SHORTEST_MISSPELT or not form.isalpha():
        return form
    at = rng.randrange(1, len(form) - 1)
    letter, following = form[at], form[at + 1]
    slip = rng.choice([following, following + letter, rng.choice(_STRAY_LETTERS) + following])
    return normalise(form[:at] + slip + form[at + 2 :])


def _without_stops(example: Example) -> Example:
    words = example.words
    stays = [form not in _STOPS for form in words.forms]
    for label in example.labels:
        for token in (*range(label.start, label.end), *label.cue):
            stays[token] = True
    if not any(stays):
        return example
    moved = list(accumulate(stays, initial=0))
    remaining = Words(
        words.text,
        list(compress(words.forms, stays)),
        list(compress(words.starts, stays)),
        list(compress(words.ends, stays)),
    )
    labels = [
        replace(
            label,
            start=moved[label.start],
            end=moved[label.end],
            cue=range(moved[label.cue.start], moved[label.cue.stop]),
        )
        for label in example.labels
    ]
    vectors = example.teacher_vectors
    return Example(remaining, None, labels, None if vectors is None else vectors[stays])
