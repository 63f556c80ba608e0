"""CPU time and peak memory of child processes."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.tools import Failure, find_tool

Command = Sequence[str | Path]


def cpu_seconds(command: Command, folder: Path) -> float:
    """User and system time of one run in `folder`, which must succeed."""
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise Failure(f"exit status {process.returncode}: {' '.join(map(str, command[:8]))}")
    return usage.ru_utime + usage.ru_stime


def wall_seconds(command: Command, folder: Path) -> float:
    start = time.perf_counter()
    cpu_seconds(command, folder)
    return time.perf_counter() - start


def least(run: Callable[[], float], budget_seconds: float) -> float:
    """The least time over as many rounds as fit the budget. Noise only ever adds time."""
    times: list[float] = []
    while not times or sum(times) < budget_seconds:
        times.append(run())
    return min(times)


def in_turns(first: Callable[[], float], second: Callable[[], float], turns: int) -> tuple[float, float]:
    """The least of each. They alternate, so that a slow spell of the machine does not fall on one alone."""
    firsts, seconds = zip(*((first(), second()) for _ in range(turns)), strict=True)
    return min(firsts), min(seconds)


def best_cpu_seconds(commands: Sequence[Command], folder: Path, budget_seconds: float) -> float:
    return least(lambda: sum(cpu_seconds(command, folder) for command in commands), budget_seconds)


def peak_bytes(command: Command, folder: Path) -> int:
    """A child's peak includes its parent's size at the fork, so the parent is GNU time and not Python."""
    with tempfile.NamedTemporaryFile("r") as report:
        cpu_seconds([find_tool("time"), "--format=%M", f"--output={report.name}", *command], folder)
        return 1024 * int(report.read())
