"""The lobby message, and the commitment that follows it. All else that can be chosen is in Options."""

from discord import ButtonStyle

from bot.courses.meanings import reader_of
from bot.i18n import languages
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.finishing import plain_text
from cogs.messages.learn import words
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import lobby_options, table, topic_source
from cogs.messages.play.sides import narrator
from cogs.messages.wording import SHAPES, Wording, mention, small
from data.places import can_play, is_dm
from data.stored import Game
from game import chance, rules
from game.board import Colour
from game.match import Finish, Mode, Pace
from game.modes import rules_of
from game.tables import sides
from game.tables.table import Event, Phase, Seat, Table

MODES_IN_MENU = (Mode.CLASSIC, Mode.RIVALS, Mode.QUIZ, Mode.RIDDLES, Mode.PARTY)
MOST_NAMED = 12  # in all the teams together


def message(game: Game) -> OutgoingMessage:
    lobby, wording = game.table, Wording.of(game.table.options)
    if lobby.phase is not Phase.LOBBY:
        return OutgoingMessage(table.fit(narrator(lobby).news(), []))
    players = _seats(wording, lobby) if sides.of(lobby).on_one_phone else _teams(wording, lobby)
    paragraphs = ["\n".join(_goal(wording, lobby)), "\n".join([*players, small(_details(wording, lobby))])]
    inviting = game.settings.notify and any(notice.event is Event.REMATCH for notice in lobby.news)
    return OutgoingMessage(
        table.fit(narrator(lobby).news(), paragraphs),
        rows=_rows(wording, game),
        notify=lobby.invited if inviting else (),
    )


def commitment(game: Game) -> OutgoingMessage:
    digest = chance.commitment(game.table.require_match().seed)
    return OutgoingMessage(
        Wording.of(game.table.options).say("commitment", game=str(game.id), commitment=digest)
    )


def _goal(wording: Wording, lobby: Table) -> list[str]:
    options, say = lobby.options, wording.say
    lines = ["## 🎲 Dni Tygodnia", say("lobby-goal")]
    if options.topics:
        lines.append(say("lobby-topics", topics=plain_text(topic_source.chosen_titles(options))))
        reader = reader_of(wording.language, wording.cards)
        if reader is not wording.language and len(options.topics) > len(options.word_lists):
            lines.append(small(say("lobby-meanings", language=languages.name(reader, wording.language))))
    elif options.mode is not Mode.CLASSIC:
        lines.append(say(f"menu-about-{options.mode}"))
    return lines


def _seats(wording: Wording, lobby: Table) -> list[str]:
    say, held = wording.say, lobby.held_seats(lobby.active_at)
    lines = [say("lobby-host-apart", who=mention(lobby.host))] if lobby.host and lobby.run_by_host else []
    lines += [_seat(wording, lobby, seat) for seat in lobby.seats]
    lines += [say("lobby-held-seat", shape=SHAPES[s.colour], who=mention(s.user)) for s in held if s.user]
    lines += lobby_options.swaps(wording, lobby)
    if held:
        return [*lines, say("lobby-held-until", when=str(int(lobby.held_until) + 1))]
    return [*lines, say("lobby-waiting" if len(lobby.seats) < rules.MIN_PLAYERS else "lobby-ready")]


def _seat(wording: Wording, lobby: Table, seat: Seat) -> str:
    """A computer's level matters only where there is something to decide."""
    who = wording.who(seat, fully=seat.guest or bool(rules_of(lobby.options.mode).decision))
    return wording.say("lobby-host", who=who) if seat == lobby.seat_of(lobby.host or 0) else who


def _teams(wording: Wording, lobby: Table) -> list[str]:
    """The latest to join come first, so that each sees their own name."""
    say, colours = wording.say, sides.of(lobby).open_colours(lobby)
    teams = {seat.colour: _seat(wording, lobby, seat) for seat in lobby.seats if seat.level}
    for colour in colours:
        users = [member.user for member in reversed(lobby.members) if member.colour is colour]
        people = wording.people(users, MOST_NAMED // len(colours))
        key = "lobby-team" if users else "lobby-empty-team"
        teams[colour] = say(key, team=wording.team(colour), count=len(users), people=people)
    lines = [small(teams[colour]) for colour in Colour if colour in teams]
    if len(lobby.seats) < rules.MIN_PLAYERS:
        lines.append(say("lobby-teams-waiting"))
    if lobby.host:
        return [say("lobby-host-apart", who=mention(lobby.host)), *lines, small(say("lobby-report"))]
    return lines


def _details(wording: Wording, lobby: Table) -> str:
    """The clock, the cards, and whatever else is not as in the printed game."""
    options = lobby.options
    shown = {
        options.clock_name: True,
        "cards": True,
        "pace": options.pace is not Pace.BOOK,
        "finish": options.finish is not Finish.REACH,
        "minutes": options.minutes,
    }
    chosen = lobby_options.chosen(lobby)
    return " · ".join(lobby_options.label(wording, name, chosen[name]) for name in shown if shown[name])


def _rows(wording: Wording, game: Game) -> tuple[tuple[Button | Menu, ...], ...]:
    """No button comes or goes as people do, so a second tap meets the same one."""

    def button(action: ButtonAction, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(action, (game.id,), wording.say(f"button-{action}"), style)

    options = game.table.options
    modes = (
        MenuItem(
            mode,
            wording.say("menu-chosen-mode", mode=wording.say(f"mode-{mode}")),
            wording.say(f"menu-about-{mode}"),
            chosen=mode is options.mode,
        )
        for mode in dict.fromkeys((*MODES_IN_MENU, options.mode))
        if can_play(game.guild_id, mode)
    )
    join = button(ButtonAction.JOIN, ButtonStyle.secondary if is_dm(game.guild_id) else ButtonStyle.primary)
    guest = [button(ButtonAction.GUEST)] if sides.of(game.table).on_one_phone else []
    asks = rules_of(options.mode).decision == "answer"  # and its questions have no Words
    word_list = [words.button(wording, *options.topics[:1])] if asks else []
    return (
        (
            join,
            button(ButtonAction.BEGIN, ButtonStyle.success),
            table.rules_button(wording, game),
            *word_list,
        ),
        (button(ButtonAction.COMPUTER), *guest, button(ButtonAction.SETUP)),
        (Menu(ButtonAction.MODE, (game.id,), wording.say("menu-mode"), tuple(modes)),),
    )
