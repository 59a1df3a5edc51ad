"""A person's statistics."""

from collections.abc import Sequence

from bot.courses.meanings import reader_of
from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.wording import mention
from data.queries.learners import Miss, Progress
from data.queries.players import Player
from game.cards import CARDS
from game.language import Language
from game.turn import phrase_in


def personal(
    language: Language, user: int, player: Player | None, progress: Sequence[Progress], misses: Sequence[Miss]
) -> str:
    lines = [say(language, "stats-title", who=mention(user))]
    if player:
        lines.append(say(language, "stats-games", games=player.games, wins=player.wins))
        lines.append(say(language, "stats-streak", streak=player.streak, best=player.best_streak))
        if player.rating is not None:
            lines.append(
                say(language, "stats-rating", rating=f"{player.rating:.0f}", games=player.rated_games)
            )
    else:
        lines.append(say(language, "stats-no-games"))
    lines += [_progress(language, mode) for mode in progress]
    if misses:
        lines += [say(language, "stats-missed"), *(_miss(language, miss) for miss in misses)]
    return "\n".join(lines)


def _progress(language: Language, progress: Progress) -> str:
    line = say(
        language,
        "stats-answers",
        mode=say(language, f"mode-{progress.mode}").capitalize(),
        share=f"{progress.correct / progress.answered:.0%}",
        correct=progress.correct,
        answered=progress.answered,
    )
    if not progress.trend:
        return line
    count, earlier, lately = progress.trend
    arrow = "📈" if lately > earlier else "📉" if lately < earlier else "➡️"
    trend = say(language, "stats-trend", count=count, earlier=f"{earlier:.0%}", lately=f"{lately:.0%}")
    return f"{line} {arrow} {trend}"


def _miss(language: Language, miss: Miss) -> str:
    """The expression as it was asked, with its translation and its distance from today."""
    if found := phrase_in(miss.card):
        counts = {"missed": miss.missed, "answered": miss.answered}
        return say(language, "stats-miss-phrase", phrase=found[0], meaning=found[1], **counts)
    cards = languages.shown(miss.language)
    offset = CARDS[miss.card].offset
    direction = "same" if offset == 0 else "on" if offset > 0 else "back"
    return say(
        language,
        "stats-miss",
        card=say(cards, f"card-{miss.card}"),
        translation=say(reader_of(language, cards), f"card-{miss.card}"),
        meaning=say(language, f"stats-distance-{direction}", days=abs(offset)),
        missed=miss.missed,
        answered=miss.answered,
    )
