#!/usr/bin/python3
"""Runs vkd3d's HLSL tests and prints the share that passes. A case is named FILE:LINE, by its heading."""

import argparse
import itertools
import re
import shlex
import sys
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.hlsl import compile_all, is_refusal, summary
from harness.opengl import GLRUN
from harness.parallel import chunks, map_on_devices
from harness.tools import Failure, Toolchain
from harness.vulkan import Device
from harness.wasm import WASMRUN
from suites.vkd3d_format import File, Shader, Test, read_file
from suites.vkd3d_glsl import GlslPrograms, glsl_flags
from suites.vkd3d_programs import LeftOut, SpirvPrograms
from suites.vkd3d_scene import Probe, Scene, default_vertex_shader
from suites.vkd3d_wasm import WasmPrograms

KNOWN_FAILURES = Path(__file__).with_name("vkd3d_known_failures.txt")
FILES_IN_BATCH = 16
CHECKS = {
    "verdicts": "whether each shader is accepted",
    "valid": "that, and spirv-val's verdict on the output",
    "spirv": "the probes, from SPIR-V on lavapipe",
    "glsl": "the probes of draws, from GLSL output on llvmpipe",
    "wasm": "the probes, from WebAssembly in Node",
}
EXECUTING_CHECKS = ("spirv", "glsl", "wasm")
PLATFORMS = ("llvmpipe", "mesa<23.3")


@dataclass(frozen=True)
class Run:
    check: str
    model: str
    levels: Sequence[str] = ()

    @property
    def levels_or_default(self) -> Sequence[str]:
        return self.levels or (("-O0", "-O") if self.check in EXECUTING_CHECKS else ("-O0",))

    def files_in(self, folder: Path) -> list[File]:
        platforms = (*PLATFORMS, "opengl" if self.check == "glsl" else "vulkan")
        return [read_file(path, self.model, platforms) for path in sorted(folder.glob("*.shader_test"))]

    def cases_of(self, file: File) -> Sequence[Shader | Test]:
        if self.check == "glsl":
            return [test for test in file.cases if all(each.stage != "comp" for each in test.needed_shaders)]
        if self.check in EXECUTING_CHECKS:
            return file.cases
        return file.shaders

    def known_failures(self) -> dict[str, str]:
        """A line is `CHECKS MODELS CASE: reason`, with commas between several checks or models."""
        rows = ((key.split(), reason) for key, reason in scores.read_reasons(KNOWN_FAILURES).items())
        return {
            name: reason
            for (checks, models, name), reason in rows
            if self.check in checks.split(",") and self.model in models.split(",")
        }


@dataclass
class Results:
    failures: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)


def _judge(toolchain: Toolchain, run: Run, shaders: Sequence[Shader]) -> Results:
    results = Results()
    for level in run.levels_or_default:
        for shader, output in compile_all(toolchain.compiler, shaders, [level]).items():
            try:
                if isinstance(output, Failure):
                    if shader.is_valid or not is_refusal(output):
                        raise output
                elif not shader.is_valid:
                    raise Failure("accepted")
                elif run.check == "valid":
                    toolchain.validate(output, shader.options.target_env, scalar_layout=True)
            except Failure as failure:
                results.failures.setdefault(shader.name, summary(failure))
    return results


def _tests_up_to(file: File, names: Collection[str]) -> list[Test]:
    """A test may rely on what earlier ones have left."""
    tests = [step for step in file.steps if isinstance(step, Test)]
    return tests[: max((index + 1 for index, test in enumerate(tests) if test.name in names), default=0)]


def _probes(tests: Sequence[Test]) -> list[Probe]:
    texts = (text for test in tests for text in test.directives.values())
    return [Probe.parse(text) for text in texts if text.startswith("probe")]


def _execute(
    toolchain: Toolchain, device: Device, run: Run, files: Sequence[File], names: Collection[str]
) -> Results:
    needed = (
        shader for file in files for test in _tests_up_to(file, names) for shader in test.needed_shaders
    )
    shaders = [default_vertex_shader(run.model), *dict.fromkeys(needed)]
    kind = {"glsl": GlslPrograms, "wasm": WasmPrograms}.get(run.check, SpirvPrograms)
    programs = kind(toolchain, shaders, run.levels_or_default)
    results = Results()
    for file, level in itertools.product(files, run.levels_or_default):
        scene, waiting = Scene(device, programs, level), _tests_up_to(file, names)
        for step in file.steps:
            if not isinstance(step, Test):
                scene.declare(step)
            elif waiting:
                try:
                    # The next test may probe what this one draws.
                    scene.run(step, _probes(waiting[:2]))
                except LeftOut as reason:
                    results.left_out[step.name] = str(reason)
                except Failure as failure:
                    if lack := re.search(r"the runner lacks .*?(?= at )", str(failure)):
                        results.left_out[step.name] = lack[0]
                    results.failures.setdefault(step.name, f"{level}, {failure}")
                del waiting[0]
    return results


def run_files(
    toolchain: Toolchain, device: Device, run: Run, files: Sequence[File], names: Collection[str]
) -> Results:
    """Runs the cases with these names."""
    if run.check not in EXECUTING_CHECKS:
        return _judge(toolchain, run, [each for file in files for each in file.shaders if each.name in names])
    results = _execute(toolchain, device, run, files, names)
    return Results(
        {
            name: text
            for name, text in results.failures.items()
            if name in names and name not in results.left_out
        },
        {name: text for name, text in results.left_out.items() if name in names},
    )


def _print_case(toolchain: Toolchain, run: Run, case: Shader | Test, folder: Path | None) -> None:
    for shader in [case] if isinstance(case, Shader) else case.needed_shaders:
        flags = (
            glsl_flags(shader, toolchain) if run.check == "glsl" else shader.options.flags(toolchain.compiler)
        )
        path = (folder or Path()) / shader.file_name
        print(f"// {shader.name} must be {'accepted' if shader.is_valid else 'refused'}")
        print(f"// {shlex.join([toolchain.compiler.path.name, *flags, str(path)])}")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(shader.text)
        else:
            print(shader.text.rstrip(), end="\n\n")
    if isinstance(case, Test) and not folder:
        print(
            f"// {case.name}", *(f"// {line}: {text}" for line, text in case.directives.items()), "", sep="\n"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .shader_test files")
    explanations = "; ".join(f"{name}: {text}" for name, text in CHECKS.items())
    parser.add_argument("--check", choices=CHECKS, default="spirv", help=explanations)
    parser.add_argument("--model", default="5_0", help="the shader model: 3_0, 5_0 (default), 6_0, ...")
    parser.add_argument("--print", action="store_true", help="only print the cases' sources and commands")
    parser.add_argument("--save", type=Path, help="only write the sources to this folder")
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain, run = tools.toolchain_from(arguments), Run(arguments.check, arguments.model, arguments.levels)

    matches = [
        (file, cases)
        for file in run.files_in(arguments.folder)
        if (cases := scores.matching(run.cases_of(file), lambda case: case.name, arguments))
    ]
    # Whole files are sampled, since their tests build on each other.
    matches = scores.spread(matches, arguments.sample)
    if not matches:
        raise SystemExit("no cases to run")
    cases_by_name = {case.name: case for _, cases in matches for case in cases}
    if arguments.print or arguments.save:
        for case in cases_by_name.values():
            _print_case(toolchain, run, case, arguments.save)
        return 0

    def run_batch(device: Device, files: Sequence[File]) -> Results:
        return run_files(toolchain, device, run, files, cases_by_name)

    results, batches = Results(), chunks([file for file, _ in matches], FILES_IN_BATCH)
    runner = toolchain.vkrun if run.check == "spirv" else WASMRUN if run.check == "wasm" else GLRUN
    for each in map_on_devices(run_batch, batches, runner, arguments.jobs):
        results.failures |= each.failures
        results.left_out |= each.left_out
    by_reason = defaultdict(list)
    for name, reason in results.left_out.items():
        by_reason[reason].append(name)
    for reason, names in by_reason.items():
        print(f"left out, {len(names)} ({reason}): {' '.join(names)}")
    groups = {
        name: "executed" if isinstance(case, Test) else "to accept" if case.is_valid else "to refuse"
        for name, case in cases_by_name.items()
        if name not in results.left_out
    }
    return scores.report(groups, results.failures, run.known_failures(), arguments)


if __name__ == "__main__":
    sys.exit(main())
