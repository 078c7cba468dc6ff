"""From a torch module to a small ONNX file, and from that file back to torch weights.

Each matrix is stored as 7-bit integers with one scale per row, under its torch name.
"""

import io
import warnings
from contextlib import ExitStack

import onnx
import torch
import zstandard
from onnx import helper, numpy_helper
from torch import Tensor, nn

from aece_hybrid.training.quantising import Weights, quantise

_PREFIX = "module."


class _Positional(nn.Module):
    def __init__(self, module: nn.Module, names: list[str]) -> None:
        super().__init__()
        self.module = module
        self.names = names

    def forward(self, *values: Tensor) -> Tensor:
        return self.module(dict(zip(self.names, values, strict=True)))


def export_network(module: nn.Module, example: dict[str, Tensor]) -> bytes:
    """Export a module that maps a dict of tensors to one tensor, for `open_network`.

    The first two axes of every input may change size. `example` is real text, with padding.
    """
    names = list(example)
    axes = {n: {i: f"{n}_{i}" for i in range(min(2, value.dim()))} for n, value in example.items()}
    positional = _Positional(module.cpu(), names).eval()
    buffer = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            positional,
            tuple(example.values()),
            buffer,
            input_names=names,
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
            # These two keep every weight under its own name.
            do_constant_folding=False,
            keep_initializers_as_inputs=True,
        )
    model = onnx.load_from_string(buffer.getvalue())
    graph = model.graph
    inputs = [spec for spec in graph.input if spec.name in names]
    graph.ClearField("input")
    graph.input.extend(inputs)
    for node in graph.node:
        node.ClearField("name")
        node.ClearField("doc_string")  # it holds paths of the machine that traced it
    quantise(graph, _input_sizes(positional, example))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return zstandard.compress(model.SerializeToString(), 1)


@torch.no_grad()
def _input_sizes(module: nn.Module, example: dict[str, Tensor]) -> Weights:
    """The root mean square of each input channel, by the name of a linear layer's weight."""
    names = {layer: name for name, layer in module.named_modules() if isinstance(layer, nn.Linear)}
    sizes: Weights = {}

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(0, -2)
        sizes[f"{names[layer]}.weight"] = rows.square().mean(dim=0).sqrt().numpy()

    with ExitStack() as hooks:
        for layer in names:
            hooks.enter_context(layer.register_forward_pre_hook(note))
        module(*example.values())
    return sizes


def restore_weights(compressed: bytes) -> dict[str, Tensor]:
    """The state dict of an exported module, less what the export did not use."""
    graph = onnx.load_from_string(zstandard.decompress(compressed)).graph
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {}
    for key, array in stored.items():
        name, _, form = key.partition(":")
        if form in ("rows", "columns"):
            scales = stored[f"{name}:scales"].reshape(-1, 1)
            array = (array if form == "rows" else array.T) * scales
        if name.startswith(_PREFIX) and form != "scales":
            weights[name.removeprefix(_PREFIX)] = torch.tensor(array)
    return weights
