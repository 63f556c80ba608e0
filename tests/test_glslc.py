"""Every flag of glslc either has the effect that it has there, or is refused with a message."""

import re

import pytest

from harness.tools import ROOT, find_tool, run

FRAGMENT = """#version 450
#ifdef AUTO
#define AT(what)
#else
#define AT(what) layout(what)
#endif
AT(binding = 1) uniform U { vec4 v; } u;
AT(binding = 2) buffer B { vec4 v; } b;
AT(binding = 3) uniform texture2D t;
AT(binding = 4) uniform sampler s;
AT(binding = 5) layout(rgba8) uniform image2D i;
layout(set = 1, binding = 9) uniform texture2D unused;
AT(location = 3) out vec4 color;
void main() {
    float limit = float(gl_MaxDrawBuffers * 1000);
    color = max(u.v, b.v * limit) + texture(sampler2D(t, s), color.xy) + imageLoad(i, ivec2(0));
}
"""
HLSL = """#pragma shader_stage(fragment)
struct C { float4 v; };
ConstantBuffer<C> u : register(b1);
Texture2D t : register(t2);
SamplerState s : register(s3);
RWTexture2D<float4> i : register(u4);
RWStructuredBuffer<float4> written : register(u5);
StructuredBuffer<float4> given : register(t6, space1);
[[vk::binding(8)]] Buffer<float4> texels;
float4 main(float2 uv : UV) : SV_Target {
    i[int2(0, 0)] = u.v;
    written[0] = given[0];
    return t.Sample(s, uv) + texels[0];
}
float4 other(float x : X) : SV_Target { half h = half(x); return h * h; }
"""
FILES = {
    "s.frag": FRAGMENT,
    "s.hlsl": HLSL,
    "hlsl.txt": HLSL,
    "s.vert": '#version 450\n#include "near.h"\n'
    "layout(location = 0) in vec4 p;\nvoid main() { gl_Position = p; }",
    "near.h": "#ifdef FAR\n#include <far.h>\n#endif\n",
    "folder/far.h": "const int far = FAR;\n",
    "warned.vert": "#version 450\n#extension GL_EXT_imaginary : enable\nvoid main() {}\n",
    "limits.conf": "MaxDrawBuffers 5\nMaxLights 32\nwhileLoops 1\n",
}
BINDINGS = r"OpDecorate %([a-z]+)(?:_0)? ((?:Binding|DescriptorSet) \d+)"
BASES = "-fubo-binding-base 10 -ftexture-binding-base 20 -fsampler-binding-base 30 -fimage-binding-base 40"
BASES += " -fssbo-binding-base 50 -fuav-binding-base 60"
TEXT = "-S -o -"

# A flag with its values, the other arguments, and a pattern for what it changes.
HONOURED = [
    ("-c", "s.vert", r"^wrote .*"),
    ("-S", "s.vert", r"^wrote .*"),
    ("-o out.bin", "s.vert", r"^wrote .*"),
    ("-E", "s.vert", r"gl_Position = p"),
    ("-DFAR=7", "-E -I folder s.vert", r"far = \d"),
    ("-I folder", "-E -DFAR=7 s.vert", r"far = \d"),
    ("-M", "s.vert", r"^s.vert.spv: (?=.*near.h)"),
    ("-MM", "s.vert", r"^s.vert.spv: (?=.*near.h)"),
    ("-MD", "-c s.vert", r"^wrote .*"),
    ("-MF rule", "-c -MD s.vert", r"^wrote .*"),
    ("-MT goal", "-M s.vert", r"^\S+:"),
    ("-mfmt=c", "-o - s.vert", r"^\{0x07230203,0x00010000,"),
    ("-x hlsl", f"{TEXT} hlsl.txt", BINDINGS),
    ("-std=310es", f"{TEXT} s.vert", r"OpSource \w+ \d+"),
    ("-fshader-stage=compute", f"{TEXT} warned.vert", r"OpEntryPoint \w+"),
    ("-fentry-point=other", f"{TEXT} s.hlsl", r'OpEntryPoint Fragment \S+ ("\w+")'),
    ("--target-env=vulkan1.2", f"{TEXT} s.vert", r"Version: \S+"),
    ("--target-spv=spv1.3", f"{TEXT} s.vert", r"Version: \S+"),
    ("-O", f"{TEXT} s.frag", r"OpName %main"),
    ("-Os", f"{TEXT} s.frag", r"OpName %main"),
    ("-O0", f"{TEXT} s.frag", r"OpName %main", "-O"),
    ("-g", f"{TEXT} s.vert", r'OpString "s.vert"'),
    ("-w", "warned.vert", r"warning:"),
    ("-Werror", "warned.vert", r"^wrote .*"),
    ("-fnan-clamp", f"{TEXT} s.frag", r" [FN]Max "),
    ("-flimit=MaxDrawBuffers\t5", f"{TEXT} s.frag", r"%\w+ \d000$"),
    ("-flimit-file limits.conf", f"{TEXT} s.frag", r"%\w+ \d000$"),
    ("-fauto-bind-uniforms", f"{TEXT} {BASES} -DAUTO -fauto-map-locations s.frag", BINDINGS),
    ("-fauto-map-locations", f"{TEXT} -DAUTO -fauto-bind-uniforms s.frag", r"Location \d+"),
    *(
        (f"-f{kind}-binding-base {stage} 70", f"{TEXT} {source}", BINDINGS, f"-f{kind}-binding-base vert 90")
        for kind in ("ubo", "cbuffer", "ssbo", "texture", "sampler", "image")
        for stage, source in (("", "s.frag"), ("frag", "s.hlsl"))
    ),
    ("-fuav-binding-base 70", f"{TEXT} -fhlsl-iomap s.hlsl", BINDINGS),
    ("-fhlsl-iomap", f"{TEXT} {BASES} s.hlsl", BINDINGS),
    ("-fresource-set-binding t2 3 4 u5 6 7", f"{TEXT} {BASES} s.hlsl", BINDINGS),
    ("-fresource-set-binding frag s3 2 1", f"{TEXT} s.hlsl", BINDINGS, "-fresource-set-binding vert t2 5 5"),
    ("-fhlsl-16bit-types", f"{TEXT} -fentry-point=other s.hlsl", r"OpTypeFloat 16"),
    ("--help", "", r"^Usage:"),
    ("-h", "", r"^Usage:"),
    ("--version", "", r"^status \d"),
]
# test_cli.py has these: glslc only inverts HLSL's positions, and Debian's has no -fpreserve-bindings.
TESTED_ELSEWHERE = {"-finvert-y", "-fpreserve-bindings"}
REFUSED = [
    "-fauto-combined-image-sampler s.hlsl",
    "-fhlsl-functionality1 s.hlsl",
    "-fhlsl_functionality1 s.hlsl",
    "-fhlsl-offsets s.frag",
    "-fhlsl-iomap -fubo-binding-base 1 s.frag",
    "-fmax-id-bound=1000 s.frag",
    "--show-limits",
]


def name_of(flag):
    return re.match(r"-D|[\w-]+", flag)[0]


@pytest.fixture(scope="module")
def glslc(pytestconfig):
    return find_tool("glslc", pytestconfig.getoption("recent_tools"))


@pytest.fixture
def observe(tmp_path):
    """Runs a compiler in a fresh folder. Gives what it printed, its status, and the files it wrote."""

    def observe(program, arguments):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        (folder / "folder").mkdir(parents=True)
        for name, text in FILES.items():
            (folder / name).write_text(text)
        outcome = run([program, *filter(None, arguments.split(" "))], folder, statuses=(0, 1, 2))
        written = sorted({path.name for path in folder.iterdir()} - {*FILES, "folder"})
        lines = [outcome.stdout.decode(errors="replace"), outcome.stderr, f"status {outcome.status}"]
        return "\n".join(lines + [f"wrote {name}" for name in written])

    return observe


@pytest.mark.parametrize("row", HONOURED, ids=lambda row: row[0])
def test_a_flag_has_the_effect_that_it_has_in_glslc(compiler, glslc, observe, row):
    flag, others, pattern, earlier = (*row, "")[:4]

    def seen(program, flag):
        return set(re.findall(pattern, observe(program, f"{earlier} {flag} {others}"), re.M))

    assert seen(compiler.path, flag) == seen(glslc, flag) != seen(compiler.path, "")


@pytest.mark.parametrize("arguments", REFUSED)
def test_a_flag_is_refused(compiler, observe, arguments):
    message = rf"\nshale: error: '{name_of(arguments).replace('_', '-')}' is not supported.*\n\nstatus 2"
    assert re.fullmatch(message, observe(compiler.path, arguments))


@pytest.mark.parametrize(
    ("flag", "source"),
    [("-fhlsl-offsets", "s.hlsl"), ("-fhlsl-functionality1 -fhlsl-iomap", "s.frag"), ("-std=450", "s.hlsl")],
)
def test_a_flag_for_the_other_language_changes_nothing(compiler, observe, flag, source):
    assert observe(compiler.path, f"{flag} {TEXT} {source}") == observe(compiler.path, f"{TEXT} {source}")


def test_glslcs_own_limits_are_taken(compiler, glslc, tmp_path):
    (tmp_path / "limits").write_bytes(run([glslc, "--show-limits"]).stdout)
    (tmp_path / "s.frag").write_text(FRAGMENT)
    assert compiler.compile(tmp_path / "s.frag", ["-flimit-file", tmp_path / "limits"])


def test_every_flag_is_tested_and_documented(glslc):
    help_text = run([glslc, "--help"]).stdout.decode()
    flags = {name_of(flag) for flag in re.findall(r"(?:^  |, )(-[\w-]+)", help_text, re.M)}
    tested = {name_of(row[0]) for row in HONOURED} | set(map(name_of, REFUSED)) | TESTED_ELSEWHERE
    table = (ROOT / "docs" / "cli.md").read_text().split("## Coming from glslc")[1]
    assert len(flags) > 40
    assert flags <= tested <= set(map(name_of, re.findall(r"`(-[\w-]+)", table)))
