"""The lobby's buttons and menus, which choose everything without typing."""

from discord import ButtonStyle

from bot.i18n import languages
from cogs.interactions.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.play.table import rules_button
from cogs.messages.wording import SHAPES, Wording, capitalised
from data.stored import Game
from game import rules
from game.board import Colour
from game.level import Level
from game.match import Mode
from game.tables import teams


def rows(wording: Wording, game: Game) -> tuple[tuple[Button | Menu, ...], ...]:
    def button(action: ButtonAction, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(action, (game.id,), wording.say(f"button-{action}"), style)

    seating = (
        button(ButtonAction.JOIN, ButtonStyle.primary),
        button(ButtonAction.LEAVE),
        button(ButtonAction.BEGIN, ButtonStyle.success),
        rules_button(wording, game),
    )
    sides = [
        Button(
            ButtonAction.COMPUTER,
            (game.id, level),
            f"+ {wording.say(f'level-{level}')}",
            emoji="🤖",
        )
        for level in Level
    ]
    if any(seat.level for seat in game.table.seats):
        sides.append(button(ButtonAction.DISMISS))
    if game.table.in_teams:
        count = game.table.options.teams
        following = count - 1 if count > rules.MIN_PLAYERS else rules.MAX_PLAYERS
        sides.append(
            Button(
                ButtonAction.TEAMS, (game.id, following), wording.say("button-teams", count=count), emoji="👥"
            )
        )
    menus = (_colours(wording, game), _modes(wording, game), _cards(wording, game))
    return (seating, tuple(sides), *((menu,) for menu in menus if menu.items))


def _colours(wording: Wording, game: Game) -> Menu:
    lobby = game.table
    taken = {seat.colour for seat in lobby.seats}
    free = (
        teams.open_colours(lobby) if lobby.in_teams else [colour for colour in Colour if colour not in taken]
    )
    items = (
        MenuItem(colour, capitalised(wording.say(f"colour-{colour}")), emoji=SHAPES[colour])
        for colour in free
    )
    return Menu(ButtonAction.COLOUR, (game.id,), wording.say("menu-colour"), tuple(items))


def _modes(wording: Wording, game: Game) -> Menu:
    items = (
        MenuItem(
            mode,
            wording.say("menu-chosen-mode", mode=wording.say(f"mode-{mode}")),
            wording.say(f"menu-about-{mode}"),
            chosen=mode is game.table.options.mode,
        )
        for mode in Mode
    )
    return Menu(ButtonAction.MODE, (game.id,), wording.say("menu-mode"), tuple(items))


def _cards(wording: Wording, game: Game) -> Menu:
    items = (
        MenuItem(
            cards,
            wording.say("menu-chosen-cards", cards=languages.name(cards, wording.language)),
            chosen=cards is wording.cards,
        )
        for cards in languages.for_cards()
    )
    return Menu(ButtonAction.CARDS, (game.id,), wording.say("menu-cards"), tuple(items))
