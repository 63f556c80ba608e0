"""The WebGL suite: every verdict, and a sample of the outputs in Chromium. Collected with --suites."""

from contextlib import closing

import pytest

from browser.chromium import Chromium
from suites.webgl import LEVELS, known_failures, refused_outputs, wrong_verdicts
from suites.webgl_records import batches, read_records

OUTPUTS_STRIDE = 10


@pytest.fixture(scope="module")
def records(pytestconfig):
    return read_records(pytestconfig.getoption("suites") / "suites" / "webgl")


def unexpected(failures):
    known = known_failures()
    return [f"{record.name} {text}" for record, text in failures.items() if record.name not in known]


def test_verdicts(records, compiler):
    failures = {}
    for batch in batches(records):
        failures |= wrong_verdicts(compiler, batch)
    passing = known_failures().keys() - {record.name for record in failures}
    problems = unexpected(failures) + [f"{name} passes, but is listed as a known failure" for name in passing]
    assert not problems, "\n".join(problems)


def test_outputs(records, compiler):
    """The sample has a shader for each kind of context."""
    problems = []
    with closing(Chromium()) as browser:
        for batch in batches([record for record in records if record.ok]):
            problems += unexpected(refused_outputs(compiler, browser, batch[::OUTPUTS_STRIDE], LEVELS))
    assert not problems, "\n".join(problems)
