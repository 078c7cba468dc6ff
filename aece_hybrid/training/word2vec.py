"""Skip-gram and CBOW (Mikolov et al. 2013) with negative sampling, and fastText's sub-words.

The text is cut into rows of neighbouring words. One matrix product scores all the pairs in a row,
and its words share their negative samples.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

_ROW = 48
_MAX_ROWS_PER_STEP = 64
_MIN_STEPS_PER_EPOCH = 50
_NEGATIVES_PER_PAIR = 5
_NEGATIVES_PER_ROW = 32
_NEGATIVE_POWER = 0.75
_THINNING = 1e-3  # a word with a larger share of the text is often skipped
_RATE = 0.02


def train_word2vec(
    sentences: Sequence[list[int]],
    parts: Sequence[list[int]],
    *,
    is_cbow: bool,
    width: int,
    window: int,
    epochs: int,
    seed: int,
) -> NDArray[np.float32]:
    """A vector for each word: the mean of the vectors of its `parts`, which words may share."""
    rng = np.random.default_rng(seed)
    text = np.fromiter(chain.from_iterable(sentences), np.int64)
    sentence = np.repeat(np.arange(len(sentences)), [len(words) for words in sentences])
    shares = np.bincount(text, minlength=len(parts)) / len(text)
    noise = np.cumsum(shares**_NEGATIVE_POWER)
    chances = np.sqrt(_THINNING / shares) + _THINNING / shares
    distances = (torch.arange(_ROW)[:, None] - torch.arange(_ROW)).abs()
    nearness = ((window + 1 - distances) / window).clamp(min=0).fill_diagonal_(0)

    start = (rng.random((max(map(max, parts)) + 1, width), np.float32) - 0.5) / width
    inputs = torch.from_numpy(start).requires_grad_()
    outputs = torch.zeros(len(parts), width, requires_grad=True)
    optimiser = torch.optim.SparseAdam([inputs, outputs])

    def vectors(words: Sequence[int]) -> Tensor:
        bags = [parts[word] for word in words]
        members, places = np.unique(list(chain.from_iterable(bags)), return_inverse=True)
        table = functional.embedding(torch.from_numpy(members), inputs, sparse=True)
        offsets = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
        return functional.embedding_bag(torch.from_numpy(places), table, offsets)

    def loss(rows: NDArray[np.int64]) -> Tensor:
        own = torch.from_numpy(np.where(rows < 0, np.nan, sentence[rows]))
        pairs = nearness * (own[:, :, None] == own[:, None, :])
        words, places = np.unique(text[rows], return_inverse=True)
        given = functional.embedding(torch.from_numpy(places), vectors(words.tolist()))
        if is_cbow:
            given = functional.normalize(pairs, p=1, dim=2) @ given
            pairs = torch.diag_embed(pairs.any(dim=2).float())
        negatives = noise.searchsorted(noise[-1] * rng.random((len(rows), _NEGATIVES_PER_ROW)))
        targets = torch.from_numpy(np.hstack([text[rows], negatives]))
        scores = given @ functional.embedding(targets, outputs, sparse=True).mT
        missed = pairs * functional.softplus(-scores[:, :, :_ROW])
        fooled = pairs.sum(dim=2) * functional.softplus(scores[:, :, _ROW:]).mean(dim=2)
        return missed.sum() + _NEGATIVES_PER_PAIR * fooled.sum()

    for epoch in range(epochs):
        kept = np.flatnonzero(rng.random(len(text)) < chances[text])
        padded = np.pad(kept, (0, _ROW - len(kept) % _ROW), constant_values=-1)
        rows = rng.permutation(padded.reshape(-1, _ROW))
        n_steps = min(len(rows), max(_MIN_STEPS_PER_EPOCH, len(rows) // _MAX_ROWS_PER_STEP))
        for step, batch in enumerate(np.array_split(rows, n_steps)):
            optimiser.param_groups[0]["lr"] = _RATE * (1 - (epoch + step / n_steps) / epochs)
            optimiser.zero_grad()
            loss(batch).backward()
            optimiser.step()
    return vectors(range(len(parts))).detach().numpy()
