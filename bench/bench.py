#!/usr/bin/python3
"""Measures shale beside glslc on folders of shaders: CPU time on one thread, and peak memory.

With --glsl-version the output is GLSL, and the peer is glslc followed by spirv-cross.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness import collection, tools
from harness.collection import GlslcCache
from harness.tools import Failure, Toolchain
from measure import Command, best_cpu_seconds, cpu_seconds, in_turns, least, peak_bytes, wall_seconds

TOGETHER = "one process, ms a shader"
TITLES = {"glsl": "Vulkan samples"}
CONVERTED = (".vert", ".frag", ".comp")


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
) -> dict[str, tuple[float, float]]:
    """Prints each quantity for glslc and for shale, and returns them."""
    one_thread = [] if toolchain.compiler.path.name == "glslc" else ["-j", "1"]
    glslc: Command = [toolchain.glslc.path, "-c", *flags]
    shale: Command = [toolchain.compiler.path, *one_thread, "-c", *flags]
    singles = collection.select(stages, "*", options.singles)

    with tempfile.TemporaryDirectory(prefix="shale-", dir=options.output_dir) as scratch:
        folder = Path(scratch)

        def together(compiler: Command) -> float:
            return 1e3 * best_cpu_seconds([[*compiler, *stages]], folder, options.seconds) / len(stages)

        def into_empty_folder(compiler: Command) -> float:
            def run() -> float:
                with tempfile.TemporaryDirectory(dir=folder) as empty:
                    return cpu_seconds([*compiler, *stages], Path(empty))

            return 1e3 * least(run, options.seconds) / len(stages)

        def apart(compiler: Command) -> float:
            commands = [[*compiler, stage] for stage in singles]
            return 1e3 * best_cpu_seconds(commands, folder, options.seconds) / len(singles)

        def memory_together(compiler: Command) -> float:
            return peak_bytes([*compiler, *stages], folder) / 1e6

        def memory_apart(compiler: Command) -> float:
            return max(peak_bytes([*compiler, stage], folder) for stage in singles) / 1e6

        def elapsed(threads: int) -> float:
            command: Command = [toolchain.compiler.path, f"-j{threads}", "-c", *flags, *stages]
            return least(lambda: wall_seconds(command, folder), options.seconds)

        rows: dict[str, Callable[[Command], float]] = {
            TOGETHER: together,
            "the same, as new files": into_empty_folder,
            "a process a shader, ms": apart,
            "one process, peak MB": memory_together,
            "a process a shader, peak MB": memory_apart,
        }
        print(f"  {'':28}{'glslc':>10}{'shale':>10}{'ratio':>8}")
        results = {}
        for title, quantity in rows.items():
            turns = 1 if quantity in (memory_together, memory_apart) else options.turns
            theirs, ours = results[title] = in_turns(
                partial(quantity, glslc), partial(quantity, shale), turns
            )
            print(f"  {title:28}{theirs:10.3f}{ours:10.3f}{theirs / ours:8.1f}", flush=True)
        if one_thread:
            one, two = in_turns(partial(elapsed, 1), partial(elapsed, 2), options.turns)
            print(f"  two threads are {one / two:.2f} times as fast as one, by the clock")
    return results


def compare_conversion(
    toolchain: Toolchain, stages: Sequence[Path], flags: list[str], version: str, options: argparse.Namespace
) -> None:
    """spirv-cross takes one file a process, so only glslc's half of the peer can share one."""
    cross: Command = [tools.find_tool(options.spirv_cross), "--version", version.removesuffix("es")]
    cross = [*cross, "--es" if version == "100" or version.endswith("es") else "--no-es"]
    glslc: Command = [toolchain.glslc.path, "-c", *flags]
    our_flags = ["--dialect=vulkan", "--emit=glsl", f"--glsl-version={version}", flags[-1]]
    shale: Command = [toolchain.compiler.path, "-j", "1", "-c", *our_flags]

    with tempfile.TemporaryDirectory(prefix="shale-", dir=options.output_dir) as scratch:
        folder = Path(scratch)
        cpu_seconds([*glslc, *stages], folder)
        ours = toolchain.compiler.compile_many(stages, our_flags)
        crossing: dict[Path, Command] = {}
        for stage in stages:
            command: Command = [*cross, f"{stage.name}.spv", "--output", f"{stage.name}.cross"]
            with suppress(Failure):
                if not isinstance(ours[stage], Failure):
                    cpu_seconds(command, folder)
                    crossing[stage] = command
        print(f"  {version}: both convert {len(crossing)}")
        if not crossing:
            return
        usable = list(crossing)
        singles = collection.select(usable, "*", options.singles)

        def milliseconds(commands: Sequence[Command], count: int) -> float:
            return 1e3 * best_cpu_seconds(commands, folder, options.seconds) / count

        print(f"  {'':28}{'glslc':>10}{'cross':>10}{'shale':>10}{'ratio':>8}")
        rows = {TOGETHER: [usable], "a process a shader, ms": [[one] for one in singles]}
        for title, groups in rows.items():
            count = sum(map(len, groups))
            first = milliseconds([[*glslc, *group] for group in groups], count)
            second = milliseconds([crossing[stage] for group in groups for stage in group], count)
            whole = milliseconds([[*shale, *group] for group in groups], count)
            print(
                f"  {title:28}{first:10.3f}{second:10.3f}{whole:10.3f}{(first + second) / whole:8.1f}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of stage files, or libretro's slang-shaders")
    parser.add_argument("-x", dest="language", choices=("glsl", "hlsl"), default="glsl", help="of the files")
    parser.add_argument("--singles", type=int, default=20, help="how many get a process of their own")
    parser.add_argument("--seconds", type=float, default=2, help="repeat each timing until it has taken this")
    parser.add_argument("--turns", type=int, default=3, help="how often the compilers alternate")
    parser.add_argument(
        "--output-dir", type=Path, help="where both compilers write; default: a temporary one"
    )
    parser.add_argument("--glsl-version", action="append", help="convert to this version; may be repeated")
    parser.add_argument("--spirv-cross", default="spirv-cross", help="the program; default: from PATH")
    parser.add_argument("--plot", type=Path, help="draw the times in one process to this picture")
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    print("glslc:", toolchain.glslc.run(["--version"]).stdout.decode().splitlines()[0])
    times = {}
    for folder in arguments.folders:
        shaders = collection.prepare(folder, arguments.work, arguments.target_env)
        wanted = [path for path in shaders.stages if not arguments.glsl_version or path.suffix in CONVERTED]
        stages = collection.select(wanted, arguments.match, arguments.sample)
        for level in arguments.levels or ["-O0", "-O"]:
            print(f"\n{shaders.name} {level}: ", end="", flush=True)
            flags = ["-x", arguments.language, f"--target-env={shaders.target_env}", level]
            if not (usable := usable_stages(toolchain, stages, flags, arguments.work)):
                continue
            if not arguments.glsl_version:
                results = compare(toolchain, usable, flags, arguments)
                times[f"{TITLES.get(shaders.name, shaders.name)}, {level}"] = results[TOGETHER]
            for version in arguments.glsl_version or ():
                compare_conversion(toolchain, usable, flags, version, arguments)
    if arguments.plot:
        from plot import plot_times  # Only this needs matplotlib.

        plot_times(times, arguments.plot)


if __name__ == "__main__":
    main()
