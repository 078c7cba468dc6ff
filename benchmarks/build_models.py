"""Rebuild the bundled cause models: python benchmarks/build_models.py DATA [accurate] [fast]

DATA holds reviews/train.jsonl, reviews/dev.jsonl and unlabelled/reviews.jsonl. Finished stages
are kept under --work, and a killed one resumes.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from review_data import EXTRA_LABELS, FILES, read_reviews

from aece_hybrid.bundled import WEIGHTS
from aece_hybrid.cli.training_progress import ProgressPrinter
from aece_hybrid.rules import RuleSet
from aece_hybrid.training.material import Material
from aece_hybrid.training.pretraining import adapt_encoder
from aece_hybrid.training.recipe import Recipe, Schedule, load_recipe
from aece_hybrid.training.trainer import train_model

ENCODER = "FacebookAI/xlm-roberta-base"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="*", default=["accurate", "fast"])
    parser.add_argument("--work", type=Path, default=Path("runs"))
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()

    data = read_reviews(args.data)
    train = data.train + data.extra
    files = FILES | {"train": f"{FILES['train']} and {EXTRA_LABELS}"}
    labelled = Material(train, data.dev, RuleSet.load(), file_names=files)
    everything = replace(labelled, unlabelled=[review.text for review in data.unlabelled])
    encoder, progress = args.work / "xlm-roberta-base-reviews", ProgressPrinter()
    wide = args.work / "accurate-wide"

    if not wide.exists():
        if not encoder.exists():
            texts = [review.text for review in train] + everything.unseen_texts()
            adapt_encoder(ENCODER, texts, Schedule(epochs=1, encoder_rate=1e-4), encoder, progress)
        recipe = load_recipe("accurate", Recipe, encoder={"name": str(encoder)})
        train_model(recipe, labelled, wide, progress)
    if "accurate" in args.models:
        material = replace(labelled, init=str(wide))
        train_model(load_recipe("narrow", Recipe), material, args.output / "accurate", progress)
    if "fast" in args.models:
        recipe = load_recipe("distilled", Recipe, bilstm={"piece_encoder": str(wide)})
        train_model(recipe, replace(everything, teacher=str(wide)), args.output / "fast", progress)


if __name__ == "__main__":
    main()
