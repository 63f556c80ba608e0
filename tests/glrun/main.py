#!/usr/bin/python3
"""Executes GLSL on the OpenGL driver, and stays alive between jobs.

It reads the commands that tests/vkrun reads, with Vulkan's enumerants, and those of harness/opengl.py.
A job's shaders come first, and their #version picks the context. If the driver refuses them, the job answers
"failed: LOG" in place of "end". Every other failure ends the process with a message.
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ |= {"PYOPENGL_PLATFORM": "egl", "EGL_PLATFORM": "surfaceless", "OPENBLAS_NUM_THREADS": "1"}
# Debian 12's llvmpipe reports 4.50, but its compiler reads 4.60.
os.environ.setdefault("MESA_GLSL_VERSION_OVERRIDE", "460")

from glrun.context import Contexts
from glrun.job import Job, Refused


def main() -> None:
    commands, answers = sys.stdin.buffer, sys.stdout.buffer
    contexts = Contexts()
    job = Job(contexts)
    while line := commands.readline():
        name, _count, *numbers, size = line.decode().split()
        payload = commands.read(int(size))
        if job.refusal and name != "end":
            continue
        try:
            answer = getattr(job, name.replace("-", "_"))(payload, *map(int, numbers))
        except Refused:
            continue
        if answer is not None:
            answers.write(b"%d\n%b" % (len(answer), answer))
        if name == "end":
            answers.write(b"failed: %b\n" % b" ".join(job.refusal.split()) if job.refusal else b"end\n")
            answers.flush()
            job = Job(contexts)


if __name__ == "__main__":
    main()
