"""One program with its resources. Each public method is a command, and takes the payload first."""

from typing import Any

import numpy as np
from OpenGL import GL

from glrun.context import Api, Contexts, api_for
from glrun.program import Program
from glrun.resources import SCALAR_TYPES, Buffer, Image, Sampler, format_numbered, is_integer
from harness.vulkan import STAGE_BITS, TOPOLOGIES, VIEW_TYPES, Descriptor, ImageShape, Slot

MODES = {number: getattr(GL, f"GL_{name.upper()}") for name, number in TOPOLOGIES.items()}
VIEW_NAMES = {number: name for name, number in VIEW_TYPES.items()}
ADDRESS_MODE_REPEAT = 0
# Making an image binds it, which must not displace one that a shader reads.
SCRATCH_UNIT = 95


class Refused(Exception):
    """The driver refuses the shaders, so the job's other commands are void."""


class Job:
    def __init__(self, contexts: Contexts) -> None:
        self.refusal = b""
        self._contexts = contexts
        self._api: Api | None = None
        self._shaders: dict[int, bytes] = {}
        self._program: Program | None = None
        self._resources: list[Any] = []
        self._bindings: list[tuple[Slot, Descriptor, Any, Any]] = []
        self._names: dict[Slot, bytes] = {}
        self._inputs: dict[int, bytes] = {}
        self._outputs: dict[int, bytes] = {}
        self._colors: list[Image] = []
        self._depth: Image | None = None
        self._framebuffer = self._vertex_array = 0
        self._viewports: list[list[float]] = []
        self._has_opengl_depth = False

    def _begin(self) -> None:
        if not self._api:
            self._api = api_for(self._shaders.values())
            self._contexts.use(self._api)
            self._vertex_array = int(GL.glGenVertexArrays(1))
            GL.glBindVertexArray(self._vertex_array)

    def shader(self, text: bytes, stage: int) -> None:
        self._shaders[stage] = text

    def build(self, _: bytes, link: int) -> bytes:
        self._begin()
        self._program = Program(self._shaders)
        if link:
            is_whole = {STAGE_BITS["vert"], STAGE_BITS["frag"]} <= self._shaders.keys()
            self._program.link({}, {}, is_separable=not is_whole)
        return self._program.log

    def buffer(self, contents: bytes, texel_format: int) -> None:
        self._begin()
        self._resources.append(Buffer(contents, format_numbered(texel_format) if texel_format else None))

    def image(self, texels: bytes, view: int, texel_format: int, _size: int, *rest: int) -> None:
        self._begin()
        width, height, depth, layers, levels, samples, _usage = rest
        texel = format_numbered(texel_format)
        shape = ImageShape(texel, width, height, depth, layers, levels, samples, VIEW_NAMES[view])
        self._resources.append(Image(shape, texels))

    def sampler(self, _: bytes, is_linear: int, address_mode: int, compares: int) -> None:
        self._begin()
        self._resources.append(Sampler(bool(is_linear), address_mode == ADDRESS_MODE_REPEAT, bool(compares)))

    def write(self, contents: bytes, buffer: int) -> None:
        self._resources[buffer].write(contents)

    def bind(
        self, _: bytes, set_: int, binding: int, element: int, kind: int, resource: int, sampler: int
    ) -> None:
        slot = Slot(binding, set_, element)
        self._bindings.append((slot, Descriptor(kind), self._resources[resource], self._resources[sampler]))

    def counters(self, _: bytes, binding: int, buffer: int) -> None:
        GL.glBindBufferBase(GL.GL_ATOMIC_COUNTER_BUFFER, binding, self._resources[buffer].buffer)

    def name(self, name: bytes, set_: int, binding: int) -> None:
        self._names[Slot(binding, set_)] = name

    def name_input(self, name: bytes, location: int) -> None:
        self._inputs[location] = name

    def name_output(self, name: bytes, location: int) -> None:
        self._outputs[location] = name

    def set(self, payload: bytes) -> None:
        name, _, components = payload.partition(b"\0")
        self._linked().set_uniform(name, np.frombuffer(components, "float64"))

    def attribute(self, _: bytes, location: int, element_format: int, stride: int, buffer: int) -> None:
        element = format_numbered(element_format)
        GL.glBindVertexBuffer(location, self._resources[buffer].buffer, 0, stride)
        if is_integer(element):
            GL.glVertexAttribIFormat(location, element.channels, SCALAR_TYPES[element.dtype], 0)
        else:
            GL.glVertexAttribFormat(location, element.channels, SCALAR_TYPES[element.dtype], True, 0)
        GL.glEnableVertexAttribArray(location)

    def color(self, _: bytes, image: int) -> None:
        self._colors.append(self._resources[image])

    def depth(self, _: bytes, image: int) -> None:
        self._depth = self._resources[image]

    def raster(self, viewports: bytes, depth_comparison: int, sample_mask: int) -> None:
        """Draws as Direct3D does: clip-space y points to row 0."""
        self._viewports = np.frombuffer(viewports, "float32").reshape(-1, 4).tolist()
        _set_raster(GL.GL_UPPER_LEFT, GL.GL_NEVER + depth_comparison, sample_mask)

    def opengl_depth(self, _: bytes) -> None:
        """Clips depth to OpenGL's own range, from -1 to 1."""
        self._begin()
        self._has_opengl_depth = True
        GL.glClipControl(GL.GL_LOWER_LEFT, GL.GL_NEGATIVE_ONE_TO_ONE)

    def input(self, _: bytes, image: int) -> None:
        """OpenGL has no input attachments. The image is bound as a texture."""

    def dispatch(self, _: bytes, x: int, y: int, z: int) -> None:
        self._linked()
        GL.glDispatchCompute(x, y, z)
        GL.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)

    def draw(self, _: bytes, topology: int, patch_size: int, *rest: int) -> None:
        vertices, instances, first_vertex, first_instance = rest
        self._linked()
        if not self._framebuffer:
            self._attach_targets()
        if patch_size:
            GL.glPatchParameteri(GL.GL_PATCH_VERTICES, patch_size)
        GL.glDrawArraysInstancedBaseInstance(
            MODES[topology], first_vertex, vertices, instances, first_instance
        )
        GL.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)

    def read(self, _: bytes, resource: int) -> bytes:
        contents: bytes = self._resources[resource].read()
        return contents

    def end(self, _: bytes) -> None:
        self._begin()
        for each in [*self._resources, *([self._program] if self._program else [])]:
            each.delete()
        if self._viewports:
            _set_raster(GL.GL_LOWER_LEFT, GL.GL_LESS, 0xFFFFFFFF)
        if self._has_opengl_depth:
            GL.glClipControl(GL.GL_LOWER_LEFT, GL.GL_ZERO_TO_ONE)
        GL.glDeleteFramebuffers(1, [self._framebuffer])
        GL.glDeleteVertexArrays(1, [self._vertex_array])

    def _linked(self) -> Program:
        if not self._program:
            self._begin()
            self._program = program = Program(self._shaders)
            program.link(self._inputs, self._outputs)
            if program.log:
                self.refusal = b"Mesa refuses the output: " + program.log
                raise Refused
            GL.glUseProgram(program.handle)
            for number, binding in enumerate(self._bindings):
                self._bind(program, number, *binding)
            GL.glActiveTexture(GL.GL_TEXTURE0 + SCRATCH_UNIT)
        return self._program

    def _bind(
        self, program: Program, number: int, slot: Slot, kind: Descriptor, resource: Any, sampler: Any
    ) -> None:
        """What has a name is given the unit `number`, where the API lets the host choose."""
        name = self._names.get(Slot(slot.binding, slot.set))
        unit = slot.binding + slot.element
        # The first element of an array of blocks is only found with its subscript.
        names = [b"%b[%d]" % (name, slot.element), *[name] * (slot.element == 0)] if name else []
        if kind in (Descriptor.UNIFORM_BUFFER, Descriptor.STORAGE_BUFFER):
            is_uniform = kind == Descriptor.UNIFORM_BUFFER
            interface = GL.GL_UNIFORM_BLOCK if is_uniform else GL.GL_SHADER_STORAGE_BLOCK
            if name:
                found = [index for each in names if (index := program.find(interface, each)) is not None]
                if not found:
                    return
                if is_uniform:
                    GL.glUniformBlockBinding(program.handle, found[0], number)
                unit = program.query(interface, found[0], GL.GL_BUFFER_BINDING)
            target = GL.GL_UNIFORM_BUFFER if is_uniform else GL.GL_SHADER_STORAGE_BUFFER
            GL.glBindBufferRange(
                target, unit, resource.buffer, 0, resource.padded_size if is_uniform else resource.size
            )
            return
        is_image = kind in (Descriptor.STORAGE_IMAGE, Descriptor.STORAGE_TEXEL_BUFFER)
        if name:
            found = [location for each in names if (location := program.location(each)) is not None]
            if not found:
                return
            if not is_image:
                GL.glUniform1i(found[0], number)
            unit = program.unit(found[0])
        if is_image:
            GL.glBindImageTexture(
                unit, resource.texture, 0, True, 0, GL.GL_READ_WRITE, resource.internal_format
            )
        else:
            GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
            GL.glBindTexture(resource.target, resource.texture)
            GL.glBindSampler(unit, sampler.sampler if isinstance(sampler, Sampler) else 0)

    def _attach_targets(self) -> None:
        self._framebuffer = int(GL.glGenFramebuffers(1))
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, self._framebuffer)
        places = [GL.GL_COLOR_ATTACHMENT0 + index for index in range(len(self._colors))]
        for place, image in zip(places, self._colors, strict=True):
            GL.glFramebufferTexture(GL.GL_DRAW_FRAMEBUFFER, place, image.texture, 0)
        GL.glDrawBuffers(len(places), places)
        if self._depth:
            GL.glFramebufferTexture(GL.GL_DRAW_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT, self._depth.texture, 0)
        (GL.glEnable if self._depth else GL.glDisable)(GL.GL_DEPTH_TEST)
        GL.glViewport(0, 0, self._colors[0].shape.width, self._colors[0].shape.height)
        for index, box in enumerate(self._viewports):
            # llvmpipe leaves out a pixel whose centre is on the viewport's edge.
            x, y = (corner - (corner % 1) / 64 for corner in box[:2])
            GL.glViewportIndexedf(index, x, y, *box[2:])


def _set_raster(origin: int, depth_comparison: int, sample_mask: int) -> None:
    GL.glClipControl(origin, GL.GL_ZERO_TO_ONE)
    GL.glDepthFunc(depth_comparison)
    GL.glEnable(GL.GL_SAMPLE_MASK)
    GL.glSampleMaski(0, sample_mask)
