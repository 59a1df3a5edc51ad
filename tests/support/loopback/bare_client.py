"""The least that discord.py can do for a turn: the same three calls, with ready-made files.

It is the benchmark's floor. TURN in the environment holds the JSON of the message to send:
its content, its embeds, the ids of its buttons, and the name, size and alt text of each file.
"""

import io
import json
import os

import discord


class BareClient(discord.AutoShardedClient):
    def __init__(self, turn):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._content = turn["content"]
        self._files = [(name, os.urandom(size), alt_text) for name, size, alt_text in turn["files"]]
        self._embeds = [discord.Embed.from_dict(embed) for embed in turn["embeds"]]
        self._buttons = turn["buttons"]

    async def on_interaction(self, interaction):
        await interaction.response.defer()
        view = discord.ui.View(timeout=None)
        for button in self._buttons:
            view.add_item(discord.ui.Button(label="Roll", custom_id=button))
        view.stop()
        files = [discord.File(io.BytesIO(data), name, description=alt) for name, data, alt in self._files]
        await interaction.followup.send(self._content, embeds=self._embeds, files=files, view=view)
        await interaction.edit_original_response(content="Played.", embeds=[], attachments=[], view=None)


def main():
    BareClient(json.loads(os.environ["TURN"])).run(os.environ["DISCORD_TOKEN"])
