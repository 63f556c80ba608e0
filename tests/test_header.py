"""C headers, built as C and as C++ and run."""

import pytest

from harness.tools import ROOT, find_tool, run

FOLDER = ROOT / "tests" / "header"
LANGUAGES = {"c": ["cc", "-xc", "-std=c11"], "c++": ["c++", "-xc++", "-std=c++20"]}

VERTEX = """#version 450
layout(location = 3) in vec4 position;
layout(location = 0) out vec2 uv;
layout(set = 1, binding = 0) uniform Camera { mat4 view; };
void main() { gl_Position = view * position; uv = position.xy; }
"""
FRAGMENT = """#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec4 tint; };
layout(binding = 1) uniform sampler2D albedo;
void main() { color = texture(albedo, uv) * tint; }
"""


@pytest.fixture(params=LANGUAGES)
def run_host(request, tmp_path):
    """Builds a program that includes a header of the test's folder, and returns what it writes."""

    def build_and_run(source):
        program, *flags = LANGUAGES[request.param]
        flags += ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{FOLDER}", "-I."]
        run([find_tool(program), *flags, "-", "-o", "host"], tmp_path, stdin=source.encode())
        return run([tmp_path / "host"]).stdout

    return build_and_run


def host(header, body):
    return f'#include "{header}"\n#include "{header}"\n#include "check.h"\nint main(void) {{\n{body}\n}}\n'


def test_structs_lie_as_their_blocks_do(compiler, tmp_path, run_host):
    source = FOLDER / "layouts.comp"
    compiler.run([source, "-o", tmp_path / "layouts.h"])
    assert run_host((FOLDER / "layouts.c.in").read_text()) == compiler.compile(source, [])


def test_direct3d_packs_members_into_the_padding_of_others(compiler, tmp_path, run_host):
    (tmp_path / "a.hlsl").write_text("""
    cbuffer C { float a[2]; float b; float2x3 m; float c; float3x3 last; };
    float scale;
    float4 main(float4 p : POSITION) : SV_Position { return p * b * scale; }""")
    compiler.run(["--hlsl-profile=vs_5_0", "a.hlsl", "-o", "d3d.h"], tmp_path)
    body = """static d3d_C c; static d3d_Globals globals;
    CHECK_STORE(c, a[4], 16); CHECK_STORE(c, b, 20); CHECK_STORE(c, m[9], 68); CHECK_STORE(c, c, 72);
    CHECK_STORE(c, last[2][2], 120); CHECK_STORE(globals, scale, 0);
    return D3D_POSITION_LOCATION;"""
    run_host(host("d3d.h", body))


def test_each_target_has_its_code_and_bindings(compiler, tmp_path, run_host):
    files = {"a.vert": VERTEX, "a.frag": FRAGMENT}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    compiler.run(["--link", *files, "--header-targets=spirv,330,100", "-o", "sky.h"], tmp_path)
    body = """CHECK(SKY_CAMERA_SET == 1 && SKY_CAMERA_BINDING == 0 && SKY_MATERIAL_BINDING == 0);
    CHECK(SKY_GLSL330_CAMERA_BINDING == 1 && SKY_GLSL330_MATERIAL_BINDING == 0);
    CHECK(sizeof(sky_glsl330_Camera) == 64);
    CHECK(SKY_GLSL100_POSITION_LOCATION == 3 && SKY_COLOR_OUTPUT_LOCATION == 0);
    CHECK(!strcmp(SKY_GLSL100_ALBEDO_NAME, "albedo") && !strcmp(SKY_GLSL100_POSITION_NAME, "position"));
    return WRITE(sky_vert_spirv, 0) || WRITE(sky_frag_glsl330, 1) || WRITE(sky_vert_glsl100, 1);"""
    compiler.run(["--link", *files], tmp_path)
    code = (tmp_path / "a.vert.spv").read_bytes()
    for version, name in (("330", "a.frag.glsl"), ("100", "a.vert.glsl")):
        compiler.run(["--link", *files, f"--glsl-version={version}"], tmp_path)
        code += (tmp_path / name).read_bytes()
    assert run_host(host("sky.h", body)) == code


def test_text_may_be_longer_than_a_string_literal(compiler, tmp_path, run_host):
    source = tmp_path / "a.frag"
    source.write_text(FRAGMENT.replace("color = ", "color = sin(color + tint);" * 200 + "color += "))
    compiler.run([source, "--glsl-version=330", "-o", tmp_path / "long.h"])
    text = compiler.compile(source, ["--glsl-version=330"])
    assert len(text) > 4095 and run_host(host("long.h", "return WRITE(long_frag_glsl330, 1);")) == text


def test_names_are_inert(compiler, tmp_path, run_host):
    members = "new new_ NULL uint8_t INT8_MAX _Bool padding linux N2_X_BINDING N2_X_SET n2_x N2_ASSERT"
    (tmp_path / "a.vert").write_text(f"""#version 450
    layout(binding = 1) uniform x {{ float {members.replace(" ", ", ")}; layout(offset = 64) float last; }} a;
    layout(binding = 2) uniform X {{ float first; }} b;
    layout(binding = 3) uniform vert_spirv {{ float first; }} c;
    void main() {{}}""")
    entry_point = '"??/*/\\\n\u00e91'
    compiler.run(["a.vert", f"-fentry-point={entry_point}", "--header-name=2 */", "-o", "a.h"], tmp_path)
    body = """static n2_x x;
    CHECK_STORE(x, new_, 0); CHECK_STORE(x, new_2, 4);
    CHECK_STORE(x, NULL_, 8); CHECK_STORE(x, padding, 24);
    CHECK(N2_X_BINDING == 1 && N2_X_BINDING_2 == 2 && n2_vert_spirv_2[0] == 0x07230203);
    return WRITE(N2_VERT_ENTRY_POINT, 1);"""
    assert run_host(host("a.h", body)).decode() == entry_point


def test_one_refused_target_writes_nothing(compiler, tmp_path):
    outcome = compiler.run(
        [FOLDER / "layouts.comp", "--header-targets=spirv,120", "-o", "a.h"], tmp_path, [1]
    )
    assert "error" in outcome.stderr and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--header-targets=spirv,", "versions of GLSL"),
        ("--header-targets=330,330", "each target once"),
        ("--header-targets=spirv,335", "the GLSL version must be"),
        ("--header-targets=330 --glsl-version=100", "list the version there"),
        ("--header-targets=spirv --emit=glsl", "are for '--emit=header'"),
        ("--emit=header -mfmt=c", "cannot be used for a header"),
    ],
)
def test_wrong_usage(compiler, tmp_path, flags, message):
    assert message in compiler.run([FOLDER / "layouts.comp", *flags.split()], tmp_path, [2]).stderr
