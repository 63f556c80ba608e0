"""vkd3d's shaders as WebAssembly. Registers and semantics are found in the SPIR-V, which has the same."""

from collections.abc import Iterator, Mapping, Sequence

from harness.hlsl import compile_all, summary
from harness.opengl import GlJob
from harness.spirv_interface import Resource
from harness.tools import Failure, Toolchain
from harness.vulkan import Descriptor, Slot, encode_command
from harness.wasm import EMIT_WASM, WASM_STAGES
from suites.vkd3d_format import Shader
from suites.vkd3d_programs import Bound, LeftOut, SpirvPrograms, Stage


class WasmStage(Stage):
    _job: GlJob

    def __init__(self, spirv: Stage, code: bytes) -> None:
        super().__init__(spirv.shader, spirv.module, spirv.module)
        self._code = code

    def prepare(self, job: GlJob, bound: Mapping[Resource, Sequence[Bound]], numbers: Iterator[int]) -> None:
        self._job = job
        # A sampler that tex2D uses too has two variables, and the combined one holds more.
        for each in sorted(bound, key=lambda each: each.kind != Descriptor.SAMPLER):
            assert each.kind is not None
            for index, element in enumerate(bound[each]):
                job.bind(Slot(each.binding, each.set, index), each.kind, element.resource, element.sampler)
        job.commands += encode_command("own-bindings", payload=self.shader.stage.encode())

    def code(self, producer: Stage | None) -> bytes:
        for old, new in self.moves(producer).items() if producer else ():
            # The draw has already been added.
            self._job.commands[:0] = encode_command("move-input", old, new)
        return self._code


class WasmPrograms(SpirvPrograms):
    def __init__(self, toolchain: Toolchain, shaders: Sequence[Shader], levels: Sequence[str]) -> None:
        super().__init__(toolchain, shaders, [])
        self._code = {level: compile_all(toolchain.compiler, shaders, [EMIT_WASM, level]) for level in levels}

    def stage(self, shader: Shader, level: str) -> Stage:
        if shader.stage not in WASM_STAGES:
            raise LeftOut("WebAssembly has no such stage")
        try:
            code = self._toolchain.checked(self._code[level][shader])
        except Failure as failure:
            raise Failure(f"{summary(failure)} (in {shader.name})") from None
        return WasmStage(super().stage(shader, "-O0"), code)
