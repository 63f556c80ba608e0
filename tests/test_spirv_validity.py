"""A sample of piglit's programs as SPIR-V, for Vulkan and for OpenGL."""

from harness.scores import read_reasons, surprises
from suites import spirv_validity
from suites.piglit_files import DEBIAN_FOLDER


def test_spirv_validity(toolchain):
    programs = spirv_validity.piglit_programs(DEBIAN_FOLDER, per_folder=1)
    failures = spirv_validity.run_programs(toolchain, programs, spirv_validity.LEVELS)
    legal = [program.name for program in programs if failures.get(program.name) != spirv_validity.ILLEGAL]
    assert len(legal) > 0.9 * len(programs)
    known = read_reasons(spirv_validity.KNOWN_FAILURES)
    problems = surprises(legal, {name: failures[name] for name in legal if name in failures}, known)
    assert not problems, "\n".join(problems)
