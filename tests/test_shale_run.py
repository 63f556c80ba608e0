"""js/shale-run.mjs, as a user runs it."""

import io
import json
import shutil
import signal
import subprocess

import numpy as np
import pytest
from PIL import Image

from harness.tools import ROOT, run

PROGRAM = ROOT / "js" / "shale-run.mjs"
WIDTH, HEIGHT = 37, 23
TEXELS = np.random.default_rng(1).integers(0, 256, (HEIGHT, WIDTH, 4), "uint8")
TOY = "toy.wasm --texture albedo=in.png"
COPY = f"{TOY} --size {WIDTH}x{HEIGHT} --set resolution={WIDTH},{HEIGHT}"


@pytest.fixture(scope="module")
def inputs(compiler, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    for name in ("toy.frag", "values.comp", "groups.comp", "mesh.vert", "picture.frag"):
        flags = ["--dialect=gl", "-w"] if name.endswith("frag") else []
        compiler.run([ROOT / "tests" / "js" / name, *flags, "-O", "-o", f"{name[:-5]}.wasm"], folder)
    Image.fromarray(TEXELS).save(folder / "in.png")
    (folder / "cut.png").write_bytes((folder / "in.png").read_bytes()[:200])
    (folder / "cut.wasm").write_bytes((folder / "toy.wasm").read_bytes()[:200])
    return folder


@pytest.fixture
def folder(inputs, tmp_path):
    return shutil.copytree(inputs, tmp_path / "a folder")


def shale_run(folder, arguments, status=0):
    return run(["node", PROGRAM, *arguments.split()], folder, [status])


def picture(folder, arguments):
    return np.array(Image.open(io.BytesIO(shale_run(folder, f"{arguments} -o -").stdout)))


def test_copies_a_picture_upright(folder):
    outcome = shale_run(folder, f"{COPY} --set time=0 -o out.png")
    assert outcome.stdout == b""
    assert (folder / "out.png").read_bytes()[24:29] == bytes([8, 6, 0, 0, 0])  # 8-bit RGBA, not interlaced.
    assert (np.array(Image.open(folder / "out.png")) == TEXELS).all()


@pytest.mark.parametrize(("origin", "rows"), [("", [3, 2, 1]), ("--origin top-left", [1, 2, 3])])
def test_origin_and_inputs(folder, origin, rows):
    inputs = "--input shade=0 --input number=1 --input uv=0,0,0,0,0,0.02353"
    assert picture(folder, f"picture.wasm --size 1x3 {inputs} {origin}")[:, 0, 3].tolist() == [
        2 * row - 1 for row in rows
    ]


def test_palettes_and_samplers(folder):
    paletted = Image.fromarray(TEXELS[:2, :2, :3]).quantize()
    paletted.save(folder / "in.png")
    drawn = picture(folder, f"{TOY} --size 8x4 --set resolution=4,4 --sampler albedo=nearest,repeat")
    assert (drawn == np.tile(np.array(paletted.convert("RGBA")).repeat(2, 0).repeat(2, 1), (1, 2, 1))).all()


def test_threads_do_not_change_the_picture(folder):
    slow = f"{TOY} --size 201x199 --set resolution=201,199 --set steps=3000 -q"
    assert (picture(folder, f"{slow} -j 1") == picture(folder, f"{slow} -j 3")).all()


def test_progress_and_interruption(folder):
    (folder / "out.png").write_text("older")
    before = set(folder.iterdir())
    arguments = f"{TOY} --size 4096x4096 --set resolution=9,9 --set steps=2000 -j 2 -o out.png".split()
    with subprocess.Popen(["node", PROGRAM, *arguments], cwd=folder, stderr=subprocess.PIPE) as process:
        line = process.stderr.readline()
        process.terminate()
    assert b"rendering, " in line and b"%" in line
    assert process.returncode == -signal.SIGTERM
    assert (folder / "out.png").read_text() == "older" and set(folder.iterdir()) == before


def test_compute(folder):
    values = (
        '--set scene={"time":1.5} --set large=9007199254740993 --set is_on=true --buffer Results=zeros:32'
    )
    lines = shale_run(folder, f"values.wasm {values} --dispatch 1,1 --print results --print Wide").stdout
    assert [json.loads(line) for line in lines.splitlines()] == [
        [1.5, 0, 0, 0, 0, 0, 1],
        {"next_large": 9007199254740994, "doubled": 0},
    ]


def test_long_whole_numbers(folder):
    values = '--set push={"large":-9007199254740995,"precise_value":10000000000000000001} --set results=0'
    outcome = shale_run(folder, f"values.wasm {values} --print Wide")
    assert json.loads(outcome.stdout) == {"next_large": -9007199254740994, "doubled": 2e19}


@pytest.mark.parametrize(("prefix", "dtype"), [("u", "uint8"), ("i", "int8")])
def test_integer_textures(folder, compiler, prefix, dtype):
    (folder / "whole.comp").write_text(f"""#version 450
        layout(binding = 0) uniform {prefix}sampler2D maps[2];
        layout(binding = 1) buffer Result {{ ivec4 texel; }};
        void main() {{ texel = ivec4(texelFetch(maps[1], ivec2(0), 0)); }}""")
    compiler.run(["whole.comp", "-o", "whole.wasm"], folder)
    outcome = shale_run(folder, "whole.wasm --texture maps[1]=in.png --print texel")
    assert json.loads(outcome.stdout) == TEXELS[-1, 0].view(dtype).tolist()


def run_on_image(folder, compiler, name, code, arguments):
    prefix = "u" if name.endswith("ui") else ""
    (folder / "image.comp").write_text(f"""#version 450
        layout(binding = 0, {name}) uniform {prefix}image2D map;
        layout(binding = 1) buffer Result {{ vec4 texel; }};
        const ivec2 at = ivec2(0);
        void main() {{ {code}; texel = vec4(imageLoad(map, at)); }}""")
    compiler.run(["image.comp", "-o", "image.wasm"], folder)
    return json.loads(shale_run(folder, f"image.wasm --texture map=in.png --print texel {arguments}").stdout)


@pytest.mark.parametrize("name", ["rgba8", "rgba16", "rgba16_snorm", "rgba16f", "rgba32f"])
def test_pictures_pass_through_declared_formats(folder, compiler, name):
    texel = run_on_image(folder, compiler, name, "", "--save map=out.png")
    assert texel == pytest.approx(TEXELS[-1, 0] / 255, abs=5e-4)
    assert (np.array(Image.open(folder / "out.png")) == TEXELS).all()


@pytest.mark.parametrize(
    ("name", "code", "scale"),
    [
        ("r32ui", "imageAtomicAdd(map, at, 1000u)", 1),
        ("r32f", "imageStore(map, at, imageLoad(map, at) + 1000.0)", 255),
    ],
)
def test_images_have_their_declared_range(folder, compiler, name, code, scale):
    texel = run_on_image(folder, compiler, name, code, "")
    assert texel == pytest.approx([1000 + int(TEXELS[-1, 0, 0]) / scale, 0, 0, 1])


def test_saves_buffers_and_images(folder):
    (folder / "counts").write_bytes(np.array([5, 6], "uint32").tobytes())
    resources = "--buffer Counts=counts --texture places=zeros:2x3"
    shale_run(folder, f"groups.wasm {resources} --save Counts=counts --save places=out.png")
    assert np.fromfile(folder / "counts", "uint32").tolist() == [6, 7]
    assert np.array(Image.open(folder / "out.png")).tolist() == [
        [[x, y, 0, 255] for x in (0, 255)] for y in (255, 255, 0)
    ]


def test_vertices(folder):
    outcome = shale_run(folder, "mesh.wasm --input position=1,2,3,4,5,6 --input turn=1,0,0,1 --input id=-4")
    assert json.loads(outcome.stdout).items() >= {"surface.uv": [1, 2, 4, 5], "surface.id": [-8, -8]}.items()


def test_help_and_info(folder):
    assert b"--texture NAME=FILE.png" in shale_run(folder, "--help").stdout
    lines = shale_run(folder, "toy.wasm --info").stdout.decode().splitlines()
    assert {"uniform   resolution: vec2", "resource  albedo: sampler2D"} <= set(lines)


MISTAKES = {
    "": (2, "name one shader"),
    f"{TOY} --sise 1x1": (2, "unknown option '--sise'"),
    "none.wasm": (2, "cannot read 'none.wasm': no such file"),
    "cut.wasm": (1, "'cut.wasm': the module is damaged"),
    "toy.wasm": (2, "the texture 'albedo', which has not been set"),
    f"{TOY} --size 640": (2, "--size takes WIDTHxHEIGHT"),
    f"{TOY} --size 0x4": (2, "the width must be"),
    f"{TOY} --set tmie=1": (2, "no uniform 'tmie'; it has time, resolution, steps"),
    f"{TOY} --set time": (2, "--set takes NAME=VALUES"),
    f"{TOY} --set resolution=1,": (2, "'' is not a number"),
    f"{TOY} --set resolution=1,2,3": (2, "'resolution' (vec2) needs 2 values, not 3"),
    f"{TOY} --set steps=1.5": (2, "'steps' (int) needs a whole number"),
    f"{TOY} --sampler albedo=cubic": (2, "'cubic' is none of"),
    f"{TOY} --dispatch 2": (2, "--dispatch does not apply to a fragment shader"),
    f"{TOY} -o none/out.png": (2, "cannot write 'none/out.png': no such file"),
    f"{TOY} -o out.jpg": (2, "cannot write 'out.jpg': pictures are only written as PNG"),
    f"{TOY} -o toy.wasm": (2, "only written as PNG"),
    f"{TOY} --save albedo=a.bmp": (2, "cannot write 'a.bmp': pictures are only written as PNG"),
    f"{TOY} --save gl_DefaultUniformBlock=a.PNG": (2, "is a block, not a picture"),
    f"{TOY} --save albdeo=a.png": (2, "no texture 'albdeo'"),
    "toy.wasm --texture normal=in.png": (2, "no texture 'normal'; it has albedo"),
    "toy.wasm --texture albedo=toy.wasm": (2, "'toy.wasm' is not a PNG file"),
    "toy.wasm --texture albedo=cut.png": (2, "'cut.png' is a damaged PNG file"),
    "values.wasm": (2, "does not apply to a compute shader"),
}


@pytest.mark.parametrize("arguments", MISTAKES)
def test_mistakes(folder, arguments):
    status, text = MISTAKES[arguments]
    before = set(folder.iterdir())
    [line] = shale_run(folder, f"-o out.png {arguments}", status).stderr.splitlines()
    assert line.startswith("shale-run: error: ") and text in line
    assert set(folder.iterdir()) == before


def test_a_failed_write_keeps_the_older_file(folder):
    (folder / "out.png").write_text("older")
    before = set(folder.iterdir())
    limited = ["bash", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "-", "node", PROGRAM]
    assert "cannot write 'out.png'" in run([*limited, *COPY.split(), "-o", "out.png"], folder, [2]).stderr
    assert (folder / "out.png").read_text() == "older" and set(folder.iterdir()) == before


def test_says_how_to_install_its_dependency(folder):
    copy = shutil.copytree(PROGRAM.parent, folder / "js", ignore=shutil.ignore_patterns("node_modules"))
    outcome = run(["node", copy / PROGRAM.name, *COPY.split(), "-o", "out.png"], folder, [2])
    assert f"run 'npm install' in {copy}" in outcome.stderr
