"""The list of a server's games, with the menus that end them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cogs.interactions.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording
from data.queries.live_games import LiveGame
from game.tables.table import Phase

ON_A_PAGE = 10  # with four long names each, more would not fit a message
MOST_HOSTS = 25  # a menu holds no more
NAMED = 4
MOST_LABEL = 100


def page(
    wording: Wording,
    live: Sequence[LiveGame],
    channels: Mapping[int, str],
    names: Mapping[int, str],
    host: int | None,
    first: int,
) -> OutgoingMessage:
    """The games from `first` on, or the last page if the list has shrunk. `host` is whose games they are."""
    first = min(first, (len(live) - 1) // ON_A_PAGE * ON_A_PAGE)
    listed = live[first : first + ON_A_PAGE]
    lines = [wording.say("games-title", count=len(live)), *(_row(wording, game) for game in listed)]
    hosts = _hosts_menu(wording, live, names)
    others = tuple(
        Button(
            ButtonAction.GAMES,
            ("page", host or 0, at),
            f"{at + 1}–{min(at + ON_A_PAGE, len(live))}",
            emoji=arrow,
        )
        for at, arrow in ((first - ON_A_PAGE, "◀️"), (first + ON_A_PAGE, "▶️"))
        if 0 <= at < len(live)
    )
    rows = ((_games_menu(wording, listed, channels),), (hosts,) if hosts.items else (), others)
    return OutgoingMessage("\n".join(lines), rows=tuple(row for row in rows if row))


def _games_menu(wording: Wording, listed: Sequence[LiveGame], channels: Mapping[int, str]) -> Menu:
    items = (
        MenuItem(
            f"{game.id}:{game.channel_id}", f"#{channels.get(game.channel_id, game.channel_id)}"[:MOST_LABEL]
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


def _row(wording: Wording, game: LiveGame) -> str:
    if not (table := game.table):
        return wording.say("games-unreadable-row", channel=str(game.channel_id))
    everyone = list(dict.fromkeys([*([table.host] if table.host else []), *table.people]))
    return wording.say(
        "games-lobby-row" if table.phase is Phase.LOBBY else "games-row",
        channel=str(game.channel_id),
        mode=wording.say(f"mode-{table.options.mode}"),
        people=wording.people(everyone, NAMED) or "–",
        when=str(int(game.idle_since)),
    )
