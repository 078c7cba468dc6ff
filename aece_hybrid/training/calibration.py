"""Turning span probabilities into scores that mean what they say."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from aece_hybrid.causes import Review, ScoredCause
from aece_hybrid.extraction.info import Calibration
from aece_hybrid.extraction.model import log_odds

_MIN_OF_EACH_OUTCOME = 10


def calibrate_causes(
    reviews: Sequence[Review], found: Sequence[Sequence[ScoredCause]]
) -> Calibration:
    """Platt scaling to the chance that a span is exactly right, from uncalibrated predictions."""
    pairs = [
        (cause.score, any((cause.start, cause.end) == (c.start, c.end) for c in review.causes))
        for review, causes in zip(reviews, found, strict=True)
        for cause in causes
    ]
    scores, is_right = np.array(pairs, float).reshape(-1, 2).T
    if min(is_right.sum(), (1 - is_right).sum()) < _MIN_OF_EACH_OUTCOME:
        return Calibration()
    platt = LogisticRegression().fit(log_odds(scores)[:, None], is_right)
    slope, shift = float(platt.coef_[0, 0]), float(platt.intercept_[0])
    return Calibration(slope, shift) if slope > 0 else Calibration()
