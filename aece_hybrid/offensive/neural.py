"""Running the published neural models."""

import math
from collections.abc import Iterator, Sequence

import msgspec
import numpy as np

from aece_hybrid.extraction.decoding import Ints
from aece_hybrid.extraction.folder import NETWORK, Files, Network, open_network
from aece_hybrid.extraction.info import VOCABULARY
from aece_hybrid.offensive.info import OffensiveInfo, Preprocessing, Weighing
from aece_hybrid.offensive.preprocessing import PADDING, Preprocessor, Vocabulary
from aece_hybrid.offensive.tokens import heaviest_words
from aece_hybrid.text import Words

CHARACTER_MODEL = "cnn-lstm-att"
WINDOW = 2028  # units; the most characters that the paper's model read
POOLED = 27  # characters to one place of attention, after three poolings of 3

_OVERLAP = 128
_UNITS_PER_BATCH = 8192


def window_starts(length: int) -> range:
    return range(0, max(length - _OVERLAP, 1) if length else 0, WINDOW - _OVERLAP)


def pad(rows: Sequence[Sequence[int]], *, characters: bool) -> dict[str, Ints]:
    """A network's inputs."""
    lengths = np.array([len(row) for row in rows])
    multiple = POOLED if characters else 1
    ids = np.full((len(rows), -(-lengths.max() // multiple) * multiple), PADDING)
    for padded, row in zip(ids, rows, strict=True):
        padded[: len(row)] = row
    return {"ids": ids, "lengths": lengths}


class NeuralModel:
    def __init__(self, info: OffensiveInfo, files: Files, network: Network | None = None) -> None:
        """`network` stands in for the exported one while a model is being trained."""
        self._characters = info.architecture == CHARACTER_MODEL
        self._preprocess = Preprocessor(info.preprocessing or Preprocessing())
        units = msgspec.json.decode(files[VOCABULARY], type=list[str])
        self._vocabulary = Vocabulary(units, characters=self._characters)
        self._network = network or open_network(files[NETWORK])

    def weigh(self, texts: list[str]) -> list[Weighing]:
        """A long text is as offensive as its worst window."""
        read = list(map(self._preprocess, texts))
        windows = []
        for number, words in enumerate(read):
            ids, places = self._vocabulary.encode(words.forms)
            for start in window_starts(len(ids)):
                windows.append(
                    (ids[start : start + WINDOW], places[start : start + WINDOW], number)
                )
        windows.sort(key=lambda window: -len(window[0]))
        weighings = [Weighing(-math.inf, []) for _ in texts]
        outputs = self._run([ids for ids, _, _ in windows])
        for (_, places, number), (log_odds, *attention) in zip(windows, outputs, strict=True):
            if log_odds > weighings[number].log_odds:
                weighings[number] = Weighing(log_odds, _attended(read[number], places, attention))
        return weighings

    def _run(self, rows: list[list[int]]) -> Iterator[list[float]]:
        """For rows that come longest first, the log-odds and then each unit's attention."""
        first = 0
        while first < len(rows):
            batch = rows[first : first + _UNITS_PER_BATCH // len(rows[first])]
            yield from self._network(pad(batch, characters=self._characters)).tolist()
            first += len(batch)


def _attended(words: Words, places: list[tuple[int, int]], attention: list[float]) -> list[str]:
    """The words with at least the average attention."""
    weights = dict(zip(places, attention, strict=False))
    mean = sum(weights.values()) / len(weights)
    return heaviest_words(words, {at: w for at, w in weights.items() if w >= mean - 1e-6})
