"""What the spelling checks read of a course."""

from bot.courses import library


def course_texts(language):
    """All that the courses show as correct `language`: its own phrases. Notes quote other languages."""
    if course := library.course(language):
        for item in course.items.values():
            for phrase in item.phrases:
                yield from phrase.spellings().values()
                yield from phrase.answer.spellings().values() if phrase.answer else ()
