"""The real bot in a simulated server, seen and played as its users would."""

import logging
import random
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from unittest import mock

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.client import DniBot
from bot.tables.session import RNG
from cogs.interactions.caller import DOUBLE_TAP_SECONDS
from data import schema
from data.queries import archive, games
from data.stored import decoded, display_json, table_json
from game.match import Mode
from game.modes import rules_of
from tests.support import quick_simcord, skipping

MOVES = ("roll", "answer", "pick", "option")
LAST_MOVES = 3  # that `finish` plays through the cogs


def button_ids(message, action=""):
    ids = [child.custom_id for row in message.components for child in row.children]
    return [custom_id for custom_id in ids if custom_id.startswith(f"dni:{action}")]


def all_text(message):
    """Everything that a screen reader would meet."""
    parts = [message.content, *(attachment.description or "" for attachment in message.attachments)]
    parts += [text or "" for embed in message.embeds for text in (embed.description, embed.footer.text)]
    return "\n".join(parts)


@dataclass
class Outcome:
    """What one interaction added to the channel."""

    private: list[discord.Message]
    public: list[discord.Message]

    @property
    def prompt(self):
        [message] = self.private
        return message

    @property
    def told(self):
        return "\n".join(message.content for message in self.private)


class Server:
    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild()
        self.locales = {}  # member id, or "guild", to a Discord locale
        self.errors = []  # ERROR log records; a test that expects some takes them
        self.members = {}
        self.people = [self.member(f"player{number}") for number in range(1, 6)]
        self.moderator = self.member("moderator", manage_messages=True)
        self.manager = self.member("manager", manage_guild=True)

    @property
    def bot(self) -> DniBot:
        return self.env.bot

    def member(self, name, nick=None, roles=(), **permissions):
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        member = self.guild.add_member(self.env.create_user(name), roles=roles, nick=nick)
        self.members[member.id] = member
        return member

    def room(self, channel=None):
        return Room(self, channel or self.guild.create_text_channel(f"room{len(self.guild.channels)}"))

    async def restart(self, after=0):
        """Stop the bot, let `after` seconds pass without it, and start a new one on the same file."""
        await self.bot.release()
        await self.env.advance_time(after)
        await self.env.restart_bot(DniBot(self.database, shard_count=1))
        await self.env.settle()

    async def replace_database(self, script):
        """Stop the bot, and make its file anew from SQL. `restart` then starts on it."""
        await self.bot.release()
        for file in self.database.parent.glob(f"{self.database.name}*"):
            if file.is_file():
                file.unlink()
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(script)
            connection.execute("PRAGMA journal_mode = WAL")  # or it would be taken for a backup

    async def wait(self, seconds):
        # The clock aims a millisecond late, and chores that follow one another take a tick each.
        await self.env.advance_time(seconds + 0.05)

    def download(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    def requests_since(self, count):
        return [(request.method, request.path) for request in self.env.http_requests[count:]]

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def stop_failing(self):
        self.env.backend.faults.clear()

    def take_errors(self):
        taken, self.errors[:] = [record.getMessage() for record in self.errors], []
        return taken

    def records(self):
        with closing(schema.connect_read_only(self.database)) as connection:
            return [record.as_json() for record in archive.records(connection)]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.database)) as connection:
            return "\n".join(connection.iterdump())


class Room:
    """One channel."""

    def __init__(self, server, channel):
        self.server = server
        self.channel = channel
        self._payloads = {}

    @property
    def game(self):
        """The stored lobby or running game."""
        with closing(schema.connect_read_only(self.server.database)) as connection:
            game = games.in_channel(connection, self.channel.id)
        if game:  # the bot may have it from memory, and after a restart must decode the same
            stored = table_json(game.table).encode(), display_json(game.display).encode()
            assert decoded(0, *stored) == (game.table, game.display)
        return game

    @property
    def messages(self):
        """The public messages, oldest first."""
        return [self._parsed(message) for message in self._public()]

    @property
    def last(self):
        return self._parsed(self._public()[-1])

    @property
    def live(self):
        """Public messages that still have buttons or pictures."""
        return [self._parsed(each) for each in self._public() if each.components or each.attachments]

    @property
    def actor(self):
        """Whoever the last message mentions last."""
        return self.server.members[int(re.findall(r"<@(\d+)>", self.last.content)[-1])]

    @property
    def moves(self):
        last = self.last
        return [custom_id for action in MOVES for custom_id in button_ids(last, action)]

    @property
    def turns(self):
        return self.game.table.match.turns

    def message(self, message_id):
        """As it is now, public or private."""
        return self._parsed(self._stored()[message_id])

    def as_read(self, message):
        """Its text, with each mention as a client shows it."""
        members = self.server.members
        return re.sub(r"<@(\d+)>", lambda found: members[int(found[1])].name, message.content)

    def notified(self, message):
        return self._stored()[message.id].ping_user_ids

    async def deny(self, **permissions):
        """Take permissions from the bot in this channel; with none, give all back."""
        backend = self.server.env.backend
        denied = discord.Permissions(**permissions).value
        backend.set_overwrite(
            self.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
        )
        await self.server.env.settle()

    async def refused(self, doing):
        """The private words of a refusal, having checked that it changed nothing."""
        stored, shown = self.server.dump(), [message.content for message in self.messages]
        outcome = await doing
        assert self.server.dump() == stored
        assert [message.content for message in self.messages] == shown
        assert len(outcome.private) == 1
        return outcome.told

    def waiting(self):
        """A seated person whose turn it is not."""
        table = self.game.table
        return next(self.server.members[user] for user in table.people if user != table.acting.user)

    async def slash(self, member, name, **options):
        return await self.outcome(member.slash(self.channel, name, **options))

    async def press(self, member, action, message=None, index=0):
        message = message or self.last
        return await self._click(member, message, button_ids(message, action)[index])

    async def _click(self, member, message, custom_id):
        await self._read(member, message, custom_id)
        return await self.outcome(member.click(message, custom_id=custom_id))

    async def _read(self, member, message, custom_id):
        """Take the moment that a person does, where pressing at once would be a double tap."""
        brought, action = message.interaction_metadata, custom_id.removeprefix("dni:").split(":")[0]
        if not (brought and brought.user.id == member.id and action in (*MOVES, "record", "replay")):
            return
        if action == "roll" and not (self.game and any(seat.guest for seat in self.game.table.seats)):
            return
        if (self.server.env.now() - message.created_at).total_seconds() <= DOUBLE_TAP_SECONDS:
            await self.server.env.advance_time(DOUBLE_TAP_SECONDS)

    async def confirm(self, member, command, **options):
        return await self.press(member, "confirm", (await self.slash(member, command, **options)).prompt)

    async def click_stale(self, member, message, custom_id):
        """A click from a client that still shows `message` as it was. simcord's own `click` refuses that."""
        return await self.race((member, message, custom_id))

    async def race(self, *clicks):
        """Deliver (member, message, custom id) clicks in the same instant."""

        async def deliver():
            for click in clicks:
                self.send_click(*click)
            await self.server.env.settle()

        for click in clicks:
            await self._read(*click)
        return await self.outcome(deliver())

    def send_click(self, member, message, custom_id):
        """Deliver a click without waiting for the bot."""
        data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
        return self._send(member, discord.InteractionType.component, data, message)

    def send_join(self, member, colour):
        return self.send_command(member, "join", colour=colour)

    def send_command(self, member, name, **texts):
        """Deliver a subcommand of `/dni` without waiting for the bot."""
        options = [{"name": option, "type": 3, "value": value} for option, value in texts.items()]
        data = {
            "id": "1",
            "name": "dni",
            "type": 1,
            "options": [{"name": name, "type": 1, "options": options}],
        }
        return self._send(member, discord.InteractionType.application_command, data)

    def _send(self, member, kind, data, message=None):
        backend = self.server.env.backend
        place = {"channel_id": self.channel.id, "guild_id": self.channel.guild and self.channel.guild.id}
        record, payload = simcord.interactions.base_payload(
            backend, type=kind.value, user_id=member.id, data=data, **place
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = self._payloads[message.id]
        backend.emit("INTERACTION_CREATE", payload)
        return record

    async def open(self, people=2, computers=(), **options):
        host, *others = self.server.people[:people]
        await self.slash(host, "dni start", **options)
        for member in others:
            await self.press(member, "join")
        for level in computers:
            await self.slash(host, "dni computer", level=level)
        return self

    async def begin(self, people=2, computers=(), **options):
        await self.open(people, computers, **options)
        await self.press(self.server.people[0], "begin")
        return self

    async def move(self, by="button", right=True):
        """One step of play: a person's roll, answer or pick, a whole round, or the wait for a computer."""
        table = self.game.table
        if table.options.mode is Mode.PARTY:
            return await self.outcome(self._round(table, right))
        if not table.acting.attended:
            return await self.outcome(self.server.wait(2))
        draw = table.match.draw
        if not draw:
            return await (self.press(self.actor, "roll") if by == "button" else self.slash(self.actor, by))
        if rules_of(table.match.mode).decision == "answer":
            return await self.answer(self.actor, right)
        place = skipping.good_decision(table, self.actor.id)
        return await self.press(self.actor, f"pick:{self.game.id}:{table.match.move}:{place}")

    async def answer(self, member, right=True, message=None):
        """Answer the member's open question: rightly, or with the day or choice after."""
        table = self.game.table
        good, answers = skipping.good_decision(table, member.id), table.match.open_draws[0].question.answers
        return await self.say(member, (good + (not right)) % len(answers), message)

    async def say(self, member, answer, message=None):
        """`answer` is a weekday, or a place among a topic's choices."""
        message = message or self.last
        offered = button_ids(message, "answer") + button_ids(message, "option")
        [custom_id] = [each for each in offered if each.endswith(f":{answer}")]
        return await self._click(member, message, custom_id)

    async def choose(self, member, action, value, message=None):
        message = message or self.last
        return await self.outcome(member.select(message, [value], custom_id=button_ids(message, action)[0]))

    async def _round(self, table, right):
        if not (table.match.open_draws and table.members):
            await self.server.wait(table.deadline - self.server.env.now().timestamp())
        for user in table.people if table.match.open_draws else ():
            if self.game and self.game.table.match.move == table.match.move:
                await self.answer(self.server.members[user], right)

    async def skip_until(self, reached):
        """Play on unseen to the first table of which `reached` holds, and show that."""
        tables = self._tables_to_come()
        await self._skip(tables[: 1 + [*map(bool, map(reached, tables))].index(True)])

    async def skip_to_last(self, moves=LAST_MOVES):
        """Play on unseen until about that many moves are left, and show the table."""
        await self._skip(self._tables_to_come()[:-moves])

    def _tables_to_come(self):
        return list(skipping.tables_after(self.game.table, self.server.env.now().timestamp()))

    async def _skip(self, tables):
        if tables:
            now = self.server.env.now().timestamp()
            await self.server.bot.database.commit(skipping.store, self.game, tables, now)
            await self.slash(self.server.manager, "dni board")
            await self.server.wait(0)

    async def finish(self, by="button"):
        await self.skip_to_last()
        await self.play_out(by)

    async def play_out(self, by="button"):
        """Every move that is left, through the cogs."""
        while self.game:
            await self.move(by)
            await self.server.env.advance_time(0.05)

    async def outcome(self, doing):
        before = {message.id: message.content for message in self._stored().values()}
        await doing
        stored = sorted(self._stored().values(), key=lambda message: message.id)
        private = [m for m in stored if not m.visible_to(None) and before.get(m.id) != m.content]
        public = [m for m in stored if m.visible_to(None) and m.id not in before]
        return Outcome([*map(self._parsed, private)], [*map(self._parsed, public)])

    def _stored(self):
        return self.server.env.backend.messages.get(self.channel.id, {})

    def _public(self):
        return [message for _, message in sorted(self._stored().items()) if message.visible_to(None)]

    def _parsed(self, stored):
        env = self.server.env
        if stored.components:
            self._payloads[stored.id] = dict(serializers.message_payload(env.backend, stored))
        return simcord.results.to_discord_message(env, stored)


@contextmanager
def seeded_chance(seed):
    chance = random.Random(seed)
    with (
        mock.patch("cogs.lobby.secrets", mock.Mock(token_bytes=chance.randbytes)),
        mock.patch.object(RNG, "random", chance.random),
        mock.patch.object(RNG, "getrandbits", chance.getrandbits),
    ):
        yield


@asynccontextmanager
async def running_server(database, seed=0):
    """A server with the bot in it. Chance is seeded, and an ERROR log that nobody takes fails the test."""
    base_payload = simcord.interactions.base_payload

    def localised_payload(backend, **arguments):
        record, payload = base_payload(backend, **arguments)
        payload["locale"] = server.locales.get(arguments["user_id"], "en-US")
        payload["guild_locale"] = server.locales.get("guild", "en-US")
        return record, payload

    with (
        mock.patch("simcord.interactions.base_payload", localised_payload),
        seeded_chance(seed),
        quick_simcord.shortcuts(),
    ):
        # Not `simcord.run`: it must be left by the task that entered it, which a fixture is not.
        env = quick_simcord.Env(DniBot(database, shard_count=1), settle_timeout=120)
        try:
            await env.start()
        except Exception:
            await env.bot.release()  # or the database's threads would keep pytest from exiting
            raise
        server = Server(env, database)
        handler = logging.Handler(logging.ERROR)
        handler.emit = server.errors.append
        logging.getLogger().addHandler(handler)
        try:
            await env.settle()
            yield server
        finally:
            logging.getLogger().removeHandler(handler)
            await server.bot.release()
            await env.shutdown()
    env.raise_errors()
    assert server.take_errors() == []
