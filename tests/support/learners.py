"""People who practise: one in simcord, and a crowd of them in a database."""

import random
import re
from contextlib import closing
from dataclasses import replace
from unittest import mock

import simcord

from bot.courses import library, steps
from data import schema
from data.queries import practice, practice_sessions
from game.language import Language
from game.practice import session as rules
from game.practice.memory import DAY
from tests.support.server import all_text, button_ids

FIRST_LEARNER = 700_000_000_000_000_000


def seeded_sessions():
    return mock.patch("bot.courses.steps.secrets", mock.Mock(randbits=random.Random(0).getrandbits))


class Learner:
    """Practises through the real cog, in a room or a DM. The stored session has the answers."""

    def __init__(self, server, room=None, name="learner", member=None):
        self.server = server
        self.user = member or server.env.create_user(name)
        self.actor = server.guild.add_member(self.user) if room and not member else self.user
        self.channel = room.channel if room else self.user.dm_channel
        self._where = (self.channel,) if room else ()
        self._message_id = None

    async def slash(self, name, **options):
        """Their screen is now the command's reply."""
        result = await self.actor.slash(*self._where, name, **options)
        assert result.ephemeral and not result.followups
        self.look_at(result.response)
        return self.text

    def look_at(self, message):
        self._message_id = message.id

    @property
    def message(self):
        env = self.server.env
        return simcord.results.to_discord_message(
            env, env.backend.messages[self.channel.id][self._message_id]
        )

    @property
    def text(self):
        return all_text(self.message)

    def ids(self, action):
        return button_ids(self.message, action)

    @property
    def choices(self):
        buttons = [child for row in self.message.components for child in row.children]
        return {each.label: each.custom_id for each in buttons if each.custom_id.startswith("dni:choice:")}

    @property
    def over(self):
        return not re.search("dni:(choice|type|next):", " ".join(self.ids("")))

    @property
    def session(self):
        return self._read(practice_sessions.latest)

    @property
    def memories(self):
        return self._read(practice.memories, Language.PL)

    def _read(self, query, *arguments):
        with closing(schema.connect_read_only(self.server.database)) as connection:
            return query(connection, self.user.id, *arguments)

    async def press(self, action):
        return await self.actor.click(self.message, custom_id=self.ids(action)[0])

    async def choose(self, action, value):
        await self.actor.select(self.message, [value], custom_id=self.ids(action)[0])
        return self.text

    async def type(self, text):
        await self.actor.submit_modal(await self.press("type"), {"answer": text})
        return self.text

    async def to_question(self):
        """Past any lessons and corrections. None at the session's end."""
        while self.ids("next"):
            await self.press("next")
        return self.session.question

    async def answer(self, right=True):
        question = await self.to_question()
        if not question.choices:
            await self.type(question.right if right else "no idea")
        else:
            label = next(label for label in self.choices if (label == question.right) == right)
            await self.actor.click(self.message, custom_id=self.choices[label])
        return question

    async def finish(self, right=lambda question: True):
        """As `play`, but only the last screen is shown, which is several times quicker."""
        button = next(each for each in self.ids("") if re.match("dni:(choice|type|next):", each))
        database, asked = self.server.bot.database, []
        stored = await steps.find(
            database, self.user.id, int(button.split(":")[2]), self.server.env.now().timestamp()
        )
        while not stored.session.over:
            said = None
            if question := stored.session.question:
                asked.append(question)
                is_right = right(question)
                places = [
                    at for at, each in enumerate(question.choices) if (each == question.right) == is_right
                ]
                said = places[0] if places else question.right if is_right else "no idea"
            stored = await steps.take(database, stored, said)
        await self.actor.click(self.message, custom_id=button)  # an old button shows the session as it stands
        return asked

    async def play(self, right=lambda question: True):
        """To the session's end, screen by screen. Gives the questions that were asked."""
        asked = []
        while question := await self.to_question():
            asked.append(await self.answer(right(question)))
        return asked


def practise_alone(connection, user_id, course, now, right, on_lesson=lambda item: None):
    """One session with no Discord. `right` says of each question whether it is answered rightly."""
    reader = Language.PL if course.language is Language.EN else Language.EN
    word, memories = steps.worder(reader, course), practice.memories(connection, user_id, course.language)
    session = rules.begin(course, memories, word, rules.Request(reader), int(now), now)
    stored = steps.StoredSession(
        practice_sessions.add(connection, user_id, session, now), user_id, session, course, now
    )
    while not session.over:
        if question := session.question:
            session, review = rules.answer(session, course, question.right if right(question) else "", word)
            steps.store_step(connection, stored, session, review)
            stored = replace(stored, session=session, now=stored.now + 10)
        else:
            if session.lesson:
                on_lesson(session.lesson)
            session = rules.go_on(session, course, word)
    return session


def store_learners(connection, count, now):
    """Fill a database with `count` learners, with ids from FIRST_LEARNER on, who last practised before `now`.

    A few really practise, for 1 to 21 days, and the rest are copies of them: about 27 memories and a stored
    session each.
    """
    chance, course, histories = random.Random(0), library.course(Language.PL), (1, 1, 2, 3, 5, 8, 13, 21)
    for offset, days in enumerate(histories[:count]):
        for day in range(-days, 0):
            practise_alone(
                connection, FIRST_LEARNER + offset, course, now + day * DAY, lambda _: chance.random() < 0.85
            )
    for table in ("memories", "practice_sessions"):
        columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")][1:]
        for first in range(len(histories), count, len(histories)):
            connection.execute(
                f"INSERT INTO {table} SELECT user_id + ?, {', '.join(columns)} FROM {table}"
                " WHERE user_id BETWEEN ? AND ?",
                (first, FIRST_LEARNER, FIRST_LEARNER + min(len(histories), count - first) - 1),
            )
