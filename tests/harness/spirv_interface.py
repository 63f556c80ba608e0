"""Reads the resources, inputs and outputs of a SPIR-V module from any compiler, and renumbers them."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from harness.spirv import HEADER_WORDS, instructions
from harness.vulkan import Descriptor


class Op(IntEnum):
    NAME = 5
    TYPE_INT = 21
    TYPE_FLOAT = 22
    TYPE_VECTOR = 23
    TYPE_MATRIX = 24
    TYPE_IMAGE = 25
    TYPE_SAMPLER = 26
    TYPE_SAMPLED_IMAGE = 27
    TYPE_ARRAY = 28
    TYPE_RUNTIME_ARRAY = 29
    TYPE_STRUCT = 30
    TYPE_POINTER = 32
    CONSTANT = 43
    VARIABLE = 59
    DECORATE = 71
    MEMBER_DECORATE = 72
    DECORATE_STRING = 5632


class Decoration(IntEnum):
    SPEC_ID = 1
    BUFFER_BLOCK = 3
    ARRAY_STRIDE = 6
    MATRIX_STRIDE = 7
    NON_WRITABLE = 24
    LOCATION = 30
    BINDING = 33
    SET = 34
    OFFSET = 35
    USER_SEMANTIC = 5635


STORAGE_INPUT, STORAGE_OUTPUT, STORAGE_PUSH_CONSTANT, STORAGE_BUFFER = 1, 3, 9, 12
DIMENSIONS = ("1D", "2D", "3D", "Cube", "Rect", "Buffer", "SubpassData")
# The operands that may be a global variable, in OpFunctionCall, OpImageTexelPointer, OpLoad, OpStore,
# OpCopyMemory, the two access chains, OpArrayLength, OpCopyObject, OpSelect and OpPhi.
POINTER_OPERANDS = {
    **dict.fromkeys((60, 61, 65, 66, 68, 83), slice(2, 3)),
    **dict.fromkeys((57, 169, 245), slice(2, None)),
    **dict.fromkeys((62, 63), slice(0, 2)),
}
SEMANTIC_IN_NAME = re.compile(r"(?:in|out)[._]var[._](\w+)")


@dataclass(frozen=True)
class Resource:
    id: int
    # Of the variable, and of its block.
    names: tuple[str, str]
    set: int
    binding: int
    # None for what vkrun cannot bind.
    kind: Descriptor | None
    # The elements of all array dimensions together; 0 if unbounded.
    count: int
    is_writable: bool
    # Counts from 0 in the module's code. None if it is never used.
    order_of_use: int | None
    view: str = ""
    dtype: str = "float32"
    is_multisampled: bool = False
    # Of a block: every offset and stride in it.
    layout: tuple[int, ...] = ()


@dataclass(frozen=True)
class Varying:
    """An input or output with a location. `semantic` is empty if the module does not tell it."""

    id: int
    name: str
    semantic: str
    location: int
    location_count: int
    dtype: str
    is_used: bool


def _text(words: "array[int]") -> str:
    return words.tobytes().split(b"\0")[0].decode(errors="replace")


class Interface:
    def __init__(self, module: bytes) -> None:
        self._names: defaultdict[int, str] = defaultdict(str)
        self._decorations: defaultdict[int, dict[int, array[int]]] = defaultdict(dict)
        self._definitions: dict[int, tuple[int, array[int]]] = {}
        self._member_decorations: defaultdict[tuple[int, int], dict[int, array[int]]] = defaultdict(dict)
        self._uses: dict[int, int] = {}
        variables = self._read(module)

        self.resources: list[Resource] = []
        self.inputs: list[Varying] = []
        self.outputs: list[Varying] = []
        self.push_constant_layout: tuple[int, ...] | None = None
        for pointer, variable, storage, *_ in variables:
            pointee = self._definitions[pointer][1][1]
            if Decoration.BINDING in self._decorations[variable]:
                self.resources.append(self._resource(variable, pointee, storage))
            elif storage == STORAGE_PUSH_CONSTANT:
                self.push_constant_layout = tuple(self._layout(pointee))
            elif Decoration.LOCATION in self._decorations[variable] and storage == STORAGE_INPUT:
                self.inputs.append(self._varying(variable, pointee))
            elif Decoration.LOCATION in self._decorations[variable] and storage == STORAGE_OUTPUT:
                self.outputs.append(self._varying(variable, pointee))

    def constant_id(self, name: str) -> int | None:
        """Of the specialization constant with this name, if there is one."""
        for result, decorations in self._decorations.items():
            if Decoration.SPEC_ID in decorations and self._names[result] == name:
                return decorations[Decoration.SPEC_ID][0]
        return None

    def _read(self, module: bytes) -> "list[array[int]]":
        variables = []
        for opcode, operands in instructions(module):
            if opcode == Op.NAME:
                self._names[operands[0]] = _text(operands[1:])
            elif opcode in (Op.DECORATE, Op.DECORATE_STRING):
                self._decorations[operands[0]][operands[1]] = operands[2:]
            elif opcode == Op.MEMBER_DECORATE:
                self._member_decorations[operands[0], operands[1]][operands[2]] = operands[3:]
            elif Op.TYPE_INT <= opcode <= Op.TYPE_POINTER:
                self._definitions[operands[0]] = (opcode, operands[1:])
            elif opcode == Op.CONSTANT:
                self._definitions[operands[1]] = (opcode, operands[2:])
            elif opcode == Op.VARIABLE:
                variables.append(operands)
            elif opcode in POINTER_OPERANDS:
                for operand in operands[POINTER_OPERANDS[opcode]]:
                    self._uses.setdefault(operand, len(self._uses))
        return variables

    def _definition(self, result: int) -> "tuple[int, array[int]]":
        """What has not been read, such as a specialization constant, is a 1."""
        return self._definitions.get(result, (0, array("I", [1])))

    def _without_arrays(self, data_type: int) -> tuple[int, int]:
        opcode, operands = self._definition(data_type)
        if opcode not in (Op.TYPE_ARRAY, Op.TYPE_RUNTIME_ARRAY):
            return data_type, 1
        element, count = self._without_arrays(operands[0])
        return element, count * self._definition(operands[1])[1][0] if opcode == Op.TYPE_ARRAY else 0

    def _dtype(self, data_type: int) -> str:
        """The 32-bit type of the first scalar's kind."""
        opcode, operands = self._definition(data_type)
        if opcode == Op.TYPE_INT:
            return "int32" if operands[1] else "uint32"
        return "float32" if opcode in (0, Op.TYPE_FLOAT) or not operands else self._dtype(operands[0])

    def _location_count(self, data_type: int) -> int:
        element, count = self._without_arrays(data_type)
        opcode, operands = self._definition(element)
        if opcode == Op.TYPE_STRUCT:
            return count * sum(map(self._location_count, operands))
        return count * (operands[1] if opcode == Op.TYPE_MATRIX else 1)

    def _layout(self, data_type: int) -> Iterator[int]:
        opcode, operands = self._definition(data_type)
        if opcode in (Op.TYPE_ARRAY, Op.TYPE_RUNTIME_ARRAY):
            yield from self._decorations[data_type].get(Decoration.ARRAY_STRIDE, ())
            yield from self._layout(operands[0])
        elif opcode == Op.TYPE_STRUCT:
            for index, member in enumerate(operands):
                for decoration in (Decoration.OFFSET, Decoration.MATRIX_STRIDE):
                    yield from self._member_decorations[data_type, index].get(decoration, ())
                yield from self._layout(member)

    def _varying(self, variable: int, data_type: int) -> Varying:
        decorations, name = self._decorations[variable], self._names[variable]
        if Decoration.USER_SEMANTIC in decorations:
            semantic = _text(decorations[Decoration.USER_SEMANTIC])
        else:
            semantic = named[1] if (named := SEMANTIC_IN_NAME.fullmatch(name)) else ""
        location = decorations[Decoration.LOCATION][0]
        return Varying(
            variable,
            name,
            semantic.upper(),
            location,
            self._location_count(data_type),
            self._dtype(data_type),
            variable in self._uses,
        )

    def _resource(self, variable: int, data_type: int, storage: int) -> Resource:
        element, count = self._without_arrays(data_type)
        opcode, operands = self._definition(element)
        decorations = self._decorations[variable]
        kind, is_writable, view, is_multisampled = None, False, "", False
        if opcode == Op.TYPE_SAMPLER:
            kind = Descriptor.SAMPLER
        elif opcode == Op.TYPE_STRUCT:
            is_storage = storage == STORAGE_BUFFER or Decoration.BUFFER_BLOCK in self._decorations[element]
            kind = Descriptor.STORAGE_BUFFER if is_storage else Descriptor.UNIFORM_BUFFER
            is_read_only = Decoration.NON_WRITABLE in decorations | self._member_decorations[element, 0]
            is_writable = is_storage and not is_read_only
        elif opcode in (Op.TYPE_IMAGE, Op.TYPE_SAMPLED_IMAGE):
            image = operands if opcode == Op.TYPE_IMAGE else self._definition(operands[0])[1]
            _, dimension, _, is_arrayed, multisampled, sampled, *_ = image
            view, is_multisampled = DIMENSIONS[dimension] + "Array" * is_arrayed, bool(multisampled)
            is_writable = sampled == 2 and view != "SubpassData"
            kind = _image_kind(view, is_writable, is_combined=opcode == Op.TYPE_SAMPLED_IMAGE)
        return Resource(
            variable,
            (self._names[variable], self._names[element]),
            decorations.get(Decoration.SET, [0])[0],
            decorations[Decoration.BINDING][0],
            kind,
            count,
            is_writable,
            self._uses.get(variable),
            view,
            self._dtype(element),
            is_multisampled,
            tuple(self._layout(element)),
        )


def _image_kind(view: str, is_writable: bool, is_combined: bool) -> Descriptor:
    if view == "SubpassData":
        return Descriptor.INPUT_ATTACHMENT
    if view == "Buffer":
        return Descriptor.STORAGE_TEXEL_BUFFER if is_writable else Descriptor.UNIFORM_TEXEL_BUFFER
    if is_combined:
        return Descriptor.COMBINED_IMAGE_SAMPLER
    return Descriptor.STORAGE_IMAGE if is_writable else Descriptor.SAMPLED_IMAGE


def renumbered(module: bytes, numbers: Mapping[tuple[int, int], int]) -> bytes:
    """Changes the numbers in these decorations of these variables."""
    words, position = array("I", module), HEADER_WORDS
    for opcode, operands in instructions(module):
        if opcode == Op.DECORATE and (key := (operands[0], operands[1])) in numbers:
            words[position + 3] = numbers[key]
        position += 1 + len(operands)
    return words.tobytes()
