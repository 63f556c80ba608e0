"""vkd3d's shaders as GLSL. Registers are found in the SPIR-V, and GLSL's names through reflection."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from harness.opengl import GlJob
from harness.reflection import Item, Reflection, leaves
from harness.spirv_interface import Resource
from harness.tools import Failure, Refusal, Toolchain
from harness.vulkan import Descriptor, Slot
from suites.vkd3d_format import Shader
from suites.vkd3d_programs import Bound, LeftOut, SpirvPrograms, Stage

# OpenGL has few bindings, but a set of them for each kind. Only storage buffers come from two letters.
GLSL_SHIFTS = {"t": 8}


def _plain(name: str) -> str:
    """GLSL cannot spell `$Globals`, or the name of a struct's member."""
    return re.sub(r"[\W_]", "", name)


class GlslStage(Stage):
    def __init__(self, spirv: Stage, source: Reflection, text: bytes, output: Reflection) -> None:
        super().__init__(spirv.shader, spirv.module, spirv.module)
        self._source, self._text, self._output = source, text, output

    def prepare(self, job: GlJob, bound: Mapping[Resource, Sequence[Bound]], numbers: Iterator[int]) -> None:
        # A sampler that tex2D uses too has two variables, and the combined one holds more.
        ordered = sorted(bound, key=lambda each: each.kind != Descriptor.SAMPLER)
        by_slot = {Slot(each.binding, each.set): each for each in ordered}
        by_name = {
            _plain(name): (item, by_slot[slot])
            for name, item in self._source.resources.items()
            if (slot := self._source.slot(name)) in by_slot
        }
        for name, item in self._output.resources.items():
            if _plain(item.get("texture", name)) not in by_name:
                continue
            source, variable = by_name[_plain(item.get("texture", name))]
            kind, elements = variable.kind, bound[variable]
            if kind == Descriptor.UNIFORM_BUFFER:
                elements = [Bound(job.buffer(_repacked(each.contents, source, item))) for each in elements]
            elif kind == Descriptor.SAMPLED_IMAGE:
                kind = Descriptor.COMBINED_IMAGE_SAMPLER
                samplers: Sequence[Bound] = [Bound(job.sampler())]
                if "sampler" in item:
                    whole, element = re.split(r"\[(?=\d+\]$)|$", item["sampler"], maxsplit=1)
                    samplers = bound[by_name[_plain(whole)][1]]
                    samplers = [samplers[int(element[:-1])]] if element else samplers
                elements = [
                    Bound(image.resource, each.resource if each.sampler is None else each.sampler)
                    for image in elements
                    for each in samplers
                ]
            assert kind is not None
            binding = next(numbers)
            job.name_binding(Slot(binding), name)
            for index, element in enumerate(elements):
                job.bind(Slot(binding, 0, index), kind, element.resource, element.sampler)

    def code(self, producer: Stage | None) -> bytes:
        if isinstance(producer, GlslStage):
            for name, item in self._output.resources.items():
                if producer._output.resources.get(name, item).get("members") != item.get("members"):
                    raise LeftOut("two stages have different blocks of one name")
        return self._text


def _repacked(contents: bytes, source: Item, output: Item) -> bytes:
    """Moves each member to where the GLSL has it. A block whose members have changed keeps its bytes."""
    old, new = ([leaf for member in item["members"] for leaf in leaves(member)] for item in (source, output))
    if [(_plain(a.name), len(a.places())) for a in old] != [(_plain(b.name), len(b.places())) for b in new]:
        return contents
    block = bytearray(max(output["size"], 16))
    for before, after in zip(old, new, strict=True):
        size = 8 if "64" in after.dtype else 4
        for start, place in zip(before.places(), after.places(), strict=True):
            block[place : place + size] = contents[start : start + size].ljust(size, b"\0")
    return bytes(block)


class GlslPrograms(SpirvPrograms):
    def __init__(self, toolchain: Toolchain, shaders: Sequence[Shader], levels: Sequence[str]) -> None:
        super().__init__(toolchain, shaders, [])
        self._outputs: dict[tuple[Shader, tuple[str, ...]], tuple[bytes, Reflection]] = {}

    def _reflected(self, shader: Shader, flags: Sequence[str]) -> tuple[bytes, Reflection]:
        key = (shader, tuple(flags))
        if key not in self._outputs:
            with tempfile.TemporaryDirectory(prefix="shale-") as name:
                folder = Path(name)
                (folder / shader.file_name).write_text(shader.text)
                command = [*flags, "-w", "--reflect=json", shader.file_name, "-o", "-"]
                outcome = self._toolchain.compiler.run(command, folder, statuses=(0, 1))
                if outcome.status:
                    raise Failure(f"as GLSL, {Refusal(outcome.stderr)} (in {shader.name})")
                self._outputs[key] = outcome.stdout, Reflection((folder / "json").read_bytes())
        return self._outputs[key]

    def stage(self, shader: Shader, level: str) -> Stage:
        compiler, spirv = self._toolchain.compiler, super().stage(shader, "-O0")
        source = (
            self._reflected(shader, shader.options.flags(compiler))[1] if spirv.resources else Reflection()
        )
        text, output = self._reflected(shader, [*glsl_flags(shader, self._toolchain), level])
        return GlslStage(spirv, source, text, output)


def glsl_flags(shader: Shader, toolchain: Toolchain) -> list[str]:
    options = replace(shader.options, target_env="", shifts=GLSL_SHIFTS)
    return [*options.flags(toolchain.compiler), "--emit=glsl"]
