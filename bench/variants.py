#!/usr/bin/python3
"""Times optimized specializations of a material of examples/materials beside glslc -O: CPU time, one thread.

shale checks the module once and makes every variant through the C API. glslc gets the same program as plain
GLSL with macros, and all its files in one process. Both times include start-up.
"""

import argparse
import itertools
import random
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness import tools
from measure import Command, best_cpu_seconds
from plain_glsl import plain_stages

FOLDER = tools.ROOT / "examples" / "materials"
MATERIAL = "tentacle"
SWITCH = ("false", "true")
CONSTANTS: Mapping[str, Sequence[object]] = {
    "influences": (0, 1, 2, 4),
    "light_count": (1, 2, 3, 4),
    "shadows": (0, 1, 2),
    "octaves": (1, 2, 3, 4),
    "ambient_occlusion": SWITCH,
    "reflections": SWITCH,
    "fog": SWITCH,
    "filmic": SWITCH,
}

Variant = Mapping[str, object]


def choose_variants(count: int) -> list[Variant]:
    """All differ, and their order is random, so that the first few are a fair sample."""
    combinations = list(itertools.product(*CONSTANTS.values()))
    return [dict(zip(CONSTANTS, each, strict=True)) for each in random.Random(1).sample(combinations, count)]


def write_plain_files(variants: Sequence[Variant], folder: Path) -> list[str]:
    names = []
    for stage, text in plain_stages(FOLDER, MATERIAL).items():
        for number, variant in enumerate(variants):
            macros = "".join(f"#define {name.upper()} {value}\n" for name, value in variant.items())
            names.append(f"{number}.{stage}")
            (folder / names[-1]).write_text(f"#version 460\n{macros}{text}")
    return names


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="how many variants, up to 3072")
    parser.add_argument("--sample", type=int, help="glslc makes only this many, and its time is scaled up")
    parser.add_argument("--seconds", type=float, default=3, help="repeat each timing until it has taken this")
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)
    variants = choose_variants(arguments.count)
    sample = variants[: arguments.sample]

    with tempfile.TemporaryDirectory(prefix="shale-") as scratch:
        folder = Path(scratch)
        lines = (" ".join(f"{name}={value}" for name, value in variant.items()) for variant in variants)
        (folder / "list").write_text("\n".join(lines))
        shale: Command = [tools.find_tool(toolchain.build_dir / "bench_variants"), FOLDER, MATERIAL, "list"]
        sizes = [int(size) for size in tools.run(shale, folder).stdout.split()]
        assert len(sizes) == len(variants)
        ours = best_cpu_seconds([shale], folder, arguments.seconds)

        glslc: Command = [toolchain.glslc.path, "-O", "-c", "-fauto-bind-uniforms", "-fauto-map-locations"]
        files = write_plain_files(sample, folder)
        theirs = best_cpu_seconds([[*glslc, *files]], folder, arguments.seconds) * len(variants) / len(sample)
        their_size = sum(path.stat().st_size for path in folder.glob("*.spv"))

    print("glslc:", toolchain.glslc.run(["--version"]).stdout.decode().splitlines()[0])
    print(f"{len(variants)} variants of {MATERIAL}.glsl, two stages each")
    if len(sample) < len(variants):
        print(f"glslc made {len(sample)} of them; its total is scaled up from those, and sizes are of those")
    rows = {
        "all variants, s": (theirs, ours),
        "a variant, ms": (1e3 * theirs / len(variants), 1e3 * ours / len(variants)),
        "SPIR-V a variant, kB": (
            their_size / len(sample) / 1e3,
            sum(sizes[: len(sample)]) / len(sample) / 1e3,
        ),
    }
    print(f"  {'':24}{'glslc':>10}{'shale':>10}{'ratio':>8}")
    for title, (first, second) in rows.items():
        print(f"  {title:24}{first:10.3f}{second:10.3f}{first / second:8.1f}")


if __name__ == "__main__":
    main()
