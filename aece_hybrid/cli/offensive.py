"""`aece offensive`: classify texts, score a classifier, or train one."""

import argparse
import json
from functools import partial
from pathlib import Path

from aece_hybrid.cli import offensive_train
from aece_hybrid.cli.files import printable
from aece_hybrid.cli.offensive_options import (
    add_classifier_options,
    add_labelled_options,
    classifier_files,
    load_classifier,
    read_examples,
)
from aece_hybrid.cli.running import Task, add_run_options, run_task
from aece_hybrid.extraction.chunks import MAX_TEXT_LENGTH
from aece_hybrid.formats.rows import Row
from aece_hybrid.formats.writers import Fields
from aece_hybrid.offensive import OffensiveClassifier, Verdict
from aece_hybrid.offensive.labelled import evaluate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=summary, description=summary)

    classify = action(
        "classify", "label each text OFF or NOT, with a score and the words behind it"
    )
    add_run_options(classify)
    add_classifier_options(classify)

    scoring = action("evaluate", "score a classifier against labelled texts")
    scoring.add_argument("gold", type=Path, metavar="GOLD", help="texts labelled OFF or NOT")
    scoring.add_argument("--json", action="store_true", help="print JSON, not a table")
    add_labelled_options(scoring)
    add_classifier_options(scoring)

    offensive_train.add_arguments(action("train", "train a classifier from a recipe"))


def run(args: argparse.Namespace) -> None:
    if args.action == "classify":
        run_task(args, partial(_load_task, args))
    elif args.action == "evaluate":
        _evaluate(args)
    else:
        offensive_train.run(args)


def _load_task(args: argparse.Namespace) -> Task:
    return Task(
        function=partial(_classify, load_classifier(args)),
        added={"label": str, "score": float, "words": list[str]},
        show=_show,
        depends_on=classifier_files(args),
        max_length=MAX_TEXT_LENGTH,
    )


def _classify(classifier: OffensiveClassifier, texts: list[str]) -> list[Verdict]:
    return list(classifier.classify_many(texts))


def _show(row: Row, found: Fields) -> str:
    verdict = f"  {found['label']} {found['score']:.2f}  {'، '.join(found['words'])}"
    return f"{printable(row.text)}\n{printable(verdict).rstrip()}\n"


def _evaluate(args: argparse.Namespace) -> None:
    examples = read_examples(args, args.gold)
    scores = evaluate(load_classifier(args), examples)
    if args.json:
        print(json.dumps(scores, indent=2))
        return
    print(f"Texts: {scores['texts']:,}\n\n    precision  recall      F1  predicted    gold")
    for label, row in scores["labels"].items():
        print(
            f"{label} {row['precision']:9.3f} {row['recall']:7.3f} {row['f1']:7.3f} "
            f"{row['predicted']:10} {row['gold']:7}"
        )
    print(
        f"\nMacro F1: {scores['macro_f1']:.3f}\nAccuracy: {scores['accuracy']:.3f}\n"
        f"Calibration error: {scores['calibration_error']:.3f}"
    )
