"""Reads the records of the WebGL suite, and compiles them in batches."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.parallel import chunks
from harness.tools import Compiler, Failure

BATCH_SIZE = 200


@dataclass(frozen=True)
class Record:
    name: str
    file: str
    dialect: str
    stage: str
    extensions: tuple[str, ...]
    flags: tuple[str, ...]
    ok: bool
    log: str
    source: str


@dataclass(frozen=True)
class Answer:
    """What the compiler made of a record. One that crashed it has neither accepted nor refused it."""

    error: str = ""
    crashed: bool = False
    output: str = ""


def read_records(folder: Path) -> list[Record]:
    limits = json.loads((folder / "limits.json").read_text())
    records = []
    for path in sorted(folder.glob("*.jsonl")):
        for line in path.read_bytes().splitlines():
            row = json.loads(line)
            dialect, extensions = row["dialect"], tuple(row["extensions"])
            own_limits = dict(limits[dialect])
            for extension in extensions:
                own_limits |= limits.get(f"{dialect}+{extension}", {})
            flags = [f"--dialect={dialect}", *(f"--enable-extension={name}" for name in extensions)]
            flags += [f"--limit={name}={value}" for name, value in own_limits.items()]
            context = (dialect, row["stage"], extensions, tuple(flags))
            records.append(Record(row["name"], path.name, *context, row["ok"], row["log"], row["source"]))
    return records


def batches(records: Sequence[Record]) -> list[Sequence[Record]]:
    """Groups records that need the same kind of context, and so the same flags."""
    groups = defaultdict(list)
    for record in records:
        groups[record.flags].append(record)
    return [batch for group in groups.values() for batch in chunks(group, BATCH_SIZE)]


def compile_batch(compiler: Compiler, batch: Sequence[Record], flags: Sequence[str]) -> list[Answer]:
    """Uses one process, and more only where it cannot tell which record went wrong."""
    try:
        return _compile_together(compiler, batch, flags)
    except Failure as failure:
        if len(batch) == 1:
            return [Answer(str(failure), crashed=True)]
    half = len(batch) // 2
    return compile_batch(compiler, batch[:half], flags) + compile_batch(compiler, batch[half:], flags)


def _compile_together(compiler: Compiler, batch: Sequence[Record], flags: Sequence[str]) -> list[Answer]:
    names = [f"{number}.{record.stage}" for number, record in enumerate(batch)]
    with tempfile.TemporaryDirectory(prefix="shale-") as scratch:
        folder = Path(scratch)
        for name, record in zip(names, batch, strict=True):
            (folder / name).write_bytes(record.source.encode(errors="surrogatepass"))
        common = ["-j1", "-w", "--diagnostics-format=json", "-o", "./"]
        outcome = compiler.run([*common, *batch[0].flags, *flags, *names], folder, statuses=(0, 1))
        outputs = {path.stem: path.read_text() for path in folder.glob("*.glsl")}

    errors: dict[str, str] = {}
    for message in json.loads(outcome.stderr):
        # `#line` can rename a file.
        name = names[0] if len(names) == 1 else message["file"]
        if message["severity"] == "error":
            errors.setdefault(name, f"{message['line']}: {message['message']} [{message['name']}]")
    if errors.keys() - set(names) or bool(errors) != bool(outcome.status):
        raise Failure(f"exit status {outcome.status} with these errors: {errors}")
    return [Answer(errors.get(name, ""), output=outputs.get(name, "")) for name in names]
