"""Training and scoring each system on each fold. Finished runs are kept, so a study can resume."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from aece_hybrid.causes import Cause
from aece_hybrid.evaluation.ablation_systems import SYSTEMS, system_recipe
from aece_hybrid.evaluation.metrics import Interval, Scores, paired_bootstrap, score
from aece_hybrid.evaluation.protocols import Fold
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import split_words
from aece_hybrid.training.material import Material, digest, run_name
from aece_hybrid.training.progress import Reporter, ignore_progress


@dataclass(frozen=True)
class Result:
    system: str
    n_train: int
    scores: Scores  # over the test parts of all folds together
    f1: Interval
    gain: Interval | None  # over the system's baseline, if that was run too


@dataclass
class Study:
    folds: list[Fold]
    rule_set: RuleSet
    folder: Path
    encoder: str | None = None
    layers: int | None = None
    seed: int = 1
    unlabelled: Sequence[str] = ()  # text for word vectors
    vectors: Path | None = None
    report: Reporter = ignore_progress
    paper_cues: RuleSet = field(default_factory=lambda: RuleSet.load("paper", default_rules=False))

    @property
    def max_train(self) -> int:
        return max(len(fold.train) for fold in self.folds)

    def compare(self, names: Sequence[str], n_train: int | None = None) -> list[Result]:
        n_train = min(n_train or self.max_train, self.max_train)
        reviews = [review for fold in self.folds for review in fold.test]
        gold = [review.causes for review in reviews]
        found: dict[str | None, list[list[Cause]]] = {
            name: [
                causes
                for number in range(len(self.folds))
                for causes in self._predictions(name, number, n_train)
            ]
            for name in names
        }
        results = []
        for name in names:
            baseline = found.get(SYSTEMS[name].baseline)
            gain = paired_bootstrap(gold, found[name], baseline) if baseline else None
            f1 = paired_bootstrap(gold, found[name])
            results.append(Result(name, n_train, score(reviews, found[name]), f1, gain))
        return results

    def _predictions(self, name: str, number: int, n_train: int) -> list[list[Cause]]:
        system, fold = SYSTEMS[name], self.folds[number]
        rule_set = self.paper_cues if system.rules == "paper" else self.rule_set
        if system.recipe is None:
            return [list(rule_set.causes(split_words(review.text))) for review in fold.test]
        recipe = system_recipe(system, self.encoder, self.layers, self.seed)
        material = Material(
            fold.train[:n_train], fold.validation, rule_set if recipe.rules else None
        )
        if recipe.bilstm and recipe.bilstm.word_width:
            tested = {review.text for review in fold.test}
            unlabelled = [text for text in self.unlabelled if text not in tested]
            material = replace(material, unlabelled=unlabelled, vectors=self.vectors)
        key = digest([run_name(recipe, material), fold.test])
        stored = self.folder / "predictions" / f"{name}-{n_train}-{number + 1}-{key}.json"
        if not stored.exists():
            from aece_hybrid.training import trainer

            job = f"{name}, {n_train} reviews, fold {number + 1}"
            workspace = self.folder / "checkpoints"
            learner, info = trainer.fit_learner(
                recipe, material, workspace, lambda step: self.report(replace(step, job=job))
            )
            model = trainer.torch_model(learner, info)
            trainer.finish(model, material)
            found = trainer.predict(model, rule_set, fold.test)
            stored.parent.mkdir(exist_ok=True)
            with atomic_path(stored) as scratch:
                scratch.write_bytes(msgspec.json.encode(found))
            shutil.rmtree(workspace)
        return msgspec.json.decode(stored.read_bytes(), type=list[list[Cause]])
