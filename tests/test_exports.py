"""tests/exports: shaders whose exported functions calls.mjs calls in Node."""

import pytest

from harness.directives import flags_of
from harness.tools import ROOT, find_tool, run

FOLDER = ROOT / "tests" / "exports"


@pytest.mark.parametrize("level", ["-O0", "-O"])
def test_calls(level, compiler, tmp_path):
    sources = [path for path in FOLDER.iterdir() if path.suffix != ".mjs"]
    for source in sources:
        compiler.run([level, "--emit=wasm", *flags_of(source.read_text()), source, "-o", f"{tmp_path}/"])
    checked = run([find_tool("node"), FOLDER / "calls.mjs", tmp_path]).stdout.split()
    assert len(checked) == len(sources) + 1  # One source has two stages.


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("library.glsl --export=amplifi", 1, "no such function is defined; did you mean 'amplify'?"),
        ("library.hlsl --export=togle", 1, "did you mean 'toggle'?"),
        ("library.hlsl --export=same", 1, "export a function that calls this template"),
        ("library.hlsl --export=gain", 1, "cannot export 'gain'"),
        ("library.hlsl --export=color::absent::f", 1, "cannot export 'color::absent::f'"),
        ("library.hlsl --export=toggle -fentry-point=start", 1, "the entry point 'start' is not defined"),
        ("stages.glsl --export=absent", 1, "cannot export 'absent'"),
        ("stripes.frag --export=stripe --emit=spirv", 2, "only WebAssembly output can export"),
        ("stripes.frag --export=", 2, "each export needs a name"),
    ],
)
def test_refusals(arguments, status, message, compiler, tmp_path):
    outcome = compiler.run(["--emit=wasm", *arguments.split(), "-o", f"{tmp_path}/"], FOLDER, [status])
    assert message in outcome.stderr
    assert not list(tmp_path.iterdir())


def test_a_function_may_be_in_any_linked_file(compiler, tmp_path):
    (tmp_path / "a.frag").write_text("#version 330\nfloat f();\nvoid main() { gl_FragDepth = f(); }")
    (tmp_path / "b.frag").write_text("#version 330\nfloat f() { return 0.5; }")
    (tmp_path / "c.vert").write_text("#version 330\n")
    flags = ["--link", "--export=f", "--emit=wat", "-o", "-", "a.frag", "b.frag"]
    assert compiler.run([*flags, "--reflect=r.json"], tmp_path).stdout
    assert (tmp_path / "r.json").read_text().count('"signature": "f()"') == 1
    assert "'c.vert' defines neither an entry point" in compiler.run([*flags, "c.vert"], tmp_path, [1]).stderr
