"""Compiles and links shaders, and finds their resources by name."""

import ctypes
from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL
from OpenGL.GL.ARB.gl_spirv import glSpecializeShaderARB

from glrun.context import SPIRV_MAGIC
from harness.vulkan import STAGE_BITS

SHADER_TYPES = {
    STAGE_BITS["vert"]: GL.GL_VERTEX_SHADER,
    STAGE_BITS["tesc"]: GL.GL_TESS_CONTROL_SHADER,
    STAGE_BITS["tese"]: GL.GL_TESS_EVALUATION_SHADER,
    STAGE_BITS["geom"]: GL.GL_GEOMETRY_SHADER,
    STAGE_BITS["frag"]: GL.GL_FRAGMENT_SHADER,
    STAGE_BITS["comp"]: GL.GL_COMPUTE_SHADER,
}


def _setters() -> dict[int, tuple[str, str, int]]:
    """For each type of uniform: the function that sets it, its scalar type and its number of components."""
    setters = {}
    scalars = [("FLOAT", "f", "float32"), ("DOUBLE", "d", "float64"), ("INT", "i", "int32")]
    for name, letter, dtype in [*scalars, ("UNSIGNED_INT", "ui", "uint32"), ("BOOL", "i", "int32")]:
        setters[f"GL_{name}"] = (f"glUniform1{letter}v", dtype, 1)
        for rows in (2, 3, 4):
            setters[f"GL_{name}_VEC{rows}"] = (f"glUniform{rows}{letter}v", dtype, rows)
            for columns in (2, 3, 4) if letter in "fd" else ():
                size = f"{columns}" if columns == rows else f"{columns}x{rows}"
                setters[f"GL_{name}_MAT{size}"] = (f"glUniformMatrix{size}{letter}v", dtype, columns * rows)
    return {int(getattr(GL, name)): setter for name, setter in setters.items()}


SETTERS = _setters()


class Program:
    """`log` is empty unless the driver refuses a shader or the program."""

    def __init__(self, shaders: Mapping[int, bytes]) -> None:
        self.handle = GL.glCreateProgram()
        self.log = b""
        for stage, text in shaders.items():
            shader = GL.glCreateShader(SHADER_TYPES[stage])
            if text.startswith(SPIRV_MAGIC):
                GL.glShaderBinary(1, [shader], GL.GL_SHADER_BINARY_FORMAT_SPIR_V, text, len(text))
                glSpecializeShaderARB(shader, b"main", 0, None, None)
            else:
                GL.glShaderSource(shader, text)
                GL.glCompileShader(shader)
            if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
                self.log += GL.glGetShaderInfoLog(shader) or b"refused"
            GL.glAttachShader(self.handle, shader)
            GL.glDeleteShader(shader)

    def link(
        self, inputs: Mapping[int, bytes], outputs: Mapping[int, bytes], is_separable: bool = False
    ) -> None:
        if self.log:
            return
        for location, name in inputs.items():
            GL.glBindAttribLocation(self.handle, location, name)
        for location, name in outputs.items():
            GL.glBindFragDataLocation(self.handle, location, name)
        GL.glProgramParameteri(self.handle, GL.GL_PROGRAM_SEPARABLE, is_separable)
        GL.glLinkProgram(self.handle)
        if not GL.glGetProgramiv(self.handle, GL.GL_LINK_STATUS):
            self.log = GL.glGetProgramInfoLog(self.handle) or b"refused"

    def find(self, interface: int, name: bytes) -> int | None:
        index = int(GL.glGetProgramResourceIndex(self.handle, interface, name))
        return None if index == GL.GL_INVALID_INDEX else index

    def query(self, interface: int, index: int, what: int) -> int:
        answer = (ctypes.c_int * 1)()
        GL.glGetProgramResourceiv(
            self.handle, interface, index, 1, (ctypes.c_uint * 1)(what), 1, None, answer
        )
        return int(answer[0])

    def location(self, name: bytes) -> int | None:
        location = int(GL.glGetUniformLocation(self.handle, name))
        return None if location < 0 else location

    def unit(self, location: int) -> int:
        answer = (ctypes.c_int * 1)()
        GL.glGetUniformiv(self.handle, location, answer)
        return int(answer[0])

    @cached_property
    def _types_by_location(self) -> dict[int, int]:
        types: dict[int, int] = {}
        for index in range(GL.glGetProgramiv(self.handle, GL.GL_ACTIVE_UNIFORMS)):
            properties = (GL.GL_LOCATION, GL.GL_ARRAY_SIZE, GL.GL_TYPE)
            first, length, kind = (self.query(GL.GL_UNIFORM, index, each) for each in properties)
            if first >= 0:
                types |= dict.fromkeys(range(first, first + length), kind)
        return types

    def set_uniform(self, name: bytes, components: NDArray[np.float64]) -> None:
        location = int(name[1:]) if name.startswith(b"@") else self.location(name)
        if location is None or location not in self._types_by_location:
            return
        function, dtype, size = SETTERS.get(self._types_by_location[location], SETTERS[GL.GL_INT])
        if len(components) % size:
            raise SystemExit(f"{len(components)} components for '{name.decode()}', whose type has {size}")
        transpose = [False] if "Matrix" in function else []
        getattr(GL, function)(location, len(components) // size, *transpose, components.astype(dtype))

    def delete(self) -> None:
        GL.glUseProgram(0)
        GL.glDeleteProgram(self.handle)
