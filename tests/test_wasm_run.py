"""tests/run as WebAssembly: every file that runs on Vulkan and has only the stages that a module can be."""

import pytest

from harness.execution import RUN_FOLDER, check_execution, check_module_execution, stages_of
from harness.files import find_hlsl_tests, find_tests, read_test
from harness.outputs import outputs_of
from harness.scores import read_reasons
from harness.stages import split_stages
from harness.tools import Failure
from harness.wasm import WASM_STAGES, WASMRUN

KNOWN_FAILURES = read_reasons(WASMRUN.with_name("known_failures.txt"))


def applies(path):
    script = read_test(path)
    stages = split_stages(script) if path.suffix == ".module" else stages_of(path)
    return stages.keys() <= WASM_STAGES and bool({"vulkan", "wasm"} & set(outputs_of(script, ["wasm"])))


def cases(config):
    kinds = ["comp", "vert", "frag", "stages", "module"]
    tests = find_tests(RUN_FOLDER, kinds) | find_hlsl_tests(RUN_FOLDER, kinds)
    return {name: (name, path) for name, path in tests.items() if applies(path)}


def test_wasm_run(case, toolchain, wasm_device):
    name, path = case

    def check():
        if path.suffix == ".module":
            check_module_execution(toolchain, wasm_device, read_test(path), "wasm")
        else:
            check_execution(toolchain, wasm_device, read_test(path), stages_of(path), "wasm")

    if name not in KNOWN_FAILURES:
        check()
        return
    with pytest.raises(Failure) as failure:
        check()
    assert KNOWN_FAILURES[name].partition(": ")[0] in str(failure.value)
