#!/usr/bin/python3
"""Measures how shale's CPU time and peak memory grow when one dimension of a shader grows tenfold."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness import tools
from measure import best_cpu_seconds, peak_bytes

GROWTH = 10
# Inlined in full, the larger graph would have 2**40 calls.
CALL_GRAPH_LEVELS = 4


def shader(declarations: Iterable[str], body: Iterable[str]) -> str:
    head = ["#version 450", "layout(location = 0) in vec4 given;", "layout(location = 0) out vec4 color;"]
    return "\n".join([*head, *declarations, "void main() {", "vec4 v = given;", *body, "color = v;", "}", ""])


def statements(count: int) -> str:
    return shader([], (f"v = v.yzwx * given + {index}.0;" for index in range(count)))


def branches(count: int) -> str:
    return shader([], (f"if (v.x > {index}.0) v = v.yzwx * given; else v += 1.0;" for index in range(count)))


def local_variables(count: int) -> str:
    """All are live across all the branches, which is quadratic if each join visits every variable."""
    declared = [f"vec4 v{index} = given * {index}.5;" for index in range(count)]
    changed = [f"if (given.x > {index}.0) v{index} += given;" for index in range(count)]
    return shader([], [*declared, *changed, *(f"v = v * given + v{index};" for index in range(count))])


def functions(count: int) -> str:
    defined = (f"vec4 f{index}(vec4 a) {{ return a.yzwx * given + {index}.0; }}" for index in range(count))
    return shader(defined, (f"v = f{index}(v);" for index in range(count)))


def macros(count: int) -> str:
    defined = (f"#define M{index}(a) ((a).yzwx * given + {index}.0)" for index in range(count))
    return shader(defined, (f"v = M{index}(v);" for index in range(count)))


def doubling_calls(levels: int) -> str:
    defined = [
        f"vec4 f{level + 1}(vec4 a) {{ return f{level}(f{level}(a) + given); }}" for level in range(levels)
    ]
    return shader(["vec4 f0(vec4 a) { return sin(a); }", *defined], [f"v = f{levels}(v);"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=3000, help="the smaller of the two sizes")
    parser.add_argument(
        "--seconds", type=float, default=0.3, help="repeat each timing until it has taken this"
    )
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler
    dimensions: list[tuple[Callable[[int], str], int]] = [
        *((make, arguments.count) for make in (statements, branches, local_variables, functions, macros)),
        (doubling_calls, CALL_GRAPH_LEVELS),
    ]

    with tempfile.TemporaryDirectory(prefix="shale-") as scratch:
        folder = Path(scratch)

        def cost(source: str, level: str) -> tuple[float, float]:
            (folder / "grown.frag").write_text(source)
            command = [str(compiler.path), level, "-c", "grown.frag"]
            return 1e3 * best_cpu_seconds([command], folder, arguments.seconds), peak_bytes(
                command, folder
            ) / 1e6

        print(f"{'':20}{'size':>7}{'ms':>9}{'ms x10':>9}{'ratio':>7}{'MB':>9}{'MB x10':>9}{'ratio':>7}")
        for level in arguments.levels or ["-O0", "-O"]:
            for make, size in dimensions:
                pairs = zip(cost(make(size), level), cost(make(size * GROWTH), level), strict=True)
                columns = "".join(f"{small:9.1f}{large:9.1f}{large / small:7.1f}" for small, large in pairs)
                print(f"{level:4}{make.__name__:16}{size:7}{columns}", flush=True)


if __name__ == "__main__":
    main()
