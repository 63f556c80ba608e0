#!/usr/bin/python3
"""Compiles libretro's .slang files as they are, as modules, and validates both stages of each.

Only the files count whose stages, split as RetroArch splits them, glslc accepts.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import collection, tools
from harness.collection import GlslcCache
from harness.parallel import map_on_threads
from harness.tools import Failure, Toolchain

STAGES = ("vert", "frag")


def accepted_files(toolchain: Toolchain, folder: Path, work: Path, target: str) -> list[Path]:
    stages = collection.prepare(folder, work).stages
    accepted = {stage.name for stage in GlslcCache(toolchain.glslc, work, [target, "-O0"]).modules(stages)}
    stems = {
        path: "__".join(path.relative_to(folder).with_suffix("").parts) for path in folder.rglob("*.slang")
    }
    files = sorted(path for path, stem in stems.items() if all(f"{stem}.{end}" in accepted for end in STAGES))
    print(f"glslc accepts {tools.share(len(files), len(stems))}", flush=True)
    return files


def count_valid(toolchain: Toolchain, files: Sequence[Path], flags: Sequence[str]) -> int:
    """The files have different names. Prints why any of them fails."""
    valid = 0
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        toolchain.compiler.run(["-c", "-j1", *flags, *files], Path(folder), statuses=(0, 1))
        for file in files:
            outputs = [Path(folder, f"{file.stem}.{stage}.spv") for stage in STAGES]
            try:
                if not all(output.exists() for output in outputs):
                    outcome = toolchain.compiler.run(["-c", "-w", *flags, file], Path(folder), (0, 1))
                    raise tools.Refusal(outcome.stderr or "a stage is missing")
                for output in outputs:
                    toolchain.validate(output.read_bytes(), tools.target_env(flags))
                valid += 1
            except Failure as failure:
                print(f"FAIL {file}: {str(failure).splitlines()[0]}", flush=True)
    return valid


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="libretro's slang-shaders")
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    target = f"--target-env={arguments.target_env or 'vulkan1.0'}"
    accepted = accepted_files(toolchain, arguments.folder.resolve(), arguments.work, target)
    files = collection.select(accepted, arguments.match, arguments.sample)
    by_folder = defaultdict(list)
    for file in files:
        by_folder[file.parent].append(file)

    def run_level(level: str) -> bool:
        counts = map_on_threads(
            lambda batch: count_valid(toolchain, batch, [target, level]),
            list(by_folder.values()),
            arguments.jobs,
        )
        valid = sum(counts)
        print(f"valid at {level}: {tools.share(valid, len(files))}", flush=True)
        return valid == len(files)

    verdicts = [run_level(level) for level in arguments.levels or ["-O0"]]
    return 0 if all(verdicts) and files else 1


if __name__ == "__main__":
    sys.exit(main())
