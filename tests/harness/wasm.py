"""Describes work for WebAssembly output. `Device(WASMRUN)` does it, in Node."""

import numpy as np

from harness.opengl import GlJob
from harness.tools import ROOT
from harness.vulkan import ImageShape, Usage

WASMRUN = ROOT / "tests" / "wasmrun" / "main.mjs"
EMIT_WASM = "--emit=wasm"
WASM_LEVELS = ("-O0", "-O")
WASM_STAGES = {"vert", "frag", "comp"}
LANES = 4


class LanesJob(GlJob):
    """For a job whose triangle N carries one set of inputs to pixel N of a row.

    Nothing is rasterized. A draw runs once in each lane, of the vertex shader and then of a quad, while the
    other lanes hold the inputs of the other triangles and so take other paths.
    """

    _triangles = 0

    def attach(self, shape: ImageShape, usage: Usage, texels: bytes | None = None) -> int:
        self._triangles = shape.width
        return super().attach(shape, usage, texels)

    def draw(self, topology: str, vertices: int, *, first_vertex: int = 0, **unused: int) -> None:
        triangle = first_vertex // vertices
        shifts = [(lane - own) % LANES for own in range(LANES) for lane in range(LANES)]
        listed = [(triangle + shift) % self._triangles * vertices for shift in shifts]
        self._add("lanes", triangle, payload=np.array(listed, "uint32").tobytes())
