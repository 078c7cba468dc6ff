"""Offensive-language detection: python benchmarks/offensive.py DATA [build] [bundled] [paper]

build    trains the bundled classifier again
bundled  scores and times it, beside a character n-gram SVM
paper    runs the comparisons of Orabe et al. 2020; finished models are kept under --work

DATA holds offensive/ and reviews/. See docs/offensive.md.
"""

import argparse
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from aece_hybrid.bundled import WEIGHTS
from aece_hybrid.evaluation.metrics import macro_f1
from aece_hybrid.formats.tables import open_table
from aece_hybrid.offensive import OffensiveClassifier
from aece_hybrid.offensive.classifier import BUNDLED_MODEL
from aece_hybrid.offensive.labelled import Labelled, evaluate, read_labelled
from aece_hybrid.offensive.training.recipe import Material, load_offensive_recipe
from aece_hybrid.offensive.training.trainer import train_classifier
from aece_hybrid.streaming.run import usable_cores
from aece_hybrid.training.material import digest

TRAIN = "offensive/offenseval-ar-training-v1.tsv"
DEV = "offensive/offenseval-ar-dev-v1.tsv"
EXTRA = "offensive/alakrot.jsonl"
MPOLD = "offensive/mpold.jsonl"
EMOJI = "offensive/emoji2vec.bin"


@dataclass(frozen=True)
class Run:
    comparison: str
    name: str
    published: str = ""
    recipe: str = "BI_GRU_ATT"
    changes: dict[str, Any] = field(default_factory=dict)
    extra: bool = False
    emoji_vectors: bool = False


def _vectors(**settings: Any) -> dict[str, Any]:
    return {"vectors": settings}


_CHARACTERS = "(CNN+LSTM)_ATT"
# Each run changes the recipe in one way, unless its name says otherwise.
RUNS = [
    Run("Model", "BI_GRU_ATT", "0.86, with AraVec"),
    Run("Model", "CNN_ATT", "0.82, with AraVec", "CNN_ATT"),
    Run("Model", _CHARACTERS, "0.76", _CHARACTERS),
    Run("Vectors", "skip-gram", "0.82", changes=_vectors(method="skip-gram")),
    Run("Vectors", "skip-gram, 300 wide", changes=_vectors(method="skip-gram", width=300)),
    Run("Vectors", "skip-gram, bigrams", changes=_vectors(method="skip-gram", bigrams=True)),
    Run("Vectors", "CBOW", changes=_vectors(method="cbow")),
    Run("Vectors", "fastText", changes=_vectors(method="fasttext")),
    Run("Vectors", "GloVe", changes=_vectors(method="glove")),
    Run("Stemming", "light stems", changes={"preprocessing": {"stem": True}}),
    Run("Emoji", "dropped", changes={"preprocessing": {"emoji": False}}),
    Run(
        "Emoji",
        "emoji2vec, 300 wide",
        "0.84",
        changes=_vectors(method="skip-gram", width=300),
        emoji_vectors=True,
    ),
    Run("Balancing", "YouTube comments", extra=True),
    Run(
        "Balancing",
        "YouTube comments, light stems",
        changes={"preprocessing": {"stem": True}},
        extra=True,
    ),
    Run("Balancing", "shuffled copies", changes={"oversample": True}),
    Run("Balancing", f"{_CHARACTERS}, shuffled copies", "0.75", _CHARACTERS, {"oversample": True}),
]


def labelled(path: Path) -> list[Labelled]:
    with open_table(path) as table:
        return read_labelled(table)


def texts(path: Path) -> list[str]:
    with open_table(path) as table:
        return [row.text for row in table]


def train_svm(examples: Sequence[Labelled]) -> Callable[[list[str]], list[bool]]:
    """TF-IDF over character 2-5-grams, and a linear SVM."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True)
    svm = make_pipeline(grams, LinearSVC(class_weight="balanced", random_state=1))
    svm.fit(*zip(*examples, strict=True))
    return lambda some: svm.predict(some).tolist()


def f1_of(flag: Callable[[list[str]], list[bool]], path: Path) -> str:
    some, gold = map(list, zip(*labelled(path), strict=True))
    return f"{macro_f1(gold, flag(some)):.3f}"


def flags(classifier: OffensiveClassifier, some: list[str]) -> list[bool]:
    return [verdict.offensive for verdict in classifier.classify_many(some)]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def build(args: argparse.Namespace) -> None:
    material = Material(
        labelled(args.data / TRAIN),
        labelled(args.data / DEV),
        labelled(args.data / EXTRA),
        texts(args.data / "reviews/train.jsonl"),
    )
    train_classifier(load_offensive_recipe("hybrid"), material, WEIGHTS / BUNDLED_MODEL)


def bundled(args: argparse.Namespace) -> None:
    classifier = OffensiveClassifier.load()
    reviews, timed = texts(args.data / "reviews/dev.jsonl"), texts(args.data / TRAIN)
    systems = {
        "bundled": partial(flags, classifier),
        "character SVM": train_svm(labelled(args.data / TRAIN)),
    }
    print_header("System", "OffensEval dev", "MPOLD", "Reviews flagged", "Tweets a CPU second")
    for name, flag in systems.items():
        # Timing comes first, while no word is cached.
        started = time.process_time()
        flag(timed)
        speed = len(timed) / (time.process_time() - started)
        scores = (f1_of(flag, args.data / part) for part in (DEV, MPOLD))
        print_row(name, *scores, f"{sum(flag(reviews))} of {len(reviews)}", f"{speed:,.0f}")
    print(f"\nCross-validation on train: {classifier.info.scores['cross_validation']}")
    for part in (DEV, MPOLD):
        scores = evaluate(classifier, labelled(args.data / part))
        print(f"{part}: calibration error {scores['calibration_error']:.3f}")
        print(f"  OFF: {scores['labels']['OFF']}")
    size = sum(file.stat().st_size for file in (WEIGHTS / BUNDLED_MODEL).iterdir())
    print(f"Size: {size / 1e6:.2f} MB\nFlagged reviews:")
    for review, verdict in zip(reviews, classifier.classify_many(reviews), strict=True):
        if verdict.offensive:
            print(verdict.score, verdict.words, " ".join(review.split()))


def folder_of(run: Run, args: argparse.Namespace) -> Path:
    """Runs that come to the same recipe share a model."""
    recipe = load_offensive_recipe(run.recipe, **run.changes)
    return args.work / f"offensive-{digest([recipe, run.extra, run.emoji_vectors])}"


def train_run(run: Run, args: argparse.Namespace) -> None:
    import torch

    torch.set_num_threads(1)
    material = Material(
        labelled(args.data / TRAIN),
        labelled(args.data / DEV),
        labelled(args.data / EXTRA) if run.extra else (),
        emoji_vectors=args.data / EMOJI if run.emoji_vectors else None,
    )
    recipe = load_offensive_recipe(run.recipe, **run.changes)
    train_classifier(recipe, material, folder_of(run, args))


def paper(args: argparse.Namespace) -> None:
    runs = [run for run in RUNS if re.search(args.only, f"{run.comparison} {run.name}")]
    waiting = {folder: run for run in runs if not (folder := folder_of(run, args)).exists()}
    with ProcessPoolExecutor(usable_cores(), get_context("spawn")) as pool:
        list(pool.map(partial(train_run, args=args), waiting.values()))
    print_header("Comparison", "Run", "Dev", "Published", "MPOLD")
    for run in runs:
        flag = partial(flags, OffensiveClassifier.load(folder_of(run, args)))
        dev, mpold = (f1_of(flag, args.data / part) for part in (DEV, MPOLD))
        print_row(run.comparison, run.name, dev, run.published, mpold)
    svm = train_svm(labelled(args.data / TRAIN))
    print_row(
        "Baseline", "character SVM", f1_of(svm, args.data / DEV), "", f1_of(svm, args.data / MPOLD)
    )


def main() -> None:
    stages = {"build": build, "bundled": bundled, "paper": paper}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("stages", nargs="*", default=["bundled", "paper"], help=", ".join(stages))
    parser.add_argument("--work", type=Path, default=Path("runs"))
    parser.add_argument("--only", default="", metavar="REGEX", help="the paper's runs to make")
    args = parser.parse_args()
    if unknown := set(args.stages) - set(stages):
        parser.error(f"no stage is called {unknown.pop()}")
    for stage in args.stages:
        stages[stage](args)


if __name__ == "__main__":
    main()
