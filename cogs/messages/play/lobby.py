"""The lobby message, and the commitment that follows it."""

from bot.i18n import languages
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import lobby_controls, news, table
from cogs.messages.wording import Wording, clock_length, colour_name, mention, small
from data.stored import Game
from game import chance, rules
from game.board import Colour
from game.tables import teams
from game.tables.lobby import held_seats
from game.tables.table import Event, Phase, Table

NAMED_IN_A_TEAM = 6


def message(game: Game) -> OutgoingMessage:
    lobby = game.table
    wording = Wording.of(lobby.options)
    if lobby.phase is not Phase.LOBBY:
        return OutgoingMessage(table.fit(news.tell(lobby), []))
    sides = _teams(wording, lobby) if lobby.in_teams else _seats(wording, lobby)
    if lobby.host and (lobby.in_teams or not lobby.seat_of(lobby.host)):
        sides.insert(0, wording.say("lobby-host-apart", who=mention(lobby.host)))
    invited = ", ".join(map(mention, lobby.invited))
    paragraphs = [
        _options(wording, lobby),
        "\n".join(sides),
        wording.say("lobby-invited", people=invited) if invited else "",
        _advice(wording, lobby),
    ]
    inviting = game.notify and any(notice.event is Event.REMATCH for notice in lobby.news)
    content = table.fit(["## 🎲 Dni Tygodnia", *news.tell(lobby)], paragraphs)
    return OutgoingMessage(
        content, rows=lobby_controls.rows(wording, game), notify=lobby.invited if inviting else ()
    )


def commitment(game: Game) -> OutgoingMessage:
    digest = chance.commitment(game.table.require_match().seed)
    return OutgoingMessage(
        Wording.of(game.table.options).say("commitment", game=str(game.id), commitment=digest)
    )


def _options(wording: Wording, lobby: Table) -> str:
    options = lobby.options
    about = wording.say(f"menu-about-{options.mode}")
    details = wording.say(
        "lobby-teams-details" if lobby.in_teams else "lobby-details",
        finish=wording.say(f"finish-{options.finish}"),
        clock=clock_length(wording.language, options.clock),
        cards=languages.name(wording.cards, wording.language),
    )
    lines = [wording.say("lobby-mode", mode=wording.say(f"mode-{options.mode}"), about=about), small(details)]
    if options.minutes:
        lines.append(
            small(wording.say("lobby-limit", length=clock_length(wording.language, 60 * options.minutes)))
        )
    return "\n".join(lines)


def _seats(wording: Wording, lobby: Table) -> list[str]:
    seats = {seat.colour: seat for seat in lobby.seats}
    held = {seat.colour: seat.user for seat in held_seats(lobby, lobby.active_at)}

    def line(colour: Colour) -> str:
        if colour in seats:
            who = wording.who(seats[colour])
            return wording.say("lobby-host", who=who) if seats[colour].user == lobby.host else who
        name = colour_name(wording.language, colour)
        if user := held.get(colour):
            return wording.say("lobby-held-seat", colour=name, who=mention(user))
        return wording.say("lobby-free-seat", colour=name)

    return [*map(line, Colour)]


def _teams(wording: Wording, lobby: Table) -> list[str]:
    lines = {seat.colour: wording.who(seat) for seat in lobby.seats if seat.level}
    for number, colour in enumerate(teams.open_colours(lobby)):
        if users := [member.user for member in lobby.members if member.colour is colour]:
            people = wording.people(users, NAMED_IN_A_TEAM)
            lines[colour] = wording.say(
                "lobby-team", team=wording.team(colour), count=len(users), people=people
            )
        elif number < lobby.options.teams:
            lines[colour] = wording.say("lobby-empty-team", team=wording.team(colour))
    return [lines[colour] for colour in Colour if colour in lines]


def _advice(wording: Wording, lobby: Table) -> str:
    hint = "waiting" if len(lobby.seats) < rules.MIN_PLAYERS else "ready"
    if lobby.in_teams:
        lines = [wording.say(f"lobby-teams-{hint}"), wording.say("lobby-report")]
    else:
        lines = [wording.say("lobby-full" if len(lobby.seats) == rules.MAX_PLAYERS else f"lobby-{hint}")]
    return "\n".join([*lines, small(wording.say("lobby-closes", when=str(int(lobby.deadline or 0))))])
