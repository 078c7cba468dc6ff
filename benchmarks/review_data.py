"""The review corpora that the training benchmarks share."""

from dataclasses import dataclass
from pathlib import Path

from aece_hybrid.causes import Review
from aece_hybrid.corpus.standoff import join
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.formats.tables import open_table

FILES = {
    "train": "reviews/train.jsonl",
    "dev": "reviews/dev.jsonl",
    "unlabelled": "unlabelled/reviews.jsonl",
}
EXTRA_LABELS = "data/labels/extra.jsonl"
WRITTEN = {"train": "data/written/train.jsonl", "dev": "data/written/dev.jsonl"}
PROJECT = Path(__file__).parent.parent


@dataclass(frozen=True)
class ReviewData:
    train: list[Review]
    dev: list[Review]
    extra: list[Review]  # labelled after the rules were written
    written: list[Review]  # made up by a language model, about other domains
    unlabelled: list[Review]


def read_reviews(folder: Path) -> ReviewData:
    with open_table(folder / FILES["unlabelled"]) as table:
        unlabelled = [Review(row.text, [], domain=row.fields.get("domain")) for row in table]
    extra = []
    for entry in join(PROJECT / EXTRA_LABELS, folder / FILES["unlabelled"]):
        if entry.review is None:
            raise entry.problems[0]
        extra.append(entry.review)
    train, dev = (read_corpus(folder / FILES[part]) for part in ("train", "dev"))
    return ReviewData(train, dev, extra, read_corpus(PROJECT / WRITTEN["train"]), unlabelled)
