"""Turning span probabilities into scores that mean what they say."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from aece_hybrid.causes import Review, ScoredCause
from aece_hybrid.extraction.decoding import Floats
from aece_hybrid.extraction.model import log_odds

_MIN_OF_EACH_OUTCOME = 10


def outcomes(
    reviews: Sequence[Review], found: Sequence[Sequence[ScoredCause]]
) -> tuple[Floats, Floats]:
    """Each predicted cause's score, and whether its span is exactly right."""
    pairs = [
        (cause.score, any((cause.start, cause.end) == (c.start, c.end) for c in review.causes))
        for review, causes in zip(reviews, found, strict=True)
        for cause in causes
    ]
    scores, is_right = np.array(pairs, float).reshape(-1, 2).T
    return scores, is_right


def calibrate(scores: Floats, is_right: Floats, n_gold: int) -> tuple[tuple[float, float], float]:
    """Platt's slope and shift, and the calibrated score below which a cause lowers F1."""
    if min(is_right.sum(), (1 - is_right).sum()) < _MIN_OF_EACH_OUTCOME:
        return (1.0, 0.0), 0.0
    odds = log_odds(scores)[:, None]
    platt = LogisticRegression().fit(odds, is_right)
    if platt.coef_[0, 0] <= 0:
        return (1.0, 0.0), 0.0
    # A cause raises F1 if its chance is over half of F1. Searching for the best cut instead would
    # fit the noise of a small development set.
    f1 = 2 * is_right.sum() / (len(scores) + n_gold)
    return (float(platt.coef_[0, 0]), float(platt.intercept_[0])), round(float(f1) / 2, 2)
