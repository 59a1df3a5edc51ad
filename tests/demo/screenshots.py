"""Plays the demo on a phone's screen and writes the manual's pictures: `python -m tests.demo.screenshots`."""

import asyncio
import io

from PIL import Image

from tests.support.browser import phone
from tests.support.shell import ROOT

FOLDER = ROOT / "docs" / "images"
SHARPNESS = 1.5  # device pixels to a CSS pixel
TURNS_PLAYED = 7
FACE_UP = 3
TALL_PHONE = {"width": 390, "height": 810}  # so that the board keeps its size from turn to turn
ONLY_THE_LAST_MESSAGE = "article:not(:last-child) { display: none }"
TURN_MILLISECONDS = 2500


async def lobby(tab):
    """A first game, which a friend has just joined."""
    await tab.command("/dni start")
    await tab.become("Player 2")
    await tab.press("Join")
    await tab.become("Player 1")


async def friend(tab):
    """A game of rivals, some way in: a piece has just been taken, and the three cards differ."""
    await tab.command("/dni start mode:rivals")
    for number in range(2, 4):
        await tab.become(f"Player {number}")
        await tab.press("Join")
    await tab.become("Player 1")
    await tab.press("Begin")
    for _ in range(TURNS_PLAYED):
        await tab.move()
    while not ("steals" in await tab.text() and await tab.moves.count() == FACE_UP):
        await tab.move()
    await tab.become(await tab.who_acts())


async def learner(tab):
    """A new word, after a first right answer, in a DM."""
    await tab.become("Player 2")
    await tab.open_dm()
    await tab.command("/dni practice")
    for label in ("Got it", "Got it", "Monday"):
        await tab.press(label)


async def teacher(tab):
    """A party's first question on a topic, as its host sees it."""
    await tab.set_profile(name="Teacher")
    await tab.command("/dni start mode:party seat:false topic:on")
    for number in range(2, 7):
        await tab.become(f"Player {number}")
        await tab.press("Join")
    await tab.become("Teacher")
    await tab.press("Begin")


async def hide_earlier_messages(tab):
    await tab.page.evaluate(f"document.styleSheets[0].insertRule('{ONLY_THE_LAST_MESSAGE}', 0)")


async def screen(tab):
    return Image.open(io.BytesIO(await tab.screenshot())).convert("RGB")


async def photograph(scene):
    async with phone(sharpness=SHARPNESS) as tab:
        await scene(tab)
        await hide_earlier_messages(tab)
        picture = await screen(tab)
    path = FOLDER / f"{scene.__name__}.png"
    picture.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)
    return path


async def animate():
    """A game of rivals against two computers, as its player sees it at each of their turns and at the end."""
    frames = []
    async with phone() as tab:
        await tab.page.set_viewport_size(TALL_PHONE)
        await hide_earlier_messages(tab)
        await tab.command("/dni start mode:rivals")
        for level in ("expert", "normal"):
            await tab.command(f"/dni computer level:{level}")
        await tab.press("Begin")
        while not await tab.button("Rematch").count():
            if await tab.moves.count():
                frames.append(await screen(tab))
                await tab.move()
            else:
                await tab.wait(2)
        frames.append(await screen(tab))
    path = FOLDER / "turns.gif"
    first, *rest = in_one_palette(frames)
    first.save(path, save_all=True, append_images=rest, duration=TURN_MILLISECONDS, loop=0, optimize=True)
    return path


def in_one_palette(frames):
    """So that what stays on the screen keeps its colours, and a GIF need not store it again."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, number * height))
    strip = strip.quantize(255, method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    return [strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height)]


async def main():
    photographs = [await photograph(scene) for scene in (lobby, friend, learner, teacher)]
    for path in [*photographs, await animate()]:
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    asyncio.run(main())
