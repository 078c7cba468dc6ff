"""`aece evaluate`: score an engine, or a file of predictions, against a labelled corpus."""

import argparse
import json
import sys
from pathlib import Path

from tqdm import tqdm

from aece_hybrid.cli.options import add_engine_options, load_extractor
from aece_hybrid.evaluation.metrics import Causes, Rates, Scores, Tally, paired_bootstrap, score
from aece_hybrid.evaluation.predictions import read_predictions
from aece_hybrid.formats.results import are_scored, read_results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="a labelled corpus in JSON Lines")
    parser.add_argument(
        "--predictions", type=Path, metavar="FILE", help="score this file, and run no engine"
    )
    parser.add_argument(
        "--baseline",
        type=Path,
        metavar="FILE",
        help="also give the gain in span F1 over these predictions, with its interval",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    add_engine_options(parser)


def _print_table(title: str, rows: dict[str, Tally] | dict[str, Tally | Rates], width: int) -> None:
    print(f"\n{title:<{width}} precision  recall      F1  correct  predicted    gold")
    for name, row in rows.items():
        line = f"{name:<{width}} {row.precision:9.3f} {row.recall:7.3f} {row.f1:7.3f}"
        if isinstance(row, Tally):
            line += f" {row.correct:8} {row.predicted:10} {row.gold:7}"
        print(line)


def _print_scores(scores: Scores) -> None:
    width = max(map(len, ["span with emotion ", *scores.per_emotion, *scores.per_domain]))
    overall: dict[str, Tally | Rates] = {
        "exact span": scores.span,
        "span with emotion": scores.span_with_emotion,
        "overlap": scores.overlap,
        "token macro": scores.token,
    }
    print(f"Reviews: {scores.reviews:,}")
    _print_table("", overall, width)
    _print_table("by emotion", scores.per_emotion, width)
    if scores.per_domain:
        _print_table("by domain", scores.per_domain, width)
    print(
        f"\nEmotion macro F1: {scores.emotion_macro_f1:.3f} "
        f"({scores.emotion_given_span_macro_f1:.3f} on the spans that are right)"
    )


def run(args: argparse.Namespace) -> None:
    reviews = read_results(args.gold)
    if are_scored(reviews):
        print(
            f"{args.gold}: warning: these causes have scores, so they are an engine's and not "
            "labels. To score them, name the labels first and this file with --predictions.",
            file=sys.stderr,
        )
    baseline = read_predictions(args.baseline, reviews) if args.baseline else None
    predicted: Causes
    if args.predictions:
        predicted = read_predictions(args.predictions, reviews)
    else:
        found = load_extractor(args).extract_many(review.text for review in reviews)
        progress = tqdm(found, total=len(reviews), unit=" reviews", leave=False, disable=None)
        predicted = [extraction.causes for extraction in progress]

    scores = score(reviews, predicted)
    gold = [review.causes for review in reviews]
    intervals = {"span_f1_interval": paired_bootstrap(gold, predicted)}
    if baseline is not None:
        intervals["gain_over_baseline"] = paired_bootstrap(gold, predicted, baseline)
    if args.json:
        fields = scores.to_dict() | {name: each._asdict() for name, each in intervals.items()}
        print(json.dumps(fields, ensure_ascii=False, indent=2))
        return
    _print_scores(scores)
    for title, (value, low, high) in zip(
        ("Exact-span F1", "Gain over the baseline"), intervals.values(), strict=False
    ):
        print(f"{title}: {value:.3f} (95% interval {low:.3f} to {high:.3f})")
