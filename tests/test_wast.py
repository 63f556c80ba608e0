"""The text modules of WebAssembly's own tests. Collected with --suites."""

from functools import cache

import pytest

from suites import wast

PARTS = 2


@cache
def all_cases(suites):
    return wast.cases_in(suites / "suites" / "wasm")


@pytest.mark.parametrize("part", range(PARTS))
def test_wast(part, pytestconfig, toolchain):
    cases = all_cases(pytestconfig.getoption("suites"))
    assert len(cases) == 4395
    failures = wast.run_cases(toolchain, cases[part::PARTS])
    assert not failures, "\n".join(f"{name}: {text}" for name, text in failures.items())
