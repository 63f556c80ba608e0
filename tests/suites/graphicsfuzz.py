#!/usr/bin/python3
"""Draws the GraphicsFuzz shaders of the Vulkan conformance suite, each of which once broke a compiler.

Their Amber scripts quote the GLSL that the SPIR-V was made from. Those that must draw plain red are used.
"""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import tools
from harness.execution import FULL_SCREEN_VERTEX_STAGE
from harness.parallel import map_on_devices
from harness.tools import OPTIMIZATION_LEVELS, Compiler, Failure, Toolchain
from harness.vulkan import FORMATS, Descriptor, Device, ImageShape, Job, Slot, Usage

QUOTED_SOURCE = re.compile(
    r"^# variant_fragment_shader is derived from the following GLSL.*\n((?:#.*\n)+)", re.M
)
EXPECTS_RED = re.compile(r"^EXPECT variant_framebuffer IDX 0 0 SIZE (\d+) (\d+) EQ_RGBA 255 0 0 255", re.M)
FRAME_SIZE = re.compile(r"FRAMEBUFFER_SIZE (\d+) (\d+)")
BUFFER = re.compile(r"^BUFFER (\w+) DATA_TYPE (\S+)(?: STD140)? DATA\s(.*?)\sEND", re.M | re.S)
BINDING = re.compile(r"BIND BUFFER (\w+) AS (?:uniform DESCRIPTOR_SET 0 BINDING (\d+)|push_constant)")
RED = [255, 0, 0, 255]


@dataclass(frozen=True)
class Case:
    name: str
    source: str
    script: str


def read_case(path: Path) -> Case | None:
    script = path.read_text()
    quoted = QUOTED_SOURCE.search(script)
    if not quoted or not EXPECTS_RED.search(script) or "combined_image_sampler" in script:
        return None
    return Case(path.stem, re.sub(r"^# ?", "", quoted[1], flags=re.M), script)


def buffer_contents(data_type: str, text: str) -> bytes:
    """In std140, where the elements of an array of scalars are 16 bytes apart."""
    dtype = "float32" if "float" in data_type else "uint32" if "uint" in data_type else "int32"
    number = float if dtype == "float32" else int
    values = np.array([number(word) for word in text.split()]).astype(dtype)
    if re.fullmatch(r"\w+\[\]", data_type):
        values = np.pad(values[:, None], ((0, 0), (0, 3)))
    return values.tobytes().ljust(16, b"\0")


def draws_red(toolchain: Toolchain, compiler: Compiler, device: Device, case: Case, level: str) -> bool:
    job = Job()
    buffers = {
        name: job.buffer(buffer_contents(kind, text)) for name, kind, text in BUFFER.findall(case.script)
    }
    for name, binding in BINDING.findall(case.script):
        if binding:
            job.bind(Slot(int(binding)), Descriptor.UNIFORM_BUFFER, buffers[name])
        else:
            job.push(buffers[name])
    width, height = map(int, FRAME_SIZE.findall(case.script)[0])
    target = job.attach(ImageShape(FORMATS["rgba8"], width, height), Usage.COLOR)
    job.draw("triangles", 3)
    answer = job.read(target)

    texts = {"case.vert": FULL_SCREEN_VERTEX_STAGE.read_text(), "case.frag": case.source}
    results = compiler.compile_texts(texts, [level])
    modules = {Path(name).suffix[1:]: toolchain.checked(result) for name, result in results.items()}
    pixels = np.frombuffer(device.run(job, modules)[answer], "uint8").reshape(height, width, 4)
    red_width, red_height = map(int, EXPECTS_RED.findall(case.script)[0])
    return bool((pixels[:red_height, :red_width] == RED).all())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .amber files")
    parser.add_argument("--match", default="*", help="a pattern for their names")
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)
    cases = [
        case
        for path in sorted(arguments.folder.glob(f"{arguments.match}.amber"))
        if (case := read_case(path))
    ]
    if not cases:
        parser.error("no cases to run")

    def problem(compiler: Compiler, device: Device, case: Case, level: str) -> str | None:
        try:
            return None if draws_red(toolchain, compiler, device, case, level) else f"not red at {level}"
        except Failure as failure:
            return f"at {level}: {failure}"

    def judge(device: Device, case: Case) -> str:
        for level in arguments.levels or OPTIMIZATION_LEVELS:
            if found := problem(toolchain.compiler, device, case, level):
                verdict = "LEFT OUT" if problem(toolchain.glslc, device, case, "-O0") else "FAIL"
                print(verdict, case.name, found, flush=True)
                return verdict
        return "PASS"

    verdicts = list(map_on_devices(judge, cases, toolchain.vkrun, arguments.jobs))
    left_out = verdicts.count("LEFT OUT")
    print(
        f"red: {tools.share(verdicts.count('PASS'), len(cases) - left_out)}; {left_out} fail with glslc too"
    )
    return 1 if "FAIL" in verdicts else 0


if __name__ == "__main__":
    sys.exit(main())
