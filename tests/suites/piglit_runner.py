"""Has piglit's shader_runner run test scripts on llvmpipe, many to a process, and remembers the results."""

import hashlib
import json
import os
import re
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.tools import TIMEOUT_SECONDS, find_tool
from harness.vulkan import DRIVER_SETTINGS

START = re.compile(r"^PIGLIT TEST: \d+ - (\d+)$", re.M)
RESULT = re.compile(r'^PIGLIT: \{"(?:subtest": \{"\d+" ?|result"): "(\w+)"', re.M)
ES_REQUIREMENT = re.compile(r"^GL ES >= (\d)", re.M)

# Runs vertex shaders without LLVM. That leaves llvmpipe no tessellation, and so no claim to OpenGL 4.
INTERPRETER_SETTINGS = {
    "DRAW_USE_LLVM": "0",
    "MESA_EXTENSION_OVERRIDE": "+GL_ARB_tessellation_shader",
    "MESA_GL_VERSION_OVERRIDE": "4.5",
    "MESA_GLSL_VERSION_OVERRIDE": "450",
}


@dataclass(frozen=True)
class Result:
    status: str
    log: str = ""

    @property
    def passed(self) -> bool:
        return self.status in ("pass", "warn")


class Runner:
    """Scripts that need the same context should be neighbours: a new context costs more than most tests."""

    def __init__(self, folder: Path, cache_file: Path | None) -> None:
        self._programs = folder / "bin"
        self._cache_file = cache_file
        self._lock = threading.Lock()
        lines = cache_file.read_text().splitlines() if cache_file and cache_file.exists() else []
        self._results = {key: Result(status, log) for key, status, log in map(json.loads, lines)}

    def run(self, scripts: Sequence[str], interpret: bool = False) -> list[Result]:
        settings = DRIVER_SETTINGS | (INTERPRETER_SETTINGS if interpret else {})
        keys = ["i" * interpret + hashlib.sha1(script.encode("latin-1")).hexdigest() for script in scripts]
        by_program: dict[str, dict[str, str]] = {}
        for key, script in zip(keys, scripts, strict=True):
            if key not in self._results:
                es = ES_REQUIREMENT.search(script)
                by_program.setdefault(f"shader_runner_gles{es[1]}" if es else "shader_runner", {})[key] = (
                    script
                )
        for name, waiting in by_program.items():
            program = find_tool(self._programs / name)
            self._remember(
                dict(zip(waiting, _run_all(program, settings, list(waiting.values())), strict=True))
            )
        return [self._results[key] for key in keys]

    def _remember(self, results: dict[str, Result]) -> None:
        self._results |= results
        if self._cache_file:
            with self._lock, self._cache_file.open("a") as file:
                file.write("".join(json.dumps([key, r.status, r.log]) + "\n" for key, r in results.items()))


def _run_all(program: Path, settings: dict[str, str], scripts: Sequence[str]) -> list[Result]:
    results: list[Result] = []
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        paths = [Path(folder, f"{number}.shader_test") for number in range(len(scripts))]
        for path, script in zip(paths, scripts, strict=True):
            path.write_text(script, "latin-1")
        # Some failures and skips end the process. A test that sets a resource limit sets it for good.
        while len(results) < len(paths):
            rest = range(len(results), len(paths))
            end = next((number + 1 for number in rest if "\nrlimit " in scripts[number]), len(paths))
            results += _run_process(program, settings, paths[rest.start : end])
        # One test may leave state behind that spoils the next, so only a failure on its own counts.
        for number, result in enumerate(results):
            if result.status in ("fail", "crash") and len(paths) > 1 and "Failed to" not in result.log:
                [results[number]] = _run_process(program, settings, [paths[number]])
    return results


def _run_process(program: Path, settings: dict[str, str], paths: Sequence[Path]) -> list[Result]:
    """The results of the first of the files, and of as many others as the process got to."""
    environment = settings | {"PIGLIT_PLATFORM": "surfaceless_egl"} | dict(os.environ)
    command: list[str | Path] = [program, *paths, "-auto", "-fbo", "-report-subtests"]
    try:
        output = subprocess.run(
            command,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=TIMEOUT_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as timeout:
        output = timeout.stdout or b""
    first, *parts = START.split(output.decode("latin-1"))
    logs = dict(zip(parts[::2], parts[1::2], strict=True)) or {"": first}
    results = []
    for log in logs.values():
        status = RESULT.search(log)
        words = " ".join((log[: status.start()] if status else log).split())[:400]
        results.append(Result(status[1] if status else "crash", words))
    return results
