"""Reads just enough of a SPIR-V module to measure it and to feed its resources."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

HEADER_WORDS = 5


class Op(IntEnum):
    SOURCE_CONTINUED = 2
    SOURCE = 3
    SOURCE_EXTENSION = 4
    NAME = 5
    MEMBER_NAME = 6
    STRING = 7
    LINE = 8
    TYPE_INT = 21
    TYPE_FLOAT = 22
    TYPE_VECTOR = 23
    TYPE_MATRIX = 24
    TYPE_SAMPLED_IMAGE = 27
    TYPE_STRUCT = 30
    TYPE_POINTER = 32
    FUNCTION = 54
    FUNCTION_PARAMETER = 55
    FUNCTION_END = 56
    VARIABLE = 59
    DECORATE = 71
    MEMBER_DECORATE = 72
    NO_LINE = 317
    MODULE_PROCESSED = 330


DEBUG_OPS = frozenset({*range(Op.SOURCE_CONTINUED, Op.LINE + 1), Op.NO_LINE, Op.MODULE_PROCESSED})
FUNCTION_FRAME_OPS = frozenset({Op.FUNCTION, Op.FUNCTION_PARAMETER, Op.FUNCTION_END})
DECORATION_BINDING, DECORATION_OFFSET = 33, 35
STORAGE_UNIFORM_CONSTANT, STORAGE_UNIFORM, STORAGE_PUSH_CONSTANT = 0, 2, 9


def instructions(module: bytes) -> Iterator[tuple[int, "array[int]"]]:
    """Each instruction's opcode and operands."""
    words = array("I", module)
    position = HEADER_WORDS
    while position < len(words):
        end = position + max(words[position] >> 16, 1)
        yield words[position] & 0xFFFF, words[position + 1 : end]
        position = end


@dataclass(frozen=True)
class Size:
    body_instructions: int
    stripped_bytes: int


def measure(module: bytes) -> Size:
    """Counts labels among a body's instructions, and debug information nowhere."""
    body, words = 0, HEADER_WORDS
    in_functions = False
    for opcode, operands in instructions(module):
        if opcode not in DEBUG_OPS:
            words += 1 + len(operands)
            in_functions |= opcode == Op.FUNCTION
            body += in_functions and opcode not in FUNCTION_FRAME_OPS
    return Size(body, 4 * words)


@dataclass(frozen=True)
class Member:
    name: str
    offset: int
    is_float: bool
    components: int


@dataclass(frozen=True)
class Resources:
    textures: set[int]
    # By binding; push constants are under None. Only scalars, vectors and matrices are listed.
    blocks: dict[int | None, list[Member]]


def resources(module: bytes) -> Resources:
    by_opcode = defaultdict(list)
    for opcode, operands in instructions(module):
        by_opcode[opcode].append(operands)

    numeric = {
        each[0]: (op == Op.TYPE_FLOAT, 1) for op in (Op.TYPE_INT, Op.TYPE_FLOAT) for each in by_opcode[op]
    }
    for result, element, count in by_opcode[Op.TYPE_VECTOR] + by_opcode[Op.TYPE_MATRIX]:
        if element in numeric:
            numeric[result] = (numeric[element][0], numeric[element][1] * count)
    names = {(each[0], each[1]): each[2:].tobytes().split(b"\0")[0] for each in by_opcode[Op.MEMBER_NAME]}
    offsets = {(d[0], d[1]): d[3] for d in by_opcode[Op.MEMBER_DECORATE] if d[2] == DECORATION_OFFSET}
    bindings = {d[0]: d[2] for d in by_opcode[Op.DECORATE] if d[1] == DECORATION_BINDING}
    pointees = {each[0]: each[2] for each in by_opcode[Op.TYPE_POINTER]}
    structs = {each[0]: each[1:] for each in by_opcode[Op.TYPE_STRUCT]}

    found = Resources(set(), {})
    for pointer, variable, storage, *_ in by_opcode[Op.VARIABLE]:
        if storage == STORAGE_UNIFORM_CONSTANT:
            found.textures.add(bindings[variable])
        elif storage in (STORAGE_UNIFORM, STORAGE_PUSH_CONSTANT):
            block = pointees[pointer]
            found.blocks[bindings.get(variable)] = [
                Member(names[block, index].decode(), offsets[block, index], *numeric[member_type])
                for index, member_type in enumerate(structs[block])
                if member_type in numeric
            ]
    return found
