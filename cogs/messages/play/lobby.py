"""The lobby message, and the commitment that follows it."""

from discord import ButtonStyle

from cogs.interactions.buttons import Action, Button
from cogs.messages.outgoing import Letter
from cogs.messages.play import news, table
from cogs.messages.wording import Voice, clock_length, colour_name, mention
from data.stored import Game
from game import chance, rules
from game.board import Colour
from game.match import Mode
from game.table import Event, Phase, Table


def letter(game: Game) -> Letter:
    lobby = game.table
    voice = Voice.of(lobby.options)
    if lobby.phase is not Phase.LOBBY:
        return Letter(table.fit(news.tell(lobby), []))
    invited = " ".join(map(mention, lobby.invited))
    hint = (
        "waiting"
        if len(lobby.seats) < rules.MIN_PLAYERS
        else "full"
        if len(lobby.seats) == rules.MAX_PLAYERS
        else "ready"
    )
    paragraphs = [
        _options(voice, lobby),
        _seats(voice, lobby),
        voice.say("lobby-invited", people=invited) if invited else "",
        voice.say(f"lobby-{hint}") + f"\n-# {voice.say('lobby-closes', when=str(int(lobby.deadline or 0)))}",
    ]
    inviting = game.notify and any(notice.event is Event.REMATCH for notice in lobby.news)
    content = table.fit(["## 🎲 Dni Tygodnia", *news.tell(lobby)], paragraphs)
    return Letter(content, rows=_rows(voice, game), notify=lobby.invited if inviting else ())


def commitment(game: Game) -> Letter:
    digest = chance.commitment(game.table.require_match().seed)
    return Letter(Voice.of(game.table.options).say("commitment", game=str(game.id), commitment=digest))


def _options(voice: Voice, lobby: Table) -> str:
    options = lobby.options
    mode = f"mode-{options.mode}"
    details = voice.say(
        "lobby-details",
        finish=voice.say(f"finish-{options.finish}"),
        clock=clock_length(voice.language, options.turn_seconds),
        cards=voice.say(f"language-{options.cards}.in"),
    )
    return f"{voice.say('lobby-mode', mode=voice.say(mode), about=voice.say(f'{mode}.about'))}\n{details}"


def _seats(voice: Voice, lobby: Table) -> str:
    seats = {seat.colour: seat for seat in lobby.seats}

    def line(colour: Colour) -> str:
        if colour not in seats:
            return voice.say("lobby-free-seat", colour=colour_name(voice.language, colour))
        who = voice.who(seats[colour])
        return voice.say("lobby-host", who=who) if seats[colour].user == lobby.host else who

    return "\n".join(map(line, Colour))


def _rows(voice: Voice, game: Game) -> tuple[tuple[Button, ...], ...]:
    def button(
        action: Action, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
    ) -> Button:
        return Button(action, (game.id,), voice.say(f"button-{action}"), style, emoji)

    def mode_button(mode: Mode) -> Button:
        chosen = mode is game.table.options.mode
        return Button(
            Action.MODE,
            (game.id, mode),
            voice.say(f"mode-{mode}").capitalize(),
            emoji="✅" if chosen else None,
        )

    seating = (
        button(Action.JOIN, ButtonStyle.primary),
        button(Action.LEAVE),
        button(Action.BEGIN, ButtonStyle.success),
    )
    extras = [button(Action.COMPUTER, emoji="🤖"), table.rules_button(voice, game)]
    if any(seat.level for seat in game.table.seats):
        extras.insert(1, button(Action.DISMISS))
    return seating, tuple(extras), tuple(map(mode_button, Mode))
