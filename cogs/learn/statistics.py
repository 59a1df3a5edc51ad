"""`/dni stats`. Results are anyone's to see; mistakes and learning are their owner's alone."""

from dataclasses import replace

from bot.courses import library
from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.messages.learn import practice_buttons, statistics
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import Embed, OutgoingMessage
from data.queries import learners, players, practice
from rendering.learning import draw_progress

MISSES = 5
MOST_COURSES = 6
MOST_PICTURES = 2


async def stats(caller: Caller, user: int) -> None:
    spend(caller, Limit.READ)
    if user == caller.user:
        await _own(caller)
    elif not caller.in_dm:
        player = await caller.bot.database.scan(players.find, caller.guild_id, user)
        await caller.tell(statistics.personal(caller.language, user, player, (), ()))
    else:
        await caller.tell(caller.say("stats-of-others-in-dm"))


async def _own(caller: Caller) -> None:
    database, where = caller.bot.database, (caller.guild_id, caller.user)
    player = await database.scan(players.find, *where)
    answers = await database.scan(learners.progress, *where)
    misses = await database.scan(learners.most_missed, *where, MISSES)
    content = statistics.personal(caller.language, caller.user, player, answers, misses)
    if caller.in_dm:
        content += f"\n{caller.say('dm-stats-elsewhere')}"

    learnt = await database.scan(practice.languages, caller.user)
    glossaries = [Glossary(course, caller.language) for course in map(library.course, learnt) if course]
    if not glossaries:
        await caller.tell(f"{content}\n{caller.say('stats-no-practice')}")
        return
    embeds = [
        await _embed(caller, each, at < MOST_PICTURES) for at, each in enumerate(glossaries[:MOST_COURSES])
    ]
    button = practice_buttons.again(caller.language, "button-practise", glossaries[0].course.language)
    outgoing = OutgoingMessage(content, tuple(embeds), ((button,),))
    if not await caller.tell(outgoing):
        await caller.tell(replace(outgoing, embeds=tuple(replace(each, picture=None) for each in embeds)))


async def _embed(caller: Caller, glossary: Glossary, pictured: bool) -> Embed:
    memories = await caller.bot.database.scan(practice.memories, caller.user, glossary.course.language)
    moment = caller.bot.clock.now()

    def draw() -> bytes:
        return draw_progress(statistics.heading(glossary), statistics.rows(glossary, memories, moment))

    return statistics.embed(
        glossary, memories, moment, await caller.bot.renderer.draw(draw) if pictured else None
    )
