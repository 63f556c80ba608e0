"""Finds the data files that are tests."""

from collections.abc import Collection
from pathlib import Path

from harness.stages import STAGE_EXTENSIONS


def find_tests(folder: Path, extensions: Collection[str] = STAGE_EXTENSIONS) -> dict[str, Path]:
    """The files under a folder, by their path from it."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix[1:] in extensions)
    return {path.relative_to(folder).as_posix(): path for path in paths}
