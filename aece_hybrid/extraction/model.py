"""A trained cause model, ready to predict."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from aece_hybrid.causes import ScoredCause
from aece_hybrid.cores import usable_cores
from aece_hybrid.extraction import heads
from aece_hybrid.extraction.assembly import assemble
from aece_hybrid.extraction.batching import Batch, sorted_batches
from aece_hybrid.extraction.constraints import begin_only_at_words, constrain
from aece_hybrid.extraction.decoding import Floats, Ints, best_spans
from aece_hybrid.extraction.folder import (
    NETWORK,
    Files,
    Network,
    find_folder,
    open_network,
    read_folder,
)
from aece_hybrid.extraction.info import KIND, ModelInfo
from aece_hybrid.extraction.inputs import Featuriser, Tokens
from aece_hybrid.rules.match import Analysis
from aece_hybrid.text import Words

BUNDLED_MODELS = ("accurate", "fast")


def read_model(name: str | os.PathLike[str]) -> tuple[ModelInfo, Files]:
    return read_folder(find_folder(name, BUNDLED_MODELS), ModelInfo, KIND)


def log_odds(probabilities: Floats) -> Floats:
    bounded = probabilities.clip(1e-4, 1 - 1e-4)
    return np.log(bounded / (1 - bounded))


def decode_causes(
    info: ModelInfo,
    outputs: Floats,
    offsets: Ints,
    reviews: list[Words],
    analyses: list[Analysis] | None,
    min_score: float,
) -> list[list[ScoredCause]]:
    """Each review's causes, from the network's output."""
    emissions = outputs[:, heads.TAGS].copy()
    if info.inputs.subword_tags:
        begin_only_at_words(emissions, reviews)
    forced = constrain(emissions, reviews, analyses, offsets)
    spans = best_spans(emissions, offsets, info.transitions, info.one_cause_up_to)
    calibration = info.calibration(with_rules=analyses is not None)
    odds = calibration.slope * log_odds(spans.probabilities) + calibration.shift
    scores = (1 / (1 + np.exp(-odds))).round(3)
    scores[spans.starts.searchsorted(forced)] = 1.0
    spans.probabilities = scores
    spans = spans.where(scores >= min_score)
    return assemble(info, outputs, spans, offsets, reviews, analyses)


class Model:
    def __init__(
        self,
        info: ModelInfo,
        files: Files,
        threads: int | None = None,
        network: Network | None = None,
    ) -> None:
        """`network` stands in for the exported one while a model is being trained."""
        self.info = info
        self.files = files
        self.threads = threads
        self.featuriser = Featuriser(info.inputs, files)
        self._network = network or open_network(files[NETWORK])

    @classmethod
    def load(cls, name: str | os.PathLike[str], threads: int | None = None) -> Model:
        return cls(*read_model(name), threads)

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.info, self.files, self.threads)

    def predict(
        self, reviews: list[Words], analyses: list[Analysis] | None, min_score: float
    ) -> list[list[ScoredCause]]:
        if not any(words.forms for words in reviews):
            return [[] for _ in reviews]
        reviews, analyses = self.featuriser.units(reviews, analyses)
        tokens = self.featuriser.encode(reviews, analyses)
        outputs = self._run(tokens)
        return decode_causes(self.info, outputs, tokens.offsets, reviews, analyses, min_score)

    def _run(self, tokens: Tokens) -> Floats:
        """The network's (tokens, columns) output, stitched from its windows."""
        n_columns = heads.EMOTION.start + len(self.info.emotions)
        outputs = np.empty((tokens.offsets[-1], n_columns), np.float32)

        def fill(batch: Batch) -> None:
            outputs[batch.tokens[batch.keep]] = self._network(batch.inputs)[batch.keep]

        batches = list(sorted_batches(tokens, self.info.inputs))
        # Whole batches side by side scale better than threads inside one matrix product.
        n_threads = min(len(batches), self.threads or usable_cores())
        if n_threads > 1:
            with ThreadPoolExecutor(n_threads) as pool:
                list(pool.map(fill, batches))
        else:
            for batch in batches:
                fill(batch)
        return outputs
