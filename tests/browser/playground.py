"""Works the playground as a user does."""

import base64
import io
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from browser.chromium import start_chromium

PATIENCE_SECONDS = 90


class Playground:
    def __init__(self, url: str) -> None:
        self.url = url
        self.driver = start_chromium("--disable-gpu-compositing")  # On SwiftShader it is slow.

    def open(self, width: int = 400, height: int = 600, **stored: str) -> None:
        """Starts afresh, with these values in the browser's storage."""
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.driver.get(self.url + "icon.svg")
        self.driver.execute_script(
            "localStorage.clear(); for (const [k, v] of arguments[0]) localStorage['shale:' + k] = v",
            list(stored.items()),
        )
        self.reload()

    def reload(self) -> None:
        self.driver.get(self.url)
        self.settle()

    def wait(self, condition: Callable[[], object]) -> None:
        WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.25).until(lambda _: condition())

    def settle(self) -> None:
        self.wait(lambda: self.find("body").get_attribute("aria-busy") == "false")

    def find(self, selector: str) -> Any:
        return self.driver.find_element("css selector", selector)

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent)"
        return list(self.driver.execute_script(script, selector))

    def text(self, selector: str) -> str:
        return "\n".join(self.texts(selector))

    def choose(self, **choices: str) -> None:
        for menu, value in choices.items():
            found = cast(Any, Select)(self.find(f"#{menu}"))
            (found.select_by_visible_text if menu == "file" else found.select_by_value)(value)
        self.settle()

    def press(self, *keys: str, control: bool = False) -> None:
        actions = cast(Any, ActionChains)(self.driver)
        if control:
            actions.key_down(Keys.CONTROL).send_keys(*keys).key_up(Keys.CONTROL).perform()
        else:
            actions.send_keys(*keys).perform()

    def write(self, source: str) -> None:
        """Pastes over the whole source."""
        self.driver.execute_script("document.querySelector('#source .cm-content').focus()")
        self.press("a", control=True)
        self.driver.execute_script(
            """const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.activeElement.dispatchEvent(paste);""",
            source,
        )
        self.settle()

    def draw_on(self, device: str) -> NDArray[np.uint8]:
        """The next picture that "gpu" or "cpu" draws."""
        self.find(f"#{device}").click()
        name = {"gpu": "WebGL 2", "cpu": "WebAssembly"}[device]
        self.wait(lambda: self.text("#picture-status").startswith(name))
        return self.picture()

    def picture(self) -> NDArray[np.uint8]:
        """RGB by row and column, at one size whatever the page has chosen."""
        url = self.driver.execute_script("return document.querySelector('#canvas').toDataURL()")
        image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        return np.asarray(image.convert("RGB").resize((32, 18), Image.Resampling.BOX))
