"""Reads what --reflect writes: where a program's resources, attributes and uniforms are."""

import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.vulkan import Slot

DEFAULT_BLOCK = "gl_DefaultUniformBlock"
NUMERIC_TYPE = re.compile(r"(float|double|int|uint|bool)|([diub]?)vec(\d)|(d?)mat(\d)(?:x(\d))?")
DTYPES = {"": "float32", "f": "float32", "d": "float64", "i": "int32", "u": "uint32", "b": "uint32"}

Item = Mapping[str, Any]


@dataclass(frozen=True)
class Leaf:
    """A scalar, vector, matrix or opaque part of a uniform, named as OpenGL names it."""

    name: str
    dtype: str
    columns: int
    rows: int
    offset: int
    matrix_stride: int
    is_row_major: bool

    def places(self) -> list[int]:
        """The offset of each component, a matrix's by column."""
        size = np.dtype(self.dtype).itemsize
        across, down = (size, self.matrix_stride) if self.is_row_major else (self.matrix_stride, size)
        return [self.offset + c * across + r * down for c in range(self.columns) for r in range(self.rows)]

    def load(self, block: bytes) -> list[float]:
        padded = block.ljust(self.places()[-1] + 8, b"\0")
        return [np.frombuffer(padded, self.dtype, 1, place).item() for place in self.places()]

    def store(self, block: bytearray, components: Sequence[float]) -> None:
        for place, component in zip(self.places(), components, strict=True):
            encoded = np.array(component, self.dtype).tobytes()
            block[place : place + len(encoded)] = encoded


def leaves(item: Item, prefix: str = "", base: int = 0) -> Iterator[Leaf]:
    """The parts of a uniform or a member, in order."""
    element, *lengths = item["type"].replace("]", "").split("[")
    subscripts = list(itertools.product(*(range(int(length or 0)) for length in lengths)))
    stride = (
        item.get("array_stride", 0) * int(lengths[0] or 0) // len(subscripts) if lengths and subscripts else 0
    )
    for number, path in enumerate(subscripts):
        name = prefix + item["name"] + "".join(f"[{index}]" for index in path)
        offset = base + item.get("offset", 0) + number * stride
        if "members" in item:
            for member in item["members"]:
                yield from leaves(member, f"{name}.", offset)
        elif numeric := NUMERIC_TYPE.fullmatch(element):
            scalar, vector, size, matrix, columns, rows = numeric.groups()
            shape = (int(columns or 1), int(size or rows or columns or 1))
            dtype = DTYPES[scalar[0] if scalar else vector or matrix or ""]
            yield Leaf(
                name, dtype, *shape, offset, item.get("matrix_stride", 0), item.get("row_major", False)
            )
        else:
            yield Leaf(name, "int32", 1, 1, offset, 0, False)


def distribute(
    name: str, components: Sequence[float], among: Sequence[Leaf]
) -> Iterator[tuple[Leaf, Sequence[float]]]:
    """Shares out the values of a uniform, which may be an array or a struct, among its leaves."""
    for leaf in among:
        if components and (leaf.name == name or leaf.name.startswith((f"{name}.", f"{name}["))):
            size = leaf.columns * leaf.rows
            yield leaf, components[:size]
            components = components[size:]


def _flatten(value: Any) -> list[float]:
    return [number for part in value for number in _flatten(part)] if isinstance(value, list) else [value]


class Reflection:
    def __init__(
        self, text: str | bytes = '{"stages": [{"inputs": [], "outputs": []}], "resources": []}'
    ) -> None:
        program = json.loads(text)
        self.resources: dict[str, Item] = {each["name"]: each for each in program["resources"]}
        self.attributes: dict[str, Item] = {each["name"]: each for each in program["stages"][0]["inputs"]}
        self.outputs: dict[str, Item] = {each["name"]: each for each in program["stages"][-1]["outputs"]}

    def slot(self, name: str) -> Slot | None:
        resource = self.resources.get(name, {})
        return None if resource.get("binding") is None else Slot(resource["binding"], resource["set"])

    def block_leaves(self, name: str) -> list[Leaf]:
        return [leaf for member in self.resources[name]["members"] for leaf in leaves(member)]

    def loose_leaves(self) -> dict[Leaf, int | None]:
        """The uniforms outside blocks, each with its location if it has one."""
        return {
            leaf: resource["location"] + number if "location" in resource else None
            for resource in self.resources.values()
            if resource["kind"] == "uniform"
            for number, leaf in enumerate(leaves(resource))
        }

    def default_block(self, uniforms: Mapping[str, Sequence[float]]) -> bytes:
        """The contents of the block of loose uniforms: their initializers, and then these values."""
        resource = self.resources[DEFAULT_BLOCK]
        block, parts = bytearray(resource["size"]), self.block_leaves(DEFAULT_BLOCK)
        defaults = [
            (each["name"], _flatten(each["default"])) for each in resource["members"] if "default" in each
        ]
        for name, components in [*defaults, *uniforms.items()]:
            for leaf, share in distribute(name, components, parts):
                leaf.store(block, share)
        return bytes(block)
