"""The real window on a display of its own, and phones that are real browsers."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

Found = TypeVar("Found")


def wait_for(find: Callable[[], Found]) -> Found:
    ignored = (NoSuchElementException, StaleElementReferenceException)
    found: Found = WebDriverWait(None, 60, 0.02, ignored).until(lambda _: find())
    return found


class Table:
    """Sobremesa, at instant pace, on a data folder that lasts as long as this does."""

    def __init__(self, settings: str = "", language: str = "en") -> None:
        self.language = language
        self.folder = tempfile.TemporaryDirectory()
        Path(self.folder.name, "settings.ini").write_text(f"[General]\npace=0\n{settings}")
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
        self.display = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.display.stdout
        number = self.display.stdout.readline().strip()
        self.environment = {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        self.program: subprocess.Popen[str] | None = None

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def open(self, *arguments: str) -> None:
        command = [os.environ["SOBREMESA"], "--data-dir", self.folder.name, "--lang", self.language]
        command += ["--listen", "127.0.0.1:0", *arguments]
        self.program = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True
        )

    def gather(self, game: str, phones: int) -> str:
        """Gives the address that it prints."""
        self.open("--game", game, "--phones", str(phones), "--seed", "7")
        assert self.program and self.program.stdout
        return self.program.stdout.readline().strip()

    def press(self, key: str, title: str = "^Sobremesa$") -> None:
        window = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", title).split()[
            -1
        ]
        self.run("xdotool", "windowfocus", "--sync", window, "key", key)

    def photograph(self, path: Path) -> None:
        self.run("import", "-window", "root", str(path))

    def scan(self) -> str:
        """What a camera reads off the screen, or nothing."""
        picture = Path(self.folder.name, "screen.png")
        self.photograph(picture)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", str(picture)]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def kill(self) -> None:
        if self.program:
            self.program.kill()
            self.program.communicate()
            self.program = None

    def close(self) -> None:
        self.kill()
        self.display.terminate()
        self.display.communicate()
        self.folder.cleanup()


class Phone:
    """Chromium at a phone's size. It is used by touch alone."""

    def __init__(self, language: str, width: int = 390, height: int = 844) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        for flag in (
            "headless disable-gpu disable-quic no-first-run disable-background-networking "
            f"disable-component-update disable-sync disable-dev-shm-usage accept-lang={language}"
        ).split():
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        service = Service(shutil.which("chromedriver") or "chromedriver")
        self.browser = webdriver.Chrome(service=service, options=options)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.command("Network.enable")
        self.resize(width, height)

    def command(self, name: str, **arguments: object) -> None:
        self.browser.execute_cdp_cmd(name, arguments)

    def resize(self, width: int, height: int) -> None:
        self.command(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=True,
        )
        # The page hears of it later, and lays itself out in the frame after that.
        wait_for(lambda: self.ask("screen.width") == width)
        self.browser.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )

    def set_offline(self, offline: bool) -> None:
        self.command(
            "Network.emulateNetworkConditions",
            offline=offline,
            latency=0,
            downloadThroughput=-1,
            uploadThroughput=-1,
        )

    def forget(self) -> None:
        self.browser.get("about:blank")
        self.command("Network.clearBrowserCookies")

    def ask(self, expression: str, *arguments: object) -> object:
        return self.browser.execute_script(f"return {expression}", *arguments)

    def text(self, selector: str = "body") -> str:
        return str(self.ask("document.querySelector(arguments[0])?.innerText ?? ''", selector))

    def has(self, selector: str) -> bool:
        return bool(self.ask("document.querySelector(arguments[0]) !== null", selector))

    def offers(self, key: str) -> bool:
        return self.has(f'body:not(.away) [data-key^="{key}"]')

    def tap(self, key: str, which: int = 0) -> None:
        script = """
            const button = [...document.querySelectorAll(arguments[0])].at(arguments[1]);
            if (!button) return null;
            button.scrollIntoView({block: "center"});
            const box = button.getBoundingClientRect();
            return {x: box.x + box.width / 2, y: box.y + box.height / 2};"""
        point = wait_for(lambda: self.browser.execute_script(script, f'[data-key^="{key}"]', which))
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def move(self, key: str) -> None:
        """Taps it, and waits for the table to have moved on."""
        before = self.ask("document.body.dataset.number")
        self.tap(key)
        wait_for(lambda: self.ask("document.body.dataset.number") != before)

    def type(self, text: str, then: str) -> None:
        wait_for(lambda: self.offers(then))
        self.browser.find_element(By.ID, "typed").send_keys(text)
        self.tap(then)

    def join(self, address: str, name: str) -> None:
        self.browser.get(address)
        self.type(name, "name")
        wait_for(lambda: self.text("#name") == name)

    def enter(self, digits: str) -> None:
        wait_for(lambda: self.offers("code"))
        for digit in digits:
            self.tap(digit)
        self.move("code")

    def faults(self) -> list[str]:
        """What sticks out sideways, is too small to tap, has no name, or has not loaded."""
        wait_for(lambda: self.ask("[...document.images].every((image) => image.complete)"))
        script = """
            const faults = document.documentElement.scrollWidth > screen.width ? ["too wide"] : [];
            for (const image of document.images)
                if (!image.naturalWidth) faults.push(image.src);
            for (const control of document.querySelectorAll("button, input, summary")) {
                const {width, height} = control.getBoundingClientRect();
                const name = control.textContent || control.labels?.[0]?.textContent
                    || control.querySelector("img")?.alt;
                if (!name || (control.checkVisibility() && Math.min(width, height) < 44))
                    faults.push(`${name}: ${width} x ${height}`);
            }
            return faults;"""
        return list(self.browser.execute_script(script))
