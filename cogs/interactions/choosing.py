"""What a person means to learn: which language and from which, when they don't say, and which topic."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.courses import library
from bot.i18n import languages
from cogs.interactions.caller import Caller
from cogs.interactions.routes import slash_command
from cogs.messages.learn.glossary import Glossary
from data import places
from data.database import Database
from data.errors import StorageError
from data.queries import guilds, practice, practice_sessions, word_lists
from game.language import Language
from game.practice.lists import item_ids
from game.practice.planning import Standing
from game.practice.spelling import bare
from game.refusal import Reason, RefusedError
from game.word_list import WordList, list_of, tidy_name

# Here `cards` and `language` are about a course, not a game, so they have descriptions of their own.
course_command = partial(slash_command, cards="command-option-cards", language="command-option-language")


async def glossary(
    caller: Caller, cards: Language | None = None, language: Language | None = None
) -> Glossary:
    """As last time; or else the first of the server's cards, Polish and English that isn't their own."""
    last = await caller.bot.database.read(practice_sessions.latest, caller.user)
    # Whoever names the last course's language as their own doesn't mean to go on learning it.
    last_cards = [last.cards] if last and last.cards is not language else []
    if language is None:
        # A homework may have taught their client's own language, which can't explain itself.
        kept = last.language if last and (last.language_chosen or last.cards is caller.language) else None
        language = kept if kept and kept in languages.for_messages() else caller.language
    if cards:
        wishes = [cards]
    else:
        server = await caller.bot.database.read(guilds.settings, caller.guild_id)
        foreign = [each for each in (server.cards, Language.PL, Language.EN) if each is not language]
        wishes = [*last_cards, *foreign]
    if course := next(filter(None, map(library.course, wishes)), None):
        return Glossary(course, language)
    raise RefusedError(Reason.NO_COURSE, language=languages.name(wishes[0], caller.language))


async def chosen_language(caller: Caller) -> Language | None:
    """The one that they have asked to have things explained in, if they ever have."""
    last = await caller.bot.database.read(practice_sessions.latest, caller.user)
    chosen = last.language if last and last.language_chosen else None
    return chosen if chosen in languages.for_messages() else None


async def lists_here(caller: Caller) -> list[WordList]:
    return await caller.bot.database.read(word_lists.of_place, caller.guild_id)


async def lists_met(caller: Caller) -> dict[WordList, Standing]:
    """Where they stand in this place's lists that they have answered in, with the most reviews first."""
    here = await lists_here(caller)
    memories = await caller.bot.database.read(practice.memories, caller.user, *(each.topic for each in here))
    met, now = set(map(list_of, memories)), caller.bot.clock.now()
    found = [(each, Standing.of_items(item_ids(each), memories, now)) for each in here if each.topic in met]
    return dict(sorted(found, key=lambda each: -each[1].due))


def list_among(lists: Iterable[WordList], topic: str) -> WordList:
    for each in lists:
        if each.topic == topic:
            return each
    raise RefusedError(Reason.NO_SUCH_TOPIC)


async def topic(caller: Caller, typed: str) -> tuple[str, WordList | None]:
    """The id that a `topic` option stands for, and its list if it is one. A title will do too."""
    units, lists = _unit_titles(caller.language), await lists_here(caller)
    for each in lists:
        if typed == each.topic or (each.is_named(typed) and typed not in units):
            return each.topic, each
    wanted = tidy_name(typed).casefold()
    return next((unit for unit, title in units.items() if wanted in (unit, title.casefold())), typed), None


class _Topic(app_commands.Transformer[discord.Client]):
    async def transform(self, interaction: discord.Interaction, value: str) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, typed: Any
    ) -> list[app_commands.Choice[Any]]:
        lists = {each.topic: each.name for each in await lists_to_suggest(interaction)}
        return suggestions(lists | _unit_titles(languages.of_client(interaction.locale)), typed)


TopicOption = app_commands.Transform[str, _Topic]


async def lists_to_suggest(interaction: discord.Interaction[Any]) -> list[WordList]:
    """None while the database is in trouble: a suggestion has no way to apologise."""
    place = interaction.guild_id or places.dm_of(interaction.user.id)
    database: Database = interaction.client.database
    with suppress(StorageError):
        return await database.read(word_lists.of_place, place)
    return []


def suggestions(titles: Mapping[str, str], typed: str) -> list[app_commands.Choice[str]]:
    wanted = bare(tidy_name(typed).casefold())
    fitting = [
        value for value, title in titles.items() if wanted in bare(title.casefold()) or wanted == value
    ]
    return [
        app_commands.Choice(name=titles[value], value=value) for value in fitting[: languages.MOST_CHOICES]
    ]


def _unit_titles(reader: Language) -> dict[str, str]:
    """Those of the first course, whose units the others share."""
    return next(filter(None, (library.unit_titles(cards, reader) for cards in languages.for_cards())), {})
