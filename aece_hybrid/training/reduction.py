"""Narrowing wide vectors to their main components."""

from collections.abc import Callable

import torch
from torch import Tensor


def fit_reduction(sample: Tensor, width: int) -> Callable[[Tensor], Tensor]:
    """A map to at most `width` columns of unit spread overall.

    The components are evened out halfway, so that the first few do not drown the rest.
    """
    mean = sample.mean(dim=0)
    centred = sample - mean
    axes = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -width:]
    axes = axes / (centred @ axes).std(dim=0).sqrt().clamp(min=1e-3)
    axes = axes / (centred @ axes).std()
    return lambda vectors: (vectors - mean) @ axes
