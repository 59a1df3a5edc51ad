"""A server's leaderboard."""

from collections.abc import Sequence

from bot.i18n.catalogue import say
from cogs.messages.wording import mention
from data.queries.players import Player
from game.language import Language


def text(language: Language, leaders: Sequence[Player]) -> str:
    if not leaders:
        return say(language, "top-empty")
    rows = [
        say(
            language,
            "top-row",
            place=place,
            who=mention(player.user_id),
            rating=f"{player.rating:.0f}",
            games=player.rated_games,
            wins=player.rated_wins,
        )
        for place, player in enumerate(leaders, 1)
    ]
    return "\n".join([say(language, "top-title"), *rows, say(language, "top-method")])
