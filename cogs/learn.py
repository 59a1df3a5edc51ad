"""What there is to look up: the rules, the words, and a person's statistics."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord
from discord.ext import commands

from bot.courses import library
from bot.i18n.catalogue import say
from bot.runtime.limits import Limit
from cogs.interactions import choosing
from cogs.interactions.caller import Caller
from cogs.interactions.choosing import course_command
from cogs.interactions.guards import spend
from cogs.interactions.options import CardsOption, LanguageOption
from cogs.interactions.replies import deliver
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from cogs.messages.learn import anki, practice_buttons, statistics, word_lists
from cogs.messages.learn import words as word_list
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import MAX_CONTENT, Embed, OutgoingMessage
from cogs.messages.play import rules as rules_message
from cogs.messages.wording import Wording
from data.errors import UnreadableGameError
from data.queries import games, players, practice
from game.language import Language
from game.tables.options import Options
from game.word_list import LIST_PREFIX
from rendering.learning import draw_progress

MISSES = 5
MOST_COURSES, MOST_LISTS = 6, 5
MOST_PICTURES = 2


class Learn(commands.Cog):
    @slash_command
    async def rules(self, caller: Caller) -> None:
        await self.show_rules(caller)

    @button(ButtonAction.RULES)
    async def show_rules(self, caller: Caller, *_: str) -> None:
        spend(caller, Limit.READ)
        options = await _options_here(caller)
        wording = Wording.of(options).read_in(caller.language)
        example = await caller.bot.renderer.example(wording.language, wording.cards)
        await deliver(caller, rules_message.message(wording, options, example))

    @course_command
    async def words(
        self, caller: Caller, cards: CardsOption | None = None, language: LanguageOption | None = None
    ) -> None:
        await self.show_words(caller, cards, language, word_list.BOARD)

    @button(ButtonAction.WORDS)
    @button(ButtonAction.WORDS, "lists")
    async def show_words(
        self, caller: Caller, cards: Language | None, language: Language | None, part: str
    ) -> None:
        spend(caller, Limit.READ)
        glossary = await choosing.glossary(caller, cards, language)
        if not await caller.tell(await _words(caller, glossary, part, with_files=True)):
            plain = await _words(caller, glossary, part)
            await caller.tell(replace(plain, content=f"{plain.content}\n{caller.say('note-no-upload')}"))

    @button(ButtonAction.WORDS, at_once=True)
    async def words_beside_a_game(self, caller: Caller, cards: Language, part: str = word_list.BOARD) -> None:
        """Without the files, which would push the words off a phone while the clock runs."""
        caller.keep_clicked()
        spend(caller, Limit.READ)
        await caller.tell(await _words(caller, await choosing.glossary(caller, cards), part))

    @slash_command
    async def stats(self, caller: Caller, player: discord.User | None = None) -> None:
        """Results are anyone's to see; mistakes and learning are their owner's alone."""
        spend(caller, Limit.READ)
        if player is None or player.id == caller.user:
            await _own_stats(caller)
        elif not caller.in_dm:
            results = await caller.bot.database.scan(players.find, caller.guild_id, player.id)
            await caller.tell(statistics.personal(caller.language, player.id, results, (), ()))
        else:
            await caller.tell(caller.say("stats-of-others-in-dm"))


async def _options_here(caller: Caller) -> Options:
    """Those of the game being played here, or else the server's defaults."""
    with suppress(UnreadableGameError):
        if game := await caller.bot.database.read(games.in_channel, caller.channel_id):
            return game.table.options
    return (await caller.settings()).options()


async def _words(caller: Caller, glossary: Glossary, part: str, with_files: bool = False) -> OutgoingMessage:
    """A part of the course, or one of this place's lists. A menu leads to any of those."""
    cards, language, here = glossary.course.language, glossary.language, await choosing.lists_here(caller)
    if part.startswith(LIST_PREFIX):
        in_play = (await _options_here(caller)).word_lists  # which may have been deleted since
        shown = choosing.list_among([*here, *in_play], part)
        page, glossary = word_lists.page(language, shown), Glossary(library.of_list(shown), language)
    else:
        page = word_list.message(glossary, part)
    menu = word_lists.menu(language, here, ButtonAction.WORDS, "lists", cards, language)
    page = replace(page, rows=(*page.rows, *menu))
    if not with_files:
        return page
    files = await asyncio.to_thread(anki.files, glossary)
    return replace(page, content=f"{page.content}\n{glossary.say('words-files')}", files=files)


async def _own_stats(caller: Caller) -> None:
    database, where = caller.bot.database, (caller.guild_id, caller.user)
    language = await choosing.chosen_language(caller) or caller.language
    player = await database.scan(players.find, *where)
    answers = await database.scan(players.progress, *where)
    misses = await database.scan(players.most_missed, *where, MISSES)
    content = statistics.personal(language, caller.user, player, answers, misses)
    if caller.in_dm:
        content += f"\n{say(language, 'dm-stats-elsewhere')}"

    lists, learnt = await choosing.lists_met(caller), await database.scan(practice.languages, caller.user)
    glossaries = [Glossary(course, language) for course in map(library.course, learnt) if course]
    lines = [word_lists.progress(language, *each) for each in lists.items()][:MOST_LISTS]
    lines += [] if lists or glossaries else [say(language, "stats-no-practice")]
    embeds = [
        await _course_progress(caller, each, at < MOST_PICTURES)
        for at, each in enumerate(glossaries[:MOST_COURSES])
    ]
    buttons = practice_buttons.review(language, lists)
    if glossaries:
        latest = glossaries[0].course.language
        buttons = (practice_buttons.again(language, "button-practise", latest), *buttons)
    content = "\n".join([content, *lines])[:MAX_CONTENT]  # a list's phrases can be long
    outgoing = OutgoingMessage(content, tuple(embeds), (buttons,) if buttons else ())
    if not await caller.tell(outgoing):
        await caller.tell(replace(outgoing, embeds=tuple(replace(each, picture=None) for each in embeds)))


async def _course_progress(caller: Caller, glossary: Glossary, pictured: bool) -> Embed:
    memories = await caller.bot.database.scan(practice.memories, caller.user, glossary.course.language)
    moment = caller.bot.clock.now()

    def draw() -> bytes:
        return draw_progress(statistics.heading(glossary), statistics.rows(glossary, memories, moment))

    picture = await caller.bot.renderer.draw(draw) if pictured else None
    return statistics.embed(glossary, memories, moment, picture)
