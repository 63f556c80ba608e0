#!/usr/bin/python3
"""Runs the job in the working folder on llvmpipe, and prints each frame's CPU seconds. See ../on_cpu.py."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests"))
os.environ |= {"PYOPENGL_PLATFORM": "egl", "EGL_PLATFORM": "surfaceless", "OPENBLAS_NUM_THREADS": "1"}
os.environ |= {"GALLIUM_DRIVER": "llvmpipe", "LP_NUM_THREADS": "0", "MESA_SHADER_CACHE_DISABLE": "true"}

import numpy as np
from OpenGL import GL

from glrun.context import Api, Contexts
from glrun.program import Program
from glrun.resources import Buffer, Image, Sampler
from harness.vulkan import FORMATS, STAGE_BITS, ImageShape

TRIANGLE = b"""#version 430
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }
"""


def prepare_dispatch(job: Any) -> Callable[[], bytes]:
    buffers = [Buffer(Path("input").read_bytes(), None), Buffer(bytes(4 * job["groups"]), None)]
    for binding, each in enumerate(buffers):
        GL.glBindBufferBase(GL.GL_SHADER_STORAGE_BUFFER, binding, each.buffer)

    def frame() -> bytes:
        GL.glDispatchCompute(job["groups"], 1, 1)
        GL.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)
        return buffers[1].read()

    return frame


def prepare_draw(job: Any) -> Callable[[], bytes]:
    target = Image(shape := ImageShape(FORMATS["rgba8"], *job["size"]), bytes(shape.size))
    GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, GL.glGenFramebuffers(1))
    GL.glFramebufferTexture(GL.GL_DRAW_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, target.texture, 0)
    GL.glViewport(0, 0, *job["size"])
    GL.glBindVertexArray(GL.glGenVertexArrays(1))
    if job["texture"]:
        Image(ImageShape(FORMATS["rgba8"], *job["texture"]), Path("input").read_bytes())
        # With no filter between levels, llvmpipe leaves out the level of detail.
        sampler = Sampler(is_linear=True, repeats=False, compares=False).sampler
        GL.glSamplerParameteri(sampler, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR)
        GL.glBindSampler(0, sampler)

    def frame() -> bytes:
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
        return target.read()

    return frame


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    Contexts().use(Api.CORE)
    assert b"llvmpipe" in GL.glGetString(GL.GL_RENDERER)
    frame = prepare_dispatch(job) if job["groups"] else prepare_draw(job)

    times = [time.process_time()]
    source = Path(job["source"]).read_bytes()
    stages = {"comp": source} if job["groups"] else {"vert": TRIANGLE, "frag": source}
    program = Program({STAGE_BITS[stage]: text for stage, text in stages.items()})
    program.link({}, {})
    assert not program.log, program.log
    GL.glUseProgram(program.handle)
    for name, value in job["uniforms"].items():
        program.set_uniform(name.encode(), np.atleast_1d(value))
    for _ in range(job["frames"]):
        output = frame()
        times.append(time.process_time())
    Path("output").write_bytes(output)
    print(json.dumps(np.diff(times).tolist()))


if __name__ == "__main__":
    main()
