#!/usr/bin/python3
"""Compares --reflect with what `spirv-cross --reflect` reads from the output, on a collection of shaders.

Sets, bindings, locations, offsets, strides, sizes, array lengths and matrix orders count, and at -O0 names.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import collection, tools
from harness.parallel import map_on_threads
from harness.tools import Compiler, Failure

Item = dict[str, Any]
Fact = tuple[Any, ...]

# An array length that is an expression over specialization constants, which spirv-cross does not evaluate.
COMPUTED = object()

# spirv-cross's lists, by the kinds that go into them. It has none for shader records.
LISTS = {
    "uniform_buffer": "ubos",
    "storage_buffer": "ssbos",
    "push_constant": "push_constants",
    "combined_sampler": "textures",
    "texture": "separate_images",
    "texture_buffer": "separate_images",
    "sampler": "separate_samplers",
    "image": "images",
    "image_buffer": "images",
    "subpass_input": "subpass_inputs",
    "acceleration_structure": "acceleration_structures",
}


class Unreadable(Failure):
    """spirv-cross cannot read the module."""


def lengths(item: Item) -> tuple[int, ...]:
    return tuple(item.get("array", ()))


def in_our_terms(item: Item, theirs: Item) -> Item:
    """spirv-cross lists array lengths from the innermost, and gives a specialized one as a constant's id."""
    defaults = {c.get("variable_id"): c["default_value"] for c in theirs.get("specialization_constants", ())}
    pairs = zip(item.get("array", ()), item.get("array_size_is_literal", ()), strict=True)
    item = item | {"array": [n if is_literal else defaults.get(n, COMPUTED) for n, is_literal in pairs][::-1]}
    if item.get("physical_pointer"):
        # The strides that it shows for a reference are those of what that points to.
        return item | {"array_stride": item.get("array_stride") if item["array"] else None}
    members = theirs.get("types", {}).get(item["type"], {}).get("members", ())
    return item | {"members": [in_our_terms(member, theirs) for member in members]}


def translated(theirs: Item) -> Item:
    resources = [
        in_our_terms(item, theirs)
        | {"list": name, "size": item.get("block_size"), "attachment": item.get("input_attachment_index")}
        for name in set(LISTS.values())
        for item in theirs.get(name, ())
    ]
    stage = {
        name: [in_our_terms(item, theirs) for item in theirs.get(name, ())] for name in ("inputs", "outputs")
    }
    constants = [c | {"default": c["default_value"]} for c in theirs.get("specialization_constants", ())]
    return {"stages": [stage], "resources": resources, "specialization_constants": constants}


def layout(item: Item, has_names: bool) -> Fact:
    return tuple(
        (
            member["name"] if has_names else "",
            *(member.get(key) for key in ("offset", "array_stride", "matrix_stride")),
            member.get("row_major", False),
            lengths(member),
            layout(member, has_names),
        )
        for member in item.get("members", ())
    )


def facts(program: Item, has_names: bool) -> Iterator[Fact]:
    for direction in ("inputs", "outputs"):
        for item in program["stages"][0][direction]:
            name = item["name"] if has_names else ""
            yield direction, name, item.get("location"), item.get("index", 0), lengths(item)
    for item in program["resources"]:
        if item.get("kind") == "shader_record":
            continue
        kind = item.get("list") or LISTS[item["kind"]]
        # spirv-cross names push constants by their instance, and gives no size or set for them.
        is_bound = kind != "push_constants"
        place = [item.get(key) for key in ("set", "binding", "size", "attachment")] if is_bound else []
        yield (
            kind,
            item["name"] if has_names and is_bound else "",
            *place,
            lengths(item),
            layout(item, has_names),
        )
    for item in program["specialization_constants"]:
        yield "constant", item["id"], item["type"], f"{float(item['default']):.6g}"


def agree(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, tuple) and isinstance(theirs, tuple):
        return len(ours) == len(theirs) and all(map(agree, ours, theirs))
    return theirs is COMPUTED or bool(ours == theirs)


def differences(compiler: Compiler, source: Path, flags: Sequence[str]) -> list[str]:
    """What only one of the two says."""
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        module = Path(folder, "a.spv")
        ours = json.loads(compiler.run([*flags, source, "-o", module, "--reflect=-"]).stdout)
        reader = tools.find_tool("spirv-cross")
        try:
            theirs = json.loads(tools.run([reader, module, "--reflect"]).stdout)
        except Failure as failure:
            raise Unreadable(str(failure).strip().splitlines()[-1]) from None
    has_names = "-O" not in flags and "-Os" not in flags
    read = list(facts(translated(theirs), has_names))
    only_ours = []
    for fact in facts(ours, has_names):
        if matches := [other for other in read if agree(fact, other)]:
            read.remove(matches[0])
        else:
            only_ours.append(f"shale: {fact}")
    return only_ours + [f"spirv-cross: {fact}" for fact in read]


def check_all(compiler: Compiler, stages: Sequence[Path], flags: Sequence[str], jobs: int) -> bool:
    def check(stage: Path) -> str:
        try:
            found = differences(compiler, stage, flags)
        except Failure as failure:
            verdict = "UNREADABLE" if isinstance(failure, Unreadable) else "FAIL"
            print(f"{verdict} {stage.name}: {failure}", flush=True)
            return verdict
        if found:
            print(f"FAIL {stage.name}", *found, sep="\n  ", flush=True)
        return "FAIL" if found else "PASS"

    verdicts = list(map_on_threads(check, stages, jobs))
    passed, unreadable = verdicts.count("PASS"), verdicts.count("UNREADABLE")
    print(f"equal at {flags[-1]}: {tools.share(passed, len(stages) - unreadable)}; unreadable: {unreadable}")
    return passed > 0 and "FAIL" not in verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="Sascha Willems's shaders/glsl")
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler
    shaders = collection.prepare(arguments.folder, arguments.work, arguments.target_env)
    stages = collection.select(shaders.stages, arguments.match, arguments.sample)
    results = [
        check_all(compiler, stages, [f"--target-env={shaders.target_env}", level], arguments.jobs)
        for level in arguments.levels or ["-O0"]
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
