"""tests/ir: IR text with the text that it must become, or the reason why it is refused."""

from harness.directives import flags_of
from harness.files import find_tests
from harness.tools import ROOT


def cases(config):
    return find_tests(ROOT / "tests" / "ir", ["ir"])


def test_ir(case, compiler, check_expected):
    arguments = ["-x", "ir", "--emit=ir", *flags_of(case.read_text()), case.name, "-o", "-"]
    outcome = compiler.run(arguments, cwd=case.parent, statuses=(0, 1))
    check_expected(case, outcome.stderr if outcome.status else outcome.stdout.decode())
