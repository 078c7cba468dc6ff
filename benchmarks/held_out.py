"""Retrain with reviews left out, and score on them: python benchmarks/held_out.py DATA [NAME...]

`rules` measures what the rules add with all 8,000 training reviews, and `domain` what is lost on a
domain that training never saw. Finished models are kept under --work, and a killed one resumes.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from review_data import ReviewData, read_reviews
from stages import trained

from aece_hybrid.causes import Review
from aece_hybrid.evaluation.ablation_systems import SYSTEMS, system_recipe
from aece_hybrid.evaluation.metrics import paired_bootstrap
from aece_hybrid.extraction.model import Model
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
    def others(reviews: list[Review]) -> list[Review]:
        return [review for review in reviews if review.domain != LEFT_OUT]

    material = Material(others(data.train + data.extra), others(data.dev), RuleSet.load())
    accurate = trained(load_recipe("accurate", Recipe), material, work / f"accurate-no-{LEFT_OUT}")
    fast = trained(
        load_recipe("distilled", Recipe, bilstm={"piece_encoder": str(accurate)}),
        replace(
            material,
            teacher=str(accurate),
            unlabelled=[review.text for review in others(data.unlabelled)],
        ),
        work / f"fast-no-{LEFT_OUT}",
    )
    tests = {
        "`dev`, other domains": material.dev,
        f"`dev`, {LEFT_OUT}": [review for review in data.dev if review.domain == LEFT_OUT],
        f"`extra`, {LEFT_OUT}": [review for review in data.extra if review.domain == LEFT_OUT],
    }
    models = [Model.load(folder) for folder in (accurate, fast)]
    print("| Scored on | `accurate` | `fast` |\n|---|---|---|")
    for name, reviews in tests.items():
        gold = [review.causes for review in reviews]
        found = [predict(model, material.rule_set, reviews) for model in models]
        cells = [paired_bootstrap(gold, system).describe() for system in found]
        print(f"| {name}, {len(reviews):,} reviews | {' | '.join(cells)} |")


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
