"""shale's GLSL and its verdicts, held against Chromium's WebGL."""

from contextlib import closing

import pytest

from browser.chromium import Chromium, Context
from browser.conversion import ROUTES, Picture, compare
from harness.files import find_tests
from harness.tools import ROOT, run
from suites.transitions import read_transitions

TRANSITIONS_STRIDE = 25
COLORS = [0.1, 0.9, 0.4, 1.0, 0.8, 0.3, 0.6, 0.5, 0.45, 0.2, 0.7, 0.05, 0.95, 0.65, 0.15, 0.35]
FRAMES = [{"time": [time], "colors": COLORS, "images": [0, 1, 2]} for time in (0.0, 0.375, 0.75)]


@pytest.fixture(scope="module")
def browser():
    with closing(Chromium()) as chromium:
        yield chromium


def check_pictures(compiler, browser, pictures):
    failures = compare(compiler, browser, pictures, ROUTES)
    assert not failures, "\n".join(f"{name} {route}: {text}" for (name, route), text in failures.items())


def test_pictures(compiler, browser):
    files = find_tests(ROOT / "tests" / "browser" / "pictures")
    assert files
    check_pictures(
        compiler, browser, {name: Picture(path.read_text(), FRAMES) for name, path in files.items()}
    )


def test_transitions(compiler, browser):
    folder = ROOT / "node_modules" / "gl-transitions"
    assert folder.is_dir(), "gl-transitions is missing; run 'npm ci'"
    check_pictures(compiler, browser, dict(list(read_transitions(folder).items())[::TRANSITIONS_STRIDE]))


def call_chain(length):
    functions = "".join(f"void f{i}() {{ f{i - 1}(); }}\n" for i in range(1, length - 1))
    return f"void f0() {{}}\n{functions}void main() {{ f{length - 2}(); }}"


def variables(count):
    return "void main() {" + "".join(f"vec4 v{i}[4095];" for i in range(count)) + "}"


# A shader of a given size, and the largest size that is allowed.
LIMITS = {
    "sum": (lambda n: "uniform vec4 u; void main() { gl_Position = " + " + ".join("u" * n) + "; }", 253),
    "nesting": (
        lambda n: "uniform bool u; void main() {" + "if (u) {" * n + "gl_PointSize = 1.0;" + "}" * n + "}",
        126,
    ),
    "calls": (call_chain, 256),
    "size": (lambda n: f"void main() {{ float large[{n}]; }}", 16383),
    "total": (variables, 256),
}


@pytest.mark.parametrize("name", LIMITS)
def test_default_limits_are_the_browsers(name, compiler, browser):
    shader, largest = LIMITS[name]
    sources = [shader(largest), shader(largest + 1)]
    command = [compiler.path, "--dialect=webgl1", "-fshader-stage=vert", "-fsyntax-only", "-"]
    within, beyond = (run(command, statuses=(0, 1), stdin=source.encode()).stderr for source in sources)
    assert not within
    assert "[limit-exceeded]" in beyond
    logs = browser.compile(Context("webgl1"), [("vert", source) for source in sources])
    assert [bool(log) for log in logs] == [False, True]
