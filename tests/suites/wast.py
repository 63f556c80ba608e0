#!/usr/bin/python3
"""Assembles the text modules of the WebAssembly specification's scripts.

A valid one must equal wat2wasm's, also after shale has printed it. Any other must be refused.
"""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import scores, tools
from harness.parallel import chunks, map_on_threads
from harness.wat import problems_of_refused, problems_of_valid

STRING = rb'"(?:[^"\\]|\\.)*"'
SHAPE = re.compile(rb"%s|;;[^\n\r]*|\(;|[()]" % STRING)
COMMENT_SHAPE = re.compile(rb"\(;|;\)")
BLANKS = rb"(?:\s|;;[^\n]*|\(;.*?;\))*"
MODULE = re.compile(rb"\(%smodule\b\s*(?:\$[^\s()]+)?\s*(quote|binary)?" % BLANKS, re.S)
ESCAPE = re.compile(rb"\\(?:u\{(\w+)\}|([0-9a-fA-F]{2})|(.))")
GROUPS = {b"(assert_malformed": "malformed", b"(assert_invalid": "invalid"}


@dataclass(frozen=True)
class Case:
    name: str
    group: str
    text: bytes


def shape_of(script: bytes) -> Iterator[re.Match[bytes]]:
    """The parentheses and strings outside comments."""
    at = 0
    while found := SHAPE.search(script, at):
        at, depth = found.end(), int(found[0] == b"(;")
        while depth and (mark := COMMENT_SHAPE.search(script, at)):
            at, depth = mark.end(), depth + (1 if mark[0] == b"(;" else -1)
        if found[0][:2] not in (b"(;", b";;"):
            yield found


def unescape(found: re.Match[bytes]) -> bytes:
    code, byte, letter = found.groups()
    if code or byte:
        return chr(int(code, 16)).encode() if code else bytes([int(byte, 16)])
    return {b"n": b"\n", b"r": b"\r", b"t": b"\t"}.get(letter, letter)


def cases_of(path: Path) -> Iterator[Case]:
    script = path.read_bytes()
    opened: list[int] = []
    for found in shape_of(script):
        if found[0] == b"(":
            opened.append(found.start())
        if found[0] != b")":
            continue
        start = opened.pop()
        module = MODULE.match(script, start) if len(opened) < 2 else None
        if not module or module[1] == b"binary":
            continue
        text = script[start : found.end()]
        if module[1]:
            text = b"".join(ESCAPE.sub(unescape, each[0][1:-1]) for each in shape_of(text[1:-1]))
        command = script[opened[0] : start].split()[0] if opened else b""
        line = script.count(b"\n", 0, start) + 1
        yield Case(f"{path.stem}:{line}", GROUPS.get(command, "valid"), text)


def cases_in(folder: Path) -> list[Case]:
    return [case for path in sorted(folder.glob("*.wast")) for case in cases_of(path)]


def run_cases(toolchain: tools.Toolchain, cases: Sequence[Case]) -> dict[str, str]:
    valid = {case.name: case.text for case in cases if case.group == "valid"}
    others = {case.name: case.text for case in cases if case.group != "valid"}
    return (problems_of_valid(toolchain, valid) if valid else {}) | (
        problems_of_refused(toolchain, others) if others else {}
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .wast files")
    tools.add_toolchain_arguments(parser)
    tools.add_jobs_argument(parser)
    scores.add_selection_arguments(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)
    cases = scores.select(cases_in(arguments.folder), lambda case: case.name, arguments)
    parts = map_on_threads(lambda part: run_cases(toolchain, part), chunks(cases, 500), arguments.jobs)
    failures = {name: text for part in parts for name, text in part.items()}
    return scores.report({case.name: case.group for case in cases}, failures, {}, arguments)


if __name__ == "__main__":
    sys.exit(main())
