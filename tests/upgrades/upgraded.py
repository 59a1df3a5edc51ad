"""A server that an earlier version has played in.

That version itself wrote `left-by-<version>`, with a channel for each situation. It then played each game on
with right answers, and `endings` says how they ended. Never edit those files.
"""

import json
import re
from pathlib import Path

from simcord.backend.models import Message

from game.verify import verify


class Upgraded:
    """The server as a version left it, with today's bot. People and rooms go by their names in `left`."""

    def __init__(self, server, version):
        self.server = server
        self._folder = Path(__file__).with_name(f"left-by-{version}")
        self.left = json.loads((self._folder / "discord.json").read_text(encoding="utf-8"))
        lines = (self._folder / "records.jsonl").read_text(encoding="utf-8").splitlines()
        self.records = [json.loads(line) for line in lines]
        members = {member.name: member for member in server.members.values()}
        self.people = {name: members.get(name) or server.member(name) for name in self.left["people"]}
        self.rooms = {name: server.room() for name in self.left["channels"]}
        self._ids = {
            self.left["guild"]: server.guild.id,
            **{self.left["people"][name]: member.id for name, member in self.people.items()},
            **{self.left["channels"][name]: room.channel.id for name, room in self.rooms.items()},
        }

    async def start(self, before=lambda: None):
        server = self.server
        await server.replace_database(self._read("database.sql"))
        for name, messages in json.loads(self._read("discord.json"))["messages"].items():
            channel = self.rooms[name].channel.id
            stored = {each["id"]: Message(channel_id=channel, **each) for each in messages}
            server.env.backend.messages[channel] = stored
        before()
        await server.restart(after=self.left["now"] - server.env.now().timestamp())
        return self

    def _read(self, file):
        text = (self._folder / file).read_text(encoding="utf-8")
        return re.sub(r"\d{19}", lambda found: str(self._ids.get(int(found[0]), found[0])), text)

    def old_message(self, room, index=0):
        return self.rooms[room].message(self.left["messages"][room][index]["id"])

    async def press(self, room, person, action, index=0):
        return await self.rooms[room].press(self.people[person], action, self.old_message(room), index)

    async def ends_as_it_did(self, name):
        room = self.rooms[name]
        game_id = str(room.game.id)
        await room.finish()
        [record] = [each for each in self.server.records() if each["id"] == game_id]
        verify(record)
        assert {"turns": len(record["turns"]), "last": record["turns"][-1]} == self.left["endings"][name]
