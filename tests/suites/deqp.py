#!/usr/bin/python3
"""Runs dEQP's ShaderLibrary cases and prints the share that passes."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.opengl import GLRUN
from harness.parallel import chunks, map_on_devices
from harness.tools import OPTIMIZATION_LEVELS, Toolchain
from harness.vulkan import Device
from harness.wasm import WASM_LEVELS, WASMRUN
from suites import deqp_gl, deqp_glsl, deqp_spirv, deqp_verdicts, deqp_vulkan, deqp_wasm
from suites.deqp_format import Case, read_cases

KNOWN_FAILURES = Path(__file__).with_name("deqp_known_failures.txt")
BATCH_SIZE = 100
CHECKS = {
    "compile": "the verdict on each stage alone",
    "link": "that, and the verdict on the program",
    "glsl": "the values, from GLSL output on llvmpipe",
    "spirv": "the values, from SPIR-V on lavapipe",
    "wasm": "the values, from WebAssembly in Node",
}


def known_failures(check: str) -> dict[str, str]:
    """The reason for each case that is known to fail. A name may be written CHECK/NAME."""
    return {
        name.removeprefix(f"{check}/"): text for name, text in scores.read_reasons(KNOWN_FAILURES).items()
    }


def is_for_opengl(case: Case) -> bool:
    return case.name.startswith("gles")


def cases_in(folder: Path, check: str) -> list[Case]:
    """The cases that a check applies to. Their names start with the folder's."""
    name = folder.resolve().name
    cases = [case for path in sorted(folder.glob("*.test")) for case in read_cases(path, f"{name}.")]
    if check in ("glsl", "spirv", "wasm"):
        cases = [case for case in cases if case.expect == "pass"]
    return [
        case
        for case in cases
        if (deqp_gl.is_required(case) if is_for_opengl(case) else check in ("spirv", "wasm"))
    ]


def run_cases(
    toolchain: Toolchain,
    device: Device,
    check: str,
    cases: Sequence[Case],
    levels: Sequence[str],
    glsl_version: str | None = None,
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails."""
    if check == "glsl":
        flags = [f"--glsl-version={glsl_version}"] if glsl_version else []
        return deqp_glsl.run_cases(toolchain, device, cases, levels, flags)
    for_opengl = [case for case in cases if is_for_opengl(case)]
    for_vulkan = [case for case in cases if not is_for_opengl(case)]
    if check == "wasm":
        failures = deqp_wasm.run_opengl_cases(toolchain, device, for_opengl, levels)
        return failures | deqp_wasm.run_vulkan_cases(toolchain, device, for_vulkan, levels)
    if check == "spirv":
        failures = deqp_spirv.run_cases(toolchain, device, for_opengl, levels)
        return failures | deqp_vulkan.run_cases(toolchain, device, for_vulkan, levels)
    return deqp_verdicts.run_cases(toolchain, cases, link=check == "link")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="dEQP's folders gles2, gles3 or vulkan")
    explanations = "; ".join(f"{name}: {text}" for name, text in CHECKS.items())
    parser.add_argument("--check", choices=CHECKS, default="spirv", help=f"{explanations}. Default: spirv")
    parser.add_argument("--glsl-version", help="for --check glsl; default: each case's own")
    parser.add_argument("--save", type=Path, help="only write the sources of the cases to this folder")
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain, check = tools.toolchain_from(arguments), arguments.check
    levels = arguments.levels or (WASM_LEVELS if check == "wasm" else OPTIMIZATION_LEVELS)

    cases = [case for folder in arguments.folders for case in cases_in(folder, check)]
    cases = scores.select(cases, lambda case: case.name, arguments)
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
        for case in cases:
            for stage, text in (
                (deqp_gl if is_for_opengl(case) else deqp_vulkan).complete_sources(case).items()
            ):
                (arguments.save / f"{case.name}.{stage}").write_text(text, "latin-1")
        return 0

    def run_batch(device: Device, batch: Sequence[Case]) -> dict[str, str]:
        return run_cases(toolchain, device, check, batch, levels, arguments.glsl_version)

    failures: dict[str, str] = {}
    runner = toolchain.vkrun if check == "spirv" else WASMRUN if check == "wasm" else GLRUN
    for each in map_on_devices(run_batch, chunks(cases, BATCH_SIZE), runner, arguments.jobs):
        failures |= each
    groups = {case.name: ".".join(case.name.split(".")[:2]) for case in cases}
    return scores.report(groups, failures, known_failures(check), arguments)


if __name__ == "__main__":
    sys.exit(main())
