"""`/dni wordlist`: making, changing and deleting the word lists of a server or a DM."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.courses import pasted_lists
from bot.runtime.limits import Limit
from cogs.interactions import choosing
from cogs.interactions.caller import Caller
from cogs.interactions.guards import require_moderator, spend
from cogs.interactions.options import CardsOption
from cogs.interactions.replies import ask
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from cogs.messages.finishing import plain_text
from cogs.messages.learn import word_lists as messages
from cogs.messages.learn.word_lists import Draft
from cogs.messages.outgoing import OutgoingMessage
from data.queries import word_lists
from game.word_list import LONGEST_NAME, MOST_LISTS, WordList, tidy_name

_form_command = partial(slash_command, at_once=True, name="option-name.about", cards="wordlist-option-cards")


def _with_typed_text(caller: Caller, apology: str) -> OutgoingMessage:
    """Whatever stops a list from being saved, its text comes back."""
    _dni, _action, _save, *arguments = caller.custom_id.split(":")
    return messages.not_saved(caller.language, Draft.of(*arguments, text=caller.typed or ""), [apology])


class WordLists(commands.Cog):
    @_form_command
    async def wordlist(
        self,
        caller: Caller,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        cards: CardsOption | None = None,
    ) -> None:
        if name := tidy_name(name or ""):
            await self.edit(caller, cards or "", name)
            return
        await require_moderator(caller)
        await caller.tell(messages.overview(caller.language, await choosing.lists_here(caller)))

    @wordlist.autocomplete("name")
    async def names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = {each.name: each.name for each in await choosing.lists_to_suggest(interaction)}
        return choosing.suggestions(names, typed)

    @button(ButtonAction.WORDLIST, "show")
    async def show(self, caller: Caller, topic: str) -> None:
        await caller.tell(messages.for_editor(caller.language, await _list_to_manage(caller, topic)))

    @button(ButtonAction.WORDLIST, "edit", at_once=True)
    async def edit(self, caller: Caller, cards: str, *name: str) -> None:
        await require_moderator(caller)
        draft = Draft.of(cards, *name)
        text = await caller.bot.database.read(word_lists.typed, caller.guild_id, draft.name)
        if caller.responded:  # the database was slow, and a form can only be the first response
            await caller.tell(messages.ready_to_edit(caller.language, draft))
        else:
            await caller.open_modal(messages.pairs_form(caller.language, draft._replace(text=text)))

    @button(ButtonAction.WORDLIST, "again", at_once=True)
    async def correct(self, caller: Caller, cards: str, *name: str) -> None:
        """The text is in the clicked message, so this needs no database and survives a restart."""
        draft = Draft.of(cards, *name, text=messages.text_in(caller.clicked))
        await caller.open_modal(messages.pairs_form(caller.language, draft))

    @button(ButtonAction.WORDLIST, "save", apologise=_with_typed_text)
    async def save(self, caller: Caller, cards: str, *name: str) -> None:
        spend(caller, Limit.READ)
        await require_moderator(caller)
        draft = Draft.of(cards, *name, text=caller.typed or "")
        reading = pasted_lists.read(draft.text)
        if faults := messages.faults(caller.language, reading):
            await caller.tell(messages.not_saved(caller.language, draft, faults))
            return
        pairs, now = list(reading.pairs.values()), caller.bot.clock.now()
        saved = await caller.bot.database.commit(
            word_lists.save, caller.guild_id, draft.name, draft.language, pairs, draft.text, now
        )
        if saved:
            await caller.tell(messages.saved(caller.language, saved, reading, draft.text))
        else:
            await caller.tell(_with_typed_text(caller, caller.say("wordlist-no-room", most=MOST_LISTS)))

    @button(ButtonAction.WORDLIST, "delete")
    async def delete(self, caller: Caller, topic: str) -> None:
        word_list = await _list_to_manage(caller, topic)
        await ask(caller, "delete-list", topic, name=plain_text(word_list.name))

    @button(ButtonAction.CONFIRM, "delete-list")
    async def delete_confirmed(self, caller: Caller, topic: str) -> None:
        word_list = await _list_to_manage(caller, topic)
        await caller.bot.database.commit(word_lists.delete, caller.guild_id, word_list.id)
        await caller.tell(caller.say("wordlist-deleted", name=plain_text(word_list.name)))


async def _list_to_manage(caller: Caller, topic: str) -> WordList:
    await require_moderator(caller)
    return choosing.list_among(await choosing.lists_here(caller), topic)
