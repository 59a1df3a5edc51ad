"""The list of a server's games, with the menus that end them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cogs.interactions.buttons import ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording
from data.live_games import LiveGame
from game.table import Phase

MOST_LISTED = 25  # a menu holds no more
ROOM = 1700  # characters
NAMED = 4
MOST_LABEL = 100


def message(
    wording: Wording, live: Sequence[LiveGame], channels: Mapping[int, str], names: Mapping[int, str]
) -> OutgoingMessage:
    lines, listed, room = [wording.say("games-title", count=len(live))], [], ROOM
    for game in live[:MOST_LISTED]:
        line = _row(wording, game)
        room -= len(line)
        if room < 0:
            break
        lines.append(line)
        listed.append(game)
    if len(listed) < len(live):
        lines.append(wording.say("games-more"))
    games = (
        MenuItem(
            f"{game.id}:{game.channel_id}", f"#{channels.get(game.channel_id, game.channel_id)}"[:MOST_LABEL]
        )
        for game in live[:MOST_LISTED]
    )
    hosts = (
        MenuItem(str(host), names.get(host) or str(host), wording.say("menu-hosted", count=count))
        for host, count in Counter(game.host for game in live if game.host).most_common(MOST_LISTED)
    )
    menus = (
        Menu(ButtonAction.GAMES, ("one",), wording.say("menu-reset-one"), tuple(games)),
        Menu(ButtonAction.GAMES, ("hosted",), wording.say("menu-reset-hosted"), tuple(hosts)),
    )
    return OutgoingMessage("\n".join(lines), rows=tuple((menu,) for menu in menus if menu.items))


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
