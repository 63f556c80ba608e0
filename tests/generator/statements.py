"""Writes random statements. Every loop has a counter that its body cannot change, so all of them end."""

from dataclasses import dataclass, replace

from generator.expressions import Expressions
from generator.model import BOOL, FLOAT, INT, UINT, Array, Context, Effects, Type, Variable, Vector, writing

MAX_NESTING = 4
HASH = "hash"
Lines = list[str]


@dataclass(frozen=True)
class Place:
    """Where a statement stands, and so what it may do."""

    result: Type | None
    may_observe: bool
    nesting: int = 0
    may_break: bool = False
    may_continue: bool = False
    indices: tuple[str, ...] = ()  # Of the counted loops around it.


def indented(lines: Lines) -> Lines:
    return [f"    {line}" for line in lines]


def scalars_of(text: str, whole: Type) -> list[str]:
    """Every component of a value, as a uint."""
    if isinstance(whole, Vector):
        parts = [f"{text}.{name}" for name in "xyzw"[: whole.size]] if whole.size > 1 else [text]
        return [f"uint(int({part} * 4.0))" if whole.scalar == "float" else f"uint({part})" for part in parts]
    if isinstance(whole, Array):
        return [each for index in range(whole.size) for each in scalars_of(f"{text}[{index}]", whole.element)]
    return [each for name, member in whole.members for each in scalars_of(f"{text}.{name}", member)]


def mix_into_hash(scalar: str) -> str:
    return f"{HASH} = {HASH} * 31u + {scalar};"


class Statements:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.random = context.random
        self.expressions = Expressions(context)

    def sequence(self, place: Place, count: int) -> Lines:
        """At most `count` statements; fewer when the budget runs out."""
        lines = []
        for _ in range(count):
            lines += self._statement(place)
            if self.context.budget <= 0:
                break
        return lines

    def declaration(self, wanted: Type) -> Lines:
        name = self.context.new_name("v")
        initializer = self.expressions.full(wanted)
        self.context.variables.append(Variable(name, wanted))
        if self.context.chance(0.15):
            return [f"{wanted} {name};", f"{name} = {initializer};"]
        return [f"{wanted} {name} = {initializer};"]

    def return_statement(self, place: Place) -> str:
        return f"return {self.expressions.full(place.result)};" if place.result else "return;"

    def _statement(self, place: Place) -> Lines:
        context = self.context
        context.unordered = Effects()
        context.spend()
        nests = int(place.nesting < MAX_NESTING and context.budget > 10 * context.repetitions)
        inner = replace(place, nesting=place.nesting + 1)
        return context.first_possible(
            [
                (3, lambda: self.declaration(context.any_type())),
                (8, lambda: _as_statement(self.expressions.assignment(context.any_type(), 2))),
                (4, lambda: _as_statement(self.expressions.call(context.functions, 1))),
                (2, lambda: self._observation(place)),
                (1, self._table),
                (4 if place.may_break else min(place.nesting, 1), lambda: self.conditional_exit(place)),
                (3 * nests, lambda: self._if(inner)),
                (3 * nests, lambda: self._counted_loop(inner)),
                (4 * nests, lambda: self._dependent_loop(inner)),
                (2 * nests, lambda: self._other_loop(inner)),
                (2 * nests, lambda: self._switch(inner)),
            ]
        )

    def _table(self) -> Lines:
        """A local array of constants with a dynamic subscript. Later statements may write to it."""
        context = self.context
        element = context.vector_type()
        table = Variable(context.new_name("t"), Array(element, 3), writable=context.chance(0.5))
        picked = Variable(context.new_name("v"), element)
        lines = [
            f"{table.type} {table.name} = {self.expressions.literal(table.type)};",
            f"{element} {picked.name} = {table.name}[({self.expressions.full(UINT, 1)}) % 3u];",
        ]
        context.variables += [table, picked]
        return lines

    def _observation(self, place: Place) -> Lines | None:
        """Makes a value, and the fact that this point was reached, part of the result."""
        if not place.may_observe:
            return None
        variable = self.random.choice(self.context.variables[-3:])
        self.context.record(writing(HASH) | Effects(reads=frozenset([variable.name])))
        return [mix_into_hash(self.random.choice(scalars_of(variable.name, variable.type)))]

    def _body(self, place: Place, exit_chance: float) -> Lines:
        with self.context.scope():
            lines = self.sequence(place, self.random.randint(1, 3)) + (self._observation(place) or [])
            if self.context.chance(exit_chance):
                lines += self._exit(place)
        return indented(lines)

    def _exit(self, place: Place) -> Lines:
        exits = ["break;"] * 3 * place.may_break + ["continue;"] * 3 * place.may_continue
        return [self.random.choice([*exits, ""]) or self.return_statement(place)]

    def conditional_exit(self, place: Place) -> Lines:
        return [f"if ({self.expressions.full(BOOL)})", *indented(self._exit(place))]

    def _if(self, place: Place) -> Lines:
        lines = [f"if ({self.expressions.full(BOOL)}) {{", *self._body(place, 0.2)]
        while self.context.chance(0.2):
            lines += [f"}} else if ({self.expressions.full(BOOL)}) {{", *self._body(place, 0.2)]
        if self.context.chance(0.5):
            lines += ["} else {", *self._body(place, 0.2)]
        return [*lines, "}"]

    def _loop_body(self, place: Place, counter: Variable, trips: int) -> Lines:
        with self.context.scope(counter, repetitions=max(trips, 1)):
            return self._body(replace(place, may_break=True, may_continue=True), 0.07)

    def _counted_loop(self, place: Place) -> Lines:
        kind = self.random.choice([INT, INT, UINT, FLOAT])
        index = Variable(self.context.new_name("i"), kind, writable=False)
        trips = self.random.choice([0, 1, 2, 2, 3, 3, 4])
        step = self.random.choice([1, 1, 2, 3]) * self.random.choice([1, 1, -1])
        start = self.random.randint(15, 20) if kind == UINT else self.random.randint(-4, 4)
        comparison = self.random.choice(["<", "<=", "!="] if step > 0 else [">", ">=", "!="])
        bound = start + step * (trips - (comparison in ("<=", ">=")))
        if comparison in ("<", ">") and abs(step) > 1:
            bound -= step // abs(step)

        def number(value: int) -> str:
            return str(value / 4) if kind == FLOAT else f"{value}{'u' * (kind == UINT)}"

        name, sign = index.name, "+" if step > 0 else "-"
        steps = [f"{name} {sign}= {number(abs(step))}", f"{name} = {name} {sign} {number(abs(step))}"]
        if abs(step) == 1 and kind != FLOAT:
            steps += [f"{name}{sign * 2}", f"{sign * 2}{name}"]
        test = f"{name} {comparison} {number(bound)}"
        if self.context.chance(0.2):
            test = f"{number(bound)} {comparison.translate(str.maketrans('<>', '><'))} {name}"
        attribute = self.random.choice(["", "", "[[unroll]] ", "[[unroll]] ", "[[dont_unroll]] "])

        lines, opening = [], f"{kind} {name} = {number(start)}"
        if self.context.chance(0.25):
            # The index outlives the loop, so its value at each exit matters.
            lines, opening = [f"{kind} {name};"], f"{name} = {number(start)}"
            self.context.variables.append(index)
        header = f"{attribute}for ({opening}; {test}; {self.random.choice(steps)}) {{"
        place = replace(place, indices=(*place.indices, name))
        return [*lines, header, *self._loop_body(place, index, trips), "}"]

    def _dependent_loop(self, place: Place) -> Lines | None:
        """Its start or its bound is known only once an outer loop has been unrolled."""
        if not place.indices:
            return None
        outer = f"(int({self.random.choice(place.indices)}) & 3)"
        index = Variable(self.context.new_name("i"), INT, writable=False)
        name = index.name
        header = self.random.choice(
            [f"{name} = 0; {name} < {outer}; {name}++", f"{name} = {outer}; {name} > 0; {name}--"]
        )
        attribute = self.random.choice(["", "[[unroll]] "])
        return [f"{attribute}for (int {header}) {{", *self._loop_body(place, index, 3), "}"]

    def _other_loop(self, place: Place) -> Lines:
        name = self.context.new_name("n")
        trips = self.random.randint(1, 3)
        with self.context.scope(repetitions=trips):
            condition = self.expressions.full(BOOL, 1)
            bound = f"({self.expressions.full(INT, 1)} & {trips})"
            self.context.unordered = Effects()
            effect = self.expressions.assignment(self.context.vector_type(), 1) or "0"
        body = self._loop_body(place, Variable(name, INT, writable=False), trips)
        forms = [
            [f"while ({name}++ < {trips} && {condition}) {{", *body, "}"],
            [f"while ({name}++ < {bound}) {{", *body, "}"],
            ["do {", *body, f"}} while (++{name} < {trips} && {condition});"],
            ["do {", *body, f"}} while (++{name} < {bound});"],
            ["do {", *body, "} while (false);"],
            ["for (;;) {", f"    if ({name}++ == {trips})", "        break;", *body, "}"],
            [f"for (; {name} < {bound}; {name}++, {effect}) {{", *body, "}"],
        ]
        return [f"int {name} = 0;", *self.random.choice(forms)]

    def _switch(self, place: Place) -> Lines:
        kind = self.random.choice([INT, UINT])
        suffix = "u" * (kind == UINT)
        labels = [
            f"case {value}{suffix}:" for value in self.random.sample(range(4), self.random.randint(1, 3))
        ]
        if self.context.chance(0.7):
            labels.insert(self.random.randint(0, len(labels)), "default:")
        lines = [f"switch ({self.expressions.full(kind)} & 3{suffix}) {{"]
        for label in labels:
            if label != labels[-1] and self.context.chance(0.15):
                lines.append(label)
                continue
            lines += [f"{label} {{", *self._body(replace(place, may_break=True), 0.25), "}"]
            if self.context.chance(0.5):
                lines.append("    break;")
        return [*lines, "}"]


def _as_statement(expression: str | None) -> Lines | None:
    return [f"{expression};"] if expression else None
