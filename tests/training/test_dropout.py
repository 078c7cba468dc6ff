import pytest
import torch

from aece_hybrid.training.dropout import CheapDropout


def test_it_drops_the_stated_share_evenly_and_only_in_training():
    torch.manual_seed(0)
    layer, ones = torch.nn.Dropout(0.25), torch.ones(20_000, 8)
    with CheapDropout():
        dropped = layer(ones)
        assert torch.equal(layer.eval()(ones), ones)
    assert (dropped == 0).float().mean(dim=0).tolist() == pytest.approx([0.25] * 8, abs=0.015)
    assert dropped.mean().item() == pytest.approx(1, abs=0.01)
