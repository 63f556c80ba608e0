#!/usr/bin/python3
"""Runs dEQP's ShaderLibrary cases for Vulkan and prints the share that passes."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import tools
from harness.parallel import chunks, map_on_devices
from harness.tools import OPTIMIZATION_LEVELS, Failure, Toolchain
from harness.vulkan import Device
from suites.deqp_format import Case, read_cases
from suites.deqp_vulkan import complete_sources, draw_case

KNOWN_FAILURES = Path(__file__).with_name("deqp_known_failures.txt")
BATCH_SIZE = 100


def known_failures() -> dict[str, str]:
    """The reason for each case that is known to fail."""
    lines = [line for line in KNOWN_FAILURES.read_text().splitlines() if line and not line.startswith("#")]
    return {name: reason for name, _, reason in (line.partition(": ") for line in lines)}


def run_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str]
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""
    sources = {case.name: complete_sources(case) for case in cases}
    # Cases share most of the stages that the runner writes, so each text is compiled once.
    file_names = {
        text: f"{name}.{stage}" for name, stages in sources.items() for stage, text in stages.items()
    }
    failures: dict[str, str] = {}
    drawn = set()
    for level in levels:
        compiled = toolchain.compiler.compile_texts(
            {name: text for text, name in file_names.items()}, ["--target-env=vulkan1.0", level]
        )
        for case in cases:
            results = {stage: compiled[file_names[text]] for stage, text in sources[case.name].items()}
            try:
                modules = {stage: toolchain.checked(result) for stage, result in results.items()}
                if (case.name, *modules.values()) not in drawn:
                    drawn.add((case.name, *modules.values()))
                    draw_case(device, case, modules)
            except Failure as failure:
                failures.setdefault(case.name, f"{level}: {failure}")
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .test files")
    parser.add_argument("--match", default="*", help="a pattern for the names of the cases to run")
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)
    levels = arguments.levels or OPTIMIZATION_LEVELS

    cases = [case for path in sorted(arguments.folder.glob("*.test")) for case in read_cases(path)]
    cases = [case for case in cases if fnmatchcase(case.name, arguments.match)]
    if not cases:
        parser.error("no cases to run")

    def run_batch(device: Device, batch: Sequence[Case]) -> dict[str, str]:
        return run_cases(toolchain, device, batch, levels)

    known = known_failures()
    failed: set[str] = set()
    for failures in map_on_devices(run_batch, chunks(cases, BATCH_SIZE), toolchain.vkrun, arguments.jobs):
        failed.update(failures)
        for name, text in failures.items():
            print(f"known {name}: {known[name]}" if name in known else f"FAIL {name} {text}", flush=True)

    failed_by_file = Counter(name.split(".")[0] for name in failed)
    for file, total in Counter(case.name.split(".")[0] for case in cases).items():
        print(f"{file:22}{tools.share(total - failed_by_file[file], total)}")
    print(f"{'total':22}{tools.share(len(cases) - len(failed), len(cases))} at {' '.join(levels)}")
    return 1 if failed - known.keys() else 0


if __name__ == "__main__":
    sys.exit(main())
