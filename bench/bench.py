#!/usr/bin/python3
"""Measures shale beside glslc on folders of shaders: CPU time on one thread, and peak memory."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness import collection, tools
from harness.collection import GlslcCache
from harness.tools import Failure, Toolchain
from measure import Command, best_cpu_seconds, peak_bytes


def usable_stages(toolchain: Toolchain, stages: Sequence[Path], flags: list[str], work: Path) -> list[Path]:
    """The stages that both compilers accept, and that glslc finishes within its time limit."""
    theirs = list(GlslcCache(toolchain.glslc, work, flags).modules(stages))
    ours = toolchain.compiler.compile_many(theirs, flags)
    usable = [stage for stage in theirs if not isinstance(ours[stage], Failure)]
    size = sum(stage.stat().st_size for stage in usable) / max(len(usable), 1)
    print(f"{len(usable)} stages, {size / 1000:.1f} kB on average", end="")
    print(f" (left out: {len(stages) - len(theirs)} for glslc, {len(theirs) - len(usable)} for shale)")
    return usable


def compare(
    toolchain: Toolchain, stages: Sequence[Path], flags: list[str], options: argparse.Namespace
) -> None:
    one_thread = [] if toolchain.compiler.path.name == "glslc" else ["-j", "1"]
    glslc: Command = [toolchain.glslc.path, "-c", *flags]
    shale: Command = [toolchain.compiler.path, *one_thread, "-c", *flags]
    singles = collection.select(stages, "*", options.singles)

    with tempfile.TemporaryDirectory(prefix="shale-", dir=options.output_dir) as scratch:
        folder = Path(scratch)

        def together(compiler: Command) -> float:
            return 1e3 * best_cpu_seconds([[*compiler, *stages]], folder, options.seconds) / len(stages)

        def apart(compiler: Command) -> float:
            commands = [[*compiler, stage] for stage in singles]
            return 1e3 * best_cpu_seconds(commands, folder, options.seconds) / len(singles)

        def memory_together(compiler: Command) -> float:
            return peak_bytes([*compiler, *stages], folder) / 1e6

        def memory_apart(compiler: Command) -> float:
            return max(peak_bytes([*compiler, stage], folder) for stage in singles) / 1e6

        rows: dict[str, Callable[[Command], float]] = {
            "one process, ms a shader": together,
            "a process a shader, ms": apart,
            "one process, peak MB": memory_together,
            "a process a shader, peak MB": memory_apart,
        }
        print(f"  {'':28}{'glslc':>10}{'shale':>10}{'ratio':>8}")
        for title, quantity in rows.items():
            theirs, ours = quantity(glslc), quantity(shale)
            print(f"  {title:28}{theirs:10.3f}{ours:10.3f}{theirs / ours:8.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of stage files, or libretro's slang-shaders")
    parser.add_argument("--singles", type=int, default=20, help="how many get a process of their own")
    parser.add_argument("--seconds", type=float, default=2, help="repeat each timing until it has taken this")
    parser.add_argument(
        "--output-dir", type=Path, help="where both compilers write; default: a temporary one"
    )
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    print("glslc:", toolchain.glslc.run(["--version"]).stdout.decode().splitlines()[0])
    for folder in arguments.folders:
        shaders = collection.prepare(folder, arguments.work, arguments.target_env)
        stages = collection.select(shaders.stages, arguments.match, arguments.sample)
        for level in arguments.levels or ["-O0", "-O"]:
            print(f"\n{shaders.name} {level}: ", end="", flush=True)
            flags = [f"--target-env={shaders.target_env}", level]
            if usable := usable_stages(toolchain, stages, flags, arguments.work):
                compare(toolchain, usable, flags, arguments)


if __name__ == "__main__":
    main()
