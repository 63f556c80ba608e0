"""tests/glsl: shaders with the GLSL that they must become. Mesa must also compile it."""

from harness.directives import flags_of, texts_of
from harness.files import find_tests, kind_of
from harness.opengl import driver_refusal
from harness.tools import ROOT


def cases(config):
    return find_tests(ROOT / "tests" / "glsl")


def test_glsl(case, compiler, gl_device, check_expected):
    """Each line `// write: FLAGS` adds one output to the expected text."""
    source = case.read_text()
    sections = []
    for flags in texts_of(source, "write"):
        arguments = ["--emit=glsl", *flags_of(source), *flags.split(), case.name, "-o", "-"]
        output = compiler.run(arguments, cwd=case.parent).stdout
        refusal = driver_refusal(gl_device, {kind_of(case): output}, link=False)
        assert not refusal, f"{flags}: {refusal}\n{output.decode()}"
        sections.append(f"//// {flags}\n{output.decode()}")
    assert sections, "no line says `// write: FLAGS`"
    check_expected(case, "\n".join(sections))


def test_long_chains_stay_shallow(compiler, gl_device):
    """Browsers refuse expressions some 250 deep, whatever the source's shape."""
    steps = "x = sin(x) * 0.5 + u;" * 3000
    terms = " + ".join(["x * u"] * 3000)
    source = (
        f"uniform highp float u; void main() {{ highp float x = u; {steps} gl_FragColor = vec4({terms}); }}"
    )
    for level in ("-O0", "-O"):
        (output,) = compiler.compile_texts({"a.frag": source}, ["-std=100", "--emit=glsl", level]).values()
        assert isinstance(output, bytes), output
        statements = output.decode().split(";")
        assert max(sum(map(statement.count, "(+*")) for statement in statements) < 64


def test_levels_in_webgl_1_use_its_extension(compiler):
    """Mesa does not offer this one."""
    source = """#version 300 es
        uniform sampler2D image; in lowp vec2 uv; out lowp vec4 color;
        void main() { color = textureLod(image, uv, 1.0) + textureGrad(image, uv, uv, uv); }"""
    (output,) = compiler.compile_texts({"a.frag": source}, ["--emit=glsl", "--glsl-version=100"]).values()
    assert b"#extension GL_EXT_shader_texture_lod : require\n" in output
    assert b"texture2DLodEXT(image, uv, 1.0) + texture2DGradEXT(image, uv, uv, uv);" in output
