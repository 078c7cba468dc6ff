"""From a recipe and labelled texts to a model folder."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.folder import check_replaceable, write_folder
from aece_hybrid.offensive.classifier import OffensiveClassifier
from aece_hybrid.offensive.features import gather
from aece_hybrid.offensive.info import NOT, OFF, OffensiveInfo
from aece_hybrid.offensive.labelled import Labelled, evaluate
from aece_hybrid.offensive.tokens import read_words
from aece_hybrid.offensive.training.recipe import Material, Recipe
from aece_hybrid.text import is_word
from aece_hybrid.training.progress import Reporter, ignore_progress

_MIN_OF_EACH_LABEL = 10
_ONE_HELD_OUT_IN = 10
_HYBRID_SETTINGS = ("architecture", "error_cost", "extra_weight", "civil_weight")


def train_classifier(
    recipe: Recipe, material: Material, folder: Path, report: Reporter = ignore_progress
) -> OffensiveInfo:
    """Train, calibrate and score a model, and save it in `folder`.

    A neural model's checkpoints lie beside `folder` until then, and a killed run resumes.
    """
    check_replaceable(folder)
    _check_labels(material.train)
    is_hybrid = recipe.architecture == "hybrid"
    if not (material.dev or is_hybrid):
        material = _hold_out_dev(material, recipe.schedule.seed)
    material = _without_repeats(material)
    weighted = [
        *((example, 1.0) for example in material.train),
        *((example, recipe.extra_weight) for example in material.extra),
        *((Labelled(text, False), recipe.civil_weight) for text in material.civil),
    ]
    workspace = folder.resolve().with_name(f"{folder.resolve().name}.checkpoints")
    settings = msgspec.to_builtins(recipe)
    if is_hybrid:
        from aece_hybrid.offensive.training.hybrid import train_hybrid

        info, files = train_hybrid(recipe, material, weighted)
        info.recipe = {name: settings[name] for name in _HYBRID_SETTINGS}
    else:
        from aece_hybrid.offensive.training.neural import train_neural

        info, files = train_neural(recipe, material, weighted, workspace, report)
        info.recipe = settings
    counted = ("train", "dev", "extra", "civil", "unlabelled")
    info.data = {name: len(getattr(material, name)) for name in counted}
    if material.dev:
        info.scores["dev"] = evaluate(OffensiveClassifier(info, files), material.dev)
    write_folder(folder, info, files)
    if not is_hybrid:
        shutil.rmtree(workspace)
    return info


def _check_labels(examples: Sequence[Labelled]) -> None:
    worded = [x for x in examples if any(map(is_word, read_words(x.text).forms))]
    for label, is_offensive in (OFF, True), (NOT, False):
        if (count := sum(x.is_offensive == is_offensive for x in worded)) < _MIN_OF_EACH_LABEL:
            raise AeceError(
                f"training needs at least {_MIN_OF_EACH_LABEL} texts labelled {label}, not {count}"
            )


def _hold_out_dev(material: Material, seed: int) -> Material:
    order = random.Random(seed).sample(material.train, len(material.train))
    order.sort(key=lambda example: example.is_offensive)
    dev = order[::_ONE_HELD_OUT_IN]
    del order[::_ONE_HELD_OUT_IN]
    return replace(material, train=order, dev=dev)


def _without_repeats(material: Material) -> Material:
    """Drop added texts that are labelled already, and "civil" ones that hold listed abuse."""
    labelled = {example.text for example in (*material.train, *material.dev)}
    return replace(
        material,
        extra=[example for example in material.extra if example.text not in labelled],
        civil=[
            text
            for text in material.civil
            if text not in labelled and not gather(text, material.lexicon).is_listed
        ],
    )
