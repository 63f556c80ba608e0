"""Describes work for a Vulkan device and has tests/vkrun do it."""

import os
import select
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import IO

import numpy as np

from harness.tools import TIMEOUT_SECONDS, Failure


@dataclass(frozen=True)
class Format:
    number: int
    dtype: str
    channels: int

    @property
    def texel_size(self) -> int:
        return np.dtype(self.dtype).itemsize * self.channels


FORMATS = {
    "rgba8": Format(37, "uint8", 4),
    "rgba16f": Format(97, "float16", 4),
    "r32ui": Format(98, "uint32", 1),
    "r32i": Format(99, "int32", 1),
    "r32f": Format(100, "float32", 1),
    "rg32ui": Format(101, "uint32", 2),
    "rg32i": Format(102, "int32", 2),
    "rg32f": Format(103, "float32", 2),
    "rgb32ui": Format(104, "uint32", 3),
    "rgb32i": Format(105, "int32", 3),
    "rgb32f": Format(106, "float32", 3),
    "rgba32ui": Format(107, "uint32", 4),
    "rgba32i": Format(108, "int32", 4),
    "rgba32f": Format(109, "float32", 4),
    "depth": Format(126, "float32", 1),
}
VIEW_TYPES = {"1D": 0, "2D": 1, "3D": 2, "Cube": 3, "1DArray": 4, "2DArray": 5, "CubeArray": 6}
STAGE_BITS = {"vert": 1, "tesc": 2, "tese": 4, "geom": 8, "frag": 16, "comp": 32}
TOPOLOGIES = {
    "points": 0,
    "lines": 1,
    "triangles": 3,
    "triangle_strip": 4,
    "lines_adjacency": 6,
    "triangles_adjacency": 8,
    "patches": 10,
}


def format_of(dtype: str, channels: int) -> Format:
    return next(each for each in FORMATS.values() if (each.dtype, each.channels) == (dtype, channels))


class Descriptor(IntEnum):
    SAMPLER = 0
    COMBINED_IMAGE_SAMPLER = 1
    SAMPLED_IMAGE = 2
    STORAGE_IMAGE = 3
    UNIFORM_TEXEL_BUFFER = 4
    STORAGE_TEXEL_BUFFER = 5
    UNIFORM_BUFFER = 6
    STORAGE_BUFFER = 7
    INPUT_ATTACHMENT = 10


class Usage(IntEnum):
    SAMPLED = 4
    STORAGE = 8
    COLOR = 16
    DEPTH = 32
    INPUT = 128


@dataclass(frozen=True)
class ImageShape:
    format: Format
    width: int = 1
    height: int = 1
    depth: int = 1
    layers: int = 1
    levels: int = 1
    samples: int = 1
    view: str = "2D"

    def level_extent(self, level: int) -> tuple[int, int, int]:
        """Slices (of depth, or layers), rows and columns."""
        depth, height, width = (max(size >> level, 1) for size in (self.depth, self.height, self.width))
        return depth * self.layers, height, width

    @property
    def size(self) -> int:
        texels = sum(int(np.prod(self.level_extent(level))) for level in range(self.levels))
        return texels * self.format.texel_size


@dataclass(frozen=True)
class Slot:
    binding: int
    set: int = 0
    element: int = 0


class Job:
    """The commands for one pipeline, without its shaders. Methods that make a resource return its number."""

    def __init__(self) -> None:
        self.commands = bytearray()
        self._resources = 0
        self._reads = 0

    def _add(self, name: str, *arguments: int, payload: bytes = b"") -> None:
        self.commands += encode_command(name, *arguments, payload=payload)

    def _add_resource(self, name: str, *arguments: int, payload: bytes = b"") -> int:
        self._add(name, *arguments, payload=payload)
        self._resources += 1
        return self._resources - 1

    def buffer(self, contents: bytes, texel_format: Format | None = None) -> int:
        return self._add_resource("buffer", texel_format.number if texel_format else 0, payload=contents)

    def image(self, shape: ImageShape, usage: Usage, texels: bytes | None = None) -> int:
        kind = (VIEW_TYPES[shape.view], shape.format.number, shape.format.texel_size)
        extent = (shape.width, shape.height, shape.depth, shape.layers, shape.levels, shape.samples)
        return self._add_resource("image", *kind, *extent, usage, payload=texels or bytes(shape.size))

    def sampler(self, linear: bool = False, repeat: bool = False, compare_less: bool = False) -> int:
        return self._add_resource("sampler", linear, 0 if repeat else 2, compare_less)

    def write(self, buffer: int, contents: bytes) -> None:
        self._add("write", buffer, payload=contents)

    def write_address(self, buffer: int, offset: int, pointee: int) -> None:
        self._add("address", buffer, offset, pointee)

    def bind(self, slot: Slot, kind: Descriptor, resource: int, sampler: int | None = None) -> None:
        sampler = resource if sampler is None else sampler
        self._add("bind", slot.set, slot.binding, slot.element, kind, resource, sampler)

    def push(self, buffer: int) -> None:
        self._add("push", buffer)

    def specialize(self, constant_id: int, value: bytes) -> None:
        self._add("constant", constant_id, payload=value)

    def attribute(self, location: int, element_format: Format, contents: bytes) -> None:
        buffer = self.buffer(contents)
        self._add("attribute", location, element_format.number, element_format.texel_size, buffer)

    def attach(self, shape: ImageShape, usage: Usage, texels: bytes | None = None) -> int:
        """Makes an image and adds it as the next colour, depth or input attachment."""
        image = self.image(shape, usage, texels)
        self._add(usage.name.lower(), image)
        return image

    def dispatch(self, x: int = 1, y: int = 1, z: int = 1) -> None:
        self._add("dispatch", x, y, z)

    def draw(
        self,
        topology: str,
        vertices: int,
        *,
        instances: int = 1,
        first_vertex: int = 0,
        first_instance: int = 0,
        patch_size: int = 0,
    ) -> None:
        self._add("draw", TOPOLOGIES[topology], patch_size, vertices, instances, first_vertex, first_instance)

    def read(self, resource: int) -> int:
        """Returns where the contents will be in the result of `Device.run`."""
        self._add("read", resource)
        self._reads += 1
        return self._reads - 1


def encode_command(name: str, *arguments: int, payload: bytes = b"") -> bytes:
    numbers = " ".join(str(int(number)) for number in (len(arguments), *arguments, len(payload)))
    return f"{name} {numbers}\n".encode() + payload


# Nearly all of a test's time is lavapipe's compile, so LLVM's optimizer and the worker threads only cost.
# Mesa's cache on disk stays on: the levels of a test often become the same code inside the driver.
DRIVER_SETTINGS = {"GALLIVM_PERF": "nopt", "LP_NUM_THREADS": "0"}


class Device:
    """A vkrun or glrun process, started when first needed and again after the driver has crashed or hung."""

    def __init__(self, program: Path, timeout_seconds: float = TIMEOUT_SECONDS) -> None:
        self._program = program
        self._timeout_seconds = timeout_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._log: IO[bytes] | None = None

    def run(self, job: Job, modules: Mapping[str, bytes]) -> list[bytes]:
        """Runs the job with these modules, by stage extension, and returns what its `read`s asked for."""
        shaders = b"".join(
            encode_command("shader", STAGE_BITS[stage], payload=code) for stage, code in modules.items()
        )
        try:
            return self._exchange(shaders + job.commands + encode_command("end"))
        except (BrokenPipeError, EOFError):
            raise Failure(f"the driver stopped: {self.close()}") from None
        except TimeoutError:
            raise Failure(f"the driver gave no answer in {self._timeout_seconds} s: {self.close()}") from None

    def close(self) -> str:
        """Ends the process and returns its last words."""
        process, log = self._process, self._log
        self._process = self._log = None
        if not process or not log:
            return ""
        with process, log:
            process.kill()
            status = process.wait()
            log.seek(0)
            return f"status {status} {log.read().decode(errors='replace')[-2000:]}".strip()

    def _pipes(self) -> tuple[int, int]:
        if not self._process:
            self._log = tempfile.TemporaryFile()  # noqa: SIM115 - lives as long as the process
            self._process = subprocess.Popen(
                [self._program],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=DRIVER_SETTINGS | dict(os.environ),
            )
        assert self._process.stdin and self._process.stdout
        os.set_blocking(self._process.stdin.fileno(), False)
        return self._process.stdin.fileno(), self._process.stdout.fileno()

    def _exchange(self, request: bytes) -> list[bytes]:
        """Writes and reads in turn, since either pipe may fill."""
        to_process, from_process = self._pipes()
        unsent = memoryview(request)
        received = bytearray()
        while (answers := _parse_answers(received)) is None:
            ready = select.select([from_process], [to_process] if unsent else [], [], self._timeout_seconds)
            if ready[0]:
                if not (chunk := os.read(from_process, 1 << 20)):
                    raise EOFError
                received += chunk
            elif ready[1]:
                unsent = unsent[os.write(to_process, unsent) :]
            else:
                raise TimeoutError
        return answers


def _parse_answers(received: bytearray) -> list[bytes] | None:
    """The contents that were read, or None if the job has not ended yet."""
    answers: list[bytes] = []
    start = 0
    while (newline := received.find(b"\n", start)) >= 0:
        if received[start:newline] == b"end":
            return answers
        if received.startswith(b"failed: ", start):
            raise Failure(received[start:newline].decode(errors="replace").removeprefix("failed: "))
        start = newline + 1 + int(received[start:newline])
        answers.append(bytes(received[newline + 1 : start]))
    return None
