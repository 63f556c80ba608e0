"""examples/materials: one source gives one picture through Vulkan, OpenGL and WebGL."""

import functools
import sys
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from browser.chromium import Chromium
from harness.tools import ROOT, find_tool, run
from harness.vulkan import DRIVER_SETTINGS
from materials.drawing import FOLDER, Scene, compile_material

WIDTH, HEIGHT = 128, 64
# Pictures match if at most a share of the pixels differ by more than so many steps of 1/255. Chromium's
# rasterizer rounds vertices to 1/16 of a pixel, and Mesa's to 1/256, which moves edges and thin lines.
TOLERANCE = 4
OUTLIERS = {"330": 0.002, "120": 0.002, "300es": 0.04, "100": 0.04}
CLEARLY_DIFFERENT = 0.15

# The near plane and the constants. The last plane cuts into the balls, so that the depth range shows.
# It meets the floor between two rows of pixels, where rounding cannot move a whole row.
VARIANTS = {
    "default": (1, ""),
    "hard": (1, "shadows=1 ambient_occlusion=false reflections=false influences=1 light_count=4 octaves=2"),
    "cut": (
        9.57,
        "shadows=0 ambient_occlusion=false influences=0 light_count=1 octaves=1 fog=false filmic=false",
    ),
}
DIALECTS = {"100": "webgl1", "300es": "webgl2"}
TO_OPENGL = ("--depth-range=minus-one-to-one", "-finvert-y")


def differing(first, second):
    return (np.abs(first.astype(int) - second).max(axis=-1) > TOLERANCE).mean()


@pytest.fixture(scope="module")
def host(toolchain):
    # The driver's leaks are not ours.
    settings = [f"{name}={value}" for name, value in DRIVER_SETTINGS.items()] + [
        "ASAN_OPTIONS=detect_leaks=0"
    ]
    program = find_tool(toolchain.build_dir / "materials")
    return lambda *arguments, status=0: run(["env", *settings, program, *arguments], statuses=[status])


@pytest.fixture(scope="module")
def on_lavapipe(host, tmp_path_factory):
    @functools.cache
    def draw(variant):
        near_plane, constants = VARIANTS[variant]
        path = tmp_path_factory.mktemp("materials") / "picture.png"
        options = [f"--width={WIDTH}", f"--height={HEIGHT}", "--samples=1", f"--near={near_plane}"]
        assert not host(FOLDER, path, *constants.split(), *options, "--device=llvmpipe").stderr
        with Image.open(path) as picture:
            return np.asarray(picture)

    return draw


@pytest.fixture(scope="module")
def as_glsl(toolchain, gl_device):
    scene_for = functools.cache(lambda near_plane: Scene(toolchain, WIDTH, HEIGHT, near_plane))
    constants_of = functools.cache(lambda name: compile_material(toolchain.compiler, name, []).constants)

    def draw(variant, version, conversions=TO_OPENGL):
        near_plane, constants = VARIANTS[variant]
        scene, programs = scene_for(near_plane), {}
        for name in scene.materials:
            own = [
                f"--specialize={each}"
                for each in constants.split()
                if each.split("=")[0] in constants_of(name)
            ]
            flags = ["-O", "--emit=glsl", f"--glsl-version={version}", *conversions, *own]
            programs[name] = compile_material(toolchain.compiler, name, flags)
        if version in DIALECTS:
            return scene.draw_in_browser(browser, DIALECTS[version], programs)
        return scene.draw_on_llvmpipe(gl_device, programs)

    with closing(Chromium()) as browser:
        yield draw


@pytest.mark.parametrize("version", OUTLIERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_same_picture(variant, version, on_lavapipe, as_glsl):
    share = differing(on_lavapipe(variant), as_glsl(variant, version))
    assert share <= OUTLIERS[version]


def test_variants_differ(on_lavapipe):
    for first, second in combinations(VARIANTS, 2):
        assert differing(on_lavapipe(first), on_lavapipe(second)) > CLEARLY_DIFFERENT


def test_depth_range_matters(on_lavapipe, as_glsl):
    assert differing(on_lavapipe("cut"), as_glsl("cut", "330", ["-finvert-y"])) > CLEARLY_DIFFERENT


def test_readme_shows_this_picture(on_lavapipe):
    """In blocks of 8 by 8 pixels, since the README's has many more samples."""
    with Image.open(FOLDER / "picture.png") as shown:
        blocks = [
            np.asarray(each.convert("RGB").resize((WIDTH // 8, HEIGHT // 8), Image.Resampling.BOX), int)
            for each in (shown, Image.fromarray(on_lavapipe("default")))
        ]
    assert np.abs(blocks[0] - blocks[1]).max() <= 2 * TOLERANCE


def test_library_checks_alone(compiler):
    modules = sorted((FOLDER / "library").glob("*.glsl"))
    assert modules
    assert not compiler.run(["-fsyntax-only", *modules]).stderr


def test_specializing_removes_the_skeleton(compiler):
    full, rigid = (
        compile_material(compiler, "tentacle", ["-O", f"--specialize=influences={count}"]).reflection
        for count in (4, 0)
    )
    assert full.attributes.keys() - rigid.attributes.keys() == {"joints", "weights"}
    assert full.resources.keys() - rigid.resources.keys() == {"Skeleton"}
    assert all(rigid.slot(name) == full.slot(name) for name in rigid.resources)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("shadow=1", "no material has the constant shadow"),
        ("fog=0.5", "cannot compile the material"),
        ("--width=wide", "expected a number"),
    ],
)
def test_host_refuses(argument, message, host, tmp_path):
    assert message in host(FOLDER, tmp_path / "picture.png", argument, status=1).stderr


def test_benchmark_runs(toolchain):
    tools = [f"--build-dir={toolchain.build_dir}"]
    tools += [f"--recent-tools={toolchain.recent_tools}"] if toolchain.recent_tools else []
    command = [
        sys.executable,
        ROOT / "bench" / "variants.py",
        "--count=8",
        "--sample=2",
        "--seconds=0",
        *tools,
    ]
    assert b"glslc made 2 of them" in run(command).stdout
