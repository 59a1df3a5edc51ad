"""The demo as a process or on virtual time, and its page as a person uses it."""

import asyncio
import os
import re
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager

import pytest
from playwright.async_api import async_playwright, expect

from bot.cli.demo import server
from tests.support.loopback.waiting import PATIENCE
from tests.support.server import seeded_chance
from tests.support.shell import DNI, environment

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
PHONE = {"width": 390, "height": 720}
LAPTOP = {"width": 1280, "height": 800}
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

    async def press(self, label):
        await self.button(label).click()
        await self.settle()

    async def choose(self, menu, choice):
        await self.messages.get_by_role("combobox", name=menu).last.click()
        await self.page.get_by_role("dialog").get_by_role("option", name=choice).first.click()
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

    async def download(self):
        """The text of the newest file."""
        async with self.page.expect_download() as download:
            await self.messages.locator(".file a").last.click()
        return (await (await download.value).path()).read_text(encoding="utf-8")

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
