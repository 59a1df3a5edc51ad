"""The topics that a table can have, by their titles."""

from bot.courses import library, meanings
from cogs.messages.wording import Wording
from game.tables.options import Options


def offered(options: Options) -> dict[str, str]:
    """Each unit of the cards' course, from its id to its title."""
    wording = Wording.of(options)
    course = library.course(wording.cards)
    return {unit.id: meanings.word(wording.language, unit.title) for unit in course.units} if course else {}


def chosen(options: Options) -> str:
    titles = offered(options) if options.topics else {}
    return " · ".join(titles.get(topic, topic) for topic in options.topics)
