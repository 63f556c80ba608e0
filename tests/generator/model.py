"""The types, variables and functions of a generated program, and what is known while one is written."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Vector:
    """A scalar is a vector of one."""

    scalar: str
    size: int = 1

    def __str__(self) -> str:
        prefix = "" if self.scalar == "float" else self.scalar[0]
        return self.scalar if self.size == 1 else f"{prefix}vec{self.size}"

    def of(self, scalar: str) -> "Vector":
        return Vector(scalar, self.size)


@dataclass(frozen=True)
class Array:
    element: "Vector | Struct"
    size: int

    def __str__(self) -> str:
        return f"{self.element}[{self.size}]"


@dataclass(frozen=True)
class Struct:
    name: str
    members: tuple[tuple[str, "Type"], ...]

    def __str__(self) -> str:
        return self.name


Type = Vector | Array | Struct
INT, UINT, FLOAT, BOOL = (Vector(scalar) for scalar in ("int", "uint", "float", "bool"))


def contains(whole: Type, part: Type) -> bool:
    """Whether indexing, member selection and swizzles lead from one type to the other."""
    match whole:
        case Vector():
            return isinstance(part, Vector) and part.scalar == whole.scalar and part.size <= whole.size
        case Array():
            return whole == part or contains(whole.element, part)
        case Struct():
            return whole == part or any(contains(member, part) for _, member in whole.members)


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    writable: bool = True


@dataclass(frozen=True)
class Effects:
    """The names of the variables that some code may read and write."""

    reads: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()

    def __or__(self, other: "Effects") -> "Effects":
        return Effects(self.reads | other.reads, self.writes | other.writes)

    def commutes_with(self, other: "Effects") -> bool:
        return self.writes.isdisjoint(other.reads | other.writes) and other.writes.isdisjoint(self.reads)


def reading(name: str) -> Effects:
    return Effects(reads=frozenset([name]))


def writing(name: str) -> Effects:
    return Effects(writes=frozenset([name]))


@dataclass(frozen=True)
class Function:
    name: str
    result: Type | None
    parameters: list[tuple[str, Variable]]
    effects: Effects
    cost: int


@dataclass
class Context:
    random: random.Random
    structs: list[Struct] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    # The effects that the next operand is not ordered with, and so must commute with.
    unordered: Effects = Effects()
    function_effects: Effects = Effects()
    # What the function may still spend, in operations after inlining and unrolling, and how often the
    # code being written runs. The driver's compile time grows with the same measure.
    budget: int = 0
    repetitions: int = 1
    _names: int = 0

    def new_name(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}{self._names}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def first_possible(self, options: Sequence[tuple[int, Callable[[], T | None]]]) -> T:
        """Tries weighted options at random until one does not give None. One must always be possible."""
        while True:
            [(_, option)] = self.random.choices(options, [weight for weight, _ in options])
            if (result := option()) is not None:
                return result

    def spend(self, cost: int = 1) -> None:
        self.budget -= cost * self.repetitions

    def record(self, effects: Effects) -> None:
        self.unordered |= effects
        self.function_effects |= effects

    @contextmanager
    def scope(self, *variables: Variable, repetitions: int = 1) -> Iterator[None]:
        outer = self.variables, self.repetitions
        self.variables = [*self.variables, *variables]
        self.repetitions *= repetitions
        yield
        self.variables, self.repetitions = outer

    def vector_type(self) -> Vector:
        scalar = self.random.choice(["int", "int", "int", "uint", "uint", "float", "float", "bool"])
        return Vector(scalar, self.random.choice([1, 1, 1, 1, 2, 2, 3, 4]))

    def any_type(self) -> Type:
        element: Vector | Struct = (
            self.random.choice(self.structs) if self.structs and self.chance(0.15) else self.vector_type()
        )
        return Array(element, self.random.randint(2, 3)) if self.chance(0.15) else element
