"""A turn fits a phone's screen under Discord's own stacking."""

from bot.i18n import languages
from game.match import Mode
from tests.demo.heights import TALLEST, Setting, heights_of, last_shown, measure, ninth_in_ten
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


async def test_a_partys_lobby_fits_and_a_last_message_keeps_the_winners_puzzle_in_view(tmp_path):
    """The prize is large, so the text above it may scroll off. No ending has more buttons than a party."""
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
        shown.append(last_shown(room, with_text=False))
        for language in languages.for_messages():
            server.people = [server.member(f"Host {language}")]
            room = await server.room().begin(1, ["easy"] * 3, mode="party", language=language.value)
            await room.confirm(server.moderator, "dni finish")
            shown.append(last_shown(room, with_text=False))
    assert ["Équipe" in shown[0].content, "🏆" in shown[1].content] == [True, True]
    async with chromium() as browser:
        assert max(await measure(browser, shown, tmp_path)) <= TALLEST
