"""All of dEQP's cases for Vulkan, and samples of those for OpenGL ES. Collected with --suites."""

from harness.parallel import chunks
from harness.scores import spread, surprises
from harness.tools import OPTIMIZATION_LEVELS
from harness.wasm import WASM_LEVELS
from suites.deqp import BATCH_SIZE, cases_in, known_failures, run_cases

# For each check, how many cases of each file are run. Sanitizers make a process costly.
SAMPLES = {"compile": None, "link": 10, "glsl": 4, "spirv": 4, "wasm": 4}


def cases(config):
    folder = config.getoption("suites") / "suites" / "deqp"
    found = cases_in(folder / "vulkan", "spirv")
    assert found, "--suites has no suites/deqp/vulkan/*.test"
    batches = {batch[0].name: ("spirv", lambda batch=batch: batch) for batch in chunks(found, BATCH_SIZE)}
    for name in ("gles2", "gles3"):
        for check in SAMPLES:
            batches[f"{name}-{check}"] = (check, lambda name=name, check=check: sample(folder / name, check))
    batches["vulkan-wasm"] = ("wasm", lambda: sample(folder / "vulkan", "wasm"))
    return batches


def sample(folder, check):
    files = {}
    for case in cases_in(folder, check):
        files.setdefault(case.name.split(".")[1], []).append(case)
    assert files, f"{folder} has no .test files"
    return [case for alike in files.values() for case in spread(alike, SAMPLES[check])]


def test_deqp(case, toolchain, device, gl_device, wasm_device):
    check, read_batch = case
    batch = read_batch()
    runner = {"glsl": gl_device, "wasm": wasm_device}.get(check, device)
    failures = run_cases(
        toolchain, runner, check, batch, WASM_LEVELS if check == "wasm" else OPTIMIZATION_LEVELS
    )
    problems = surprises((each.name for each in batch), failures, known_failures(check))
    assert not problems, "\n".join(problems)
