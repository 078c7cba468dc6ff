"""Narrowing a trained encoder's feed-forward layers, where two thirds of its time goes.

A multilingual encoder has many units that one language and task hardly use, or that others can
stand in for. Those are removed, and the rest refitted to give the same output.
"""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn

from aece_hybrid.errors import AeceError

_UNITS_PER_ROUND = 64
_DAMPING = 1e-3


@torch.no_grad()
def narrow_encoder(encoder: Any, width: int, run_sample: Callable[[], object]) -> None:
    """Keep `width` inner units in each layer. `run_sample` runs typical text through `encoder`."""
    if not hasattr(getattr(encoder, "config", None), "intermediate_size"):
        raise AeceError("inner_width needs a model with an encoder like BERT or XLM-R")
    if width >= (full := encoder.config.intermediate_size):
        return
    layers = [layer for layer in encoder.modules() if isinstance(layer, nn.Linear)]
    pairs = [(up, down) for up, down in pairwise(layers) if up.out_features == full]
    # Sums of products of the units' values, with a constant unit last for the bias.
    moments = {down: down.weight.new_zeros(full + 1, full + 1) for _, down in pairs}

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        units = nn.functional.pad(inputs[0].flatten(0, -2), (0, 1), value=1)
        with torch.autocast(units.device.type, enabled=False):
            moments[layer].addmm_(units.T.float(), units.float())

    with ExitStack() as hooks:
        for _, down in pairs:
            hooks.enter_context(down.register_forward_pre_hook(note))
        run_sample()
    for up, down in pairs:
        weights = torch.cat([down.weight, down.bias[:, None]], dim=1)
        kept, weights = _remove_units(weights.double(), moments.pop(down).double(), width)
        up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
        down.weight = nn.Parameter(weights[:, :-1].float())
        down.bias = nn.Parameter(weights[:, -1].float())
        up.out_features = down.in_features = width
    encoder.config.intermediate_size = width


def _remove_units(weights: Tensor, moments: Tensor, width: int) -> tuple[Tensor, Tensor]:
    """The units to keep and their least-squares weights, by Optimal Brain Surgeon."""
    moments.diagonal().add_(_DAMPING * moments.diagonal()[:-1].mean())
    inverse = torch.linalg.inv(moments)
    units = torch.arange(len(moments), device=moments.device)
    while (surplus := len(units) - 1 - width) > 0:
        costs = weights.square().sum(dim=0) / inverse.diagonal()
        costs[-1] = torch.inf
        stays = torch.ones_like(units, dtype=torch.bool)
        stays[costs.argsort()[: min(surplus, _UNITS_PER_ROUND)]] = False
        stand_ins = torch.linalg.solve(inverse[~stays][:, ~stays], inverse[~stays][:, stays])
        weights = weights[:, stays] - weights[:, ~stays] @ stand_ins
        inverse = inverse[stays][:, stays] - inverse[stays][:, ~stays] @ stand_ins
        units = units[stays]
    return units[:-1], weights
