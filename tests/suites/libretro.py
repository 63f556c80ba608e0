"""Draws one pass of a libretro shader as RetroArch would, over a test picture."""

import re
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from harness.spirv import Member, resources
from harness.vulkan import FORMATS, Descriptor, Device, ImageShape, Job, Slot, Usage

Picture = NDArray[np.float32]

SOURCE = ImageShape(FORMATS["rgba8"], width=40, height=30)
# Not a whole multiple of the source. No pixel's centre lies on a texel's edge, where rounding would decide.
OUTPUT = ImageShape(FORMATS["rgba32f"], width=128, height=96)
PARAMETER = re.compile(r'^\s*#pragma\s+parameter\s+(\w+)\s+"[^"]*"\s+([-+]?[\d.]+)', re.M)
MAX_PUSH_BYTES = 128
SEMANTICS: dict[str, list[float]] = {
    "MVP": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1],
    "FrameCount": [101],
    "Rotation": [0],
    "OriginalFPS": [60],
    "FrameTimeDelta": [16667],
    "OriginalAspect": [4 / 3],
    "OriginalAspectRotated": [4 / 3],
}


def source_picture(seed: int) -> bytes:
    """Ramps, flat sprites with stepped edges and a patch of noise, so that every kind of filter has work."""
    random = np.random.default_rng(seed)
    y, x = np.indices((SOURCE.height, SOURCE.width))
    texels = np.stack([x * 6, y * 8, 255 - x * 3 - y * 4, np.full_like(x, 255)], axis=-1)
    for centre_x, centre_y, radius in random.integers((0, 0, 3), (SOURCE.width, SOURCE.height, 8), (10, 3)):
        texels[np.hypot(x - centre_x, y - centre_y) < radius, :3] = random.integers(0, 256, 3)
    texels[-8:, :10, :3] = random.integers(0, 256, (8, 10, 3))
    return bytes(texels.astype("uint8").tobytes())


def _value(member: Member, parameters: Mapping[str, float]) -> list[float]:
    if member.name in parameters:
        return [parameters[member.name]]
    if member.name in SEMANTICS:
        return SEMANTICS[member.name]
    if "Size" in member.name:
        shape = OUTPUT if member.name in ("OutputSize", "FinalViewportSize") else SOURCE
        return [shape.width, shape.height, 1 / shape.width, 1 / shape.height]
    return [1]


def _block(members: Iterable[Member], parameters: Mapping[str, float]) -> bytes:
    block = bytearray(MAX_PUSH_BYTES)
    for member in members:
        values = np.resize(_value(member, parameters), member.components)
        encoded = values.astype("float32" if member.is_float else "int32").tobytes()
        block = block.ljust(member.offset, b"\0")
        block[member.offset : member.offset + len(encoded)] = encoded
    return bytes(block)


class Pass:
    """The job for one shader. `reference` are its unoptimized modules, whose names tell what to supply."""

    def __init__(self, source: str, reference: Iterable[bytes]) -> None:
        parameters = {name: float(default) for name, default in PARAMETER.findall(source)}
        textures: set[int] = set()
        blocks: dict[int | None, list[Member]] = {}
        for module in reference:
            used = resources(module)
            textures |= used.textures
            for binding, members in used.blocks.items():
                blocks.setdefault(binding, []).extend(members)

        self._job = job = Job()
        for binding, members in blocks.items():
            contents = _block(members, parameters)
            if binding is None:
                job.push(job.buffer(contents[:MAX_PUSH_BYTES]))
            else:
                job.bind(Slot(binding), Descriptor.UNIFORM_BUFFER, job.buffer(contents))
        sampler = job.sampler(linear=True)
        for binding in sorted(textures):
            image = job.image(SOURCE, Usage.SAMPLED, source_picture(seed=binding))
            job.bind(Slot(binding), Descriptor.COMBINED_IMAGE_SAMPLER, image, sampler)

        corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], "float32").tobytes()
        for location in (0, 1):
            job.attribute(location, FORMATS["rg32f"], corners)
        target = job.attach(OUTPUT, Usage.COLOR)
        job.draw("triangle_strip", 4)
        job.read(target)

    def draw(self, device: Device, modules: Mapping[str, bytes]) -> Picture:
        [texels] = device.run(self._job, modules)
        return np.frombuffer(texels, "float32").reshape(OUTPUT.height, OUTPUT.width, 4)
