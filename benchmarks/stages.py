"""The stages by which the bundled models are trained.

Each trains what it depends on, and returns its folder. A finished stage is not trained again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from averaging import averaged
from review_data import EXTRA_LABELS, FILES, WRITTEN, ReviewData

from aece_hybrid.causes import Review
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

    def wide(self) -> Path:
        recipe = load_recipe("accurate", Recipe, pretraining={"epochs": 1, "encoder_rate": 1e-4})
        return trained(recipe, self._with_unlabelled(), self.work / "wide")

    def narrow(self) -> Path:
        material = self._labelled(init=self.wide())
        return trained(load_recipe("narrow", Recipe), material, self.work / "narrow")

    def broad(self) -> Path:
        material = self._labelled(self.data.written * 2, init=self.narrow())
        return trained(load_recipe("broaden", Recipe), material, self.work / "broad")

    def accurate(self) -> Path:
        material = self._labelled(self.data.written)
        return averaged(self.narrow(), self.broad(), material, self.work / "accurate")

    def student(self) -> Path:
        teacher = str(self.wide())
        recipe = load_recipe("distilled", Recipe, bilstm={"piece_encoder": teacher})
        material = replace(self._with_unlabelled(), teacher=teacher)
        return trained(recipe, material, self.work / "student")

    def broad_student(self) -> Path:
        recipe = load_recipe("broaden", Recipe, schedule={"epochs": 4, "rate": 0.0015})
        material = self._labelled(self.data.written, init=self.student())
        return trained(recipe, material, self.work / "broad-student")

    def fast(self) -> Path:
        material = self._labelled(self.data.written)
        return averaged(self.student(), self.broad_student(), material, self.work / "fast")

    def _labelled(self, written: Sequence[Review] = (), init: Path | None = None) -> Material:
        files = [FILES["train"], EXTRA_LABELS, *([WRITTEN["train"]] if written else [])]
        return Material(
            [*self.data.train, *self.data.extra, *written],
            self.data.dev,
            RuleSet.load(),
            init=str(init) if init else None,
            file_names=FILES | {"train": ", ".join(files)},
        )

    def _with_unlabelled(self) -> Material:
        return replace(self._labelled(), unlabelled=[r.text for r in self.data.unlabelled])
