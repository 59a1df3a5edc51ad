"""The lobby's buttons and menus, which choose everything without typing."""

from dataclasses import replace

from discord import ButtonStyle

from bot.i18n import languages
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.play import topic_source
from cogs.messages.play.sides import narrator
from cogs.messages.play.table import rules_button
from cogs.messages.wording import SHAPES, Wording, capitalised
from data.places import can_play, is_dm
from data.stored import Game
from game.match import Mode
from game.modes import rules_of
from game.tables import sides
from game.turn import Level


def rows(wording: Wording, game: Game) -> tuple[tuple[Button | Menu, ...], ...]:
    def button(action: ButtonAction, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(action, (game.id,), wording.say(f"button-{action}"), style)

    above, below = narrator(game.table).lobby_buttons(game, _pace(wording, game), _dismiss(wording, game))
    seating = (
        button(ButtonAction.JOIN, ButtonStyle.secondary if is_dm(game.guild_id) else ButtonStyle.primary),
        button(ButtonAction.LEAVE),
        button(ButtonAction.BEGIN, ButtonStyle.success),
        rules_button(wording, game),
        *above,
    )
    others = (*_computers(wording, game), *below)
    menus = (
        _colours(wording, game),
        _modes(wording, game),
        _with_topics(wording, game, _cards(wording, game)),
    )
    return (seating, others, *((menu,) for menu in menus if menu.items))


def _dismiss(wording: Wording, game: Game) -> list[Button]:
    added = {"guest" if seat.guest else "computer" for seat in game.table.seats if seat.guest or seat.level}
    if not added:
        return []
    label = wording.say("button-dismiss", what=added.pop() if len(added) == 1 else "either")
    return [Button(ButtonAction.DISMISS, (game.id,), label)]


def _pace(wording: Wording, game: Game) -> list[Button]:
    """It shows the pace, and changes to the other one."""
    options = game.table.options
    label = wording.say("button-pace", pace=wording.say(f"pace-{options.pace}"))
    others = (pace for pace in rules_of(options.mode).paces if pace is not options.pace)
    return [Button(ButtonAction.PACE, (game.id, pace), label) for pace in others]


def _computers(wording: Wording, game: Game) -> list[Button]:
    if rules_of(game.table.options.mode).decision is None:  # with nothing to decide, all levels play alike
        return [Button(ButtonAction.COMPUTER, (game.id,), wording.say("button-computer"), emoji="🤖")]
    return [
        Button(ButtonAction.COMPUTER, (game.id, level), f"+ {wording.say(f'level-{level}')}", emoji="🤖")
        for level in Level
    ]


def _colours(wording: Wording, game: Game) -> Menu:
    items = (
        MenuItem(colour, capitalised(wording.say(f"colour-{colour}")), emoji=SHAPES[colour])
        for colour in sides.of(game.table).open_colours(game.table)
    )
    return Menu(ButtonAction.COLOUR, (game.id,), wording.say("menu-colour"), tuple(items))


def _with_topics(wording: Wording, game: Game, cards: Menu) -> Menu:
    """A message has no sixth row, so the topics share the menu of their course's language."""
    options = game.table.options
    if not rules_of(options.mode).takes_topics:
        return cards
    topics = (
        MenuItem(unit, title, emoji="📚", chosen=unit in options.topics)
        for unit, title in topic_source.titles(options).items()
    )
    # Any item that is chosen hides the placeholder, which tells of the topics.
    items = (*topics, *(replace(item, emoji="🌐", chosen=False) for item in cards.items))
    placeholder = wording.say("menu-topics")
    return replace(cards, placeholder=placeholder, items=items[: languages.MOST_CHOICES], several=True)


def _modes(wording: Wording, game: Game) -> Menu:
    items = (
        MenuItem(
            mode,
            wording.say("menu-chosen-mode", mode=wording.say(f"mode-{mode}")),
            wording.say(f"menu-about-{mode}"),
            chosen=mode is game.table.options.mode,
        )
        for mode in Mode
        if (rules_of(mode).in_menu and can_play(game.guild_id, mode)) or mode is game.table.options.mode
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
