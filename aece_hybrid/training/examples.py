"""Labelled reviews as token-level examples, and the noise that keeps a model listening to rules."""

import random
from dataclasses import dataclass, replace

import msgspec

from aece_hybrid.causes import Cause
from aece_hybrid.evaluation.metrics import touched
from aece_hybrid.extraction.assembly import LETTER
from aece_hybrid.extraction.decoding import Floats
from aece_hybrid.rules.match import Analysis, Match
from aece_hybrid.text import Words, is_word, normalise
from aece_hybrid.training.recipe import Recipe, RuleSettings

_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي" + "الميونرتب"
# How often a match that is right, or only overlaps a cause, is shown as a rule in full trust.
_TRUSTED_IF_EXACT = 0.5
_TRUSTED_IF_CLOSE = 0.1


@dataclass(frozen=True, slots=True)
class Label:
    """A cause in tokens."""

    start: int
    end: int
    emotion: str
    cue: range  # empty if there is none
    skipped_letters: int


@dataclass(frozen=True, slots=True)
class Example:
    words: Words
    analysis: Analysis | None
    labels: list[Label]
    teacher_vectors: Floats | None = None  # (words, width)


def to_labels(words: Words, causes: list[Cause]) -> list[Label]:
    labels: list[Label] = []
    for cause in sorted(causes, key=lambda cause: cause.start):
        tokens = touched(words.starts, words.ends, cause)
        start = max(tokens.start, labels[-1].end if labels else 0)  # two causes may share a word
        if start < tokens.stop:
            cue = touched(words.starts, words.ends, cause.cue) if cause.cue else range(0)
            skipped = len(LETTER.findall(words.text[words.starts[start] : cause.start]))
            labels.append(Label(start, tokens.stop, cause.emotion, cue, skipped))
    return labels


def with_noise(example: Example, recipe: Recipe, rng: random.Random) -> Example:
    forms = list(example.words.forms)
    can_respell = not (recipe.encoder and recipe.encoder.subword_tags)
    hidden = [i for i in range(len(forms)) if rng.random() < recipe.hidden_words]
    analysis = example.analysis
    if analysis and recipe.rules:
        if rng.random() < recipe.rules.absent:
            analysis = None
        else:
            matches = _noisy_matches(analysis.matches, example.labels, recipe.rules, hidden, rng)
            analysis = Analysis(matches, analysis.roles)
    for i in hidden:
        if can_respell and is_word(forms[i]):
            forms[i] = normalise("".join(rng.choices(_LETTERS, k=rng.randint(3, 6))))
    return replace(example, words=replace(example.words, forms=forms), analysis=analysis)


def _noisy_matches(
    matches: list[Match],
    labels: list[Label],
    settings: RuleSettings,
    hidden: list[int],
    rng: random.Random,
) -> list[Match]:
    """Drop some cues, and add the tokens of others to `hidden`.

    A model that knows the cue words by heart would ignore the features. Some hidden cues also
    play a linguist's new rule: an unknown word, in full trust, that is nearly always right.
    """
    draws = {match.cue_start: rng.random() for match in matches}
    noisy = []
    for match in matches:
        draw = draws[match.cue_start] - settings.dropped
        if draw < 0:
            continue
        if draw < settings.hidden:
            hidden += range(match.cue_start + match.negated, match.cue_end)
        if draw < 1.25 * settings.hidden and match.chosen:
            near = [(x.start, x.end) for x in labels if x.start < match.end and match.start < x.end]
            is_exact = near == [(match.start, match.end)]
            if near and rng.random() < (_TRUSTED_IF_EXACT if is_exact else _TRUSTED_IF_CLOSE):
                match = msgspec.structs.replace(match, confidence=1.0)
        noisy.append(match)
    return noisy
