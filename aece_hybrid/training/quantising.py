"""Rounding an exported graph's matrices to 7-bit integers, with one scale per row."""

from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import nn

# With 8 bits, the integer kernels of CPUs that lack VNNI overflow.
_LEVELS = 63
_MIN_SIZE_TO_ROUND = 16_000
_MIN_SIZE_FOR_INTEGER_PRODUCT = 150_000
_OUTLIERS = 4
_OUTLIER_RATIO = 7  # of a channel's size to that of all channels
_SHARES = 9
_MAX_WIDTH_TO_SHARE = 1024  # in an encoder's wider, inner layers it costs more than it gains

Weights = dict[str, NDArray[Any]]


@torch.no_grad()
def blur_rounding(module: nn.Module) -> None:
    """Spread restored weights over the steps that they were rounded to.

    Fine-tuning moves most weights by less than half a step. From the middle of its step, a weight
    would be rounded back to where it began, and the saved model would forget what it had learnt.
    """
    for weight in module.parameters():
        if weight.requires_grad and weight.dim() == 2 and weight.numel() >= _MIN_SIZE_TO_ROUND:
            step = weight.abs().amax(dim=1, keepdim=True) / _LEVELS
            weight += (torch.rand_like(weight) - 0.5) * step


def _round_rows(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.abs(matrix).max(axis=1, keepdims=True).clip(min=1e-12) / _LEVELS
    return np.rint(matrix / scales).astype(np.int8), scales


def quantise(graph: onnx.GraphProto, input_sizes: Weights) -> None:
    """`input_sizes` holds, by a linear layer's weight, the typical size of each input channel."""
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
    rounded_inputs: dict[str, str] = {}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in transposed:
            x, weight = node.input[0], transposed[node.input[1]]
            if x not in rounded_inputs:
                sharing = _share_out_outliers(x, input_sizes[weight], weights)
                rounded_inputs[x] = sharing[-1].output[0] if sharing else x
                nodes += sharing + _round_each_token(rounded_inputs[x])
            columns = f"{weight}:columns"
            if rounded_inputs[x] != x:
                nodes.append(
                    helper.make_node("Gather", [columns, f"{x}:order"], [f"{weight}:wide"])
                )
                columns = f"{weight}:wide"
            nodes += _integer_product(
                rounded_inputs[x], columns, f"{weight}:scales", node.output[0]
            )
        elif node.output[0] not in transposed:
            nodes.append(node)
    for field in ("node", "initializer"):
        graph.ClearField(field)
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in weights.items())


def _share_out_outliers(x: str, sizes: NDArray[Any], weights: Weights) -> list[onnx.NodeProto]:
    """An encoder has a few channels so large that the others would be rounded coarsely.

    Each becomes several equal shares, which meet copies of its weights and so add up again.
    """
    has_outliers = sizes.max() > _OUTLIER_RATIO * np.sqrt(np.mean(np.square(sizes)))
    if not has_outliers or len(sizes) > _MAX_WIDTH_TO_SHARE:
        return []
    largest = np.argsort(sizes)[-_OUTLIERS:]
    copies = np.tile(largest, _SHARES - 1)
    shrink = np.ones(len(sizes), np.float32)
    shrink[largest] /= _SHARES
    weights |= {
        f"{x}:shrink": shrink,
        f"{x}:copies": copies,
        f"{x}:order": np.concatenate([np.arange(len(sizes)), copies]).astype(np.int32),
    }
    return [
        helper.make_node("Mul", [x, f"{x}:shrink"], [f"{x}:shrunk"]),
        helper.make_node("Gather", [f"{x}:shrunk", f"{x}:copies"], [f"{x}:shares"], axis=-1),
        helper.make_node("Concat", [f"{x}:shrunk", f"{x}:shares"], [f"{x}:wide"], axis=-1),
    ]


def _round_each_token(x: str) -> list[onnx.NodeProto]:
    """ONNX Runtime's own dynamic quantisation takes one scale from the whole batch, which makes
    a review's result depend on its neighbours. This gives each token its own."""
    node = helper.make_node
    return [
        node("ReduceMax", [x, "last_axis"], [f"{x}:max"]),
        node("ReduceMin", [x, "last_axis"], [f"{x}:min"]),
        node("Neg", [f"{x}:min"], [f"{x}:depth"]),
        node("Max", [f"{x}:max", f"{x}:depth", "tiny"], [f"{x}:peak"]),
        node("Mul", [f"{x}:peak", "step"], [f"{x}:step"]),
        node("Reshape", [f"{x}:step", "last_axis"], [f"{x}:steps"]),
        node("Shape", [f"{x}:steps"], [f"{x}:count"]),
        node("Expand", ["zero", f"{x}:count"], [f"{x}:zeros"]),
        node("Shape", [x], [f"{x}:shape"]),
        node("Flatten", [x], [f"{x}:tokens"], axis=-1),
        node("QuantizeLinear", [f"{x}:tokens", f"{x}:steps", f"{x}:zeros"], [f"{x}:flat"], axis=0),
        node("Reshape", [f"{x}:flat", f"{x}:shape"], [f"{x}:bytes"]),
    ]


def _integer_product(x: str, columns: str, scales: str, output: str) -> list[onnx.NodeProto]:
    return [
        helper.make_node(
            "MatMulIntegerToFloat",
            [f"{x}:bytes", columns, "step", scales, "zero"],
            [f"{output}:unit"],
            domain="com.microsoft",
        ),
        helper.make_node("Mul", [f"{output}:unit", f"{x}:peak"], [output]),
    ]
