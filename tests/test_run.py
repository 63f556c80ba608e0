"""tests/run: shaders that are executed, with their inputs and the values they must give."""

from harness.execution import RUN_FOLDER, check_execution, stages_of
from harness.files import find_hlsl_tests, find_tests, read_test
from harness.outputs import is_opengl_source, outputs_of


def outputs(script):
    return outputs_of(
        script, ["vulkan", "opengl", "glsl"] if is_opengl_source(script, script) else ["vulkan", "glsl"]
    )


def cases(config):
    kinds = ["comp", "vert", "frag", "stages"]
    tests = find_tests(RUN_FOLDER, kinds) | find_hlsl_tests(RUN_FOLDER, kinds)
    return {
        f"{name}-{output}": (path, output)
        for name, path in tests.items()
        for output in outputs(read_test(path))
        if output != "wasm"  # See test_wasm_run.py.
    }


def test_run(case, toolchain, device, gl_device):
    path, output = case
    check_execution(
        toolchain, device if output == "vulkan" else gl_device, read_test(path), stages_of(path), output
    )
