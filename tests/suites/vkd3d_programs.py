"""Compiles vkd3d's shaders, and gives them the registers and the matching by semantic that Direct3D would."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from harness.hlsl import compile_all, summary
from harness.opengl import GlJob
from harness.spirv_interface import Decoration, Interface, Resource, Varying, renumbered
from harness.tools import Failure, Toolchain
from harness.vulkan import Descriptor, Slot
from suites.vkd3d_format import SHIFTS, Shader

RESERVATION = re.compile(r"register\s*\((\s*\w+\s*,)??\s*([btsu])\[?(\d+)", re.I)
FIRST_BLOCKS = ("$Global", "$Params")
SAMPLERS = (Descriptor.SAMPLER, Descriptor.COMBINED_IMAGE_SAMPLER)

Semantic = tuple[str, int]


class LeftOut(Exception):
    """The API or the driver cannot do what a test asks for. The text says what."""


@dataclass(frozen=True)
class Bound:
    """A resource of the job, for one element of a shader's variable. `contents` are a constant buffer's."""

    resource: int
    sampler: int | None = None
    contents: bytes = b""


def _letters(resource: Resource) -> str:
    if resource.kind in SAMPLERS:
        return "s" if resource.kind == Descriptor.SAMPLER else "st"
    return "b" if resource.kind == Descriptor.UNIFORM_BUFFER else "u" if resource.is_writable else "t"


def _precedence(resource: Resource, letter: str) -> tuple[int, int]:
    """The textures that tex2D implies come first, in order of use. Bindings follow the declarations."""
    if letter == "t" and resource.kind == Descriptor.COMBINED_IMAGE_SAMPLER:
        return 0, resource.order_of_use or 0
    ranks = (rank for rank, block in enumerate(FIRST_BLOCKS) if block in "".join(resource.names))
    return next(ranks, len(FIRST_BLOCKS)), resource.binding


def locations(varyings: Sequence[Varying]) -> dict[Semantic, int]:
    """The location of each semantic. An array or a matrix takes the indices that follow its own."""
    found = {}
    for offset in reversed(range(max((each.location_count for each in varyings), default=0))):
        for each in varyings:
            if each.semantic and offset < each.location_count:
                name, index = _semantic(each)
                found[name, index + offset] = each.location + offset
    return found


def _semantic(varying: Varying) -> Semantic:
    name = varying.semantic.rstrip("0123456789")
    return name, int(varying.semantic[len(name) :] or 0)


class Stage:
    """A shader as SPIR-V. Names and semantics come from `described`, its module at -O0."""

    def __init__(self, shader: Shader, module: bytes, described: bytes) -> None:
        self.shader, self.module = shader, module
        self.described = Interface(described)
        self.interface = self.described if module == described else Interface(module)
        self._numbers: dict[tuple[int, int], int] = {}

    @cached_property
    def resources(self) -> list[Resource]:
        """Those that are used."""
        names = {(each.binding, each.kind): each.names for each in self.described.resources}
        return [
            replace(each, names=names.get((each.binding, each.kind), each.names))
            for each in self.interface.resources
            if each.order_of_use is not None
        ]

    def registers(self, target_count: int) -> dict[tuple[int, str], int]:
        """The first register of each variable, by its id and letter."""
        stated = RESERVATION.findall(self.shader.text)
        reserved = [(letter.lower(), int(number)) for _, letter, number in stated]
        # A reservation holds even if unused. One for a profile shows in the binding if it applies.
        taken = {(letter.lower(), int(number)) for profile, letter, number in stated if not profile}
        found: dict[tuple[int, str], int] = {}
        for each in self.resources:
            letters = _letters(each)
            number = each.binding - SHIFTS[letters[0]]
            if any(letter == letters[0] and first <= number for letter, first in reserved):
                found |= {(each.id, letter): number for letter in letters}
                taken |= set(itertools.product(letters, range(number, number + each.count)))
        for letter in SHIFTS:
            waiting = [each for each in self.resources if letter in _letters(each)]
            for each in sorted(waiting, key=lambda resource: _precedence(resource, letter)):
                follows_targets = letter == "u" and self.shader.stage == "frag" and self.shader.model < "6"
                number = target_count if follows_targets else 0
                while any((letter, number + element) in taken for element in range(each.count)):
                    number += 1
                number = found.setdefault((each.id, letter), number)
                taken |= {(letter, number + element) for element in range(each.count)}
        return found

    def moves(self, producer: "Stage") -> dict[int, int]:
        """For each input's location, that of the output with its semantic, where the two differ."""
        outputs = locations(producer.described.outputs)
        found = {each.location: outputs.get(_semantic(each), each.location) for each in self.described.inputs}
        return {old: new for old, new in found.items() if old != new}

    def prepare(self, job: GlJob, bound: Mapping[Resource, Sequence[Bound]], numbers: Iterator[int]) -> None:
        """Binds the resources. Stages are compiled apart, so each variable is given a new number."""
        for each in self.interface.resources:
            self._numbers[each.id, Decoration.SET] = 0
            self._numbers[each.id, Decoration.BINDING] = next(numbers)
        for each, elements in bound.items():
            assert each.kind is not None
            for index, element in enumerate(elements):
                slot = Slot(self._numbers[each.id, Decoration.BINDING], 0, index)
                job.bind(slot, each.kind, element.resource, element.sampler)

    def code(self, producer: "Stage | None") -> bytes:
        """What the driver is given. Follows `prepare`."""
        moves = self.moves(producer) if producer else {}
        inputs = {
            (each.id, int(Decoration.LOCATION)): moves.get(each.location, each.location)
            for each in self.interface.inputs
        }
        return renumbered(self.module, self._numbers | inputs)


class SpirvPrograms:
    """Compiles shaders in batches, and hands them out validated."""

    def __init__(self, toolchain: Toolchain, shaders: Sequence[Shader], levels: Sequence[str]) -> None:
        self._toolchain = toolchain
        self._results = {
            level: compile_all(toolchain.compiler, shaders, [level]) for level in {"-O0", *levels}
        }

    def _module(self, shader: Shader, level: str) -> bytes:
        try:
            return self._toolchain.checked(self._results[level][shader], shader.options.target_env, True)
        except Failure as failure:
            raise Failure(f"{summary(failure)} (in {shader.name})") from None

    def stage(self, shader: Shader, level: str) -> Stage:
        return Stage(shader, self._module(shader, level), self._module(shader, "-O0"))
