"""From a torch module to a small ONNX file, and from that file back to torch weights.

Each matrix is stored as 7-bit integers with one scale per row, under its torch name.
"""

import io
import warnings

import numpy as np
import onnx
import torch
import zstandard
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

# With 8 bits, the integer kernels of CPUs that lack VNNI overflow.
_LEVELS = 63
_MIN_SIZE_TO_ROUND = 16_000
_MIN_SIZE_FOR_INTEGER_PRODUCT = 150_000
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

    The first two axes of every input may change size. Trace with padding in `example`.
    """
    names = list(example)
    axes = {n: {i: f"{n}_{i}" for i in range(min(2, value.dim()))} for n, value in example.items()}
    buffer = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            _Positional(module.cpu(), names).eval(),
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
    _quantise(graph)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return zstandard.compress(model.SerializeToString(), 1)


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


def _round_rows(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.abs(matrix).max(axis=1, keepdims=True).clip(min=1e-12) / _LEVELS
    return np.rint(matrix / scales).astype(np.int8), scales


def _quantise(graph: onnx.GraphProto) -> None:
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    large = {
        name
        for name, array in weights.items()
        if array.ndim == 2 and array.dtype == np.float32 and array.size >= _MIN_SIZE_TO_ROUND
    }
    # A linear layer is traced as MatMul(x, Transpose(weight)).
    transposed = {
        node.output[0]: node.input[0]
        for node in graph.node
        if node.op_type == "Transpose"
        and node.input[0] in large
        and weights[node.input[0]].size >= _MIN_SIZE_FOR_INTEGER_PRODUCT
    }
    nodes: list[onnx.NodeProto] = []
    for name in sorted(large):
        rounded, scales = _round_rows(weights.pop(name))
        if name in transposed.values():
            weights |= {f"{name}:columns": rounded.T, f"{name}:scales": scales[:, 0]}
        else:
            # ONNX Runtime turns these back into floats once, on loading.
            weights |= {f"{name}:rows": rounded, f"{name}:scales": scales}
            nodes += [
                helper.make_node("Cast", [f"{name}:rows"], [f"{name}:f"], to=TensorProto.FLOAT),
                helper.make_node("Mul", [f"{name}:f", f"{name}:scales"], [name]),
            ]
    if transposed:
        weights |= {
            "last_axis": np.array([-1]),
            "tiny": np.array(1e-12, np.float32),
            "step": np.array(1 / 127, np.float32),
            "zero": np.array(128, np.uint8),
        }
    rounded_inputs: set[str] = set()
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in transposed:
            if node.input[0] not in rounded_inputs:
                rounded_inputs.add(node.input[0])
                nodes += _round_each_token(node.input[0])
            nodes += _integer_product(node.input[0], transposed[node.input[1]], node.output[0])
        elif node.output[0] not in transposed:
            nodes.append(node)
    for field in ("node", "initializer"):
        graph.ClearField(field)
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in weights.items())


def _round_each_token(x: str) -> list[onnx.NodeProto]:
    """ONNX Runtime's own dynamic quantisation takes one scale from the whole batch, which makes
    a review's result depend on its neighbours. This gives each token its own."""
    return [
        helper.make_node("Abs", [x], [f"{x}:abs"]),
        helper.make_node("ReduceMax", [f"{x}:abs", "last_axis"], [f"{x}:max"]),
        helper.make_node("Add", [f"{x}:max", "tiny"], [f"{x}:peak"]),
        helper.make_node("Div", [x, f"{x}:peak"], [f"{x}:unit"]),
        helper.make_node("QuantizeLinear", [f"{x}:unit", "step", "zero"], [f"{x}:bytes"]),
    ]


def _integer_product(x: str, weight: str, output: str) -> list[onnx.NodeProto]:
    return [
        helper.make_node(
            "MatMulIntegerToFloat",
            [f"{x}:bytes", f"{weight}:columns", "step", f"{weight}:scales", "zero"],
            [f"{output}:unit"],
            domain="com.microsoft",
        ),
        helper.make_node("Mul", [f"{output}:unit", f"{x}:peak"], [output]),
    ]
