"""dEQP's cases for Vulkan, in batches. Collected with --suites."""

from harness.parallel import chunks
from harness.tools import OPTIMIZATION_LEVELS
from suites.deqp import BATCH_SIZE, known_failures, run_cases
from suites.deqp_format import read_cases


def cases(config):
    files = sorted((config.getoption("suites") / "suites" / "deqp" / "vulkan").glob("*.test"))
    assert files, "--suites has no suites/deqp/vulkan/*.test"
    return {
        f"{path.stem}-{number}": batch
        for path in files
        for number, batch in enumerate(chunks(read_cases(path), BATCH_SIZE))
    }


def test_deqp(case, toolchain, device):
    failures = run_cases(toolchain, device, case, OPTIMIZATION_LEVELS)
    known = known_failures().keys() & {each.name for each in case}
    problems = [f"{name} {text}" for name, text in failures.items() if name not in known]
    problems += [f"{name} passes, but is listed as a known failure" for name in known - failures.keys()]
    assert not problems, "\n".join(problems)
