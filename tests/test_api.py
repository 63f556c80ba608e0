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
def test_from_c(group, toolchain, tmp_path):
    if group == "locale":
        run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "de_DE"])
    assert_cmocka_passes(["env", f"LOCPATH={tmp_path}", toolchain.build_dir / "api_test", group])


@pytest.mark.builds
def test_under_the_thread_sanitizer(tmp_path):
    options = ["-DCMAKE_C_COMPILER=clang", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_C_FLAGS=-fsanitize=thread"]
    run(["cmake", "-S", ROOT, "-B", tmp_path, *options, "-DSHALE_TESTS=ON", "-DSHALE_SHARED=OFF"])
    run(["cmake", "--build", tmp_path, "--target", "api_test", "shale"])
    # Its runtime cannot place its shadow memory among addresses as random as a recent kernel's.
    fixed_addresses = ["setarch", "--addr-no-randomize"]
    for group in ("threads", "checked"):
        assert_cmocka_passes([*fixed_addresses, tmp_path / "api_test", group])
    shaders = sorted((ROOT / "tests" / "run" / "operators").glob("*.comp"))
    run(
        [*fixed_addresses, tmp_path / "shale", "-j8", "-c", "-O", "-I", ROOT / "tests" / "run", *shaders],
        tmp_path,
    )


def test_from_cpp_with_the_shared_library(toolchain):
    assert_cmocka_passes([toolchain.build_dir / "api_test_cpp"])


def test_example_host(toolchain):
    lines = run([toolchain.build_dir / "example_host"]).stdout.decode().splitlines()
    assert re.fullmatch(r"gray: \d+ bytes of SPIR-V", lines[0])
    assert re.fullmatch(r"negative: \d+ bytes of SPIR-V", lines[1])
    assert lines[2] == "negatve: not compiled"
    assert "did you mean 'negative'?" in lines[3]
