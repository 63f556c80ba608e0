"""The values that tests state in comments: Python expressions with GLSL's constructors and numpy's maths."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Kind:
    name: str
    vector_prefix: str
    dtype: str
    # Relative error allowed in a value stated with `~`.
    tolerance: float = 0.0


# In the order of the kind numbers in tests/run/show.glsl.
KINDS = (
    Kind("float", "", "float32", 1e-3),
    Kind("int", "i", "int32"),
    Kind("uint", "u", "uint32"),
    Kind("bool", "b", "uint32"),
    Kind("double", "d", "float64", 1e-12),
    Kind("int64_t", "i64", "int64"),
    Kind("uint64_t", "u64", "uint64"),
    Kind("float16_t", "f16", "float16", 1e-2),
    Kind("int16_t", "i16", "int16"),
    Kind("uint16_t", "u16", "uint16"),
    Kind("int8_t", "i8", "int8"),
    Kind("uint8_t", "u8", "uint8"),
)
KIND_BY_NAME = {kind.name: kind for kind in KINDS}


@dataclass(frozen=True)
class Scalar:
    kind: Kind
    value: float

    def __str__(self) -> str:
        return f"{self.kind.name}({self.value})"

    def encode(self) -> bytes:
        return np.array(self.value, self.kind.dtype).tobytes()

    def accepts(self, actual: "Scalar", approximate: bool) -> bool:
        expected = np.array(self.value, self.kind.dtype).item()
        if self.kind != actual.kind:
            return False
        slack = self.kind.tolerance * (abs(expected) + 0.1) if approximate else 0
        return bool(actual.value == expected or abs(actual.value - expected) < slack)


def _flatten(item: Any) -> Iterator[Scalar]:
    if isinstance(item, Scalar):
        yield item
    elif isinstance(item, np.ndarray | np.generic):
        yield from _flatten(item.tolist())
    elif isinstance(item, Iterable):
        for part in item:
            yield from _flatten(part)
    else:
        yield Scalar(KIND_BY_NAME[type(item).__name__], item)


def _constructor(kind: Kind, size: int | None) -> Callable[..., list[Scalar]]:
    """A vector's constructor repeats a lone argument. A scalar type's takes any number."""

    def construct(*arguments: Any) -> list[Scalar]:
        scalars = [Scalar(kind, scalar.value) for scalar in _flatten(arguments)]
        if size and len(scalars) not in (1, size):
            raise ValueError(f"{len(scalars)} components for a vector of {size}")
        return scalars * size if size and len(scalars) == 1 else scalars

    return construct


def _names() -> dict[str, Any]:
    names: dict[str, Any] = {"__builtins__": {}, "true": True, "false": False, "range": range, "abs": np.abs}
    maths = "array pi inf sqrt exp exp2 log log2 sin cos tan sinh cosh tanh arcsin arccos arctan arctan2"
    maths += " arcsinh arccosh arctanh floor dot cross sum linalg"
    names |= {name: getattr(np, name) for name in maths.split()}
    for kind in KINDS:
        names[kind.name] = _constructor(kind, None)
        names |= {f"{kind.vector_prefix}vec{size}": _constructor(kind, size) for size in (2, 3, 4)}
    return names


NAMES = _names()


def parse_values(text: str) -> list[Scalar]:
    with_suffixes = re.sub(r"\b(0x[0-9a-fA-F]+|\d+)u\b", r"uint(\1)", text)
    return list(_flatten(eval(f"[{with_suffixes}]", dict(NAMES))))


def encode(scalars: Iterable[Scalar]) -> bytes:
    return b"".join(scalar.encode() for scalar in scalars)


def decode(contents: bytes, like: Iterable[Scalar]) -> list[Scalar]:
    """Reads tightly packed values of the same kinds as `like`."""
    scalars = []
    offset = 0
    for model in like:
        element = np.frombuffer(contents, model.kind.dtype, 1, offset)
        scalars.append(Scalar(model.kind, element.item()))
        offset += element.nbytes
    return scalars


def describe_difference(
    expected: Sequence[Scalar], actual: Sequence[Scalar], approximate: bool
) -> str | None:
    if len(expected) == len(actual) and all(
        wanted.accepts(found, approximate) for wanted, found in zip(expected, actual, strict=True)
    ):
        return None
    return f"expected {_describe(expected)}, got {_describe(actual)}"


def _describe(scalars: Sequence[Scalar]) -> str:
    if len({scalar.kind for scalar in scalars}) == 1:
        return f"{scalars[0].kind.name}({', '.join(str(scalar.value) for scalar in scalars)})"
    return ", ".join(map(str, scalars)) or "nothing"
