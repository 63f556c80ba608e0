#!/usr/bin/python3
"""Compiles a public collection of shaders and validates the output.

Only the stages that glslc accepts count. With -O or -Os, sizes are compared with those of `glslc -O`.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import collection, tools
from harness.collection import GlslcCache
from harness.parallel import chunks, map_on_threads
from harness.spirv import measure
from harness.tools import Failure, Toolchain

BATCH_SIZE = 100


def compile_valid(
    toolchain: Toolchain, stages: Sequence[Path], flags: Sequence[str], jobs: int
) -> dict[Path, bytes]:
    """Returns the valid modules, and prints why the others are missing."""

    def run_batch(batch: Sequence[Path]) -> dict[Path, bytes]:
        modules = {}
        for stage, result in toolchain.compiler.compile_many(batch, flags).items():
            scalar_layout = tools.uses_scalar_layout(stage.read_text(collection.ENCODING))
            try:
                modules[stage] = toolchain.checked(result, tools.target_env(flags), scalar_layout)
            except Failure as failure:
                print(f"FAIL {stage.name}: {str(failure).splitlines()[0]}", flush=True)
        return modules

    batches = map_on_threads(run_batch, chunks(stages, BATCH_SIZE), jobs)
    return {stage: module for batch in batches for stage, module in batch.items()}


def report_sizes(ours: dict[Path, bytes], theirs: dict[Path, bytes], worst: int) -> None:
    sizes = {stage.name: (measure(ours[stage]), measure(theirs[stage])) for stage in theirs}
    print(
        f"sizes over those of glslc -O; {len(ours) - len(theirs)} stages that it fails on or is too slow for"
    )
    for quantity in ("body_instructions", "stripped_bytes") if sizes else ():
        pairs = {name: (getattr(a, quantity), getattr(b, quantity)) for name, (a, b) in sizes.items()}
        our_total, their_total = (sum(column) for column in zip(*pairs.values(), strict=True))
        mean = geometric_mean(a / b for a, b in pairs.values())
        print(
            f"{quantity.replace('_', ' ')}: total {our_total / their_total:.3f} "
            f"({our_total} / {their_total}), geometric mean {mean:.3f}"
        )
        rankings = {
            "ratio": sorted(pairs, key=lambda name: -pairs[name][0] / pairs[name][1]),
            "excess": sorted(pairs, key=lambda name: pairs[name][1] - pairs[name][0]),
        }
        for title, ranking in rankings.items():
            for name in ranking[:worst]:
                a, b = pairs[name]
                print(f"  worst {title:6} {a / b:6.2f} {a:8} {b:8}  {name}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="Sascha Willems's shaders/glsl, or libretro's slang-shaders"
    )
    parser.add_argument("--worst", type=int, default=5, help="how many of the largest outputs to list")
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    shaders = collection.prepare(arguments.folder, arguments.work, arguments.target_env)
    target = f"--target-env={shaders.target_env}"
    accepted = list(GlslcCache(toolchain.glslc, arguments.work, [target, "-O0"]).modules(shaders.stages))
    print(f"glslc accepts {tools.share(len(accepted), len(shaders.stages))}", flush=True)
    stages = collection.select(accepted, arguments.match, arguments.sample)

    all_valid = True
    for level in arguments.levels or ["-O0"]:
        modules = compile_valid(toolchain, stages, [target, level], arguments.jobs)
        all_valid &= len(modules) == len(stages)
        print(f"valid at {level}: {tools.share(len(modules), len(stages))}", flush=True)
        if level != "-O0":
            optimized = GlslcCache(toolchain.glslc, arguments.work, [target, "-O"]).modules(list(modules))
            report_sizes(modules, optimized, arguments.worst)
    return 0 if all_valid and stages else 1


if __name__ == "__main__":
    sys.exit(main())
