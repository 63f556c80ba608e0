"""Reads the .test files of dEQP's ShaderLibrary. Knows nothing of the API that runs them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

TOKEN = re.compile(
    r'\s+|#[^\n]*|(""\r?\n(?:\\.|[^\\"]|"(?!"))*""|"(?:\\.|[^\\"])*"|[-+\w.]+|[{}\[\]()|,=;])', re.S
)
TYPE = re.compile(r"(float|int|uint|bool)|([iub]?)vec([234])|mat([234])(?:x([234]))?")
SCALAR_OF_PREFIX = {"": "float", "i": "int", "u": "uint", "b": "bool"}
ESCAPES = {"n": "\n", "t": "\t"}
TAB_WIDTH = 4


@dataclass(frozen=True)
class Type:
    scalar: str
    rows: int = 1
    columns: int = 1

    @staticmethod
    def parse(name: str) -> "Type":
        match = TYPE.fullmatch(name)
        if not match:
            raise ValueError(f"unknown type '{name}'")
        if match[4]:
            return Type("float", int(match[5] or match[4]), int(match[4]))
        return Type(match[1]) if match[1] else Type(SCALAR_OF_PREFIX[match[2]], int(match[3]))

    def __str__(self) -> str:
        if self.columns > 1:
            return f"mat{self.columns}x{self.rows}"
        if self.rows > 1:
            return f"{'' if self.scalar == 'float' else self.scalar[0]}vec{self.rows}"
        return self.scalar


@dataclass(frozen=True)
class Value:
    name: str
    type: Type
    samples: list[list[float]]

    def at(self, draw: int) -> list[float]:
        """The components for one draw, a matrix's by column. A lone sample serves every draw."""
        return self.samples[draw if len(self.samples) > 1 else 0]


@dataclass
class Case:
    name: str
    version: str = "100 es"
    expect: str = "pass"
    requires: list[str] = field(default_factory=list)
    output_color: Type | None = None
    inputs: list[Value] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)
    uniforms: list[Value] = field(default_factory=list)
    # "vertex" and "fragment". A case made from `both` has only one; the runner writes the other.
    sources: dict[str, str] = field(default_factory=dict)

    @property
    def draws(self) -> int:
        return max((len(value.samples) for value in self.inputs + self.outputs + self.uniforms), default=1)


def read_cases(path: Path, prefix: str = "") -> list[Case]:
    """The cases of a file, named FILE.GROUP.CASE after the prefix."""
    return list(_Parser(path.read_text("latin-1")).cases(prefix + path.stem))


def substitute(source: str, parameters: dict[str, str]) -> str:
    def expand(use: re.Match[str]) -> str:
        return parameters[use[1]].replace("\n", " ") if use[2] else parameters[use[1]]

    return re.sub(r"\$\{(\w+)(:single-line)?\}", expand, source)


def _shader_text(token: str) -> str:
    lines = token[2:-2].split("\n")[1:]
    margin = len(lines[0]) - len(lines[0].lstrip(" \t"))
    width = margin + lines[0][:margin].count("\t") * (TAB_WIDTH - 1)
    text = "\n".join(_unindent(line, width) for line in lines)
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), text, flags=re.S)


def _unindent(line: str, width: int) -> str:
    while width > 0 and line[:1] in (" ", "\t"):
        width -= TAB_WIDTH if line[0] == "\t" else 1
        line = line[1:]
    return line


def _number(token: str) -> float:
    return {"true": 1.0, "false": 0.0}[token] if token in ("true", "false") else float(token)


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens: list[str] = []
        position = 0
        while position < len(text):
            match = TOKEN.match(text, position)
            if not match:
                raise ValueError(f"cannot read {text[position : position + 40]!r}")
            if match[1]:
                self._tokens.append(match[1])
            position = match.end()
        self._tokens.reverse()

    def _take(self) -> str:
        return self._tokens.pop()

    def _accept(self, token: str) -> bool:
        found = self._tokens[-1] == token
        if found:
            self._take()
        return found

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise ValueError(f"expected '{token}', found '{self._take()}'")

    def cases(self, prefix: str) -> Iterator[Case]:
        while self._tokens and not self._accept("end"):
            if self._accept("group"):
                name, _description = self._take(), self._take()
                yield from self.cases(f"{prefix}.{name}")
            else:
                self._expect("case")
                yield from self._case(f"{prefix}.{self._take()}")

    def _case(self, name: str) -> list[Case]:
        case = Case(name)
        while (keyword := self._take()) != "end":
            self._property(case, keyword)
        if "both" not in case.sources:
            return [case]
        source = case.sources["both"]
        return [
            replace(case, name=f"{name}_{stage}", sources={stage: source}) for stage in ("vertex", "fragment")
        ]

    def _property(self, case: Case, keyword: str) -> None:
        match keyword:
            case "desc":
                self._take()
            case "version":
                case.version = f"{self._take()} {self._take()}"
            case "expect":
                case.expect = self._take()
            case "require":
                case.requires.append(self._take())
            case "output_color":
                case.output_color = Type.parse(self._take())
            case "both" | "vertex" | "fragment":
                case.sources[keyword] = _shader_text(self._take())
            case "values":
                lists = {"input": case.inputs, "output": case.outputs, "uniform": case.uniforms}
                self._expect("{")
                while not self._accept("}"):
                    lists[self._take()].append(self._value())
            case _:
                raise ValueError(f"unexpected '{keyword}' in {case.name}")

    def _value(self) -> Value:
        value = Value(type=Type.parse(self._take()), name=self._take(), samples=[])
        self._expect("=")
        is_list = self._accept("[")
        value.samples.append(self._sample(value.type))
        while is_list and not self._accept("]"):
            self._expect("|")
            value.samples.append(self._sample(value.type))
        self._expect(";")
        return value

    def _sample(self, value_type: Type) -> list[float]:
        if value_type.rows == 1:
            return [_number(self._take())]
        self._take()
        self._expect("(")
        components = [_number(self._take())]
        while not self._accept(")"):
            self._expect(",")
            components.append(_number(self._take()))
        return components
