"""Every command, button and deadline in any order. Whatever the state, a new game can be reached."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.verify import verify
from tests.support.server import button_ids, running_server

DAY = 24 * 3600
MODES = ("classic", "quiz", "riddles", "tactics", "party")
PLAIN_COMMANDS = (
    "begin",
    "board",
    "computer",
    "finish",
    "join",
    "leave",
    "pause",
    "resume",
    "rules",
    "stats",
    "top",
    "replay",
)

people = st.integers(0, 4)


class Channel(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.context = running_server(Path(self.folder.name) / "dni.db")
        self.server = self.runner.run(self.context.__aenter__())
        self.room = self.server.room()
        self.seen = []  # (message, custom id) of every button that anyone was ever shown
        self.logs = {}

    def do(self, doing):
        outcome = self.runner.run(doing)
        self.runner.run(self.server.wait(0))
        for message in [*(outcome.private if hasattr(outcome, "private") else ()), *self.room.live]:
            for control in (control for row in message.components for control in row.children):
                chosen = [f":{option.value}" for option in getattr(control, "options", ())]
                self.seen += [(message, control.custom_id + value) for value in chosen or [""]]

    @initialize(
        seated=st.integers(1, 3),
        mode=st.sampled_from(MODES),
        seconds=st.sampled_from([0, 15]),
        begun=st.booleans(),
        minutes=st.sampled_from([1, 1440]),
    )
    def first_table(self, seated, mode, seconds, begun, minutes):
        self.do(
            (self.room.begin if begun else self.room.open)(
                seated, ["easy"], mode=mode, turn_seconds=seconds, minutes=minutes
            )
        )

    @rule(
        who=people, mode=st.sampled_from(MODES), seconds=st.sampled_from([0, 15, 7 * DAY]), seat=st.booleans()
    )
    def start(self, who, mode, seconds, seat):
        self.do(
            self.room.slash(self.server.people[who], "dni start", mode=mode, turn_seconds=seconds, seat=seat)
        )

    @rule(who=people, command=st.sampled_from(["roll", "rzut", *(f"dni {name}" for name in PLAIN_COMMANDS)]))
    def command(self, who, command):
        self.do(self.room.slash(self.server.people[who], command))

    @rule(who=people, colour=st.sampled_from(["red", "blue", "green", "yellow"]))
    def join_as(self, who, colour):
        self.do(self.room.slash(self.server.people[who], "dni join", colour=colour))

    @rule(who=people, by_moderator=st.booleans())
    def kick(self, who, by_moderator):
        kicker = self.server.moderator if by_moderator else self.server.people[0]
        self.do(self.room.slash(kicker, "dni kick", player=self.server.people[who]))

    @rule(confirmed=st.booleans())
    def reset(self, confirmed):
        asking = self.room.confirm if confirmed and self.room.game else self.room.slash
        self.do(asking(self.server.moderator, "dni reset"))

    @rule(who=people)
    def forget(self, who):
        self.do(self.room.confirm(self.server.people[who], "dni forget"))

    @rule(notify=st.booleans(), tidy=st.booleans(), layout=st.sampled_from(["compact", "full"]))
    def change_settings(self, **settings):
        self.do(self.room.slash(self.server.manager, "dni settings", **settings))

    @rule(who=people, age=st.integers(1, 12) | st.integers(1, 500))
    def click(self, who, age):
        message, custom_id = self.seen[-min(age, len(self.seen))]
        self.do(self.room.click_stale(self.server.people[who], message, custom_id))

    @precondition(lambda self: self.room.game and self.room.game.table.match)
    @rule(moves=st.sampled_from([1, 2, 3, 6]), right=st.booleans())
    def play(self, moves, right):
        if moves > 3 and not self.room.game.table.paused:
            self.do(self.room.skip_to_last(8))
        for _ in range(moves):
            table = self.room.game and self.room.game.table
            if table and (table.acting or table.deadline):
                self.do(self.room.move(right=right or moves > 3))

    @rule(seconds=st.sampled_from([2, 15, 50, 120, 1800, DAY]))
    def time_passes(self, seconds):
        self.do(self.server.wait(seconds))

    @rule(seconds=st.sampled_from([0, 3600]))
    def restart(self, seconds):
        self.do(self.server.restart(after=seconds))

    @invariant()
    def the_channel_shows_the_stored_game_once(self):
        game = self.room.game
        boards = [
            message.id
            for message in self.room.live
            if button_ids(message, "rules") + button_ids(message, "team")
        ]
        assert boards == ([game.display.message_id] if game else [])
        if game:
            assert not game.unshown
            assert (
                game.table.host in game.table.people
                or not game.table.options.seat
                or game.table.options.mode.rules.together
            )

    @invariant()
    def something_or_somebody_will_move(self):
        table = self.room.game and self.room.game.table
        if table and table.deadline is None:
            assert table.paused or (table.waits_for_people and table.options.clock == 0)

    @invariant()
    def no_turn_outlasts_two_clocks(self):
        table = self.room.game and self.room.game.table
        if table and table.match and table.options.clock and table.deadline and table.waits_for_people:
            assert table.spent + table.deadline - table.active_at <= 2 * table.options.clock + 1

    @invariant()
    def a_rating_takes_two_people_and_ten_turns(self):
        [(rated,)] = self.server.sql("SELECT count(*) FROM players WHERE rating IS NOT NULL")
        assert not rated or any(
            len(each["turns"]) >= 10 and each["mode"] != "party" for each in self.server.records()
        )

    @invariant()
    def turns_are_only_ever_added(self):
        for record in self.server.records():
            known = self.logs.get(record["id"], [])
            assert record["turns"][: len(known)] == known
            self.logs[record["id"]] = record["turns"]

    def teardown(self):
        try:
            self.runner.run(self.an_outsider_gets_a_game())
        finally:
            try:
                self.runner.run(self.context.__aexit__(None, None, None))
            finally:
                self.runner.close()
                self.folder.cleanup()

    async def an_outsider_gets_a_game(self):
        """Everyone walks away, and no moderator comes."""
        outsider = self.server.member("outsider")
        clock = self.room.game.table.options.clock if self.room.game else 0
        await self.server.wait(13 * clock + DAY + 60)
        outcome = await self.room.slash(outsider, "dni start")
        if outcome.private:
            await self.room.press(outsider, "confirm", outcome.prompt)
        await self.room.slash(outsider, "dni computer")
        await self.room.slash(outsider, "dni begin")
        assert (self.room.game.table.phase, self.room.game.table.people) == ("playing", [outsider.id])
        for record in self.server.records()[:-1]:
            verify(record)


TestChannel = Channel.TestCase
TestChannel.settings = settings(
    max_examples=12,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
