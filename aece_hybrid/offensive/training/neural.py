"""Training the published neural models."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import msgspec
import numpy as np
import torch
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from aece_hybrid.evaluation.metrics import macro_f1
from aece_hybrid.extraction.decoding import Floats, Ints
from aece_hybrid.extraction.folder import NETWORK, Files
from aece_hybrid.extraction.info import VOCABULARY
from aece_hybrid.offensive.info import KIND, THRESHOLD, OffensiveInfo
from aece_hybrid.offensive.labelled import Labelled
from aece_hybrid.offensive.neural import CHARACTER_MODEL, WINDOW, NeuralModel, pad, window_starts
from aece_hybrid.offensive.preprocessing import FIRST_KNOWN, UNKNOWN, Preprocessor, Vocabulary
from aece_hybrid.offensive.training.embeddings import starting_vectors
from aece_hybrid.offensive.training.networks import BiGruAtt, CnnAtt, CnnLstmAtt
from aece_hybrid.offensive.training.recipe import Material, Recipe
from aece_hybrid.training.loop import Job, best_device, fit, similar_length_batches
from aece_hybrid.training.material import digest
from aece_hybrid.training.onnx_export import export_network
from aece_hybrid.training.progress import Reporter

_MAX_CHARACTERS = 96
_EXPORT_SAMPLE = 12


class Example(NamedTuple):
    forms: list[str]
    is_offensive: bool
    weight: float


# A window's ids, and the example that it is from.
_Item = tuple[list[int], Example]


def shuffled_copies(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Enough copies of the rarer label's texts, with their words shuffled, to even the labels."""
    rare, common = sorted(([x for x in examples if x.is_offensive == y] for y in (0, 1)), key=len)
    chosen = rng.choices(rare, k=len(common) - len(rare)) if rare else []
    return [x._replace(forms=rng.sample(x.forms, len(x.forms))) for x in chosen]


def train_neural(
    recipe: Recipe,
    material: Material,
    weighted: Sequence[tuple[Labelled, float]],
    workspace: Path,
    report: Reporter,
) -> tuple[OffensiveInfo, Files]:
    """The epoch is chosen, and the score calibrated, on `material.dev`."""
    characters = recipe.architecture == CHARACTER_MODEL
    preprocess = Preprocessor(recipe.preprocessing)
    examples = [Example(preprocess(x.text).forms, x.is_offensive, w) for x, w in weighted]
    sentences = [x.forms for x in examples] + [preprocess(t).forms for t in material.unlabelled]
    torch.manual_seed(recipe.schedule.seed)
    network, units = _new_network(recipe, material, sentences)
    vocabulary = Vocabulary(units, characters=characters)
    info = OffensiveInfo(
        kind=KIND, architecture=recipe.architecture, preprocessing=recipe.preprocessing
    )
    files = {VOCABULARY: msgspec.json.encode(units)}
    device = best_device()

    def windows(some: Sequence[Example]) -> list[_Item]:
        encoded = ((vocabulary.encode(x.forms)[0], x) for x in some)
        return [(ids[at : at + WINDOW], x) for ids, x in encoded for at in window_starts(len(ids))]

    items = windows(examples)
    budget = round(recipe.batch_size * fmean(len(ids) for ids, _ in items))

    def batches(epoch: int, rng: random.Random) -> list[list[_Item]]:
        copies = windows(shuffled_copies(examples, rng)) if recipe.oversample else []
        return similar_length_batches(items + copies, lambda item: len(item[0]), budget, rng)

    def tensors(inputs: dict[str, Ints]) -> dict[str, Tensor]:
        return {name: torch.as_tensor(array, device=device) for name, array in inputs.items()}

    def loss(batch: list[_Item], rng: random.Random) -> Tensor:
        inputs = tensors(pad([ids for ids, _ in batch], characters=characters))
        ids = inputs["ids"]
        is_hidden = (torch.rand(ids.shape, device=device) < recipe.hidden_words) & (ids > UNKNOWN)
        log_odds = network(inputs | {"ids": ids.masked_fill(is_hidden, UNKNOWN)})[:, 0]
        labels, weights = log_odds.new_tensor([(x.is_offensive, x.weight) for _, x in batch]).T
        # Batches of short texts hold more of them, so a mean would make each count for less.
        total = nn.functional.binary_cross_entropy_with_logits(
            log_odds, labels, weights, reduction="sum"
        )
        return total / recipe.batch_size

    def run(inputs: dict[str, Ints]) -> Floats:
        return network(tensors(inputs)).cpu().numpy()

    gold = [x.is_offensive for x in material.dev]

    def dev_log_odds(model: NeuralModel) -> Floats:
        return np.array([found.log_odds for found in model.weigh([x.text for x in material.dev])])

    in_training = NeuralModel(info, files, run)

    def validate() -> float:
        log_odds = dev_log_odds(in_training)
        slope, shift = _platt(log_odds, gold)
        return macro_f1(gold, (expit(slope * log_odds + shift) >= THRESHOLD).tolist())

    start = [float(parameter.detach().sum()) for parameter in network.parameters()]
    checkpoint = workspace / f"{digest([recipe, examples, material.dev, units, start])}.safetensors"
    fit(Job("training", network, batches, loss, validate), recipe.schedule, checkpoint, report)
    sample = [ids[:60] for ids, _ in items[:_EXPORT_SAMPLE]]
    traced = pad([*sample, [UNKNOWN] * 60, [UNKNOWN] * 3], characters=characters)
    files[NETWORK] = export_network(network, {k: torch.as_tensor(v) for k, v in traced.items()})
    info.calibration = _platt(dev_log_odds(NeuralModel(info, files)), gold)
    return info, files


def _new_network(
    recipe: Recipe, material: Material, sentences: Sequence[list[str]]
) -> tuple[nn.Module, list[str]]:
    if recipe.architecture == CHARACTER_MODEL:
        counts = Counter(chain.from_iterable(f"{form} " for forms in sentences for form in forms))
        units = [character for character, _ in counts.most_common(_MAX_CHARACTERS)]
        return CnnLstmAtt(FIRST_KNOWN + len(units), recipe.width, recipe.dropout), units
    vectors = starting_vectors(recipe, material, sentences)
    table = nn.functional.pad(torch.tensor(vectors.matrix), (0, 0, FIRST_KNOWN, 0))
    kind = CnnAtt if recipe.architecture == "cnn-att" else BiGruAtt
    return kind(table, recipe.width, recipe.dropout, tuned=recipe.vectors.tuned), vectors.words


def _platt(log_odds: Floats, gold: Sequence[bool]) -> tuple[float, float]:
    """It also undoes the shift that balancing gives the log-odds."""
    has_words = np.isfinite(log_odds)
    labels = np.array(gold)[has_words]
    if len(set(labels)) < 2:
        return 1.0, 0.0
    platt = LogisticRegression().fit(log_odds[has_words, None], labels)
    slope, shift = float(platt.coef_[0, 0]), float(platt.intercept_[0])
    return (slope, shift) if slope > 0 else (1.0, 0.0)
