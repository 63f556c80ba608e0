"""Runs dEQP's cases in Node, side by side with other inputs. Stages are compiled apart, in batches."""

from collections import defaultdict
from collections.abc import Sequence

from harness.tools import Toolchain
from harness.vulkan import Device
from harness.wasm import EMIT_WASM, LanesJob
from suites import deqp_gl, deqp_glsl, deqp_vulkan
from suites.deqp_batches import run_apart
from suites.deqp_format import Case


def run_vulkan_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str]
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""

    def draw(case: Case, modules: dict[str, bytes]) -> None:
        deqp_vulkan.draw_case(device, case, modules, LanesJob())

    return run_apart(toolchain, cases, deqp_vulkan.complete_sources, [EMIT_WASM], levels, draw)


def run_opengl_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str]
) -> dict[str, str]:
    """The same, with varyings and uniforms found by name."""
    alike = defaultdict(list)
    for case in cases:
        alike[deqp_gl.flags_of(case)].append(case)

    def draw(case: Case, modules: dict[str, bytes]) -> None:
        deqp_glsl.draw_case(device, case, modules, LanesJob())

    failures: dict[str, str] = {}
    for flags, group in alike.items():
        failures |= run_apart(
            toolchain, group, deqp_gl.complete_sources, [*flags, "-w", EMIT_WASM], levels, draw
        )
    return failures
