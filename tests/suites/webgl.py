#!/usr/bin/python3
"""Compares shale's verdicts on WebGL shaders with a browser's, or has Chromium compile shale's output."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from browser.chromium import Chromium, Context
from harness import tools
from harness.parallel import map_on_threads
from harness.tools import Compiler
from suites.webgl_records import Record, batches, compile_batch, read_records

KNOWN_FAILURES = Path(__file__).with_name("webgl_known_failures.txt")
LEVELS = ("-O0", "-O")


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


def refused_outputs(
    compiler: Compiler, browser: Chromium, batch: Sequence[Record], levels: Sequence[str]
) -> dict[Record, str]:
    """Of the records that a browser accepts, those whose GLSL output it does not, in the same context."""
    batch = [record for record in batch if record.ok]
    failures: dict[Record, str] = {}
    for level in levels if batch else ():
        answers = compile_batch(compiler, batch, ["--emit=glsl", level])
        shaders = [(record.stage, answer.output) for record, answer in zip(batch, answers, strict=True)]
        distinct = list(dict.fromkeys(shaders))
        context = Context(batch[0].dialect, batch[0].extensions)
        logs = dict(zip(distinct, browser.compile(context, distinct), strict=True))
        for record, answer, shader in zip(batch, answers, shaders, strict=True):
            if answer.error or not answer.output:
                failures.setdefault(record, f"{level}: no output: {answer.error}")
            elif logs[shader]:
                failures.setdefault(record, f"{level}: the browser says: {logs[shader].splitlines()[0]}")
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
    parser.add_argument("--outputs", action="store_true", help="compile the outputs in place of the verdicts")
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler

    records = [each for each in read_records(arguments.folder) if fnmatchcase(each.name, arguments.match)]
    if not records:
        parser.error("no records to use")
    failures: dict[Record, str] = {}
    if arguments.outputs:
        records = [record for record in records if record.ok]
        with closing(Chromium()) as browser:
            for batch in batches(records):
                failures |= refused_outputs(compiler, browser, batch, arguments.levels or LEVELS)
    else:
        for found in map_on_threads(partial(wrong_verdicts, compiler), batches(records), arguments.jobs):
            failures |= found
    return report(records, failures, arguments.sources)


if __name__ == "__main__":
    sys.exit(main())
