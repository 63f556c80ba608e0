"""Headless Chromium, whose WebGL runs on SwiftShader."""

import base64
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.chrome.service import Service

from harness.tools import TIMEOUT_SECONDS, Failure, find_tool

FLAGS = (
    "--headless",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-watchdog",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Other extensions have their GLSL names, less the "GL_".
WEBGL_NAMES = {
    "GL_EXT_draw_buffers": "WEBGL_draw_buffers",
    "GL_ANGLE_multi_draw": "WEBGL_multi_draw",
    "GL_ANGLE_clip_cull_distance": "WEBGL_clip_cull_distance",
}

Uniforms = Mapping[str, Sequence[float]]
Frames = NDArray[np.uint8]


@dataclass(frozen=True)
class Context:
    """`extensions` are GLSL names."""

    dialect: str
    extensions: Sequence[str] = ()


def start_chromium(*flags: str) -> Any:
    """Selenium's driver."""
    options: Any = webdriver.ChromeOptions()  # Selenium is only partly typed.
    options.binary_location = str(find_tool("chromium"))
    for flag in FLAGS + flags:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root without it.
    service = Service(str(find_tool("chromedriver")))
    driver = cast(Any, webdriver.Chrome(service=service, options=options))
    driver.set_script_timeout(TIMEOUT_SECONDS)
    return driver


class Chromium:
    """Opens no page but a blank one."""

    def __init__(self) -> None:
        self._driver = start_chromium()
        self._driver.execute_script(Path(__file__).with_name("page.js").read_text())

    def close(self) -> None:
        self._driver.quit()

    def compile(self, context: Context, shaders: Sequence[tuple[str, str]]) -> list[str]:
        """The error log for each stage and source: empty if it compiles."""
        logs = self._call("compile", context, [{"stage": stage, "source": text} for stage, text in shaders])
        return [log.strip("\0\n") for log in logs]

    def draw(
        self, context: Context, vertex: str, fragment: str, frames: Sequence[Uniforms], size: tuple[int, int]
    ) -> Frames:
        """Pixels by frame, row, column and channel. `page.js` describes the triangle and the textures."""
        width, height = size
        drawing = {"vertex": vertex, "fragment": fragment, "frames": frames, "width": width, "height": height}
        result = self._call("draw", context, drawing)
        if "error" in result:
            raise Failure("the browser says: " + result["error"].replace("\0", "").strip())
        pixels = b"".join(base64.b64decode(frame) for frame in result["frames"])
        return np.frombuffer(pixels, np.uint8).reshape(len(frames), height, width, 4)

    def draw_scene(self, context: Context, scene: Mapping[str, Any]) -> Frames:
        """Pixels by row, column and channel. `page.js` describes the scene."""
        pixels = base64.b64decode(self._call("drawScene", context, scene))
        return np.frombuffer(pixels, np.uint8).reshape(scene["height"], scene["width"], 4)

    def _call(self, function: str, context: Context, argument: object) -> Any:
        names = [WEBGL_NAMES.get(name, name.removeprefix("GL_")) for name in context.extensions]
        described = {"dialect": context.dialect, "extensions": names}
        try:
            return self._driver.execute_script(f"return shale.{function}(...arguments)", described, argument)
        except JavascriptException as error:
            raise Failure(f"the browser says: {error.msg}") from None
