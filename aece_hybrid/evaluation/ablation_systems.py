"""The systems that an ablation compares."""

from dataclasses import dataclass
from typing import Any, Literal

from aece_hybrid.training.recipe import Recipe, load_recipe


@dataclass(frozen=True)
class System:
    title: str
    recipe: str | None  # None: the rules alone
    changes: dict[str, Any]
    rules: Literal["all", "paper"] = "all"
    baseline: str | None = None  # the system that its gain is measured from


def _with_rules(name: str, title: str, recipe: str, changes: dict[str, Any]) -> dict[str, System]:
    """A tagger trained without rules, and then with them in each way."""
    systems = {name: System(title, recipe, changes | {"rules": None})}
    for way, features, logits in [
        ("features", True, False),
        ("logits", False, True),
        ("both", True, True),
    ]:
        rules = {"rules": {"features": features, "logits": logits}}
        systems[f"{name}+{way}"] = System(
            f"{title} + rules as {way}", recipe, changes | rules, baseline=name
        )
    systems[f"{name}+paper"] = System(
        f"{title} + the paper's cues as both", recipe, changes, "paper", baseline=name
    )
    return systems


SYSTEMS = {
    "paper-cues": System("The paper's cues", None, {}, "paper"),
    "rules": System("All rules", None, {}, baseline="paper-cues"),
    **_with_rules("bilstm", "BiLSTM-CRF", "fast", {}),
    **_with_rules("bert", "BERT-CRF", "fusion", {"bilstm": None}),
    "neural": System("BERT + BiLSTM, no rules", "fusion", {"rules": None}, baseline="bert"),
    "fusion": System("Full fusion", "fusion", {}, baseline="neural"),
    "paper-bilstm": System("The paper's BiLSTM-CRF", "paper-bilstm", {}),
    "paper-bert": System("The paper's BERT-CRF", "paper-bert", {}, baseline="paper-bilstm"),
}
TABLE_SYSTEMS = [name for name in SYSTEMS if name == "paper-cues" or "paper" not in name]
CURVE_SYSTEMS = ["bilstm", "bilstm+paper", "bilstm+both"]


def system_recipe(system: System, encoder: str | None, layers: int | None, seed: int) -> Recipe:
    assert system.recipe is not None
    recipe = load_recipe(system.recipe, Recipe, **system.changes)
    changes: dict[str, Any] = system.changes | {"schedule": {"seed": seed}}
    if recipe.encoder:
        wanted = {"name": encoder, "layers": layers}
        changes["encoder"] = {key: value for key, value in wanted.items() if value is not None}
    elif encoder:
        changes["bilstm"] = {"piece_encoder": encoder}
    return load_recipe(system.recipe, Recipe, **changes)
