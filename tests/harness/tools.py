"""Runs the compiler under test and the tools that judge its output."""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

OPTIMIZATION_LEVELS = ("-O0", "-O", "-Os")

ROOT = Path(__file__).resolve().parents[2]
TIMEOUT_SECONDS = 300
WASM_MAGIC = b"\0asm"
REFLECT = "--reflect=out/json.txt"
SANITIZER_REPORT = re.compile(r"^(==\d+==.*Sanitizer|SUMMARY: \w+Sanitizer|\S+: runtime error: )", re.M)
ERROR = re.compile(r"^([^\s:][^:\n]*):((?:\d+:)* error: .*)", re.M)


class Failure(Exception):
    """A case went wrong. The text says how."""


class Refusal(Failure):
    """The compiler refused its input."""

    def __init__(self, messages: str) -> None:
        super().__init__(f"refused: {first_error(messages)}")
        self.messages = messages


@dataclass(frozen=True)
class Outcome:
    status: int
    stdout: bytes
    stderr: str


def find_tool(name: str | Path, preferred_folder: Path | None = None) -> Path:
    path = shutil.which(name, path=preferred_folder) or shutil.which(name)
    if not path:
        raise FileNotFoundError(f"cannot find the program '{name}'")
    return Path(path).absolute()


def run(
    command: Sequence[str | Path],
    cwd: Path | None = None,
    statuses: Iterable[int] = (0,),
    stdin: bytes = b"",
    timeout: int = TIMEOUT_SECONDS,
) -> Outcome:
    """Runs a program. Any status outside `statuses`, a sanitizer's report or a hang is a Failure."""
    shown = " ".join(map(str, command[:8])) + (" ..." if len(command) > 8 else "")
    try:
        done = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        raise Failure(f"no answer in {timeout} s: {shown}") from None
    stderr = done.stderr.decode(errors="replace")
    if done.returncode not in statuses or SANITIZER_REPORT.search(stderr):
        raise Failure(f"exit status {done.returncode}: {shown}\n{stderr[:4000]}")
    return Outcome(done.returncode, done.stdout, stderr)


def target_env(flags: Sequence[str]) -> str:
    """The environment that compiler flags select, as spirv-val spells it."""
    options = dict(flag.split("=", 1) for flag in flags if flag.startswith("--target-"))
    env = options.get("--target-env", "vulkan")
    env = {"vulkan": "vulkan1.0", "opengl": "opengl4.5"}.get(env, env)
    return "vulkan1.1spv1.4" if env == "vulkan1.1" and options.get("--target-spv") == "spv1.4" else env


def uses_scalar_layout(source: str) -> bool:
    return "GL_EXT_scalar_block_layout" in source


def batch_output(folder: Path, source: Path) -> Path | None:
    """What `-c` wrote for a source. glslc keeps only the six oldest stages' extensions in the name."""
    candidates = (
        folder / name
        for name in (f"{source.name}.spv", f"{source.stem}.spv", f"{source.name}.glsl", f"{source.name}.wasm")
    )
    return next((path for path in candidates if path.exists()), None)


class Compiler:
    """shale, or anything else with glslc's command line."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def run(
        self, arguments: Sequence[str | Path], cwd: Path | None = None, statuses: Iterable[int] = (0,)
    ) -> Outcome:
        return run([self.path, *arguments], cwd, statuses)

    def compile(self, source: Path, flags: Sequence[str]) -> bytes:
        return self.run([*flags, source, "-o", "-"]).stdout

    def compile_many(self, sources: Sequence[Path], flags: Sequence[str]) -> dict[Path, bytes | Failure]:
        """Compiles files with different names in one process. One that crashes it fails alone."""
        if not sources:
            return {}
        with tempfile.TemporaryDirectory(prefix="shale-") as folder:
            try:
                outcome = self.run(["-c", *flags, *sources], Path(folder), statuses=(0, 1))
            except Failure as failure:
                if len(sources) == 1:
                    return {sources[0]: failure}
                half = len(sources) // 2
                return self.compile_many(sources[:half], flags) | self.compile_many(sources[half:], flags)
            results: dict[Path, bytes | Failure] = {}
            for source in sources:
                output = batch_output(Path(folder), source)
                results[source] = output.read_bytes() if output else _refusal(source, outcome)
            return results

    def compile_texts(self, texts: Mapping[str, str], flags: Sequence[str]) -> dict[str, bytes | Failure]:
        """As `compile_many`, for sources in memory, keyed by file name."""
        with tempfile.TemporaryDirectory(prefix="shale-") as folder:
            for name, text in texts.items():
                Path(folder, name).write_text(text)
            results = self.compile_many([Path(folder, name) for name in texts], flags)
        return {path.name: result for path, result in results.items()}

    def refusals(self, sources: Sequence[Path], flags: Sequence[str]) -> dict[Path, str | Failure]:
        """Checks files in one process. Gives the first error of each that is refused, or how it crashed."""
        if not sources:
            return {}
        try:
            outcome = self.run(["-c", "-fsyntax-only", "-w", "-j1", *flags, *sources], statuses=(0, 1))
            errors = ERROR.findall(outcome.stderr)
            if len(sources) == 1:
                return {sources[0]: errors[0][1] if errors else outcome.stderr} if outcome.status else {}
            # After #line, an error may stand under another file's name.
            by_file = {Path(file): text for file, text in reversed(errors)}
            if by_file.keys() <= set(sources) and bool(by_file) == bool(outcome.status):
                return dict(by_file)
        except Failure as failure:
            if len(sources) == 1:
                return {sources[0]: failure}
        half = len(sources) // 2
        return self.refusals(sources[:half], flags) | self.refusals(sources[half:], flags)

    def link_refusal(self, sources: Sequence[Path], flags: Sequence[str]) -> str | Failure | None:
        """As `refusals`, for the files of one program."""
        try:
            outcome = self.run(["--link", "-fsyntax-only", "-w", *flags, *sources], statuses=(0, 1))
        except Failure as failure:
            return failure
        return first_error(outcome.stderr) if outcome.status else None

    def link(self, texts: Mapping[str, str], flags: Sequence[str]) -> dict[str, bytes]:
        """Compiles the files of a program, by name. Gives each stage's output by its extension.

        With the flag REFLECT, the reflection is under "json".
        """
        with tempfile.TemporaryDirectory(prefix="shale-") as folder:
            for name, text in texts.items():
                Path(folder, name).write_text(text, errors="surrogateescape")
            output = Path(folder, "out")
            output.mkdir()
            outcome = self.run(["--link", "-w", "-j1", *flags, *texts, "-o", "out/"], Path(folder), (0, 1))
            if outcome.status:
                raise Refusal(outcome.stderr)
            return {path.stem.rpartition(".")[2]: path.read_bytes() for path in sorted(output.iterdir())}


def first_error(messages: str) -> str:
    """The first error, without the name of its file."""
    error = ERROR.search(messages)
    return error[2] if error else messages.strip()


def crash_summary(failure: Failure) -> str:
    """What `run` raised, in a line and without the command."""
    command, *messages = str(failure).splitlines()
    return " ".join([f"crashed, {command.partition(': ')[0]}:", *messages[:2]])


def wrong_verdict(is_valid: bool, refusal: str | Failure | None) -> str | None:
    """What is wrong with the compiler's answer, in a line."""
    if isinstance(refusal, Failure):
        return crash_summary(refusal)
    if is_valid:
        return None if refusal is None else f"refused: {refusal}"
    return "accepted" if refusal is None else None


def _refusal(source: Path, batch: Outcome) -> Failure:
    errors = [line for line in batch.stderr.splitlines() if "error: " in line]
    own = [line.removeprefix(f"{source.parent}/") for line in errors if line.startswith(f"{source}:")]
    return Failure("refused: " + "\n".join((own or errors)[:10]))


@dataclass
class Toolchain:
    """Finds each program when it is first needed, so that a missing one fails only what needs it."""

    build_dir: Path
    compiler_override: str | None = None
    recent_tools: Path | None = None
    _valid: set[tuple[bytes, str, bool]] = field(default_factory=set)

    @property
    def compiler(self) -> Compiler:
        return Compiler(find_tool(self.compiler_override or self.build_dir / "shale", self.recent_tools))

    @property
    def glslc(self) -> Compiler:
        return Compiler(find_tool("glslc", self.recent_tools))

    @property
    def vkrun(self) -> Path:
        return find_tool(self.build_dir / "vkrun")

    def validate(self, module: bytes, env: str = "vulkan1.0", scalar_layout: bool = False) -> None:
        if (module, env, scalar_layout) in self._valid:
            return
        if module.startswith(WASM_MAGIC):
            language, command = "WebAssembly", [str(find_tool("wasm-validate", self.recent_tools)), "-"]
        else:
            layout = ["--scalar-block-layout"] if scalar_layout else []
            program = str(find_tool("spirv-val", self.recent_tools))
            language, command = "SPIR-V", [program, "--target-env", env, *layout, "-"]
        outcome = run(command, stdin=module, statuses=(0, 1))
        if outcome.status != 0:
            raise Failure(f"invalid {language}: {outcome.stderr.strip()[:2000]}")
        self._valid.add((module, env, scalar_layout))

    def checked(self, result: bytes | Failure, env: str = "vulkan1.0", scalar_layout: bool = False) -> bytes:
        """One result of a batch as a valid module. Raises the Failure otherwise."""
        if isinstance(result, Failure):
            raise result
        self.validate(result, env, scalar_layout)
        return result

    def disassemble(self, module: bytes) -> str:
        command = [str(find_tool("spirv-dis", self.recent_tools)), "--no-color", "-"]
        return run(command, stdin=module).stdout.decode(errors="replace")


def add_toolchain_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--build-dir", type=Path, default=ROOT / "build", help="holds shale and vkrun")
    parser.add_argument("--compiler", help="the compiler to use in place of the built shale")
    parser.add_argument("--recent-tools", type=Path, help="looked in before PATH for spirv-val and glslc")


def toolchain_from(arguments: argparse.Namespace) -> Toolchain:
    return Toolchain(arguments.build_dir.absolute(), arguments.compiler, arguments.recent_tools)


def add_level_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds -O0, -O and -Os, which gather in `levels`."""
    for level in OPTIMIZATION_LEVELS:
        parser.add_argument(level, dest="levels", action="append_const", const=level, help="use this level")


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="default: the cores")


def share(passed: int, total: int) -> str:
    return f"{passed} of {total} ({100 * passed / max(total, 1):.2f}%)"
