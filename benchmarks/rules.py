"""Measures the rules alone: accuracy by domain, and matching time as cues are added.

    python benchmarks/rules.py DATA

DATA holds reviews/{train,dev}.jsonl. See docs/rules-reference.md.
"""

import argparse
import random
import time
from collections.abc import Sequence
from pathlib import Path

from aece_hybrid.causes import Review
from aece_hybrid.evaluation.metrics import exact_spans
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import Words, split_words

HELD_OUT = "books"
CUE_COUNTS = (100, 1_000, 10_000)
LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
PRAISE = ["رائع", "ممتاز", "جميل", "جيد", "حلو"]


def print_accuracy(corpora: dict[str, list[Review]]) -> None:
    domains = sorted({review.domain or "" for review in corpora["dev"]})
    print(f"| Exact-span F1 | all | all but {HELD_OUT} | {' | '.join(domains)} |")
    print("|---" * (len(domains) + 3) + "|")
    groups = [set(domains), set(domains) - {HELD_OUT}, *({domain} for domain in domains)]
    rule_sets = {
        "bundled rules": RuleSet.load(),
        "the paper's cues": RuleSet.load(["paper"], default_rules=False),
    }
    for name, rule_set in rule_sets.items():
        for split, reviews in corpora.items():
            found = [(review, rule_set.causes(split_words(review.text))) for review in reviews]
            cells = []
            for group in groups:
                pairs = [(r.causes, causes) for r, causes in found if (r.domain or "") in group]
                cells.append(f"{exact_spans(*zip(*pairs, strict=True)).f1:.3f}")
            print(f"| {name}, {split} | {' | '.join(cells)} |")


def rule_file(n_cues: int, real_words: Sequence[str]) -> str:
    """Five cues that match, and made-up ones. Half of those open with a word of the corpus."""
    chance = random.Random(0)
    cues = list(PRAISE)
    while len(cues) < n_cues:
        word = "".join(chance.choices(LETTERS, k=6))
        cues.append(f"{chance.choice(real_words)} {word}" if len(cues) % 2 else word)
    lines = ["rules:"]
    for start in range(0, n_cues, 10):
        lines += [f"- id: r{start}", "  position: either", "  emotion: joy", "  cues:"]
        lines += [f"  - {cue}" for cue in cues[start : start + 10]]
    return "\n".join(lines)


def microseconds_each(rule_set: RuleSet, texts: Sequence[Words]) -> float:
    started = time.process_time()
    for words in texts:
        rule_set.causes(words)
    return (time.process_time() - started) / len(texts) * 1e6


def print_scaling(texts: Sequence[Words]) -> None:
    real_words = sorted({f for words in texts for f in words.forms if f.isalpha() and f > "z"})
    print("| Rules | First pass, µs a review | Later passes, µs a review |")
    print("|---|---|---|")
    sources = {f"{n:,} cues": {"cues.yaml": rule_file(n, real_words)} for n in CUE_COUNTS}
    for name, source in (sources | {"bundled": {}}).items():
        runs = []
        for _ in range(3):
            rule_set = RuleSet.from_sources(source, default_rules=not source)
            runs.append([microseconds_each(rule_set, texts) for _ in range(2)])
        best = (f"{min(column):.0f}" for column in zip(*runs, strict=True))
        print(f"| {name} | {' | '.join(best)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    folder = parser.parse_args().data / "reviews"
    corpora = {split: read_corpus(folder / f"{split}.jsonl") for split in ("dev", "train")}
    print_accuracy(corpora)
    print()
    print_scaling([split_words(review.text) for review in corpora["train"]])


if __name__ == "__main__":
    main()
