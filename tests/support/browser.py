"""The demo as a process, and its page as a person uses it."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import DNI, environment

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def running_demo(folder, *arguments):
    """The process, its address, and what it said before that."""
    settings = environment(TMPDIR=folder, DNI_DATABASE=folder / "real.db")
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


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class Tab:
    def __init__(self, browser, address):
        self.page = browser.new_page(viewport={"width": 1280, "height": 900})
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.goto(address)
        self.messages = self.page.locator(".channel-message")
        self._settle()

    def command(self, text):
        """As the welcome message says: type it, press Enter, click the arrow."""
        self.page.locator("#channel-composer-input").press_sequentially(text)
        expect(self.page.get_by_role("option", name=text).first).to_be_visible()
        self.page.keyboard.press("Enter")
        with self._acting("run_command"):
            self.page.locator("#channel-composer [type=submit]:visible").click()

    def button(self, label):
        return self.messages.get_by_role("button", name=label).last

    def press(self, label):
        with self._acting("click"):
            self.button(label).click()

    def become(self, player):
        with self._acting("viewer"):
            picker = self.page.get_by_label("Viewing as")
            picker.select_option(picker.locator("option", has_text=player).get_attribute("value"))

    def who_acts(self):
        """The last person mentioned in the newest message's text."""
        return re.findall(r"@(Player \d)", self.messages.last.locator(".message-content").inner_text())[-1]

    @contextmanager
    def _acting(self, kind):
        def is_it(response):
            return response.url.endswith("/api/action") and response.request.post_data_json["kind"] == kind

        with self.page.expect_response(is_it) as answer:
            yield
        receipt = answer.value.json()
        assert receipt["settlement"] == "settled", receipt["diagnostics"]
        self._settle(receipt["revision"])

    def _settle(self, revision=0):
        # Not `wait_for_function`, which the page's content security policy forbids.
        self.page.evaluate(
            """async revision => {
                const shown = () => window.simcordPreview ?? {};
                while (!(shown().ready && shown().publishedRevision >= revision && !shown().pendingAction))
                    await new Promise(resume => setTimeout(resume, 20));
            }""",
            revision,
        )
