"""The stages by which the bundled models are trained.

Each trains what it depends on, and returns its folder. A finished stage is not trained again.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from review_data import EXTRA_LABELS, FILES, WRITTEN, ReviewData

from aece_hybrid.cli.training_progress import ProgressPrinter
from aece_hybrid.rules import RuleSet
from aece_hybrid.training.material import Material
from aece_hybrid.training.recipe import Recipe, load_recipe
from aece_hybrid.training.trainer import train_model


def trained(recipe: Recipe, material: Material, folder: Path) -> Path:
    if not folder.exists():
        train_model(recipe, material, folder, ProgressPrinter())
    return folder


@dataclass(frozen=True)
class Stages:
    data: ReviewData
    work: Path

    def teacher(self) -> Path:
        recipe = load_recipe(
            "best",
            Recipe,
            rules={"absent": 0.25},
            misspelt_words=0.03,
            unpunctuated=0.2,
            batch_words=2000,
            pretraining={"epochs": 3, "encoder_rate": 5e-5},
            schedule={"epochs": 3, "patience": 0},
        )
        return trained(recipe, self._material(), self.work / "teacher")

    def wide(self) -> Path:
        recipe = load_recipe(
            "accurate",
            Recipe,
            batch_words=2000,
            pretraining={"epochs": 8, "encoder_rate": 1e-4},
            schedule={"epochs": 3, "patience": 0},
        )
        return trained(recipe, self._material(), self.work / "wide")

    def narrow(self) -> Path:
        material = replace(self._material(), init=str(self.wide()), teacher=str(self.teacher()))
        return trained(load_recipe("narrow", Recipe), material, self.work / "narrow")

    def accurate(self) -> Path:
        # Ending on real reviews raises precision on them. With no made-up ones, their domains fade.
        mostly_real = replace(self, data=replace(self.data, written=self.data.written[::3]))
        material = replace(mostly_real._material(), init=str(self.narrow()), unlabelled=())
        return trained(load_recipe("finish", Recipe), material, self.work / "accurate")

    def fast(self) -> Path:
        teacher = str(self.teacher())
        recipe = load_recipe("distilled", Recipe, bilstm={"piece_encoder": teacher})
        return trained(recipe, replace(self._material(), teacher=teacher), self.work / "fast")

    def _material(self) -> Material:
        data = self.data
        return Material(
            data.train + data.extra + data.written,
            data.dev,
            RuleSet.load(),
            unlabelled=[review.text for review in data.unlabelled],
            file_names=FILES | {"train": f"{FILES['train']}, {EXTRA_LABELS}, {WRITTEN['train']}"},
        )
