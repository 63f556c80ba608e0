"""Runs an execution test at every level and compares what it shows and writes with what it states."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from harness.directives import flags_of, read_directives, texts_of
from harness.scene import Scene
from harness.stages import split_stages
from harness.tools import OPTIMIZATION_LEVELS, ROOT, Failure, Toolchain, target_env, uses_scalar_layout
from harness.values import KINDS, Scalar, decode, describe_difference, parse_values
from harness.vulkan import Descriptor, Device, Slot

RUN_FOLDER = ROOT / "tests" / "run"
FULL_SCREEN_VERTEX_STAGE = RUN_FOLDER / "full_screen.glsl"
STATED_VALUES = re.compile(r"// ([=~]) (.*)")
# The interface of tests/run/show.glsl.
LOG_SLOT, ZERO_SLOT = Slot(0, set=3), Slot(1, set=3)
LOG_SIZE = 1 << 16
WIDENED_TYPES = {"f": "float32", "i": "int32", "u": "uint32"}


def stages_of(path: Path) -> dict[str, str]:
    text = path.read_text()
    return split_stages(text) if path.suffix == ".stages" else {path.suffix[1:]: text}


def check_execution(toolchain: Toolchain, device: Device, script: str, stages: Mapping[str, str]) -> None:
    """`script` is the text with the directives and the stated values; `stages` are sources by extension."""
    if "comp" not in stages:
        stages = {"vert": FULL_SCREEN_VERTEX_STAGE.read_text(), **stages}
    test = _Test(script, "comp" in stages)
    already_run = set()
    for variant in ["", *texts_of(script, "also")]:
        for level in OPTIMIZATION_LEVELS:
            flags = [*flags_of(script), *shlex.split(variant), level]
            try:
                modules = _compile(toolchain, stages, flags)
                if tuple(modules.values()) not in already_run:
                    already_run.add(tuple(modules.values()))
                    test.run(device, modules)
            except Failure as failure:
                raise Failure(f"with {' '.join(flags)}:\n{failure}") from None


def _compile(toolchain: Toolchain, stages: Mapping[str, str], flags: list[str]) -> dict[str, bytes]:
    texts = {f"test.{stage}": text for stage, text in stages.items()}
    results = toolchain.compiler.compile_texts(texts, [*flags, "-I", str(RUN_FOLDER)])
    return {
        stage: toolchain.checked(results[f"test.{stage}"], target_env(flags), uses_scalar_layout(text))
        for stage, text in stages.items()
    }


class _Test:
    def __init__(self, script: str, is_compute: bool) -> None:
        directives = read_directives(script)
        scene = Scene(
            [each for each in directives if each.name not in ("flags", "also", "expect")], is_compute
        )
        self._job = job = scene.job
        log = job.buffer(bytes(LOG_SIZE))
        job.bind(LOG_SLOT, Descriptor.STORAGE_BUFFER, log)
        job.bind(ZERO_SLOT, Descriptor.UNIFORM_BUFFER, job.buffer(bytes(16)))
        scene.add_work()

        self._log_answer = job.read(log)
        self._expected_contents = [
            (each, job.read(scene.resources[each.words[0]])) for each in directives if each.name == "expect"
        ]
        self._lines = dict(enumerate(script.split("\n"), 1))
        self._expected_shown = {
            number: (parse_values(stated[2]), stated[1] == "~")
            for number, line in self._lines.items()
            if (stated := STATED_VALUES.search(line))
        }
        if not self._expected_contents and not self._expected_shown:
            raise ValueError("the test states no values")

    def run(self, device: Device, modules: Mapping[str, bytes]) -> None:
        answers = device.run(self._job, modules)
        if problems := [
            f"line {line}: {self._lines.get(line, '').strip()[:200]}\n    {difference}"
            for line, difference in self._compare(answers)
            if difference
        ]:
            raise Failure("\n".join(problems))

    def _compare(self, answers: list[bytes]) -> Iterator[tuple[int, str | None]]:
        shown = _read_log(answers[self._log_answer])
        for line in sorted(shown.keys() | self._expected_shown.keys()):
            expected, approximate = self._expected_shown.get(line, ([], False))
            yield line, describe_difference(expected, shown[line], approximate)
        for directive, answer in self._expected_contents:
            expected = parse_values(directive.text)
            actual = decode(answers[answer][directive.option("offset", 0) :], like=expected)
            yield directive.line, describe_difference(expected, actual, "approximately" in directive.words)


def _read_log(log: bytes) -> defaultdict[int, list[Scalar]]:
    """The values that each line showed, in order."""
    words = np.frombuffer(log, "uint32")
    shown: defaultdict[int, list[Scalar]] = defaultdict(list)
    position, end = 1, 1 + int(words[0])
    if end > len(words):
        raise Failure("the shader showed more than the log holds")
    while position < end:
        tag = int(words[position])
        line, kind_number, length = tag >> 8, tag >> 4 & 15, tag & 15
        if kind_number >= len(KINDS) or (np.dtype(KINDS[kind_number].dtype).itemsize == 8 and length != 2):
            raise Failure(f"the log holds a damaged tag, {tag:#x}")
        kind = KINDS[kind_number]
        dtype = np.dtype(kind.dtype)
        logged_type = kind.dtype if dtype.itemsize == 8 else WIDENED_TYPES[dtype.kind]
        values = words[position + 1 : position + 1 + length].view(logged_type)
        shown[line] += [Scalar(kind, value) for value in values.tolist()]
        position += 1 + length
    return shown
