"""Runs the C and C++ programs of tests/api, and the example host."""

import re

import pytest

from harness.tools import ROOT, run

GROUPS = re.findall(r'\{"(\w+)", run_\w+_tests\}', (ROOT / "tests" / "api" / "main.c").read_text())


def assert_cmocka_passes(command):
    outcome = run(command, statuses=(0, 1))
    report = outcome.stdout.decode() + outcome.stderr
    assert outcome.status == 0 and "[  PASSED  ]" in report, report


@pytest.mark.parametrize("group", GROUPS)
def test_from_c(group, toolchain):
    assert_cmocka_passes([toolchain.build_dir / "api_test", group])


def test_from_cpp_with_the_shared_library(toolchain):
    assert_cmocka_passes([toolchain.build_dir / "api_test_cpp"])


def test_example_host(toolchain):
    lines = run([toolchain.build_dir / "example_host"]).stdout.decode().splitlines()
    assert re.fullmatch(r"gray: \d+ bytes of SPIR-V", lines[0])
    assert re.fullmatch(r"negative: \d+ bytes of SPIR-V", lines[1])
    assert lines[2] == "negatve: not compiled"
    assert "did you mean 'negative'?" in lines[3]
