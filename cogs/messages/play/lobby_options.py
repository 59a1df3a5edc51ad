"""A lobby's Options: a private message with a menu for each thing that its reader may choose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.i18n import languages
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import topic_source
from cogs.messages.wording import SHAPES, Wording, clock_length
from data.stored import Game
from game import rules
from game.match import Finish, Pace
from game.modes import rules_of
from game.tables import lobby, sides
from game.tables.options import NO_CLOCK, Options
from game.tables.table import Seat, Table
from game.turn import Level
from game.word_list import MOST_LISTS, WordList

A_DAY = 24 * 3600
CLOCKS = {
    "turn_seconds": (30, 60, 120, 300, 3600, A_DAY, NO_CLOCK),
    "round_seconds": (15, 20, 30, 60, 120, NO_CLOCK),
}
TIME_LIMITS = (0, 5, 10, 15, 20, 30, 45, 60)  # minutes
MENUS_ON_A_PAGE = 4  # the fifth row has the buttons
REMOVE, NO_SEAT = "remove", "none"  # values of a seat's menu, besides colours and levels


def message(wording: Wording, game: Game, user: int, lists: Sequence[WordList], page: int) -> OutgoingMessage:
    table, say = game.table, wording.say
    menus = list(_menus(wording, game, user, lists))
    last = (len(menus) - 1) // MENUS_ON_A_PAGE
    page = min(page, last)
    rows = [
        (replace(menu, arguments=(*menu.arguments[:1], game.id, page, *menu.arguments[1:])),)
        for menu in menus[page * MENUS_ON_A_PAGE :][:MENUS_ON_A_PAGE]
    ]
    # The button that turns the page stays where it is, and goes round.
    more = say("button-more-options" if page < last else "button-first-options")
    buttons = [Button(ButtonAction.SETUP, (game.id, (page + 1) % (last + 1)), more)] if last else []
    buttons.append(Button(ButtonAction.LEAVE, (game.id,), say("button-leave")))
    if user == table.host:
        buttons.append(Button(ButtonAction.CLOSE_LOBBY, (game.id,), say("confirm-close.yes")))
    text = [say("options-for-host" if user == table.host else "options-for-player"), *swaps(wording, table)]
    return OutgoingMessage("\n".join(text), rows=(*rows, tuple(buttons)))


def chosen(table: Table) -> dict[str, Any]:
    """The value of each option that has a menu."""
    options = table.options
    clock = {options.clock_name: table.clock}
    return clock | {
        name: getattr(options, name) for name in ("teams", "cards", "pace", "finish", "minutes", "language")
    }


def offered(table: Table, longest_clock: int | None) -> dict[str, Sequence[Any]]:
    """What the host may choose for each option, in the order of the menus."""
    clock = table.options.clock_name
    clocks = sorted({*CLOCKS[clock], table.clock}, key=lambda seconds: (not seconds, seconds))
    return {
        clock: [each for each in clocks if not longest_clock or 0 < each <= longest_clock],
        "teams": () if sides.of(table).on_one_phone else range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1),
        "cards": languages.for_cards(),
        "pace": rules_of(table.options.mode).paces,
        "finish": list(Finish),
        "minutes": sorted({*TIME_LIMITS, table.options.minutes}),
        "language": languages.for_messages(),
    }


def topics(options: Options, lists: Sequence[WordList]) -> dict[str, dict[str, str]]:
    """The titles in each menu of topics. Word lists have their own, since a server's can fill one."""
    names = {each.topic: each.name for each in (*options.word_lists, *lists)}
    return (
        {"units": topic_source.titles(options), "lists": names} if rules_of(options.mode).takes_topics else {}
    )


def label(wording: Wording, name: str, value: Any) -> str:
    """An option with its value, as in "Cards: Polish"."""
    if name == "turn_seconds" and value == A_DAY:
        return wording.say("chosen-a-move-a-day")
    if name in CLOCKS or name == "minutes":
        value = clock_length(wording.language, 60 * value if name == "minutes" else value)
    elif name in ("cards", "language"):
        value = languages.name(languages.shown(value), wording.language)
    elif name != "teams":
        value = wording.say(f"{name}-{value}")
    return wording.say(f"chosen-{name}", value=value)


def swaps(wording: Wording, table: Table) -> list[str]:
    return [
        wording.say("lobby-swap", who=wording.who(seat), other=wording.who(other), shape=SHAPES[seat.colour])
        for seat, other in lobby.swaps_wanted(table)
    ]


def _menus(wording: Wording, game: Game, user: int, lists: Sequence[WordList]) -> Iterator[Menu]:
    """The most used come first. `message` adds the game and the page to their ids."""
    table = game.table
    seats = [_added_seat(wording, table, seat) for seat in lobby.added_seats(table, user)]
    if own := table.seat_of(user):
        yield _own_colour(wording, table, own)
    if user != table.host:
        yield from seats
        return
    current, about = chosen(table), {Pace.QUICK: wording.say("option-pace.about")}
    clock, *others = (
        _menu(
            ("option", name),
            label(wording, name, current[name]),
            [MenuItem(str(each), label(wording, name, each), about.get(each)) for each in values],
            str(current[name]),
        )
        for name, values in offered(table, game.settings.max_turn_seconds).items()
        if len(values) > 1 or (values and name in CLOCKS)
    )
    yield from (clock, *_topic_menus(wording, table.options, lists), *seats, *others)


def _own_colour(wording: Wording, table: Table, own: Seat) -> Menu:
    items = _colours(wording, table, "chosen-colour")
    if own.user == table.host:
        items.append(MenuItem(NO_SEAT, wording.say("chosen-no-seat"), emoji="👑"))
    return _menu(("colour",), wording.say("menu-colour"), items, own.colour)


def _added_seat(wording: Wording, table: Table, seat: Seat) -> Menu:
    """Its placeholder says whose it is, so none of its items is shown as chosen."""
    has_level = bool(seat.level and rules_of(table.options.mode).decision)
    levels = [MenuItem(each, wording.who(replace(seat, level=each), fully=True)) for each in Level]
    items = _colours(wording, table, "chosen-guests-colour") if seat.guest else levels if has_level else []
    items.append(MenuItem(REMOVE, wording.say("chosen-remove")))
    return _menu(("seat", seat.colour), wording.who(seat, fully=has_level), items)


def _colours(wording: Wording, table: Table, key: str) -> list[MenuItem]:
    return [
        MenuItem(each, wording.say(key, value=wording.say(f"colour-{each}")), emoji=SHAPES[each])
        for each in sides.of(table).open_colours(table)
    ]


def _topic_menus(wording: Wording, options: Options, lists: Sequence[WordList]) -> Iterator[Menu]:
    for menu, titles in topics(replace(options, language=wording.language), lists).items():
        items = tuple(MenuItem(each, title, chosen=each in options.topics) for each, title in titles.items())
        if items:
            yield Menu(
                ButtonAction.SET, ("topics", menu), wording.say(f"menu-{menu}"), items[:MOST_LISTS], True
            )


def _menu(arguments: tuple[str, ...], placeholder: str, items: list[MenuItem], value: str = "") -> Menu:
    marked = tuple(replace(item, chosen=item.value == value) for item in items)
    return Menu(ButtonAction.SET, arguments, placeholder, marked)
