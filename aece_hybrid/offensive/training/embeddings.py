"""The word vectors that a word-level network starts from."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.offensive.training.recipe import Material, Recipe
from aece_hybrid.text import is_word
from aece_hybrid.text.bigrams import JOINER
from aece_hybrid.training.vectors import WordVectors, read_vectors, train_vectors

_MAX_WORDS_FROM_FILE = 50_000
_MIN_COUNT = 2
_SPREAD = 0.25


def starting_vectors(
    recipe: Recipe, material: Material, sentences: Sequence[list[str]]
) -> WordVectors:
    """Vectors from the user's file or text, joined with the emoji vectors if there are any."""
    settings = recipe.vectors
    if material.vectors:
        counts = Counter(chain.from_iterable(sentences))
        wanted = set(counts)
        if settings.bigrams:
            wanted |= {JOINER.join(pair) for forms in sentences for pair in pairwise(forms)}
        read = read_vectors(material.vectors, wanted=wanted, most_frequent=_MAX_WORDS_FROM_FILE)
        rows = dict(zip(read.words, _standardised(read.matrix), strict=True))
        rows = {word: row for word, row in rows.items() if settings.bigrams or JOINER not in word}
        # A training word that the file lacks starts from nothing, and is learnt.
        blank = np.zeros(read.matrix.shape[1], np.float32)
        rows |= {form: blank for form, n in counts.items() if n >= _MIN_COUNT and form not in rows}
    else:
        trained = train_vectors(
            sentences,
            width=settings.width,
            seed=recipe.schedule.seed,
            method=settings.method,
            bigrams=settings.bigrams,
            epochs=settings.epochs,
            min_count=_MIN_COUNT,
        )
        rows = dict(zip(trained.words, _standardised(trained.matrix), strict=True))
    if material.emoji_vectors:
        emoji = read_vectors(
            material.emoji_vectors, wanted=set(), most_frequent=_MAX_WORDS_FROM_FILE
        )
        matrix = _standardised(_resized(emoji.matrix, len(next(iter(rows.values())))))
        rows |= {key: row for key, row in zip(emoji.words, matrix, strict=True) if not is_word(key)}
    return WordVectors(list(rows), np.array(list(rows.values()), np.float32))


def _standardised(matrix: NDArray[np.float32]) -> NDArray[np.float32]:
    """Vectors from little text share one large direction, and each source has its own scale."""
    centred = matrix - matrix.mean(axis=0)
    return centred * (_SPREAD / (centred.std() or 1))


def _resized(matrix: NDArray[np.float32], width: int) -> NDArray[np.float32]:
    """The main components, if the vectors are too wide, padded with zeros if too narrow."""
    if matrix.shape[1] > width:
        matrix = (
            matrix @ np.linalg.svd(matrix - matrix.mean(axis=0), full_matrices=False)[2][:width].T
        )
    return np.pad(matrix, ((0, 0), (0, width - matrix.shape[1])))
