"""What a person knows of each course, for their own statistics."""

from bot.courses import meanings
from bot.i18n import languages
from bot.i18n.catalogue import FALLBACK
from cogs.messages.learn.glossary import Glossary
from cogs.messages.learn.score import standing
from cogs.messages.outgoing import Embed, Upload
from cogs.messages.wording import NEUTRAL
from game.practice.planning import Memories, Standing, counted_units, current_unit
from rendering.learning import UnitRow, can_title


def heading(glossary: Glossary) -> str:
    return glossary.name if can_title(glossary.name) else languages.name(glossary.course.language, FALLBACK)


def rows(glossary: Glossary, memories: Memories, now: float) -> list[UnitRow]:
    """A title that the font can't draw is in English."""
    current = current_unit(glossary.course, memories)
    found = []
    for unit in counted_units(glossary.course, memories):
        title, of_unit = glossary.title(unit), Standing.of([unit], memories, now)
        title = title if can_title(title) else meanings.word(FALLBACK, unit.title)
        found.append(UnitRow(title, of_unit.total, of_unit.met, of_unit.known, unit is current))
    return found


def embed(glossary: Glossary, memories: Memories, now: float, picture: bytes | None) -> Embed:
    course, units = glossary.course, counted_units(glossary.course, memories)
    lines = [
        f"**{glossary.name}**",
        standing(glossary, Standing.of(units, memories, now)),
    ]
    if unit := current_unit(course, memories):
        lines.append(glossary.say("stats-unit", unit=glossary.title(unit)))
    if picture is None:
        return Embed(NEUTRAL, "\n".join(lines))
    described = [glossary.say("alt-progress", language=glossary.name)]
    for each in units:
        of_unit = Standing.of([each], memories, now)
        described.append(
            glossary.say(
                "alt-progress-unit", unit=glossary.title(each), known=of_unit.known, total=of_unit.total
            )
        )
    return Embed(
        NEUTRAL, "\n".join(lines), Upload(f"progress-{course.language}.png", picture, " ".join(described))
    )
