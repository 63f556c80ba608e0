"""Writes random expressions whose value every correct compiler must agree on.

Integers wrap; divisors, shifts and indices are masked into range. Every float is a multiple of 1/4 of
at most 64 in size, so no operation rounds, in whatever order it is done. Operands that GLSL does not
order have effects that commute; those of && || ?: and the comma may depend on each other.
"""

import re

from generator.model import (
    BOOL,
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
    contains,
    reading,
    writing,
)

# <T> is an operand of the result's type T, and {T} that type's name. <S> is a scalar of its kind;
# <I>, <U>, <F> and <B> are as long as T, of int, uint, float and bool; <N> is of any type but bool.
INTEGER_FORMS = [
    *(f"(<T> {operator} <T>)" for operator in "+++--**&|^"),
    *(
        "(<T> + <S>)",
        "(<S> * <T>)",
        "(-<T>)",
        "(~<T>)",
        "min(<T>, <T>)",
        "max(<T>, <S>)",
        "mix(<T>, <T>, <B>)",
    ),
    *("(<T> << (<U> & 31u))", "(<T> >> (<I> & 31))", "(<T> / ((<T> & {T}(7)) + {T}(1)))"),
    *("((<T> & {T}(1023)) % ((<T> & {T}(7)) + {T}(1)))", "{T}(<B>)", "{T}(bitCount(<U>))"),
]
FLOAT_FORMS = [
    *(f"clamp({form}, -64.0, 64.0)" for form in ("<T> + <T>", "<T> - <S>", "<T> * 2.0", "floor(<T> * <T>)")),
    *("clamp(ceil(fma(<T>, <T>, <T>)), -64.0, 64.0)", "trunc(<T> / 2.0)", "floor(mix(<T>, <T>, 0.25))"),
    *(f"{name}(<T>)" for name in ("abs", "sign", "floor", "fract", "roundEven")),
    *("(-<T>)", "min(<T>, <S>)", "max(<T>, <T>)", "step(<T>, <T>)", "mix(<T>, <T>, <B>)", "mod(<T>, 4.0)"),
    *("{T}(<I> >> 26)", "({T}(<U> & 255u) * 0.25)", "{T}(<B>)"),
]
FORMS = {
    "int": [*INTEGER_FORMS, "abs(<T> >> 1)", "sign(<T>)", "{T}(<U>)", "{T}(<F>)", "{T}(<F> * 4.0)"],
    "uint": [*INTEGER_FORMS, "{T}(<I>)", "{T}(<I>)", "{T}(abs(<F>))"],
    "float": FLOAT_FORMS,
    "bool": ["{T}(<I> & 1)", "{T}(<U> & 2u)", "{T}(<F>)"],
}
SCALAR_FORMS = {
    "float": ["clamp(floor(dot(<vec2>, <vec2>)), -64.0, 64.0)"],
    "bool": ["(!<T>)", "(<T> ^^ <T>)", "any(<bvec3>)", "all(<bvec2>)"]
    + [f"(<N> {operator} <N>)" for operator in ("<", "<", ">", ">", "<=", ">=", "==", "!=")],
}
VECTOR_FORMS = {
    "bool": ["not(<T>)", "lessThan(<N>, <N>)", "greaterThanEqual(<N>, <N>)", "notEqual(<N>, <N>)"]
}
NAMED_OPERANDS = {"vec2": Vector("float", 2), "bvec2": Vector("bool", 2), "bvec3": Vector("bool", 3)}
SPECIAL_INTEGERS = [0, 0, 1, 1, 2, 31, 32, 255, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF]


class Expressions:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.random = context.random

    def full(self, wanted: Type, depth: int = 2) -> str:
        """An expression that is no operand of another."""
        self.context.unordered = Effects()
        return self.value(wanted, depth)

    def value(self, wanted: Type, depth: int) -> str:
        self.context.spend()
        if depth <= 0 or self.context.budget <= 0:
            return (self.context.chance(0.85) and self._read(wanted, 0)) or self.literal(wanted)
        depth -= 1
        return self.context.first_possible(
            [
                (12, lambda: self._operation(wanted, depth)),
                (4, lambda: self._read(wanted, depth)),
                (2, lambda: self._constructor(wanted, depth)),
                (2, lambda: self._selection(wanted, depth)),
                (5, lambda: self._short_circuit(depth) if wanted == BOOL else None),
                (1, lambda: self._comparison_of_wholes(depth) if wanted == BOOL else None),
                (1, lambda: self._part_of_value(wanted, depth)),
                (1, lambda: "({}, {})".format(*self._in_order([self.context.vector_type(), wanted], depth))),
                (2, lambda: (text := self.assignment(wanted, depth)) and f"({text})"),
                (5, lambda: self.call([f for f in self.context.functions if f.result == wanted], depth)),
            ]
        )

    def literal(self, wanted: Type) -> str:
        if not isinstance(wanted, Vector) or wanted.size > 1:
            return f"{wanted}({', '.join(self.literal(part) for part in _parts(wanted))})"
        if wanted.scalar == "bool":
            return self.random.choice(["true", "false"])
        if wanted.scalar == "float":
            number = self.random.choice([0.0, 1.0, self.random.randint(-40, 40) / 4])
            return f"({number})" if number < 0 else str(number)
        bits = self.random.choice(SPECIAL_INTEGERS) if self.context.chance(0.4) else self.random.randrange(20)
        return (hex(bits) if bits > 255 else str(bits)) + ("u" if wanted == UINT else "")

    def assignment(self, wanted: Type, depth: int) -> str | None:
        """The target may be read by its own right side, but by nothing else that is unordered with it."""
        context = self.context
        variable = self._pick(wanted, for_writing=True)
        if not variable:
            return None
        context.record(reading(variable.name))
        target = self._path(variable.name, variable.type, wanted, depth)
        is_integer = isinstance(wanted, Vector) and wanted.scalar in ("int", "uint")
        if is_integer and context.chance(0.25):
            text = self.random.choice(["{}++", "{}--", "++{}", "--{}"]).format(target)
        else:
            operator = self.random.choice(["", "", "+", "+", "-", "*", "^", "|"]) if is_integer else ""
            text = f"{target} {operator}= {self.value(wanted, depth)}"
        context.record(writing(variable.name))
        return text

    def call(self, functions: list[Function], depth: int) -> str | None:
        context = self.context
        functions = [
            function
            for function in functions
            if function.effects.commutes_with(context.unordered)
            and function.cost * context.repetitions <= context.budget
        ]
        if not functions:
            return None
        function = self.random.choice(functions)
        # The outputs are claimed first, so that no other argument touches them.
        outputs = {}
        for direction, parameter in function.parameters:
            if direction != "in":
                if not (variable := self._pick(parameter.type, for_writing=True)):
                    return None
                context.record(writing(variable.name))
                outputs[parameter] = variable
        context.spend(function.cost)
        arguments = [
            self._path(outputs[parameter].name, outputs[parameter].type, parameter.type, depth)
            if parameter in outputs
            else self.value(parameter.type, depth)
            for _, parameter in function.parameters
        ]
        context.record(function.effects)
        return f"{function.name}({', '.join(arguments)})"

    def _pick(self, wanted: Type, for_writing: bool) -> Variable | None:
        unordered = self.context.unordered
        taken = unordered.reads | unordered.writes if for_writing else unordered.writes
        candidates = [
            variable
            for variable in self.context.variables
            if (variable.writable or not for_writing)
            and variable.name not in taken
            and contains(variable.type, wanted)
        ]
        if not candidates:
            return None
        # Favour recent variables, so that values flow into each other.
        return self.random.choice(candidates[-3:] if self.context.chance(0.6) else candidates)

    def _read(self, wanted: Type, depth: int) -> str | None:
        variable = self._pick(wanted, for_writing=False)
        if not variable:
            return None
        self.context.record(reading(variable.name))
        return self._path(variable.name, variable.type, wanted, depth)

    def _path(self, text: str, whole: Type, wanted: Type, depth: int) -> str:
        """Selects a part. No swizzle repeats a component, so a variable's part can be assigned to."""
        if isinstance(whole, Vector) and isinstance(wanted, Vector):
            if whole.size == 1 or (whole == wanted and self.context.chance(0.7)):
                return text
            if wanted.size == 1 and self.context.chance(0.25):
                return f"{text}[{self._index(whole.size, depth)}]"
            return f"{text}.{''.join(self.random.sample('xyzw'[: whole.size], wanted.size))}"
        if isinstance(whole, Array) and whole != wanted:
            return self._path(f"{text}[{self._index(whole.size, depth)}]", whole.element, wanted, depth)
        if isinstance(whole, Struct) and whole != wanted:
            name, member = self.random.choice([each for each in whole.members if contains(each[1], wanted)])
            return self._path(f"{text}.{name}", member, wanted, depth)
        return text

    def _index(self, size: int, depth: int) -> str:
        if self.context.budget <= 0 or self.context.chance(0.7):
            return str(self.random.randrange(size))
        self.context.spend(3)
        return f"{self.value(UINT, depth)} % 3u" if size == 3 else f"{self.value(INT, depth)} & {size - 1}"

    def _operation(self, wanted: Type, depth: int) -> str | None:
        if not isinstance(wanted, Vector):
            return None
        extra_forms = SCALAR_FORMS if wanted.size == 1 else VECTOR_FORMS
        form = self.random.choice(FORMS[wanted.scalar] + extra_forms.get(wanted.scalar, []))
        operands = NAMED_OPERANDS | {name[0].upper(): wanted.of(name) for name in FORMS}
        operands |= {"T": wanted, "S": Vector(wanted.scalar), "N": operands[self.random.choice("IIUF")]}
        return re.sub(r"<(\w+)>", lambda hole: self.value(operands[hole[1]], depth), form.format(T=wanted))

    def _constructor(self, wanted: Type, depth: int) -> str:
        parts = _parts(wanted)
        if isinstance(wanted, Vector) and wanted.size > 1:
            pair = Vector(wanted.scalar, 2)
            parts = self.random.choice([parts, parts[:1], [pair, *parts[2:]], [*parts[2:], pair]])
        return f"{wanted}({', '.join(self.value(part, depth) for part in parts)})"

    def _part_of_value(self, wanted: Type, depth: int) -> str | None:
        whole = self.context.any_type()
        return self._path(self.value(whole, depth), whole, wanted, depth) if contains(whole, wanted) else None

    def _comparison_of_wholes(self, depth: int) -> str:
        whole = self.context.any_type()
        return f"({self.value(whole, depth)} {self.random.choice(['==', '!='])} {self.value(whole, depth)})"

    def _selection(self, wanted: Type, depth: int) -> str:
        return "({} ? {} : {})".format(*self._in_order([BOOL, wanted, wanted], depth))

    def _short_circuit(self, depth: int) -> str:
        left, right = self._in_order([BOOL, BOOL], depth)
        return f"({left} {self.random.choice(['&&', '||'])} {right})"

    def _in_order(self, types: list[Type], depth: int) -> list[str]:
        """Operands that are ordered among themselves, and so only avoid what is around them."""
        around = together = self.context.unordered
        operands = []
        for wanted in types:
            self.context.unordered = around
            operands.append(self.value(wanted, depth))
            together |= self.context.unordered
        self.context.unordered = together
        return operands


def _parts(whole: Type) -> list[Type]:
    match whole:
        case Vector():
            return [Vector(whole.scalar)] * whole.size
        case Array():
            return [whole.element] * whole.size
        case Struct():
            return [member for _, member in whole.members]
