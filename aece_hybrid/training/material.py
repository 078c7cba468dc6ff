"""What a model learns from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from aece_hybrid.causes import Review
from aece_hybrid.corpus.checking import fingerprint
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import split_words
from aece_hybrid.training.recipe import Recipe


@dataclass(frozen=True)
class Material:
    train: Sequence[Review]
    dev: Sequence[Review]
    rule_set: RuleSet | None = None
    unlabelled: Sequence[str] = ()
    teacher: str | None = None  # a model to imitate, which also labels `unlabelled`
    init: str | None = None  # a model to start from
    vectors: Path | None = None
    file_names: dict[str, str] = field(default_factory=dict)  # for the record

    def unseen_texts(self) -> list[str]:
        """The unlabelled texts, less any that the corpora hold."""
        labelled = {fingerprint(review.text) for review in (*self.train, *self.dev)}
        return [text for text in self.unlabelled if fingerprint(text) not in labelled]


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, enc_hook=str)).hexdigest()[:16]


def run_name(recipe: Recipe, material: Material) -> str:
    """Names a run's checkpoints, so that changed settings, rules or data never resume from them."""
    rule_set = material.rule_set
    matches = rule_set and [rule_set.analyse(split_words(r.text)) for r in material.train]
    return digest([recipe, vars(material) | {"rule_set": matches}])
