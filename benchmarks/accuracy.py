"""Accuracy, calibration and steering of the cause models: python benchmarks/accuracy.py DATA"""

import argparse
import random
from pathlib import Path

import numpy as np
from review_data import PROJECT, WRITTEN

from aece_hybrid import Extractor
from aece_hybrid.causes import EMOTIONS, Review
from aece_hybrid.evaluation.metrics import paired_bootstrap, score
from aece_hybrid.extraction.folder import find_folder
from aece_hybrid.extraction.model import BUNDLED_MODELS, Model
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.rules import RuleSet

THINGS = [
    *["الفندق", "الخدمة", "المصعد", "التطبيق", "الطبيب", "الرحلة", "هذا الفيلم", "خدمة الغرف"],
    *["موظف الاستقبال", "شاشة الهاتف", "مقاعد الطائرة", "الأكل في المطعم", "نهاية الرواية"],
]
FRAMES = {
    "follow": [
        "{thing} {cue}",
        "{thing} {cue} جدا",
        "بصراحة {thing} {cue}.",
        "ذهبنا أمس. {thing} {cue}",
    ],
    "precede": [
        "{cue} {thing}",
        "{cue} {thing}.",
        "والله {cue} {thing}",
        "ذهبنا أمس. {cue} {thing}",
    ],
    "either": ["{thing} {cue}", "{cue} {thing}", "{thing} {cue} جدا."],
    "between": ["{cue} {thing} {tail}", "ذهبنا أمس. {cue} {thing} {tail}."],
}


def steering(model: Model) -> dict[str, float]:
    """How often a rule with a made-up cue gets its cause and emotion, by the cue's position."""
    rng = random.Random(0)
    shares = {}
    for position, frames in FRAMES.items():
        right = []
        for emotion in EMOTIONS * 2:
            cue, tail = ("".join(rng.sample("بتجحخدرزسشصطغفقكمن", rng.randint(4, 6))) for _ in "ab")
            written = f"{cue} ... {tail}" if position == "between" else cue
            fields = f"position: {position}, emotion: {emotion}, cues: [{written}]"
            rule = f"rules:\n- {{id: new, {fields}}}"
            extractor = Extractor(RuleSet.from_sources({"new.yaml": rule}), model)
            texts = [rng.choice(frames).format(thing=thing, cue=cue, tail=tail) for thing in THINGS]
            right += [
                (thing, emotion) in [(cause.text, cause.emotion) for cause in found.causes]
                for thing, found in zip(THINGS, extractor.extract_many(texts), strict=True)
            ]
        shares[position] = float(np.mean(right))
    return shares


def measure(extractor: Extractor, reviews: list[Review], written: list[Review]) -> dict[str, str]:
    found, found_written = (
        [result.causes for result in extractor.extract_many([r.text for r in corpus])]
        for corpus in (reviews, written)
    )
    scores, written_scores = score(reviews, found), score(written, found_written)
    pairs = [
        (
            cause,
            next((c for c in review.causes if (c.start, c.end) == (cause.start, cause.end)), None),
        )
        for review, causes in zip(reviews, found, strict=True)
        for cause in causes
    ]
    stated = np.array([cause.score for cause, _ in pairs])
    gaps = stated - [gold is not None for _, gold in pairs]
    calibration_error = np.abs(np.bincount((stated * 9.999).astype(int), gaps)).sum() / len(gaps)
    figures = {
        "Precision": scores.span.precision,
        "Recall": scores.span.recall,
        "Token macro F1": scores.token.f1,
        "Overlap F1": scores.overlap.f1,
        "Span and emotion F1": scores.span_with_emotion.f1,
        "Its macro F1 over emotions": scores.emotion_macro_f1,
        "Emotion macro F1 on right spans": scores.emotion_given_span_macro_f1,
        "Cue accuracy on right spans": np.mean([c.cue == gold.cue for c, gold in pairs if gold]),
        "Calibration error (10 bins)": calibration_error,
        **{f"{name} ({t.gold})": t.f1 for name, t in scores.per_emotion.items() if t.gold},
        **{f"Span F1, {name}": tally.f1 for name, tally in scores.per_domain.items()},
        "Span F1, made-up reviews": written_scores.span.f1,
        "Span and emotion F1, made-up reviews": written_scores.span_with_emotion.f1,
    }
    interval = paired_bootstrap([review.causes for review in reviews], found)
    return {"Span F1 (95% interval)": interval.describe()} | {
        name: f"{value:.3f}" for name, value in figures.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", nargs="+", default=BUNDLED_MODELS)
    args = parser.parse_args()
    reviews = read_corpus(args.data / "reviews/dev.jsonl")
    written = read_corpus(PROJECT / WRITTEN["dev"])
    columns = {}
    for name in args.models:
        model = Model.load(name)
        size = sum(file.stat().st_size for file in find_folder(name, BUNDLED_MODELS).iterdir())
        columns[f"`{name}`"] = (
            measure(Extractor(RuleSet.load(), model), reviews, written)
            | {
                f"New `{position}` rule followed": f"{v:.0%}"
                for position, v in steering(model).items()
            }
            | {"Size": f"{size / 1e6:.1f} MB"}
        )
        columns[f"`{name}`, neural"] = measure(Extractor(None, model), reviews, written)
    print(f"| | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column.get(row, '') for column in columns.values())} |")


if __name__ == "__main__":
    main()
