"""tests/run: shaders that are executed, with their inputs and the values they must give."""

from harness.execution import RUN_FOLDER, check_execution, stages_of
from harness.files import find_tests


def cases(config):
    return find_tests(RUN_FOLDER, ["comp", "vert", "frag", "stages"])


def test_run(case, toolchain, device):
    check_execution(toolchain, device, case.read_text(), stages_of(case))
