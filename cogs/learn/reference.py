"""What there is to look up: `/dni rules`, and the word list from its command, button and menu."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import deliver
from cogs.learn import choosing
from cogs.messages.learn import anki
from cogs.messages.learn import rules as rules_message
from cogs.messages.learn import words as word_list
from cogs.messages.wording import Wording
from data.errors import UnreadableGameError
from data.queries import games
from game.language import Language


async def rules(caller: Caller) -> None:
    """The rules of the game being played here, or else of the server's default."""
    spend(caller, Limit.READ)
    options = (await caller.settings()).options()
    with suppress(UnreadableGameError):
        if game := await caller.bot.database.read(games.in_channel, caller.channel_id):
            options = game.table.options
    wording = Wording.of(options).read_in(caller.language)
    example = await caller.bot.renderer.example(wording.language, wording.cards)
    await deliver(caller, rules_message.message(wording, options, example))


async def words(
    caller: Caller, cards: Language | None, language: Language | None = None, part: str = word_list.BOARD
) -> None:
    spend(caller, Limit.READ)
    if glossary := await choosing.glossary(caller, cards, language):
        files = await asyncio.to_thread(anki.files, glossary)
        if not await caller.tell(word_list.message(glossary, part, files)):
            plain = word_list.message(glossary, part)
            await caller.tell(replace(plain, content=f"{plain.content}\n{caller.say('note-no-upload')}"))


async def beside_a_question(caller: Caller, cards: Language, part: str = word_list.BOARD) -> None:
    """Without the files, which would push the words off a phone while the clock runs."""
    caller.keep_clicked()
    spend(caller, Limit.READ)
    if glossary := await choosing.glossary(caller, cards, None):
        await caller.tell(word_list.message(glossary, part))
