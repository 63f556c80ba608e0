#!/usr/bin/python3
"""Executes the compute shaders of LLVM's offload test suite, and prints the share that passes."""

import argparse
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np
import yaml
from numpy.typing import NDArray

from harness import scores, tools
from harness.hlsl import Options, compile_all, summary
from harness.numerals import encode, ordinals
from harness.parallel import chunks, map_on_devices
from harness.spirv_interface import Interface
from harness.tools import WASM_MAGIC, Failure, Toolchain
from harness.vulkan import Descriptor, Device, Job, Slot, format_of
from harness.wasm import EMIT_WASM, WASMRUN

KNOWN_FAILURES = Path(__file__).with_name("offload_known_failures.txt")
BATCH_SIZE = 25
LEVELS = ("-O0", "-O")
PART = re.compile(r"^(?:#|//)--- *(\S+).*\n", re.M)
DTYPES = {"Bool": "uint32", "Hex32": "uint32", "Hex64": "uint64"}
DESCRIPTORS = {
    **dict.fromkeys(("StructuredBuffer", "RWStructuredBuffer"), Descriptor.STORAGE_BUFFER),
    **dict.fromkeys(("ByteAddressBuffer", "RWByteAddressBuffer"), Descriptor.STORAGE_BUFFER),
    "Buffer": Descriptor.UNIFORM_TEXEL_BUFFER,
    "RWBuffer": Descriptor.STORAGE_TEXEL_BUFFER,
    "ConstantBuffer": Descriptor.UNIFORM_BUFFER,
}

Item = Mapping[str, Any]
Values = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    text: str
    options: Options
    pipeline: Item

    @property
    def file_name(self) -> str:
        return f"{self.name.replace('/', '.')}.comp"


def known_failures(wasm: bool) -> dict[str, str]:
    """The reason for each case that is known to fail. For WebAssembly, a name is written wasm/NAME."""
    reasons = scores.read_reasons(KNOWN_FAILURES).items()
    return {name.removeprefix("wasm/"): text for name, text in reasons if name.startswith("wasm/") == wasm}


def cases_in(folder: Path) -> list[Case]:
    cases = []
    for path in sorted(folder.rglob("*.test")):
        text = path.read_text()
        _, *pieces = PART.split(text)
        parts = dict(zip(pieces[::2], pieces[1::2], strict=True))
        [model] = re.findall(r"RUN:.* -T cs_(\d_\d)", text)
        # Every scalar stays a string: YAML's own numbers lack -0, nan and hexadecimal floats.
        pipeline = yaml.load(parts["pipeline.yaml"], yaml.BaseLoader)
        name = path.relative_to(folder).with_suffix("").as_posix()
        cases.append(Case(name, parts["source.hlsl"], Options("comp", model, "vulkan1.1"), pipeline))
    return cases


def _values(buffer: Item) -> Values:
    dtype = np.dtype(DTYPES.get(buffer["Format"], buffer["Format"].lower()))
    words = buffer.get("Data") or [buffer.get("FillValue", "0")] * (int(buffer["FillSize"]) // dtype.itemsize)
    return np.frombuffer(encode(words, dtype.name), dtype)


def _unpromised(inputs: Sequence[Values]) -> set[int]:
    """The elements at which an input is NaN or denormal. Vulkan does not promise Direct3D's answers there."""
    return {
        index
        for values in inputs
        if values.dtype.kind == "f"
        for index, value in enumerate(values)
        if np.isnan(value) or 0 < abs(value) < np.finfo(values.dtype).tiny
    }


def _differing(rule: Item, actual: Values, expected: Values) -> list[int]:
    if rule["Rule"] == "BufferFloatEpsilon":
        with np.errstate(invalid="ignore"):
            is_near = (actual == expected) | (abs(actual - expected) <= float(rule["Epsilon"]))
    else:
        pairs = zip(ordinals(actual), ordinals(expected), strict=True)
        is_near = np.array([abs(a - b) <= int(rule.get("ULPT", 0)) for a, b in pairs])
    return [int(index) for index in np.flatnonzero(~(is_near | np.isnan(actual) & np.isnan(expected)))]


def _check_bindings(module: bytes, kinds: Mapping[Slot, Descriptor]) -> None:
    for used in Interface(module).resources:
        bound = (kinds.get(Slot(used.binding, used.set)), 1)
        if used.order_of_use is not None and bound != (used.kind, used.count):
            raise Failure(f"the pipeline has nothing like '{used.names[0]}' at binding {used.binding}")


def _execute(device: Device, case: Case, module: bytes) -> None:
    buffers = {each["Name"]: each for each in case.pipeline["Buffers"]}
    values = {name: _values(buffer) for name, buffer in buffers.items()}
    job, resources, kinds = Job(), {}, {}
    for set_number, descriptor_set in enumerate(case.pipeline["DescriptorSets"]):
        for each in descriptor_set["Resources"]:
            name, kind = each["Name"], DESCRIPTORS[each["Kind"]]
            contents, texel = values[name].tobytes(), None
            if kind in (Descriptor.UNIFORM_TEXEL_BUFFER, Descriptor.STORAGE_TEXEL_BUFFER):
                texel = format_of(values[name].dtype.name, int(buffers[name].get("Channels", 1)))
            slot = Slot(int(each["VulkanBinding"]["Binding"]), set_number)
            resources[name], kinds[slot] = job.buffer(contents, texel), kind
            job.bind(slot, kind, resources[name])
    if not module.startswith(WASM_MAGIC):
        _check_bindings(module, kinds)
    job.dispatch(*map(int, case.pipeline.get("DispatchParameters", {}).get("DispatchGroupCount", ())))
    rules = case.pipeline["Results"]
    for rule in rules:
        job.read(resources[rule["Actual"]])

    inputs = [values[name] for name in resources if all(name != rule["Actual"] for rule in rules)]
    for rule, contents in zip(rules, device.run(job, {"comp": module}), strict=True):
        expected = values[rule["Expected"]]
        actual = np.frombuffer(contents, expected.dtype)
        if len(actual) != len(expected):
            raise ValueError(f"{case.name}: '{rule['Actual']}' is compared with a buffer of another size")
        ignored = _unpromised(inputs) if rule["Rule"] != "BufferExact" else set()
        if wrong := [index for index in _differing(rule, actual, expected) if index not in ignored]:
            first, count = wrong[0], len(wrong)
            raise Failure(
                f"{rule['Actual']}[{first}] is {actual[first]!s}, not {expected[first]!s} ({count} differ)"
            )


def run_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str], wasm: bool = False
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails."""
    failures: dict[str, str] = {}
    for level in levels:
        remaining = [case for case in cases if case.name not in failures]
        for case, output in compile_all(toolchain.compiler, remaining, [level, *[EMIT_WASM] * wasm]).items():
            try:
                _execute(device, case, toolchain.checked(output, case.options.target_env))
            except Failure as failure:
                failures[case.name] = f"{level}, {summary(failure)}"
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .test files, at any depth")
    parser.add_argument("--save", type=Path, help="only write the sources here, and print their commands")
    parser.add_argument("--wasm", action="store_true", help="run WebAssembly in Node, not SPIR-V on lavapipe")
    scores.add_selection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    cases = scores.select(cases_in(arguments.folder), lambda case: case.name, arguments)
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
        for case in cases:
            path = arguments.save / case.file_name
            path.write_text(case.text)
            print(
                shlex.join([toolchain.compiler.path.name, *case.options.flags(toolchain.compiler), str(path)])
            )
        return 0

    def run_batch(device: Device, batch: Sequence[Case]) -> dict[str, str]:
        return run_cases(toolchain, device, batch, arguments.levels or LEVELS, arguments.wasm)

    failures: dict[str, str] = {}
    runner = WASMRUN if arguments.wasm else toolchain.vkrun
    for each in map_on_devices(run_batch, chunks(cases, BATCH_SIZE), runner, arguments.jobs):
        failures |= each
    groups = {case.name: "/".join(case.name.split("/")[:-1][:2]) for case in cases}
    return scores.report(groups, failures, known_failures(arguments.wasm), arguments)


if __name__ == "__main__":
    sys.exit(main())
