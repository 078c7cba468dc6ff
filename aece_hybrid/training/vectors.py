"""Word vectors keyed on normalised forms: read from a file, or trained on the user's text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.errors import AeceError
from aece_hybrid.text import split_words
from aece_hybrid.text.bigrams import JOINER, common_pairs, join_bigrams
from aece_hybrid.training.fasttext import subword_buckets
from aece_hybrid.training.glove import train_glove
from aece_hybrid.training.vector_files import open_vectors
from aece_hybrid.training.word2vec import train_word2vec

Method = Literal["skip-gram", "cbow", "fasttext", "glove"]

_WINDOW = 10
_FASTTEXT_BUCKETS = 100_000


@dataclass(frozen=True, slots=True)
class WordVectors:
    words: list[str]
    matrix: NDArray[np.float32]  # (words, width)


def read_vectors(path: Path, *, wanted: set[str], most_frequent: int) -> WordVectors:
    """The vectors of the `wanted` forms, and of the file's `most_frequent` others.

    Files list frequent words first, so of several spellings of one form the first is kept.
    """
    keys, take = open_vectors(path)
    rows: dict[str, int] = {}
    n_others = 0
    for row, key in enumerate(keys):
        form = _form_of_key(key)
        if form and form not in rows and (form in wanted or n_others < most_frequent):
            rows[form] = row
            n_others += form not in wanted
    if not rows:
        raise AeceError("these vectors hold no word of the training text", path)
    matrix = np.asarray(take(list(rows.values())), np.float32)
    if not np.isfinite(matrix).all():
        raise AeceError("these vectors hold values that are not finite numbers", path)
    return WordVectors(list(rows), matrix)


def _form_of_key(key: str) -> str | None:
    """None for a key that no token reads as, such as a link or a hashtag."""
    forms = split_words(key).forms
    is_bigram = len(forms) == 3 and forms[1] == JOINER
    return "".join(forms) if len(forms) == 1 or is_bigram else None


def train_vectors(
    sentences: Sequence[list[str]],
    *,
    width: int,
    seed: int,
    method: Method = "skip-gram",
    bigrams: bool = False,
    epochs: int = 10,
    min_count: int = 2,
) -> WordVectors:
    """Vectors for the forms seen `min_count` times. The same arguments give the same vectors."""
    if bigrams:
        pairs = common_pairs(sentences)
        sentences = [join_bigrams(sentence, pairs) for sentence in sentences]
    counts = Counter(chain.from_iterable(sentences))
    words = [word for word, count in counts.most_common() if count >= min_count]
    if not words:
        raise AeceError(f"too little text for word vectors: no word occurs {min_count} times")
    rows = {word: row for row, word in enumerate(words)}
    numbered = [[rows[form] for form in sentence if form in rows] for sentence in sentences]
    options = {"width": width, "window": _WINDOW, "epochs": epochs, "seed": seed}
    if method == "glove":
        return WordVectors(words, train_glove(numbered, len(words), **options))
    parts = [[row] for row in rows.values()]
    if method == "fasttext":
        for word, own in zip(words, parts, strict=True):
            own += [len(words) + n for n in subword_buckets(word, 3, 6, _FASTTEXT_BUCKETS)]
    return WordVectors(words, train_word2vec(numbered, parts, is_cbow=method == "cbow", **options))
