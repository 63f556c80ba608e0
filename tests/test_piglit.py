"""Samples of the tests in Debian's piglit. The drivers in tests/suites run them all."""

from harness.scores import read_reasons, surprises
from suites import piglit_files, piglit_parser, piglit_shaders
from suites.piglit_files import DEBIAN_FOLDER
from suites.piglit_runner import Runner

VERDICTS_PER_FOLDER = 30
PROGRAMS_PER_FOLDER = 2


def test_parser_verdicts(compiler):
    cases = piglit_files.thin(
        piglit_parser.read_cases(DEBIAN_FOLDER), lambda case: case.name, VERDICTS_PER_FOLDER
    )
    assert cases
    failures = piglit_parser.run_cases(compiler, cases)
    problems = surprises((case.name for case in cases), failures, read_reasons(piglit_parser.KNOWN_FAILURES))
    assert not problems, "\n".join(problems)


def test_shader_tests(compiler):
    names = piglit_files.thin(
        list(piglit_files.names(DEBIAN_FOLDER, (".shader_test",))), str, PROGRAMS_PER_FOLDER
    )
    cases = piglit_shaders.by_context(piglit_shaders.read_cases(DEBIAN_FOLDER, names))
    report = piglit_shaders.run_cases(compiler, Runner(DEBIAN_FOLDER, None), cases, piglit_shaders.LEVELS)
    # A driver that runs nothing would leave everything out.
    assert len(report.left_out) < len(cases) // 10, report.left_out
    counted = (case.name for case in cases if case.name not in report.left_out)
    problems = surprises(counted, report.failures, read_reasons(piglit_shaders.KNOWN_FAILURES))
    assert not problems, "\n".join(problems)


def test_runner_tells_results_apart():
    script = (
        "[require]\nGLSL >= {}\n[vertex shader passthrough]\n[fragment shader]\n"
        "void main() {{ gl_FragColor = vec4({}); }}\n[test]\ndraw rect -1 -1 2 2\nprobe all rgba 1 1 1 1\n"
    )
    scripts = [script.format(*each) for each in [("1.10", "1"), ("1.10", "0"), ("9.90", "1"), ("1.20", "1")]]
    results = Runner(DEBIAN_FOLDER, None).run(scripts)
    assert [result.status for result in results] == ["pass", "fail", "skip", "pass"]
