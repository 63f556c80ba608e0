"""Runs an execution test at every level and compares what it shows and writes with what it states."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from harness.directives import flags_of, read_directives, texts_of
from harness.files import kind_of
from harness.hlsl import flags_for_stage
from harness.hosts import OpenGlHost, OpenGlSpirvHost, VulkanHost, WasmHost
from harness.outputs import is_hlsl, is_opengl_source, output_flags, version_line
from harness.reflection import Reflection
from harness.scene import Scene
from harness.stages import split_stages
from harness.tools import (
    OPTIMIZATION_LEVELS,
    REFLECT,
    ROOT,
    Failure,
    Toolchain,
    target_env,
    uses_scalar_layout,
)
from harness.values import KINDS, Scalar, decode, describe_difference, parse_values
from harness.vulkan import Device
from harness.wasm import WASM_LEVELS

RUN_FOLDER = ROOT / "tests" / "run"
FULL_SCREEN_VERTEX_STAGE = RUN_FOLDER / "full_screen.glsl"
STATED_VALUES = re.compile(r"// ([=~]) (.*)")
WIDENED_TYPES = {"f": "float32", "i": "int32", "u": "uint32"}
# What show.glsl and corners.glsl need. Only a linked program can be asked for a name.
SHOW_BY_NUMBER = "// buffer 3.0 size=65536:\n// uniform 3.1 size=16:\n"
SHOW_BY_NAME = "// buffer ShowLog size=65536:\n// uniform ShowInput size=16:\n"
CORNERS = "// attribute {} rg32f: float(0, 0, 2, 0, 0, 2)\n"


def stages_of(path: Path) -> dict[str, str]:
    text = path.read_text()
    return split_stages(text) if kind_of(path) == "stages" else {kind_of(path): text}


def check_execution(
    toolchain: Toolchain, device: Device, script: str, stages: Mapping[str, str], output: str = "vulkan"
) -> None:
    """`script` is the text with the directives and the stated values; `stages` are sources by extension."""
    is_opengl = is_opengl_source(script, next(iter(stages.values())))
    setup = SHOW_BY_NAME if is_opengl else SHOW_BY_NUMBER
    if not stages.keys() & {"comp", "vert"}:
        corners = RUN_FOLDER / ("corners.hlsl" if is_hlsl(flags_of(script)) else "corners.glsl")
        vertex_stage = version_line(stages["frag"]) + corners.read_text()
        stages = {"vert": vertex_stage, **stages}
        setup += CORNERS.format("corner" if is_opengl else 0)
    texts = {f"test.{stage}": text for stage, text in stages.items()}

    already_run = []
    for variant in ["", *texts_of(script, "also")]:
        common = [*flags_of(script), *shlex.split(variant), "-I", str(RUN_FOLDER)]
        source = Reflection()
        if output == "wasm":
            common += _specializations(script)
        elif output != "vulkan" and not is_opengl:
            source = Reflection(toolchain.compiler.link(texts, [*common, REFLECT])["json"])
            common += _specializations(script)
        for level in _levels(output):
            flags = [*output_flags(common, output, is_opengl), level]
            try:
                modules, host = _compile(toolchain, texts, flags, output, is_opengl, source)
                if modules not in already_run:
                    already_run.append(modules)
                    test = _Test(script, setup, "comp" in stages, host)
                    test.run(device, modules)
            except Failure as failure:
                raise Failure(f"with {' '.join(flags)}:\n{failure}") from None


def check_module_execution(toolchain: Toolchain, device: Device, script: str, output: str) -> None:
    """The script is itself a module. It is compiled whole, and its resources are found by name."""
    for variant in ["", *texts_of(script, "also")]:
        common = [*flags_of(script), *shlex.split(variant), "-I", str(RUN_FOLDER / "modules")]
        for level in _levels(output):
            flags = [*output_flags(common, output, is_opengl=False), level]
            try:
                modules, host = _compile(toolchain, {"test.glsl": script}, flags, output, True, Reflection())
                _Test(script, SHOW_BY_NAME, "comp" in modules, host).run(device, modules)
            except Failure as failure:
                raise Failure(f"with {' '.join(flags)}:\n{failure}") from None


def _levels(output: str) -> Sequence[str]:
    return WASM_LEVELS if output == "wasm" else OPTIMIZATION_LEVELS


def _specializations(script: str) -> list[str]:
    stated = [each for each in read_directives(script) if each.name == "specialize"]
    return [
        f"--specialize={each.words[0]}={str(parse_values(each.text)[0].value).lower()}" for each in stated
    ]


def _compile(
    toolchain: Toolchain,
    texts: Mapping[str, str],
    flags: Sequence[str],
    output: str,
    is_opengl: bool,
    source: Reflection,
) -> tuple[dict[str, bytes], VulkanHost]:
    # A stage alone refuses --specialize for a constant of another.
    specializes = output == "wasm" and any(flag.startswith("--specialize") for flag in flags)
    is_apart = output in ("vulkan", "wasm") and not is_opengl and not specializes
    host = WasmHost if output == "wasm" else VulkanHost
    if is_apart and is_hlsl(flags):
        modules = {}
        for name, text in texts.items():
            [result] = toolchain.compiler.compile_texts(
                {name: text}, flags_for_stage(flags, name[-4:])
            ).values()
            modules[name[-4:]] = toolchain.checked(result, target_env(flags), scalar_layout=True)
        return modules, host(Reflection())
    if is_apart:
        # Without --link, so that another compiler can confirm the values.
        results = toolchain.compiler.compile_texts(texts, flags)
        env, is_scalar = target_env(flags), any(map(uses_scalar_layout, texts.values()))
        checked = {name[-4:]: toolchain.checked(result, env, is_scalar) for name, result in results.items()}
        return checked, host(Reflection())
    modules = toolchain.compiler.link(texts, [*flags, REFLECT])
    reflection = Reflection(modules.pop("json"))
    if output not in ("vulkan", "opengl", "wasm"):
        return modules, OpenGlHost(reflection, source)
    for module in modules.values():
        toolchain.validate(module, target_env(flags))
    return modules, OpenGlSpirvHost(reflection, source) if output == "opengl" else host(reflection)


class _Test:
    def __init__(self, script: str, setup: str, is_compute: bool, host: VulkanHost) -> None:
        directives = read_directives(f"{script}\n{setup}")
        inputs = [each for each in directives if each.name not in ("flags", "also", "outputs", "expect")]
        scene = Scene(inputs, is_compute, host)
        self._job = job = scene.job
        scene.add_work()

        self._log_answer = job.read(scene.resources[read_directives(setup)[0].words[0]])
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
