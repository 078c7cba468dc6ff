"""The hybrid model: linear in character n-grams and lexicon features."""

import math

import numpy as np
import zstandard
from numpy.typing import NDArray

from aece_hybrid.extraction.folder import Files
from aece_hybrid.memo import Memo
from aece_hybrid.offensive.features import (
    ALWAYS_FLAGGED,
    BASE_SQUARED_LENGTH,
    N_BUCKETS,
    Evidence,
    gather,
    gram_buckets,
)
from aece_hybrid.offensive.info import OffensiveInfo, Weighing
from aece_hybrid.offensive.lexicon import Lexicon
from aece_hybrid.offensive.tokens import heaviest_words

GRAMS = "grams.zst"

_MIN_LOG_ODDS_TO_NAME = 0.3


def pack_grams(weights: NDArray[np.floating], rarities: NDArray[np.floating]) -> bytes:
    return zstandard.compress(np.stack([weights, rarities]).astype("<f2").tobytes(), 9)


class HybridModel:
    def __init__(self, info: OffensiveInfo, files: Files, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._feature_weights = info.feature_weights
        stored = np.frombuffer(zstandard.decompress(files[GRAMS]), "<f2").reshape(2, N_BUCKETS)
        # One complex number carries both sums of a word: its weight, and its squared length.
        self._table = np.empty(N_BUCKETS, np.complex64)
        self._table.real, self._table.imag = stored[0], np.square(stored[1], dtype=np.float32)
        self._sums = Memo(self._sum_grams)

    def _sum_grams(self, form: str) -> complex:
        return sum(self._table.take(gram_buckets(form)).tolist(), 0j)

    def weigh(self, texts: list[str]) -> list[Weighing]:
        return [self._weigh(gather(text, self.lexicon)) for text in texts]

    def _weigh(self, evidence: Evidence) -> Weighing:
        words, forms, features, is_listed = evidence
        if not forms and not features:
            return Weighing(-math.inf, [])
        sums = list(map(self._sums.__getitem__, forms))
        total = sum(sums, 0j)
        length = math.sqrt(total.imag + BASE_SQUARED_LENGTH)
        log_odds = total.real / length
        least = _MIN_LOG_ODDS_TO_NAME * length
        heavy = {
            form: value.real / length
            for form, value in zip(forms, sums, strict=True)
            if value.real > least
        }
        shares = {}
        for name, terms in features.items():
            share = self._feature_weights.get(name, 0.0) / math.sqrt(len(terms))
            log_odds += share * len(terms)
            for _, start, end in terms:
                whole = share + sum(heavy.pop(form, 0.0) for form in words.forms[start:end])
                if whole > _MIN_LOG_ODDS_TO_NAME or name in ALWAYS_FLAGGED:
                    shares[start, end] = whole
        shares |= {(forms[form], forms[form] + 1): share for form, share in heavy.items()}
        return Weighing(log_odds, heaviest_words(words, shares), is_listed)
