"""Dividing a corpus into training, validation and test parts."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from aece_hybrid.causes import Review
from aece_hybrid.corpus.checking import fingerprint
from aece_hybrid.errors import AeceError

_MIN_REVIEWS = 30
_MAX_VALIDATION = 400


@dataclass(frozen=True)
class Fold:
    train: list[Review]
    validation: list[Review]  # for early stopping and calibration
    test: list[Review]


def shuffled(reviews: Sequence[Review], seed: int, sample: int | None) -> list[Review]:
    """A random sample without repeated texts, which would leak from one part into another."""
    distinct = list({fingerprint(r.text): r for r in reversed(reviews)}.values())
    random.Random(seed).shuffle(distinct)
    if len(distinct := distinct[:sample]) < _MIN_REVIEWS:
        raise AeceError(f"an ablation needs {_MIN_REVIEWS} different reviews, not {len(distinct)}")
    return distinct


def split_70_20_10(reviews: list[Review]) -> list[Fold]:
    first, second = round(0.7 * len(reviews)), round(0.9 * len(reviews))
    return [Fold(reviews[:first], reviews[first:second], reviews[second:])]


def against(reviews: list[Review], test: list[Review]) -> Fold:
    """Hold a tenth of `reviews` out for validation, and train on the rest."""
    held = min(len(reviews) // 10, _MAX_VALIDATION)
    return Fold(reviews[held:], reviews[:held], test)


def cross_validation(reviews: list[Review], n_folds: int = 5) -> list[Fold]:
    return [
        against([r for i, r in enumerate(reviews) if i % n_folds != fold], reviews[fold::n_folds])
        for fold in range(n_folds)
    ]
