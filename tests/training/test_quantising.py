import pytest
import torch
from torch import nn

from aece_hybrid.extraction.folder import open_network
from aece_hybrid.training.onnx_export import export_network, restore_weights
from aece_hybrid.training.quantising import blur_rounding


class Product(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.layer = nn.Linear(400, 400)

    def forward(self, inputs):
        return self.layer(inputs["x"])


def rounded(module, x):
    """Export the module, and give it the rounded weights."""
    exported = export_network(module, {"x": x})
    module.load_state_dict(restore_weights(exported))
    return open_network(exported)


@torch.no_grad()
def test_a_huge_channel_does_not_coarsen_the_others():
    module, x = Product(), torch.randn(2, 9, 400)
    x[:, :, 7] += 30
    module.layer.weight[:, 7] /= 30
    network = rounded(module, x)
    error = torch.tensor(network({"x": x.numpy()})) - module({"x": x})
    assert error.std() < 0.01  # four times as much with one scale for all channels


@torch.no_grad()
def test_a_change_smaller_than_a_rounding_step_survives_export():
    module, x = Product(), torch.randn(2, 9, 400)
    rounded(module, x)
    weight = module.layer.weight
    before = weight.clone()
    change = torch.randn_like(weight) * weight.max() / 1000
    blur_rounding(module)
    weight += change
    rounded(module, x)
    kept = ((weight - before) * change).sum() / change.square().sum()
    assert kept.item() == pytest.approx(1, abs=0.1)
