import json
import random

import numpy as np
import pytest
from seqeval import metrics as seqeval
from seqeval.scheme import IOB2
from sklearn.metrics import f1_score, precision_recall_fscore_support

from aece_hybrid.causes import Cause, Review
from aece_hybrid.evaluation.metrics import (
    Rates,
    Tally,
    disagreements,
    exact_spans,
    macro_f1,
    paired_bootstrap,
    score,
)

STRICT = {"mode": "strict", "scheme": IOB2}


def cause(start, end, emotion="joy"):
    return Cause(start, end, "", emotion)


def random_labels(rng, n_words):
    """Causes over words of three letters, and their tags typed by emotion."""
    causes, tags = [], []
    while len(tags) < n_words:
        if rng.random() < 0.4:
            tags.append("O")
            continue
        length, emotion = min(rng.randint(1, 2), n_words - len(tags)), rng.choice(["joy", "fear"])
        causes.append(cause(4 * len(tags), 4 * (len(tags) + length) - 1, emotion))
        tags += [f"B-{emotion}"] + [f"I-{emotion}"] * (length - 1)
    return causes, tags


def random_run(seed):
    rng = random.Random(seed)
    sizes = [rng.randint(0, 12) for _ in range(60)]
    gold, gold_tags = zip(*(random_labels(rng, size) for size in sizes), strict=True)
    found, found_tags = zip(*(random_labels(rng, size) for size in sizes), strict=True)
    reviews = [
        Review("".join("سعر" + rng.choice(" \n") for _ in range(size)), causes)
        for size, causes in zip(sizes, gold, strict=True)
    ]
    return reviews, found, list(gold_tags), list(found_tags)


def rates(result):
    return pytest.approx((result.precision, result.recall, result.f1))


def seqeval_rates(gold, found):
    scorers = seqeval.precision_score, seqeval.recall_score, seqeval.f1_score
    return tuple(scorer(gold, found, **STRICT) for scorer in scorers)


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_seqeval_and_scikit_learn(seed):
    reviews, found, *typed = random_run(seed)
    scores = score(reviews, found)
    plain = [[[t if t == "O" else f"{t[0]}-CAUSE" for t in row] for row in rows] for rows in typed]
    flat = [[tag[0] for row in rows for tag in row] for rows in typed]

    assert seqeval_rates(*plain) == rates(scores.span)
    assert seqeval_rates(*typed) == rates(scores.span_with_emotion)
    assert precision_recall_fscore_support(*flat, average="macro")[:3] == rates(scores.token)
    report = seqeval.classification_report(*typed, output_dict=True, **STRICT)
    assert scores.emotion_macro_f1 == pytest.approx(report["macro avg"]["f1-score"])
    for emotion, tally in scores.per_emotion.items():
        assert tuple(report[emotion].values())[:3] == rates(tally)


@pytest.mark.parametrize("seed", range(5))
def test_macro_f1_agrees_with_scikit_learn(seed):
    rng = random.Random(seed)
    gold, found = rng.choices("abc", k=30), rng.choices("bcd", k=30)
    assert macro_f1(gold, found) == pytest.approx(f1_score(gold, found, average="macro"))


def test_overlap_counts_each_side_by_itself():
    review = Review("x" * 30, [cause(0, 10), cause(20, 25)])
    overlap = score([review], [[cause(0, 3), cause(5, 12), cause(15, 20)]]).overlap
    assert rates(overlap) == (2 / 3, 1 / 2, 4 / 7)


def test_a_start_inside_a_word_is_exact_for_spans_and_whole_for_tokens():
    scores = score([Review("فرحت بالهدية", [cause(6, 12)])], [[cause(5, 12)]])
    assert (scores.span.f1, scores.token.f1, scores.overlap.f1) == (0, 1, 1)


def test_breakdowns():
    reviews = [
        Review("سعر جيد", [cause(0, 3), cause(4, 7, "shame")], domain="shops"),
        Review("سعر جيد", [cause(0, 3)], domain="books"),
    ]
    scores = score(reviews, [[cause(0, 3), cause(4, 7, "fear")], []])
    assert scores.per_domain == {"books": Tally(0, 0, 1), "shops": Tally(2, 2, 2)}
    assert scores.per_emotion == {
        "joy": Tally(1, 1, 2),
        "shame": Tally(0, 0, 1),
        "fear": Tally(0, 1, 0),
    }
    assert scores.emotion_macro_f1 == pytest.approx(1 / 3)
    assert json.loads(json.dumps(scores.to_dict()))["span"]["f1"] == 0.8


def test_nothing_to_score_gives_zeros():
    assert score([], []).token == score([Review("", [])], [[]]).overlap == Rates(0, 0, 0)
    assert paired_bootstrap([], []) == paired_bootstrap([[]], [[]]) == (0, 0, 0)


def test_bootstrap_agrees_with_plain_resampling():
    reviews, found, *_ = random_run(0)
    gold = [review.causes for review in reviews]
    better = [gold[index] if index % 3 else causes for index, causes in enumerate(found)]

    def gain(rows):
        wanted, new, old = ([causes[row] for row in rows] for causes in (gold, better, found))
        return exact_spans(wanted, new).f1 - exact_spans(wanted, old).f1

    rng = random.Random(0)
    gains = [gain(rng.choices(range(60), k=60)) for _ in range(600)]
    value, *bounds = paired_bootstrap(gold, better, found)
    assert value == pytest.approx(gain(range(60)))
    assert bounds == pytest.approx(np.quantile(gains, [0.025, 0.975]), abs=0.02)
    assert paired_bootstrap(gold, found, found) == (0, 0, 0)
    alone = paired_bootstrap(gold, found)
    assert alone.low < alone.value == exact_spans(gold, found).f1 < alone.high


def test_disagreements_are_classed_in_reading_order():
    gold = [cause(0, 2), cause(3, 5), cause(6, 9), cause(12, 14), cause(15, 17)]
    found = [cause(0, 2), cause(3, 5, "fear"), cause(7, 9), cause(10, 12)]
    assert disagreements(gold, found) == [
        ("wrong emotion", gold[1], found[1]),
        ("wrong boundary", gold[2], found[2]),
        ("spurious", None, found[3]),
        ("missed", gold[3], None),
        ("missed", gold[4], None),
    ]
