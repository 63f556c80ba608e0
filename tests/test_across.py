"""What a whole program keeps and where it goes, by its reflection. tests/run/across has the values."""

import json

import pytest

from harness.execution import RUN_FOLDER, stages_of

SURFACE = """
layout(constant_id = auto) const bool use_tint = false;
layout(constant_id = 0) const int layers = 1;
uniform sampler2D tints;
uniform Camera { mat4 view; };
layout(binding = 1) uniform sampler2D albedo;
#pragma stage vertex
in vec4 weights[layers];
in vec4 tint;
in vec4 position;
layout(location = 1) in vec2 uv;
void main() { gl_Position = view * position * weights[0]; passthrough; }
#pragma stage fragment
layout(constant_id = auto) const bool is_shadow = false;
out vec4 color;
void main() {
    if (!is_shadow)
        color = texture(albedo, uv) * (use_tint ? texture(tints, tint.xy) : vec4(1));
}
"""

ENTRY_POINTS = """
float4x4 view;
struct Varyings { float4 position : SV_Position; float3 normal : NORMAL; float2 uv : TEXCOORD0; };
Varyings VS(float4 p : POSITION, float3 n : NORMAL, float2 uv : TEXCOORD0, uniform float scale)
{
    Varyings result = { mul(view, p) * scale, n, uv };
    return result;
}
float4 tint;
Texture2D albedo;
SamplerState linear_filter;
float4 PS(float2 uv : TEXCOORD0, uniform float gain) : SV_Target
{
    return albedo.Sample(linear_filter, uv) * tint * gain;
}
"""


@pytest.fixture
def reflect(compiler, toolchain, tmp_path):
    (tmp_path / "out").mkdir()

    def run(files, *arguments):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        for old in tmp_path.glob("out/*"):
            old.unlink()
        compiler.run(
            ["--link", "--reflect=r.json", *(arguments or files), "-o", "out/"], tmp_path, statuses=[0]
        )
        for output in tmp_path.glob("out/*.spv"):
            toolchain.validate(output.read_bytes())
        return json.loads((tmp_path / "r.json").read_text())

    return run


def varyings(reflection, side):
    def names(item):
        return [f"{item['name']}.{member['name']}" for member in item.get("members", [])] or [item["name"]]

    return {
        stage["stage"]: [n for item in stage[side] for n in names(item)] for stage in reflection["stages"]
    }


def numbers(reflection):
    attributes = {item["name"]: item["location"] for item in reflection["stages"][0]["inputs"]}
    return attributes | {item["name"]: item["binding"] for item in reflection["resources"]}


def test_removal_reaches_the_first_stage(reflect):
    files = {
        f"a.{stage}": text for stage, text in stages_of(RUN_FOLDER / "across" / "all_stages.stages").items()
    }
    reflection = reflect(files, "-O", "--dialect=gl", *files)
    assert varyings(reflection, "inputs")["vert"] == ["corner", "given"]
    assert varyings(reflection, "outputs") == {
        "vert": ["V.live", "shared_source"],
        "tesc": ["C.exchanged", "C.live", "sum"],
        "tese": ["e_live", "e_sum"],
        "geom": ["g_live", "g_sum"],
        "frag": ["color"],
    }
    for arguments in (files, ["-O", "a.vert"]):
        whole = reflect(files, "--dialect=gl", *arguments)
        assert varyings(whole, "inputs")["vert"] == ["corner", "wasted", "given"]
        assert len(varyings(whole, "outputs")["vert"]) == 5


def test_what_is_captured_or_sets_the_rate_stays(reflect):
    files = {
        "a.vert": """#version 450
            layout(location = 0, xfb_offset = 0) out float captured;
            layout(location = 1) out float rate;
            layout(location = 2) out float unread;
            void main() { captured = rate = unread = 1.0; gl_Position = vec4(0); }""",
        "a.frag": """#version 450
            layout(location = 1) sample in float rate;
            void main() {}""",
    }
    reflection = reflect(files, "-O", *files)
    assert varyings(reflection, "outputs")["vert"] == ["captured", "rate"]
    assert varyings(reflection, "inputs")["frag"] == ["rate"]


def test_variants_share_one_layout(reflect):
    def variant(*values):
        return reflect({"m.glsl": SURFACE}, "-O", "m.glsl", *(f"--specialize={value}" for value in values))

    layout = {"tint": 0, "uv": 1, "position": 2, "weights": 3, "tints": 0, "albedo": 1, "Camera": 2}
    assert numbers(variant()) == layout
    assert numbers(variant("use_tint=true", "layers=3")) == layout
    plain = variant("use_tint=false")
    assert numbers(plain) == {name: at for name, at in layout.items() if "tint" not in name}
    assert varyings(plain, "outputs")["vert"] == ["uv"]
    assert varyings(variant("is_shadow=true"), "inputs") == {"vert": ["weights", "position"]}


def test_linking_numbers_vulkan_stages(reflect):
    files = {
        "a.vert": """#version 450
            uniform Camera { mat4 view; };
            in vec4 position;
            out vec2 uv;
            layout(location = 0) out float fog;
            void main() { gl_Position = view * position; uv = position.xy; fog = position.z; }""",
        "a.frag": """#version 450
            layout(binding = 0) uniform sampler2D albedo;
            uniform Camera { mat4 view; };
            in float fog;
            in vec2 uv;
            out vec4 color;
            void main() { color = view * texture(albedo, uv) * fog; }""",
    }
    reflection = reflect(files)
    assert resources(reflection) == [(0, "albedo", "frag"), (1, "Camera", "vert", "frag")]
    vertex, fragment = reflection["stages"]
    for side in (vertex["outputs"], fragment["inputs"]):
        assert {item["name"]: item["location"] for item in side} == {"fog": 0, "uv": 1}


def test_opengl_es_keeps_an_empty_fragment_stage(reflect):
    flags = ["-O", "--emit=glsl", "--glsl-version=300es", "--specialize=is_shadow=true"]
    assert list(varyings(reflect({"m.glsl": SURFACE}, *flags, "m.glsl"), "inputs")) == ["vert", "frag"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("is_shadwo=true", "there is no specialization constant 'is_shadwo'; did you mean 'is_shadow'?"),
        ("77=1", "there is no specialization constant '77'"),
        ("is_shadow=0.5", "'is_shadow' needs true or false, not '0.5'"),
        ("layers=true", "'layers' needs a signed 32-bit integer, not 'true'"),
    ],
)
def test_wrong_specialization(compiler, tmp_path, value, message):
    (tmp_path / "m.glsl").write_text(SURFACE)
    assert message in compiler.run(["m.glsl", f"--specialize={value}"], tmp_path, statuses=[2]).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["m.glsl"]


def resources(reflection):
    return sorted((item["binding"], item["name"], *item["stages"]) for item in reflection["resources"])


def test_entry_points_of_one_file(reflect):
    vertex, pixel = (
        ["--hlsl-profile=vs_5_0", "-fentry-point=VS"],
        ["--hlsl-profile=ps_5_0", "-fentry-point=PS"],
    )
    reflection = reflect({"a.hlsl": ENTRY_POINTS}, "-O", *vertex, "a.hlsl", *pixel, "a.hlsl")
    assert resources(reflection) == [
        (0, "$Globals", "vert", "frag"),
        (1, "albedo", "frag"),
        (2, "linear_filter", "frag"),
        (3, "$Params", "vert"),
        (4, "$Params", "frag"),
    ]
    written, read = reflection["stages"][0]["outputs"], reflection["stages"][1]["inputs"]
    assert [item["location"] for item in written] == [item["location"] for item in read] != []
    assert len(reflection["stages"][0]["inputs"]) == 2


def test_bindings_of_several_hlsl_files(reflect):
    files = {
        "v.hlsl": """float4 shift; cbuffer Frame { float time; }
            float4 main() : SV_Position { return shift * time; }""",
        "p.hlsl": """cbuffer Frame { float time; } float4 tint; Buffer<float4> table : register(t1);
            float4 main() : SV_Target { return tint * time * table[0]; }""",
    }
    assert resources(
        reflect(files, "--hlsl-profile=vs_6_0", "v.hlsl", "--hlsl-profile=ps_6_0", "p.hlsl")
    ) == [
        (0, "$Globals", "vert"),
        (1, "table", "frag"),
        (2, "Frame", "vert", "frag"),
        (3, "$Globals", "frag"),
    ]
