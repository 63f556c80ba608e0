"""Textures in WebAssembly output: against llvmpipe, and where no other implementation has a say."""

import json

import numpy as np
import pytest

from harness import scores
from harness.tools import ROOT, Failure, run
from pixels.drawing import Drawing, Texture, on_node
from suites import sampling, transitions_wasm
from suites.transitions import read_transitions

LEVELS = ("-O0", "-O")
TRANSITIONS_STRIDE = 10


def test_sampling_agrees_with_llvmpipe(compiler):
    failures = sampling.check_cases(compiler, range(len(sampling.PAIRS)), LEVELS)
    assert not failures, "\n".join(failures)


def test_transitions_agree_with_llvmpipe(compiler):
    folder = ROOT / "node_modules" / "gl-transitions"
    assert folder.is_dir(), "gl-transitions is missing; run 'npm ci'"
    pictures = dict(list(read_transitions(folder).items())[::TRANSITIONS_STRIDE])
    failures = transitions_wasm.compare(compiler, pictures, LEVELS)
    known = scores.read_reasons(transitions_wasm.KNOWN_FAILURES)
    assert not {name: text for name, text in failures.items() if name not in known}


def draw(compiler, drawings):
    for frames in on_node(compiler, drawings, "-O"):
        if isinstance(frames, Failure):
            raise frames
        yield frames[0]


CUBE_LEVELS = """\
#version 450
uniform samplerCube t;
out vec4 color;
void main()
{
    vec2 angles = gl_FragCoord.xy * vec2(0.2, 0.1);
    vec3 direction = vec3(sin(angles.y) * vec2(cos(angles.x), sin(angles.x)), cos(angles.y));
    direction *= 3.0 + angles.x;
    color = vec4(direction, textureQueryLod(t, direction).y);
}
"""


def test_level_of_detail_of_a_cube(compiler):
    """Takes a tiny part of each step across the quad, and sees how far that moves on the face."""
    cube = Texture("samplerCube", {"width": 8, "height": 8}, bytes(6 * 8 * 8 * 4))
    [picture] = draw(compiler, [Drawing(CUBE_LEVELS, (32, 32), {"t": cube})])
    at = picture[..., :3].astype("float64")
    major = np.abs(at).argmax(axis=-1, keepdims=True)

    def on_face(direction):
        return 4 * direction / np.take_along_axis(direction, major, -1)

    steps = [(each - at[::2, ::2]).repeat(2, 0).repeat(2, 1) for each in (at[::2, 1::2], at[1::2, ::2])]
    moves = [np.linalg.norm(on_face(at + 1e-7 * step) - on_face(at), axis=-1) / 1e-7 for step in steps]
    assert np.allclose(picture[..., 3], np.log2(np.maximum(*moves)), atol=1e-3)


WILD = """\
#version 450
uniform {type} before, t, after;
out vec4 color;
const uint WORDS[] = {{
    0x7fc00000u, 0xffffffffu, 0x7f800000u, 0xff800000u, 0x7f7fffffu, 0xff7fffffu, 0x80000000u, 0x7fffffffu,
    0x4f000000u, 0xcb400000u, 0x4b000001u, 0xb0000000u, 0x3f7fffffu, 0x3f000000u, 0x40000000u, 1u, 0u}};
void main()
{{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec4 words;
    for (int i = 0; i < 4; i++)
        words[i] = WORDS[(pixel.x / (1 + pixel.y % 2) * (i + 1) + pixel.y * i / 2) % WORDS.length()];
    vec4 f = uintBitsToFloat(words);
    ivec4 n = ivec4(words);
    // In a loop, sampling is written out in place.
    for (int round = 0; round <= pixel.x / 32; round++) {{
        {body};
    }}
}}
"""


def between_guards(kind, settings, body):
    """`t` is all 0.2, and its neighbours in memory are all 1."""
    sides = np.array([settings.get(key, 1) for key in ("width", "height", "depth")])
    texels = sum(np.maximum(sides >> level, 1).prod() for level in range(settings["levels"]))
    count = 4 * texels * settings.get("layers", 1)
    own, guard = (np.full(count, each, "float32").tobytes() for each in (0.2, 1))
    if settings["format"] == "rgba8":
        own, guard = bytes([51] * count), bytes([255] * count)
    textures = {
        name: Texture(kind, settings, own if name == "t" else guard) for name in ("before", "t", "after")
    }
    return Drawing(WILD.format(type=kind, body=body), (36, 36), textures)


WILD_LOOKUPS = {
    "1DArray": "texture(T, f.xy, f.z) + textureGrad(T, f.xy, f.z, f.w)",
    "2D": "texture(T, f.xy) + textureLodOffset(T, f.zw, f.x, ivec2(7, -8))",
    "2DArray": "textureGatherOffset(T, f.xyz, n.zw) + textureLod(T, f.xyz, f.w)",
    "3D": "textureProj(T, f) + textureLod(T, f.xyz, f.w)",
    "CubeArray": "textureGather(T, f) + texture(T, f.wzyx)",
}
# Keeps the guards in use.
GUARDED = "color = pixel.x < 0 ? {} + {} : {}"


def guarded(lookup):
    return GUARDED.format(*(lookup.replace("T,", f"{name},") for name in ("before", "after", "t")))


def test_wild_coordinates_sample_the_texture(compiler):
    cases = [
        (view, {"format": format_, "wrap": wrap, "levels": levels} | sampling.VIEWS[view] | shape)
        for view in WILD_LOOKUPS
        for wrap in ("repeat", "mirror", "clamp", "mirror-clamp")
        for format_, levels, shape in (("rgba8", 1, {}), ("rgba32f", 3, {}))
    ] + [
        ("2D", {"format": "rgba8", "levels": 1, "width": x, "height": y}) for x, y in ((1, 1), (1, 5), (2, 2))
    ]
    drawings = [between_guards(f"sampler{view}", each, guarded(WILD_LOOKUPS[view])) for view, each in cases]
    for case, picture in zip(cases, draw(compiler, drawings), strict=True):
        assert np.allclose(picture, 0.4), case


@pytest.mark.parametrize(
    ("kind", "levels", "body"),
    [
        ("sampler2D", 3, guarded("texelFetch(T, n.xy, n.z)")),
        (
            "layout(rgba32f) image2D",
            1,
            "imageStore(t, n.xy, vec4(0.2)); color = imageLoad(t, n.xy);"
            "for (int i = 0; i < 16; i++)"
            "color += 2.0 - imageLoad(before, ivec2(i % 4, i / 4)) - imageLoad(after, ivec2(i % 4, i / 4))",
        ),
    ],
)
def test_texels_outside_are_zeros(kind, levels, body, compiler):
    settings = {"format": "rgba32f", "width": 4, "height": 4, "levels": levels}
    [picture] = draw(compiler, [between_guards(kind, settings, body)])
    assert set(np.unique(picture)) == {0, np.float32(0.2)}


ELEMENTS = """\
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_ARB_sparse_texture2 : require
#define OWN t[nonuniformEXT(i)]
uniform sampler2D t[3];
layout(r32ui) uniform uimage2D counts[2];
out vec4 color;
void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int i = pixel.x % 3;
    switch (pixel.y) {
    case 0: color = textureLod(OWN, vec2(0.5), 0.0); break;
    case 1: color = textureClampARB(OWN, vec2(0.5), 0.5); break;
    case 2: color = vec4(textureSize(OWN, 0), textureQueryLevels(OWN), 0); break;
    case 3: color.w = sparseTexelsResidentARB(sparseTexelFetchARB(t[0], ivec2(0), i, color)) ? 9 : 0; break;
    case 4:
        imageStore(counts[1], ivec2(0), uvec4(7));
        color.x = imageAtomicAdd(counts[1], ivec2(0), 1u);
        color.yzw = vec3(imageLoad(counts[1], ivec2(0)).x, imageSize(counts[1]));
    }
}
"""


def test_lanes_take_their_own_elements_bound_or_not(compiler):
    mipmapped = Texture(
        "sampler2D", {"width": 2, "levels": 2, "format": "r32f"}, np.float32([2, 4, 8]).tobytes()
    )
    plain = Texture("sampler2D", {"width": 1}, bytes([0, 255, 0, 0]))
    [picture] = draw(compiler, [Drawing(ELEMENTS, (3, 5), {"t[0]": mipmapped, "t[2]": plain})])
    assert picture.tolist() == [
        [[3, 0, 0, 1], [0, 0, 0, 1], [0, 1, 0, 0]],
        [[5.5, 0, 0, 1], [0, 0, 0, 1], [0, 1, 0, 0]],
        [[2, 1, 2, 0], [0, 0, 0, 0], [1, 1, 1, 0]],
        [[2, 0, 0, 9], [8, 0, 0, 9], [0, 0, 0, 9]],
        [[0, 0, 0, 0]] * 3,
    ]


def test_every_byte_is_read_exactly(compiler):
    """By the short way and, at the texture's edges, by the general one."""
    source = "uniform sampler2D t; varying vec2 at; void main() { gl_FragColor = texture2D(t, at); }"
    texels = np.arange(16 * 16 * 4).reshape(16, 16, 4) * 77 // 4 % 256
    settings = [{"width": 16, "height": 16, "filter": each} for each in ("nearest", "linear")]
    textures = [Texture("sampler2D", each, texels.astype("uint8").tobytes()) for each in settings]
    for picture in draw(compiler, [Drawing(source, (16, 16), {"t": each}) for each in textures]):
        assert (picture == np.float32(texels) / np.float32(255)).all()


LAY_OUT = """
import { layOutTexture } from "./js/lib/textures.mjs";
function layOut([type, texture]) {
  try {
    const { format, bytes } = layOutTexture({ name: "t", type }, texture);
    return [...new format.Storage(bytes.buffer)];
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}
console.log(JSON.stringify(JSON.parse(process.argv[1]).map(layOut)));
"""
HALVES = [0.1, -0.0, 2049, 2051, 65519, 65520, -1e9, 2.0**-24, 2.0**-25, 3 * 2.0**-25, 6.1e-5, 0.99999]


def with_mipmaps(format_, data, **extent):
    return {"format": format_, "data": data, "mipmaps": True, **extent}


def test_textures_are_checked_and_given_mipmaps():
    with np.errstate(over="ignore"):
        halves = np.float16(HALVES).view("uint16").tolist()
    cases = [
        ("sampler1D", with_mipmaps("r32f", [5, 10, 20, 40, 0], width=5), [5, 10, 20, 40, 0, 10, 20, 15]),
        ("sampler2DArray", with_mipmaps("r8", [0, 10, 20, 41], width=2, layers=2), [0, 10, 20, 41, 5, 31]),
        ("sampler3D", with_mipmaps("r8", [0, 10, 20, 42], width=2, depth=2), [0, 10, 20, 42, 18]),
        (
            "sampler2D",
            with_mipmaps("srgb8_alpha8", [0] * 4 + [255] * 4, width=2),
            [0] * 4 + [255] * 4 + [188, 188, 188, 128],
        ),
        ("sampler2D", with_mipmaps("r16f", [1, 3], width=1, height=2), [0x3C00, 0x4200, 0x4000]),
        (
            "sampler2DArray",
            with_mipmaps("r8", [0, 10, 20, 40], width=1, height=2, layers=2, flipY=True),
            [10, 0, 40, 20, 5, 30],
        ),
        ("isampler2D", {"width": 2, "format": "r8i", "levels": [[1, -2], [3]]}, [1, -2, 3]),
        ("samplerBuffer", {"width": len(HALVES), "format": "r16f", "data": HALVES}, halves),
        ("sampler2D", {"width": 0}, "width must be a whole number from 1 to 65536, not 0"),
        ("sampler2D", {"width": 1, "depth": 2}, "depth must be 1, not 2"),
        ("sampler2D", {"width": 2, "levels": 3}, "levels must be a whole number from 1 to 2"),
        ("sampler2D", {"width": 2, "data": [1, 2]}, "2x1x1 rgba8 takes 8 bytes, but the data has 2"),
        (
            "sampler2D",
            {"width": 1, "data": [0, 0.5, 0, 1]},
            "data[1] is 0.5, which a channel of rgba8 cannot",
        ),
        ("sampler2D", {"width": 65536, "height": 65536}, "more than 2 GiB"),
        ("samplerCube", {"width": 2, "height": 1}, "faces must be square"),
        ("samplerCubeArray", {"width": 1, "layers": 7}, "a cube takes 6 layers, not 7"),
        ("usampler2D", {"width": 1, "format": "rgba8"}, "cannot have the format 'rgba8'; choose one of r8ui"),
        ("image2D", {"width": 1, "format": "srgb8_alpha8"}, "cannot have the format"),
    ]
    results = json.loads(run(["node", "--input-type=module", "-e", LAY_OUT, json.dumps(cases)], ROOT).stdout)
    for (kind, _, expected), result in zip(cases, results, strict=True):
        if isinstance(expected, str):
            assert result.startswith(f"ShaderError: 't' ({kind}): ")
            assert expected in result
        else:
            assert result == expected
