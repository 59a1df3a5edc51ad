"""The table message: what happened, where everyone stands, and who must act."""

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from cogs.messages.play import attachments, decisions, news
from cogs.messages.wording import Wording, small
from data.queries.guilds import Layout
from data.stored import Game
from game.match import Match
from game.tables.table import Event, Table

PARAGRAPH_BREAK = {Layout.COMPACT: "\n", Layout.FULL: "\n\n"}


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    """With no pictures, the standings go into the text."""
    table, layout = game.table, game.settings.layout
    wording, match = Wording.of(table.options), table.require_match()
    closing = [
        "" if pictures else standings(table),
        _last_round(wording, table),
        _prompt(wording, table, layout),
    ]
    files, embedded = attachments.of(game, pictures)
    seat = table.acting
    return OutgoingMessage(
        fit(news.story(table, layout), closing, PARAGRAPH_BREAK[layout]),
        embedded,
        _team_rows(wording, game, match) if table.in_teams else _rows(wording, game, match),
        files,
        notify=_notified(game),
        addressed=(seat.user,) if seat and seat.user and (seat.attended or table.paused) else (),
    )


def edits_in_place(game: Game) -> bool:
    """Whether this version belongs in the live message: a round and its reveal are one."""
    events = {notice.event for notice in game.table.news}
    return game.table.phase.live and Event.ROUND_CLOSED in events and Event.DREW not in events


def call_to_act(table: Table) -> str:
    """Names the turn and the person that the table is waiting for; empty if it waits for nobody."""
    seat = table.acting
    if not seat or not seat.attended or table.paused:
        return ""
    return f"{table.require_match().turns}:{seat.user}"


def fit(story: list[str], paragraphs: list[str], gap: str = "\n\n") -> str:
    """The story and then the paragraphs, dropping the story's oldest lines if Discord's limit demands it."""
    for first in range(len(story) + 1):
        content = gap.join(part for part in ("\n".join(story[first:]), *paragraphs) if part)
        if len(content) <= MAX_CONTENT:
            break
    return content


def standings(table: Table) -> str:
    wording, pawns = Wording.of(table.options), table.require_match().pawns
    return "\n".join(
        f"{attachments.standing(wording, table, pawn)} · {wording.lacks(pawn)}" for pawn in pawns
    )


def rules_button(wording: Wording, game: Game) -> Button:
    return Button(ButtonAction.RULES, (game.id, game.version), wording.say("button-rules"), emoji="📖")


def _last_round(wording: Wording, table: Table) -> str:
    return small(wording.say("prompt-last-round")) if table.out_of_time(table.active_at) else ""


def _prompt(wording: Wording, table: Table, layout: Layout) -> str:
    """The last line. Its mention is the message's last, and is the player who must act."""
    seat, match = table.acting, table.require_match()
    if not seat:
        return wording.say("round-paused") if table.paused else ""
    who = wording.who(seat)
    if table.paused:
        return wording.say("prompt-paused", who=who)
    if not seat.attended:
        waiting = wording.say("prompt-stand-in" if seat.away else "prompt-computer", who=who)
        return small(waiting) if layout is Layout.COMPACT else waiting
    prompt = wording.say(f"prompt-{match.mode.rules.decision}" if match.draw else "prompt-roll", who=who)
    if table.deadline is None:
        return prompt
    when = str(int(table.deadline))
    return (
        f"{prompt} ⏳ <t:{when}:R>"
        if layout is Layout.COMPACT
        else f"{prompt} {wording.say('prompt-deadline', when=when)}"
    )


def _notified(game: Game) -> tuple[int, ...]:
    table = game.table
    call, seat = call_to_act(table), table.acting
    if not (game.notify and call and seat and seat.user):
        return ()
    woken = any(notice.event is Event.RESUMED and notice.seat != seat for notice in table.news)
    return (seat.user,) if woken or call != game.display.called else ()


def _rows(wording: Wording, game: Game, match: Match) -> tuple[tuple[Button, ...], ...]:
    table = game.table
    has_person = table.seat(match.player).user is not None
    rows = decisions.rows(wording, game, match) if has_person and match.draw else []
    last: list[Button] = []
    if has_person and not match.draw:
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
        last.append(_resume_button(wording, game))
    elif not last and any(seat.away for seat in table.seats):
        last.append(Button(ButtonAction.RESUME, (game.id,), wording.say("button-back"), emoji="🙋"))
    return _with_rules(rows, last, rules_button(wording, game))


def _team_rows(wording: Wording, game: Game, match: Match) -> tuple[tuple[Button, ...], ...]:
    hurry = ButtonAction.CLOSE if match.asked else ButtonAction.ADVANCE
    last = [Button(ButtonAction.TEAM, (game.id,), wording.say("button-join"))]
    if game.table.paused:
        last.append(_resume_button(wording, game))
    else:
        last.append(Button(hurry, (game.id, match.move), wording.say(f"button-{hurry}")))
    if not match.asked:
        return (tuple(last),)  # a reveal has no room for a second line of buttons
    return _with_rules(decisions.rows(wording, game, match), last, rules_button(wording, game))


def _with_rules(rows: decisions.Rows, last: list[Button], rules: Button) -> tuple[tuple[Button, ...], ...]:
    """A row for the Rules button alone would cost a line of the screen."""
    return (*rows, (*last, rules)) if last or not rows else (*rows[:-1], (*rows[-1], rules))


def _resume_button(wording: Wording, game: Game) -> Button:
    return Button(ButtonAction.RESUME, (game.id,), wording.say("button-resume"), ButtonStyle.success, "▶️")
