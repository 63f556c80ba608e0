"""Compiles the stages of many dEQP cases in one process, and has each case drawn."""

from collections.abc import Callable, Mapping, Sequence

from harness.tools import Failure, Toolchain
from suites.deqp_format import Case


def run_apart(
    toolchain: Toolchain,
    cases: Sequence[Case],
    complete: Callable[[Case], Mapping[str, str]],
    flags: Sequence[str],
    levels: Sequence[str],
    draw: Callable[[Case, dict[str, bytes]], None],
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""
    sources = {case.name: complete(case) for case in cases}
    # Cases share most of the stages that the runner writes, so each text is compiled once.
    file_names = {
        (stage, text): f"{name}.{stage}" for name, stages in sources.items() for stage, text in stages.items()
    }
    failures: dict[str, str] = {}
    drawn = set()
    for level in levels:
        texts = {name: text for (_, text), name in file_names.items()}
        compiled = toolchain.compiler.compile_texts(texts, [*flags, level])
        for case in cases:
            results = {stage: compiled[file_names[stage, text]] for stage, text in sources[case.name].items()}
            try:
                modules = {stage: toolchain.checked(result) for stage, result in results.items()}
                if (case.name, *modules.values()) not in drawn:
                    drawn.add((case.name, *modules.values()))
                    draw(case, modules)
            except Failure as failure:
                failures.setdefault(case.name, f"{level}: {failure}")
    return failures
