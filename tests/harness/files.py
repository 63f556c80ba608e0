"""Finds the data files that are tests."""

from collections.abc import Collection
from pathlib import Path

from harness.stages import STAGE_EXTENSIONS


def find_tests(folder: Path, extensions: Collection[str] = STAGE_EXTENSIONS) -> dict[str, Path]:
    """The files under a folder, by their path from it."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix[1:] in extensions)
    return {path.relative_to(folder).as_posix(): path for path in paths}


def kind_of(path: Path) -> str:
    """The extension, which in an HLSL test stands before `.hlsl`."""
    return Path(path.name.removesuffix(".hlsl")).suffix[1:]


def find_hlsl_tests(folder: Path, kinds: Collection[str] = STAGE_EXTENSIONS) -> dict[str, Path]:
    """The files named NAME.KIND.hlsl."""
    return {name: path for name, path in find_tests(folder, ["hlsl"]).items() if kind_of(path) in kinds}


def read_test(path: Path) -> str:
    """An HLSL file is given the flag that its name implies."""
    return path.read_text(errors="replace") + ("\n// flags: -x hlsl\n" if path.suffix == ".hlsl" else "")
