"""What an application does for each kind of output: it finds resources by name, and sets loose uniforms."""

import re
from collections.abc import Mapping, Sequence

from harness.opengl import GlJob
from harness.reflection import DEFAULT_BLOCK, Reflection, distribute, leaves
from harness.vulkan import Descriptor, Job, Slot

# Out of the way of the numbers that tests state.
NAMED_SET = 100
FIRST_FREE_UNIT = 16

Uniforms = Mapping[str, Sequence[float]]


class VulkanHost:
    """`output` describes the compiled program. A name that is not in it has been optimized away."""

    def __init__(self, output: Reflection) -> None:
        self.job = Job()
        self.output = output

    def slot(self, name: str) -> Slot | None:
        return self.output.slot(name)

    def location(self, attribute: str) -> int | None:
        location: int | None = self.output.attributes.get(attribute, {}).get("location")
        return location

    def bind(self, slot: Slot, kind: Descriptor, resource: int, sampler: int | None, contents: bytes) -> None:
        self.job.bind(slot, kind, resource, sampler)

    def bind_counters(self, binding: int, buffer: int) -> None:
        if slot := self.slot(f"gl_AtomicCounterBlock_{binding}"):
            self.job.bind(slot, Descriptor.STORAGE_BUFFER, buffer)

    def push(self, buffer: int, contents: bytes) -> None:
        self.job.push(buffer)

    def specialize(self, constant_id: int, value: bytes) -> None:
        self.job.specialize(constant_id, value)

    def finish(self, uniforms: Uniforms) -> None:
        """Follows all bindings."""
        if slot := self.slot(DEFAULT_BLOCK):
            self.job.bind(
                slot, Descriptor.UNIFORM_BUFFER, self.job.buffer(self.output.default_block(uniforms))
            )


class WasmHost(VulkanHost):
    def specialize(self, constant_id: int, value: bytes) -> None:
        """A module has no such constants, so the compiler was given the value."""


class OpenGlHost(VulkanHost):
    """For GLSL. `source` describes a Vulkan source as Vulkan sees it; the test's numbers are those."""

    job: GlJob

    def __init__(self, output: Reflection, source: Reflection) -> None:
        super().__init__(output)
        self.job = GlJob()
        self._source = source
        self._names = {slot: name for name in source.resources if (slot := source.slot(name))}
        self._bound: dict[Slot, int] = {}
        self._plain: dict[str, Sequence[float]] = {}
        self._locations = self._locate_attributes()

    def _locate_attributes(self) -> dict[str, int]:
        stated = self.output.attributes | self._source.attributes
        locations = {name: item["location"] for name, item in stated.items() if item["location"] is not None}
        sizes = {name: sum(leaf.columns for leaf in leaves(item)) for name, item in stated.items()}
        for name in stated:
            locations.setdefault(name, max((at + sizes[other] for other, at in locations.items()), default=0))
        return locations

    def slot(self, name: str) -> Slot | None:
        slot = self._source.slot(name) or Slot(len(self._names), NAMED_SET)
        self._names[slot] = name
        return slot

    def location(self, attribute: str) -> int | None:
        return self._locations.get(attribute)

    def bind(self, slot: Slot, kind: Descriptor, resource: int, sampler: int | None, contents: bytes) -> None:
        self._bound[slot] = resource
        name = self._names.get(Slot(slot.binding, slot.set))
        if kind == Descriptor.UNIFORM_BUFFER and name in self._source.resources:
            self._set_members(name, slot.element, contents)
        # Unless the source uses it, nothing in the output has this number.
        if kind not in (Descriptor.SAMPLER, Descriptor.SAMPLED_IMAGE) and (
            name or not self._source.resources
        ):
            self._bind_named(slot, name, kind, resource, sampler)

    def _bind_named(
        self, slot: Slot, name: str | None, kind: Descriptor, resource: int, sampler: int | None
    ) -> None:
        if name:
            self.job.name_binding(slot, self._as_written(name))
        self.job.bind(slot, kind, resource, sampler)

    def _as_written(self, name: str) -> str:
        """GLSL cannot spell every name of HLSL."""
        letters = re.sub(r"[\W_]", "", name)
        alike = (each for each in self.output.resources if re.sub(r"[\W_]", "", each) == letters)
        return name if name in self.output.resources else next(alike, name)

    def _set_members(self, block: str, element: int, contents: bytes) -> None:
        """For a block that has become plain uniforms."""
        resource = self._source.resources[block]
        instance = resource["instance"] + f"[{element}]" * ("[" in resource["type"])
        for leaf in self._source.block_leaves(block):
            self._plain[f"{instance}.{leaf.name}" if instance else leaf.name] = leaf.load(contents)

    def bind_counters(self, binding: int, buffer: int) -> None:
        self.job.bind_counters(binding, buffer)

    def push(self, buffer: int, contents: bytes) -> None:
        for name, resource in self._source.resources.items():
            if resource["kind"] == "push_constant":
                self._set_members(name, 0, contents)

    def specialize(self, constant_id: int, value: bytes) -> None:
        """GLSL has no such constants, so the compiler was given the value."""

    def _bind_combined(self, name: str, texture: str, sampler: str | None) -> None:
        def resources_of(source_name: str | None) -> list[int]:
            whole, _, element = (source_name or "").removesuffix("]").partition("[")
            found = [
                r for at, r in self._bound.items() if Slot(at.binding, at.set) == self._source.slot(whole)
            ]
            return [found[int(element)]] if element else found

        slot = Slot(len(self._names), NAMED_SET)
        self._names[slot] = name
        pairs = [(t, s) for t in resources_of(texture) for s in resources_of(sampler) or [self.job.sampler()]]
        for element, (image, filtering) in enumerate(pairs):
            at = Slot(slot.binding, slot.set, element)
            self._bind_named(at, name, Descriptor.COMBINED_IMAGE_SAMPLER, image, filtering)

    def finish(self, uniforms: Uniforms) -> None:
        for name, resource in self.output.resources.items():
            if "texture" in resource:
                self._bind_combined(name, resource["texture"], resource.get("sampler"))
        self._name_locations()
        loose = self.output.loose_leaves()
        for name, components in [*self._plain.items(), *uniforms.items()]:
            for leaf, share in distribute(name, components, list(loose)):
                self.job.set_uniform(self._address(leaf.name, loose[leaf]), share)

    def _name_locations(self) -> None:
        for name, location in self._locations.items():
            self.job.name_input(location, name)
        for name, item in self._source.outputs.items():
            if item["location"] is not None and not item.get("component"):
                self.job.name_output(item["location"], name)

    def _address(self, name: str, location: int | None) -> str:
        return name


class OpenGlSpirvHost(OpenGlHost):
    """OpenGL knows no names in SPIR-V, so all is found by the numbers in the reflection."""

    def location(self, attribute: str) -> int | None:
        return VulkanHost.location(self, attribute)

    def _bind_named(
        self, slot: Slot, name: str | None, kind: Descriptor, resource: int, sampler: int | None
    ) -> None:
        if not name:
            self.job.bind(slot, kind, resource, sampler)
        elif found := self.output.slot(name):
            self.job.bind(Slot(found.binding, 0, slot.element), kind, resource, sampler)
        else:
            # A sampler in a struct is set like any other uniform.
            members = [
                leaf for leaf in self.output.loose_leaves() if re.sub(r"\[\d+\]", "", leaf.name) == name
            ]
            unit = FIRST_FREE_UNIT + len(self._bound)
            for leaf in members[slot.element : slot.element + 1]:
                self._plain[leaf.name] = [unit]
                self.job.bind(Slot(unit), kind, resource, sampler)

    def _name_locations(self) -> None:
        pass

    def _address(self, name: str, location: int | None) -> str:
        return f"@{location}"
