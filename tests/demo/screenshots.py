"""Plays the demo on a phone's screen and writes the README's pictures: `python -m tests.demo.screenshots`."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.support.browser import PHONE, Tab, chromium, still_demo
from tests.support.shell import ROOT

FOLDER = ROOT / "docs" / "images"
SHARPNESS = 1.5  # device pixels to a CSS pixel
TURNS_PLAYED = 17


async def friend(tab):
    """A four-player game, some way in."""
    await tab.command("/dni start")
    for number in range(2, 5):
        await tab.become(f"Player {number}")
        await tab.press("Join")
    await tab.become("Player 1")
    await tab.press("Begin")
    for _ in range(TURNS_PLAYED):
        await tab.become(await tab.who_acts())
        await tab.press("Roll")
    await tab.become(await tab.who_acts())


async def learner(tab):
    """A new word, after a first right answer, in a DM."""
    await tab.become("Player 2")
    await tab.page.get_by_label("Channel").select_option("dm")
    await tab.command("/dni practice")
    for label in ("Got it", "Got it", "Monday"):
        await tab.press(label)


async def teacher(tab):
    """A party's first round, as its host sees it."""
    await tab.set_profile(name="Teacher")
    await tab.command("/dni start mode:party seat:false")
    for number in range(2, 7):
        await tab.become(f"Player {number}")
        await tab.press("Join")
    await tab.become("Teacher")
    await tab.press("Begin")


async def photograph(browser, scene):
    with tempfile.TemporaryDirectory() as folder:
        async with still_demo(Path(folder)) as demo:
            tab = await Tab.open(browser, demo.address, PHONE, device_scale_factor=SHARPNESS)
            await scene(tab)
            await tab.page.mouse.move(0, 0)
            await tab.page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
            picture = Image.open(io.BytesIO(await tab.page.screenshot())).convert("RGB")
            await tab.page.close()
    path = FOLDER / f"{scene.__name__}.png"
    picture.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KB")


async def main():
    async with chromium() as browser:
        for scene in (friend, learner, teacher):
            await photograph(browser, scene)


if __name__ == "__main__":
    asyncio.run(main())
