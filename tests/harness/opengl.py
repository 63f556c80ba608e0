"""Describes work for OpenGL. `Device(GLRUN)` does it, with GLSL text or OpenGL's SPIR-V."""

from collections.abc import Mapping, Sequence

import numpy as np

from harness.tools import ROOT
from harness.vulkan import Device, Job, Slot

GLRUN = ROOT / "tests" / "glrun" / "main.py"


class GlJob(Job):
    """Adds names, by which OpenGL finds what older versions cannot give a number."""

    def name_binding(self, slot: Slot, name: str) -> None:
        """Binds to the block or uniform of this name. Without a name, a slot's binding is OpenGL's."""
        self._add("name", slot.set, slot.binding, payload=name.encode())

    def name_input(self, location: int, name: str) -> None:
        self._add("name-input", location, payload=name.encode())

    def name_output(self, location: int, name: str) -> None:
        self._add("name-output", location, payload=name.encode())

    def bind_counters(self, binding: int, buffer: int) -> None:
        self._add("counters", binding, buffer)

    def set_uniform(self, name: str, components: Sequence[float]) -> None:
        """Sets a loose uniform, unless it is inactive, for the draws that follow. `@N` names location N."""
        self._add("set", payload=name.encode() + b"\0" + np.array(components, "float64").tobytes())

    def use_opengl_depth(self) -> None:
        """Clip-space depth runs from -1 to 1 in this job, and not as in Vulkan."""
        self._add("opengl-depth")

    def build(self, link: bool) -> None:
        """Reads the driver's complaints, without running anything."""
        self._add("build", link)
        self._reads += 1


def driver_refusal(device: Device, stages: Mapping[str, bytes], link: bool = True) -> str | None:
    """Mesa's log if it refuses to compile these stages, by extension, or to link them."""
    job = GlJob()
    job.build(link)
    [log] = device.run(job, stages)
    return log.decode(errors="replace").strip() or None
