"""The host's report of a game in teams: a summary to read, and a spreadsheet of it all."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from bot.i18n import languages
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.wording import SHAPES, Wording, mention
from data.queries.reports import Tally
from data.stored import Game
from game.board import Colour

PHRASES_LISTED = 5
PEOPLE_LISTED = 30
ROOM_FOR_PEOPLE = 1200  # characters, with every one of a name's escaped

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_AFTER_DELIMITER = re.compile(r"""([,;\t])(?=[\s"]*[=+\-@])""")


def message(
    wording: Wording, game: Game, tallies: Sequence[Tally], names: Mapping[int, str]
) -> OutgoingMessage:
    title = wording.say("report-title", game=str(game.id))
    if not tallies:
        return OutgoingMessage(f"{title}\n{wording.say('report-empty')}")
    answers = _Answers(game, tallies, names)
    answered, right = answers.of(None)
    lines = [title, wording.say("report-total", right=right, answered=answered)]
    if missed := [card for card in answers.cards if answers.wrong[None, card]][:PHRASES_LISTED]:
        lines.append(wording.say("report-missed"))
        lines += [
            wording.say(
                "report-phrase",
                card=wording.card(card),
                missed=answers.wrong[None, card],
                answered=answers.given[None, card],
            )
            for card in missed
        ]
    lines.append(wording.say("report-people"))
    room = ROOM_FOR_PEOPLE
    for user, colour in list(answers.teams.items())[:PEOPLE_LISTED]:
        answered, right = answers.of(user)
        line = f"{SHAPES[colour]} {mention(user)} · {right}/{answered}"
        room -= len(line) + max(2 * len(names.get(user, "")) - len(mention(user)), 0)
        if room < 0:
            break
        lines.append(line)
    file = Upload(f"report-{game.id}.csv", _spreadsheet(wording, answers, names), wording.say("alt-report"))
    return OutgoingMessage("\n".join([*lines, wording.say("report-more")]), files=(file,))


class _Answers:
    """Counts by (person, card). The person None is everyone."""

    def __init__(self, game: Game, tallies: Sequence[Tally], names: Mapping[int, str]) -> None:
        self.given: Counter[tuple[int | None, str]] = Counter()
        self.wrong: Counter[tuple[int | None, str]] = Counter()
        for tally in tallies:
            for person in (tally.user_id, None):
                self.given[person, tally.card] += tally.answered
                self.wrong[person, tally.card] += tally.missed
        self.cards = sorted(
            {tally.card for tally in tallies}, key=lambda card: (-self.wrong[None, card], card)
        )
        teams = {t.user_id: t.colour for t in tallies} | {m.user: m.colour for m in game.table.members}
        by_name = sorted(teams, key=lambda user: names.get(user, "").casefold())
        self.teams: dict[int, Colour] = {user: teams[user] for user in by_name}

    def of(self, person: int | None) -> tuple[int, int]:
        """How many they answered, and how many of those were right."""
        answered = sum(self.given[person, card] for card in self.cards)
        return answered, answered - sum(self.wrong[person, card] for card in self.cards)


def _spreadsheet(wording: Wording, answers: _Answers, names: Mapping[int, str]) -> bytes:
    def row(person: int | None, name: str, team: str) -> list[str | int]:
        answered, right = answers.of(person)
        by_card = [
            counts[person, card] for counts in (answers.wrong, answers.given) for card in answers.cards
        ]
        return [
            _as_text(name),
            team,
            answered,
            right,
            round(100 * right / answered) if answered else "",
            *by_card,
        ]

    headings = [
        wording.say(f"report-column-{each}") for each in ("name", "team", "answered", "right", "share")
    ]
    for column in ("missed", "asked"):
        headings += [
            wording.say(f"report-column-{column}", card=wording.printed_card(c)) for c in answers.cards
        ]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=_delimiter(wording), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    for user, colour in answers.teams.items():
        writer.writerow(row(user, names.get(user) or wording.say("someone"), wording.say(f"colour-{colour}")))
    writer.writerow(row(None, wording.say("report-everyone"), ""))
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a legacy encoding


def _delimiter(wording: Wording) -> str:
    """Where the comma is the decimal sign, spreadsheets expect semicolons."""
    locale = languages.cldr(wording.language)
    return ";" if locale and locale.number_symbols["latn"]["decimal"] == "," else ","


def _as_text(name: str) -> str:
    """A cell that no spreadsheet takes for a formula, even one that splits it at another delimiter."""
    guarded = _AFTER_DELIMITER.sub(r"\1'", name)
    return f"'{guarded}" if name.lstrip().startswith(_FORMULA_STARTS) else guarded
