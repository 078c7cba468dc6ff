"""GloVe (Pennington et al. 2014)."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

_RATE = 0.05
_FULL_WEIGHT_COUNT = 100
_WEIGHT_POWER = 0.75
_PAIRS_PER_STEP = 4096


def cooccurrences(sentences: Sequence[list[int]], n_words: int, window: int) -> sparse.coo_array:
    """Symmetric counts, in which two words `d` places apart count 1/d."""
    words = np.fromiter(chain.from_iterable(sentences), np.int32)
    sentence = np.repeat(np.arange(len(sentences)), [len(words) for words in sentences])
    counts = sparse.csr_array((n_words, n_words), dtype=np.float32)
    for distance in range(1, window + 1):
        firsts = np.flatnonzero(sentence[distance:] == sentence[:-distance])
        weights = np.full(len(firsts), 1 / distance, np.float32)
        places = words[firsts], words[firsts + distance]
        counts += sparse.csr_array((weights, places), counts.shape)
    return (counts + counts.T).tocoo()


def train_glove(
    sentences: Sequence[list[int]], n_words: int, *, width: int, window: int, epochs: int, seed: int
) -> NDArray[np.float32]:
    """(n_words, width) vectors, by AdaGrad. A word has one vector for both of its roles."""
    pairs = sparse.triu(cooccurrences(sentences, n_words, window), k=1)
    targets = np.log(pairs.data)
    weights = np.minimum(pairs.data / _FULL_WEIGHT_COUNT, 1) ** _WEIGHT_POWER
    rng = np.random.default_rng(seed)
    # The last column is the word's bias.
    table = (rng.random((n_words, width + 1), np.float32) - 0.5) / width
    squares = np.full_like(table, 1e-4)
    for _ in range(epochs):
        order = rng.permutation(len(targets))
        for start in range(0, len(order), _PAIRS_PER_STEP):
            step = order[start : start + _PAIRS_PER_STEP]
            ends = np.concatenate([pairs.row[step], pairs.col[step]])
            touched, places = np.unique(ends, return_inverse=True)
            rows = table[touched]
            vectors, biases = rows[:, :-1], rows[:, -1]
            left, right = places.reshape(2, -1)
            products = np.einsum("ij,ij->i", vectors[left], vectors[right])
            errors = weights[step] * (products + biases[left] + biases[right] - targets[step])
            links = sparse.coo_array((errors, (left, right)), (len(touched),) * 2)
            rows[:, -1] = 1  # what a bias is multiplied by
            gradient = links @ rows + links.T @ rows
            squares[touched] += gradient**2
            table[touched] -= _RATE * gradient / np.sqrt(squares[touched])
    return table[:, :-1].copy()
