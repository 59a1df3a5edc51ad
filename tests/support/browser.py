"""The demo as a process or on virtual time, and its page as a person uses it."""

import asyncio
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager, contextmanager
from importlib import resources
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.cli.demo import server
from bot.cli.demo.simulation import TICK_SECONDS
from cogs.interactions.caller import DOUBLE_TAP_SECONDS
from tests.support.loopback.waiting import PATIENCE
from tests.support.server import MOVES, seeded_chance
from tests.support.shell import DNI, environment

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
PHONE = {"width": 390, "height": 720}
LAPTOP = {"width": 1280, "height": 800}
MOVE_BUTTONS = ", ".join(f"button[name={action}]" for action in MOVES)
# So that pictures and heights are the same on every machine.
_FONTS = resources.files("simcord") / "preview" / "static" / "fonts"
FONTS = {"text": _FONTS / "noto-sans-latin-v2.015.ttf", "emoji": _FONTS / "noto-color-emoji-v2.051.ttf"}
expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def running_demo(folder, *arguments, **settings):
    """The process, its address, and what it said before that."""
    settings = environment(TMPDIR=folder, DNI_DATABASE=folder / "real.db", **settings)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*DNI, *arguments], cwd=folder, env=settings, **pipes) as process:
        try:
            said = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+/#\S+", said)):
                line = process.stdout.readline()
                assert line, process.stderr.read()
                said += line
            yield process, address[0], said
        finally:
            process.kill()


class StillDemo:
    """The demo in this process. Its dice are seeded, and its time moves only in `wait`."""

    def __init__(self, simulation, address):
        self.simulation = simulation
        self.address = address

    async def wait(self, seconds):
        async with self.simulation.one_at_a_time:
            await self.simulation.env.advance_time(seconds + 0.05)


@asynccontextmanager
async def still_demo(folder, seed=0):
    with seeded_chance(seed):
        async with (
            server.simulated(folder / "demo.db") as simulation,
            server.served(simulation, 0) as address,
        ):
            yield StillDemo(simulation, address)
            simulation.env.raise_errors()


@asynccontextmanager
async def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium or Chrome on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.moves = page.locator(".moves").last.locator(MOVE_BUTTONS)
        self.box = page.get_by_label("Message", exact=True)

    @classmethod
    async def open(cls, browser, address, viewport=LAPTOP, **how):
        tab = cls(await browser.new_page(viewport=viewport, **how))
        tab.page.set_default_timeout(PATIENCE * 1000)
        await tab.page.goto(address)
        await tab.settle()
        return tab

    async def command(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")
        await self.settle()

    def button(self, label):
        return self.messages.get_by_role("button", name=label).last

    async def read(self):
        """Take the time that a person does, after which a press is no double tap."""
        await asyncio.sleep(DOUBLE_TAP_SECONDS + 2 * TICK_SECONDS)

    async def press(self, label):
        await self.button(label).click()
        await self.settle()

    async def choose(self, menu, *choices):
        """In a menu of several, each choice is ticked, or unticked if it was."""
        await self.messages.get_by_role("combobox", name=menu).last.click()
        dialog = self.page.get_by_role("dialog")
        several = await dialog.locator("[aria-multiselectable]").count()
        for choice in choices:
            await dialog.get_by_role("option", name=choice).first.click()
        if several:
            await dialog.get_by_role("button", name="Select").click()
        await self.settle()

    async def move(self, index=0):
        """Press that move button of the table, as whoever must act."""
        if await (switch := self.page.locator("#awaited")).is_visible():
            await switch.click()
            await self.settle()
        await self.read()
        await self.moves.nth(index).click()
        await self.settle()

    async def open_dm(self):
        await self.page.get_by_label("Channel").select_option("dm")
        await self.settle()

    async def become(self, player):
        picker = self.page.get_by_label("Viewing as")
        await picker.select_option(await picker.locator("option", has_text=player).get_attribute("value"))
        await self.settle()

    async def set_profile(self, locale=None, name=None):
        await self.page.get_by_label("Language and name").click()
        if locale:
            await self.page.get_by_label("Client language").select_option(locale)
        if name:
            await self.page.get_by_label("Nickname").fill(name)
        await self.page.get_by_role("button", name="Save").click()
        await self.settle()

    async def download(self, name=""):
        """The bytes of the newest file with that in its name."""
        async with self.page.expect_download() as download:
            await self.messages.locator(".file a", has_text=name).last.click()
        return (await (await download.value).path()).read_bytes()

    async def text(self):
        """Of the lowest message, with its buttons."""
        return await self.messages.last.inner_text()

    async def screenshot(self, path=None):
        await self.page.mouse.move(0, 0)
        await self.page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        return await self.page.screenshot(path=path)

    async def who_acts(self):
        """The last person mentioned in the newest public message's text."""
        public = self.page.locator(".channel-message:not(.private)").last
        return await public.locator(".message-content [data-user] bdi").last.inner_text()

    async def settle(self):
        """Wait until the page shows the answer to what was done on it."""
        async with asyncio.timeout(PATIENCE):
            await self.page.evaluate(
                """async () => {
                    while (document.body.ariaBusy !== "false")
                        await new Promise(resume => setTimeout(resume, 5));
                }"""
            )


class Phone(Tab):
    """A tab with a demo of its own."""

    async def read(self):
        await self.demo.wait(DOUBLE_TAP_SECONDS)

    async def use_test_fonts(self):
        await self.page.route(
            "**/fonts/*", lambda route: route.fulfill(path=FONTS[route.request.url.split("/")[-1]])
        )
        await self.page.evaluate(
            """async () => {
                for (const name of ["text", "emoji"]) {
                    const face = new FontFace(name, `url(/fonts/${name})`, { weight: "100 900" });
                    document.fonts.add(await face.load());
                }
                document.body.style.fontFamily = "text, emoji, sans-serif";
            }"""
        )

    async def wait(self, seconds):
        await self.demo.wait(seconds)
        await self.page.wait_for_selector(f"body[data-revision='{self.demo.simulation.revision}']")


@asynccontextmanager
async def phone(seed=0, sharpness=1):
    """A new demo on a phone's screen. `sharpness` is the number of device pixels to a CSS pixel."""
    with tempfile.TemporaryDirectory() as folder:
        async with chromium() as browser, still_demo(Path(folder), seed) as demo:
            tab = await Phone.open(browser, demo.address, PHONE, device_scale_factor=sharpness)
            await tab.use_test_fonts()
            tab.demo = demo
            yield tab
