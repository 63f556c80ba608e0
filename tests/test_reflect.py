"""--link's layout of a program, as --reflect tells it."""

import json
import re

import pytest

from harness.tools import ROOT
from suites.reflection import differences

VERTEX = """#version 330
uniform mat2 turn = mat2(1.0, 2.0, 3.0, 4.5);
uniform sampler2D heights;
layout(std140) uniform Camera { layout(row_major) mat3x2 view; float scales[2]; } camera;
in vec4 position;
layout(location = 0) in mat2 basis;
out vec2 spare, uv;
out mat2 frame;
void main() {
    uv = turn * position.xy; frame = basis; spare = uv;
    gl_Position = texture(heights, uv) * camera.scales[1];
}
"""
FRAGMENT = """#version 330
struct Light { vec3 color; bool is_on; };
uniform Light lights[2];
uniform sampler2D albedo, heights;
uniform mat2 turn;
in mat2 frame;
in vec2 uv;
out vec4 color;
void main() { color = texture(albedo, turn * frame * uv) + texture(heights, lights[1].color.xy); }
"""


@pytest.fixture
def reflect(compiler, tmp_path):
    def run(files, *flags):
        modules = compiler.link(files, [*flags, f"--reflect={tmp_path / 'r.json'}"])
        return json.loads((tmp_path / "r.json").read_text()), modules

    return run


def by_name(items, *keys):
    return {item["name"]: tuple(item.get(key) for key in keys) if keys else item for item in items}


@pytest.mark.parametrize("level", ["-O0", "-O"])
def test_opengl_program_is_laid_out_for_vulkan(reflect, level):
    program, _ = reflect({"b.frag": FRAGMENT, "a.vert": VERTEX}, level)
    vertex, fragment = program["stages"]
    assert (program["version"], vertex["stage"], fragment["entry_point"]) == (1, "vert", "main")
    assert by_name(vertex["inputs"], "type", "location") == {"position": ("vec4", 2), "basis": ("mat2", 0)}
    first = 1 if level == "-O0" else 0  # -O removes `spare`.
    assert by_name(fragment["inputs"], "location") == {"uv": (first,), "frame": (first + 1,)}
    assert by_name(vertex["outputs"], "location").items() >= by_name(fragment["inputs"], "location").items()

    resources = by_name(program["resources"])
    assert len({resource["binding"] for resource in resources.values()}) == len(program["resources"]) == 4
    assert by_name(program["resources"], "kind", "stages") == {
        "gl_DefaultUniformBlock": ("uniform_buffer", ["vert", "frag"]),
        "Camera": ("uniform_buffer", ["vert"]),
        "heights": ("combined_sampler", ["vert", "frag"]),
        "albedo": ("combined_sampler", ["frag"]),
    }
    camera, loose = resources["Camera"], resources["gl_DefaultUniformBlock"]
    assert (camera["instance"], camera["size"], loose["size"]) == ("camera", 64, 64)
    assert by_name(camera["members"], "offset", "array_stride", "matrix_stride", "row_major") == {
        "view": (0, None, 16, True),
        "scales": (32, 16, None, None),
    }
    turn, lights = loose["members"]
    assert (turn["default"], lights["type"], lights["offset"]) == ([[1, 2], [3, 4.5]], "Light[2]", 32)
    assert by_name(lights["members"], "type", "offset") == {"color": ("vec3", 0), "is_on": ("bool", 12)}


def test_bindings_are_those_of_the_code(reflect, toolchain):
    program, modules = reflect({"a.vert": VERTEX, "b.frag": FRAGMENT})
    bindings = by_name(program["resources"], "binding")
    for stage in ("vert", "frag"):
        assert (
            int(re.search(r"%heights Binding (\d+)", toolchain.disassemble(modules[stage]))[1]),
        ) == bindings["heights"]


def test_opengl_spirv_has_uniform_locations(reflect):
    program, _ = reflect({"a.vert": VERTEX, "b.frag": FRAGMENT}, "--target-env=opengl")
    locations = {"turn": (0,), "heights": (1,), "Camera": (None,), "lights": (2,), "albedo": (6,)}
    assert by_name(program["resources"], "location") == locations


def test_kinds_of_resource_that_share_an_opengl_binding_are_moved_apart(reflect):
    source = """#version 430
    layout(binding = 0) uniform Block { vec2 at; };
    layout(binding = 0) uniform sampler2D image;
    layout(binding = 1) buffer Results { vec4 value; };
    void main() { value = texture(image, at); }"""
    program, _ = reflect({"a.vert": source, "a.frag": source}, "--dialect=gl")
    assert by_name(program["resources"], "binding") == {"Block": (0,), "Results": (1,), "image": (2,)}


def test_constants_are_specialized_where_they_are(reflect, compiler, tmp_path):
    files = {
        "a.vert": "#version 450\nlayout(constant_id = 1) const int count = -3;\nvoid main() {}",
        "a.frag": "#version 450\nlayout(constant_id = 2) const float far = 1.0 / 0.0;\nvoid main() {}",
    }
    constants = reflect(files)[0]["specialization_constants"]
    assert by_name(constants, "id", "type", "default") == {
        "count": (1, "int", -3),
        "far": (2, "float", "inf"),
    }
    assert list(by_name(reflect(files, "--specialize", "far=2")[0]["specialization_constants"])) == ["count"]


def test_entry_point_name_is_inert(reflect, tmp_path):
    name = '"</script>\\'
    source = "#version 450\nlayout(local_size_x = 8, local_size_y = 2) in;\nvoid main() {}"
    [stage] = reflect({"a.comp": source}, f"-fentry-point={name}")[0]["stages"]
    assert (stage["entry_point"], stage["workgroup_size"]) == (name, [8, 2, 1])
    assert "<" not in (tmp_path / "r.json").read_text()


HLSL = """
float4 tint = float4(1, 2, 3, 4);
Texture2D map : register(t3);
SamplerState near : register(s0), far : register(s1);
float4 main(float2 uv : TEXCOORD3, nointerpolation uint2 id : Id) : SV_Target1 {
    return map.Sample(near, uv) * map.Sample(far, id) * tint;
}"""


@pytest.fixture
def reflect_alone(compiler, tmp_path):
    def run(name, source, *flags):
        (tmp_path / name).write_text(source)
        code = compiler.run([*flags, name, "-o", "-", "--reflect=r.json"], tmp_path).stdout
        return json.loads((tmp_path / "r.json").read_text()), code.decode(errors="replace")

    return run


@pytest.mark.parametrize("target", ["--emit=spirv", "--glsl-version=330"])
def test_hlsl_has_semantics_and_defaults(reflect_alone, target):
    program, _ = reflect_alone("a.hlsl", HLSL, "--hlsl-profile=ps_5_0", "-O", target)
    [stage] = program["stages"]
    inputs = {item["semantic"].upper().rstrip("0"): item["scalar"] for item in stage["inputs"]}
    assert inputs == {"TEXCOORD3": "float32", "ID": "uint32"}
    assert [(item["semantic"], item["location"], item["rows"]) for item in stage["outputs"]] == [
        ("SV_Target1", 1, 4)
    ]
    [block] = (resource for resource in program["resources"] if resource["kind"] == "uniform_buffer")
    assert by_name(block["members"], "default") == {"tint": ([1, 2, 3, 4],)}


def test_defaults_survive_a_target_without_blocks(reflect_alone):
    source = "float2 at = float2(1, 2);\nfloat4 main() : COLOR { return at.xyxy; }"
    program, _ = reflect_alone("a.hlsl", source, "--hlsl-profile=ps_3_0", "--glsl-version=100")
    assert by_name(program["resources"], "kind", "default") == {"at": ("uniform", [1, 2])}


def test_defaults_nest_as_their_types_do(reflect_alone):
    source = """#version 330
    struct S { bool b; ivec2 v[1]; };
    uniform S s[2] = S[](S(true, ivec2[](ivec2(-1, 2))), S(false, ivec2[](ivec2(3))));
    void main() {}"""
    program, _ = reflect_alone("a.frag", source, "--emit=glsl")
    assert by_name(program["resources"], "array", "default") == {
        "s": ([2], [[True, [[-1, 2]]], [False, [[3, 3]]]])
    }


@pytest.mark.parametrize("version", ["330", "300es", "420"])
def test_the_host_binds_what_the_text_cannot(reflect_alone, version):
    program, text = reflect_alone("a.hlsl", HLSL, "--hlsl-profile=ps_5_0", f"--glsl-version={version}")
    pairs = program["combined_samplers"]
    assert sorted((pair["texture"], pair["sampler"]) for pair in pairs.values()) == [
        ("map", "far"),
        ("map", "near"),
    ]
    assert set(pairs) == set(re.findall(r"sampler2D (\w+);", text))
    bindings = {resource["name"]: resource["binding"] for resource in program["resources"]}
    assert len({bindings[name] for name in pairs}) == 2
    [block] = re.findall(r"uniform (\w+) \{", text)
    is_stated = "binding =" in text
    assert is_stated == (version == "420")
    assert program["texture_bindings"] == ({} if is_stated else {name: bindings[name] for name in pairs})
    assert program["block_bindings"] == ({} if is_stated else {block: bindings[block]})


def test_names_are_those_of_the_text(reflect_alone):
    source = """#version 120
    struct S { float flat; };
    uniform S layout;
    uniform sampler2D sample;
    attribute vec2 patch;
    void main() { gl_Position = texture2D(sample, patch) * layout.flat; }"""
    program, text = reflect_alone("a.vert", source, "--glsl-version=450", "-O")
    resources = by_name(program["resources"])
    assert list(resources) == ["layout_", "sample_"]
    assert list(by_name(resources["layout_"]["members"])) == ["flat_"]
    assert list(by_name(program["stages"][0]["inputs"])) == ["patch_"]
    assert all(f" {name}_;" in text for name in ("layout", "sample", "flat", "patch"))


@pytest.mark.parametrize("flags", ["-O0", "-O --glsl-version=330"])
def test_a_resource_lists_the_stages_that_use_it(compiler, tmp_path, flags):
    (tmp_path / "m.glsl").write_text("""uniform sampler2D albedo, heights;
    vec4 shade() { return texture(albedo, vec2(0)); }
    #pragma stage vertex
    void main() { gl_Position = texture(heights, vec2(0)); }
    #pragma stage fragment
    out vec4 color;
    void main() { color = shade(); }""")
    program = json.loads(compiler.run(["m.glsl", *flags.split(), "--reflect=-"], tmp_path).stdout)
    assert by_name(program["resources"], "stages") == {"albedo": (["frag"],), "heights": (["vert"],)}


def test_each_view_of_the_push_constants_is_listed(reflect):
    def stage(offset):
        block = f"layout(push_constant) uniform P {{ layout(offset = {offset}) vec4 v; }};"
        return f"#version 450\n{block}\nvoid main() {{}}"

    resources = reflect({"a.vert": stage(0), "a.frag": stage(16)})[0]["resources"]
    assert [(item["stages"], item["members"][0]["offset"]) for item in resources] == [
        (["vert"], 0),
        (["frag"], 16),
    ]


@pytest.mark.parametrize("level", ["-O0", "-O"])
@pytest.mark.parametrize("name", ["examples/pbr.vert", "examples/pbr.frag", "tests/header/layouts.comp"])
def test_spirv_cross_reads_the_same(compiler, name, level):
    assert differences(compiler, ROOT / name, [level]) == []
