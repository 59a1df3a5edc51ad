"""The lists of games, and a server's settings."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording, clock_length
from data.places import GuildSettings
from data.queries.games import LiveGame
from game.language import Language
from game.tables.table import Phase

ON_A_PAGE = 10  # with four long names each, more would not fit a message
MOST_HOSTS = 25  # a menu holds no more
NAMED = 4
MOST_LABEL = 100
HIDDEN_CHANNEL = "___hidden___"  # Discord's name for any channel that the bot can't view


def own_games(wording: Wording, live: Sequence[LiveGame], reader: int, first: int) -> OutgoingMessage:
    if not live:
        return OutgoingMessage(wording.say("games-none-yours"))
    listed, arrows = _page(live, reader, None, first)
    lines = [wording.say("games-yours", count=len(live)), *(_row(wording, game, reader) for game in listed)]
    return OutgoingMessage("\n".join(lines), rows=(arrows,) if arrows else ())


def servers_games(
    wording: Wording,
    live: Sequence[LiveGame],
    reader: int,
    channels: Mapping[int, str],
    names: Mapping[int, str],
    host: int | None,
    first: int,
) -> OutgoingMessage:
    """A moderator's list, with menus to end games. `host` is whose games they are."""
    if not live:
        return OutgoingMessage(wording.say("games-none-hosted" if host else "games-none", user=str(host)))
    listed, arrows = _page(live, reader, host, first)
    lines = [wording.say("games-title", count=len(live)), *(_row(wording, game, reader) for game in listed)]
    hosts = _hosts_menu(wording, live, names)
    rows = ((_games_menu(wording, listed, channels),), (hosts,) if hosts.items else (), arrows)
    return OutgoingMessage("\n".join(lines), rows=tuple(row for row in rows if row))


def _page(
    live: Sequence[LiveGame], reader: int, host: int | None, first: int
) -> tuple[list[LiveGame], tuple[Button, ...]]:
    """The games from `first` on, or the last page if the list has shrunk, and buttons to the pages beside."""
    first = min(first, (len(live) - 1) // ON_A_PAGE * ON_A_PAGE)
    ordered = sorted(live, key=lambda game: not _awaits(game, reader))
    arrows = tuple(
        Button(
            ButtonAction.GAMES,
            ("page", host or 0, at),
            f"{at + 1}–{min(at + ON_A_PAGE, len(live))}",
            emoji=arrow,
        )
        for at, arrow in ((first - ON_A_PAGE, "◀️"), (first + ON_A_PAGE, "▶️"))
        if 0 <= at < len(live)
    )
    return ordered[first : first + ON_A_PAGE], arrows


def _awaits(game: LiveGame, user: int) -> bool:
    return game.table is not None and user in game.table.awaited


def _games_menu(wording: Wording, listed: Sequence[LiveGame], channels: Mapping[int, str]) -> Menu:
    visible = {channel: name for channel, name in channels.items() if name != HIDDEN_CHANNEL}
    items = (
        MenuItem(
            f"{game.id}:{game.channel_id}", f"#{visible.get(game.channel_id, game.channel_id)}"[:MOST_LABEL]
        )
        for game in listed
    )
    return Menu(ButtonAction.GAMES, ("one",), wording.say("menu-reset-one"), tuple(items))


def _hosts_menu(wording: Wording, live: Sequence[LiveGame], names: Mapping[int, str]) -> Menu:
    items = (
        MenuItem(str(host), names.get(host) or str(host), wording.say("menu-hosted", count=count))
        for host, count in Counter(game.host for game in live if game.host).most_common(MOST_HOSTS)
    )
    return Menu(ButtonAction.GAMES, ("hosted",), wording.say("menu-reset-hosted"), tuple(items))


def _row(wording: Wording, game: LiveGame, reader: int) -> str:
    if not (table := game.table):
        return wording.say("games-unreadable-row", channel=str(game.channel_id))
    everyone = list(dict.fromkeys([*([table.host] if table.host else []), *table.people]))
    row = "games-lobby-row" if table.phase is Phase.LOBBY else "games-row"
    return wording.say(
        "games-awaiting-row" if table.match and _awaits(game, reader) else row,
        channel=str(game.channel_id),
        mode=wording.say(f"mode-{table.options.mode}"),
        people=wording.people(everyone, NAMED) or "–",
        when=str(int(game.idle_since)),
    )


def summary(language: Language, settings: GuildSettings, changed: bool) -> str:
    def switch(on: bool) -> str:
        return say(language, "yes" if on else "no")

    role, chosen = settings.moderator_role, settings.language
    body = say(
        language,
        "settings-summary",
        clock=clock_length(language, settings.options().turn_seconds),
        round=clock_length(language, settings.options().round_seconds),
        mode=say(language, f"mode-{settings.mode}"),
        pace=say(language, f"pace-{settings.pace}"),
        finish=say(language, f"finish-{settings.finish}"),
        language=languages.name(chosen, language) if chosen else say(language, "language-auto"),
        cards=languages.name(settings.cards, language),
        threads=switch(settings.threads),
        longest=clock_length(language, settings.max_turn_seconds or 0),
        games=settings.games_per_member or say(language, "settings-no-limit"),
        layout=say(language, f"layout-{settings.layout}"),
        tidy=switch(settings.tidy),
        notify=switch(settings.notify),
        role=f"<@&{role}>" if role else say(language, "settings-no-role"),
    )
    return f"{say(language, 'settings-saved' if changed else 'settings-title')}\n{body}"
