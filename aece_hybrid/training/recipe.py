"""Recipes: what to build and how to train it."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml

from aece_hybrid.errors import AeceError

FORMAT_VERSION = 1
RECIPES = Path(__file__).parent / "recipes"

Count = Annotated[int, msgspec.Meta(ge=1)]
CountOrNone = Annotated[int, msgspec.Meta(ge=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Rate = Annotated[float, msgspec.Meta(ge=0)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Schedule(Settings, frozen=True, kw_only=True):
    epochs: Count = 10
    rate: Rate = 1e-3
    encoder_rate: Rate = 5e-5
    decay: bool = True  # warm up, then fall to zero
    weight_decay: Rate = 0.01
    max_gradient_norm: Rate = 1.0  # 0 turns clipping off
    patience: CountOrNone = 3  # epochs without a better dev score; 0 runs all and keeps the last
    seed: int = 1


class EncoderSettings(Settings, frozen=True, kw_only=True):
    name: str = "FacebookAI/xlm-roberta-base"
    layers: CountOrNone = 0  # keep the first so many; 0 keeps all
    raw_spelling: bool = False
    subword_tags: bool = False
    freeze_embeddings: bool = True
    context_width: CountOrNone = 128  # a BiLSTM over the words' vectors; 0 leaves it out
    dropout: Share = 0.1


class BilstmSettings(Settings, frozen=True, kw_only=True):
    n_grams: CountOrNone = 32768
    gram_width: Count = 48
    piece_encoder: str = "FacebookAI/xlm-roberta-base"  # or a cause model that has an encoder
    piece_width: CountOrNone = 0  # that encoder's frozen sub-word vectors, reduced to this width
    word_width: CountOrNone = 0  # frozen word vectors; those from a file keep their own width
    input_width: CountOrNone = 128  # 0 feeds the vectors in as they are
    width: Count = 128
    layers: Count = 2
    attention_width: CountOrNone = 0
    dropout: Share = 0.2
    recurrent_dropout: Share = 0.0


class RuleSettings(Settings, frozen=True, kw_only=True):
    features: bool = True  # into each tagger
    logits: bool = True  # into the fusion
    absent: Share = 0.12  # of reviews shown with no rules, which trains the neural engine
    dropped: Share = 0.08  # of matches left out
    hidden: Share = 0.1  # of cues respelt as made-up words


class Recipe(Settings, frozen=True, kw_only=True):
    encoder: EncoderSettings | None = None
    bilstm: BilstmSettings | None = None
    rules: RuleSettings | None = None
    batch_size: CountOrNone = 0  # reviews in random order; 0 groups them by `batch_words`
    batch_words: Count = 400
    min_steps: CountOrNone = 0  # a small corpus gets more epochs, to reach this many updates
    hidden_words: Share = 0.0  # of all words, respelt as made-up ones
    # These two are for models that read normalised words, so not with raw_spelling.
    misspelt_words: Share = 0.0  # of all words, with a letter dropped, moved or replaced
    unpunctuated: Share = 0.0  # of reviews, shown without their stops and line breaks
    head_weight: Rate = 0.5  # of the emotion and cue losses beside the CRF's
    inner_width: CountOrNone = 0  # first cut the encoder's feed-forward layers to so many units
    pretraining: Schedule | None = None  # of the encoder, on the training and unlabelled text
    schedule: Schedule = Schedule()


def recipe_names(folder: Path = RECIPES) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def load_recipe[Kind: Settings](
    name: str, kind: type[Kind], folder: Path = RECIPES, **changes: Any
) -> Kind:
    """A recipe from `folder` by name, or from a YAML file, with `changes` laid over it."""
    try:
        return msgspec.convert(_overlay(_read(name, folder), changes), kind, strict=False)
    except msgspec.ValidationError as error:
        raise AeceError(str(error), name) from None


def _read(name: str, folder: Path) -> dict[str, Any]:
    names = recipe_names(folder)
    path = folder / f"{name}.yaml" if name in names else Path(name)
    if not path.is_file():
        raise AeceError(f'no recipe "{name}". Name a YAML file, or one of: {", ".join(names)}.')
    try:
        settings = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "this is not UTF-8 text"
        raise AeceError(problem, path, mark and mark.line + 1) from None
    if not isinstance(settings, dict):
        raise AeceError('expected settings such as "base: best"', path)
    if settings.pop("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise AeceError("this recipe's version needs a newer aece_hybrid", path)
    base = settings.pop("base", None)
    if base is not None and base not in names:
        raise AeceError(f'the base "{base}" is not one of: {", ".join(names)}', path)
    return _overlay(_read(base, folder), settings) if base else settings


def _overlay(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _overlay(base.get(key), value) for key, value in changes.items()}
    return changes
