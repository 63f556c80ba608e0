#!/usr/bin/python3
"""Runs random programs from shale's output at each level and from glslc's, and compares the results."""

import argparse
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from generator.program import CELL, DEFAULT_SIZE, INVOCATIONS, Program, generate
from harness import tools
from harness.opengl import GLRUN
from harness.parallel import chunks, map_on_devices
from harness.tools import OPTIMIZATION_LEVELS, Failure, Toolchain
from harness.vulkan import Descriptor, Device, Job, Slot
from harness.wasm import EMIT_WASM, WASM_LEVELS, WASMRUN

BATCH_SIZE = 50
SIDE_BY_SIDE = "-DSIDE_BY_SIDE"
# Below SPIR-V 1.4, glslc writes an invalid OpSelect for ?: on arrays of vectors.
REFERENCE_ENV = "vulkan1.2"


@dataclass
class Report:
    failures: dict[Program, str] = field(default_factory=dict)
    # Programs for which glslc or the driver gave no reference, whose levels are compared with each other,
    # and those that a driver gets wrong without shale.
    left_out: dict[Program, str] = field(default_factory=dict)


def execute(
    device: Device, program: Program, module: bytes, groups: int = INVOCATIONS
) -> list[tuple[object, ...]]:
    """Each invocation's cell. Floats compare as numbers, since the sign of a zero is not defined."""
    job = Job()
    cells = job.buffer(program.cells)
    job.bind(Slot(0), Descriptor.STORAGE_BUFFER, cells)
    job.dispatch(groups)
    job.read(cells)
    [result] = device.run(job, {"comp": module})
    return [tuple(part.tolist() for part in cell) for cell in np.frombuffer(result, CELL)]


def compare(
    toolchain: Toolchain,
    device: Device,
    programs: Sequence[Program],
    levels: Sequence[str],
    glsl_versions: Sequence[str] = (),
    gl_device: Device | None = None,
    wasm_device: Device | None = None,
) -> Report:
    """With a device for them, shale's output is GLSL or WebAssembly. The reference is always SPIR-V."""
    if wasm_device:
        # Side by side, invocations diverge. Alone, they have uniform values.
        levels = [
            f"{EMIT_WASM} {level} {grouping}".strip() for level in levels for grouping in (SIDE_BY_SIDE, "")
        ]
    if glsl_versions:
        levels = [
            f"--emit=glsl --glsl-version={version} {level}" for version in glsl_versions for level in levels
        ]
    texts = {f"{program.seed}.comp": program.source for program in programs}
    reference = toolchain.glslc.compile_texts(texts, [f"--target-env={REFERENCE_ENV}", "-O0"])
    compiled = {level: toolchain.compiler.compile_texts(texts, level.split()) for level in levels}
    report = Report()
    for name, program in zip(texts, programs, strict=True):
        results = {}
        try:
            results["glslc"] = execute(device, program, toolchain.checked(reference[name], REFERENCE_ENV))
        except Failure as failure:
            report.left_out[program] = f"with glslc: {failure}"
        already_run = set()
        all_ran = True
        for level in levels:
            try:
                if isinstance(output := compiled[level][name], Failure):
                    raise output
                if output in already_run:
                    continue
                already_run.add(output)
                if gl_device and glsl_versions:
                    results[level] = execute(gl_device, program, output)
                else:
                    groups = 1 if SIDE_BY_SIDE in level else INVOCATIONS
                    results[level] = execute(
                        wasm_device or device, program, toolchain.checked(output), groups
                    )
            except Failure as failure:
                all_ran = False
                report.failures.setdefault(program, f"{level}: {failure}")
            else:
                if difference := _difference(*next(iter(results.items())), results[level]):
                    report.failures.setdefault(program, f"{level}: {difference}")
        if not gl_device or program not in report.failures or "glslc" not in results:
            continue
        untranslated = re.sub(r"#extension.*|\[\[.*?\]\]", "", program.source).encode()
        in_opengl = execute(gl_device, program, untranslated)
        if in_opengl == results.pop("glslc"):
            continue
        if glsl_versions:
            report.left_out[program] = "OpenGL gets the untranslated source wrong too"
        elif wasm_device and all_ran and all(each == in_opengl for each in results.values()):
            report.left_out[program] = "lavapipe is wrong: OpenGL, given the source, agrees with shale"
        if program in report.left_out:
            del report.failures[program]
    return report


def _difference(origin: str, expected: Sequence[object], actual: Sequence[object]) -> str | None:
    for invocation, (wanted, found) in enumerate(zip(expected, actual, strict=True)):
        if wanted != found:
            return f"invocation {invocation} gives {found}, but {wanted} from {origin}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first program; the others count up")
    parser.add_argument("--size", type=int, default=DEFAULT_SIZE, help="operations in a program, roughly")
    parser.add_argument(
        "--save", type=Path, help="a folder for the failing programs; default: in the build's"
    )
    parser.add_argument("--glsl-version", action="append", default=[], help="run GLSL output of this version")
    parser.add_argument("--wasm", action="store_true", help="run WebAssembly output in Node")
    parser.add_argument("--print", action="store_true", help="only print the first program")
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    if arguments.print:
        print(generate(arguments.seed, arguments.size).source, end="")
        return 0
    toolchain = tools.toolchain_from(arguments)
    save_folder = arguments.save or toolchain.build_dir / "failing-programs"

    def run_batch(device: Device, seeds: Sequence[int]) -> Report:
        programs = [generate(seed, arguments.size) for seed in seeds]
        levels = arguments.levels or (WASM_LEVELS if arguments.wasm else OPTIMIZATION_LEVELS)
        gl_device, wasm_device = Device(GLRUN), Device(WASMRUN) if arguments.wasm else None
        report = compare(toolchain, device, programs, levels, arguments.glsl_version, gl_device, wasm_device)
        # The driver keeps some memory for every pipeline it has seen.
        for each in filter(None, (device, gl_device, wasm_device)):
            each.close()
        return report

    batches = chunks(range(arguments.seed, arguments.seed + arguments.count), BATCH_SIZE)
    failed = left_out = 0
    reports = map_on_devices(run_batch, batches, toolchain.vkrun, arguments.jobs)
    for seeds, report in zip(batches, reports, strict=True):
        failed += len(report.failures)
        left_out += len(report.left_out)
        for program, text in (report.failures | report.left_out).items():
            save_folder.mkdir(parents=True, exist_ok=True)
            path = save_folder / f"{program.seed}.comp"
            path.write_text(program.source)
            print(f"{'FAIL' if program in report.failures else 'left out'} {path} {text}")
        print(f"up to seed {seeds[-1]}: {failed} failed, {left_out} left out", flush=True)
    compared = arguments.count - left_out
    print(f"equal results: {tools.share(compared - failed, compared)}")
    return 1 if failed or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
