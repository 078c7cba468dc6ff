"""Training a cause model from start to finish."""

import math
import random
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import torch

from aece_hybrid.causes import Review, ScoredCause
from aece_hybrid.errors import AeceError
from aece_hybrid.evaluation.metrics import score
from aece_hybrid.extraction.batching import cut_windows, make_batch
from aece_hybrid.extraction.decoding import Floats, Ints
from aece_hybrid.extraction.extractor import Extractor
from aece_hybrid.extraction.folder import NETWORK, check_replaceable, write_folder
from aece_hybrid.extraction.info import KIND, Calibration, ModelInfo, Transitions
from aece_hybrid.extraction.model import Model, read_model
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import split_words
from aece_hybrid.training.building import Learner, new_learner, reopened_learner
from aece_hybrid.training.calibration import calibrate_causes
from aece_hybrid.training.conventions import left_out_prefixes, one_cause_up_to
from aece_hybrid.training.distillation import taught_examples
from aece_hybrid.training.examples import Example, to_labels, with_noise
from aece_hybrid.training.loop import (
    Job,
    best_device,
    fit,
    mixed_precision,
    shuffled_batches,
    similar_length_batches,
)
from aece_hybrid.training.losses import CauseLoss, as_tensors
from aece_hybrid.training.material import Material, digest, run_name
from aece_hybrid.training.onnx_export import export_network
from aece_hybrid.training.progress import Reporter, ignore_progress
from aece_hybrid.training.pruning import narrow_encoder
from aece_hybrid.training.quantising import blur_rounding
from aece_hybrid.training.recipe import Recipe
from aece_hybrid.training.retyping import retyped

_MIN_BATCHES_PER_EPOCH = 30
_MAX_EPOCHS = 40
_EXPORT_SAMPLE = 12
_PRUNING_SAMPLE = 1500


def train_model(
    recipe: Recipe, material: Material, folder: Path, report: Reporter = ignore_progress
) -> ModelInfo:
    """Train, export and calibrate a model, and save it in `folder`.

    Checkpoints lie beside `folder` until then. The same call after a kill goes on from them.
    """
    check_replaceable(folder)
    workspace = folder.resolve().with_name(f"{folder.resolve().name}.checkpoints")
    learner, info = fit_learner(recipe, material, workspace, report)
    save_learner(learner, info, material, folder)
    shutil.rmtree(workspace)
    return info


def save_learner(learner: Learner, info: ModelInfo, material: Material, folder: Path) -> None:
    files = learner.featuriser.files | {NETWORK: _export(learner, material)}
    finish(Model(info, files), material)
    write_folder(folder, info, files)


def fit_learner(
    recipe: Recipe, material: Material, workspace: Path, report: Reporter
) -> tuple[Learner, ModelInfo]:
    emotions = sorted({cause.emotion for review in material.train for cause in review.causes})
    if not emotions or not any(review.causes for review in material.dev):
        raise AeceError("the training and development corpora must each hold at least one cause")
    run = workspace / run_name(recipe, material)
    learner = _make_learner(recipe, material, emotions, run, report)
    recipe = learner.recipe
    rule_set = material.rule_set if learner.featuriser.spec.rules else None

    reviews = [split_words(review.text) for review in material.train]
    units, analyses = learner.featuriser.units(
        reviews, None if rule_set is None else list(map(rule_set.analyse, reviews))
    )
    gold = [
        Example(words, analyses[i] if analyses else None, to_labels(words, review.causes))
        for i, (words, review) in enumerate(zip(units, material.train, strict=True))
        if words.forms
    ]
    if recipe.inner_width:
        learner.network.to(best_device()).eval()
        model = torch_model(learner, _describe(learner, material, gold))
        sample = material.train[:: math.ceil(len(material.train) / _PRUNING_SAMPLE)]
        narrow_encoder(
            learner.encoder, recipe.inner_width, lambda: predict(model, rule_set, sample)
        )
    examples = gold
    if material.teacher:
        unlabelled = [
            Example(words, rule_set.analyse(words) if rule_set else None, [])
            for words in map(split_words, material.unseen_texts())
            if words.forms
        ]
        cache = run / "teacher.msgpack"
        examples = taught_examples(material.teacher, learner, gold, unlabelled, cache, report)
    budget = min(recipe.batch_words, sum(len(x.words) for x in examples) // _MIN_BATCHES_PER_EPOCH)

    def batches(_: int, rng: random.Random) -> list[list[Example]]:
        if recipe.batch_size:
            return shuffled_batches(examples, recipe.batch_size, rng)
        return similar_length_batches(examples, lambda x: len(x.words), budget, rng)

    untrained = _describe(learner, material, gold)

    def current_info() -> ModelInfo:
        return msgspec.structs.replace(untrained, transitions=Transitions(**learner.transitions()))

    def validate() -> float:
        model = torch_model(learner, current_info())
        scores = score(material.dev, predict(model, rule_set, material.dev))
        return (scores.span.f1 + scores.span_with_emotion.f1) / 2

    def noisy(example: Example, rng: random.Random) -> Example:
        return with_noise(retyped(example, recipe, rule_set, rng), recipe, rng)

    torch.manual_seed(recipe.schedule.seed)
    loss = CauseLoss(learner, examples[: len(gold)])
    job = Job(
        "training",
        loss.module,
        batches,
        lambda batch, rng: loss([noisy(example, rng) for example in batch]),
        validate,
        learner.encoder,
    )
    needed = min(math.ceil(recipe.min_steps / len(batches(0, random.Random(0)))), _MAX_EPOCHS)
    schedule = msgspec.structs.replace(recipe.schedule, epochs=max(recipe.schedule.epochs, needed))
    fit(job, schedule, run / "training.safetensors", report)
    return learner, current_info()


def torch_model(learner: Learner, info: ModelInfo) -> Model:
    """A model that predicts with the network as it stands, without exporting it."""
    device = learner.network.crf.transitions.device

    @torch.no_grad()
    def network(inputs: dict[str, Ints]) -> Floats:
        with mixed_precision(device, enabled=learner.encoder is not None):
            return learner.network(as_tensors(inputs, device)).float().cpu().numpy()

    return Model(info, learner.featuriser.files, threads=1, network=network)


def predict(
    model: Model,
    rule_set: RuleSet | None,
    reviews: Sequence[Review],
) -> list[list[ScoredCause]]:
    extractor = Extractor(rule_set if model.info.inputs.rules else None, model)
    return [found.causes for found in extractor.extract_many([r.text for r in reviews])]


def finish(model: Model, material: Material) -> None:
    """Calibrate a model on the development set, and record its scores there."""
    dev, info = material.dev, model.info

    def calibrated(rule_set: RuleSet | None) -> Calibration:
        return calibrate_causes(dev, predict(model, rule_set, dev))

    # Platt scaling is fitted to raw scores, so any earlier calibration goes first.
    info.with_rules, info.without_rules = Calibration(), info.without_rules and Calibration()
    without_rules = info.without_rules and calibrated(None)
    if without_rules and not info.inputs.rules:
        info.with_rules = without_rules
    else:
        info.with_rules = calibrated(material.rule_set)
    info.without_rules = without_rules
    info.scores = {"dev": score(dev, predict(model, material.rule_set, dev)).to_dict()}


def _make_learner(
    recipe: Recipe, material: Material, emotions: list[str], run: Path, report: Reporter
) -> Learner:
    torch.manual_seed(recipe.schedule.seed)
    if material.init:
        learner = reopened_learner(*read_model(material.init), recipe, emotions)
        blur_rounding(learner.network)
        return learner
    texts = [review.text for review in material.train] + material.unseen_texts()
    loadable = recipe
    if recipe.pretraining and recipe.encoder:
        from aece_hybrid.training.pretraining import adapt_encoder

        adapted = run / "encoder"
        if not adapted.exists():
            adapt_encoder(recipe.encoder.name, texts, recipe.pretraining, adapted, report)
        settings = msgspec.structs.replace(recipe.encoder, name=str(adapted))
        loadable = msgspec.structs.replace(recipe, encoder=settings)
        torch.manual_seed(recipe.schedule.seed)
    sentences = [split_words(text).forms for text in texts]
    learner = new_learner(loadable, emotions, sentences, material.vectors)
    learner.recipe = recipe
    return learner


def _recorded(recipe: Recipe) -> dict[str, Any]:
    """The recipe, with a local encoder's folder name in place of its path. Models get shared."""
    settings = msgspec.to_builtins(recipe)
    for part, key in (("encoder", "name"), ("bilstm", "piece_encoder")):
        if settings[part] and (folder := Path(settings[part][key])).is_dir():
            settings[part][key] = folder.resolve().name
    return settings


def _describe(learner: Learner, material: Material, gold: list[Example]) -> ModelInfo:
    spec, rules = learner.featuriser.spec, learner.recipe.rules
    encoder_config = None
    if learner.encoder is not None:
        from aece_hybrid.training.encoders import describe_encoder

        encoder_config = describe_encoder(learner.encoder)
    corpora = {"train": material.train, "dev": material.dev, "unlabelled": material.unlabelled}
    return ModelInfo(
        kind=KIND,
        inputs=spec,
        emotions=learner.emotions,
        transitions=Transitions(**learner.transitions()),
        has_cues=any(label.cue for example in gold for label in example.labels),
        left_out_prefixes=tuple(left_out_prefixes(gold)),
        one_cause_up_to=one_cause_up_to(gold),
        with_rules=Calibration(),
        without_rules=Calibration() if not spec.rules or (rules and rules.absent) else None,
        recipe=_recorded(learner.recipe),
        encoder_config=encoder_config,
        data={
            name: {
                "file": material.file_names.get(name),
                "rows": len(rows),
                "sha256": digest(rows),
            }
            for name, rows in corpora.items()
            if rows
        }
        | {
            name: Path(source).name
            for name in ("teacher", "init", "vectors")
            if (source := getattr(material, name))
        },
    )


def _export(learner: Learner, material: Material) -> bytes:
    featuriser = learner.featuriser
    texts = [review.text[:200] for review in material.train[:_EXPORT_SAMPLE]]
    reviews, _ = featuriser.units(list(map(split_words, [*texts, "a b c d e f g h", "a"])), None)
    tokens = featuriser.encode(reviews, None)
    batch = make_batch(tokens, cut_windows(tokens), featuriser.spec)
    return export_network(learner.network, as_tensors(batch.inputs, torch.device("cpu")))
