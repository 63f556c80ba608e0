"""vkd3d's tests and the offload suite. Collected with --suites. Of what is executed, only a sample runs."""

from functools import cache

import pytest

from harness.scores import spread, surprises
from suites import offload, vkd3d

PARTS = 2
# Each run with the number of files that it takes. None is all.
VKD3D_RUNS = {
    vkd3d.Run("verdicts", "3_0"): None,
    vkd3d.Run("verdicts", "5_0"): None,
    vkd3d.Run("verdicts", "6_0"): None,
    vkd3d.Run("spirv", "5_0"): 24,
    vkd3d.Run("spirv", "6_0"): 8,
    vkd3d.Run("glsl", "5_0"): 8,
}
OFFLOAD_CASES = 30


@cache
def vkd3d_files(suites, run):
    files = [file for file in run.files_in(suites / "suites" / "hlsl" / "vkd3d") if run.cases_of(file)]
    assert files, "--suites has no suites/hlsl/vkd3d/*.shader_test"
    return spread(files, VKD3D_RUNS[run])


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("run", VKD3D_RUNS, ids=lambda run: f"{run.check}-{run.model}")
def test_vkd3d(run, part, pytestconfig, toolchain, device, gl_device):
    files = vkd3d_files(pytestconfig.getoption("suites"), run)[part::PARTS]
    names = {case.name for file in files for case in run.cases_of(file)}
    results = vkd3d.run_files(toolchain, gl_device if run.check == "glsl" else device, run, files, names)
    problems = surprises(names - results.left_out.keys(), results.failures, run.known_failures())
    assert not problems, "\n".join(problems)
    assert len(results.left_out) < len(names) / 2


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("wasm", [False, True], ids=["spirv", "wasm"])
def test_offload(wasm, part, pytestconfig, toolchain, device, wasm_device):
    found = offload.cases_in(pytestconfig.getoption("suites") / "suites" / "hlsl" / "offload")
    assert found, "--suites has no suites/hlsl/offload"
    chosen = spread(found, OFFLOAD_CASES)[part::PARTS]
    failures = offload.run_cases(toolchain, wasm_device if wasm else device, chosen, offload.LEVELS, wasm)
    problems = surprises((case.name for case in chosen), failures, offload.known_failures(wasm))
    assert not problems, "\n".join(problems)
