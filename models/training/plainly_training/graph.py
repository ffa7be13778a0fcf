"""Builds ONNX transformer graphs from weights, with ONNX Runtime's fused operators.

Each model is written twice. The CPU graph multiplies in int8 and holds the weights. The CUDA graph multiplies in
floating point, because the int8 operators have no CUDA kernels, and reads the same int8 weights out of the CPU
graph's file, so that a bundle carries them once.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

FLOAT, INT32, INT64 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64
_FUSED = {"DynamicQuantizeMatMul", "DynamicQuantizeLSTM", "MultiHeadAttention", "SkipLayerNormalization", "Gelu"}
# Seven bits: without VNNI, eight-bit weights can saturate the processor's u8s8 products and change a score.
_PRODUCT_LEVELS = 63


class Graph:
    def __init__(self, cuda: bool) -> None:
        self.cuda = cuda
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, onnx.TensorProto] = {}
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, *shape: int | str) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, *shape: int | str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, FLOAT, shape))

    def constant(self, value: Tensor | np.ndarray, name: str = "") -> str:
        name = name or f"constant.{len(self.constants)}"
        self.constants[name] = numpy_helper.from_array(_array(value), name)
        return name

    def ints(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def many(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        outputs = [f"{operator}.{len(self.nodes)}.{i}" for i in range(count)]
        domain = "com.microsoft" if operator in _FUSED else ""
        self.nodes.append(helper.make_node(operator, inputs, outputs, domain=domain, **attributes))
        return outputs

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.many(1, operator, *inputs, **attributes)[0]

    def quantized(self, name: str, weight: Tensor, levels: int, transposed: bool) -> tuple[str, str]:
        """Store a weight as int8 with one scale for each of its rows."""
        rows = _array(weight)
        scale = np.maximum(np.abs(rows).max(axis=1), 1e-8) / levels
        values = np.round(rows / scale[:, None]).astype(np.int8)
        stored = self.constant(np.ascontiguousarray(values.T if transposed else values), name)
        return stored, self.constant(scale.astype(np.float32), name + ".scale")

    def product_weights(self, name: str, weight: Tensor) -> tuple[str, str]:
        return self.quantized(name, weight, _PRODUCT_LEVELS, transposed=True)

    def product(self, x: str, name: str, weight: Tensor, bias: Tensor) -> str:
        values, scale = self.product_weights(name + ".weight", weight)
        offset = self.constant(bias, name + ".bias")
        if not self.cuda:
            return self.op("DynamicQuantizeMatMul", x, values, scale, "", offset)
        restored = self.op("Mul", self.op("Cast", values, to=FLOAT), scale)
        return self.op("Add", self.op("MatMul", x, restored), offset)

    def linear(self, x: str, name: str, layer: nn.Linear) -> str:
        return self.product(x, name, layer.weight, layer.bias)

    def exact_linear(self, x: str, name: str, layer: nn.Linear) -> str:
        weight = self.constant(layer.weight.T.contiguous(), name + ".weight.exact")
        return self.op("Add", self.op("MatMul", x, weight), self.constant(layer.bias, name + ".bias"))

    def lookup(self, ids: str, name: str, table: Tensor) -> str:
        values, scale = self.quantized(name + ".weight.rows", table, 127, transposed=False)
        rows = self.op("Cast", self.op("Gather", values, ids), to=FLOAT)
        return self.op("Mul", rows, self.op("Unsqueeze", self.op("Gather", scale, ids), self.ints(-1)))

    def norm(self, x: str, name: str, layer: nn.LayerNorm, skip: str = "") -> str:
        weights = self.constant(layer.weight, name + ".weight"), self.constant(layer.bias, name + ".bias")
        if skip:
            return self.op("SkipLayerNormalization", x, skip, *weights, epsilon=layer.eps)
        return self.op("LayerNormalization", x, *weights, epsilon=layer.eps, axis=-1)

    def attention(self, query: str, key: str, value: str, heads: int, mask: str = "") -> str:
        return self.op("MultiHeadAttention", query, key, value, *(["", mask] if mask else []), num_heads=heads)

    def first_rows(self, table: str, like: str) -> str:
        """Return as many rows of a table as a batch of ids has tokens."""
        return self.op("Slice", table, self.ints(0), self.op("Shape", like, start=1, end=2))

    def model(self) -> onnx.ModelProto:
        graph = helper.make_graph(self.nodes, "plainly", self.inputs, self.outputs, list(self.constants.values()))
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)


def _array(value: Tensor | np.ndarray) -> np.ndarray:
    return value.detach().cpu().float().numpy() if isinstance(value, Tensor) else value


def write_graphs(folder: Path, name: str, build: Callable[[Graph], None]) -> None:
    """Write NAME.onnx and NAME.cuda.onnx."""
    cpu, cuda = Graph(cuda=False), Graph(cuda=True)
    build(cpu)
    build(cuda)
    stored = cpu.model().SerializeToString()
    for tensor in cuda.constants.values():
        if len(tensor.raw_data) > 1024:
            place = {
                "location": f"{name}.onnx",
                "offset": stored.index(tensor.raw_data),
                "length": len(tensor.raw_data),
            }
            onnx.external_data_helper.set_external_data(tensor, **place)
            tensor.ClearField("raw_data")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.onnx").write_bytes(stored)
    (folder / f"{name}.cuda.onnx").write_bytes(cuda.model().SerializeToString())


def read_weights(paths: Sequence[Path]) -> dict[str, np.ndarray]:
    """Return the weights of CPU graphs in floating point, under their PyTorch names."""
    stored = {t.name: numpy_helper.to_array(t) for path in paths for t in onnx.load(path).graph.initializer}
    weights = {}
    for name, value in stored.items():
        if name.endswith(".rows"):
            weights[name.removesuffix(".rows")] = value * stored[name + ".scale"][:, None]
        elif name.endswith(".exact"):
            weights[name.removesuffix(".exact")] = value.T
        elif name + ".scale" in stored:
            weights[name] = (value * stored[name + ".scale"]).T
        elif not name.endswith(".scale") and not name.startswith("constant."):
            weights[name] = value
    return weights
