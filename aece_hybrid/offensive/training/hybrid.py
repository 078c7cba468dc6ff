"""Training the hybrid model.

An NB-SVM (Wang and Manning 2012) learns from every source. A logistic regression on its held-out
margins then weighs it against the lexicon, and calibrates the sum. Both are linear, so they are
saved as one set of weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import LinearSVC

from aece_hybrid.evaluation.metrics import macro_f1
from aece_hybrid.extraction.folder import Files
from aece_hybrid.offensive.features import (
    BASE_SQUARED_LENGTH,
    FEATURES,
    N_BUCKETS,
    Evidence,
    gather,
    gram_buckets,
)
from aece_hybrid.offensive.hybrid import GRAMS, pack_grams
from aece_hybrid.offensive.info import KIND, THRESHOLD, OffensiveInfo
from aece_hybrid.offensive.labelled import Labelled
from aece_hybrid.offensive.training.recipe import Material, Recipe

Array = NDArray[np.float64]

N_FOLDS = 5
_MIN_TEXTS_PER_GRAM = 2
_RATIO_POWER = 0.75
_FEATURE_SCALE = 0.15  # beside n-gram vectors of length 1


@dataclass(frozen=True)
class _Design:
    grams: sparse.csr_array  # (texts, buckets in use), by rarity, each text of about length 1
    counts: sparse.csr_array  # the same, as counts
    features: Array
    is_extra: Array
    labels: NDArray[np.bool_]


def train_hybrid(
    recipe: Recipe, material: Material, weighted: Sequence[tuple[Labelled, float]]
) -> tuple[OffensiveInfo, Files]:
    """`weighted` holds the training texts, then the extra ones, then the civil ones."""
    evidence = [gather(example.text, material.lexicon) for example, _ in weighted]
    weights = np.array([weight for _, weight in weighted])
    labels = np.array([example.is_offensive for example, _ in weighted])
    is_extra = np.zeros(len(weighted))
    is_extra[len(material.train) : len(material.train) + len(material.extra)] = 1
    grams, counts, buckets, rarities = _gram_matrices(evidence)
    features = np.sqrt([[len(x.features.get(name, ())) for name in FEATURES] for x in evidence])
    design = _Design(grams, counts, features, is_extra, labels)

    own = np.flatnonzero(is_extra == 0)
    margins = np.zeros(len(weighted))
    folds = StratifiedKFold(N_FOLDS, shuffle=True, random_state=recipe.schedule.seed)
    for _, fold in folds.split(own, labels[own]):
        held_out = own[fold]
        others = weights.copy()
        others[held_out] = 0
        for_grams, for_features, bias = _fit_svm(design, others, recipe)
        margins[held_out] = grams[held_out] @ for_grams + features[held_out] @ for_features + bias
    inputs = np.column_stack([margins, features])[own]
    joint = LogisticRegression(max_iter=1000).fit(inputs, labels[own], weights[own])
    slope, more = joint.coef_[0, 0], joint.coef_[0, 1:]
    is_likely = joint.predict_proba(inputs)[:, 1] >= THRESHOLD
    flagged = (is_likely | [evidence[at].is_listed for at in own]).tolist()
    n_train = len(material.train)
    held_out_scores = {"macro_f1": macro_f1(labels[:n_train].tolist(), flagged[:n_train])}
    if material.civil:
        held_out_scores["civil_flagged"] = fmean(flagged[n_train:])

    for_grams, for_features, bias = _fit_svm(design, weights, recipe)
    table = np.zeros((2, N_BUCKETS))
    table[:, buckets] = slope * for_grams * rarities, rarities
    feature_weights = (slope * for_features + more).round(4).tolist()
    info = OffensiveInfo(
        kind=KIND,
        architecture="hybrid",
        calibration=(1.0, round(float(slope * bias + joint.intercept_[0]), 4)),
        feature_weights=dict(zip(FEATURES, feature_weights, strict=True)),
        scores={"cross_validation": held_out_scores},
        lexicon={
            f"lexicon {number} of the model": text
            for number, text in enumerate(material.lexicon.own.values(), 1)
        },
    )
    return info, {GRAMS: pack_grams(*table)}


def _occurrences(rows: Sequence[Sequence[int]], width: int) -> sparse.csr_array:
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    columns = np.array([column for row in rows for column in row], np.int32)
    return sparse.csr_array((np.ones(len(columns)), columns, starts), (len(rows), width))


def _gram_matrices(
    evidence: Sequence[Evidence],
) -> tuple[sparse.csr_array, sparse.csr_array, NDArray[np.intp], Array]:
    """Scaled and plain counts, the bucket of each column, and its inverse document frequency."""
    numbers: dict[str, int] = {}
    rows = [[numbers.setdefault(form, len(numbers)) for form in x.forms] for x in evidence]
    spellings = _occurrences(list(map(gram_buckets, numbers)), N_BUCKETS)
    counts = _occurrences(rows, len(numbers)) @ spellings
    n_texts = np.bincount(counts.indices, minlength=N_BUCKETS)
    buckets = np.flatnonzero(n_texts >= _MIN_TEXTS_PER_GRAM)
    counts = counts[:, buckets]
    rarities = np.log(len(evidence) / n_texts[buckets]) + 1
    # This length is a sum over words, so prediction can work each word out once.
    lengths = np.sqrt(counts @ rarities**2 + BASE_SQUARED_LENGTH)
    scaled = sparse.diags_array(1 / lengths) @ counts @ sparse.diags_array(rarities)
    return scaled, counts, buckets, rarities


def _fit_svm(design: _Design, weights: Array, recipe: Recipe) -> tuple[Array, Array, float]:
    """The weights of the n-grams and of the features, and the bias."""
    offensive, civil = (design.counts.T @ (weights * (design.labels == y)) + 1 for y in (1, 0))
    ratios = np.abs(np.log(offensive / offensive.sum() * civil.sum() / civil)) ** _RATIO_POWER
    used = np.flatnonzero(weights)
    # The extra texts get a bias of their own, as their share of offence differs.
    dense = np.column_stack([design.features * _FEATURE_SCALE, design.is_extra])[used]
    inputs = sparse.hstack([design.grams[used] * ratios, dense], format="csr")
    svm = LinearSVC(C=recipe.error_cost, dual=True, tol=1e-3, random_state=recipe.schedule.seed)
    found = svm.fit(inputs, design.labels[used], weights[used]).coef_[0]
    for_grams, for_features = found[: len(ratios)], found[len(ratios) : -1]
    return for_grams * ratios, for_features * _FEATURE_SCALE, float(svm.intercept_[0])
