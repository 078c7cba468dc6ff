"""Lining up a file of predictions with the corpus that it is scored against."""

from collections import defaultdict, deque
from collections.abc import Sequence
from pathlib import Path

from aece_hybrid.causes import Cause, Review
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.results import read_results


def read_predictions(path: Path, reviews: Sequence[Review]) -> list[list[Cause]]:
    """The causes predicted for each review, found by its text. Ids tell repeated texts apart."""
    by_text: dict[str, deque[Review]] = defaultdict(deque)
    by_id: dict[tuple[str, str], deque[Review]] = defaultdict(deque)
    for found in read_results(path):
        by_text[found.text].append(found)
        by_id[found.text, str(found.id)].append(found)
    keys = [(review.text, str(review.id)) for review in reviews]
    ids_agree = all(key in by_id for key in keys)
    predicted = []
    for number, (review, key) in enumerate(zip(reviews, keys, strict=True), 1):
        if not (waiting := by_id[key] if ids_agree else by_text[review.text]):
            name = f"number {number}" if review.id is None else repr(review.id)
            raise AeceError(
                f"no line has the text of review {name}, {review.text[:40]!r}. Every review needs "
                "a line with its text unchanged, even if it has no causes.",
                path,
            )
        predicted.append(waiting.popleft().causes)
    return predicted
