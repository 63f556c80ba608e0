#!/usr/bin/python3
"""Draws the shaders of gl-transitions as WebAssembly in Node, and as written on llvmpipe.

Those that are known to differ are drawn again without what magnifies their rounding, and must then agree.
"""

import argparse
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np

from browser.conversion import Picture
from harness import scores, tools
from pixels.drawing import Drawing, Frames, Texture, difference, on_llvmpipe, on_node
from suites.transitions import UNIFORM, read_transitions

# Pixels at these sizes have few centres on the round fractions where transitions put their edges.
SIZE = (128, 96)
TEXTURE_SIZE = 64
TOLERANCE = 2 / 255
# A pixel on an edge may fall to either side.
SHARE_OFF = 0.002
KNOWN_FAILURES = Path(__file__).with_name("transitions_wasm_known_failures.txt")


def tamed(picture: Picture) -> Picture:
    text = re.sub(r"\b(43758|12345)\.5453\d*", "2.5", picture.fragment)
    text = text.replace("443.8975, 397.2973", "0.4438975, 0.3972973").replace("p.yx + 19.19", "p.yx")
    text = text.replace("acos(dot(o, h))", "atan(sqrt(1.0 - o.x * o.x), o.x)")
    return replace(picture, fragment=text)


def make_texture(number: int) -> Texture:
    """Two slopes and a chequer, in other channels for each number."""
    y, x = np.mgrid[:TEXTURE_SIZE, :TEXTURE_SIZE]
    chequer = np.where((x ^ y) & 8 << number % 2, 200, 40 + 10 * number)
    channels = [*np.roll([4 * x, 4 * y, chequer], number, axis=0), np.full_like(x, 255)]
    settings = {"width": TEXTURE_SIZE, "height": TEXTURE_SIZE, "format": "rgba8"}
    return Texture("sampler2D", settings, np.dstack(channels).astype("uint8").tobytes())


def as_drawing(picture: Picture) -> Drawing:
    names = ["from", "to", *(name for kind, name in UNIFORM.findall(picture.fragment) if kind == "sampler2D")]
    textures = {name: make_texture(int(picture.frames[0][name][0])) for name in names}
    frames = [
        {name: value for name, value in each.items() if name not in textures} for each in picture.frames
    ]
    # Unlike GLSL ES, this version lets a global start from a uniform, as browsers do.
    return Drawing("#version 130\n" + picture.fragment, SIZE, textures, frames)


def as_shown(frames: Frames) -> Frames:
    return np.nan_to_num(frames).clip(0, 1)


def compare(
    compiler: tools.Compiler, pictures: Mapping[str, Picture], levels: Sequence[str]
) -> dict[str, str]:
    """What went wrong with each that fails at any level."""
    known = scores.read_reasons(KNOWN_FAILURES)
    pictures = {
        **pictures,
        **{f"{name}, tamed": tamed(each) for name, each in pictures.items() if name in known},
    }
    drawings = [as_drawing(picture) for picture in pictures.values()]
    expected = on_llvmpipe(drawings)
    failures = {}
    for level in levels:
        for name, theirs, ours in zip(pictures, expected, on_node(compiler, drawings, level), strict=True):
            shown = ours if isinstance(ours, tools.Failure) else as_shown(ours)
            if text := difference(as_shown(theirs), shown, TOLERANCE, SHARE_OFF):
                failures[name] = f"at {level}, {text}"
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the npm package, such as node_modules/gl-transitions")
    scores.add_selection_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()

    pictures = read_transitions(arguments.folder)
    pictures = {name: pictures[name] for name in scores.select(pictures, str, arguments)}
    failures = compare(tools.toolchain_from(arguments).compiler, pictures, arguments.levels or ["-O0", "-O"])
    known = scores.read_reasons(KNOWN_FAILURES)
    groups = dict.fromkeys(pictures, "as written") | {
        f"{name}, tamed": "tamed" for name in pictures if name in known
    }
    return scores.report(groups, failures, known, arguments)


if __name__ == "__main__":
    sys.exit(main())
