"""Options and fixtures of the test run. docs/testing.md describes them."""

from pathlib import Path

import pytest

from harness.opengl import GLRUN
from harness.tools import ROOT, Toolchain
from harness.vulkan import Device
from harness.wasm import WASMRUN

NEED_SUITES = ("test_deqp.py", "test_hlsl_suites.py", "test_shared_cases.py", "test_wast.py", "test_webgl.py")


def pytest_addoption(parser):
    group = parser.getgroup("shale")
    group.addoption("--build-dir", type=Path, default=ROOT / "build", help="holds shale and vkrun")
    group.addoption("--compiler", help="the compiler to test in place of the built shale")
    group.addoption("--suites", type=Path, help="holds suites/ and cases/; adds their tests")
    group.addoption("--recent-tools", type=Path, help="holds a current spirv-val; adds tests/compile/recent")
    group.addoption("--builds", action="store_true", help="adds the tests that build shale in other ways")
    group.addoption("--update-expected", action="store_true", help="rewrite the .expected files")


def pytest_ignore_collect(collection_path, config):
    return True if collection_path.name in NEED_SUITES and not config.getoption("suites") else None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("builds"):
        items[:] = [item for item in items if not item.get_closest_marker("builds")]


def pytest_generate_tests(metafunc):
    """A module's `cases(config)` gives, by name, the values of its tests' `case` parameter."""
    if "case" in metafunc.fixturenames and hasattr(metafunc.module, "cases"):
        cases = metafunc.module.cases(metafunc.config)
        metafunc.parametrize("case", cases.values(), ids=cases.keys())


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput") and not config.getoption("help"):
        passed, failed, errors = (len(reporter.stats.get(key, [])) for key in ("passed", "failed", "error"))
        reporter.write_line(f"{passed} passed, {failed + errors} failed")


@pytest.fixture(scope="session")
def toolchain(pytestconfig):
    option = pytestconfig.getoption
    return Toolchain(option("build_dir").absolute(), option("compiler"), option("recent_tools"))


@pytest.fixture(scope="session")
def compiler(toolchain):
    return toolchain.compiler


@pytest.fixture(scope="session")
def device(toolchain):
    device = Device(toolchain.vkrun)
    yield device
    device.close()


@pytest.fixture(scope="session")
def gl_device():
    device = Device(GLRUN)
    yield device
    device.close()


@pytest.fixture(scope="session")
def wasm_device():
    device = Device(WASMRUN, timeout_seconds=60)
    yield device
    device.close()


@pytest.fixture
def check_expected(pytestconfig):
    """Compares text with the .expected file beside a test, or rewrites that file."""

    def check(test, actual):
        expected = test.with_suffix(".expected")
        if pytestconfig.getoption("update_expected"):
            expected.write_text(actual)
        assert actual == expected.read_text()

    return check
