"""A quick run of the random programs. tests/generator/compare.py does long ones."""

import pytest

from generator.compare import compare
from generator.program import generate
from harness.tools import OPTIMIZATION_LEVELS
from harness.wasm import WASM_LEVELS

PROGRAMS_PER_TEST = 10


@pytest.mark.parametrize("first_seed", range(0, 40, PROGRAMS_PER_TEST))
def test_random_programs_agree_with_glslc(first_seed, toolchain, device):
    programs = [generate(first_seed + offset) for offset in range(PROGRAMS_PER_TEST)]
    report = compare(toolchain, device, programs, OPTIMIZATION_LEVELS)
    assert {program.seed: text for program, text in report.failures.items()} == {}
    # Debian 12's glslc writes invalid SPIR-V for an occasional program.
    assert len(report.left_out) <= PROGRAMS_PER_TEST // 5, list(report.left_out.values())


def test_random_programs_agree_through_glsl(toolchain, device, gl_device):
    programs = [generate(seed) for seed in range(PROGRAMS_PER_TEST)]
    report = compare(toolchain, device, programs, ["-O0", "-O"], ["430", "310es"], gl_device)
    assert {program.seed: text for program, text in report.failures.items()} == {}
    assert len(report.left_out) <= PROGRAMS_PER_TEST // 5, list(report.left_out.values())


def test_random_programs_agree_through_webassembly(toolchain, device, wasm_device):
    programs = [generate(seed) for seed in range(PROGRAMS_PER_TEST)]
    report = compare(toolchain, device, programs, WASM_LEVELS, wasm_device=wasm_device)
    assert {program.seed: text for program, text in report.failures.items()} == {}
    assert len(report.left_out) <= PROGRAMS_PER_TEST // 5, list(report.left_out.values())


def test_opengl_decides_where_lavapipe_is_wrong(toolchain, device, gl_device, wasm_device):
    """Debian 12's lavapipe counts one turn of this program's last loop, and gives the sum of two."""
    report = compare(toolchain, device, [generate(531)], WASM_LEVELS, (), gl_device, wasm_device)
    assert list(report.failures.values()) == []
