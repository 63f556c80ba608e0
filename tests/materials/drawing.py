"""What the example's host does with Vulkan, done with GLSL. Pictures are RGB, the top row first."""

import base64
import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from browser.chromium import Chromium, Context, Frames
from harness.opengl import GlJob
from harness.reflection import Item, Reflection, distribute, leaves
from harness.tools import ROOT, Compiler, Toolchain, find_tool, run
from harness.vulkan import FORMATS, Descriptor, Device, ImageShape, Slot, Usage, format_of

FOLDER = ROOT / "examples" / "materials"

Numbers = Mapping[str, Sequence[float]]


@dataclass(frozen=True)
class Program:
    stages: Mapping[str, bytes]
    reflection: Reflection
    constants: Sequence[str]

    def plain_uniforms(self, values: Numbers) -> dict[str, Sequence[float]]:
        parts = list(self.reflection.loose_leaves())
        return {leaf.name: share for name in values for leaf, share in distribute(name, values[name], parts)}

    def blocks(self, values: Numbers) -> dict[str, bytes]:
        contents = {}
        for name, resource in self.reflection.resources.items():
            if resource["kind"] == "uniform_buffer":
                # OpenGL rounds a block's size up to a multiple of 16.
                block = bytearray(resource["size"] + -resource["size"] % 16)
                for member in resource["members"]:
                    for leaf, share in distribute(member["name"], values[member["name"]], [*leaves(member)]):
                        leaf.store(block, share)
                contents[name] = bytes(block)
        return contents

    def streams(self, mesh: Item) -> dict[str, tuple[int, bytes]]:
        """Each input's components a vertex, and its values."""
        wanted = {name: np.array(mesh["streams"][name], "float32") for name in self.reflection.attributes}
        return {name: (len(each) // mesh["vertex_count"], each.tobytes()) for name, each in wanted.items()}


def compile_material(compiler: Compiler, material: str, flags: Sequence[str]) -> Program:
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        source: list[str | Path] = [FOLDER / f"{material}.glsl", "-I", FOLDER / "library"]
        compiler.run([*source, "-Werror", *flags, "--reflect=json", "-o", "./"], Path(folder))
        stages = {path.name.split(".")[1]: path.read_bytes() for path in Path(folder).glob(f"{material}.*")}
        text = Path(folder, "json").read_text()
    constants = [constant["name"] for constant in json.loads(text)["specialization_constants"]]
    return Program(stages, Reflection(text), constants)


class Scene:
    def __init__(self, toolchain: Toolchain, width: int, height: int, near_plane: float) -> None:
        command = [
            str(find_tool(toolchain.build_dir / "describe_scene")),
            str(width / height),
            str(near_plane),
        ]
        self._data = json.loads(run(command).stdout)
        self._width, self._height = width, height
        self.materials = sorted({mesh["material"] for mesh in self._data["objects"]})

    def draw_on_llvmpipe(self, device: Device, programs: Mapping[str, Program]) -> Frames:
        """A job has one program, so each starts from the colours and depths that the last one left."""
        width, height, size = self._width, self._height, self._data["texture_size"]
        color, depth = b"", np.ones(width * height, "float32").tobytes()
        for mesh in self._data["objects"]:
            program, values = programs[mesh["material"]], self._data["uniforms"] | mesh["uniforms"]
            job = GlJob()
            job.use_opengl_depth()
            targets = [
                job.attach(ImageShape(FORMATS["rgba8"], width, height), Usage.COLOR, color),
                job.attach(ImageShape(FORMATS["depth"], width, height), Usage.DEPTH, depth),
            ]
            texture = job.image(
                ImageShape(FORMATS["rgba8"], size, size), Usage.SAMPLED, bytes(self._data["texels"])
            )
            job.name_binding(Slot(0), self._data["texture_name"])
            job.bind(
                Slot(0), Descriptor.COMBINED_IMAGE_SAMPLER, texture, job.sampler(linear=True, repeat=True)
            )
            for number, (name, contents) in enumerate(program.blocks(values).items(), 1):
                job.name_binding(Slot(number), name)
                job.bind(Slot(number), Descriptor.UNIFORM_BUFFER, job.buffer(contents))
            for number, (name, (components, floats)) in enumerate(program.streams(mesh).items()):
                stated = program.reflection.attributes[name]["location"]
                location = number if stated is None else stated
                job.name_input(location, name)
                job.attribute(location, format_of("float32", components), floats)
            for name, share in program.plain_uniforms(values).items():
                job.set_uniform(name, share)
            job.draw("triangles", mesh["vertex_count"])
            for target in targets:
                job.read(target)
            color, depth = device.run(job, program.stages)
        return _upright(np.frombuffer(color, np.uint8).reshape(height, width, 4))

    def draw_in_browser(self, browser: Chromium, dialect: str, programs: Mapping[str, Program]) -> Frames:
        scene = {
            "meshes": [self._for_browser(mesh, programs[mesh["material"]]) for mesh in self._data["objects"]],
            "sampler": self._data["texture_name"],
            "texels": _base64(bytes(self._data["texels"])),
            "textureSize": self._data["texture_size"],
            "width": self._width,
            "height": self._height,
        }
        return _upright(browser.draw_scene(Context(dialect), scene))

    def _for_browser(self, mesh: Item, program: Program) -> dict[str, Any]:
        values = self._data["uniforms"] | mesh["uniforms"]
        streams = program.streams(mesh).items()
        return {
            "vertex": program.stages["vert"].decode(),
            "fragment": program.stages["frag"].decode(),
            "count": mesh["vertex_count"],
            "streams": {name: {"size": size, "floats": _base64(floats)} for name, (size, floats) in streams},
            # WebGL sets an array of matrices whole, and a struct by its members.
            "uniforms": values | program.plain_uniforms(values),
            "blocks": {name: _base64(contents) for name, contents in program.blocks(values).items()},
        }


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _upright(rgba: Frames) -> Frames:
    """OpenGL's first row is the bottom one."""
    return rgba[::-1, :, :3]
