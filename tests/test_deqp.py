"""dEQP's cases for Vulkan, in batches. Collected with --suites."""

from harness.parallel import chunks
from harness.scores import surprises
from harness.tools import OPTIMIZATION_LEVELS
from suites.deqp import BATCH_SIZE, cases_in, known_failures, run_cases


def cases(config):
    found = cases_in(config.getoption("suites") / "suites" / "deqp" / "vulkan", "spirv")
    assert found, "--suites has no suites/deqp/vulkan/*.test"
    return {batch[0].name: batch for batch in chunks(found, BATCH_SIZE)}


def test_deqp(case, toolchain, device):
    failures = run_cases(toolchain, device, "spirv", case, OPTIMIZATION_LEVELS)
    problems = surprises((each.name for each in case), failures, known_failures("spirv"))
    assert not problems, "\n".join(problems)
