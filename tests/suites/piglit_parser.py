#!/usr/bin/python3
"""Compares the compiler's verdicts with those of piglit's glslparsertest files that require no extension."""

import argparse
import re
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.parallel import chunks, map_on_threads
from harness.tools import Compiler, Failure
from suites import piglit_files

KNOWN_FAILURES = Path(__file__).with_name("piglit_parser_known_failures.txt")
SUFFIXES = (".vert", ".tesc", ".tese", ".geom", ".frag", ".comp")
CONFIG = re.compile(r"\[config\](.*?)\[end config\]", re.S)
ES_VERSIONS = {"100": "100", "300": "300 es", "310": "310 es", "320": "320 es"}
FLAGS = ["--dialect=gl"]
BATCH_SIZE = 200


@dataclass(frozen=True)
class Case:
    name: str
    path: Path
    version: str
    is_valid: bool
    is_linked: bool


def read_cases(folder: Path) -> list[Case]:
    cases = []
    for name in piglit_files.names(folder, SUFFIXES):
        config = CONFIG.search((folder / name).read_text("latin-1"))
        settings = {key: text.strip() for key, text in re.findall(r"(\w+):(.*)", config[1] if config else "")}
        if config and not settings.get("require_extensions"):
            version = settings["glsl_version"][:4].replace(".", "")
            is_valid, is_linked = settings["expect_result"] == "pass", settings.get("check_link") == "true"
            cases.append(Case(name, folder / name, version, is_valid, is_linked))
    return cases


def _link(compiler: Compiler, case: Case) -> str | Failure | None:
    """Links the file as glslparsertest does: with an empty stage where the program needs another."""
    others = []
    if case.path.suffix in (".geom", ".tesc", ".tese"):
        others = ["vert"]
    elif case.version in ES_VERSIONS:
        others = {".vert": ["frag"], ".frag": ["vert"]}.get(case.path.suffix, [])
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        paths = [Path(folder, f"empty.{stage}") for stage in others]
        for path in paths:
            path.write_text(f"#version {ES_VERSIONS.get(case.version, case.version)}\nvoid main() {{}}\n")
        return compiler.link_refusal([case.path, *paths], FLAGS)


def run_cases(compiler: Compiler, cases: Sequence[Case]) -> dict[str, str]:
    """Returns what went wrong, for each case that fails."""
    refusals = compiler.refusals([case.path for case in cases], FLAGS)
    failures = {}
    for case in cases:
        refusal, step = refusals.get(case.path), ""
        if refusal is None and case.is_linked:
            refusal, step = _link(compiler, case), "link "
        if problem := tools.wrong_verdict(case.is_valid, refusal):
            failures[case.name] = step + problem
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    piglit_files.add_folder_argument(parser)
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler

    cases = scores.select(read_cases(arguments.folder), lambda case: case.name, arguments)
    failures: dict[str, str] = {}
    for each in map_on_threads(
        lambda batch: run_cases(compiler, batch), chunks(cases, BATCH_SIZE), arguments.jobs
    ):
        failures |= each
    groups = {case.name: piglit_files.group_of(case.name) for case in cases}
    return scores.report(groups, failures, scores.read_reasons(KNOWN_FAILURES), arguments)


if __name__ == "__main__":
    sys.exit(main())
