"""Statistics: a person's games, what they know of each course, and a server's leaderboard."""

from collections.abc import Sequence

from bot.courses import meanings
from bot.courses.meanings import reader_of
from bot.i18n import languages
from bot.i18n.catalogue import FALLBACK, say
from cogs.messages.finishing import plain_text
from cogs.messages.learn.glossary import Glossary
from cogs.messages.learn.score import standing
from cogs.messages.outgoing import Embed, Upload
from cogs.messages.wording import NEUTRAL, mention
from data.queries.players import Miss, Player, Progress
from game.cards import CARDS
from game.language import Language
from game.practice.planning import Memories, Standing, counted_units, current_unit
from game.turn import phrase_in
from rendering.learning import UnitRow, can_title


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
        phrase, meaning = map(plain_text, found)
        return say(language, "stats-miss-phrase", phrase=phrase, meaning=meaning, **counts)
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


def heading(glossary: Glossary) -> str:
    return glossary.name if can_title(glossary.name) else languages.name(glossary.course.language, FALLBACK)


def rows(glossary: Glossary, memories: Memories, now: float) -> list[UnitRow]:
    """A title that the font can't draw is in English."""
    current = current_unit(glossary.course, memories)
    found = []
    for unit in counted_units(glossary.course, memories):
        title, of_unit = glossary.title(unit), Standing.of([unit], memories, now)
        title = title if can_title(title) else meanings.word(FALLBACK, unit.title)
        found.append(
            UnitRow(title, of_unit.total, of_unit.known + of_unit.learning, of_unit.known, unit is current)
        )
    return found


def embed(glossary: Glossary, memories: Memories, now: float, picture: bytes | None) -> Embed:
    course = glossary.course
    lines = [f"**{glossary.name}**", standing(glossary, memories, now)]
    units = counted_units(course, memories)
    counted, listed = (sum(len(unit.items) for unit in units), sum(len(unit.listed()) for unit in units))
    if listed > counted:
        lines.append(f"-# {glossary.say('stats-listed', counted=counted, listed=listed)}")
    if unit := current_unit(course, memories):
        lines.append(glossary.say("stats-unit", unit=glossary.title(unit)))
    if picture is None:
        return Embed(NEUTRAL, "\n".join(lines))
    described = [glossary.say("alt-progress", language=glossary.name)]
    for each in units:
        title, has = glossary.title(each), Standing.of([each], memories, now)
        described.append(glossary.say("alt-progress-unit", unit=title, known=has.known, total=has.total))
    upload = Upload(f"progress-{course.language}.png", picture, " ".join(described))
    return Embed(NEUTRAL, "\n".join(lines), upload)


def leaderboard(language: Language, leaders: Sequence[Player]) -> str:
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
