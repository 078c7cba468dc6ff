"""The one scorer."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, Literal, NamedTuple

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.text import LINE_BREAK, split_words

Causes = Sequence[Sequence[Cause]]
"""The causes of each review in turn."""


@dataclass(frozen=True, slots=True)
class Tally:
    correct: int
    predicted: int
    gold: int

    @property
    def precision(self) -> float:
        return self.correct / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.correct / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.correct / (self.predicted + self.gold) if self.correct else 0.0

    def to_dict(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1, **asdict(self)}


@dataclass(frozen=True, slots=True)
class Rates:
    """Precision, recall and F1 that are not the ratios of one tally."""

    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class Scores:
    reviews: int
    span: Tally
    """Both ends right."""
    token: Rates
    """The mean over the tags B, I and O."""
    overlap: Rates
    """At least one character shared."""
    span_with_emotion: Tally
    emotion_macro_f1: float
    """The mean F1 of `per_emotion`, over the emotions that the gold labels use."""
    emotion_given_span_macro_f1: float
    """The macro F1 of the emotions alone, on the spans that are exactly right."""
    per_emotion: dict[str, Tally]
    """Span and emotion both right."""
    per_domain: dict[str, Tally]
    """Both ends right."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self),
            "span": self.span.to_dict(),
            "span_with_emotion": self.span_with_emotion.to_dict(),
            "per_emotion": {name: tally.to_dict() for name, tally in self.per_emotion.items()},
            "per_domain": {name: tally.to_dict() for name, tally in self.per_domain.items()},
        }


def _exact_pairs(wanted: Sequence[Cause], found: Sequence[Cause]) -> list[tuple[Cause, Cause]]:
    by_place = {(cause.start, cause.end): cause for cause in found}
    return [(cause, twin) for cause in wanted if (twin := by_place.get((cause.start, cause.end)))]


def _review_tallies(gold: Causes, predicted: Causes) -> list[Tally]:
    return [
        Tally(len(_exact_pairs(wanted, found)), len(found), len(wanted))
        for wanted, found in zip(gold, predicted, strict=True)
    ]


def _total(tallies: Sequence[Tally]) -> Tally:
    return Tally(
        sum(tally.correct for tally in tallies),
        sum(tally.predicted for tally in tallies),
        sum(tally.gold for tally in tallies),
    )


def exact_spans(gold: Causes, predicted: Causes) -> Tally:
    """Count the predictions whose first and last characters are both right."""
    return _total(_review_tallies(gold, predicted))


def _by_label[Label: Hashable](
    correct: Iterable[Label], predicted: Iterable[Label], gold: Iterable[Label]
) -> dict[Label, Tally]:
    right, found, wanted = Counter(correct), Counter(predicted), Counter(gold)
    labels = dict(wanted.most_common()) | found
    return {label: Tally(right[label], found[label], wanted[label]) for label in labels}


def label_tallies[Label: Hashable](
    gold: Sequence[Label], predicted: Sequence[Label]
) -> dict[Label, Tally]:
    """A tally for each label that either side uses, the commonest gold label first."""
    correct = (wanted for wanted, found in zip(gold, predicted, strict=True) if wanted == found)
    return _by_label(correct, predicted, gold)


def macro_average(tallies: Iterable[Tally]) -> Rates:
    rows = [(tally.precision, tally.recall, tally.f1) for tally in tallies]
    return Rates(*map(fmean, zip(*rows, strict=True))) if rows else Rates(0.0, 0.0, 0.0)


def macro_f1[Label: Hashable](gold: Sequence[Label], predicted: Sequence[Label]) -> float:
    """The mean F1 over plain labels, as scikit-learn's `average="macro"` gives it."""
    return macro_average(label_tallies(gold, predicted).values()).f1


def word_offsets(text: str) -> tuple[list[int], list[int]]:
    """The starts and ends of the tokens that get a tag: all but line breaks."""
    words = split_words(text)
    kept = [index for index, form in enumerate(words.forms) if form != LINE_BREAK]
    return [words.starts[index] for index in kept], [words.ends[index] for index in kept]


def touched(starts: Sequence[int], ends: Sequence[int], span: Span) -> range:
    """Which of some ordered, disjoint stretches share a character with `span`."""
    return range(bisect_right(ends, span.start), bisect_left(starts, span.end))


def _tags(starts: list[int], ends: list[int], causes: Sequence[Cause]) -> list[str]:
    tags = ["O"] * len(starts)
    for cause in causes:
        if tokens := touched(starts, ends, cause):
            tags[tokens.start : tokens.stop] = "B" + "I" * (len(tokens) - 1)
    return tags


def _with_overlapping(
    causes: Sequence[Cause], others: Sequence[Cause]
) -> Iterator[tuple[Cause, list[Cause]]]:
    others = sorted(others, key=lambda other: other.start)
    starts, ends = [other.start for other in others], [other.end for other in others]
    for cause in causes:
        yield cause, [others[index] for index in touched(starts, ends, cause)]


def _share_overlapping(these: Causes, those: Causes) -> float:
    hits = [
        bool(overlapping)
        for causes, others in zip(these, those, strict=True)
        for _, overlapping in _with_overlapping(causes, others)
    ]
    return fmean(hits) if hits else 0.0


def _overlap(gold: Causes, predicted: Causes) -> Rates:
    precision, recall = _share_overlapping(predicted, gold), _share_overlapping(gold, predicted)
    return Rates(precision, recall, 2 * precision * recall / (precision + recall or 1))


def score(reviews: Sequence[Review], predicted: Causes) -> Scores:
    """Score each review's predicted causes, which must not overlap, against its labels."""
    gold = [review.causes for review in reviews]
    tallies = _review_tallies(gold, predicted)
    gold_tags: list[str] = []
    predicted_tags: list[str] = []
    pairs = []
    by_domain = defaultdict(list)
    for review, found, tally in zip(reviews, predicted, tallies, strict=True):
        starts, ends = word_offsets(review.text)
        gold_tags += _tags(starts, ends, review.causes)
        predicted_tags += _tags(starts, ends, found)
        pairs += _exact_pairs(review.causes, found)
        if review.domain is not None:
            by_domain[review.domain].append(tally)
    per_emotion = _by_label(
        (wanted.emotion for wanted, found in pairs if wanted.emotion == found.emotion),
        (cause.emotion for causes in predicted for cause in causes),
        (cause.emotion for causes in gold for cause in causes),
    )
    return Scores(
        reviews=len(reviews),
        span=_total(tallies),
        token=macro_average(label_tallies(gold_tags, predicted_tags).values()),
        overlap=_overlap(gold, predicted),
        span_with_emotion=_total(list(per_emotion.values())),
        emotion_macro_f1=macro_average(tally for tally in per_emotion.values() if tally.gold).f1,
        emotion_given_span_macro_f1=macro_f1(
            [wanted.emotion for wanted, _ in pairs], [found.emotion for _, found in pairs]
        ),
        per_emotion=per_emotion,
        per_domain={domain: _total(by_domain[domain]) for domain in sorted(by_domain)},
    )


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def describe(self, *, signed: bool = False) -> str:
        value, low, high = (format(number, "+.3f" if signed else ".3f") for number in self)
        return f"{value} ({low} to {high})"


def paired_bootstrap(
    gold: Causes,
    predicted: Causes,
    baseline: Causes | None = None,
    *,
    samples: int = 2000,
    confidence: float = 0.95,
    seed: int = 0,
) -> Interval:
    """The span F1 of `predicted`, less that of `baseline` if given, with a percentile interval.

    Whole reviews are drawn with replacement, the same ones for both systems.
    """
    import numpy as np

    if not gold:
        return Interval(0.0, 0.0, 0.0)
    systems = [predicted, [[]] * len(gold) if baseline is None else baseline]
    # (reviews, systems, the numerator and denominator of F1)
    terms = np.array(
        [
            [(2 * tally.correct, tally.predicted + tally.gold) for tally in tallies]
            for tallies in zip(*(_review_tallies(gold, found) for found in systems), strict=True)
        ]
    )
    # Reviews with the same counts are interchangeable, so the cost does not grow with the corpus.
    kinds, sizes = np.unique(terms, axis=0, return_counts=True)
    draws = np.random.default_rng(seed).multinomial(len(gold), sizes / len(gold), samples)
    totals = np.tensordot(np.vstack([sizes, draws]), kinds, axes=1)
    f1 = totals[..., 0] / np.maximum(totals[..., 1], 1)
    gains = f1[:, 0] - f1[:, 1]
    low, high = np.quantile(gains[1:], [(1 - confidence) / 2, (1 + confidence) / 2])
    return Interval(float(gains[0]), float(low), float(high))


Kind = Literal["missed", "spurious", "wrong boundary", "wrong emotion"]


class Disagreement(NamedTuple):
    kind: Kind
    gold: Cause | None
    predicted: Cause | None


def disagreements(gold: Sequence[Cause], predicted: Sequence[Cause]) -> list[Disagreement]:
    """Class what differs in one review, in reading order.

    Each overlapping pair with other ends is a wrong boundary, whatever its emotions.
    """
    found = [
        Disagreement("spurious", None, cause)
        for cause, overlapping in _with_overlapping(predicted, gold)
        if not overlapping
    ]
    for wanted, overlapping in _with_overlapping(gold, predicted):
        if not overlapping:
            found.append(Disagreement("missed", wanted, None))
        for cause in overlapping:
            if (cause.start, cause.end) != (wanted.start, wanted.end):
                found.append(Disagreement("wrong boundary", wanted, cause))
            elif cause.emotion != wanted.emotion:
                found.append(Disagreement("wrong emotion", wanted, cause))
    return sorted(found, key=lambda each: [cause.start for cause in each[1:] if cause])
