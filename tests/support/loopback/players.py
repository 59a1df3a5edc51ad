"""Simulated people. They know only what their channel shows."""

from itertools import count
from random import Random

from cogs.messages.wording import SHAPES
from tests.support.loopback import reading

RIGHT_ANSWERS = 0.85
MANAGE_SERVER = 1 << 5
_user_ids = count(300_000_000_000_000_000)


def new_people(how_many):
    return [next(_user_ids) for _ in range(how_many)]


class Party:
    """The people of one channel, who play one game after another with the same `/dni start` options."""

    def __init__(self, discord, channel=None, people=2, computer=None, whim=None, guest=False, **options):
        self.discord = discord
        self.channel = channel or discord.add_channel()
        self.people = new_people(people)
        self.computer = computer  # its level
        self.guest = guest  # whether the host plays for one
        self.whim = whim or Random(0)
        self.options = {"turn_seconds": 0} | options
        self._teams, self._answers = {}, {}  # in party mode, by person

    @property
    def board(self):
        """The newest lobby, table or last message of a game."""
        return self.channel.newest_with(*reading.ON_A_BOARD)

    @property
    def edition(self):
        board = self.board
        return board and reading.edition(board)

    @property
    def playing(self):
        board = self.board
        return bool(board and not board.buttons_for("begin", "replay"))

    def act(self):
        """Do the next thing that the board asks for. None if it is a computer's turn."""
        board, host = self.board, self.people[0]
        if not board or board.buttons_for("replay"):
            return self.discord.command(self.channel, host, "dni start", **self.options)
        if board.buttons_for("begin"):
            return self._fill_lobby(board, host)
        if board.buttons_for("team"):
            return self._play_round(board, host)
        if board.last_mention and not self.is_present(board.last_mention):
            return None
        if board.last_mention and (button := self._move(board)):
            return self.discord.click(board, board.last_mention, button)
        return self._come_back(board)

    def is_present(self, person):
        return True

    async def configure(self, **settings):
        asked = self.discord.command(self.channel, self.people[0], "dni settings", MANAGE_SERVER, **settings)
        await self.channel.until(lambda: asked.private_reply)

    async def step(self):
        """Act, and wait until the result is shown and the earlier board is tidied away."""
        board, before = self.board, self.edition
        asked = self.act()
        await self.channel.until(lambda: self.edition != before)
        if before and not before.final and self.board is not board:
            await self.channel.until(lambda: not board.buttons)
        return asked

    async def begin(self):
        while not self.playing:
            await self.step()

    async def play(self, moves):
        for _ in range(moves):
            await self.begin()
            await self.step()

    async def finish(self):
        while not self.edition.final:
            await self.step()

    def _fill_lobby(self, lobby, host):
        if newcomers := [person for person in self.people if not reading.names(lobby, person)]:
            return self._click(lobby, newcomers[0], "join")
        if self.computer and not reading.has_a_computer(lobby):
            return self.discord.command(self.channel, host, "dni computer", level=self.computer)
        # Repeated commands may have filled the table with computers.
        has_room = not all(shape in lobby.content for shape in SHAPES.values())
        if self.guest and has_room and not reading.has_a_guest(lobby):
            return self._click(lobby, host, "guest")
        if self.options.get("mode") == "party":
            self._teams = {person: reading.team_in_lobby(lobby, person) for person in self.people}
        return self._click(lobby, host, "begin")

    def _move(self, board, team=None):
        if (answers := board.buttons_for("answer")) and self.whim.random() < RIGHT_ANSWERS:
            return next(each for each in answers if each.endswith(f":{reading.right_answer(board, team)}"))
        moves = board.buttons_for(*reading.MOVES)
        return self.whim.choice(moves) if moves else None

    def _come_back(self, board):
        present = [person for person in self.people if self.is_present(person)]
        if present and (buttons := board.buttons_for("resume", "roll")):
            return self.discord.click(board, self.whim.choice(present), buttons[-1])
        return None

    def _play_round(self, board, host):
        """Everyone answers, and gives the same answer again until it is confirmed."""
        if board.buttons_for("resume"):
            return self._come_back(board)
        if board.buttons_for("advance"):
            return self._click(board, host, "advance") if self.is_present(host) else None
        asked = None
        for person in filter(self.is_present, self.people):
            earlier = self._answers.get(person)
            if not (earlier and earlier.button in board.buttons):
                button = self._move(board, self._teams[person])
            elif reading.confirmed_team(earlier.private_reply):
                continue
            else:
                button = earlier.button
            asked = self._answers[person] = self.discord.click(board, person, button)
        return asked

    def _click(self, message, person, action):
        return self.discord.click(message, person, message.buttons_for(action)[0])
