#!/usr/bin/python3
"""Links the shaders of piglit's .shader_test files that require no extension, and runs the GLSL output."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile, islice, takewhile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.parallel import chunks, map_on_threads
from harness.tools import Compiler, Failure, Refusal
from suites import piglit_files
from suites.piglit_runner import Runner

KNOWN_FAILURES = Path(__file__).with_name("piglit_shaders_known_failures.txt")
LEVELS = ("-O0", "-O")
BATCH_SIZE = 200
HEADING = re.compile(r"\n\[([a-z ]+)\].*")
STAGES = {
    "vertex shader": "vert",
    "tessellation control shader": "tesc",
    "tessellation evaluation shader": "tese",
    "geometry shader": "geom",
    "fragment shader": "frag",
    "compute shader": "comp",
}
PASSTHROUGH = """#if __VERSION__ >= 130
in vec4 piglit_vertex;
#else
attribute vec4 piglit_vertex;
#endif
void main() { gl_Position = piglit_vertex; }
"""
NOT_CORE = re.compile(r"^\s*(!?GL_(?!MAX_)|ARB_|SPIRV (YES|ONLY))", re.M)
# The generated tests of attributes draw one colour over the window, so its size only costs time.
ATTRIBUTE_TEST = re.compile(r"^generated_tests/.*/vs_in/")


@dataclass(frozen=True)
class Case:
    """The tests fill a gigabyte, so all but the requirements is read when it is needed."""

    name: str
    path: Path
    requirements: str

    @property
    def shaders(self) -> dict[str, str]:
        """By file name, in the order of the script."""
        shaders: dict[str, str] = {}
        for title, text in _sections(self.path):
            if title == "vertex shader passthrough":
                title, text = "vertex shader", PASSTHROUGH
            if title in STAGES:
                version = "" if "#version " in text else _version_line(self.requirements)
                shaders[f"{len(shaders)}.{STAGES[title]}"] = version + text
        return shaders

    @property
    def commands(self) -> str:
        sections = _sections(self.path)
        return "".join(
            f"[{title}]\n{text}" for title, text in sections if title != "require" and "shader" not in title
        )

    @property
    def expects_link_error(self) -> bool:
        return bool(re.search(r"\n\s*link error", self.commands))

    def script(self, stages: dict[str, bytes]) -> str:
        sections = [
            f"[{title}]\n{stages[s].decode('latin-1')}\n" for title, s in STAGES.items() if s in stages
        ]
        size = "SIZE 4 4\n" if ATTRIBUTE_TEST.match(self.name) else ""
        return f"[require]\n{self.requirements}{size}{''.join(sections)}{self.commands}"


def _version_line(requirements: str) -> str:
    """What shader_runner puts before a shader that has none."""
    stated = re.search(r"^GLSL( ES)? *>= *(\d)\.(\d+)", requirements, re.M)
    number = stated[2] + stated[3].ljust(2, "0") if stated else "110"
    return f"#version {number}{' es' if stated and stated[1] and number != '100' else ''}\n"


@lru_cache(maxsize=64)
def _sections(path: Path) -> list[tuple[str, str]]:
    _, *parts = HEADING.split("\n" + path.read_text("latin-1"))
    return [(title, text[1:] + "\n") for title, text in zip(parts[::2], parts[1::2], strict=True)]


def _requirements(path: Path) -> str:
    with path.open(encoding="latin-1") as lines:
        rest = islice(dropwhile(lambda line: not line.startswith("[require]"), lines), 1, None)
        return "".join(takewhile(lambda line: not line.startswith("["), rest))


def read_cases(folder: Path, names: Sequence[str]) -> list[Case]:
    cases = (Case(name, folder / name, _requirements(folder / name)) for name in names)
    return [case for case in cases if not NOT_CORE.search(case.requirements)]


def translate(compiler: Compiler, case: Case, flags: Sequence[str]) -> dict[str, bytes]:
    programs = [case.shaders]
    if "SSO ENABLED" in case.requirements:
        programs = [{n: text for n, text in case.shaders.items() if n.endswith(s)} for s in STAGES.values()]
    stages: dict[str, bytes] = {}
    for files in filter(None, programs):
        stages |= compiler.link(files, ["--dialect=gl", "--emit=glsl", *flags])
    return stages


@dataclass
class Report:
    failures: dict[str, str] = field(default_factory=dict)
    # The status of the untranslated test, where that does not pass either.
    left_out: dict[str, str] = field(default_factory=dict)


def run_cases(
    compiler: Compiler, runner: Runner, cases: Sequence[Case], levels: Sequence[str], quick: bool = False
) -> Report:
    failures: dict[str, str] = {}
    scripts: list[tuple[Case, str, str]] = []
    for case in cases:
        for level in levels:
            try:
                scripts.append((case, level, case.script(translate(compiler, case, [level]))))
                if case.expects_link_error:
                    scripts.pop()
                    failures.setdefault(case.name, f"{level}: accepted, but must not link")
            except Refusal as refusal:
                if not case.expects_link_error:
                    failures.setdefault(case.name, f"{level}: {refusal}")
            except Failure as failure:
                failures.setdefault(case.name, f"{level}: {tools.crash_summary(failure)}")
    interpret = quick and all(ATTRIBUTE_TEST.match(case.name) for case in cases)
    results = runner.run([script for *_, script in scripts], interpret)
    for (case, level, _), result in zip(scripts, results, strict=True):
        if not result.passed:
            failures.setdefault(case.name, f"{level}: {result.status}: {result.log}")

    failed = [case for case in cases if case.name in failures]
    baseline = runner.run([case.path.read_text("latin-1") for case in failed])
    left_out = {
        case.name: result.status for case, result in zip(failed, baseline, strict=True) if not result.passed
    }
    return Report({name: text for name, text in failures.items() if name not in left_out}, left_out)


def by_context(cases: Sequence[Case]) -> list[Case]:
    def context(case: Case) -> tuple[list[str], bool]:
        return re.findall(
            r"^(?:GL\b|GLSL|SIZE|depthbuffer).*", case.requirements, re.M
        ), not ATTRIBUTE_TEST.match(case.name)

    return sorted(cases, key=context)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    piglit_files.add_folder_argument(parser)
    parser.add_argument(
        "--cache", type=Path, help="a file of shader_runner's results, by the text that it ran"
    )
    parser.add_argument("--per-folder", type=int, help="run at most this many tests of each folder")
    parser.add_argument("--quick", action="store_true", help="have Mesa interpret the tests of attributes")
    parser.add_argument("--print", action="store_true", help="only print the translated tests")
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler, levels = tools.toolchain_from(arguments).compiler, arguments.levels or LEVELS

    names = list(piglit_files.names(arguments.folder, (".shader_test",)))
    cases = read_cases(arguments.folder, scores.matching(names, str, arguments))
    cases = scores.select(
        piglit_files.thin(cases, lambda case: case.name, arguments.per_folder),
        lambda case: case.name,
        arguments,
    )
    if arguments.print:
        for case in cases:
            print(f"# {case.name}\n{case.script(translate(compiler, case, levels[:1]))}")
        return 0

    runner = Runner(arguments.folder, arguments.cache)
    total = Report()
    batches = chunks(by_context(cases), BATCH_SIZE)
    for report in map_on_threads(
        lambda batch: run_cases(compiler, runner, batch, levels, arguments.quick), batches, arguments.jobs
    ):
        total.failures |= report.failures
        total.left_out |= report.left_out
    groups = {
        case.name: piglit_files.group_of(case.name) for case in cases if case.name not in total.left_out
    }
    status = scores.report(groups, total.failures, scores.read_reasons(KNOWN_FAILURES), arguments)
    reasons = ", ".join(f"{count} {status}" for status, count in Counter(total.left_out.values()).items())
    print(
        f"at {' '.join(levels)}; left out, as the untranslated test does not pass either: {reasons or 'none'}"
    )
    return status


if __name__ == "__main__":
    sys.exit(main())
