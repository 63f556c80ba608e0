"""Compiles HLSL in batches, with the flags of shale or of glslc."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from harness.tools import Compiler, Failure, crash_summary, first_error

PROFILE_OF_STAGE = {
    **{"vert": "vs", "tesc": "hs", "tese": "ds", "geom": "gs", "frag": "ps", "comp": "cs"},
    **{"task": "as", "mesh": "ms"},
}
GLSLC_BASES = {"b": ["ubo"], "t": ["texture", "ssbo"], "s": ["sampler"], "u": ["image", "uav"]}


@dataclass(frozen=True)
class Options:
    """`model` is written as in a profile: `5_0`. `shifts` adds to the registers of a letter."""

    stage: str
    model: str
    target_env: str
    dxc_flags: Sequence[str] = ()
    shifts: Mapping[str, int] = field(default_factory=dict)

    def flags(self, compiler: Compiler) -> list[str]:
        common = ["-x", "hlsl", f"-fshader-stage={self.stage}"]
        common += [f"--target-env={self.target_env}"] if self.target_env else []
        return common + (self._for_glslc() if compiler.path.name == "glslc" else self._for_shale())

    def _for_shale(self) -> list[str]:
        flags = [f"--hlsl-profile={PROFILE_OF_STAGE.get(self.stage, 'lib')}_{self.model}", *self.dxc_flags]
        for letter, shift in self.shifts.items():
            flags += [f"-fvk-{letter}-shift", str(shift), "all"]
        return flags

    def _for_glslc(self) -> list[str]:
        """glslc has no profiles, and few of DXC's flags."""
        flags = ["-fauto-bind-uniforms", "-fhlsl-iomap", "-fhlsl-functionality1"]
        flags += ["-fhlsl-16bit-types"] if "-enable-16bit-types" in self.dxc_flags else []
        for letter, shift in self.shifts.items():
            for kind in GLSLC_BASES[letter]:
                flags += [f"-f{kind}-binding-base", str(shift)]
        return flags


def flags_for_stage(flags: Sequence[str], stage: str) -> list[str]:
    """Keeps the model of a profile among the flags, and changes its stage."""
    return [re.sub(r"(?<=^--hlsl-profile=)[a-z]+", PROFILE_OF_STAGE[stage], flag) for flag in flags]


class Source(Protocol):
    @property
    def file_name(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def options(self) -> Options: ...


S = TypeVar("S", bound=Source)


def compile_all(
    compiler: Compiler, shaders: Iterable[S], extra_flags: Sequence[str]
) -> dict[S, bytes | Failure]:
    """Uses a process for each set of flags."""
    groups = defaultdict(list)
    for shader in shaders:
        groups[tuple(shader.options.flags(compiler))].append(shader)
    results: dict[S, bytes | Failure] = {}
    for flags, group in groups.items():
        texts = {shader.file_name: shader.text for shader in group}
        compiled = compiler.compile_texts(texts, [*flags, "-w", *extra_flags])
        results |= {shader: compiled[shader.file_name] for shader in group}
    return results


def is_refusal(failure: Failure) -> bool:
    return str(failure).startswith("refused: ") and "[internal-error]" not in str(failure)


def summary(failure: Failure) -> str:
    """Without paths, and of many errors only the first."""
    text = str(failure)
    if text.startswith("exit status"):
        return crash_summary(failure)
    return f"refused: {first_error(text.removeprefix('refused: '))}" if text.startswith("refused: ") else text
