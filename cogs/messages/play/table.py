"""The table message: what happened, where everyone stands, and who must act."""

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.outgoing import MAX_CONTENT, Embed, OutgoingMessage, Upload
from cogs.messages.play import alt_text, news, turns
from cogs.messages.wording import EMBED_COLOURS, NEUTRAL, Wording
from data.stored import Game
from game.board import WEEKDAYS
from game.match import Draw, Match, Pawn
from game.table import Event, Table

FIRST_ROW = 4  # of the seven answers; Discord fits at most five buttons in a row


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    """With no pictures, the standings go into the text."""
    table = game.table
    wording, match = Wording.of(table.options), table.require_match()
    story = news.tell(table)
    if match.draw:
        story += turns.tell_draw(wording, wording.who(table.acting), match.draw, match)
    elif not table.news and match.last:
        story += turns.tell_turn(wording, wording.who(table.seat(match.last.player)), match.last, match)
    closing = [] if pictures else [standings(table)]
    content = fit(story, [*closing, _prompt(wording, table, match)])
    return OutgoingMessage(
        content, embeds(game, pictures), _rows(wording, game, match), notify=_notified(game)
    )


def call_to_act(table: Table) -> str:
    """Names the turn and the person that the table is waiting for; empty if it waits for nobody."""
    seat = table.acting
    if not seat or not seat.attended or table.paused:
        return ""
    return f"{table.require_match().turns}:{seat.user}"


def fit(story: list[str], paragraphs: list[str]) -> str:
    """The story and then the paragraphs, dropping the story's oldest lines if Discord's limit demands it."""
    for first in range(len(story) + 1):
        content = "\n\n".join(part for part in ("\n".join(story[first:]), *paragraphs) if part)
        if len(content) <= MAX_CONTENT:
            break
    return content


def standings(table: Table) -> str:
    wording = Wording.of(table.options)
    return "\n".join(
        f"{_standing(wording, table, p)} · {wording.lacks(p)}" for p in table.require_match().pawns
    )


def embeds(game: Game, pictures: Pictures | None) -> tuple[Embed, ...]:
    if not pictures:
        return ()
    wording, match = Wording.of(game.table.options), game.table.require_match()
    # New names every time, or clients show the picture they have cached.
    suffix = f"{game.id}-{game.version}.png"
    board = Embed(NEUTRAL, picture=Upload(f"board-{suffix}", pictures.board, alt_text.board(wording, match)))
    puzzles = (
        Embed(
            EMBED_COLOURS[pawn.colour],
            _standing(wording, game.table, pawn),
            Upload(
                f"puzzle-{pawn.colour}-{suffix}",
                pictures.puzzles[pawn.colour],
                alt_text.puzzle(wording, pawn),
            ),
            wording.lacks(pawn),
        )
        for pawn in match.pawns
    )
    return (board, *puzzles)


def rules_button(wording: Wording, game: Game) -> Button:
    return Button(ButtonAction.RULES, (game.id, game.version), wording.say("button-rules"), emoji="📖")


def _standing(wording: Wording, table: Table, pawn: Pawn) -> str:
    seat = table.seat(pawn.colour)
    parts = [wording.who(seat), wording.place(pawn.at, glossed=False)]  # one line on a phone
    if seat.away:
        parts.append(wording.say("standing-away"))
    elif seat.vacant and table.phase.live:
        parts.append(wording.say("standing-vacant"))
    return " · ".join(parts)


def _prompt(wording: Wording, table: Table, match: Match) -> str:
    """The last line. Its mention is the message's last, and is the player who must act."""
    seat = table.seat(match.player)
    who = wording.who(seat)
    if table.paused:
        return wording.say("prompt-paused", who=who)
    if not seat.attended:
        return wording.say("prompt-stand-in" if seat.away else "prompt-computer", who=who)
    key = "prompt-roll" if not match.draw else "prompt-answer" if match.mode.asks else "prompt-pick"
    prompt = wording.say(key, who=who)
    if table.deadline is None:
        return prompt
    return f"{prompt} {wording.say('prompt-deadline', when=str(int(table.deadline)))}"


def _notified(game: Game) -> tuple[int, ...]:
    table = game.table
    call, seat = call_to_act(table), table.acting
    if not (game.notify and call and seat and seat.user):
        return ()
    woken = any(notice.event is Event.RESUMED and notice.seat != seat for notice in table.news)
    return (seat.user,) if woken or call != game.display.called else ()


def _rows(wording: Wording, game: Game, match: Match) -> tuple[tuple[Button, ...], ...]:
    table = game.table
    rows: list[tuple[Button, ...]] = []
    last: list[Button] = []
    has_person = table.seat(match.player).user is not None
    if has_person and match.draw:
        rows += _decisions(wording, game, match, match.draw)
    elif has_person:
        last.append(
            Button(
                ButtonAction.ROLL,
                (game.id, match.move),
                wording.say("button-roll"),
                ButtonStyle.primary,
                "🎲",
            )
        )
    if table.paused:
        last.append(
            Button(ButtonAction.RESUME, (game.id,), wording.say("button-resume"), ButtonStyle.success, "▶️")
        )
    elif not last and any(seat.away for seat in table.seats):
        last.append(Button(ButtonAction.RESUME, (game.id,), wording.say("button-back"), emoji="🙋"))
    return (*rows, (*last, rules_button(wording, game)))


def _decisions(wording: Wording, game: Game, match: Match, draw: Draw) -> list[tuple[Button, ...]]:
    def button(action: ButtonAction, choice: int, label: str) -> Button:
        return Button(action, (game.id, match.move, choice), label, ButtonStyle.primary)

    if match.mode.asks:
        days = tuple(button(ButtonAction.ANSWER, day, wording.printed_day(day)) for day in WEEKDAYS)
        return [days[:FIRST_ROW], days[FIRST_ROW:]]
    labels = [
        f"{wording.printed_card(c.key)} → {wording.printed_day(draw.leads_to(c).weekday)}" for c in draw.cards
    ]
    return [
        tuple(button(ButtonAction.PICK, index, f"{index + 1}. {label}") for index, label in enumerate(labels))
    ]
