"""tests/preprocess: shaders with the text that -E must give."""

from harness.directives import flags_of
from harness.files import find_tests
from harness.tools import ROOT


def cases(config):
    return find_tests(ROOT / "tests" / "preprocess")


def test_preprocess(case, compiler, check_expected):
    flags = flags_of(case.read_text(errors="replace"))
    check_expected(case, compiler.run(["-E", *flags, case.name], cwd=case.parent).stdout.decode())
