"""Finds the tests in an installed piglit."""

import argparse
import os
import sysconfig
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from harness.scores import spread

T = TypeVar("T")

DEBIAN_FOLDER = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "", "piglit")


def add_folder_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, nargs="?", default=DEBIAN_FOLDER, help="default: Debian's piglit"
    )


def names(folder: Path, suffixes: tuple[str, ...]) -> Iterator[str]:
    """The written and the generated tests, as paths within the folder."""
    for top in ("tests", "generated_tests"):
        if not (folder / top).is_dir():
            raise FileNotFoundError(f"cannot find piglit's tests in {folder}")
        for parent, _, files in sorted(os.walk(folder / top)):
            prefix = os.path.relpath(parent, folder)
            yield from (f"{prefix}/{file}" for file in sorted(files) if file.endswith(suffixes))


def thin(cases: Sequence[T], name_of: Callable[[T], str], count: int | None) -> list[T]:
    """At most `count` of each folder, so that the generated tests do not crowd out the others."""
    folders: dict[str, list[T]] = {}
    for case in cases:
        folders.setdefault(os.path.dirname(name_of(case)), []).append(case)
    return [case for alike in folders.values() for case in spread(alike, count)]


def group_of(name: str) -> str:
    """The version of the language that a test's folder is named for."""
    _, kind, subject, *_ = name.split("/")
    return subject if kind == "spec" and subject.startswith("glsl-") else "other"
