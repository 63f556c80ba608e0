"""Builds the job that an execution test's directives describe. See docs/testing.md."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from harness.directives import Directive
from harness.hosts import VulkanHost
from harness.values import encode, parse_values
from harness.vulkan import FORMATS, VIEW_TYPES, Descriptor, Format, ImageShape, Slot, Usage

SLOT = re.compile(r"(?:(?:(\d+)\.)?(\d+)|([A-Za-z_][\w.]*))(?:\[(\d+)\])?")
EXTENT = re.compile(r"\d+(x\d+){1,2}")
MIN_BUFFER_SIZE = 4


class Scene:
    """`resources` holds everything that a test can name: slots as written, `push`, `colorN` and so on."""

    def __init__(self, directives: Sequence[Directive], is_compute: bool, host: VulkanHost) -> None:
        self.job, self._host = host.job, host
        self._uniforms: dict[str, list[float]] = {}
        self.resources: dict[str, int] = {}
        self._targets: list[ImageShape] = []
        self._is_compute = is_compute
        self._work = [directive for directive in directives if directive.name in ("dispatch", "draw")]
        handlers: dict[str, Callable[[Directive], None]] = {
            "buffer": lambda directive: self._buffer(directive, Descriptor.STORAGE_BUFFER),
            "uniform": lambda directive: self._buffer(directive, Descriptor.UNIFORM_BUFFER),
            "texture-buffer": lambda directive: self._buffer(directive, Descriptor.UNIFORM_TEXEL_BUFFER),
            "image-buffer": lambda directive: self._buffer(directive, Descriptor.STORAGE_TEXEL_BUFFER),
            "counters": self._counters,
            "set": self._set,
            "push": self._push,
            "address": self._address,
            "specialize": self._specialize,
            "texture": self._texture,
            "sampler": self._separate_sampler,
            "image": self._image,
            "input": self._input_attachment,
            "attribute": self._attribute,
            "target": self._target,
            "depth": self._depth,
        }
        for directive in directives:
            if directive.name in handlers:
                handlers[directive.name](directive)
            elif directive not in self._work:
                raise ValueError(f"line {directive.line}: unknown directive '{directive.name}'")

    def add_work(self) -> None:
        """Adds the dispatches or draws; by default one work group, or one triangle over one pixel."""
        self._host.finish(self._uniforms)
        if not self._is_compute and not self._targets:
            self._target(Directive(0, "target", [], ""))
        default = Directive(0, "dispatch", [], "1") if self._is_compute else Directive(0, "draw", [], "3")
        for work in self._work or [default]:
            counts = [int(count) for count in work.text.split(",")]
            if work.name == "dispatch":
                self.job.dispatch(*counts)
            else:
                self.job.draw(
                    work.words[0] if work.words else "triangles",
                    counts[0],
                    instances=work.option("instances", 1),
                    first_vertex=work.option("first_vertex", 0),
                    first_instance=work.option("first_instance", 0),
                    patch_size=work.option("patch_size", 0),
                )

    def _bind(
        self, directive: Directive, kind: Descriptor, resource: int, sampler: int | None = None
    ) -> None:
        set_number, binding, name, element = _place(directive)
        if slot := self._host.slot(name) if name else Slot(int(binding), int(set_number or 0)):
            contents = _contents(directive) if kind == Descriptor.UNIFORM_BUFFER else b""
            self._host.bind(
                Slot(slot.binding, slot.set, int(element or 0)), kind, resource, sampler, contents
            )
        self.resources[directive.words[0]] = resource

    def _buffer(self, directive: Directive, kind: Descriptor) -> None:
        is_texels = kind in (Descriptor.UNIFORM_TEXEL_BUFFER, Descriptor.STORAGE_TEXEL_BUFFER)
        contents = _contents(directive).ljust(directive.option("size", MIN_BUFFER_SIZE), b"\0")
        self._bind(directive, kind, self.job.buffer(contents, _format(directive) if is_texels else None))

    def _counters(self, directive: Directive) -> None:
        buffer = self.resources[f"counters{directive.words[0]}"] = self.job.buffer(_contents(directive))
        self._host.bind_counters(int(directive.words[0]), buffer)

    def _set(self, directive: Directive) -> None:
        self._uniforms[directive.words[0]] = [scalar.value for scalar in parse_values(directive.text)]

    def _push(self, directive: Directive) -> None:
        self.resources["push"] = self.job.buffer(_contents(directive))
        self._host.push(self.resources["push"], _contents(directive))

    def _address(self, directive: Directive) -> None:
        holder = self.resources[directive.words[0]]
        self.job.write_address(holder, directive.option("offset", 0), self.resources[directive.text])

    def _specialize(self, directive: Directive) -> None:
        self._host.specialize(int(directive.words[0]), _contents(directive))

    def _sampler(self, directive: Directive) -> int:
        words = directive.words
        return self.job.sampler("linear" in words, "repeat" in words, "shadow" in words)

    def _separate_sampler(self, directive: Directive) -> None:
        self._bind(directive, Descriptor.SAMPLER, self._sampler(directive))

    def _texture(self, directive: Directive) -> None:
        image = self.job.image(_shape(directive), Usage.SAMPLED, _texels(directive))
        if "separate" in directive.words:
            self._bind(directive, Descriptor.SAMPLED_IMAGE, image)
        else:
            self._bind(directive, Descriptor.COMBINED_IMAGE_SAMPLER, image, self._sampler(directive))

    def _image(self, directive: Directive) -> None:
        image = self.job.image(_shape(directive), Usage.STORAGE, _texels(directive))
        self._bind(directive, Descriptor.STORAGE_IMAGE, image)

    def _input_attachment(self, directive: Directive) -> None:
        image = self.job.attach(_shape(directive), Usage.INPUT, _texels(directive))
        self._bind(directive, Descriptor.INPUT_ATTACHMENT, image)

    def _attribute(self, directive: Directive) -> None:
        _, number, name, column = _place(directive)
        if (location := self._host.location(name) if name else int(number)) is not None:
            self.job.attribute(location + int(column or 0), _format(directive), _contents(directive))

    def _target(self, directive: Directive) -> None:
        shape = _shape(directive)
        self.resources[f"color{len(self._targets)}"] = self.job.attach(
            shape, Usage.COLOR, _contents(directive)
        )
        self._targets.append(shape)

    def _depth(self, directive: Directive) -> None:
        shape = ImageShape(FORMATS["depth"], self._targets[0].width, self._targets[0].height)
        self.resources["depth"] = self.job.attach(shape, Usage.DEPTH, _contents(directive))


def _place(directive: Directive) -> tuple[str, ...]:
    """The set, number, name and subscript in the first word."""
    if not (place := SLOT.fullmatch(directive.words[0])):
        raise ValueError(f"line {directive.line}: expected [SET.]BINDING or a name, and perhaps [ELEMENT]")
    return place.groups("")


def _contents(directive: Directive) -> bytes:
    return encode(parse_values(directive.text))


def _format(directive: Directive) -> Format:
    return next((FORMATS[word] for word in directive.words if word in FORMATS), FORMATS["rgba32f"])


def _shape(directive: Directive) -> ImageShape:
    extent = next((word for word in directive.words if EXTENT.fullmatch(word)), "1x1")
    width, height, depth = [*map(int, extent.split("x")), 1][:3]
    counts = [directive.option(key, 1) for key in ("layers", "levels", "samples")]
    view = next((word for word in directive.words if word in VIEW_TYPES), "2D")
    return ImageShape(_format(directive), width, height, depth, counts[0], counts[1], counts[2], view)


def _texels(directive: Directive) -> bytes:
    """The stated texels, or else ones whose decimal digits are channel, level, slice, row and column."""
    if directive.text:
        return _contents(directive)
    shape = _shape(directive)
    texels = b""
    for level in range(shape.levels):
        z, y, x, channel = np.indices((*shape.level_extent(level), shape.format.channels))
        digits = 10000 * channel + 1000 * level + 100 * z + 10 * y + x
        scale = 10000 if shape.format is FORMATS["depth"] else 1
        texels += (digits / scale).astype(shape.format.dtype).tobytes()
    return texels
