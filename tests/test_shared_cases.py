"""The shaders in the cases/ folder of --suites: the verdict in each header, and the values it states.

tests/shared_cases/NAME.stages, or NAME.stages.hlsl, holds a file's inputs and values, and any other stage
that it needs.
"""

import re

from harness.directives import flags_of, texts_of
from harness.execution import check_execution, stages_of
from harness.files import find_tests, read_test
from harness.stages import STAGE_EXTENSIONS
from harness.tools import OPTIMIZATION_LEVELS, ROOT, target_env


def cases(config):
    tests = find_tests(config.getoption("suites") / "cases", {*STAGE_EXTENSIONS, "hlsl"})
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
    stage = re.search(r"-fshader-stage=(\w+)", source)[1] if case.suffix == ".hlsl" else case.suffix[1:]
    for script in (ROOT / "tests" / "shared_cases").glob(f"{case.stem}.stages*"):
        check_execution(toolchain, device, read_test(script), stages_of(script) | {stage: source})
