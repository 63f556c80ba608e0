"""Runs single operations of the IR in Node, on arrays of operands."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.tools import Compiler, find_tool, run

Array = NDArray[Any]
LANES = 4


@dataclass
class Operation:
    """`kinds` has a letter for each operand: v for varying, u for uniform, and c for a constant."""

    name: str
    operands: Sequence[Array]
    kinds: str
    results: Sequence[Any]  # The type of the result, or those of a pair.

    def seen(self) -> list[Array]:
        """The operands as each invocation has them."""
        spans = {"v": 1, "u": LANES, "c": len(self.operands[0])}
        pairs = zip(self.operands, self.kinds, strict=True)
        return [operand[:: spans[kind]].repeat(spans[kind]) for operand, kind in pairs]


def spelling(dtype: Any) -> str:
    dtype = np.dtype(dtype)
    return "bool" if dtype.kind == "b" else f"{dtype.kind}{8 * dtype.itemsize}"


def _constant(operand: Array) -> str:
    if operand.dtype.kind == "b":
        return str(operand[0]).lower()
    return f"{spelling(operand.dtype)}({int(operand.view(f'u{operand.itemsize}')[0]):#x})"


class _Shader:
    def __init__(self) -> None:
        self.members: list[str] = []
        self.lines: list[str] = []
        self.contents = bytearray()

    def emit(self, text: str) -> str:
        self.lines.append(f"%{len(self.lines) + 1} = {text}")
        return f"%{len(self.lines)}"

    def place(self, array: Array, index: str) -> str:
        scalar, number = spelling(array.dtype), len(self.members)
        self.members.append(f"m{number}: [{len(array)}]{scalar} offset={len(self.contents)}")
        self.contents += (array.astype("u4") if scalar == "bool" else array).tobytes()
        return self.emit(f"access {scalar} @data, {number}, {index}")

    def operand(self, array: Array, kind: str) -> str:
        if kind == "c":
            return _constant(array)
        return self.emit(f"load {spelling(array.dtype)} {self.place(array, f'%{kind}')}")

    def add(self, operation: Operation) -> list[tuple[int, str]]:
        """Gives the offset and the type of each result. They are widened, so that stray bits show."""
        operands = ", ".join(map(self.operand, operation.operands, operation.kinds))
        types = [spelling(each) for each in operation.results]
        whole = types[0] if len(types) == 1 else f"pair<{', '.join(types)}>"
        values = [self.emit(f"{operation.name} {whole} {operands} precise")]
        if len(types) == 2:
            values = [self.emit(f"extract {scalar} {values[0]} part={i}") for i, scalar in enumerate(types)]
        results = []
        for value, scalar in zip(values, types, strict=True):
            wide = {"b": "u8", "u": "u8", "i": "i8", "f": "f8"}[scalar[0]]
            results.append((len(self.contents), wide))
            place = self.place(np.zeros(len(operation.operands[0]), wide), "%v")
            self.lines.append(f"store {place}, {self.emit(f'convert {spelling(wide)} {value}')}")
        return results

    def text(self) -> str:
        return "\n".join(
            [
                "stage compute version=450",
                "block #Data std430 {",
                *self.members,
                "}",
                f"workgroup_size u32x3({LANES}, 1, 1)",
                "buffer @data: #Data binding=0",
                "input @group: u32x3 builtin=workgroup_id",
                "input @own: u32x3 builtin=global_id",
                "function @main() {",
                "%group = load u32x3 @group",
                "%own = load u32x3 @own",
                "%first = extract u32 %group part=0",
                f"%u = mul u32 %first, {LANES}u",
                "%v = extract u32 %own part=0",
                *self.lines,
                "return",
                "}\n",
            ]
        )


def run_operations(compiler: Compiler, operations: Sequence[Operation]) -> list[list[Array]]:
    """All operands have one length, a multiple of eight. Gives each operation's results in 64 bits."""
    shader, count = _Shader(), len(operations[0].operands[0])
    results = [shader.add(operation) for operation in operations]
    with tempfile.TemporaryDirectory(prefix="shale-") as name:
        folder = Path(name)
        (folder / "test.ir").write_text(shader.text())
        (folder / "contents").write_bytes(shader.contents)
        compiler.run(["-x", "ir", "--emit=wasm", "test.ir", "-o", "test.wasm"], folder)
        script = Path(__file__).with_name("dispatch.mjs")
        after = run([find_tool("node"), script, "test.wasm", "contents", str(count // LANES)], folder).stdout
    return [[np.frombuffer(after, wide, count, offset) for offset, wide in each] for each in results]
