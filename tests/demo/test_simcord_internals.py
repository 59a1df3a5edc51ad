"""These fail when simcord changes a private member that the demo uses."""

import io
import re
from pathlib import Path

import pytest
import simcord
from fontTools.ttLib import TTFont

from bot.cli.demo import server, simcord_internals

ROOT = Path(__file__).parents[2]
PRODUCT = ("bot", "cogs", "data", "game", "rendering")


def test_no_other_file_goes_beyond_simcords_public_api():
    sources = {
        path: path.read_text(encoding="utf-8") for top in PRODUCT for path in (ROOT / top).rglob("*.py")
    }
    users = {path: text for path, text in sources.items() if "simcord" in text}
    del users[Path(simcord_internals.__file__)]
    assert users
    for path, text in users.items():
        assert set(re.findall(r"\bsimcord\.(\w+)", text)) <= set(simcord.__all__), path
        assert not re.search(r"\.backend\b|(?<!\bself)\._[a-z]", text), path


async def test_what_the_demo_changes_reaches_the_bot_and_what_it_reads_is_there(tmp_path):
    async with server.simulated(tmp_path / "demo.db") as simulation:
        env, channel, (first, other, *_) = simulation.env, simulation.channel, simulation.players
        heard = []

        async def on_interaction(interaction):
            heard.append((interaction.locale.value, interaction.user.display_name))

        env.bot.add_listener(on_interaction)
        first.locale = "pl"
        simcord_internals.set_nickname(env, first.member, "Nickname")
        await other.member.slash(channel, "dni top")
        rules = await first.member.slash(channel, "dni rules")
        assert heard == [("en-US", "Player 2"), ("pl", "Nickname")]

        [last] = simcord_internals.last_messages(env, channel.id, first.member.id, 1)
        assert (last.id, last.author.name) == (rules.response.id, "Dni Tygodnia")
        for_other = simcord_internals.last_messages(env, channel.id, other.member.id, 100)
        assert [each.id for each in for_other] == [each.id for each in channel.history(viewer=other.member)]
        assert simcord_internals.upload(env, last.attachments[0].url).startswith(b"\x89PNG")

        commands = simcord_internals.commands(env, channel.id, first.member.id)
        assert tuple(commands) == first.member.available_commands(channel)
        assert "pl" in commands["dni start"]["description_localizations"]


@pytest.mark.parametrize(("name", "letters"), [("text", "śїß"), ("emoji", "🎲")])
def test_the_fonts_have_our_letters(name, letters):
    assert set(map(ord, letters)) <= TTFont(io.BytesIO(simcord_internals.font(name))).getBestCmap().keys()
