"""The classifier that users hold."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, Self

import msgspec

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.chunks import as_text, text_chunks
from aece_hybrid.extraction.folder import Files, find_folder, read_folder
from aece_hybrid.offensive.hybrid import HybridModel
from aece_hybrid.offensive.info import KIND, NOT, OFF, THRESHOLD, OffensiveInfo, Weighing
from aece_hybrid.offensive.lexicon import Lexicon
from aece_hybrid.rules.sources import AnyPath

BUNDLED_MODEL = "offensive"

# The least score of a text that holds listed abuse, whatever its other words.
_LISTED_SCORE = 0.6


class Verdict(msgspec.Struct, frozen=True):
    label: str
    """`OFF` or `NOT`."""
    score: float
    """The chance that the text is offensive."""
    words: list[str]
    """The words that weighed most towards `OFF`, heaviest first, as they were written."""

    @property
    def offensive(self) -> bool:
        return self.label == OFF

    def to_dict(self) -> dict[str, Any]:
        return msgspec.structs.asdict(self)


class _Model(Protocol):
    def weigh(self, texts: list[str]) -> list[Weighing]: ...


class OffensiveClassifier:
    """Labels texts `OFF` or `NOT`. It is safe across threads, and pickles with its model inside."""

    def __init__(
        self,
        info: OffensiveInfo,
        files: Files,
        lexicon: Lexicon | None = None,
        threshold: float = THRESHOLD,
    ) -> None:
        if not 0 < threshold <= 1:
            raise AeceError(f"the threshold must be above 0 and at most 1, not {threshold}")
        self.info = info
        self.threshold = threshold
        self._files = files
        self._model: _Model
        if info.architecture == "hybrid":
            self._model = HybridModel(info, files, lexicon or Lexicon.load((), info.lexicon))
        elif lexicon:
            raise AeceError(f"a {info.architecture} model reads no lexicon")
        else:
            from aece_hybrid.offensive.neural import NeuralModel

            self._model = NeuralModel(info, files)

    @classmethod
    def load(
        cls,
        model: AnyPath = BUNDLED_MODEL,
        lexicon: AnyPath | Iterable[AnyPath] = (),
        *,
        threshold: float = THRESHOLD,
    ) -> Self:
        """The bundled model or a trained folder. `lexicon` adds files to the bundled lists."""
        info, files = read_folder(find_folder(model, (BUNDLED_MODEL,)), OffensiveInfo, KIND)
        return cls(info, files, Lexicon.load(lexicon, info.lexicon) if lexicon else None, threshold)

    def __reduce__(self) -> tuple[Any, ...]:
        lexicon = self._model.lexicon if isinstance(self._model, HybridModel) else None
        return type(self), (self.info, self._files, lexicon, self.threshold)

    def classify(self, text: str) -> Verdict:
        return self._judge(self._model.weigh([as_text(text)])[0])

    def classify_many(self, texts: Iterable[object]) -> Iterator[Verdict]:
        """Lazy, and in order. A missing value is an empty text, which is `NOT`."""
        for chunk in text_chunks(texts, start_small=not hasattr(texts, "__len__")):
            yield from map(self._judge, self._model.weigh(chunk))

    def _judge(self, weighing: Weighing) -> Verdict:
        slope, shift = self.info.calibration
        chance = 0.5 + 0.5 * math.tanh((slope * weighing.log_odds + shift) / 2)
        score = round(max(chance, _LISTED_SCORE if weighing.is_listed else 0.0), 3)
        return Verdict(OFF if score >= self.threshold else NOT, score, weighing.words)
