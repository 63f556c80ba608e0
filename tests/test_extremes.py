"""The deepest sources fit a small stack, and hostile ones are refused. bench/limits.py times the refusals."""

import pytest

from harness.extremes import HOSTILE, NESTINGS
from harness.tools import run

PROMISED_DEPTH = 250
# Each level of these counts several times.
COSTLY_NESTINGS = {"precedences": 50, "sizes": 100, "structs": 240, "struct_instances": 150}
WRITERS = ("-g -S", "-O -fsafe-output", "--emit=glsl", "--emit=wat")
# The defaults take too long to reach in a build with sanitizers.
LOW_LIMITS = ("--max-tokens=300000", "--max-steps=1000000", "--max-memory=32M")


@pytest.fixture(scope="session")
def on_small_stack(toolchain):
    """The sanitizers make every frame several times larger."""
    has_sanitizers = "SHALE_SANITIZE:BOOL=ON" in (toolchain.build_dir / "CMakeCache.txt").read_text()
    return ["prlimit", f"--stack={(8192 if has_sanitizers else 512) << 10}", toolchain.compiler.path, "-j1"]


def deepest(shape, command, folder):
    """Narrows it down with eight depths a process."""
    low = 0
    for step in (64, 8, 1):
        names = {f"{depth}{shape.file}": depth for depth in range(low + step, low + 9 * step, step)}
        for name, depth in names.items():
            (folder / name).write_text(shape.text(depth))
        messages = run([*command, "-c", "-fsyntax-only", "-w", *names], folder, (0, 1)).stderr
        errors = [line for line in messages.splitlines() if " error: " in line]
        refused = {line.partition(":")[0] for line in errors}
        assert not errors or "[limit-exceeded]" in messages
        low = max((depth for name, depth in names.items() if name not in refused), default=low)
    return low


@pytest.mark.parametrize("kind", NESTINGS)
def test_the_deepest_nesting_fits_a_small_stack(kind, on_small_stack, tmp_path):
    shape = NESTINGS[kind]
    depth = deepest(shape, on_small_stack, tmp_path)
    assert depth >= COSTLY_NESTINGS.get(kind.partition("-")[2], PROMISED_DEPTH)
    (tmp_path / "out").mkdir()
    for flags in WRITERS:
        command = [*on_small_stack, *flags.split(), "-w", f"{depth}{shape.file}", "-o", "out/"]
        outcome = run(command, tmp_path, (0, 1))
        assert not outcome.status or "[limit-exceeded]" in outcome.stderr, flags


@pytest.mark.parametrize("kind", HOSTILE)
def test_hostile_source_is_refused(kind, on_small_stack, tmp_path):
    shape, size, flags = HOSTILE[kind]
    (tmp_path / shape.file).write_text(shape.text(size))
    outcome = run([*on_small_stack, *LOW_LIMITS, *flags.split(), shape.file, "-o", "./"], tmp_path, [1])
    assert "[limit-exceeded]" in outcome.stderr or "is never closed" in outcome.stderr
    assert len(outcome.stderr) < 100_000
    assert [path.name for path in tmp_path.iterdir()] == [shape.file]
