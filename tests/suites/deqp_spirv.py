"""Draws dEQP's cases for OpenGL ES on lavapipe, from Vulkan's SPIR-V and what --reflect says of it."""

from collections.abc import Mapping, Sequence

from harness.reflection import DEFAULT_BLOCK, Reflection
from harness.tools import REFLECT, Failure, Toolchain
from harness.validation import invalid_modules
from harness.vulkan import FORMATS, Descriptor, Device, ImageShape, Job, Usage, format_of
from suites import deqp_gl
from suites.deqp_format import Case


def draw_case(device: Device, case: Case, reflection: Reflection, modules: Mapping[str, bytes]) -> None:
    job = Job()
    for name, values in deqp_gl.attributes(case).items():
        for number in range(values.shape[1] if name in reflection.attributes else 0):
            location = reflection.attributes[name]["location"] + number
            job.attribute(location, format_of("float32", values.shape[2]), values[:, number].tobytes())
    pixels = deqp_gl.pixel_count(case)
    target = job.attach(ImageShape(FORMATS["rgba32f"], width=pixels), Usage.COLOR)
    if slot := reflection.slot(DEFAULT_BLOCK):
        block = job.buffer(reflection.default_block({}))
        job.bind(slot, Descriptor.UNIFORM_BUFFER, block)
    for pixel in range(pixels):
        if slot:
            job.write(block, reflection.default_block(deqp_gl.uniforms(case, pixel)))
        job.draw("triangles", 3, first_vertex=3 * pixel)
    job.read(target)
    [picture] = device.run(job, modules)
    deqp_gl.check_picture(case, picture)


def run_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str]
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""
    failures: dict[str, str] = {}
    programs: list[tuple[Case, str, Reflection, dict[str, bytes]]] = []
    for case in cases:
        texts = {f"case.{stage}": text for stage, text in deqp_gl.complete_sources(case).items()}
        flags = [*deqp_gl.flags_of(case), "--target-env=vulkan1.0", REFLECT]
        made = []
        for level in levels:
            try:
                modules = toolchain.compiler.link(texts, [*flags, level])
            except Failure as failure:
                failures.setdefault(case.name, f"{level}: {failure}")
                continue
            reflection = Reflection(modules.pop("json"))
            if modules not in made:
                made.append(modules)
                programs.append((case, level, reflection, modules))

    invalid = invalid_modules(toolchain, (m for *_, each in programs for m in each.values()), "vulkan1.0")
    for case, level, reflection, modules in programs:
        try:
            for module in invalid.keys() & modules.values():
                raise Failure(invalid[module])
            draw_case(device, case, reflection, modules)
        except Failure as failure:
            failures.setdefault(case.name, f"{level}: {failure}")
    return failures
