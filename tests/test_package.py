"""The npm package, packed and installed elsewhere, with the compiler in it as WebAssembly."""

import os
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from harness.tools import ROOT, run

EXAMPLES = ROOT / "playground/examples"


def builds_wasm(test):
    return pytest.mark.builds(pytest.mark.xdist_group("wasm")(test))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("user's project")
    run(["npm", "pack", "--pack-destination", folder], ROOT / "js")
    # The dependency comes from the checkout, so that no registry is needed.
    run(["npm", "pack", "--ignore-scripts", ROOT / "node_modules/pngjs"], folder)
    (folder / "package.json").write_text("{}")
    run(["npm", "install", "--offline", "--no-audit", *folder.glob("*.tgz")], folder)
    shutil.copytree(ROOT / "tests/package", folder, dirs_exist_ok=True)
    return folder


def shale_run(project, *arguments, status=0, stdin=b""):
    return run([project / "node_modules/.bin/shale-run", *arguments], project, [status], stdin)


def test_options_are_those_of_the_header():
    """js/compiler/options.mjs lays shale_options out by its own list, and shale.d.ts types the fields."""
    header = re.sub(r"/\*.*?\*/", "", (ROOT / "include/shale.h").read_text(), flags=re.S)
    struct = re.search(r"struct shale_options \{(.*?)\}", header, re.S)[1]
    fields = [name.replace("_", "") for name in re.findall(r"(\w+);", struct) if not name.endswith("_count")]
    script = "import('./js/compiler/options.mjs').then((m) => console.log(...m.OPTIONS.offsets.keys()))"
    options = run(["node", "-e", script], ROOT).stdout.decode().split()
    assert [name.lower() for name in options] == fields
    typed = set(re.findall(r"^  (\w+)\??:", (ROOT / "js/shale.d.ts").read_text(), re.M))
    assert set(options) - typed == {"includeUser", "checked", "compiler", "allocator"}


@builds_wasm
def test_compile(project, compiler):
    env = os.environ | {"SHALE": str(compiler.path), "ROOT": str(ROOT)}
    done = subprocess.run(["node", "compile.test.mjs"], cwd=project, env=env, capture_output=True, text=True)
    assert done.returncode == 0, (
        re.sub(r"(?m)^(ok .*\n(  .*\n)*|# Subtest.*\n)", "", done.stdout) + done.stderr
    )


@builds_wasm
def test_types(project):
    run(
        [ROOT / "node_modules/.bin/tsc", "--noEmit", "--strict", "--module", "nodenext", "types.mts"], project
    )


@builds_wasm
def test_renders_an_example_from_source(project, compiler):
    scene = ["--size", "64x36", "--set", "resolution=64,36", "--set", "mouse=32,18", "--set", "time=2"]
    shutil.copy(EXAMPLES / "canyon.frag", project)
    shale_run(project, "canyon.frag", "-I", EXAMPLES, *scene, "-o", "source.png")
    compiler.run(["-O", EXAMPLES / "canyon.frag", "-o", project / "canyon.wasm"])
    shale_run(project, "canyon.wasm", *scene, "-o", "native.png")
    picture = np.asarray(Image.open(project / "source.png"))
    assert np.array_equal(picture, np.asarray(Image.open(project / "native.png")))
    assert picture[:4, :, :3].mean() > picture[-4:, :, :3].mean() + 20, "the sky is brighter than the rock"


@builds_wasm
@pytest.mark.parametrize(
    ("source", "flags"),
    [
        ("void main() { gl_FragColor = vec4(RED, 0, 1, 1); }", "--stage frag -D RED=0.2"),
        (
            "float4 Paint() : COLOR { return float4(0.2, 0, 1, 1); }",
            "--hlsl-profile ps_3_0 --entry-point Paint",
        ),
        (
            "layout(constant_id = 0) const float red = 1;\n#pragma stage vertex\nvoid main() {}\n"
            "#pragma stage fragment\nvoid main() { out vec4 color = vec4(red, 0, 1, 1); }",
            "--specialize red=0.2",
        ),
    ],
    ids=["macro", "hlsl", "module"],
)
def test_source_flags(project, source, flags):
    shale_run(project, "-", *flags.split(), "--size", "2x2", "-o", "flags.png", stdin=source.encode())
    assert Image.open(project / "flags.png").getpixel((0, 0)) == (51, 0, 255, 255)


@builds_wasm
def test_call_exports_its_function(project):
    source = b"#version 450\nint twice(int n) { return 2 * n; }"
    assert shale_run(project, "-", "--call", "twice(21)", stdin=source).stdout == b"42\n"


@builds_wasm
def test_refused_source(project):
    (project / "bad.frag").write_text('#version 450\n#include "absent.glsl"\n')
    messages = shale_run(project, "bad.frag", "-o", "bad.png", status=1).stderr
    assert messages.startswith("bad.frag:2:10: error: cannot include 'absent.glsl': No such file")
    assert not (project / "bad.png").exists()
    assert "'stage' must be one of" in shale_run(project, "bad.frag", "--stage", "pixel", status=2).stderr
