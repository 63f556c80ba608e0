"""The GLSL files in the cases/ folder of --suites: the verdict in each header, and the values it states.

tests/shared_cases/NAME.stages holds a file's inputs and values, and any other stage that it needs.
"""

import re

from harness.directives import flags_of, texts_of
from harness.execution import check_execution, stages_of
from harness.files import find_tests
from harness.tools import OPTIMIZATION_LEVELS, ROOT, target_env


def cases(config):
    tests = find_tests(config.getoption("suites") / "cases")
    assert tests, "--suites has no shaders in cases/"
    return tests


def test_shared_case(case, toolchain, compiler, device, tmp_path):
    source = case.read_text()
    flags = flags_of(source)
    [verdict] = texts_of(source, "expect")
    if verdict != "accept":
        line = re.fullmatch(r"reject at line (\d+)", verdict)[1]
        outcome = compiler.run([*flags, case, "-o", tmp_path / "out.spv"], statuses=[1])
        assert re.search(r":(\d+):(?:\d+:)? error: ", outcome.stderr)[1] == line, outcome.stderr
        assert not list(tmp_path.iterdir())
        return

    for level in OPTIMIZATION_LEVELS:
        toolchain.validate(compiler.compile(case, [*flags, level]), target_env(flags))
    script = ROOT / "tests" / "shared_cases" / f"{case.stem}.stages"
    if script.exists():
        check_execution(toolchain, device, script.read_text(), stages_of(script) | stages_of(case))
