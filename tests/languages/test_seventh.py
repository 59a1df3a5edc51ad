"""A language is one folder: adding one needs no Python, and removing one loses nothing."""

import json
import re
import shutil

import pytest

from bot.i18n import languages
from bot.i18n.catalogue import say
from game.cards import CARDS
from game.language import Language
from tests.languages.installation import Installation
from tests.support.server import all_text, running_server

DAYS = ["Miau", "Mrau", "Prr", "Hiss", "Mew", "Nyan", "Zzz"]


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    copy = Installation(tmp_path_factory.mktemp("seventh"), keeping=("pl", "en"))
    copy.declare("qaa", "Kocia mowa", "fi")
    copy.write("qaa/days.ftl", "".join(f"day-{day} = {name}\n" for day, name in enumerate(DAYS)))
    copy.write("qaa/cards.ftl", "".join(f"card-{key} = mru {card.offset}\n" for key, card in CARDS.items()))
    copy.write(
        "qaa/words.ftl",
        f"""
        command-start = Miau miau
        option-cards = miauki
        option-mode = Not A Name
        command-join = {"x" * 101}
        button-join = Miau, ko\u0301t!
        button-begin = {{ $broken }}
        button-leave = {{ button-leave }}
        button-pace = {{ " " }}
        button-rules = {{
        """,
    )
    shutil.copy(copy.locales / "en" / "course.toml", copy.locales / "qaa")
    copy.declare("qab", "Psia mowa", "sv-SE")
    copy.write("qab/words.ftl", "command-start = Hau hau")
    copy.write("qac/language.toml", "not a declaration")
    result = copy.run("tests.languages.newcomers")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def named(nodes, name):
    return next(node for node in nodes if node["name"] == name)


def test_a_new_folder_appears_in_the_commands(seen):
    subcommands = named(seen["commands"], "dni")["options"]
    start, settings = named(subcommands, "start"), named(subcommands, "settings")

    def values(command, option):
        return [choice["value"] for choice in named(command["options"], option)["choices"]]

    assert values(start, "language") == ["pl", "en", "qaa", "qab"]
    assert values(settings, "language") == ["pl", "en", "qaa", "qab", "auto"]
    assert values(start, "cards") == values(settings, "cards") == ["pl", "en", "qaa"]
    assert start["description_localizations"].items() >= {"fi": "Miau miau", "sv-SE": "Hau hau"}.items()
    cards = named(start["options"], "cards")
    assert cards["name_localizations"]["fi"] == "miauki"
    assert named(cards["choices"], "Kocia mowa")["name_localizations"]["pl"] == "Kocia mowa"
    # What Discord would refuse is left in English.
    assert "fi" not in named(start["options"], "mode")["name_localizations"]
    assert "fi" not in named(subcommands, "join")["description_localizations"]


def test_its_speakers_play_in_it_and_english_stands_in_for_what_is_missing_or_broken(seen):
    assert seen["languages"] == ["qaa", "qaa"]
    labels = {component.get("label") for component in seen["lobby"]}
    assert labels >= {
        "Miau, kót!",
        *(say(Language.EN, f"button-{name}") for name in ("begin", "leave", "rules")),
    }
    assert re.search(r"mru -?\d", seen["question"]) and any(day in seen["question"] for day in DAYS)
    assert seen["turns"] == 1
    assert seen["by default"] == ["qab", "qaa"]


def test_the_lobby_offers_its_cards(seen):
    offered = {option["value"] for component in seen["lobby"] for option in component.get("options", ())}
    assert "qaa" in offered and "qab" not in offered


async def test_games_settings_and_statistics_in_a_removed_language_go_on_in_english(tmp_path):
    async with running_server(tmp_path / "dni.db") as server:
        room = await server.room().begin(mode="quiz", language="pl", cards="pl")
        await room.slash(server.manager, "dni settings", language="pl", cards="en")
        await room.move()
        learner = room.actor
        await room.move(right=False)
        server.sql("""UPDATE games SET state = replace(state, '"pl"', '"qzz"')""")
        server.sql("UPDATE guilds SET language = 'qzz', cards = 'qzz'")
        server.sql("UPDATE expressions SET language = 'qzz'")
        await server.restart()
        assert room.game.table.options.cards is Language("qzz")

        await room.move()
        card = say(Language.EN, f"card-{room.game.table.match.draw.cards[0].key}")
        assert card in all_text(room.last) and f"({card})" not in all_text(room.last)
        await room.move()
        assert room.turns == 2
        for member, command in ((server.manager, "settings"), (learner, "stats"), (learner, "rules")):
            assert "qzz" not in all_text((await room.slash(member, f"dni {command}")).prompt)
        options = (await server.room().open()).game.table.options
        assert (options.language, options.cards) == (Language.EN, Language.PL)


@pytest.mark.parametrize("code", ["qzz", "auto", "", "../pl"])
def test_a_code_that_is_not_offered_is_refused(code):
    for read in (languages.of_messages, languages.of_cards):
        with pytest.raises(ValueError, match="is not among"):
            read(code)
