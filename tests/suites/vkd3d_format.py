"""Reads vkd3d's .shader_test files, as they stand for one shader model."""

import operator
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.hlsl import Options
from harness.numerals import encode
from harness.vulkan import FORMATS, Format, ImageShape, format_of

STAGES = {
    **{"vertex": "vert", "hull": "tesc", "domain": "tese", "geometry": "geom", "pixel": "frag"},
    "compute": "comp",
}
FLAG_OF_OPTION = {
    "row-major": "-Zpr",
    "column-major": "-Zpc",
    "backcompat": "-Gec",
    "native-16-bit": "-enable-16bit-types",
}
COMPARISONS = {"<": operator.lt, ">=": operator.ge}
QUALIFIER = re.compile(r"\s*(fail|notimpl|todo|if|bug)\b(?:\(([^)]*)\))?")
FORMAT_DTYPES = {"float": "float32", "sint": "int32", "uint": "uint32", "typeless": "uint32"}
# Far apart, and above the bindings of the resources that have no register.
SHIFTS = {"b": 100, "t": 200, "s": 300, "u": 400}


@dataclass(frozen=True)
class Shader:
    """Named `FILE:LINE`, by its heading. One that is not `is_judged` is for other models, or no HLSL."""

    name: str
    stage: str
    text: str
    model: str
    flags: tuple[str, ...]
    is_valid: bool
    is_judged: bool

    @property
    def file_name(self) -> str:
        return f"{self.name.replace(':', '.')}.{self.stage}"

    @property
    def options(self) -> Options:
        if self.model < "6":
            return Options(self.stage, self.model, "vulkan1.0", self.flags, SHIFTS)
        return Options(self.stage, self.model, "vulkan1.1", (*self.flags, "-fvk-use-dx-layout"), SHIFTS)


@dataclass(frozen=True)
class Resource:
    """A section such as `[uav 1]`, whose `place` is `("uav", 1)`. A buffer is one row of bytes."""

    place: tuple[str, int]
    shape: ImageShape
    is_buffer: bool
    contents: bytes


@dataclass(frozen=True)
class Sampler:
    number: int
    is_linear: bool = False
    repeats: bool = False


@dataclass(frozen=True)
class Attribute:
    buffer: int
    format: Format
    semantic: tuple[str, int]


@dataclass(frozen=True)
class InputLayout:
    attributes: Sequence[Attribute]


@dataclass(frozen=True)
class Test:
    """A `[test]` that applies to the model, with the latest shader of each stage and its lines by number."""

    name: str
    shaders: Mapping[str, Shader]
    features: Collection[str]
    directives: Mapping[int, str]
    is_excluded_on_platform: bool

    @property
    def is_case(self) -> bool:
        """Others only prepare those that follow."""
        return self.is_excluded_on_platform or any(
            each.startswith("probe") for each in self.directives.values()
        )

    def shaders_for(self, directive: str) -> dict[str, Shader]:
        if not directive.startswith(("draw", "dispatch")):
            return {}
        is_compute = directive.startswith("dispatch")
        stages = [stage for stage in STAGES.values() if (stage == "comp") == is_compute]
        return {stage: self.shaders[stage] for stage in stages if stage in self.shaders}

    @property
    def needed_shaders(self) -> list[Shader]:
        needed = (shader for each in self.directives.values() for shader in self.shaders_for(each).values())
        return list(dict.fromkeys(needed))


@dataclass
class File:
    name: str
    shaders: list[Shader] = field(default_factory=list)
    steps: list[Resource | Sampler | InputLayout | Test] = field(default_factory=list)

    @property
    def cases(self) -> list[Test]:
        return [step for step in self.steps if isinstance(step, Test) and step.is_case]


def _format(name: str) -> Format:
    channels, _, kind = name.partition("-")
    return format_of(FORMAT_DTYPES[kind], channels.count("32"))


def _resource(kind: str, number: int, lines: Sequence[str]) -> Resource:
    texel, stride, levels, dimension, contents = (
        FORMATS["depth" if kind == "dsv" else "rgba32f"],
        0,
        1,
        "",
        b"",
    )
    extent: list[int] = []
    for first, *rest in (re.findall(r"[^\s(),]+", line) for line in lines):
        if first == "format":
            texel = _format(rest[0])
        elif first == "stride":
            stride = int(rest[0])
            # A typed buffer may be declared so too.
            texel = format_of("float32", 1) if stride == 4 else texel
        elif first == "levels":
            levels = int(rest[0])
        elif first == "size":
            dimension, extent = rest[0], [int(word) for word in rest[1:]]
        else:
            contents += b"".join(
                encode([word], "float32" if "." in word else "uint32") for word in (first, *rest)
            )
    if kind == "vb" or dimension.endswith("buffer"):
        size = extent[0] * (stride or texel.texel_size) if extent else 0
        return Resource((kind, number), ImageShape(texel), True, contents.ljust(size, b"\0"))
    samples = extent.pop(0) if dimension == "2dms" else 1
    width, height, third = (extent[0], extent[0], 6) if dimension == "cube" else (*extent, 1)[:3]
    depth, layers = (third, 1) if dimension == "3d" else (1, third)
    view = {"2darray": "2DArray", "3d": "3D", "cube": "Cube"}.get(dimension, "2D")
    shape = ImageShape(texel, width, height, depth, layers, levels, samples, view)
    return Resource((kind, number), shape, False, contents)


def _attribute(line: str) -> Attribute:
    buffer, texel, semantic, *index = line.split()
    return Attribute(int(buffer), _format(texel), (semantic.upper(), int(index[0]) if index else 0))


def _sections(text: str) -> Iterator[tuple[int, str, dict[int, str]]]:
    """The line and the words of each heading, and the lines under it. Comments are left empty."""
    lines = ["" if line.startswith("%") else line for line in text.splitlines()]
    starts = [index for index, line in enumerate(lines) if line.startswith("[")]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        yield start + 1, lines[start].strip()[1:-1], dict(enumerate(lines[start + 1 : end], start + 2))


class _Reader:
    def __init__(self, name: str, model: str, platforms: Collection[str]) -> None:
        self.file = File(name)
        self._model, self._platforms = model, platforms
        self._requirements: list[str] = []
        self._shaders: dict[str, Shader] = {}
        self._follows_refusal = False

    def _term_holds(self, term: str) -> bool:
        if term.startswith("!"):
            return not self._term_holds(term[1:])
        if bound := re.fullmatch(r"(?:sm|shadermodel)(<|>=)([\d.]+)", term):
            return bool(COMPARISONS[bound[1]](float(self._model.replace("_", ".")), float(bound[2])))
        return term in self._platforms

    def _holds(self, condition: str) -> bool:
        alternatives = condition.replace(" ", "").split("|")
        return not condition or any(all(map(self._term_holds, each.split("&"))) for each in alternatives)

    @property
    def _applies(self) -> bool:
        return all(self._holds(line) for line in self._requirements if line.startswith("shader model"))

    def section(self, line: int, heading: str, body: Mapping[int, str]) -> None:
        name, (kind, *words) = f"{self.file.name}:{line}", heading.split()
        lines = {number: kept for number, text in body.items() if (kept := re.split("[%#]", text)[0].strip())}
        if kind in STAGES:
            self._shader(name, STAGES[kind], heading, "".join(f"{text}\n" for text in body.values()))
        elif kind == "require":
            self._requirements = list(lines.values())
        elif kind == "test":
            self._test(name, lines)
        elif kind == "sampler":
            stated = " ".join(lines.values())
            self.file.steps.append(Sampler(int(words[0]), "linear" in stated, "wrap" in stated))
        elif kind == "input":
            self.file.steps.append(InputLayout([_attribute(text) for text in lines.values()]))
        elif kind != "effect":
            self.file.steps.append(_resource(kind, int(words[0]) if words else 0, list(lines.values())))

    def _shader(self, name: str, stage: str, heading: str, text: str) -> None:
        marks = {mark for mark, condition in QUALIFIER.findall(heading) if self._holds(condition)}
        is_hlsl = "notimpl" not in marks and "-hex" not in heading
        words = " ".join(self._requirements).split()
        flags = tuple(flag for option, flag in FLAG_OF_OPTION.items() if option in words)
        is_valid = is_hlsl and "fail" not in marks
        shader = Shader(name, stage, text, self._model, flags, is_valid, is_hlsl and self._applies)
        self._shaders[stage], self._follows_refusal = shader, not is_valid
        if shader.is_judged:
            self.file.shaders.append(shader)

    def _test(self, name: str, lines: Mapping[int, str]) -> None:
        if self._follows_refusal or not self._applies:
            return
        directives, is_excluded = {}, False
        for number, text in lines.items():
            conditions = {}
            while prefix := QUALIFIER.match(text):
                conditions[prefix[1]], text = prefix[2], text[prefix.end() :]
            condition = conditions.get("if", "")
            if self._holds(condition) and not ("bug" in conditions and self._holds(conditions["bug"])):
                directives[number] = text.strip()
            elif "draw" in text and condition.lstrip("!") in self._platforms:
                is_excluded = True
        test = Test(name, dict(self._shaders), tuple(self._requirements), directives, is_excluded)
        if all(shader.is_valid for shader in test.needed_shaders):
            self.file.steps.append(test)


def read_file(path: Path, model: str, platforms: Collection[str] = ()) -> File:
    reader = _Reader(path.stem, model, platforms)
    for section in _sections(path.read_text()):
        reader.section(*section)
    return reader.file
