"""`/dni words`, the button on a game's question, and the list's menu."""

import asyncio
from dataclasses import replace

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.learn import choosing
from cogs.messages.learn import anki
from cogs.messages.learn import words as word_list
from game.language import Language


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
