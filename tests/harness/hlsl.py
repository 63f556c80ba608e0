"""The flags with which tests and drivers compile HLSL, for shale or for glslc."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.tools import Compiler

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
