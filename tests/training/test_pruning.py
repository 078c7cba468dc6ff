import torch

from aece_hybrid.training.encoders import blank_encoder, describe_encoder, load_encoder
from aece_hybrid.training.pruning import narrow_encoder


@torch.no_grad()
def test_units_that_repeat_others_go_and_the_output_stays(tiny_encoder):
    encoder, _ = load_encoder(tiny_encoder)
    [layer] = encoder.eval().encoder.layer
    torch.manual_seed(0)
    layer.intermediate.dense.weight.copy_(torch.randn(40, 96).repeat(40, 1) / 10)
    sample, unseen = torch.randint(30, (2, 20, 30))
    before = encoder(unseen)[0]
    narrow_encoder(encoder, 800, lambda: encoder(sample))
    assert layer.output.dense.weight.shape == (96, 800)
    reopened = blank_encoder(describe_encoder(encoder)).eval()
    reopened.load_state_dict(encoder.state_dict())
    assert torch.allclose(reopened(unseen)[0], before, atol=0.02)
