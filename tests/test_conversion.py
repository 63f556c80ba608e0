"""What conversion does to a whole program's interface, as --reflect tells it."""

import json

import pytest

from harness.opengl import driver_refusal

SAME_NAMES = {
    "a.vert": """#version 450
        layout(binding = 0) uniform Data { float value; } data;
        layout(binding = 2) uniform Common { float scale; } both;
        layout(binding = 3) uniform First { float bare; };
        layout(push_constant) uniform Push { float value; } push;
        void main() { gl_Position = vec4(data.value, push.value, both.scale, bare); }""",
    "a.frag": """#version 450
        layout(binding = 1) uniform Data { float value; } data;
        layout(binding = 2) uniform Common { float scale; } both;
        layout(set = 1, binding = 0) uniform Second { float bare; };
        layout(push_constant) uniform Push { layout(offset = 8) vec2 value[1]; } push;
        layout(location = 0) out vec4 color;
        void main() { color = vec4(data.value, push.value[0].y, both.scale, bare); }""",
}


@pytest.fixture
def convert(compiler, gl_device, tmp_path):
    def resources(files, version, *flags):
        reflection = tmp_path / "program.json"
        stages = compiler.link(
            files, [*flags, "--emit=glsl", f"--glsl-version={version}", f"--reflect={reflection}"]
        )
        assert driver_refusal(gl_device, stages) is None
        return {each["name"]: each for each in json.loads(reflection.read_text())["resources"]}

    return resources


def test_different_blocks_get_different_names_and_bindings(convert):
    resources = convert(SAME_NAMES, "450")
    assert {name: (each["binding"], each["stages"]) for name, each in resources.items()} == {
        "Data": (0, ["vert"]),
        "Data_frag": (1, ["frag"]),
        "Common": (2, ["vert", "frag"]),
        "First": (3, ["vert"]),
        "Second": (4, ["frag"]),
        "push": (None, ["vert"]),
        "push_frag": (None, ["frag"]),
    }


def test_different_plain_uniforms_get_different_names(convert):
    names = {"data", "data_frag", "both", "bare", "members_frag", "push", "push_frag"}
    assert set(convert(SAME_NAMES, "100")) == names


@pytest.mark.parametrize("version", ["130", "330", "300es"])
def test_qualifiers_of_one_side_reach_the_other(convert, version):
    files = {
        "a.vert": """#version 450
            invariant out float same;
            out float plain;
            void main() { gl_Position = vec4(same = plain = 1.0); }""",
        "a.frag": """#version 450
            in float same;
            flat in float plain;
            uniform float scale;
            out vec4 color;
            void main() { color = vec4(same, plain, scale, 1); }""",
    }
    assert set(convert(files, version, "--dialect=gl")) == {"scale"}
