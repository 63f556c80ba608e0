"""Turns a public collection of shaders into a flat folder of single stages, and caches glslc's output."""

import argparse
import hashlib
import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from harness.stages import EXTENSION_OF_STAGE, STAGE_EXTENSIONS, split_stages
from harness.tools import Compiler, batch_output

# Latin-1 carries any byte through unchanged; the collections mix encodings in their comments.
ENCODING = "latin-1"
INCLUDE = re.compile(r'^#include\s+"([^"]+)".*$', re.M)
OPTIONAL_INCLUDE = re.compile(r'^#pragma include_optional\s+"([^"]+)".*$', re.M)
GLSLC_BATCH = 24
GLSLC_CPU_SECONDS = 20


@dataclass(frozen=True)
class Collection:
    name: str
    target_env: str
    stages: list[Path]


def add_collection_arguments(parser: argparse.ArgumentParser) -> None:
    default = Path(tempfile.gettempdir(), "shale-work")
    parser.add_argument("--work", type=Path, default=default, help="keeps split stages and glslc's output")
    parser.add_argument("--target-env", help="default: vulkan1.0 for libretro's shaders, else vulkan1.2")
    parser.add_argument("--match", default="*", help="a pattern for the names of the split stages")
    parser.add_argument("--sample", type=int, help="use only this many, the same in every run")


def prepare(folder: Path, work: Path, target_env: str | None = None) -> Collection:
    """Reads libretro's .slang files if `folder` has any, else the files with a stage's extension."""
    folder = folder.resolve()
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    slang_files = [path for path in files if path.suffix == ".slang"]
    name = "libretro" if slang_files else folder.name
    output = work.absolute() / name
    output.mkdir(parents=True, exist_ok=True)
    stages = []
    for path in slang_files or [path for path in files if path.suffix[1:] in STAGE_EXTENSIONS]:
        stem = "__".join(path.relative_to(folder).with_suffix("").parts)
        if slang_files:
            texts = split_stages(_paste_includes(path))
        else:
            texts = {path.suffix[1:]: _redirect_includes(path, output)}
        for extension, text in texts.items():
            # Keeps a.mesh and a.task apart, which `glslc -c` would both write to a.spv.
            mark = "" if extension in EXTENSION_OF_STAGE.values() else f"_{extension}"
            stages.append(output / f"{stem}{mark}.{extension}")
            _write_if_changed(stages[-1], text.encode(ENCODING))
    if not stages:
        raise SystemExit(f"no shaders in {folder}")
    return Collection(name, target_env or ("vulkan1.0" if slang_files else "vulkan1.2"), stages)


def select(stages: Sequence[Path], pattern: str, count: int | None) -> list[Path]:
    """Of the stages whose names match, `count` spread evenly, the same in every run. None takes all."""
    matching = [stage for stage in stages if fnmatchcase(stage.name, pattern)]
    if count is None or count >= len(matching):
        return matching
    return [matching[index * len(matching) // count] for index in range(count)]


def _paste_includes(path: Path, parents: tuple[Path, ...] = ()) -> str:
    """Pastes as RetroArch does, without regard for conditionals. A missing file is left to the compiler."""

    def paste(directive: re.Match[str]) -> str:
        included = (path.parent / directive[1]).resolve()
        if not included.is_file() or included in parents:
            return directive[0]
        return _paste_includes(included, (*parents, path))

    return OPTIONAL_INCLUDE.sub(paste, INCLUDE.sub(paste, path.read_text(ENCODING)))


def _redirect_includes(path: Path, new_folder: Path) -> str:
    way_back = os.path.relpath(path.parent, new_folder.resolve())
    return INCLUDE.sub(lambda include: f'#include "{way_back}/{include[1]}"', path.read_text(ENCODING))


def _write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.write_bytes(content)


class GlslcCache:
    """glslc's output by the hash of the source. An empty entry stands for a refusal or a timeout."""

    def __init__(self, glslc: Compiler, work: Path, flags: Sequence[str]) -> None:
        self.command = [str(glslc.path), "-c", *flags]
        key = hashlib.sha1(glslc.run(["--version"]).stdout + " ".join(flags).encode()).hexdigest()
        self.folder = work.absolute() / "glslc-cache" / key[:12]
        self.folder.mkdir(parents=True, exist_ok=True)

    def modules(self, sources: Sequence[Path]) -> dict[Path, bytes]:
        """The module of each source that glslc compiles within GLSLC_CPU_SECONDS."""
        entries = {source: self._entry(source) for source in sources}
        missing = list({entry: source for source, entry in entries.items() if not entry.exists()}.values())
        for start in range(0, len(missing), GLSLC_BATCH):
            self._fill(missing[start : start + GLSLC_BATCH])
        return {source: module for source, entry in entries.items() if (module := entry.read_bytes())}

    def _entry(self, source: Path) -> Path:
        return self.folder / f"{hashlib.sha1(source.read_bytes()).hexdigest()}{source.suffix}.spv"

    def _fill(self, sources: Sequence[Path]) -> None:
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            process = subprocess.Popen([*self.command, *sources], cwd=scratch, stderr=subprocess.DEVNULL)
            # A limit on CPU time, so that a busy machine does not change what is cached.
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (GLSLC_CPU_SECONDS, GLSLC_CPU_SECONDS))
            finished = process.wait() >= 0
            for source in sources:
                if output := batch_output(Path(scratch), source):
                    output.rename(self._entry(source))
                elif finished or len(sources) == 1:
                    self._entry(source).touch()
                else:
                    self._fill([source])
