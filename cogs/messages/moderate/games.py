"""The list of a server's games, with the menus that end them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cogs.interactions.buttons import ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording
from data.queries.live_games import LiveGame
from game.tables.table import Phase

ON_A_PAGE = 10  # with four long names each, more would not fit a message
MOST_PAGES = 10
MOST_HOSTS = 25  # a menu holds no more
NAMED = 4
MOST_LABEL = 100


def pages(
    wording: Wording, live: Sequence[LiveGame], channels: Mapping[int, str], names: Mapping[int, str]
) -> Iterator[OutgoingMessage]:
    listed = live[: ON_A_PAGE * MOST_PAGES]
    for first in range(0, len(listed), ON_A_PAGE):
        page = listed[first : first + ON_A_PAGE]
        lines, rows = [_row(wording, game) for game in page], [(_games_menu(wording, page, channels),)]
        if first == 0:
            lines.insert(0, wording.say("games-title", count=len(live)))
        if page[-1] is listed[-1]:
            lines += [wording.say("games-more")] if len(listed) < len(live) else []
            rows += [(menu,)] if (menu := _hosts_menu(wording, live, names)).items else []
        yield OutgoingMessage("\n".join(lines), rows=tuple(rows))


def _games_menu(wording: Wording, page: Sequence[LiveGame], channels: Mapping[int, str]) -> Menu:
    items = (
        MenuItem(
            f"{game.id}:{game.channel_id}", f"#{channels.get(game.channel_id, game.channel_id)}"[:MOST_LABEL]
        )
        for game in page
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
