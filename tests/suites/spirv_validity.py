#!/usr/bin/python3
"""Compiles piglit's core programs and the WebGL suite's accepted shaders to SPIR-V, and validates it."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.parallel import chunks, map_on_threads
from harness.tools import Compiler, Failure, Refusal, Toolchain
from harness.validation import invalid_modules
from suites import piglit_files, piglit_shaders, webgl_records

KNOWN_FAILURES = Path(__file__).with_name("spirv_validity_known_failures.txt")
ENVIRONMENTS = ("vulkan1.0", "opengl4.5")
LEVELS = ("-O0", "-O")
BATCH_SIZE = 50
ILLEGAL = "does not link"


@dataclass(frozen=True)
class Program:
    name: str
    group: str
    files: dict[str, str]
    flags: tuple[str, ...]
    is_linked: bool = True

    def compile(self, compiler: Compiler, flags: Sequence[str]) -> list[bytes]:
        if self.is_linked:
            return list(compiler.link(self.files, [*self.flags, *flags]).values())
        [(name, text)] = self.files.items()
        stage = f"-fshader-stage={name.rpartition('.')[2]}"
        command = [str(compiler.path), "-w", stage, *self.flags, *flags, "-", "-o", "-"]
        return [tools.run(command, stdin=text.encode(errors="surrogatepass")).stdout]


def piglit_programs(folder: Path, per_folder: int | None) -> list[Program]:
    names = piglit_files.thin(list(piglit_files.names(folder, (".shader_test",))), str, per_folder)
    cases = piglit_shaders.read_cases(folder, names)
    return [
        Program(case.name, piglit_files.group_of(case.name), case.shaders, ("--dialect=gl",))
        for case in cases
        if not case.expects_link_error and "SSO ENABLED" not in case.requirements
    ]


def webgl_programs(folder: Path) -> list[Program]:
    return [
        Program(record.name, record.dialect, {f"shader.{record.stage}": record.source}, record.flags, False)
        for record in webgl_records.read_records(folder)
        if record.ok
    ]


def is_legal(compiler: Compiler, program: Program) -> bool:
    try:
        program.compile(compiler, ["-fsyntax-only"])
    except Refusal:
        return False
    return True


def run_programs(toolchain: Toolchain, programs: Sequence[Program], levels: Sequence[str]) -> dict[str, str]:
    """Returns what went wrong, for each program that is refused or invalid anywhere.

    Other drivers judge verdicts, so a program that does not link has the failure ILLEGAL.
    """
    failures: dict[str, str] = {}
    for env in ENVIRONMENTS:
        made: list[tuple[Program, str, bytes]] = []
        for program, level in product(programs, levels):
            try:
                modules = program.compile(toolchain.compiler, [f"--target-env={env}", level])
                made += [(program, level, module) for module in modules]
            except Failure as failure:
                failures.setdefault(program.name, f"{env} {level}: {failure}")
        problems = invalid_modules(toolchain, (module for *_, module in made), env)
        for program, level, module in made:
            if module in problems:
                failures[program.name] = f"{env} {level}: {problems[module]}"
    refused = (
        program for program in programs if program.is_linked and "refused" in failures.get(program.name, "")
    )
    return failures | {
        program.name: ILLEGAL for program in refused if not is_legal(toolchain.compiler, program)
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    piglit_files.add_folder_argument(parser)
    parser.add_argument("--webgl", type=Path, help="take the records in this folder rather than piglit")
    parser.add_argument(
        "--per-folder", type=int, help="take at most this many tests of each of piglit's folders"
    )
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain, levels = tools.toolchain_from(arguments), arguments.levels or LEVELS

    programs = (
        webgl_programs(arguments.webgl)
        if arguments.webgl
        else piglit_programs(arguments.folder, arguments.per_folder)
    )
    programs = scores.select(programs, lambda program: program.name, arguments)
    failures: dict[str, str] = {}
    batches = chunks(programs, BATCH_SIZE)
    for each in map_on_threads(lambda batch: run_programs(toolchain, batch, levels), batches, arguments.jobs):
        failures |= each
    print(f"left out, as they do not link: {list(failures.values()).count(ILLEGAL)}")
    groups = {program.name: program.group for program in programs if failures.get(program.name) != ILLEGAL}
    failures = {name: text for name, text in failures.items() if name in groups}
    return scores.report(groups, failures, scores.read_reasons(KNOWN_FAILURES), arguments)


if __name__ == "__main__":
    sys.exit(main())
