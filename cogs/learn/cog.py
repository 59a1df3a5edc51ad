"""The commands and buttons of learning."""

from functools import partial

import discord

from bot.i18n import languages
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Interaction
from cogs.interactions.options import CardsOption, LanguageOption, TopicOption, slash_command
from cogs.interactions.routes import Route, Subject, one_of
from cogs.learn import practice as sessions
from cogs.learn import reference, statistics
from cogs.messages.buttons import ButtonAction, number
from cogs.messages.learn.practice_buttons import Verb
from game.language import Language

# Any code will do here: a language that has been removed is answered with its name.
_CODE = one_of(Language)
_STEP = (number, number)  # a session, and its step
_practice = partial(Route, ButtonAction.PRACTICE)
_course_command = partial(slash_command, cards="command-option-cards", language="command-option-language")


class Learn(Subject):
    routes = (
        Route(ButtonAction.RULES, lambda caller, *_: reference.rules(caller), rest=True),
        Route(ButtonAction.WORDS, reference.beside_a_question, (_CODE,), at_once=True),
        Route(ButtonAction.WORDS, reference.beside_a_question, (_CODE, str), at_once=True),
        Route(ButtonAction.WORDS, reference.words, (_CODE, _CODE, str)),
        _practice(sessions.begin, (), (Verb.AGAIN,)),
        _practice(sessions.begin, (_CODE,), (Verb.AGAIN,), rest=True),
        _practice(sessions.begin, (_CODE,), (Verb.HOMEWORK,), rest=True),
        _practice(sessions.begin_test, (_CODE, str), (Verb.TEST,)),
        _practice(sessions.begin_test, (_CODE, str, number), (Verb.TEST,)),
        _practice(sessions.leave_test, (number,), (Verb.LEAVE,)),
        _practice(sessions.give_up, _STEP, (Verb.PASS,)),
        _practice(sessions.put_aside, _STEP, (Verb.ASIDE,)),
        _practice(sessions.bring_back, (number, str), (Verb.BACK,)),
        _practice(sessions.share, (number,), (Verb.SHARE,)),
        _practice(sessions.open_languages, (number,), (Verb.LANGUAGES,)),
        _practice(sessions.learn, (number, _CODE), (Verb.LEARN,)),
        _practice(sessions.learn_from, (number, one_of(languages.of_messages)), (Verb.FROM,)),
        Route(ButtonAction.NEXT, sessions.take_step, _STEP),
        Route(ButtonAction.CHOICE, sessions.take_step, (*_STEP, number)),
        Route(ButtonAction.TYPE, sessions.open_modal, _STEP, at_once=True),
        Route(ButtonAction.TYPE, sessions.take_typed, _STEP, (sessions.SENT,)),
    )

    @slash_command
    async def rules(self, interaction: Interaction) -> None:
        await serve(interaction, reference.rules)

    @_course_command
    async def practice(
        self,
        interaction: Interaction,
        cards: CardsOption | None = None,
        language: LanguageOption | None = None,
        topic: TopicOption | None = None,
    ) -> None:
        topics = [topic] if topic else []
        await serve(interaction, lambda caller: sessions.begin(caller, cards, *topics, language=language))

    @_course_command
    async def words(
        self,
        interaction: Interaction,
        cards: CardsOption | None = None,
        language: LanguageOption | None = None,
    ) -> None:
        await serve(interaction, partial(reference.words, cards=cards, language=language))

    @slash_command
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await serve(interaction, partial(statistics.stats, user=(player or interaction.user).id))
