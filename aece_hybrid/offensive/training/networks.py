"""The three networks of Orabe et al. 2020.

Each maps (batch, units) ids to (batch, 1 + units): the log-odds, then each unit's attention.
Padding never changes a result.
"""

import torch
from torch import Tensor, nn

from aece_hybrid.models.layers import BiLstm, length_mask, take_rows
from aece_hybrid.offensive.neural import POOLED

_WORD_KERNELS = (1, 3, 5)
# Each convolution's kernel and the pooling after it, as in Zhang et al. 2015.
_CHARACTER_LAYERS = ((7, 3), (7, 3), (3, 1), (3, 1), (3, 1), (3, 3))


class _BiGru(BiLstm):
    def __init__(self, input_width: int, width: int) -> None:
        super().__init__(input_width, width)
        self.forwards = nn.GRU(input_width, width, batch_first=True)
        self.backwards = nn.GRU(input_width, width, batch_first=True)


class _Attention(nn.Module):
    """Zhou et al. 2016: (batch, units, width) to (batch, units) weights that sum to one."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.score = nn.Linear(width, 1, bias=False)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        scores = self.score(vectors.tanh())[:, :, 0]
        return scores.masked_fill(~length_mask(lengths, vectors.shape[1]), -1e4).softmax(dim=1)


def _rescaled(vectors: Tensor, attention: Tensor, lengths: Tensor) -> Tensor:
    """Even attention leaves the vectors as they are, whatever the text's length."""
    return vectors * (attention * lengths[:, None])[:, :, None]


class _WordNetwork(nn.Module):
    def __init__(self, vectors: Tensor, dropout: float, *, tuned: bool) -> None:
        super().__init__()
        self.table = nn.Embedding.from_pretrained(vectors, freeze=not tuned, padding_idx=0)
        self.dropout = nn.Dropout(dropout)


class CnnAtt(_WordNetwork):
    def __init__(self, vectors: Tensor, width: int, dropout: float, *, tuned: bool) -> None:
        super().__init__(vectors, dropout, tuned=tuned)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(vectors.shape[1], width, size, padding=size // 2) for size in _WORD_KERNELS
        )
        self.attention = _Attention(width * len(_WORD_KERNELS))
        self.output = nn.Linear(width * len(_WORD_KERNELS), 1)

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        lengths = inputs["lengths"]
        words = self.dropout(self.table(inputs["ids"])).transpose(1, 2)
        maps = torch.cat([layer(words) for layer in self.convolutions], 1).relu().transpose(1, 2)
        attention = self.attention(maps, lengths)
        pooled = _rescaled(maps, attention, lengths).amax(dim=1)
        return torch.cat([self.output(self.dropout(pooled)), attention], dim=1)


class BiGruAtt(_WordNetwork):
    def __init__(self, vectors: Tensor, width: int, dropout: float, *, tuned: bool) -> None:
        super().__init__(vectors, dropout, tuned=tuned)
        self.gru = _BiGru(vectors.shape[1], width)
        self.attention = _Attention(2 * width)
        self.output = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        states = self.gru(self.dropout(self.table(inputs["ids"])), inputs["lengths"])
        attention = self.attention(states, inputs["lengths"])
        pooled = (states * attention[:, :, None]).sum(dim=1)
        return torch.cat([self.output(self.dropout(pooled)), attention], dim=1)


class CnnLstmAtt(nn.Module):
    def __init__(self, n_ids: int, width: int, dropout: float) -> None:
        super().__init__()
        self.register_buffer("one_hot", torch.eye(n_ids))
        self.convolutions = nn.ModuleList(
            nn.Conv1d(width if at else n_ids, width, size, padding=size // 2)
            for at, (size, _) in enumerate(_CHARACTER_LAYERS)
        )
        for layer in self.convolutions:
            # With torch's default, the signal fades out over six layers.
            nn.init.kaiming_normal_(layer.weight)
            nn.init.zeros_(layer.bias)
        self.attention = _Attention(width)
        self.lstm = BiLstm(width, width)
        self.output = nn.Sequential(
            *(nn.Linear(2 * width, 2 * width), nn.ReLU(), nn.Dropout(dropout)),
            *(nn.Linear(2 * width, 2 * width), nn.ReLU(), nn.Dropout(dropout)),
            nn.Linear(2 * width, 1),
        )

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        ids, lengths = inputs["ids"], inputs["lengths"]
        maps = nn.functional.embedding(ids, self.one_hot).transpose(1, 2)
        for layer, (_, pooling) in zip(self.convolutions, _CHARACTER_LAYERS, strict=True):
            is_real = length_mask(lengths, maps.shape[2])[:, None]
            maps = layer(maps * is_real).relu()
            if pooling > 1:
                maps = nn.functional.max_pool1d(maps * is_real, pooling)
                lengths = (lengths + pooling - 1) // pooling
        maps = maps.transpose(1, 2)
        attention = self.attention(maps, lengths)
        states = self.lstm(_rescaled(maps, attention, lengths), lengths)
        width = states.shape[2] // 2
        last = take_rows(states, lengths[:, None] - 1)[:, 0, :width]
        log_odds = self.output(torch.cat([last, states[:, 0, width:]], dim=1))
        per_character = attention[:, :, None].expand(-1, -1, POOLED).flatten(1)
        return torch.cat([log_odds, per_character], dim=1)
