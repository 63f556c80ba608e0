"""Executes the tests of one vkd3d file. State lives here, and each draw or dispatch is a job of its own."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from harness import spirv_interface
from harness.numerals import encode, ordinals
from harness.opengl import GlJob
from harness.tools import Failure
from harness.vulkan import FORMATS, Descriptor, Device, ImageShape, Usage, format_of
from suites.vkd3d_format import Attribute, InputLayout, Resource, Sampler, Shader, Test
from suites.vkd3d_programs import Bound, LeftOut, SpirvPrograms, Stage, locations

DEFAULT_TARGET = Resource(("rtv", 0), ImageShape(FORMATS["rgba32f"], 640, 480), False, b"")
QUAD = Resource(
    ("vb", 0), ImageShape(FORMATS["rg32f"]), True, np.array([-2, -2, -2, 4, 4, -2], "f").tobytes()
)
QUAD_LAYOUT = InputLayout([Attribute(0, FORMATS["rg32f"], ("POSITION", 0))])
CONSTANT_BYTES = 4096
PROBE = re.compile(r"probe ?(?:(rtv|uav|dsv) ?(\d*) )?\s*\(([^)]*)\)\s*(\w+)\s*\(([^)]*)\)\s*(\d*)")
PROBE_DTYPES = {"r": "float", "f": "float", "i": "int", "u": "uint"}
TOPOLOGIES = {"triangle list": "triangles", "triangle strip": "triangle_strip", "point list": "points"}
DEPTH_COMPARISONS = (
    "never",
    "less",
    "equal",
    "less equal",
    "greater",
    "not equal",
    "greater equal",
    "always",
)
MISSING_FEATURES = {
    **dict.fromkeys(("fog", "clip-planes", "point-size", "alpha", "shade"), "Direct3D 9's fixed functions"),
    "depth-bounds": "the driver has no depth bounds",
    "rov": "the driver has no fragment shader interlock",
}

Place = tuple[str, int]


def default_vertex_shader(model: str) -> Shader:
    text = "float4 main(float4 pos : position) : sv_position { return pos; }\n"
    return Shader("default:0", "vert", text, model, (), is_valid=True, is_judged=False)


class DrawJob(GlJob):
    def raster(self, depth_comparison: str, sample_mask: int, viewports: Sequence[Sequence[float]]) -> None:
        boxes = np.array(viewports, "float32").tobytes()
        self._add("raster", DEPTH_COMPARISONS.index(depth_comparison), sample_mask, payload=boxes)


@dataclass(frozen=True)
class Probe:
    """`left` and `right` count in units of `expected`."""

    place: Place
    left: int
    top: int
    right: int
    bottom: int
    layer: int
    expected: NDArray[np.generic]
    ulps: int

    @staticmethod
    def parse(text: str) -> "Probe":
        if not (parts := PROBE.match(text)):
            raise ValueError(f"cannot read '{text}'")
        kind, number, where, type_name, values, ulps = parts.groups("")
        numbers = [int(word) for word in where.split(",")]
        x, y, layer = [*numbers, 0, 0][:3]
        box = (*numbers, 0) if len(numbers) == 4 else (x, y, x + 1, y + 1, layer)
        dtype = PROBE_DTYPES[type_name[0]] + ("64" if "64" in type_name else "32")
        expected = np.frombuffer(encode(values.replace(",", " ").split(), dtype), dtype)
        left, top, right, bottom, layer = box
        return Probe(
            (kind or "rtv", int(number or 0)), left, top, right, bottom, layer, expected, int(ulps or 0)
        )

    def check(self, memory: NDArray[np.uint8]) -> None:
        size = self.expected.nbytes
        box = memory[self.layer, self.top : self.bottom, self.left * size : self.right * size]
        if box.size != (self.bottom - self.top) * (self.right - self.left) * size:
            raise ValueError("a probe lies outside its resource")
        actual = np.frombuffer(box.tobytes(), self.expected.dtype).reshape(-1, len(self.expected))
        wanted = ordinals(self.expected)
        for value in actual[:1] if (actual == actual[0]).all() else np.unique(actual, axis=0):
            if any(abs(a - b) > self.ulps for a, b in zip(ordinals(value), wanted, strict=True)):
                shown = [", ".join(map(str, each)) for each in (value, self.expected)]
                raise Failure(f"got ({shown[0]}), expected ({shown[1]})")


class Memory:
    """A resource's bytes. `view` has those of its first level, by layer and row."""

    def __init__(self, resource: Resource) -> None:
        self.resource, shape = resource, resource.shape
        self.data = np.zeros(len(resource.contents) if resource.is_buffer else shape.size, "uint8")
        self.data[: len(resource.contents)] = np.frombuffer(resource.contents, "uint8")[: len(self.data)]
        slices, rows, columns = shape.level_extent(0)
        row_size = len(self.data) if resource.is_buffer else columns * shape.format.texel_size
        self.view = self.data[: slices * rows * row_size].reshape(slices, rows, row_size)
        # A multisampled image can only be given one value. The suite's draws cover those that came before.
        self.cleared = bytes(shape.format.texel_size)

    def clear(self, words: Sequence[str]) -> None:
        texel = self.resource.shape.format
        self.cleared = np.array(words[: texel.channels], "float64").astype(texel.dtype).tobytes()
        self.view[:] = np.frombuffer(self.cleared * self.resource.shape.width, "uint8")


class Scene:
    def __init__(self, device: Device, programs: SpirvPrograms, level: str) -> None:
        self._device, self._programs, self._level = device, programs, level
        self._memories: dict[Place, Memory] = {}
        self._samplers: dict[int, Sampler] = {}
        self._layout = InputLayout([])
        self._constants = bytearray(CONSTANT_BYTES)
        self._viewports: dict[int, list[float]] = {}
        self._depth_comparison, self._sample_mask = "less", 0xFFFFFFFF
        self.declare(DEFAULT_TARGET)

    def declare(self, step: Resource | Sampler | InputLayout) -> None:
        if isinstance(step, Resource):
            self._memories[step.place] = Memory(step)
        elif isinstance(step, Sampler):
            self._samplers[step.number] = step
        else:
            self._layout = step

    def run(self, test: Test, probed: Sequence[Probe]) -> None:
        """Raises the first Failure, but goes on to the end: later tests need the state."""
        if test.is_excluded_on_platform:
            raise LeftOut("the suite excludes this driver")
        for word in (*test.features, *(text.split()[0] for text in test.directives.values())):
            if word in MISSING_FEATURES:
                raise LeftOut(MISSING_FEATURES[word])
        problems: list[Exception] = []
        for line, text in test.directives.items():
            try:
                self._obey(text, test.shaders_for(text), probed)
            except Failure as failure:
                problems.append(Failure(f"line {line}: {failure}"))
            except LeftOut as reason:
                problems.append(reason)
        if problems:
            raise problems[0]

    def _obey(self, text: str, shaders: Mapping[str, Shader], probed: Sequence[Probe]) -> None:
        command, *words = re.findall(r"[^\s(),]+", text)
        if command == "probe":
            probe = Probe.parse(text)
            probe.check(self._memories[probe.place].view)
        elif command == "uniform":
            self._set_uniform(4 * int(words[0]), words[1], words[2:])
        elif command == "clear":
            number = int(words.pop(1)) if words[0] == "rtv" else 0
            self._memories[words[0], number].clear(words[1:])
        elif command == "viewport":
            self._viewports[int(words[0])] = [float(word) for word in words[1:]]
        elif command == "depth":
            self._depth_comparison = " ".join(words)
        elif command == "sample":
            self._sample_mask = int(words[1], 0)
        elif command == "dispatch":
            work = _Work(self._memories, [self._programs.stage(shaders["comp"], self._level)])
            work.bind(self._samplers, bytes(self._constants))
            work.job.dispatch(*map(int, words))
            work.finish(self._device)
        elif command == "draw":
            self._draw(words, shaders, probed)
        else:
            raise ValueError(f"unknown directive '{text}'")

    def _set_uniform(self, offset: int, type_name: str, words: Sequence[str]) -> None:
        scalar = type_name.rstrip("24").removesuffix("_t")
        dtype = {"float": "float32", "double": "float64", "int": "int32", "uint": "uint32"}.get(
            scalar, scalar
        )
        contents = encode(words, dtype).ljust(16 if type_name[-1] in "24" else 4, b"\0")
        self._constants[offset : offset + len(contents)] = contents

    def _draw(self, words: Sequence[str], shaders: Mapping[str, Shader], probed: Sequence[Probe]) -> None:
        if words == ["quad"]:
            self.declare(QUAD)
            self.declare(QUAD_LAYOUT)
            words = ["triangle", "list", "3"]
        model = shaders["frag"].model
        shaders = {"vert": default_vertex_shader(model), **shaders}
        work = _Work(self._memories, [self._programs.stage(each, self._level) for each in shaders.values()])
        work.bind(self._samplers, bytes(self._constants))
        work.feed(self._layout)
        whole = work.attach(probed)
        work.tell_sample_count(whole.samples)
        # Direct3D 9 has the centres of pixels at whole coordinates.
        corner = 0.5 if model < "4" else 0
        viewports = list(self._viewports.values()) or [[corner, corner, whole.width, whole.height]]
        work.job.raster(self._depth_comparison, self._sample_mask, viewports)

        patch_size = int(words[0]) if "patch" in words else 0
        last_word = max(index for index, word in enumerate(words) if word.isalpha())
        vertices, instances = [*map(int, words[last_word + 1 :]), 1][:2]
        topology = "patches" if patch_size else TOPOLOGIES[" ".join(words[:2])]
        work.job.draw(topology, vertices, instances=instances, patch_size=patch_size)
        work.finish(self._device)


class _Work:
    """One draw or dispatch: copies in what the stages use, and back what they may write."""

    def __init__(self, memories: Mapping[Place, Memory], stages: Sequence[Stage]) -> None:
        self.job = DrawJob()
        self._memories, self._stages = memories, stages
        self._target_count = 1 + max(number for kind, number in memories if kind == "rtv")
        self._shared: dict[Place, int] = {}
        self._written: list[tuple[int, NDArray[np.uint8]]] = []

    def bind(self, samplers: Mapping[int, Sampler], constants: bytes) -> None:
        numbers = itertools.count()
        for stage in self._stages:
            registers = stage.registers(self._target_count)
            bound = {}
            for variable in stage.resources:
                if variable.kind is None or not variable.count:
                    raise LeftOut("the driver has no unbounded arrays")
                first = {letter: number for (id_, letter), number in registers.items() if id_ == variable.id}
                bound[variable] = [
                    self._element(variable, {k: n + index for k, n in first.items()}, samplers, constants)
                    for index in range(variable.count)
                ]
            stage.prepare(self.job, bound, numbers)

    def _element(
        self,
        variable: spirv_interface.Resource,
        registers: Mapping[str, int],
        samplers: Mapping[int, Sampler],
        constants: bytes,
    ) -> Bound:
        if "b" in registers:
            contents = bytes(len(constants)) if registers["b"] else constants
            return Bound(self.job.buffer(contents), contents=contents)
        sampler = None
        if "s" in registers:
            stated = samplers.get(registers["s"], Sampler(0))
            sampler = self.job.sampler(stated.is_linear, stated.repeats)
            if "t" not in registers:
                return Bound(sampler)
        place = ("uav", registers["u"]) if "u" in registers else ("srv", registers["t"])
        if place not in self._shared or not variable.is_writable:
            self._shared[place] = self._upload(variable, self._memories.get(place))
        return Bound(self._shared[place], sampler)

    def _upload(self, variable: spirv_interface.Resource, memory: Memory | None) -> int:
        """Where the file has nothing of the kind in the register, the shader reads zeros."""
        is_buffer = variable.view in ("", "Buffer")
        if not memory or memory.resource.is_buffer != is_buffer:
            layers, samples = 6 if "Cube" in variable.view else 1, 4 if variable.is_multisampled else 1
            shape = ImageShape(format_of(variable.dtype, 4), layers=layers, samples=samples)
            memory = Memory(Resource(("", 0), shape, is_buffer, bytes(shape.size)))
        shape, contents = memory.resource.shape, memory.data.tobytes()
        if is_buffer:
            number = self.job.buffer(
                contents, None if variable.kind == Descriptor.STORAGE_BUFFER else shape.format
            )
        else:
            shape = replace(shape, view=variable.view, height=1 if "1D" in variable.view else shape.height)
            number = self.job.image(shape, Usage.STORAGE if variable.is_writable else Usage.SAMPLED, contents)
        if variable.is_writable:
            self._written.append((number, memory.data))
        return number

    def feed(self, layout: InputLayout) -> None:
        """Gives each attribute its own buffer. Without semantics, locations follow the layout's order."""
        inputs = self._stages[0].described.inputs
        by_semantic = locations(inputs) or {each.semantic: at for at, each in enumerate(layout.attributes)}
        for buffer, group in itertools.groupby(
            sorted(layout.attributes, key=lambda each: each.buffer), lambda each: each.buffer
        ):
            attributes = list(group)
            ends = list(itertools.accumulate(each.format.texel_size for each in attributes))
            data = self._memories["vb", buffer].data
            vertices = np.pad(data, (0, -len(data) % ends[-1])).reshape(-1, ends[-1])
            for each, end in zip(attributes, ends, strict=True):
                if inputs and each.semantic in by_semantic:
                    column = vertices[:, end - each.format.texel_size : end]
                    self.job.attribute(by_semantic[each.semantic], each.format, column.tobytes())

    def attach(self, probed: Sequence[Probe]) -> ImageShape:
        """Unless a shader has side effects, only the corner with the probes is drawn. Returns the whole."""
        whole = self._memories["rtv", 0].resource.shape
        width, height = (whole.width, whole.height) if self._written else (1, 1)
        for probe in probed:
            if probe.place[0] != "uav":
                width = max(width, -(-probe.right * probe.expected.nbytes // self._texel_size(probe.place)))
                height = max(height, probe.bottom)
        width, height = min(width, whole.width), min(height, whole.height)

        # Direct3D copies an output's bits whatever the target's type; Vulkan and OpenGL leave that undefined.
        dtypes = {
            each.location + offset: each.dtype
            for each in self._stages[-1].described.outputs
            for offset in range(each.location_count)
        }
        for place in [*(("rtv", number) for number in range(self._target_count)), ("dsv", 0)]:
            if place[0] == "dsv" and place not in self._memories:
                continue
            memory = self._memories.get(place) or Memory(DEFAULT_TARGET)
            shape = replace(memory.resource.shape, width=width, height=height)
            if place[0] == "rtv" and place[1] in dtypes:
                shape = replace(shape, format=format_of(dtypes[place[1]], shape.format.channels))
            corner = memory.view[:, :height, : width * shape.format.texel_size]
            texels = memory.cleared * (width * height) if shape.samples > 1 else corner.tobytes()
            usage = Usage.COLOR if place[0] == "rtv" else Usage.DEPTH
            self._written.append((self.job.attach(shape, usage, texels), corner))
        return whole

    def tell_sample_count(self, count: int) -> None:
        """Vulkan has no GetRenderTargetSampleCount, so a host gives the count as a constant."""
        if (constant := self._stages[-1].described.constant_id("RenderTargetSampleCount")) is not None:
            self.job.specialize(constant, np.uint32(count).tobytes())

    def _texel_size(self, place: Place) -> int:
        return self._memories.get(place, self._memories["rtv", 0]).resource.shape.format.texel_size

    def finish(self, device: Device) -> None:
        for resource, _ in self._written:
            self.job.read(resource)
        producers = [None, *self._stages[:-1]]
        code = {
            stage.shader.stage: stage.code(before)
            for stage, before in zip(self._stages, producers, strict=True)
        }
        for (_, memory), contents in zip(self._written, device.run(self.job, code), strict=True):
            memory[...] = np.frombuffer(contents, "uint8").reshape(memory.shape)
