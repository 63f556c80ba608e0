"""The shape of WebAssembly output: what stays scalar, what leaves the pixel loop, and how large it gets."""

import re

import pytest

from harness import tools

FRAGMENT = "#version 450\nlayout(location = 0) out vec4 color;\n"
UNIFORMS = "layout(binding = 0) uniform Given { int count; float time; };\n"


@pytest.fixture
def functions_of(compiler, tmp_path):
    def functions(name, source, level):
        (tmp_path / name).write_text(source)
        text = compiler.compile(tmp_path / name, [level, "--emit=wat"]).decode()
        return {part.split()[0]: part for part in re.split(r"^ *\(func \$", text, flags=re.MULTILINE)[1:]}

    return functions


@pytest.mark.parametrize("level", ["-O0", "-O"])
def test_uniform_control_flow_needs_no_masks(functions_of, level):
    source = """void main() {
        float sum = gl_FragCoord.x;
        for (int i = 0; i < count; i++) {
            if (i % 3 == 0) continue;
            if (float(i) > time) break;
            sum *= sum + float(i);
        }
        color = vec4(sum);
    }"""
    main = functions_of("a.frag", FRAGMENT + UNIFORMS + source, level)["main"]
    assert "loop" in main
    assert not re.search(r"bitselect|bitmask|any_true|v128\.and", main)


def test_uniform_work_runs_once_a_call(functions_of):
    source = "void main() { color = gl_FragCoord.xyxy * sqrt(time / 3.0); }"
    functions = functions_of("a.frag", FRAGMENT + UNIFORMS + source, "-O")
    assert "sqrt" in functions["start"]
    assert not re.search("sqrt|div", functions["main"])


def test_neighbouring_words_are_one_vector(functions_of):
    source = """#version 450
    layout(local_size_x = 8, local_size_y = 8) in;
    layout(binding = 0) buffer Data { uint width; float values[]; };
    void main() { values[gl_GlobalInvocationID.y * width + gl_GlobalInvocationID.x] = 1.0; }"""
    assert re.search(r"v128\.store\b(?! offset=256)", functions_of("a.comp", source, "-O")["main"])


@pytest.mark.parametrize("level", ["-O0", "-O"])
@pytest.mark.parametrize("leaf", ["return sin(x);", "barrier(); return x * x;"])
def test_a_call_graph_that_doubles_stays_small(compiler, tmp_path, level, leaf):
    source = f"""#version 450
    layout(local_size_x = 8) in;
    layout(binding = 0) buffer Data {{ float value; }};
    float f0(float x) {{ {leaf} }}
    {"".join(f"float f{i + 1}(float x) {{ return f{i}(x) + f{i}(x + 1.0); }}" for i in range(40))}
    void main() {{ value = f40(value); }}"""
    (tmp_path / "a.comp").write_text(source)
    compiler.run([level, "a.comp", "-o", "a.wasm"], tmp_path)
    assert (tmp_path / "a.wasm").stat().st_size < 1_000_000
    tools.run([tools.find_tool("wasm-validate"), "a.wasm"], tmp_path)


@pytest.mark.parametrize(("level", "loops"), [("-O0", 1), ("-Os", 1), ("-O", 2)])
def test_a_long_chain_takes_two_turns_at_a_time(functions_of, level, loops):
    source = """void main() {
        float sum = 0.0;
        for (int i = 0; i < count; i++)
            sum += log(gl_FragCoord.x + float(i));
        color = vec4(sum);
    }"""
    main = functions_of("a.frag", FRAGMENT + UNIFORMS + source, level)["main"]
    assert len(re.findall(r"^ *loop", main, re.MULTILINE)) == loops
    assert main.count("f32x4.div") == 2 * loops - 1
