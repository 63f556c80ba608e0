"""Puts a whole random program together, with its input.

Each invocation owns one Cell of the buffer. It starts from the cell's values, changes them, and at
the end stores there a hash of its globals and of everything it observed on the way.
"""

import random
from dataclasses import dataclass, replace

import numpy as np

from generator.model import (
    INT,
    UINT,
    Array,
    Context,
    Effects,
    Function,
    Struct,
    Type,
    Variable,
    Vector,
)
from generator.statements import HASH, Lines, Place, Statements, indented, mix_into_hash, scalars_of

INVOCATIONS = 8
DEFAULT_SIZE = 600
ENTRY_PARTS = 3
CELL = np.dtype([("f", "float32", 4), ("u", "uint32", 4), ("i", "int32", 3), ("hash", "uint32")])
CELL_VARIABLES = [
    Variable("cells[self].f", Vector("float", 4)),
    Variable("cells[self].u", Vector("uint", 4)),
    Variable("cells[self].i", Array(INT, 3)),
]
# One invocation to a work group, unless SIDE_BY_SIDE is defined: lavapipe sometimes errs when they diverge.
PRELUDE = f"""#version 450
#extension GL_EXT_control_flow_attributes : require
#ifdef SIDE_BY_SIDE
layout(local_size_x = {INVOCATIONS}) in;
#define self gl_LocalInvocationID.x
#else
layout(local_size_x = 1) in;
#define self gl_WorkGroupID.x
#endif

struct Cell {{ vec4 f; uvec4 u; int i[3]; uint hash; }};
layout(std430, binding = 0) buffer Cells {{ Cell cells[]; }};
uint {HASH} = 1u;"""


@dataclass(frozen=True)
class Program:
    seed: int
    source: str
    cells: bytes


def generate(seed: int, size: int = DEFAULT_SIZE) -> Program:
    """`size` is roughly the number of operations after inlining and unrolling."""
    context = Context(random.Random(seed))
    return Program(seed, _Writer(context).program(size), _input(context.random))


def _input(source: random.Random) -> bytes:
    def integer() -> int:
        return source.choice([source.randint(-4, 12), source.randint(-(2**31), 2**31 - 1)])

    cells = [
        (
            [source.randint(-64, 64) / 4 for _ in range(4)],
            [integer() % 2**32 for _ in range(4)],
            [integer() for _ in range(3)],
            0,
        )
        for _ in range(INVOCATIONS)
    ]
    return np.array(cells, CELL).tobytes()


class _Writer:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.random = context.random
        self.statements = Statements(context)
        self.literal = self.statements.expressions.literal

    def program(self, size: int) -> str:
        lines = [PRELUDE]
        lines += [self._struct() for _ in range(self.random.randint(0, 2))]
        self.context.variables = [Variable("self", UINT, writable=False), *CELL_VARIABLES]
        own_globals = [self._new_global() for _ in range(self.random.randint(2, 4))]
        for each in own_globals:
            lines.append(
                f"{'' if each.writable else 'const '}{each.type} {each.name} = {self.literal(each.type)};"
            )
        for _ in range(self.random.randint(0, 2)):
            lines += self._function(size // 50, returns_early=True)
        for _ in range(self.random.randint(1, 3)):
            lines += self._function(size // 12, returns_early=self.context.chance(0.2))
        lines += self._entry(size)

        scalars = [
            scalar for each in own_globals if each.writable for scalar in scalars_of(each.name, each.type)
        ]
        ending = ["run();", *map(mix_into_hash, scalars), f"cells[self].hash = {HASH};"]
        return "\n".join([*lines, *_definition("void main()", ending), ""])

    def _struct(self) -> str:
        members = tuple((name, self.context.any_type()) for name in "abc"[: self.random.randint(1, 3)])
        struct = Struct(self.context.new_name("S"), members)
        self.context.structs.append(struct)
        return f"struct {struct} {{ {' '.join(f'{member} {name};' for name, member in members)} }};"

    def _new_global(self) -> Variable:
        variable = Variable(self.context.new_name("g"), self.context.any_type(), self.context.chance(0.8))
        self.context.variables.append(variable)
        return variable

    def _function(self, budget: int, returns_early: bool) -> Lines:
        context = self.context
        result: Type | None = self.random.choice(
            [None, INT, INT, UINT, context.any_type(), context.any_type()]
        )
        parameters = [
            (
                self.random.choice(["in", "in", "out", "inout"]),
                Variable(context.new_name("p"), context.any_type()),
            )
            for _ in range(self.random.randint(0, 3))
        ]
        # A function that changes no global can be called in many more places.
        is_pure = result is not None and context.chance(0.4)
        place = Place(result, may_observe=not is_pure)
        context.budget, context.function_effects = budget, Effects()
        lines = []
        with context.scope():
            if is_pure:
                context.variables = [replace(variable, writable=False) for variable in context.variables]
            context.variables += [parameter for direction, parameter in parameters if direction != "out"]
            for direction, parameter in parameters:
                if direction == "out":
                    lines.append(f"{parameter.name} = {self.statements.expressions.full(parameter.type, 1)};")
                    context.variables.append(parameter)
            if returns_early:
                lines += self.statements.conditional_exit(place)
            lines += self.statements.sequence(place, 5)
            lines.append(self.statements.return_statement(place))

        shared = {HASH, *(variable.name for variable in context.variables)}
        effects = Effects(context.function_effects.reads & shared, context.function_effects.writes & shared)
        function = Function(context.new_name("f"), result, parameters, effects, budget - context.budget)
        context.functions.append(function)
        declared = ", ".join(f"{direction} {each.type} {each.name}" for direction, each in parameters)
        return _definition(f"{result or 'void'} {function.name}({declared})", lines)

    def _entry(self, budget: int) -> Lines:
        """Apart from main, so that the hash is stored after an early return too."""
        context = self.context
        first_local = len(context.variables)
        context.budget = 0
        lines = []
        with context.scope():
            # A local for each output parameter, or most calls would find nothing to pass.
            outputs = [
                p.type for f in context.functions for direction, p in f.parameters if direction != "in"
            ]
            for wanted in [INT, context.vector_type(), *outputs]:
                lines += self.statements.declaration(wanted)
            # In parts, or one deep statement would often spend everything.
            for _ in range(ENTRY_PARTS):
                context.budget = budget // ENTRY_PARTS
                lines += self.statements.sequence(Place(None, may_observe=True), count=budget)
            for variable in context.variables[first_local:]:
                lines += map(mix_into_hash, scalars_of(variable.name, variable.type))
        return _definition("void run()", lines)


def _definition(header: str, body: Lines) -> Lines:
    return ["", header, "{", *indented(body), "}"]
