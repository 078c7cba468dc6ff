"""Rebuild the bundled cause models: python benchmarks/build_models.py DATA [accurate] [fast]

DATA holds reviews/train.jsonl, reviews/dev.jsonl and unlabelled/reviews.jsonl. Finished stages
are kept under --work, and a killed one resumes.
"""

import argparse
from pathlib import Path

from review_data import read_reviews
from stages import Stages

from aece_hybrid.bundled import WEIGHTS
from aece_hybrid.extraction.folder import write_folder
from aece_hybrid.extraction.model import read_model

MODELS = {"accurate": Stages.accurate, "fast": Stages.fast}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="*", default=list(MODELS), help=", ".join(MODELS))
    parser.add_argument("--work", type=Path, default=Path("runs"))
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    stages = Stages(read_reviews(args.data), args.work)
    for name in args.models:
        write_folder(args.output / name, *read_model(MODELS[name](stages)))


if __name__ == "__main__":
    main()
