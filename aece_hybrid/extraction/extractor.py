"""The Python interface."""

from collections.abc import Iterable, Iterator, Sized
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from aece_hybrid.causes import Extraction
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.chunks import MAX_TEXT_LENGTH, as_text, text_chunks
from aece_hybrid.rules import RuleSet
from aece_hybrid.text import split_words

if TYPE_CHECKING:
    from aece_hybrid.extraction.model import Model

__all__ = ["DEFAULT_MODEL", "ENGINES", "MAX_TEXT_LENGTH", "Extractor"]

ENGINES = ("hybrid", "neural", "rules")
DEFAULT_MODEL = "accurate"

StrPath = str | PathLike[str]


class Extractor:
    """Finds causes with rules, a model, or both. It is safe across threads and can be pickled."""

    def __init__(
        self, rule_set: RuleSet | None, model: Model | None, min_score: float = 0.0
    ) -> None:
        if rule_set is None and model is None:
            raise AeceError("an extractor needs rules, a model or both")
        if model:
            model.info.calibration(with_rules=rule_set is not None)  # refuses an untrained use
        if not 0 <= min_score <= 1:
            raise AeceError(f"the minimum score must be from 0 to 1, not {min_score}")
        self.rule_set = rule_set
        self.model = model
        self.min_score = min_score

    @classmethod
    def load(
        cls,
        engine: str = "hybrid",
        model: StrPath = DEFAULT_MODEL,
        rules: StrPath | Iterable[StrPath] | None = None,
        *,
        default_rules: bool = True,
        min_score: float = 0.0,
        threads: int | None = None,
    ) -> Extractor:
        """Load an engine.

        `model` is "accurate", "fast" or a model folder. `rules` names rule files or folders to add
        to the bundled ones. The network uses `threads` cores, or all of them.
        """
        if engine not in ENGINES:
            raise AeceError(f'unknown engine "{engine}". Choose from {", ".join(ENGINES)}.')
        named = [rules] if isinstance(rules, str | PathLike) else rules or []
        paths = [Path(path) for path in named]
        if engine == "neural" and paths:
            raise AeceError("the neural engine reads no rules. Use engine hybrid to add yours.")
        if engine == "rules" and not (paths or default_rules):
            raise AeceError("there are no rules to run. Name yours, or keep the default rules.")
        rule_set = None if engine == "neural" else RuleSet.load(paths, default_rules=default_rules)
        if engine == "rules":
            return cls(rule_set, None, min_score)
        # The rules alone start sooner without numpy and onnxruntime.
        from aece_hybrid.extraction.model import Model

        return cls(rule_set, Model.load(model, threads=threads), min_score)

    def extract(self, text: str | None) -> Extraction:
        return self._extract_chunk([as_text(text)])[0]

    def extract_many(self, texts: Iterable[object]) -> Iterator[Extraction]:
        """Extract lazily, in input order, from a list, a generator or a pandas or Polars column.

        A missing value counts as an empty text.
        """
        for chunk in text_chunks(texts, start_small=not isinstance(texts, Sized)):
            yield from self._extract_chunk(chunk)

    def _extract_chunk(self, texts: list[str]) -> list[Extraction]:
        reviews = list(map(split_words, texts))
        if self.model:
            analyses = (
                list(map(self.rule_set.analyse, reviews)) if self.rule_set is not None else None
            )
            found = self.model.predict(reviews, analyses, self.min_score)
        else:
            assert self.rule_set is not None
            found = list(map(self.rule_set.causes, reviews))
            if self.min_score:
                found = [[c for c in causes if c.score >= self.min_score] for causes in found]
        return list(map(Extraction, texts, found, strict=True))
