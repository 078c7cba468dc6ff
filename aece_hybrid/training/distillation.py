"""A teacher's labels and logits for unlabelled text."""

import time
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from aece_hybrid.causes import Cause
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.decoding import N_TAGS
from aece_hybrid.extraction.model import Model
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.match import Analysis
from aece_hybrid.text import Words, split_words
from aece_hybrid.training.building import Learner
from aece_hybrid.training.examples import Example, to_labels
from aece_hybrid.training.progress import Progress, Reporter

_CHUNK = 1000

Labelling = tuple[list[list[Cause]], bytes]  # each text's causes; all tokens' float32 logits


def teacher_examples(
    teacher: str,
    texts: Sequence[str],
    rule_set: RuleSet | None,
    learner: Learner,
    cache: Path,
    report: Reporter,
) -> list[Example]:
    reviews = [words for words in map(split_words, texts) if words.forms]
    if not reviews:
        raise AeceError("a teacher needs text to label. Name a file of new text with --unlabelled.")
    analyses = None if rule_set is None else list(map(rule_set.analyse, reviews))
    if not cache.exists():
        model = Model.load(teacher)
        if model.info.inputs.subword_tags or learner.featuriser.spec.subword_tags:
            raise AeceError("a teacher and its student must both tag whole words")
        if unknown := set(model.info.emotions) - set(learner.emotions):
            raise AeceError(f"the corpus lacks the teacher's emotions {', '.join(sorted(unknown))}")
        labelling = _label(model, reviews, analyses, report)
        cache.parent.mkdir(parents=True, exist_ok=True)
        with atomic_path(cache) as scratch:
            scratch.write_bytes(msgspec.msgpack.encode(labelling))
    found, stored = msgspec.msgpack.decode(cache.read_bytes(), type=Labelling)
    logits = np.frombuffer(stored, np.float32).reshape(-1, N_TAGS)
    by_review = np.split(logits, np.cumsum([len(words) for words in reviews])[:-1])
    return [
        Example(words, analyses[i] if analyses else None, to_labels(words, found[i]), by_review[i])
        for i, words in enumerate(reviews)
    ]


def _label(
    model: Model, reviews: list[Words], analyses: list[Analysis] | None, report: Reporter
) -> Labelling:
    found: list[list[Cause]] = []
    logits = []
    started = time.monotonic()
    for first in range(0, len(reviews), _CHUNK):
        part = slice(first, first + _CHUNK)
        causes, scores = model.predict_with_logits(reviews[part], analyses and analyses[part], 0.0)
        found += map(list, causes)
        logits.append(scores.astype(np.float32).tobytes())
        left = (time.monotonic() - started) * (len(reviews) / len(found) - 1)
        report(Progress("labelling", 1, len(found), len(reviews), left, 0.0))
    return found, b"".join(logits)
