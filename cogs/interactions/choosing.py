"""Which language a person means to learn, and from which, when they don't say."""

from functools import partial

from bot.courses import library
from bot.i18n import languages
from cogs.interactions.caller import Caller
from cogs.interactions.routes import slash_command
from cogs.messages.learn.glossary import Glossary
from data.queries import guilds, practice_sessions
from game.language import Language

# Here `cards` and `language` are about a course, not a game, so they have descriptions of their own.
course_command = partial(slash_command, cards="command-option-cards", language="command-option-language")


async def glossary(caller: Caller, cards: Language | None, language: Language | None) -> Glossary | None:
    """As last time; or else the server's cards, Polish or English, whichever first isn't their own language.

    None, and the caller has been told, if there is no such course.
    """
    last = await caller.bot.database.read(practice_sessions.latest, caller.user)
    # Whoever names the last course's language as their own doesn't mean to go on learning it.
    last_cards = [last.cards] if last and last.cards is not language else []
    if language is None:
        kept = last.language if last and last.language_chosen else None
        language = kept if kept and kept in languages.for_messages() else caller.language
    if cards:
        wishes = [cards]
    else:
        server = await caller.bot.database.read(guilds.settings, caller.guild_id)
        foreign = [each for each in (server.cards, Language.PL, Language.EN) if each is not language]
        wishes = [*last_cards, *foreign]
    if course := next(filter(None, map(library.course, wishes)), None):
        return Glossary(course, language)
    await caller.tell(caller.say("practice-no-course", language=languages.name(wishes[0], caller.language)))
    return None
