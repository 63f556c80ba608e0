"""The playground, served by its own command and worked in Chromium."""

import re
import subprocess

import numpy as np
import pytest
from selenium.webdriver import Keys

from browser.playground import Playground
from harness.tools import ROOT

pytestmark = [pytest.mark.builds, pytest.mark.xdist_group("wasm")]

STILL = {"file": "scratch.frag", "playing": "false"}
HEAD = "#version 300 es\nprecision highp float;\nout vec4 color;\n"


@pytest.fixture(scope="module")
def page():
    command = [ROOT / "tools/playground", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
            page = Playground(url)
            yield page
            page.driver.quit()
        finally:
            server.terminate()


def shows(page, color):
    page.wait(lambda: not page.text("#picture-note") and np.abs(page.picture() - np.array(color)).max() <= 2)


def test_every_example_compiles_and_both_devices_draw_alike(page):
    page.open(**STILL)
    names = page.texts("#file option")
    assert sorted(names) == sorted(path.name for path in (ROOT / "playground/examples").iterdir())
    for name in names:
        page.choose(file=name)
        assert page.text("#verdict") == "No problems", name
        assert re.fullmatch(r"Compiled in \d+\.\d ms", page.text("#timing"))
        if name in ("noise.glsl", "dot.wat"):
            assert page.text("#picture-note") == "There is nothing to draw."
            continue
        picture = page.draw_on("cpu")
        assert picture.std(axis=(0, 1)).min() > 10, name
        if not name.endswith(".comp"):
            assert np.abs(page.draw_on("gpu") - picture.astype(int)).mean() < 4, name
    fetched = page.driver.execute_script("return performance.getEntriesByType('resource').map((r) => r.name)")
    assert fetched and all(url.startswith(page.url) for url in fetched)
    assert page.driver.execute_script("return document.body.scrollWidth") <= 400
    assert not [
        line for line in page.driver.get_log("browser") if line["source"] in ("javascript", "security")
    ]


def test_errors_are_underlined_as_they_are_typed_and_stay_text(page):
    page.open(**STILL)
    page.write(HEAD + "void main() { /* é😀 */ color = vec4(1); }")
    page.press(Keys.LEFT, "nope;")
    page.wait(lambda: page.texts(".cm-lintRange-error") == ["nope"])
    assert page.text("#verdict") == "1 error"
    assert "scratch.frag:4:45 error undeclared name 'nope'" in page.text("#problems")
    page.press("z", control=True)
    page.wait(lambda: page.text("#verdict") == "No problems")

    page.write(HEAD + "#error <img src=x onerror=alert(1)>")
    page.find(".cm-lint-marker").click()
    assert "<img src" in page.text("#problems").replace("< img", "<img")
    assert not page.texts("main img:not(.cm-widgetBuffer)")


def test_targets_and_reflection(page):
    page.open(**STILL)
    page.write(HEAD + "uniform Scene { vec4 tint; float constructor; };\nvoid main() { color = tint; }")
    for target, start in {"spirv": "; SPIR-V", "100": "#version 100", "wasm": "(module"}.items():
        page.choose(target=target)
        assert page.text("#output .cm-content").startswith(start)
    assert page.find("#downloads a").get_attribute("download") == "scratch.frag.wasm"
    page.find("#output-tab").send_keys(Keys.RIGHT)
    assert "constructor float offset 16" in page.find("#reflection").text
    page.choose(language="webgl1")
    assert "error" in page.text("#verdict")


def test_text_survives_a_reload_another_example_and_a_reset(page):
    page.open(**STILL)
    page.write(
        '#version 450\n#include "noise.glsl"\nlayout(location = 0) out vec4 c;\nvoid main() { c = MINE; }'
    )
    page.choose(target="330", file="noise.glsl")
    page.write("#define MINE vec4(0, 1, 0, 1)")
    page.choose(file="scratch.frag")
    page.reload()
    assert "vec4(0.0, 1.0, 0.0, 1.0)" in page.text("#output")
    page.find("#reset").click()
    assert "MINE" not in page.text("#source .cm-content")
    page.find("#source .cm-content").click()
    page.press("z", control=True)
    assert "MINE" in page.text("#source .cm-content")


@pytest.mark.parametrize("device", ["gpu", "cpu"])
def test_uniforms_and_an_endless_loop(page, device):
    page.open(device=device, **STILL)
    inputs = HEAD + "uniform float time; uniform vec2 mouse, resolution; uniform sampler2D map;\n"
    page.write(inputs + "void main() { while (time >= 0.0) color += 1.0; }")
    page.wait(lambda: page.text("#picture-note").startswith("Stopped"))
    page.write(
        inputs
        + "void main() { color = vec4(mouse / resolution, time > 0.0, 0) * texture(map, vec2(0.1)).a; }"
    )
    shows(page, [128, 128, 0])
    page.find("#canvas").send_keys(Keys.RIGHT * 8, Keys.DOWN * 16)
    shows(page, [191, 0, 0])
    page.find("#play").send_keys(Keys.ENTER)
    shows(page, [191, 0, 255])


def test_the_keyboard_reaches_everything(page):
    page.open(**STILL)
    reached = set()
    for _ in range(20):
        page.press(Keys.ESCAPE, Keys.TAB)
        focused = page.driver.switch_to.active_element
        reached.add(focused.get_attribute("id") or focused.get_attribute("aria-label"))
    assert reached >= {
        "language",
        "target",
        "file",
        "Source",
        "play",
        "gpu",
        "canvas",
        "output-tab",
        "Output",
    }
