#!/usr/bin/python3
"""Samples random textures as WebAssembly in Node and on llvmpipe, and compares the values.

A case is an operation, a type of texture, a format and a sampler's state. The first cases take each pair of
operation and type, and each format, in turn.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np

from harness import tools
from pixels.drawing import Drawing, Texture, difference, on_llvmpipe, on_node
from pixels.formats import TEXEL_FORMATS

# Sizes that are odd somewhere, and whose axes reach 1 at different levels.
VIEWS = {
    "1D": {"width": 21},
    "2D": {"width": 27, "height": 12},
    "3D": {"width": 10, "height": 7, "depth": 5},
    "Cube": {"width": 10, "height": 10, "layers": 6},
    "2DRect": {"width": 9, "height": 6},
    "1DArray": {"width": 16, "layers": 3},
    "2DArray": {"width": 8, "height": 11, "layers": 4},
    "CubeArray": {"width": 4, "height": 4, "layers": 18},
    "Buffer": {"width": 256},
}
MIPMAPPED = "1D 2D 3D Cube 1DArray 2DArray CubeArray"
FLAT = "1D 2D 3D 2DRect 1DArray 2DArray"
GATHERED = "2D 2DRect 2DArray"
STORED = f"{MIPMAPPED} 2DRect Buffer"

# The value that each gives, and the views that have it. SHADER defines the capitals.
OPERATIONS = {
    "plain": ("texture(t, AT)", f"{MIPMAPPED} 2DRect"),
    "bias": ("texture(t, AT, random(7) * 3.0 - 1.0)", MIPMAPPED),
    "lod": ("textureLod(t, AT, LOD)", MIPMAPPED),
    "gradients": ("textureGrad(t, AT, SLOPE(0), SLOPE(1))", f"{MIPMAPPED} 2DRect"),
    "offset": ("textureOffset(t, AT, OFFSET)", FLAT),
    "lod offset": ("textureLodOffset(t, AT, LOD, OFFSET)", "1D 2D 3D 1DArray 2DArray"),
    "projected": ("textureProj(t, PROJECTED)", "1D 2D 3D 2DRect"),
    "fetch": ("texelFetch(t, TEXEL(level), level)", "1D 2D 3D 1DArray 2DArray"),
    "fetch offset": ("texelFetchOffset(t, TEXEL(0) - OFFSET, 0, OFFSET)", "1D 2D 3D"),
    "plain fetch": ("texelFetch(t, TEXEL(0))", "2DRect Buffer"),
    "gather": ("textureGather(t, AT, COMPONENT)", f"{GATHERED} Cube CubeArray"),
    "gather offset": ("textureGatherOffset(t, AT, ivec2(random4(7) * 9.0) - 4, COMPONENT)", GATHERED),
    "gather offsets": ("textureGatherOffsets(t, AT, OFFSETS, COMPONENT)", GATHERED),
    "sizes": ("padded(textureSize(t, textureQueryLevels(t) / 2)) + textureQueryLevels(t)", MIPMAPPED),
    "query lod": ("textureQueryLod(t, POINT).xyxy", "1D 2D 3D 1DArray 2DArray"),
    "shadow": ("texture(t, COMPARED)", "1D 2D Cube 2DRect 1DArray 2DArray"),
    "shadow cubes": ("texture(t, AT, DEPTH)", "CubeArray"),
    "shadow lod": ("textureLodOffset(t, COMPARED, LOD, OFFSET)", "1D 2D 1DArray"),
    "shadow projected": ("textureProj(t, 1.5 * vec4(COMPARED, 1.0))", "2D 2DRect"),
    "shadow gather": ("textureGather(t, AT, DEPTH)", f"{GATHERED} Cube CubeArray"),
    "image": ("stored()", STORED),
    "image atomics": ("exchanged()", STORED),
}
PAIRS = [(operation, view) for operation, (_, views) in OPERATIONS.items() for view in views.split()]
WRAPS = ("repeat", "mirror", "clamp", "border", "mirror-clamp")
COMPARISONS = ("never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always")

SHADER = """\
#version 450
{layout}uniform {type} t;
out vec4 color;

vec4 hash(uvec2 place, int seed)
{{
    uvec4 bits = (place.x + 64u * place.y + 4096u * uint(seed) + {seed}u) * uvec4(1, 3, 5, 7) * 2654435769u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    return (vec4((bits ^ (bits >> 13)) >> 16) + 0.3) / 65536.0;
}}
#define pixel uvec2(gl_FragCoord.xy)
#define EXTENT ivec3({extent})
#define random4(seed) hash(pixel, seed)
#define random(seed) random4(seed).x
vec4 padded(int a) {{ return vec4(a); }}
vec4 padded(ivec2 a) {{ return vec4(a, 0, 0); }}
vec4 padded(ivec3 a) {{ return vec4(a, 0); }}

// llvmpipe's logarithm is only exact at powers of two, so the longer of the two slopes has such a length.
vec4 slope(uvec2 place, int axis)
{{
    vec4 direction = (hash(place, 2 + axis) - 0.5) * vec4(lessThan(ivec4(0, 1, 2, 3), ivec4({axis_count})));
    vec4 choices = hash(place, 1);
    float texels = exp2(floor(7.0 * choices.x) - 2.0) * (int(2.0 * choices.y) == axis ? 1.0 : choices.z);
    return texels * normalize(direction) / {texels};
}}

// A plane across each quad. Half of them start within the texture.
vec4 place()
{{
    vec4 origin = {scale} * (pixel.x < 8u ? hash(pixel / 2u, 0) : 5.0 * hash(pixel / 2u, 0) - 2.0) - {shift};
    return origin + float(pixel.x & 1u) * slope(pixel / 2u, 0) + float(pixel.y & 1u) * slope(pixel / 2u, 1);
}}
#define POINT place().{axes}
#define AT {at}
#define PROJECTED (1.5 * vec{projected}(POINT, 1.0))
#define COMPARED {compared}
#define DEPTH (floor(random(4) * 7.0) / 4.0 - 0.25)
#define LOD (random(5) * 6.0 - 1.0)
#define SLOPE(axis) slope(pixel, axis).{axes}
#define OFFSET ivec3(-3, 2, 1).{axes}
#define OFFSETS ivec2[](ivec2(-2, 3), ivec2(0, 0), ivec2(5, -1), ivec2(1, 1))
#define COMPONENT {component}
#define TEXEL(level) ivec3(random4(11).xyz * max(EXTENT >> level * ivec3({halving}), 1)).{whole}
{functions}
void main()
{{
    int level = int(random(6) * {levels});
    color = vec4({value});
}}
"""

# Each pixel has a texel of its own, or none.
OWN_TEXEL = """
    int own = int(pixel.x + 16u * pixel.y);
    ivec3 at = ivec3(own % EXTENT.x, own / EXTENT.x % EXTENT.y, own / EXTENT.x / EXTENT.y);
    if (at.z >= EXTENT.z)
        return vec4(0);"""
FUNCTIONS = {
    "image": """
vec4 stored()
{{{own}
    if (random(0) < 0.5)
        imageStore(t, at.{whole}, {prefix}vec4({stored}));
    return vec4(imageLoad(t, at.{whole}));
}}""",
    "image atomics": """
vec4 exchanged()
{{{own}
    {prefix}vec4 operands = {prefix}vec4(random4(0) * 1e9), before;
    before.x = imageAtomicAdd(t, at.{whole}, operands.x);
    before.y = imageAtomicMax(t, at.{whole}, operands.y);
    before.z = imageAtomicCompSwap(t, at.{whole}, operands.y, operands.z);
    before.w = imageAtomicXor(t, at.{whole}, operands.w);
    return vec4(before ^ imageLoad(t, at.{whole}).x);
}}""",
}


@dataclass(frozen=True)
class Case:
    title: str
    drawing: Drawing
    tolerance: float


def formats_for(operation: str, view: str) -> list[str]:
    """Those that OpenGL allows."""
    if operation.startswith("shadow"):
        return ["r32f", "r16"]
    if operation == "image atomics":
        return ["r32i", "r32ui"]
    names = list(TEXEL_FORMATS)
    if operation == "gather" and "Cube" in view:
        # Which integer stands beyond a cube's corner is not laid down.
        names = [name for name in names if not TEXEL_FORMATS[name].prefix]
    if operation == "image" or view == "Buffer":
        names = [name for name in names if TEXEL_FORMATS[name].channels != 3 and "srgb" not in name]
    return [name for name in names if view != "Buffer" or "snorm" not in name]


def sampler_state(random: np.random.Generator, view: str, format_: str) -> dict[str, Any]:
    filters = ["nearest"] if TEXEL_FORMATS[format_].prefix else ["nearest", "linear", "linear"]
    state: dict[str, Any] = {key: random.choice(filters) for key in ("magFilter", "minFilter", "mipFilter")}
    state |= {f"wrap{axis}": random.choice(WRAPS[2:4] if view == "2DRect" else WRAPS) for axis in "STR"}
    border = random.integers(0, 100, 4) if TEXEL_FORMATS[format_].prefix else random.integers(0, 5, 4) / 4
    state |= {"border": border.tolist(), "compare": random.choice(COMPARISONS)}
    if view != "2DRect":
        # Mesa keeps eight bits of its fraction.
        state["lodBias"] = random.choice(range(-63, 64, 2)) / 64
    if view != "2DRect" and random.random() < 0.3:
        state |= {"minLod": random.uniform(-1, 1), "maxLod": random.uniform(1, 3)}
    return state


def random_texels(random: np.random.Generator, settings: dict[str, Any], is_depth: bool) -> bytes:
    texel = TEXEL_FORMATS[settings["format"]]
    sides = np.array([settings.get(key, 1) for key in ("width", "height", "depth")])
    count = sum(int(np.maximum(sides >> level, 1).prod()) for level in range(settings["levels"]))
    count *= settings.get("layers", 1) * texel.channels
    if not texel.dtype.startswith("float"):
        return random.bytes(count * np.dtype(texel.dtype).itemsize)
    values = random.integers(0, 5, count) / 4 if is_depth else random.uniform(-0.5, 1, count)
    return bytes(values.astype(texel.dtype))


def shader_for(operation: str, view: str, kind: str, settings: dict[str, Any], seed: int) -> str:
    texel = TEXEL_FORMATS[settings["format"]]
    is_cube, is_array = "Cube" in view, "Array" in view
    axes = 3 if is_cube else 1 if view == "Buffer" else int(view[0])
    count = axes + is_array
    at = f"vec{count}(POINT, random(10) * 6.0 - 1.0)" if is_array else "POINT"
    slices = settings.get("depth", settings.get("layers", 1))
    bits = 8 * np.dtype(texel.dtype).itemsize
    stored = {
        "": "random4(1) * 3.0 - 1.5",
        "u": f"random4(1) * exp2({bits}.0)",
        "i": f"(random4(1) - 0.5) * exp2({bits}.0)",
    }
    whole = "xz" if view == "1DArray" else "xyz"[:count]
    functions = FUNCTIONS.get(operation, "").format(
        own=OWN_TEXEL, whole=whole, prefix=texel.prefix, stored=stored[texel.prefix]
    )
    return SHADER.format(
        layout=f"layout({settings['format']}) coherent " if functions else "",
        type=kind,
        seed=seed,
        scale=8.0 if view == "2DRect" else 1.0,
        shift=0.5 * is_cube,
        axes="xyz"[:axes],
        axis_count=axes,
        texels="1.0" if view == "2DRect" else "vec4(EXTENT, 1)",
        at=at,
        projected=axes + 1,
        compared="vec3(AT, 0.0, DEPTH)" if view == "1D" else f"vec{count + 1}(AT, DEPTH)",
        component=seed % min(texel.channels + 1, 4),
        extent=f"{settings['width']}, {settings.get('height', 1)}, {slices}",
        halving=f"1, 1, {int(view == '3D')}",
        whole=whole,
        functions=functions,
        levels=float(settings["levels"]),
        value=OPERATIONS[operation][0],
    )


def make_case(number: int) -> Case:
    random = np.random.default_rng(number)
    operation, view = PAIRS[number % len(PAIRS)]
    formats = formats_for(operation, view)
    # RGBA8 has ways of its own.
    is_commonest = view == "2D" and "rgba8" in formats and number // len(PAIRS) % 2 == 0
    format_ = "rgba8" if is_commonest else formats[number % len(formats)]
    is_depth, is_image = operation.startswith("shadow"), operation.startswith("image")
    kind = TEXEL_FORMATS[format_].prefix + ("image" if is_image else "sampler") + view + "Shadow" * is_depth

    settings: dict[str, Any] = VIEWS[view] | {"format": format_, "levels": 1}
    if view in MIPMAPPED.split() and not is_image and (random.random() < 0.75 or operation == "query lod"):
        settings["levels"] = max(settings.get(key, 1) for key in ("width", "height")).bit_length()
    settings |= sampler_state(random, view, format_)
    # llvmpipe approximates a cube's derivatives, and scales a rectangle's by its size.
    if view == "2DRect" or (
        "Cube" in view and operation in ("plain", "bias", "gradients", "shadow", "shadow cubes")
    ):
        settings |= {"levels": 1, "minFilter": settings["magFilter"]}
    texture = Texture(kind, settings, random_texels(random, settings, is_depth))
    drawing = Drawing(shader_for(operation, view, kind, settings, number), (16, 16), {"t": texture})
    # Its sRGB is approximate too, and it stores halves rounded towards zero.
    tolerance = 3e-3 if "srgb" in format_ or (is_image and "16f" in format_) else 3e-4
    return Case(f"{number}: {operation} {kind} {settings}", drawing, tolerance)


def check_cases(compiler: tools.Compiler, numbers: Sequence[int], levels: Sequence[str]) -> list[str]:
    """What went wrong."""
    cases = [make_case(number) for number in numbers]
    drawings = [case.drawing for case in cases]
    expected = on_llvmpipe(drawings)
    return [
        f"{level} {case.title}: {text}"
        for level in levels
        for case, theirs, ours in zip(cases, expected, on_node(compiler, drawings, level), strict=True)
        if (text := difference(theirs, ours, case.tolerance))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="*", help="the cases to run")
    parser.add_argument("--count", type=int, default=4 * len(PAIRS), help="or this many, from the first")
    parser.add_argument("--print", action="store_true", help="only show their shaders")
    tools.add_level_arguments(parser)
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()
    numbers, levels = arguments.numbers or range(arguments.count), arguments.levels or ["-O0", "-O"]
    if arguments.print:
        print(*(f"// {case.title}\n{case.drawing.source}" for case in map(make_case, numbers)), sep="\n")
        return 0
    compiler = tools.toolchain_from(arguments).compiler
    batches = (numbers[first : first + len(PAIRS)] for first in range(0, len(numbers), len(PAIRS)))
    failures = [text for batch in batches for text in check_cases(compiler, batch, levels)]
    for text in failures:
        print("FAIL", text)
    print(tools.share(len(numbers) * len(levels) - len(failures), len(numbers) * len(levels)))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
