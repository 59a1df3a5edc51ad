"""`/dni words`, the button on a game's question, and the list's menu."""

from dataclasses import replace

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.learn import choosing
from cogs.messages.learn import words as word_list
from game.language import Language


async def words(
    caller: Caller, cards: Language | None, language: Language | None = None, part: str = word_list.BOARD
) -> None:
    spend(caller, Limit.READ)
    if glossary := await choosing.glossary(caller, cards, language):
        outgoing = word_list.message(glossary, part)
        if not await caller.tell(outgoing):
            content = f"{outgoing.content}\n{caller.say('note-no-upload')}"
            await caller.tell(replace(outgoing, content=content, files=()))


async def beside_a_question(caller: Caller, cards: Language) -> None:
    caller.keep_clicked()
    await words(caller, cards)
