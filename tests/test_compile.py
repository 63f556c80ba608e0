"""tests/compile: shaders with the messages they must cause, or the SPIR-V or GLSL they must become."""

import re

from harness.directives import flags_of, texts_of
from harness.files import find_hlsl_tests, find_tests, kind_of, read_test
from harness.messages import differences, stated_messages
from harness.opengl import driver_refusal
from harness.outputs import is_hlsl, is_opengl_source, output_flags, outputs_of
from harness.tools import OPTIMIZATION_LEVELS, ROOT, target_env, uses_scalar_layout


def cases(config):
    folder = ROOT / "tests" / "compile"
    tests = find_tests(folder) | find_hlsl_tests(folder)
    has_recent_tools = config.getoption("recent_tools")
    return {name: path for name, path in tests.items() if has_recent_tools or not name.startswith("recent/")}


def test_compile(case, toolchain, compiler, gl_device, tmp_path):
    source = read_test(case)
    flags = flags_of(source)
    if case.suffix == ".hlsl":
        flags = [f"-fshader-stage={kind_of(case)}", *flags]
    stated = stated_messages(case.name, source)
    is_refused = any(message.severity == "error" for message in stated)
    file = tmp_path / "out.spv"

    def compile_with(flags):
        return compiler.run([*flags, case.name, "-o", file], cwd=case.parent, statuses=(0, 1))

    outcome = compile_with([OPTIMIZATION_LEVELS[0], *flags])
    problems = differences(stated, outcome.stderr)
    assert not problems, "\n".join([*problems, "", outcome.stderr])
    assert outcome.status == (1 if is_refused else 0), outcome.stderr
    if is_refused or "-fsyntax-only" in flags:
        assert not list(tmp_path.iterdir())
        return

    unoptimized = {}
    further = [
        output_flags(flags, output, is_opengl_source(source, source)) for output in outputs_of(source, [])
    ]
    for each in [flags, *further]:
        language = "glsl" if "--emit=glsl" in each else "spirv"
        for level in OPTIMIZATION_LEVELS:
            outcome = compile_with([level, *each])
            assert outcome.status == 0, f"{level} {each}: {outcome.stderr}"
            output = file.read_bytes()
            unoptimized.setdefault(language, output)
            if language == "spirv":
                toolchain.validate(output, target_env(each), is_hlsl(flags) or uses_scalar_layout(source))
            else:
                refusal = driver_refusal(gl_device, {kind_of(case): output}, link=False)
                assert not refusal, f"{level} {each}: {refusal}\n{output.decode()}"

    for language in ("spirv", "glsl"):
        wanted, unwanted = texts_of(source, language), texts_of(source, f"{language}-not")
        if wanted or unwanted:
            output = unoptimized[language]
            text = toolchain.disassemble(output) if language == "spirv" else output.decode()
            problems = [f"no match: {pattern}" for pattern in wanted if not re.search(pattern, text, re.M)]
            problems += [
                f"must not match: {pattern}" for pattern in unwanted if re.search(pattern, text, re.M)
            ]
            assert not problems, "\n".join([*problems, "", text])
