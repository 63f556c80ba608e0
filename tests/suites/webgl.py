#!/usr/bin/python3
"""Compares shale's verdicts on WebGL shaders with a browser's, and prints the share that agrees."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import tools
from harness.parallel import map_on_threads
from harness.tools import Compiler
from suites.webgl_records import Record, batches, compile_batch, read_records

KNOWN_FAILURES = Path(__file__).with_name("webgl_known_failures.txt")


def known_failures() -> dict[str, str]:
    """The reason for each record that is known to fail."""
    lines = [line for line in KNOWN_FAILURES.read_text().splitlines() if line and not line.startswith("#")]
    return {name: reason for name, _, reason in (line.partition(": ") for line in lines)}


def wrong_verdicts(compiler: Compiler, batch: Sequence[Record]) -> dict[Record, str]:
    failures = {}
    for record, answer in zip(batch, compile_batch(compiler, batch, ["-fsyntax-only"]), strict=True):
        if answer.crashed:
            failures[record] = f"crashed: {answer.error}"
        elif record.ok and answer.error:
            failures[record] = f"refused: {answer.error}"
        elif not record.ok and not answer.error:
            failures[record] = f"accepted; the browser says: {record.log.strip()}"
    return failures


def report(records: Sequence[Record], failures: dict[Record, str], show_sources: bool) -> int:
    """Prints the failures and the shares, and returns the exit status."""
    known = known_failures()
    for record, text in failures.items():
        if record.name in known:
            print(f"known {record.name}: {known[record.name]}")
            continue
        print(f"FAIL {record.name} ({' '.join((record.dialect, record.stage, *record.extensions))}) {text}")
        if show_sources:
            print(record.source.encode(errors="replace").decode())
    failed_by_file = Counter(record.file for record in failures)
    for file, total in Counter(record.file for record in records).items():
        print(f"{file:26}{tools.share(total - failed_by_file[file], total)}")
    print(f"{'total':26}{tools.share(len(records) - len(failures), len(records))}")
    return 1 if {record.name for record in failures} - known.keys() else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .jsonl files and limits.json")
    parser.add_argument("--match", default="*", help="a pattern for the names of the records to use")
    parser.add_argument("--sources", action="store_true", help="print the source of each failure")
    tools.add_toolchain_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler

    records = [each for each in read_records(arguments.folder) if fnmatchcase(each.name, arguments.match)]
    if not records:
        parser.error("no records to use")
    failures: dict[Record, str] = {}
    for found in map_on_threads(
        lambda each: wrong_verdicts(compiler, each), batches(records), arguments.jobs
    ):
        failures |= found
    return report(records, failures, arguments.sources)


if __name__ == "__main__":
    sys.exit(main())
