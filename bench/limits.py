#!/usr/bin/python3
"""The CPU time and the memory that shale takes to refuse each hostile source, under the default limits."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness.extremes import HOSTILE
from harness.tools import add_toolchain_arguments, first_error, toolchain_from

MOST_SECONDS = 2
MOST_MEGABYTES = 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_toolchain_arguments(parser)
    compiler = toolchain_from(parser.parse_args()).compiler.path
    failures = 0
    for name, (shape, size, flags) in HOSTILE.items():
        with tempfile.TemporaryDirectory(prefix="shale-") as folder:
            Path(folder, shape.file).write_text(shape.text(size))
            # A child of this process would start with its peak memory.
            command = [
                "/usr/bin/time",
                "-f",
                "%U %S %M",
                os.fspath(compiler),
                *flags.split(),
                shape.file,
                "-o",
                "./",
            ]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
        failures += done.returncode != 1 or user + system > MOST_SECONDS or kilobytes / 1024 > MOST_MEGABYTES
        print(
            f"{name:32} {user + system:5.2f} s {kilobytes / 1024:5.0f} MB  {first_error(done.stderr)[:90]}",
            flush=True,
        )
    print(f"{failures} of {len(HOSTILE)} are not refused within {MOST_SECONDS} s and {MOST_MEGABYTES} MB")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
