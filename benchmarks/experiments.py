"""The published training experiments: python benchmarks/experiments.py DATA [NAME...]

Each is an `aece` command, printed before it runs. All of them resume after a kill.
"""

import argparse
import shlex
import sys
from pathlib import Path

from aece_hybrid.cli import main as aece

AIER = "train {data}/aier/train.jsonl --dev {data}/aier/dev.jsonl"
GHAZI = "train {data}/ghazi/train.jsonl --dev {data}/ghazi/dev.jsonl"
EXPERIMENTS = {
    "ablation": (
        "ablate {data}/reviews/train.jsonl --test {data}/reviews/dev.jsonl"
        " --train-size 400 --layers 4 --sizes 400 1600"
    ),
    "paper": (
        "ablate {data}/reviews/train.jsonl --sample 512 --folds 5 --curve"
        " --systems paper-cues rules paper-bilstm paper-bert"
        " --encoder google-bert/bert-base-multilingual-cased"
        " --unlabelled {data}/unlabelled/reviews.jsonl"
    ),
    "aier": f"{AIER} --recipe best",
    "aier-base": f"{AIER} --recipe fusion",
    "aier-from-accurate": f"{AIER} --recipe fusion --init accurate",
    "ghazi": f"{GHAZI} --recipe best",
    "ghazi-base": f"{GHAZI} --recipe fusion --encoder FacebookAI/roberta-base",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*", default=list(EXPERIMENTS), help=", ".join(EXPERIMENTS))
    parser.add_argument("--work", type=Path, default=Path("runs"))
    args = parser.parse_args()
    for name in args.names:
        command = [word.format(data=args.data) for word in EXPERIMENTS[name].split()]
        command += ["-o", str(args.work / name)]
        print(f"\n$ aece {shlex.join(command)}\n", flush=True)
        if status := aece(command):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
