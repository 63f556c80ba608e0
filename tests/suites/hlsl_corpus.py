#!/usr/bin/python3
"""Compiles Sascha Willems's HLSL shaders, validates the output, and compares its bindings and locations
with those of DXC's output, which stands beside each shader as NAME.spv."""

import argparse
import shlex
import sys
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.collection import ENCODING
from harness.files import find_tests
from harness.hlsl import Options, compile_all, summary
from harness.parallel import chunks, map_on_threads
from harness.spirv_interface import Interface, Resource, Varying
from harness.tools import Failure, Toolchain

KNOWN_FAILURES = Path(__file__).with_name("hlsl_corpus_known_failures.txt")
BATCH_SIZE = 100
# As in the collection's script. The other stages are those of ray tracing.
MODELS = dict.fromkeys(("vert", "tesc", "tese", "geom", "comp"), "6_1") | {
    "frag": "6_4",
    "task": "6_6",
    "mesh": "6_6",
}
ENV_OF_MINOR_VERSION = (
    "vulkan1.0",
    "vulkan1.1",
    "vulkan1.1",
    "vulkan1.1",
    "vulkan1.2",
    "vulkan1.2",
    "vulkan1.3",
)


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    text: str
    options: Options
    reference: bytes

    @property
    def file_name(self) -> str:
        return self.name.replace("/", ".")


def cases_in(folder: Path) -> list[Case]:
    cases = []
    for name, path in find_tests(folder).items():
        stage, reference = path.suffix[1:], Path(f"{path}.spv").read_bytes()
        env = ENV_OF_MINOR_VERSION[array("I", reference)[1] >> 8 & 0xFF]
        # Some references have NVIDIA's ray tracing, which needed no more than Vulkan 1.0.
        env = env if stage in MODELS else max(env, "vulkan1.2")
        text = path.read_text(ENCODING).removeprefix("\xef\xbb\xbf")
        cases.append(Case(name, text, Options(stage, MODELS.get(stage, "6_3"), env), reference))
    return cases


def _resource_differences(
    ours: Sequence[Resource], theirs: Sequence[Resource], layouts: bool
) -> Iterator[str]:
    """DXC removes what is unused, so ours may have more. A name may be the block's or the variable's."""
    for each in theirs:
        name, place = each.names[0], (each.set, each.binding)
        named = [other for other in ours if name and name in other.names]
        if not named and each.order_of_use is None:
            continue
        there = [other for other in named or ours if (other.set, other.binding) == place]
        alike = [
            other
            for other in there
            if (other.kind, other.count, other.view) == (each.kind, each.count, each.view)
        ]
        if not there:
            yield f"'{name}' is not at set {each.set}, binding {each.binding}"
        elif not alike:
            yield f"'{name}' is another kind of resource"
        elif layouts and all(other.layout != each.layout for other in alike):
            yield f"'{name}' has the offsets and strides {alike[0].layout}, not {each.layout}"


def _varying_differences(ours: Sequence[Varying], theirs: Sequence[Varying], may_drop: bool) -> Iterator[str]:
    may_drop &= {each.location for each in ours} <= {each.location for each in theirs}
    for each in theirs:
        named = [other for other in ours if each.semantic and other.semantic == each.semantic]
        there = [other for other in named or ours if other.location == each.location]
        if not there and (named or each.is_used and not may_drop):
            yield f"'{each.name}' is not at location {each.location}"
        elif there and all(
            (other.dtype, other.location_count) != (each.dtype, each.location_count) for other in there
        ):
            yield f"'{each.name}' has another type"


def differences(module: bytes, reference: bytes, layouts: bool) -> Iterator[str]:
    """DXC keeps inputs that nothing depends on. Ours may lack those."""
    ours, theirs = Interface(module), Interface(reference)
    yield from _resource_differences(ours.resources, theirs.resources, layouts)
    yield from _varying_differences(ours.inputs, theirs.inputs, may_drop=True)
    yield from _varying_differences(ours.outputs, theirs.outputs, may_drop=False)
    actual, expected = ours.push_constant_layout, theirs.push_constant_layout
    if layouts and expected not in (None, actual):
        yield f"push constants have the offsets and strides {actual}, not {expected}"


def run_cases(
    toolchain: Toolchain, cases: Sequence[Case], levels: Sequence[str], layouts: bool
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails."""
    failures: dict[str, str] = {}
    for level in levels:
        remaining = [case for case in cases if case.name not in failures]
        for case, output in compile_all(toolchain.compiler, remaining, [level]).items():
            try:
                # DXC's layouts are the relaxed ones, which Vulkan has had since 1.1.
                module = toolchain.checked(output, max(case.options.target_env, "vulkan1.1"))
                if problems := list(differences(module, case.reference, layouts)):
                    raise Failure("; ".join(problems))
            except Failure as failure:
                failures[case.name] = f"{level}, {summary(failure)}"
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the collection's shaders/hlsl")
    parser.add_argument("--print", action="store_true", help="only print the cases' commands")
    parser.add_argument(
        "--layouts", action="store_true", help="also compare the offsets and strides in blocks"
    )
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    cases = scores.select(cases_in(arguments.folder), lambda case: case.name, arguments)
    if arguments.print:
        for case in cases:
            flags = case.options.flags(toolchain.compiler)
            print(shlex.join([toolchain.compiler.path.name, *flags, str(arguments.folder / case.name)]))
        return 0

    def run_batch(batch: Sequence[Case]) -> dict[str, str]:
        return run_cases(toolchain, batch, arguments.levels or ("-O0", "-O"), arguments.layouts)

    failures: dict[str, str] = {}
    for each in map_on_threads(run_batch, chunks(cases, BATCH_SIZE), arguments.jobs):
        failures |= each
    groups = {case.name: case.options.stage for case in cases}
    return scores.report(groups, failures, scores.read_reasons(KNOWN_FAILURES), arguments)


if __name__ == "__main__":
    sys.exit(main())
