"""tests/compile: shaders with the messages they must cause, or the SPIR-V they must become."""

import re

from harness.directives import flags_of, texts_of
from harness.files import find_tests
from harness.messages import differences, stated_messages
from harness.tools import OPTIMIZATION_LEVELS, ROOT, target_env, uses_scalar_layout


def cases(config):
    tests = find_tests(ROOT / "tests" / "compile")
    has_recent_tools = config.getoption("recent_tools")
    return {name: path for name, path in tests.items() if has_recent_tools or not name.startswith("recent/")}


def test_compile(case, toolchain, compiler, tmp_path):
    source = case.read_text(errors="replace")
    flags = flags_of(source)
    stated = stated_messages(case.name, source)
    is_refused = any(message.severity == "error" for message in stated)
    output = tmp_path / "out.spv"

    def compile_at(level):
        return compiler.run([level, *flags, case.name, "-o", output], cwd=case.parent, statuses=(0, 1))

    outcome = compile_at(OPTIMIZATION_LEVELS[0])
    problems = differences(stated, outcome.stderr)
    assert not problems, "\n".join([*problems, "", outcome.stderr])
    assert outcome.status == (1 if is_refused else 0), outcome.stderr
    if is_refused or "-fsyntax-only" in flags:
        assert not list(tmp_path.iterdir())
        return

    unoptimized = output.read_bytes()
    toolchain.validate(unoptimized, target_env(flags), uses_scalar_layout(source))
    for level in OPTIMIZATION_LEVELS[1:]:
        outcome = compile_at(level)
        assert outcome.status == 0, f"{level}: {outcome.stderr}"
        toolchain.validate(output.read_bytes(), target_env(flags), uses_scalar_layout(source))

    wanted, unwanted = texts_of(source, "spirv"), texts_of(source, "spirv-not")
    if wanted or unwanted:
        text = toolchain.disassemble(unoptimized)
        problems = [f"no match: {pattern}" for pattern in wanted if not re.search(pattern, text, re.M)]
        problems += [f"must not match: {pattern}" for pattern in unwanted if re.search(pattern, text, re.M)]
        assert not problems, "\n".join([*problems, "", text])
