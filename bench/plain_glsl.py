"""Writes a material of examples/materials as plain GLSL for glslc, with a macro for each constant.

This does by pattern what a person would do by hand, and knows only that library's way of writing.
"""

import re
from collections.abc import Iterator
from pathlib import Path

IMPORT = re.compile(r"^import (\w+);\n", re.M)
STAGE = re.compile(r"^#pragma stage (\w{4})\w*\n", re.M)
CONSTANT = re.compile(r"layout\(constant_id = auto\) (const \w+ (\w+)) = \w+;")
FUNCTION = re.compile(r"^(virtual )?(\w+ \w+\(.*?\))( override)?( \{.*\}|\n\{\n(?s:.*?)\n\})\n", re.M)
OUTPUT_IN_PLACE = re.compile(r"^( +)out (\w+) (\w+) =", re.M)
INPUT = re.compile(r"^in (\w+) (\w+);", re.M)


def _modules(folder: Path, name: str, seen: set[str]) -> Iterator[str]:
    """The texts, each after those that it imports."""
    if name not in seen:
        seen.add(name)
        text = next(folder.rglob(f"{name}.glsl")).read_text()
        for imported in IMPORT.findall(text):
            yield from _modules(folder, imported, seen)
        yield re.sub(r" *//.*", "", IMPORT.sub("", text))


def _apply_overrides(text: str) -> str:
    """What is overridden becomes a prototype."""
    overridden = {found[2] for found in FUNCTION.finditer(text) if found[3]}
    return FUNCTION.sub(
        lambda found: found[2] + (";" if found[1] and found[2] in overridden else found[4]) + "\n", text
    )


def plain_stages(folder: Path, material: str) -> dict[str, str]:
    """By extension, without #version. Locations and bindings are left for glslc to assign."""
    stages = {"vert": "", "frag": ""}
    for module in _modules(folder, material, set()):
        shared, *parts = STAGE.split(CONSTANT.sub(lambda found: f"{found[1]} = {found[2].upper()};", module))
        own = dict(zip(parts[::2], parts[1::2], strict=True))
        stages = {stage: text + shared + own.get(stage, "") for stage, text in stages.items()}
    vertex, fragment = map(_apply_overrides, stages.values())

    passed = [(kind, name) for kind, name in INPUT.findall(vertex) if re.search(rf"\b{name}\b", fragment)]
    computed = [(kind, name) for _, kind, name in OUTPUT_IN_PLACE.findall(vertex)]
    vertex = OUTPUT_IN_PLACE.sub(r"\1\3 =", vertex)
    vertex = vertex.replace("passthrough;", "".join(f"out_{name} = {name};" for _, name in passed))
    outputs = computed + [(kind, f"out_{name}") for kind, name in passed]

    def declare(storage: str, variables: list[tuple[str, str]]) -> str:
        return "".join(
            f"layout(location = {location}) {storage} {kind} {name};\n"
            for location, (kind, name) in enumerate(variables)
        )

    return {"vert": declare("out", outputs) + vertex, "frag": declare("in", computed + passed) + fragment}
