"""Describes drawings, and has a process of either kind make many of them at once."""

import base64
import json
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.tools import Compiler, Failure, find_tool, run

FOLDER = Path(__file__).resolve().parent

# By frame, row from the bottom, column and channel.
Frames = NDArray[np.float32]


@dataclass(frozen=True)
class Texture:
    """`type` is its variable's. `settings` are what setTexture takes beside the data."""

    type: str
    settings: Mapping[str, Any]
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Drawing:
    """A shader for OpenGL, which may read `vec2 position`, and its uniforms in each frame."""

    source: str
    size: tuple[int, int]
    textures: Mapping[str, Texture]
    frames: Sequence[Mapping[str, Sequence[float]]] = ({},)


def _draw(
    command: Sequence[str | Path], drawings: Sequence[Drawing], modules: Sequence[bytes]
) -> list[Frames]:
    jobs = [asdict(drawing) | {"module": module} for drawing, module in zip(drawings, modules, strict=True)]
    with tempfile.TemporaryDirectory(prefix="shale-") as scratch:
        text = json.dumps(jobs, default=lambda data: base64.b64encode(data).decode())
        Path(scratch, "jobs.json").write_text(text)
        run(command, Path(scratch))
        return [
            np.fromfile(Path(scratch, str(number)), "float32").reshape(len(each.frames), *each.size[::-1], 4)
            for number, each in enumerate(drawings)
        ]


def on_llvmpipe(drawings: Sequence[Drawing]) -> list[Frames]:
    return _draw([sys.executable, FOLDER / "on_llvmpipe.py"], drawings, [b""] * len(drawings))


def on_node(compiler: Compiler, drawings: Sequence[Drawing], level: str) -> list[Frames | Failure]:
    texts = {f"{number}.frag": drawing.source for number, drawing in enumerate(drawings)}
    flags = ["--dialect=gl", "--emit=wasm", "-w", "-j1", level]
    modules = list(compiler.compile_texts(texts, flags).values())
    compiled = {number: each for number, each in enumerate(modules) if isinstance(each, bytes)}
    command = [find_tool("node"), FOLDER / "on_node.mjs"]
    drawn = iter(_draw(command, [drawings[number] for number in compiled], list(compiled.values())))
    return [each if isinstance(each, Failure) else next(drawn) for each in modules]


def difference(expected: Frames, drawn: Frames | Failure, tolerance: float, share: float = 0) -> str | None:
    """What is wrong, if more than that share of the pixels is off by more than the tolerance."""
    if isinstance(drawn, Failure):
        return str(drawn)
    is_off = ~np.isclose(drawn, expected, rtol=1e-6, atol=tolerance, equal_nan=True).all(axis=-1)
    if is_off.mean() <= share:
        return None
    frame, y, x = np.argwhere(is_off)[is_off.sum() // 2]
    return (
        f"{is_off.mean():.2%} of the pixels differ; in frame {frame}, ({x}, {y}) is "
        f"{drawn[frame, y, x]} and not {expected[frame, y, x]}"
    )
