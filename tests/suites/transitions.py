#!/usr/bin/python3
"""Draws the shaders of gl-transitions in Chromium, as written and as rewritten for WebGL 1 and WebGL 2."""

import argparse
import json
import re
import sys
from contextlib import closing
from fnmatch import fnmatchcase
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from browser.chromium import Chromium
from browser.conversion import ROUTES, SIZE, Picture, compare
from harness import tools

PROGRESS = (0.0, 0.13, 0.3, 0.5, 0.71, 0.9, 1.0)
UNIFORM = re.compile(r"^\s*uniform\s+(\w+)\s+(\w+)", re.M)
# For the uniforms that the package gives no default.
FALLBACKS = {"sampler2D": [2.0], "vec3": [0.9, 0.4, 0.2]}

# What the package's specification has a host supply.
PROLOGUE = """\
precision highp float;
varying vec2 position;
uniform sampler2D from, to;
uniform float progress, ratio;
vec4 getFromColor(vec2 uv) { return texture2D(from, uv); }
vec4 getToColor(vec2 uv) { return texture2D(to, uv); }
"""
EPILOGUE = "\nvoid main() { gl_FragColor = transition(position); }\n"


def read_transitions(folder: Path) -> dict[str, Picture]:
    pictures = {}
    for transition in json.loads((folder / "gl-transitions.json").read_bytes()):
        uniforms: dict[str, list[float]] = {"from": [0], "to": [1], "ratio": [SIZE[0] / SIZE[1]]}
        declared = UNIFORM.findall(transition["glsl"])
        uniforms |= {name: FALLBACKS[kind] for kind, name in declared if kind in FALLBACKS}
        for name, value in transition["defaultParams"].items():
            uniforms[name] = [float(each) for each in (value if isinstance(value, list) else [value])]
        frames = [uniforms | {"progress": [progress]} for progress in PROGRESS]
        pictures[transition["name"]] = Picture(PROLOGUE + transition["glsl"] + EPILOGUE, frames)
    return pictures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the npm package, such as node_modules/gl-transitions")
    parser.add_argument("--match", default="*", help="a pattern for the names of the transitions to draw")
    parser.add_argument("--tolerance", type=int, default=0, help="how far a channel may differ, of 255")
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler

    pictures = read_transitions(arguments.folder)
    pictures = {name: each for name, each in pictures.items() if fnmatchcase(name, arguments.match)}
    if not pictures:
        parser.error("no transitions to draw")
    with closing(Chromium()) as browser:
        failures = compare(compiler, browser, pictures, ROUTES, arguments.tolerance)
    for (name, route), text in failures.items():
        print(f"FAIL {name} {route}: {text}")
    for route in ROUTES:
        passed = sum((name, route) not in failures for name in pictures)
        print(f"{route!s:12}{tools.share(passed, len(pictures))}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
