"""Retrain with reviews left out, and score on them: python benchmarks/held_out.py DATA [NAME...]

`rules` measures what the rules add with all 8,000 training reviews, and `domain` what is lost on a
domain that training never saw. Finished models are kept under --work, and a killed one resumes.
"""

import argparse
from pathlib import Path

from review_data import PROJECT, WRITTEN, ReviewData, read_reviews
from stages import Stages, trained

from aece_hybrid.evaluation.ablation_systems import SYSTEMS, system_recipe
from aece_hybrid.evaluation.metrics import paired_bootstrap, score
from aece_hybrid.extraction.model import Model
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.rules import RuleSet
from aece_hybrid.training.material import Material
from aece_hybrid.training.recipe import Recipe, load_recipe
from aece_hybrid.training.trainer import predict

LEFT_OUT = "products"  # the shortest reviews, and the least like the others
LAYERS = 4  # as in the ablation


def rules_gain(data: ReviewData, work: Path) -> None:
    material = Material(data.train, data.dev, RuleSet.load())
    models = [
        Model.load(trained(system_recipe(SYSTEMS[name], None, LAYERS, 1), material, work / name))
        for name in ("fusion", "neural")
    ]
    print("| Scored on | Full fusion | No rules | Gain |\n|---|---|---|---|")
    for name, reviews in (("dev", data.dev), ("extra", data.extra)):
        gold = [review.causes for review in reviews]
        found = [predict(model, material.rule_set, reviews) for model in models]
        cells = [paired_bootstrap(gold, system).describe() for system in found]
        cells.append(paired_bootstrap(gold, *found).describe(signed=True))
        print(f"| `{name}`, {len(reviews):,} reviews | {' | '.join(cells)} |")


def unseen_domain(data: ReviewData, work: Path) -> None:
    others = data.where(lambda review: review.domain != LEFT_OUT)
    unseen = data.where(lambda review: review.domain == LEFT_OUT)
    stages = Stages(others, work / f"no-{LEFT_OUT}")
    baseline = load_recipe("plain", Recipe), Material(others.train, others.dev)
    folders = [trained(*baseline, stages.work / "plain"), stages.teacher(), stages.wide()]
    folders += [stages.narrow(), stages.accurate(), stages.fast()]
    tests = {
        "`dev`, other domains": others.dev,
        f"`dev`, {LEFT_OUT}": unseen.dev,
        f"`train`, {LEFT_OUT}": unseen.train,
        f"`extra`, {LEFT_OUT}": unseen.extra,
        "`written/dev`": read_corpus(PROJECT / WRITTEN["dev"]),
    }
    models = {folder.name: Model.load(folder) for folder in folders}
    rule_set = RuleSet.load()
    print(f"| Scored on | {' | '.join(models)} | Accurate over plain |")
    print(f"|---|{'--:|' * len(models)}---|")
    for test, reviews in tests.items():
        gold = [review.causes for review in reviews]
        found = {name: predict(model, rule_set, reviews) for name, model in models.items()}
        cells = [f"{score(reviews, system).span.f1:.3f}" for system in found.values()]
        gain = paired_bootstrap(gold, found["accurate"], found["plain"])
        cells.append(gain.describe(signed=True))
        print(f"| {test}, {len(reviews):,} reviews | {' | '.join(cells)} |")


EXPERIMENTS = {"rules": rules_gain, "domain": unseen_domain}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*", default=list(EXPERIMENTS), help=", ".join(EXPERIMENTS))
    parser.add_argument("--work", type=Path, default=Path("runs"))
    args = parser.parse_args()
    data = read_reviews(args.data)
    for name in args.names:
        EXPERIMENTS[name](data, args.work)


if __name__ == "__main__":
    main()
