"""Draws a WebGL 1 program as it was written and as shale writes it again, and compares the pixels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from browser.chromium import Chromium, Context, Frames, Uniforms
from harness.tools import Compiler, Failure, run

SIZE = (64, 48)
VERTEX_SHADER = """\
attribute vec2 corner;
varying vec2 position;
void main()
{
    position = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
"""


@dataclass(frozen=True)
class Route:
    """What is asked of shale, and the context that draws the result."""

    version: str
    level: str

    @property
    def context(self) -> Context:
        return Context("webgl1" if self.version == "100" else "webgl2")

    def __str__(self) -> str:
        return f"{self.version} {self.level}"


ROUTES = [Route(version, level) for version in ("100", "300es") for level in ("-O0", "-O")]


@dataclass(frozen=True)
class Picture:
    """A fragment shader, which may read `varying vec2 position`, and its uniforms in each frame."""

    fragment: str
    frames: Sequence[Uniforms]
    vertex: str = VERTEX_SHADER


def rewrite(compiler: Compiler, picture: Picture, route: Route, dialect: str = "webgl1") -> tuple[str, str]:
    flags = [f"--dialect={dialect}", "--emit=glsl", f"--glsl-version={route.version}", route.level, "-o", "-"]
    vertex, fragment = (
        run([compiler.path, *flags, f"-fshader-stage={stage}", "-"], stdin=text.encode()).stdout.decode()
        for stage, text in (("vert", picture.vertex), ("frag", picture.fragment))
    )
    return vertex, fragment


def check_same(expected: Frames, actual: Frames, tolerance: int) -> None:
    difference = np.abs(expected.astype(int) - actual).max(axis=-1)
    if (count := int((difference > tolerance).sum())) > 0:
        frame, row, column = np.unravel_index(difference.argmax(), difference.shape)
        raise Failure(
            f"{count} of {difference.size} pixels differ; in frame {frame}, ({column}, {row}) is "
            f"{actual[frame, row, column]} and not {expected[frame, row, column]}"
        )


def compare(
    compiler: Compiler,
    browser: Chromium,
    pictures: Mapping[str, Picture],
    routes: Sequence[Route],
    tolerance: int = 0,
) -> dict[tuple[str, Route], str]:
    """What went wrong, by picture and route. `tolerance` is in steps of 1/255."""
    originals = {
        name: browser.draw(Context("webgl1"), picture.vertex, picture.fragment, picture.frames, SIZE)
        for name, picture in pictures.items()
    }
    failures = {}
    for route in routes:
        for name, picture in pictures.items():
            try:
                drawn = browser.draw(route.context, *rewrite(compiler, picture, route), picture.frames, SIZE)
                check_same(originals[name], drawn, tolerance)
            except Failure as failure:
                failures[name, route] = str(failure)
    return failures
