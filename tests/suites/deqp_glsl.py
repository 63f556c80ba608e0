"""Draws dEQP's cases for OpenGL ES on llvmpipe, from the GLSL that the compiler writes."""

from collections.abc import Mapping, Sequence

from harness.opengl import GlJob
from harness.tools import Failure, Toolchain
from harness.vulkan import FORMATS, Device, ImageShape, Usage, format_of
from suites import deqp_gl
from suites.deqp_format import Case


def draw_case(device: Device, case: Case, stages: Mapping[str, bytes], job: GlJob) -> None:
    location = 0
    for name, values in deqp_gl.attributes(case).items():
        job.name_input(location, name)
        for column in values.swapaxes(0, 1):
            job.attribute(location, format_of("float32", values.shape[2]), column.tobytes())
            location += 1
    pixels = deqp_gl.pixel_count(case)
    target = job.attach(ImageShape(FORMATS["rgba32f"], width=pixels), Usage.COLOR)
    for pixel in range(pixels):
        for name, components in deqp_gl.uniforms(case, pixel).items():
            job.set_uniform(name, components)
        job.draw("triangles", 3, first_vertex=3 * pixel)
    job.read(target)
    [picture] = device.run(job, stages)
    deqp_gl.check_picture(case, picture)


def run_cases(
    toolchain: Toolchain,
    device: Device,
    cases: Sequence[Case],
    levels: Sequence[str],
    flags: Sequence[str] = (),
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""
    failures = {}
    for case in cases:
        texts = {f"case.{stage}": text for stage, text in deqp_gl.complete_sources(case).items()}
        drawn = []
        for level in levels:
            try:
                stages = toolchain.compiler.link(
                    texts, [*deqp_gl.flags_of(case), "--emit=glsl", *flags, level]
                )
                if stages not in drawn:
                    drawn.append(stages)
                    draw_case(device, case, stages, GlJob())
            except Failure as failure:
                failures[case.name] = f"{level}: {failure}"
                break
    return failures
