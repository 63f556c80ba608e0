"""Assembles WebAssembly text with shale, and judges the results by WABT's."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.tools import ERROR, Failure, Toolchain, find_tool, run


def assemble_many(
    toolchain: Toolchain, texts: Mapping[str, bytes], flags: Sequence[str] = ()
) -> dict[str, bytes | str]:
    """One process for all. Gives each text's output, or else its first error."""
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        Path(folder, "out").mkdir()
        files = {name: f"{number}.wat" for number, name in enumerate(texts)}
        for name, file in files.items():
            Path(folder, file).write_bytes(texts[name])
        outcome = toolchain.compiler.run(
            ["-c", "-j1", *flags, *files.values(), "-o", "out/"], Path(folder), (0, 1)
        )
        errors = dict(reversed(ERROR.findall(outcome.stderr)))
        outputs = {f"{path.stem}.wat": path.read_bytes() for path in Path(folder, "out").iterdir()}
    if errors.keys() ^ outputs.keys() != set(files.values()) or bool(errors) != bool(outcome.status):
        raise Failure(f"not every file has either an output or an error:\n{outcome.stderr[:4000]}")
    return {name: outputs[file] if file in outputs else errors[file] for name, file in files.items()}


def wabt(toolchain: Toolchain, tool: str, given: bytes, *flags: str) -> bytes:
    output = ["--output=-"] if tool == "wat2wasm" else []
    return run([find_tool(tool, toolchain.recent_tools), *flags, "-", *output], stdin=given).stdout


def is_same_module(toolchain: Toolchain, first: bytes, second: bytes) -> bool:
    """The binary format has several ways to write some things."""
    return first == second or wabt(toolchain, "wasm2wat", first) == wabt(toolchain, "wasm2wat", second)


def problems_of_valid(toolchain: Toolchain, texts: Mapping[str, bytes]) -> dict[str, str]:
    """Each text must give wat2wasm's module, and so must the text that shale prints for it."""
    modules = assemble_many(toolchain, texts)
    problems = {name: f"refused: {error}" for name, error in modules.items() if isinstance(error, str)}
    accepted = {name: text for name, text in texts.items() if name not in problems}
    if not accepted:
        return problems
    printed = assemble_many(toolchain, accepted, ["--emit=wat"])
    printed_texts = {name: text for name, text in printed.items() if isinstance(text, bytes)}
    named, named_again = (assemble_many(toolchain, each, ["-g"]) for each in (accepted, printed_texts))
    for name, text in accepted.items():
        module = modules[name]
        assert isinstance(module, bytes)
        try:
            if not is_same_module(toolchain, module, wabt(toolchain, "wat2wasm", text)):
                problems[name] = "differs from wat2wasm's module"
            elif named_again[name] != named[name]:
                problems[name] = "its printed text gives another module"
            elif not is_same_module(toolchain, module, wabt(toolchain, "wat2wasm", printed_texts[name])):
                problems[name] = "wat2wasm makes another module of its printed text"
        except Failure as failure:
            problems[name] = str(failure)
    return problems


def problems_of_refused(toolchain: Toolchain, texts: Mapping[str, bytes]) -> dict[str, str]:
    return {
        name: "accepted" if isinstance(result, bytes) else f"no line and column: {result}"
        for name, result in assemble_many(toolchain, texts).items()
        if isinstance(result, bytes) or not re.match(r"\d+:\d+: ", result)
    }
