"""A word list's form, what was understood of it, and its page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import discord
from discord import ButtonStyle

from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.finishing import plain_text
from cogs.messages.learn import practice_buttons
from cogs.messages.outgoing import Embed, OutgoingMessage, fitting, form, shortened
from cogs.messages.wording import NEUTRAL, small
from game.language import Language
from game.practice import lists
from game.practice.pasting import Reading
from game.practice.planning import Standing
from game.word_list import FEWEST_PAIRS, LONGEST_SIDE, MOST_PAIRS, WordList

LONGEST_TEXT = 4000  # of a modal's input
_EMBED_ROOMS = (4000, 1900)  # an embed holds 4,096 letters, and a message's embeds 6,000
_LINES_QUOTED, _LETTERS_QUOTED = 5, 40
# In a code block only these are not text, so look-alikes stand in for them until the form opens again.
_STAND_INS = {"```": "ˋˋˋ", "<@": "˂@", "`/": "ˋ/"}


class Draft(NamedTuple):
    """A list on its way through the form. All but its text travels in the ids."""

    cards: str  # empty unless the command chose them
    name: str
    text: str

    @classmethod
    def of(cls, cards: str, *name: str, text: str = "") -> Self:
        """An id is split at its colons, and a name may have some."""
        return cls(cards, ":".join(name), text)

    @property
    def language(self) -> Language | None:
        return next((each for each in languages.for_cards() if each == self.cards), None)

    def button(self, verb: str, label: str = "") -> Button:
        return Button(ButtonAction.WORDLIST, (verb, self.cards, self.name), label, ButtonStyle.primary)


def pairs_form(language: Language, draft: Draft) -> discord.ui.Modal:
    return form(
        draft.name,
        draft.button("save"),
        say(language, "modal-pairs"),
        say(language, "menu-pairs-about"),
        custom_id="pairs",
        style=discord.TextStyle.paragraph,
        placeholder=say(language, "modal-pairs.placeholder"),
        default=draft.text or None,
        max_length=LONGEST_TEXT,
    )


def ready_to_edit(language: Language, draft: Draft) -> OutgoingMessage:
    edit = draft.button("edit", say(language, "button-edit-list"))
    return OutgoingMessage(f"### 📝 {plain_text(draft.name)}", rows=((edit,),))


def faults(language: Language, reading: Reading) -> list[str]:
    """Why it can't be saved. A list is saved whole or not at all."""
    long = {n: side for n, pair in reading.pairs.items() for side in pair if len(side) > LONGEST_SIDE}
    found = [
        *_quoted(language, say(language, "wordlist-unclear"), reading.unclear),
        *_quoted(language, say(language, "wordlist-too-long", most=LONGEST_SIDE), long),
    ]
    count, limits = len(reading.pairs), {"fewest": FEWEST_PAIRS, "most": MOST_PAIRS}
    if count > MOST_PAIRS or (count < FEWEST_PAIRS and not reading.unclear):
        found.append(say(language, "wordlist-size", count=count, **limits))
    elif not found and len(set(lists.kinship(lists.askable(reading.pairs.values())))) < FEWEST_PAIRS:
        found.append(say(language, "wordlist-too-alike", fewest=FEWEST_PAIRS))
    return found


def _quoted(language: Language, why: str, lines: dict[int, str]) -> list[str]:
    if not lines:
        return []
    quoted = [
        say(language, "wordlist-line", number=number, text=plain_text(shortened(text, _LETTERS_QUOTED)))
        for number, text in list(lines.items())[:_LINES_QUOTED]
    ]
    others = list(lines)[_LINES_QUOTED:]
    return [why, *quoted, *([_about_lines(language, "wordlist-lines-too", others)] if others else [])]


def _about_lines(language: Language, key: str, lines: Sequence[int], most: int = 20) -> str:
    numbers = ", ".join(map(str, lines[:most])) + ("…" if lines[most:] else "")
    return say(language, key, lines=numbers, count=len(lines))


def not_saved(language: Language, draft: Draft, reasons: Sequence[str]) -> OutgoingMessage:
    """The message keeps the text. The reasons come last, because a client shows a tall message's end."""
    text, reasons = draft.text, [*_if_full(language, draft.text), *reasons]
    for markup, stand_in in _STAND_INS.items():
        text = text.replace(markup, stand_in)
    embeds = (Embed(NEUTRAL, f"```\n{text}\n```"), Embed(NEUTRAL, "\n".join(reasons)[: _EMBED_ROOMS[1]]))
    again = draft.button("again", say(language, "button-correct-list"))
    title = say(language, "wordlist-not-saved", name=plain_text(draft.name))
    return OutgoingMessage(title, embeds, ((again,),))


def text_in(refusal: discord.Message | None) -> str:
    block = refusal.embeds[0].description if refusal and refusal.embeds else None
    text = (block or "").removeprefix("```\n").removesuffix("\n```")
    for markup, stand_in in _STAND_INS.items():
        text = text.replace(stand_in, markup)
    return text


def saved(language: Language, word_list: WordList, reading: Reading, text: str) -> OutgoingMessage:
    same = [number for number, pair in reading.pairs.items() if not lists.askable([pair])]
    noted = {
        "wordlist-headings": reading.headings,
        "wordlist-repeats": reading.repeats,
        "wordlist-same": same,
    }
    notes = [_about_lines(language, key, lines) for key, lines in noted.items() if lines]
    page = for_editor(language, word_list)
    lines = [say(language, "wordlist-saved"), page.content, *_if_full(language, text), *map(small, notes)]
    return replace(page, content="\n".join(lines))


def _if_full(language: Language, text: str) -> list[str]:
    """A paste that is longer than the form loses its end before we see it."""
    return [say(language, "wordlist-form-full", most=LONGEST_TEXT)] if len(text) >= LONGEST_TEXT - 1 else []


def for_editor(language: Language, word_list: WordList) -> OutgoingMessage:
    shown = page(language, word_list)
    edit = Draft("", word_list.name, "").button("edit", say(language, "button-edit-list"))
    label = say(language, "button-delete-list")
    delete = Button(ButtonAction.WORDLIST, ("delete", word_list.topic), label, ButtonStyle.danger)
    content = f"{shown.content}\n{say(language, 'wordlist-how-to-play')}"
    return replace(shown, content=content, rows=((edit, *shown.rows[0], delete),))


def page(language: Language, word_list: WordList) -> OutgoingMessage:
    lines = [say(language, "wordlist-title", name=plain_text(word_list.name), count=len(word_list.pairs))]
    left = [f"**{plain_text(word)}** – {plain_text(meaning)}" for word, meaning in word_list.pairs]
    embeds = []
    for room in _EMBED_ROOMS:
        if shown := fitting(left, room):
            embeds.append(Embed(NEUTRAL, "\n".join(shown)))
            del left[: len(shown)]
    lines += [say(language, "wordlist-more", count=len(left))] if left else []
    practise = practice_buttons.again(language, "button-practise", word_list.cards, word_list.topic)
    rows = ((replace(practise, style=ButtonStyle.secondary),),)
    return OutgoingMessage("\n".join(lines), tuple(embeds), rows)


def progress(language: Language, word_list: WordList, standing: Standing) -> str:
    figures = {"known": standing.known, "total": standing.total, "due": standing.due}
    return say(language, "wordlist-progress", name=plain_text(word_list.name), **figures)


def overview(language: Language, word_lists: Sequence[WordList]) -> OutgoingMessage:
    if not word_lists:
        return OutgoingMessage(say(language, "wordlist-none"))
    names = ", ".join(plain_text(each.name) for each in word_lists)
    rows = menu(language, word_lists, ButtonAction.WORDLIST, "show")
    return OutgoingMessage(say(language, "wordlist-overview"), (Embed(NEUTRAL, names),), rows)


def menu(
    language: Language, word_lists: Sequence[WordList], action: ButtonAction, *arguments: str
) -> tuple[tuple[Menu], ...]:
    """A row, unless there are no lists."""
    items = tuple(
        MenuItem(each.topic, each.name, say(language, "menu-pairs", count=len(each.pairs)))
        for each in word_lists
    )
    return ((Menu(action, arguments, say(language, "menu-word-lists"), items),),) if items else ()
