"""Layers that the taggers share."""

import torch
from torch import Tensor, nn
from torch.func import functional_call

from aece_hybrid.rules.features import N_SLOTS, N_VALUES


def length_mask(lengths: Tensor, width: int) -> Tensor:
    """(batch) lengths to a (batch, width) mask that is true on real tokens."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


def take_rows(vectors: Tensor, rows: Tensor) -> Tensor:
    """Pick (batch, n) rows from each item of (batch, tokens, width)."""
    firsts = torch.arange(vectors.shape[0], device=rows.device)[:, None] * vectors.shape[1]
    return nn.functional.embedding(rows + firsts, vectors.flatten(0, 1))


class BiLstm(nn.Module):
    """A bidirectional LSTM that padding cannot reach.

    Each text is mirrored for the backward pass. Packed sequences would do the same, but miss
    the CPU's fused kernel.
    """

    def __init__(self, input_width: int, width: int, recurrent_dropout: float = 0.0) -> None:
        super().__init__()
        self.forwards = nn.LSTM(input_width, width, batch_first=True)
        self.backwards = nn.LSTM(input_width, width, batch_first=True)
        self.recurrent_dropout = recurrent_dropout

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """(batch, tokens, input_width) to (batch, tokens, 2 * width)."""
        places = torch.arange(vectors.shape[1], device=vectors.device)
        mirror = (lengths[:, None] - 1 - places).clamp(min=0)
        backward = self._run(self.backwards, take_rows(vectors, mirror))
        return torch.cat([self._run(self.forwards, vectors), take_rows(backward, mirror)], dim=2)

    def _run(self, lstm: nn.LSTM, vectors: Tensor) -> Tensor:
        if not (self.training and self.recurrent_dropout):
            return lstm(vectors)[0]
        # Dropping a column of the recurrent weights drops that unit's state at every step.
        kept = nn.functional.dropout(torch.ones_like(lstm.weight_hh_l0[0]), self.recurrent_dropout)
        return functional_call(lstm, {"weight_hh_l0": lstm.weight_hh_l0 * kept}, (vectors,))[0]


class LocalAttention(nn.Module):
    """The paper's additive self-attention: at width 6, token t reads t-3 to t+2."""

    def __init__(self, input_width: int, width: int, units: int = 32) -> None:
        super().__init__()
        self.width = width
        self.query = nn.Linear(input_width, units)
        self.key = nn.Linear(input_width, units, bias=False)
        self.score = nn.Linear(units, 1)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """(batch, tokens, width) to the same."""
        places = torch.arange(vectors.shape[1], device=vectors.device)
        queries, keys = self.query(vectors), self.key(vectors)
        total, total_weight = torch.zeros_like(vectors), 1e-7
        for shift in range(-(self.width // 2), self.width - self.width // 2):
            others = (places + shift).expand(vectors.shape[0], -1)
            is_real = (others >= 0) & (others < lengths[:, None])
            others = others * is_real
            score = self.score(torch.tanh(queries + take_rows(keys, others))).sigmoid()
            weight = score.exp() * is_real[:, :, None]
            total = total + weight * take_rows(vectors, others)
            total_weight = total_weight + weight
        return total / total_weight


class FeatureEmbedding(nn.Module):
    """(..., slots) rule features to (..., width), the sum of one vector per slot."""

    def __init__(self, width: int, spread: float) -> None:
        super().__init__()
        self.table = nn.Embedding(N_SLOTS * N_VALUES, width)
        nn.init.normal_(self.table.weight, std=spread)

    def forward(self, features: Tensor) -> Tensor:
        firsts = torch.arange(N_SLOTS, device=features.device) * N_VALUES
        return self.table(features + firsts).sum(dim=-2)
