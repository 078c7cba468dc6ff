"""The one scorer."""

from collections.abc import Sequence
from dataclasses import dataclass

from aece_hybrid.causes import Cause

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


def exact_spans(gold: Causes, predicted: Causes) -> Tally:
    """Count the predictions whose first and last characters are both right."""
    correct = sum(
        len({(cause.start, cause.end) for cause in wanted} & {(c.start, c.end) for c in found})
        for wanted, found in zip(gold, predicted, strict=True)
    )
    return Tally(correct, sum(map(len, predicted)), sum(map(len, gold)))
