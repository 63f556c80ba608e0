"""What the drivers of suites share: choosing cases, known failures and the printed score."""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeVar

from harness.tools import share

T = TypeVar("T")


def add_selection_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--match", default="*", help="a pattern for the names of the cases to run")
    parser.add_argument("--sample", type=int, help="run only this many, the same in every run")
    parser.add_argument("--failures", type=Path, help="write every failure to this file, one a line")
    parser.add_argument("--only", type=Path, help="run only the cases in a file that --failures wrote")
    parser.add_argument("--show", type=int, default=3, help="how many failures of a kind to print")


def spread(items: Sequence[T], count: int | None) -> list[T]:
    """`count` of the items, evenly spaced. None takes all."""
    if count is None or count >= len(items):
        return list(items)
    return [items[index * len(items) // count] for index in range(count)]


def matching(cases: Iterable[T], name_of: Callable[[T], str], arguments: argparse.Namespace) -> list[T]:
    only = read_reasons(arguments.only) if arguments.only else None
    found = [case for case in cases if fnmatchcase(name_of(case), arguments.match)]
    return [case for case in found if only is None or name_of(case) in only]


def select(cases: Iterable[T], name_of: Callable[[T], str], arguments: argparse.Namespace) -> list[T]:
    chosen = spread(matching(cases, name_of, arguments), arguments.sample)
    if not chosen:
        raise SystemExit("no cases to run")
    return chosen


def read_reasons(path: Path) -> dict[str, str]:
    """Reads lines of the form "NAME: reason"."""
    lines = [line for line in path.read_text().splitlines() if line and not line.startswith("#")]
    return {name: reason for name, _, reason in (line.partition(": ") for line in lines)}


def surprises(names: Iterable[str], failures: Mapping[str, str], known: Mapping[str, str]) -> list[str]:
    """The failures that are not known, and the known ones that pass."""
    passing = (known.keys() & set(names)) - failures.keys()
    return [f"{name}: {text}" for name, text in failures.items() if name not in known] + [
        f"{name} passes, but is listed as a known failure" for name in sorted(passing)
    ]


def _kind(failure: str) -> str:
    return re.sub(r"'[^']*'|`[^']*'|\d+", "", failure.partition("\n")[0])


def report(
    groups: Mapping[str, str],
    failures: Mapping[str, str],
    known: Mapping[str, str],
    arguments: argparse.Namespace,
) -> int:
    """Prints the failures by kind and the score by each case's group. Returns the exit status."""
    lines = {name: f"{name}: {' '.join(text.split())}" for name, text in failures.items()}
    if arguments.failures:
        arguments.failures.write_text("".join(f"{line}\n" for line in lines.values()))
    kinds = defaultdict(list)
    for name, text in failures.items():
        if name not in known:
            kinds[_kind(text)].append(lines[name])
    for alike in sorted(kinds.values(), key=len, reverse=True):
        for line in spread(alike, arguments.show):
            print(f"FAIL {line[:300]}")
        if len(alike) > arguments.show:
            print(f"     and {len(alike) - arguments.show} more like these")

    failed = Counter(groups[name] for name in failures)
    totals = Counter(groups.values())
    width = max(map(len, [*totals, "total"])) + 2
    for group, total in totals.items():
        print(f"{group:{width}}{share(total - failed[group], total)}")
    print(f"{'total':{width}}{share(len(groups) - len(failures), len(groups))}")
    if known_count := len(failures.keys() & known.keys()):
        print(f"{known_count} of the failures are known")
    return 1 if kinds else 0
