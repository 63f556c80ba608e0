"""--link's layout of a program, as --reflect tells it."""

import json
import re

import pytest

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
    assert by_name(fragment["inputs"], "location") == {"uv": (1,), "frame": (2,)}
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
        assert (int(re.search(r"%heights Binding (\d+)", toolchain.disassemble(modules[stage]))[1]),) == bindings["heights"]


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
    assert by_name(constants, "id", "type", "default") == {"count": (1, "int", -3), "far": (2, "float", "inf")}
    assert list(by_name(reflect(files, "--specialize", "far=2")[0]["specialization_constants"])) == ["count"]


def test_entry_point_name_is_inert(reflect, tmp_path):
    name = '"</script>\\'
    source = "#version 450\nlayout(local_size_x = 8, local_size_y = 2) in;\nvoid main() {}"
    [stage] = reflect({"a.comp": source}, f"-fentry-point={name}")[0]["stages"]
    assert (stage["entry_point"], stage["workgroup_size"]) == (name, [8, 2, 1])
    assert "<" not in (tmp_path / "r.json").read_text()
