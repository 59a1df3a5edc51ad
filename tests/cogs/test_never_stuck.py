"""Every command, button and deadline in any order. Whatever the state, a new game can be reached."""

import asyncio
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.match import Mode
from game.verify import verify
from tests.support.server import button_ids, running_server

DAY = 24 * 3600
GAMES = (
    *({"mode": mode.value} for mode in Mode),
    {"mode": "classic", "pace": "quick"},
    {"mode": "quiz", "topic": "on"},
    {"mode": "party", "topic": "days", "pace": "book"},
)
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
    def __init__(self, first, guest):
        super().__init__()
        self.first, self.guest = first, guest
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
        seated=st.integers(1, 2),
        clock=st.sampled_from([{}, {"turn_seconds": 0}, {"turn_seconds": 15}]),
        moves=st.sampled_from([3, 0, None]),  # None leaves the lobby open
        minutes=st.sampled_from([1, 1440]),
    )
    def first_table(self, seated, clock, moves, minutes):
        host = self.server.people[0]
        self.do(self.room.open(seated, ["easy"], minutes=minutes, **self.first, **clock))
        self.do(
            self.room.press(host, "guest") if self.guest else self.room.press(self.server.people[2], "join")
        )
        if moves is not None:
            self.do(self.room.slash(host, "dni begin"))
            self.play(moves, right=False)

    @rule(
        who=people, game=st.sampled_from(GAMES), seconds=st.sampled_from([0, 15, 7 * DAY]), seat=st.booleans()
    )
    def start(self, who, game, seconds, seat):
        self.do(
            self.room.slash(self.server.people[who], "dni start", **game, turn_seconds=seconds, seat=seat)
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
            if any(button_ids(message, action) for action in ("rules", "team", "pick"))
        ]
        assert boards == ([game.display.message_id] if game else [])
        if game:
            assert not game.unshown
            assert (
                game.table.host in game.table.people
                or not game.table.options.seat
                or game.table.options.mode is Mode.PARTY
            )

    @invariant()
    def something_or_somebody_will_move(self):
        table = self.room.game and self.room.game.table
        if table and table.deadline is None:
            assert table.paused or (table.waits_for_people and table.clock == 0)

    @invariant()
    def no_turn_outlasts_two_clocks(self):
        table = self.room.game and self.room.game.table
        if table and table.match and table.clock and table.deadline and table.waits_for_people:
            assert table.spent + table.deadline - table.active_at <= 2 * table.clock + 1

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
        clock = self.room.game.table.clock if self.room.game else 0
        await self.server.wait(13 * clock + DAY + 60)
        outcome = await self.room.slash(outsider, "dni start")
        if outcome.private:
            await self.room.press(outsider, "confirm", outcome.prompt)
        await self.room.slash(outsider, "dni computer")
        await self.room.slash(outsider, "dni begin")
        assert (self.room.game.table.phase, self.room.game.table.people) == ("playing", [outsider.id])
        for record in self.server.records()[:-1]:
            verify(record)


@pytest.mark.parametrize(
    ("first", "guest"),
    [
        ({"mode": "classic"}, False),
        ({"mode": "rivals"}, True),
        ({"mode": "quiz", "topic": "on", "pace": "book"}, True),
        ({"mode": "party", "topic": "days", "pace": "quick"}, False),
    ],
)
def test_a_new_game_can_be_reached_from_every_state(first, guest):
    """Each first table gets its own runs, since so few would not find them all by chance."""
    runs = settings(
        max_examples=3,
        stateful_step_count=30,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first["mode"])(lambda: Channel(first, guest)), settings=runs)
