"""Compares the compiler's verdicts, on each stage alone and on both together, with what dEQP expects."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness.tools import Failure, Toolchain, wrong_verdict
from suites.deqp_format import Case
from suites.deqp_gl import complete_sources, flags_of

MUST_BUILD = ("pass", "build_successful")


def run_cases(toolchain: Toolchain, cases: Sequence[Case], link: bool = True) -> dict[str, str]:
    """Returns what went wrong, for each case that fails. Without `link`, only stages alone are judged."""
    compiler = toolchain.compiler
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        files: dict[str, list[Path]] = {}
        # Cases share most of the stages that the runner writes, so each text is checked once.
        by_flags: dict[tuple[str, ...], dict[tuple[str, str], Path]] = {}
        for case in cases:
            paths = by_flags.setdefault(flags_of(case), {})
            for stage, text in complete_sources(case).items():
                if (stage, text) not in paths:
                    paths[stage, text] = Path(folder, f"{case.name}.{stage}")
                    paths[stage, text].write_text(text, "latin-1")
                files.setdefault(case.name, []).append(paths[stage, text])
        refusals: dict[Path, str | Failure] = {}
        for flags, paths in by_flags.items():
            refusals |= compiler.refusals(list(paths.values()), flags)

        failures = {}
        for case in cases:
            refusal = next((refusals[path] for path in files[case.name] if path in refusals), None)
            if refusal is not None or case.expect == "compile_fail":
                problem = wrong_verdict(case.expect in (*MUST_BUILD, "link_fail"), refusal)
            elif link:
                refusal = compiler.link_refusal(files[case.name], flags_of(case))
                problem = wrong_verdict(case.expect in MUST_BUILD, refusal)
                problem = problem and f"link {problem}"
            else:
                problem = None
            if problem:
                failures[case.name] = problem
        return failures
