"""`dni languages` passes our folders, and names each kind of fault in faulty ones."""

import asyncio
import re
import unicodedata

import pytest

from bot.cli import languages as command
from bot.cli.languages import slash_commands
from bot.cli.languages.source import read
from bot.i18n import languages
from game.language import Language
from tests.languages.installation import Installation

ENGLISH = """
    greeting = Hello, { $who }!
    farewell = Goodbye, { $who }!
    # $day is a number.
    noted = It is today.
    apples = { $count ->
        [one] { $count } apple
       *[other] { $count } apples
    }
    pears = { apples }
    plums = { apples }
    figs = { apples }
    limes = { apples }
    dates = { apples }
    loop = x
    quote = x
    shout = x
    long = x
    button-long = x
    button-full = x
    menu-long = x
    modal-long = x
        .placeholder = x
    alt-long = x
"""
# Czech counts 1 (one), 2 to 4 (few) and the rest (other).
CZECH = f"""
    greeting = Ahoj, {{ $kdo }} a {{ $who }}!
    farewell = Sbohem!
    noted = Den {{ $day }}.
    apples = {{ $count ->
        [one] {{ $count }} jablko
       *[other] {{ $count }} jablek
    }}
    pears = {{ $count }} hrušek
    plums = Švestky: {{ $count }}
    figs = {{ $count ->
        [1] {{ $count }} fík
        [few] {{ $count }} fíky
       *[other] {{ $count }} {{ fig-word }}
    }}
    fig-word = fíků
    limes = {{ $count ->
       *[other] limetky: {{ $count }}
    }}
    greting = Ahoj
    loop = {{ loop }}
    quote = {{ who }}
    shout = {{ UPPER("x") }}
    long = {"x" * 2001}
    button-long = {"x" * 81}
    button-full = {"x" * 80}
    menu-long = {"x" * 101}
    modal-long = {"x" * 46}
        .placeholder = {"x" * 101}
    alt-long = {"x" * 1025}
    command-start = {"x" * 101}
    mode-quiz = {"x" * 101}
    option-mode = Herní režim
    option-cards = jazyk
    option-language = jazyk
    day-0 = 月曜日
    picture-short-day-1 = úterý ráno
    button-next = {{ "" }}
    dates = {{ $count
"""
FAULTS = [
    "cs/all.ftl:1: greeting: wrong variable $kdo; en/extra.ftl has $who",
    "cs/all.ftl:2: farewell: the variable $who is left out",
    "cs/all.ftl:4: apples: missing plural form [few], as for 2, 3, 4",
    "cs/all.ftl:8: pears: missing plural forms: $count needs",
    "cs/all.ftl:16: limes: missing plural form [few]",
    "cs/all.ftl:16: limes: missing plural form [one]",
    "cs/all.ftl:19: greting: unknown key, which English doesn't have",
    "cs/all.ftl:20: loop: it quotes itself",
    "cs/all.ftl:21: quote: it quotes { who }, which this language doesn't have",
    "cs/all.ftl:22: shout: unknown function UPPER",
    "cs/all.ftl:23: long: 2,001 characters, and Discord allows 2,000 in a message",
    "cs/all.ftl:24: button-long: 81 characters, and Discord allows 80 in a button",
    "cs/all.ftl:26: menu-long: 101 characters, and Discord allows 100 in a menu",
    "cs/all.ftl:27: modal-long: 46 characters, and Discord allows 45 in a modal",
    "cs/all.ftl:28: modal-long.placeholder: 101 characters, and Discord allows 100 in a modal",
    "cs/all.ftl:29: alt-long: 1,025 characters, and Discord allows 1,024 in alt text",
    "cs/all.ftl:30: command-start: 101 characters, and Discord allows 1 to 100 in a command",
    "cs/all.ftl:31: mode-quiz: 101 characters, and Discord allows 1 to 100 in a command",
    'cs/all.ftl:32: option-mode: "Herní režim" is no name for an option',
    'cs/all.ftl:33: option-cards: "jazyk" is also the name of option-language',
    'cs/all.ftl:34: option-language: "jazyk" is also the name of option-cards',
    "cs/all.ftl:35: day-0: the font lacks",
    'cs/all.ftl:36: picture-short-day-1: "úterý ráno" does not fit its place',
    "cs/all.ftl:37: button-next: it is empty",
    "cs/all.ftl:38: bad syntax",
    "cs/course.toml: unit: ",
    "cs/again.ftl: it is not saved as UTF-8",
    "cs/twice.ftl:1: noted: it already stands in all.ftl:3",
    "cs/language.toml: the locale pl is already served by pl",
    "da/language.toml: it cannot be read",
    "fi/language.toml: bad syntax",
    "it/language.toml: name: Field required",
    "sv/language.toml: locales 1: Value error, Discord has no locale sv;",
    "Dutch/language.toml: the folder's name is not a language code",
]


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    copy = Installation(tmp_path_factory.mktemp("faulty"), keeping=("pl", "en"))
    for file in (copy.locales / "pl").iterdir():  # as some editors save them, which is no fault
        file.write_text(unicodedata.normalize("NFD", file.read_text(encoding="utf-8")), encoding="utf-8")
    copy.write("en/extra.ftl", ENGLISH)
    copy.declare("cs", "čeština", "cs", "pl")
    copy.write("cs/all.ftl", CZECH, encoding="utf-8-sig")
    copy.write("cs/again.ftl", "yes = žádný", encoding="cp1250")
    copy.write("cs/twice.ftl", "noted = Dnes.")
    copy.write("cs/course.toml", "unit = 7")
    copy.write("da/days.ftl", "day-0 = mandag")
    copy.write("fi/language.toml", "name = suomi")
    copy.write("it/language.toml", 'locales = ["it"]')
    copy.declare("sv", "svenska", "sv")
    copy.declare("Dutch", "Nederlands", "nl")
    return copy.run("bot", "languages", "--missing")


def test_each_kind_of_fault_is_named_with_its_file_and_nothing_sound_is(checked):
    lines = [line.removeprefix("bot/locales/") for line in checked.stdout.splitlines() if "locales/" in line]
    faults = [line for line in lines if not line.endswith("is not translated")]
    assert [fault for fault in FAULTS if not any(line.startswith(fault) for line in faults)] == []
    assert [line for line in faults if not line.startswith(tuple(FAULTS))] == []
    assert (checked.returncode, checked.stderr) == (1, f"dni languages: {len(FAULTS)} faults.\n")

    english = re.search(r"^en +English +100% +(\d+) of \1 .* for messages and cards$", checked.stdout, re.M)
    total = int(english[1])
    done = total - sum(line.startswith("cs/") and line.endswith("is not translated") for line in lines)
    czech = rf"^cs +Czech +{done * 100 // total}% +{done} of {total} .* messages only \(to do: cards.ftl, "
    assert re.search(czech, checked.stdout, re.M)
    assert re.search(r"^fi +not offered$", checked.stdout, re.M)
    assert "cs/days.ftl: day-1 is not translated" in lines
    assert "cs/days.ftl: day-0 is not translated" not in lines


def test_our_languages_have_no_fault(capsys):
    command.main()
    assert capsys.readouterr().out.endswith("No faults.\n")


def test_a_command_too_large_for_discord_is_the_fault_of_the_wordiest_language(monkeypatch):
    words = {each.name: each for each in asyncio.run(command.command_words())}["dni"]
    offered = languages.for_messages()
    total = words.size(offered)
    assert max(words.size([each]) for each in offered) < total < sum(words.size([each]) for each in offered)

    sources = [read(each) for each in offered]

    def faults():
        return [fault for source in sources for fault in slash_commands.faults(source, words)]

    monkeypatch.setattr(slash_commands, "LARGEST_COMMAND", total)
    assert faults() == []
    monkeypatch.setattr(slash_commands, "LARGEST_COMMAND", total - 1)
    [fault] = faults()
    assert fault.problem.startswith(f"/dni has {total:,} characters")
    assert words.size([Language(fault.file.parent.name)]) == max(words.size([each]) for each in offered)
