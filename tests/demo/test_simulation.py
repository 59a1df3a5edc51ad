"""What the demo asks of simcord."""

import re
from pathlib import Path

import simcord

from bot.cli.demo import commands, server

DEMO = Path(server.__file__).parent


def test_only_the_clients_languages_need_more_than_simcords_public_interface():
    source = "".join(path.read_text(encoding="utf-8") for path in DEMO.glob("*.py"))
    assert set(re.findall(r"\bsimcord\.(\w+)", source)) <= set(simcord.__all__)
    assert re.findall(r"\.backend\.\w+|(?<!\bself)\._[a-z]\w+", source) == [".backend.subscribers"]


async def test_a_players_language_and_name_reach_the_bot_and_every_command_is_offered(tmp_path):
    async with server.simulated(tmp_path / "demo.db") as simulation:
        channel, (first, other, *_), heard = simulation.channel, simulation.players, []

        async def on_interaction(interaction):
            user = interaction.user
            heard.append((interaction.locale.value, user.display_name, interaction.permissions.manage_guild))

        simulation.env.bot.add_listener(on_interaction)
        first.locale = "pl"
        simulation.rename(first, "Nickname")
        await other.member.slash(channel, "dni top")
        await first.member.slash(channel, "dni top")
        assert heard == [("en-US", "Player 2", False), ("pl", "Nickname", True)]

        offered = commands.offered(simulation, simulation.viewer("", ""))
        assert tuple(each.name for each in offered) == first.member.available_commands(channel)
