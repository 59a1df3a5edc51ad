"""The lobby message, and the commitment that follows it."""

from discord import ButtonStyle

from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import news, table
from cogs.messages.wording import Wording, clock_length, colour_name, mention
from data.stored import Game
from game import chance, rules
from game.board import Colour
from game.match import Mode
from game.table import Event, Phase, Table


def message(game: Game) -> OutgoingMessage:
    lobby = game.table
    wording = Wording.of(lobby.options)
    if lobby.phase is not Phase.LOBBY:
        return OutgoingMessage(table.fit(news.tell(lobby), []))
    invited = " ".join(map(mention, lobby.invited))
    hint = (
        "waiting"
        if len(lobby.seats) < rules.MIN_PLAYERS
        else "full"
        if len(lobby.seats) == rules.MAX_PLAYERS
        else "ready"
    )
    paragraphs = [
        _options(wording, lobby),
        _seats(wording, lobby),
        wording.say("lobby-invited", people=invited) if invited else "",
        wording.say(f"lobby-{hint}")
        + f"\n-# {wording.say('lobby-closes', when=str(int(lobby.deadline or 0)))}",
    ]
    inviting = game.notify and any(notice.event is Event.REMATCH for notice in lobby.news)
    content = table.fit(["## 🎲 Dni Tygodnia", *news.tell(lobby)], paragraphs)
    return OutgoingMessage(content, rows=_rows(wording, game), notify=lobby.invited if inviting else ())


def commitment(game: Game) -> OutgoingMessage:
    digest = chance.commitment(game.table.require_match().seed)
    return OutgoingMessage(
        Wording.of(game.table.options).say("commitment", game=str(game.id), commitment=digest)
    )


def _options(wording: Wording, lobby: Table) -> str:
    options = lobby.options
    mode = f"mode-{options.mode}"
    details = wording.say(
        "lobby-details",
        finish=wording.say(f"finish-{options.finish}"),
        clock=clock_length(wording.language, options.turn_seconds),
        cards=wording.say(f"language-{options.cards}.in"),
    )
    return (
        f"{wording.say('lobby-mode', mode=wording.say(mode), about=wording.say(f'{mode}.about'))}\n{details}"
    )


def _seats(wording: Wording, lobby: Table) -> str:
    seats = {seat.colour: seat for seat in lobby.seats}

    def line(colour: Colour) -> str:
        if colour not in seats:
            return wording.say("lobby-free-seat", colour=colour_name(wording.language, colour))
        who = wording.who(seats[colour])
        return wording.say("lobby-host", who=who) if seats[colour].user == lobby.host else who

    return "\n".join(map(line, Colour))


def _rows(wording: Wording, game: Game) -> tuple[tuple[Button, ...], ...]:
    def button(
        action: ButtonAction, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
    ) -> Button:
        return Button(action, (game.id,), wording.say(f"button-{action}"), style, emoji)

    def mode_button(mode: Mode) -> Button:
        chosen = mode is game.table.options.mode
        return Button(
            ButtonAction.MODE,
            (game.id, mode),
            wording.say(f"mode-{mode}").capitalize(),
            emoji="✅" if chosen else None,
        )

    seating = (
        button(ButtonAction.JOIN, ButtonStyle.primary),
        button(ButtonAction.LEAVE),
        button(ButtonAction.BEGIN, ButtonStyle.success),
    )
    extras = [button(ButtonAction.COMPUTER, emoji="🤖"), table.rules_button(wording, game)]
    if any(seat.level for seat in game.table.seats):
        extras.insert(1, button(ButtonAction.DISMISS))
    return seating, tuple(extras), tuple(map(mode_button, Mode))
