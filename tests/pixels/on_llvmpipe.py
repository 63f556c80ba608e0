"""Makes the drawings of jobs.json in the working folder, and leaves each in a file named by its number."""

import base64
import ctypes
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ |= {"PYOPENGL_PLATFORM": "egl", "EGL_PLATFORM": "surfaceless", "OPENBLAS_NUM_THREADS": "1"}
# No optimizer, which only costs here, and none of the sampler's approximations that can be turned off.
os.environ |= {"LP_NUM_THREADS": "0", "GALLIVM_PERF": "nopt,no_aos_sampling,no_quad_lod"}

import numpy as np
from OpenGL import GL

from glrun.context import Api, Contexts
from glrun.program import Program
from glrun.resources import Buffer, Image
from harness.vulkan import FORMATS, STAGE_BITS, ImageShape
from pixels.formats import TEXEL_FORMATS

VERTEX_SHADER = """#version 120
attribute vec2 corner;
varying vec2 position;
void main() { position = corner; gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0); }
"""
SCALAR_TYPES = {
    **{"uint8": "UNSIGNED_BYTE", "uint16": "UNSIGNED_SHORT", "uint32": "UNSIGNED_INT", "float32": "FLOAT"},
    **{"int8": "BYTE", "int16": "SHORT", "int32": "INT", "float16": "HALF_FLOAT"},
}
TARGETS = {
    **{"1D": "1D", "2D": "2D", "3D": "3D", "Cube": "CUBE_MAP", "2DRect": "RECTANGLE", "Buffer": "BUFFER"},
    **{"1DArray": "1D_ARRAY", "2DArray": "2D_ARRAY", "CubeArray": "CUBE_MAP_ARRAY"},
}
WRAPS = {
    **{"repeat": "REPEAT", "mirror": "MIRRORED_REPEAT", "clamp": "CLAMP_TO_EDGE"},
    **{"border": "CLAMP_TO_BORDER", "mirror-clamp": "MIRROR_CLAMP_TO_EDGE"},
}
COMPARISONS = ["never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"]


def enumerant(name: str) -> int:
    return int(getattr(GL, f"GL_{name.upper()}"))


def upload(texture: int, view: str, settings: Any, data: bytes, is_depth: bool) -> int:
    """Returns the internal format."""
    name = settings["format"]
    texel = TEXEL_FORMATS[name]
    internal = enumerant(f"DEPTH_COMPONENT{name[1:]}" if is_depth else name)
    if view == "Buffer":
        GL.glTextureBuffer(texture, internal, Buffer(data, FORMATS["rgba8"]).buffer)
        return internal
    channels = ("RED", "RG", "RGB", "RGBA")[texel.channels - 1] + "_INTEGER" * bool(texel.prefix)
    transfer = (enumerant("DEPTH_COMPONENT" if is_depth else channels), enumerant(SCALAR_TYPES[texel.dtype]))
    levels = settings.get("levels", 1)
    for level in range(levels):
        sides = [max(settings[key] >> level, 1) for key in ("width", "height", "depth") if key in settings]
        extent = [*sides, settings["layers"]] if "layers" in settings else sides
        if level == 0:
            whole = sides if view == "Cube" else extent
            getattr(GL, f"glTextureStorage{len(whole)}D")(texture, levels, internal, *whole)
        part = ctypes.cast(ctypes.create_string_buffer(data), ctypes.c_void_p)
        getattr(GL, f"glTextureSubImage{len(extent)}D")(
            texture, level, *[0] * len(extent), *extent, *transfer, part
        )
        data = data[int(np.prod(extent)) * texel.channels * np.dtype(texel.dtype).itemsize :]
    return internal


def set_sampler(texture: int, view: str, settings: Any, is_depth: bool) -> None:
    minifying = settings.get("minFilter", "linear")
    if settings.get("levels", 1) > 1:
        minifying += f"_mipmap_{settings['mipFilter']}"
    parameters = {
        "MAG_FILTER": enumerant(settings.get("magFilter", "linear")),
        "MIN_FILTER": enumerant(minifying),
        **{f"WRAP_{axis}": enumerant(WRAPS[settings.get(f"wrap{axis}", "clamp")]) for axis in "STR"},
    }
    if is_depth:
        parameters["COMPARE_MODE"] = GL.GL_COMPARE_REF_TO_TEXTURE
        parameters["COMPARE_FUNC"] = GL.GL_NEVER + COMPARISONS.index(settings["compare"])
    for name, value in parameters.items():
        GL.glTextureParameteri(texture, enumerant(f"TEXTURE_{name}"), value)
    for key, name in (("lodBias", "LOD_BIAS"), ("minLod", "MIN_LOD"), ("maxLod", "MAX_LOD")):
        if key in settings:
            GL.glTextureParameterf(texture, enumerant(f"TEXTURE_{name}"), settings[key])
    if "border" in settings and TEXEL_FORMATS[settings["format"]].prefix:
        GL.glTextureParameterIiv(texture, GL.GL_TEXTURE_BORDER_COLOR, np.array(settings["border"], "int32"))
    elif "border" in settings:
        GL.glTextureParameterfv(texture, GL.GL_TEXTURE_BORDER_COLOR, np.array(settings["border"], "float32"))


def bind_texture(unit: int, description: Any) -> None:
    kind, view, shadow = re.findall(r"(sampler|image)(\w+?)(Shadow|$)", description["type"])[0]
    texture, settings = int(GL.glGenTextures(1)), description["settings"]
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    GL.glBindTexture(enumerant(f"TEXTURE_{TARGETS[view]}"), texture)
    internal = upload(texture, view, settings, base64.b64decode(description["data"]), bool(shadow))
    GL.glBindTextureUnit(unit, texture)
    if view != "Buffer":
        set_sampler(texture, view, settings, bool(shadow))
    if kind == "image":
        GL.glBindImageTexture(unit, texture, 0, True, 0, GL.GL_READ_WRITE, internal)


def draw(job: Any) -> bytes:
    stages = {"vert": VERTEX_SHADER, "frag": job["source"]}
    program = Program({STAGE_BITS[stage]: text.encode() for stage, text in stages.items()})
    program.link({0: b"corner"}, {})
    assert not program.log, program.log.decode() + job["source"]
    GL.glUseProgram(program.handle)

    shape = ImageShape(FORMATS["rgba32f"], *job["size"])
    target = Image(shape, bytes(shape.size))
    GL.glFramebufferTexture(GL.GL_DRAW_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, target.texture, 0)
    GL.glViewport(0, 0, *job["size"])
    for unit, (name, description) in enumerate(job["textures"].items()):
        bind_texture(unit, description)
        program.set_uniform(name.encode(), np.array([unit], "float64"))
    pixels = b""
    for uniforms in job["frames"]:
        for name, values in uniforms.items():
            program.set_uniform(name.encode(), np.array(values, "float64"))
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
        pixels += target.read()
    program.delete()
    return pixels


def main() -> None:
    Contexts().use(Api.COMPATIBILITY)
    GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, GL.glGenFramebuffers(1))
    Buffer(np.array([0, 0, 2, 0, 0, 2], "float32").tobytes(), None)
    GL.glVertexAttribPointer(0, 2, GL.GL_FLOAT, False, 0, None)
    GL.glEnableVertexAttribArray(0)
    for number, job in enumerate(json.loads(Path("jobs.json").read_bytes())):
        Path(str(number)).write_bytes(draw(job))


if __name__ == "__main__":
    main()
