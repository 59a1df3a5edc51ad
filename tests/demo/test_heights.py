"""A turn fits a phone's screen under Discord's own stacking."""

from bot.i18n import languages
from game.match import Mode
from tests.demo.heights import NAMES, TALLEST, Setting, heights_of, last_shown, measure, ninth_in_ten
from tests.support.browser import chromium
from tests.support.server import running_server

# There is time for only part of a game in each mode. `python -m tests.demo.heights` plays all, and whole.
SETTINGS = [
    Setting("classic", "en", computers=0),
    Setting("quiz", "pl", computers=0),
    Setting("riddles", "en", computers=3),
    Setting("tactics", "pl", computers=3),
    Setting("rivals", "en", computers=0),
    Setting("party", "pl", computers=0, cards="en"),
    Setting("quiz", "de", computers=2, topic="spans"),
    Setting("party", "uk", computers=0, cards="en", topic="tenses"),
]


async def test_nine_in_ten_messages_of_a_four_player_game_are_at_most_700_px_tall(tmp_path):
    assert {setting.mode for setting in SETTINGS} == {mode.value for mode in Mode}
    games = await heights_of(SETTINGS, tmp_path, moves=30)
    for setting, measured in games.items():
        assert len(measured) > 20
        assert measured[0][0] > 320, "the board alone is as tall as the column is wide"
        height, content = ninth_in_ten(measured)
        assert height <= TALLEST, f"{setting}: {content}"


async def test_a_partys_lobby_and_last_message_are_at_most_700_px_tall(tmp_path):
    shown = []
    async with running_server(tmp_path / "heights.db") as server:
        server.people = [server.member(f"Twelve ch {number:02}") for number in range(16)]
        room = server.room()
        await room.open(16, mode="party", language="fr", minutes=15)
        await server.wait(3)
        shown.append(last_shown(room))
        await room.press(server.people[0], "begin")
        await room.skip_to_last(1)
        await room.play_out()
        shown.append(last_shown(room))
    assert ["Équipe" in shown[0].content, "🏆" in shown[1].content] == [True, True]
    async with chromium() as browser:
        assert max(await measure(browser, shown, tmp_path)) <= TALLEST


async def test_the_last_message_of_a_series_is_at_most_700_px_tall_in_every_language(tmp_path):
    """A topic adds a button, and computers have the longest names and bring a note that nothing is rated."""
    games, shown = [*(("quiz", each.value) for each in languages.for_messages()), ("party", "es")], {}
    async with running_server(tmp_path / "heights.db") as server:
        for mode, language in games:
            server.people = [server.member(f"Twelve ch {len(shown):02}")]
            host, room = server.people[0], server.room()
            await room.begin(1, ["normal", "expert", "easy"], mode=mode, topic="on", language=language)
            await room.confirm(server.moderator, "dni finish")
            await room.press(host, "rematch")
            await room.press(host, "begin")
            await room.skip_to_last(1)
            await room.play_out()
            assert "🔁" in room.last.content
            shown[mode, language] = last_shown(room)
        server.people = [server.member(name) for name in NAMES]
        room = await server.room().begin(4, mode="riddles", language="de", minutes=1, turn_seconds=0)
        await room.skip_until(lambda table: table.match.turns >= 12)
        await server.wait(61)
        while room.game:
            await room.move(right=False)
        shown["out of time, on a wrong answer"] = last_shown(room)
    async with chromium() as browser:
        heights = await measure(browser, shown.values(), tmp_path)
    assert max(heights) <= TALLEST, dict(zip(shown, heights, strict=True))
