"""The outputs that a test is compiled to: `vulkan` and `opengl` are SPIR-V, `wasm` is WebAssembly, `glsl`
is GLSL of the source's version, and any other word is a value of --glsl-version."""

import re
from collections.abc import Sequence

from harness.directives import flags_of, texts_of
from harness.wasm import EMIT_WASM

VERSION_LINE = re.compile(r"^#version (\d+).*\n", re.M)
VULKAN_ES_VERSIONS = (310, 320)


def version_line(source: str) -> str:
    version = VERSION_LINE.search(source)
    return version[0] if version else ""


def is_hlsl(flags: Sequence[str]) -> bool:
    return "-x hlsl" in " ".join(flags)


def is_opengl_source(script: str, source: str) -> bool:
    """Whether the compiler will check the source by OpenGL's or WebGL's rules."""
    if is_hlsl(flags_of(script)):
        return False
    flags = " ".join(flags_of(script))
    if stated := re.search(r"--dialect=(\w+)", flags) or re.search(r"--target-env=([a-z]+)", flags):
        return stated[1] != "vulkan"
    version = re.search(r"-std=(\d+)", flags) or VERSION_LINE.search(source)
    return not version or (int(version[1]) < 400 and int(version[1]) not in VULKAN_ES_VERSIONS)


def outputs_of(script: str, default: Sequence[str]) -> list[str]:
    return [word for text in texts_of(script, "outputs") for word in text.split()] or list(default)


def output_flags(flags: Sequence[str], output: str, is_opengl: bool) -> list[str]:
    if output == "vulkan":
        return list(flags)
    kept = [flag for flag in flags if not flag.startswith("--target-")]
    dialect = f"--dialect={'gl' if is_opengl else 'vulkan'}"
    kept += [] if is_hlsl(flags) or any(flag.startswith("--dialect") for flag in flags) else [dialect]
    if output == "wasm":
        return [*kept, EMIT_WASM]
    if output == "opengl":
        return [*kept, "--target-env=opengl"]
    return [*kept, "--emit=glsl", *([] if output == "glsl" else [f"--glsl-version={output}"])]
