"""Buffers, images and samplers, with only the calls that OpenGL ES has too."""

import ctypes
from dataclasses import replace

import numpy as np
from OpenGL import GL

from harness.vulkan import FORMATS, Format, ImageShape

FORMAT_NAMES = {each.number: name for name, each in FORMATS.items()}
SCALAR_TYPES = {
    "uint8": GL.GL_UNSIGNED_BYTE,
    "float16": GL.GL_HALF_FLOAT,
    "uint32": GL.GL_UNSIGNED_INT,
    "int32": GL.GL_INT,
    "float32": GL.GL_FLOAT,
}
TARGETS = {
    "1D": GL.GL_TEXTURE_1D,
    "2D": GL.GL_TEXTURE_2D,
    "3D": GL.GL_TEXTURE_3D,
    "Cube": GL.GL_TEXTURE_CUBE_MAP,
    "1DArray": GL.GL_TEXTURE_1D_ARRAY,
    "2DArray": GL.GL_TEXTURE_2D_ARRAY,
    "CubeArray": GL.GL_TEXTURE_CUBE_MAP_ARRAY,
}
MULTISAMPLE_TARGETS = {"2D": GL.GL_TEXTURE_2D_MULTISAMPLE, "2DArray": GL.GL_TEXTURE_2D_MULTISAMPLE_ARRAY}


def format_numbered(number: int) -> Format:
    return FORMATS[FORMAT_NAMES[number]]


def is_integer(texel: Format) -> bool:
    return texel.dtype in ("int32", "uint32")


def internal_format(texel: Format) -> int:
    name = FORMAT_NAMES[texel.number]
    return int(GL.GL_DEPTH_COMPONENT32F if name == "depth" else getattr(GL, f"GL_{name.upper()}"))


def _transfer_format(texel: Format) -> tuple[int, int]:
    channels = ("RED", "RG", "RGB", "RGBA")[texel.channels - 1] + "_INTEGER" * is_integer(texel)
    layout = getattr(GL, "GL_DEPTH_COMPONENT" if texel is FORMATS["depth"] else f"GL_{channels}")
    return layout, SCALAR_TYPES[texel.dtype]


class Buffer:
    """With a format it is also a buffer texture."""

    target = GL.GL_TEXTURE_BUFFER

    def __init__(self, contents: bytes, texel: Format | None) -> None:
        self.buffer, self.size = int(GL.glGenBuffers(1)), len(contents)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.buffer)
        # A uniform block's size is rounded up to that of a vec4.
        padded = contents + bytes(-len(contents) % 16 * (texel is None))
        self.padded_size = len(padded)
        GL.glBufferData(GL.GL_ARRAY_BUFFER, len(padded), padded, GL.GL_DYNAMIC_COPY)
        self.texture = self.internal_format = 0
        if texel:
            self.texture, self.internal_format = int(GL.glGenTextures(1)), internal_format(texel)
            GL.glBindTexture(self.target, self.texture)
            GL.glTexBuffer(self.target, self.internal_format, self.buffer)

    def write(self, contents: bytes) -> None:
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.buffer)
        GL.glBufferSubData(GL.GL_ARRAY_BUFFER, 0, len(contents), contents)

    def read(self) -> bytes:
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.buffer)
        address = GL.glMapBufferRange(GL.GL_ARRAY_BUFFER, 0, self.size, GL.GL_MAP_READ_BIT)
        contents = ctypes.string_at(address, self.size)
        GL.glUnmapBuffer(GL.GL_ARRAY_BUFFER)
        return contents

    def delete(self) -> None:
        GL.glDeleteBuffers(1, [self.buffer])
        if self.texture:
            GL.glDeleteTextures([self.texture])


class Image:
    def __init__(self, shape: ImageShape, texels: bytes) -> None:
        self.shape, self.internal_format = shape, internal_format(shape.format)
        self.target = (MULTISAMPLE_TARGETS if shape.samples > 1 else TARGETS)[shape.view]
        self.texture = int(GL.glGenTextures(1))
        GL.glBindTexture(self.target, self.texture)
        extent = self._extent(0)
        if shape.samples > 1:
            allocate = getattr(GL, f"glTexStorage{len(extent)}DMultisample")
            allocate(self.target, shape.samples, self.internal_format, *extent, True)
            self._clear(texels)
        else:
            getattr(GL, f"glTexStorage{len(extent)}D")(
                self.target, shape.levels, self.internal_format, *extent
            )
            self._upload(texels)

    def _extent(self, level: int) -> tuple[int, ...]:
        slices, height, width = self.shape.level_extent(level)
        flat = {"1D": (width,), "1DArray": (width, slices), "2D": (width, height), "Cube": (width, height)}
        return flat.get(self.shape.view, (width, height, slices))

    def _upload(self, texels: bytes) -> None:
        is_cube = self.shape.view == "Cube"
        faces = [GL.GL_TEXTURE_CUBE_MAP_POSITIVE_X + face for face in range(6)] if is_cube else [self.target]
        for level in range(self.shape.levels):
            extent = self._extent(level)
            size = int(np.prod(extent)) * self.shape.format.texel_size
            store = getattr(GL, f"glTexSubImage{len(extent)}D")
            for face in faces:
                part, texels = ctypes.create_string_buffer(texels[:size], size), texels[size:]
                origin = [0] * len(extent)
                store(
                    face,
                    level,
                    *origin,
                    *extent,
                    *_transfer_format(self.shape.format),
                    ctypes.cast(part, ctypes.c_void_p),
                )

    def _clear(self, texels: bytes) -> None:
        """Nothing can be copied to a multisampled image, so every sample gets the first texel."""
        dtype = self.shape.format.dtype
        framebuffer = int(GL.glGenFramebuffers(1))
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, framebuffer)
        GL.glFramebufferTexture(GL.GL_DRAW_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, self.texture, 0)
        clear = {"int32": GL.glClearBufferiv, "uint32": GL.glClearBufferuiv}.get(dtype, GL.glClearBufferfv)
        clear(GL.GL_COLOR, 0, np.frombuffer(texels.ljust(16, b"\0"), dtype, 4))
        GL.glDeleteFramebuffers(1, [framebuffer])

    def _read_resolved(self) -> bytes:
        """The mean of each texel's samples."""
        shape = replace(self.shape, samples=1)
        resolved = Image(shape, bytes(shape.size))
        framebuffers = GL.glGenFramebuffers(2)
        sides = ((GL.GL_READ_FRAMEBUFFER, self), (GL.GL_DRAW_FRAMEBUFFER, resolved))
        for framebuffer, (target, image) in zip(framebuffers, sides, strict=True):
            GL.glBindFramebuffer(target, framebuffer)
            GL.glFramebufferTexture(target, GL.GL_COLOR_ATTACHMENT0, image.texture, 0)
        box = (0, 0, shape.width, shape.height)
        GL.glBlitFramebuffer(*box, *box, GL.GL_COLOR_BUFFER_BIT, GL.GL_NEAREST)
        GL.glDeleteFramebuffers(2, framebuffers)
        texels = resolved.read()
        resolved.delete()
        return texels

    def read(self) -> bytes:
        if self.shape.samples > 1:
            return self._read_resolved()
        is_depth = self.shape.format is FORMATS["depth"]
        place = (GL.GL_READ_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT if is_depth else GL.GL_COLOR_ATTACHMENT0)
        framebuffer = int(GL.glGenFramebuffers(1))
        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, framebuffer)
        texels = b""
        for level in range(self.shape.levels):
            slices, height, width = self.shape.level_extent(level)
            for layer in range(slices):
                if self.shape.view == "Cube":
                    GL.glFramebufferTexture2D(
                        *place, GL.GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer, self.texture, level
                    )
                elif self.shape.view in ("1D", "2D"):
                    GL.glFramebufferTexture(*place, self.texture, level)
                else:
                    GL.glFramebufferTextureLayer(*place, self.texture, level, layer)
                part = ctypes.create_string_buffer(width * height * self.shape.format.texel_size)
                GL.glReadPixels(
                    0,
                    0,
                    width,
                    height,
                    *_transfer_format(self.shape.format),
                    ctypes.cast(part, ctypes.c_void_p),
                )
                texels += part.raw
        GL.glDeleteFramebuffers(1, [framebuffer])
        return texels

    def delete(self) -> None:
        GL.glDeleteTextures([self.texture])


class Sampler:
    def __init__(self, is_linear: bool, repeats: bool, compares: bool) -> None:
        self.sampler = int(GL.glGenSamplers(1))
        wrap = GL.GL_REPEAT if repeats else GL.GL_CLAMP_TO_EDGE
        parameters = {
            GL.GL_TEXTURE_MAG_FILTER: GL.GL_LINEAR if is_linear else GL.GL_NEAREST,
            GL.GL_TEXTURE_MIN_FILTER: GL.GL_LINEAR_MIPMAP_LINEAR
            if is_linear
            else GL.GL_NEAREST_MIPMAP_NEAREST,
            GL.GL_TEXTURE_WRAP_S: wrap,
            GL.GL_TEXTURE_WRAP_T: wrap,
            GL.GL_TEXTURE_WRAP_R: wrap,
            GL.GL_TEXTURE_COMPARE_MODE: GL.GL_COMPARE_REF_TO_TEXTURE if compares else GL.GL_NONE,
            GL.GL_TEXTURE_COMPARE_FUNC: GL.GL_LESS,
        }
        for name, value in parameters.items():
            GL.glSamplerParameteri(self.sampler, name, value)

    def delete(self) -> None:
        GL.glDeleteSamplers(1, [self.sampler])
