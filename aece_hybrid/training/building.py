"""Making an untrained network and its featuriser from a recipe, or reopening a trained one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import torch
from torch import Tensor, nn

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.folder import NETWORK, Files
from aece_hybrid.extraction.info import TOKENIZER, VOCABULARY, InputSpec, ModelInfo, SpecialPieces
from aece_hybrid.extraction.inputs import Featuriser
from aece_hybrid.extraction.model import BUNDLED_MODELS, read_model
from aece_hybrid.models.fusion import CauseNetwork
from aece_hybrid.models.taggers import BilstmTagger, EncoderTagger
from aece_hybrid.training.onnx_export import restore_weights
from aece_hybrid.training.recipe import Recipe
from aece_hybrid.training.reduction import fit_reduction

_CRF_WEIGHTS = {"start": "start_transitions", "between": "transitions", "end": "end_transitions"}
_EMOTION_AXES = {
    "emotion_head.weight": 0,
    "emotion_head.bias": 0,
    "rule_scores.emotion_votes.table.weight": 1,
}
_MAX_WORDS_FROM_FILE = 100_000


@dataclass
class Learner:
    recipe: Recipe
    network: CauseNetwork
    featuriser: Featuriser
    emotions: list[str]

    @property
    def encoder(self) -> Any:
        return self.network.taggers["bert"].encoder if self.recipe.encoder else None

    def transitions(self) -> dict[str, Any]:
        crf = self.network.crf
        return {ours: getattr(crf, theirs).tolist() for ours, theirs in _CRF_WEIGHTS.items()}


def new_learner(
    recipe: Recipe, emotions: list[str], sentences: Sequence[list[str]], vectors: Path | None
) -> Learner:
    """`sentences` holds the forms of all the text there is to fit vocabularies and vectors to."""
    bilstm, settings = recipe.bilstm, recipe.encoder
    if not (settings or bilstm):
        raise AeceError("this recipe has no encoder and no bilstm. Name a model with --init.")
    if bilstm and not (bilstm.n_grams or bilstm.piece_width or bilstm.word_width):
        raise AeceError("the recipe's bilstm needs n_grams, piece_width or word_width")
    if bilstm and settings and settings.subword_tags:
        raise AeceError("a bilstm reads words, so it cannot be joined with subword_tags")
    files: Files = {}
    pretrained: Any = None
    special = piece_vectors = word_vectors = None
    if settings or (bilstm and bilstm.piece_width):
        pretrained, special, files[TOKENIZER] = _pretrained_encoder(recipe, sentences)
    if bilstm and bilstm.piece_width:
        table = pretrained.get_input_embeddings().weight.detach()
        reduced = fit_reduction(table, bilstm.piece_width)(table)
        piece_vectors = nn.functional.pad(reduced, (0, 0, 1, 0))
    if bilstm and bilstm.word_width:
        words, word_vectors = _word_vectors(recipe, sentences, vectors)
        files[VOCABULARY] = msgspec.json.encode(words)
    spec = InputSpec(
        n_grams=bilstm.n_grams if bilstm else 0,
        piece_vectors=piece_vectors is not None,
        encoder=settings is not None,
        special_pieces=special,
        raw_spelling=bool(settings and settings.raw_spelling),
        subword_tags=bool(settings and settings.subword_tags),
        rules=bool(recipe.rules and (recipe.rules.features or recipe.rules.logits)),
    )
    network = _network(recipe, emotions, pretrained, piece_vectors, word_vectors)
    return Learner(recipe, network, Featuriser(spec, files), emotions)


def reopened_learner(info: ModelInfo, files: Files, recipe: Recipe, emotions: list[str]) -> Learner:
    """The model's own layers and weights, to be trained as `recipe` says."""
    own = msgspec.convert(info.recipe, Recipe)
    rules = own.rules and msgspec.structs.replace(
        recipe.rules or own.rules, features=own.rules.features, logits=own.rules.logits
    )
    recipe = msgspec.structs.replace(recipe, encoder=own.encoder, bilstm=own.bilstm, rules=rules)
    if set(emotions) <= set(info.emotions):
        emotions = info.emotions
    weights = restore_weights(files[NETWORK])
    encoder = None
    if info.encoder_config:
        from aece_hybrid.training.encoders import blank_encoder

        encoder = blank_encoder(info.encoder_config)
    tables = [weights.get(f"taggers.bilstm.{name}.weight") for name in ("pieces", "words")]
    network = _network(recipe, emotions, encoder, *tables)
    for ours, theirs in _CRF_WEIGHTS.items():
        weights[f"crf.{theirs}"] = torch.tensor(getattr(info.transitions, ours))
    fresh = network.state_dict()
    for name in _EMOTION_AXES.keys() & fresh.keys():
        # An emotion that the model knows keeps its weights.
        new, old = (tensors[name].movedim(_EMOTION_AXES[name], 0) for tensors in (fresh, weights))
        for row, emotion in enumerate(emotions):
            if emotion in info.emotions:
                new[row] = old[info.emotions.index(emotion)]
        weights[name] = fresh[name]
    network.load_state_dict({name: weights[name] for name in fresh})
    return Learner(recipe, network, Featuriser(info.inputs, files), emotions)


def _network(
    recipe: Recipe,
    emotions: list[str],
    encoder: Any,
    piece_vectors: Tensor | None,
    word_vectors: Tensor | None,
) -> CauseNetwork:
    reads_rules = bool(recipe.rules and recipe.rules.features)
    bert, bilstm = recipe.encoder, recipe.bilstm
    return CauseNetwork(
        EncoderTagger(bert, encoder, reads_rules) if bert else None,
        BilstmTagger(bilstm, piece_vectors, word_vectors, reads_rules) if bilstm else None,
        rule_logits=bool(recipe.rules and recipe.rules.logits),
        emotions=emotions,
        heads_train_taggers=recipe.head_weight > 0,
    )


def _pretrained_encoder(
    recipe: Recipe, sentences: Sequence[list[str]]
) -> tuple[Any, SpecialPieces, bytes]:
    # transformers takes seconds to import, and some recipes do without it.
    from aece_hybrid.training import encoders

    settings = recipe.encoder
    if settings:
        encoder, tokenizer = encoders.load_encoder(settings.name, settings.layers)
    else:
        assert recipe.bilstm is not None
        name = recipe.bilstm.piece_encoder
        if name in BUNDLED_MODELS or Path(name, NETWORK).exists():
            return _own_encoder(name)
        encoder, tokenizer = encoders.load_encoder(name, n_layers=1)
    if not (settings and settings.raw_spelling):
        forms = (form for sentence in sentences for form in sentence)
        tokenizer = encoders.fold_vocabulary(encoder, tokenizer, forms)
    backend = tokenizer.backend_tokenizer.to_str().encode()
    return encoder, encoders.special_pieces(tokenizer), backend


def _own_encoder(model: str) -> tuple[Any, SpecialPieces, bytes]:
    learner = reopened_learner(*read_model(model), Recipe(), [])
    spec = learner.featuriser.spec
    if not (spec.encoder and spec.special_pieces) or spec.raw_spelling:
        raise AeceError(f'the model "{model}" has no encoder for normalised words')
    return learner.encoder, spec.special_pieces, learner.featuriser.files[TOKENIZER]


def _word_vectors(
    recipe: Recipe, sentences: Sequence[list[str]], path: Path | None
) -> tuple[list[str], Tensor]:
    from aece_hybrid.training.vectors import read_vectors, train_vectors

    assert recipe.bilstm is not None
    if path:
        wanted = {form for sentence in sentences for form in sentence}
        vectors = read_vectors(path, wanted=wanted, most_frequent=_MAX_WORDS_FROM_FILE)
    else:
        vectors = train_vectors(
            sentences, width=recipe.bilstm.word_width, seed=recipe.schedule.seed
        )
    return vectors.words, nn.functional.pad(torch.tensor(vectors.matrix), (0, 0, 1, 0))
