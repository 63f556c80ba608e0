#!/usr/bin/python3
"""Converts a collection's vertex, fragment and compute shaders to GLSL, and has Mesa compile the results.

A shader that needs what the version lacks is refused, and counted under that feature. Any other refusal, and
any output that Mesa refuses, is a failure, unless Mesa lacks an extension that it asks for.
ES 1.00 output must also be valid WebGL 1.
"""

import argparse
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import collection, tools
from harness.opengl import GLRUN, driver_refusal
from harness.parallel import chunks, map_on_devices
from harness.tools import Compiler, Failure
from harness.vulkan import Device

BATCH_SIZE = 50
FEATURE_ERRORS = {"target-too-old", "inexpressible", "cannot-unroll"}
ERROR = re.compile(r"error: (.*) \[([a-z-]+)\]$", re.M)
MISSING_EXTENSION = re.compile(r"error: extension `(\w+)' unsupported")
WEBGL1_EXTENSIONS = (
    "GL_OES_standard_derivatives",
    "GL_EXT_shader_texture_lod",
    "GL_EXT_frag_depth",
    "GL_EXT_draw_buffers",
)

Program = Sequence[Path]


@dataclass
class Tally:
    converted: list[str] = field(default_factory=list)
    refused: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    failed: dict[str, str] = field(default_factory=dict)
    unchecked: dict[str, str] = field(default_factory=dict)  # With the extension that Mesa lacks.

    def add_refusal(self, name: str, messages: str) -> None:
        error = ERROR.search(messages)
        if error and error[2] in FEATURE_ERRORS:
            self.refused[re.sub(r"^GLSL .*? has no |, which '\w*' needs", "", error[1])].append(name)
        else:
            self.failed[name] = messages.strip().splitlines()[0]

    def merge(self, other: "Tally") -> None:
        self.converted += other.converted
        self.failed |= other.failed
        self.unchecked |= other.unchecked
        for feature, names in other.refused.items():
            self.refused[feature] += names


def valid_programs(compiler: Compiler, programs: Sequence[Program]) -> list[Program]:
    """A pair does not link if its sample has further stages between the two."""

    def links(program: Program) -> bool:
        flags = ["--dialect=vulkan", "--link", "-fsyntax-only"]
        return len(program) == 1 or compiler.run([*flags, *program], statuses=(0, 1)).status == 0

    invalid = compiler.refusals([path for program in programs for path in program], ["--dialect=vulkan"])
    return [program for program in programs if not invalid.keys() & program and links(program)]


def convert_program(compiler: Compiler, program: Program, flags: Sequence[str]) -> dict[str, bytes] | Failure:
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        try:
            outcome = compiler.run(["--link", *flags, *program, "-o", f"{folder}/"], statuses=(0, 1))
        except Failure as failure:
            return failure
        if outcome.status:
            return Failure(outcome.stderr)
        return {path.suffix[1:]: Path(folder, f"{path.name}.glsl").read_bytes() for path in program}


def convert(
    compiler: Compiler, programs: Sequence[Program], flags: Sequence[str]
) -> dict[str, dict[str, bytes] | Failure]:
    """The stages of each program, by its first file's name."""
    if len(programs[0]) > 1:
        return {program[0].name: convert_program(compiler, program, flags) for program in programs}
    results = compiler.compile_many([program[0] for program in programs], flags)
    return {
        path.name: result if isinstance(result, Failure) else {path.suffix[1:]: result}
        for path, result in results.items()
    }


def webgl1_refusals(compiler: Compiler, outputs: Mapping[str, Mapping[str, bytes]]) -> dict[str, str]:
    flags = [
        "--dialect=webgl1",
        "--limit",
        "gl_MaxDrawBuffers=8",
        *(f"--enable-extension={name}" for name in WEBGL1_EXTENSIONS),
    ]
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        owners = {}
        for name, stages in outputs.items():
            for extension, text in stages.items():
                path = Path(folder, f"{name}.{extension}")
                path.write_bytes(text)
                owners[path] = name
        return {owners[path]: str(why) for path, why in compiler.refusals(list(owners), flags).items()}


def check(compiler: Compiler, device: Device, programs: Sequence[Program], version: str, level: str) -> Tally:
    tally = Tally()
    outputs = {}
    for name, result in convert(
        compiler, programs, ["--dialect=vulkan", "--emit=glsl", f"--glsl-version={version}", level, "-w"]
    ).items():
        if isinstance(result, Failure):
            tally.add_refusal(name, str(result))
        else:
            outputs[name] = result
    problems = webgl1_refusals(compiler, outputs) if version == "100" else {}
    for name, stages in outputs.items():
        try:
            problem = problems.get(name) or driver_refusal(device, stages, link=len(stages) > 1)
        except Failure as failure:
            problem = str(failure)
        if problem and (extension := MISSING_EXTENSION.search(problem)):
            tally.unchecked[name] = extension[1]
        elif problem:
            tally.failed[name] = problem.splitlines()[0]
        else:
            tally.converted.append(name)
    return tally


def report(tally: Tally, title: str) -> None:
    refused = sum(map(len, tally.refused.values()))
    expressible = len(tally.converted) + len(tally.failed) + len(tally.unchecked)
    print(f"{title}: Mesa takes {tools.share(len(tally.converted), expressible)}; {refused} more are refused")
    for feature, names in sorted(tally.refused.items(), key=lambda item: -len(item[1])):
        print(f"  {len(names):4}  {feature} ({names[0]})")
    for name, extension in tally.unchecked.items():
        print(f"  Mesa lacks {extension}: {name}")
    for name, problem in tally.failed.items():
        print(f"  FAIL {name}: {problem}")
    sys.stdout.flush()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="Sascha Willems's shaders/glsl, or libretro's slang-shaders"
    )
    parser.add_argument("--glsl-version", action="append", help="may be repeated; default: 460 and 300es")
    parser.add_argument(
        "--link", action="store_true", help="link the vertex and fragment shaders of one name"
    )
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler

    stages = collection.prepare(arguments.folder, arguments.work).stages
    wanted = (".vert",) if arguments.link else (".vert", ".frag", ".comp")
    firsts = [path for path in stages if path.suffix in wanted]
    if arguments.link:
        firsts = [path for path in firsts if path.with_suffix(".frag") in set(stages)]
    firsts = collection.select(firsts, arguments.match, arguments.sample)
    programs: list[Program] = [
        [path, path.with_suffix(".frag")] if arguments.link else [path] for path in firsts
    ]
    programs = valid_programs(compiler, programs)
    print(f"{len(programs)} to convert; {len(firsts) - len(programs)} are not valid as they are", flush=True)

    all_passed = bool(programs)
    for version in arguments.glsl_version or ["460", "300es"]:
        for level in arguments.levels or ["-O0", "-O"]:
            tally = Tally()
            work = partial(check, compiler, version=version, level=level)
            for part in map_on_devices(work, chunks(programs, BATCH_SIZE), GLRUN, arguments.jobs):
                tally.merge(part)
            report(tally, f"{version} {level}")
            all_passed &= not tally.failed
    return 0 if all_passed else 1


if __name__ == "__main__":
    sys.exit(main())
