"""What an offensive-language model is built from: a recipe, and texts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from aece_hybrid.offensive.info import Architecture, Preprocessing
from aece_hybrid.offensive.labelled import Labelled
from aece_hybrid.offensive.lexicon import Lexicon
from aece_hybrid.training.recipe import (
    Count,
    Rate,
    Schedule,
    Settings,
    Share,
    load_recipe,
    recipe_names,
)
from aece_hybrid.training.vectors import Method

RECIPES = Path(__file__).parent / "recipes"


class VectorSettings(Settings, frozen=True, kw_only=True):
    method: Method = "skip-gram"
    width: Count = 100  # vectors from a file keep their own width
    bigrams: bool = False
    epochs: Count = 10
    tuned: bool = True  # whether the classifier's training goes on changing them


class Recipe(Settings, frozen=True, kw_only=True):
    architecture: Architecture
    extra_weight: Rate = 1.0  # of an extra text, beside 1 for a training text
    civil_weight: Rate = 1.0
    schedule: Schedule = Schedule()
    # Only the hybrid reads this: the SVM's C.
    error_cost: Annotated[float, Meta(gt=0)] = 0.5
    # Only the neural models read the rest.
    preprocessing: Preprocessing = Preprocessing()
    vectors: VectorSettings = VectorSettings()
    oversample: bool = False  # repeat the rarer label's texts with their words shuffled
    width: Count = 64
    dropout: Share = 0.5
    hidden_words: Share = 0.0  # shown as unknown
    batch_size: Count = 64


@dataclass(frozen=True)
class Material:
    train: Sequence[Labelled]
    dev: Sequence[Labelled] = ()
    extra: Sequence[Labelled] = ()  # from another source, whose labels may follow other habits
    civil: Sequence[str] = ()  # taken as NOT, unless the lexicon finds abuse in one
    unlabelled: Sequence[str] = ()  # for word vectors
    vectors: Path | None = None
    emoji_vectors: Path | None = None
    lexicon: Lexicon = field(default_factory=Lexicon.load)


def load_offensive_recipe(name: str, **changes: Any) -> Recipe:
    """A bundled recipe, also by the paper's spelling such as BI_GRU_ATT, or a YAML file."""
    plain = "-".join(re.findall("[a-z]+", name.lower()))
    is_bundled = plain in recipe_names(RECIPES) and not Path(name).is_file()
    return load_recipe(plain if is_bundled else name, Recipe, RECIPES, **changes)
