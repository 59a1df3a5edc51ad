"""A list is read as people paste it."""

from random import Random

import pytest

from bot.courses.pasted_lists import read

PAIRS = [("jabłko", "apple"), ("biało-czerwony", "red and white"), ("do widzenia", "good-bye"), ("кіт", "猫")]


def pairs_in(text):
    reading = read(text)
    assert not reading.unclear
    return list(reading.pairs.values())


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{{0}}{between}{{1}}"
            for between in (
                "\t",
                "\t\t",
                "=",
                " = ",
                " => ",
                " → ",
                " <-> ",
                " ↔ ",
                " --> ",
                ";",
                "; ",
                ",",
                ", ",
            )
        ),
        *(
            f"{{0}}{between}{{1}}"
            for between in (" - ", " -- ", "–", " – ", "—", " — ", "- ", ": ", "   ", "，")
        ),
        *(
            f"{mark}{{0}} – {{1}}"
            for mark in ("• ", "•\t", "\uf0b7\t", "- ", "* ", "– ", "a) ", "A) ", "o\t", "  ")
        ),
        *(f"{mark}{{0}} = {{1}}" for mark in ("{2}. ", "{2}.", "{2}.\t", "{2}) ", "({2}) ", "\ufeff", "\t")),
        "{0}\u00a0–\u00a0{1}",
        "{0}\t=\t{1}",
        "{0} =\t{1}",
        "{0} = {1},",
        "{0} – {1};",
        "{2}\t{0}\t{1}",
        "{2},{0},{1}",
        "\t{0}\t{1}\t\t",
        ";{0};{1};;",
        '"{0}","{1}"',
        '"{0}"\t"{1}"',
        '"{0} = {1}"',
        "“{0}” – „{1}”",
        "«{0}» — «{1}»",
        "| {0} | {1} |",
        "{0}\u200b = \u200e{1}\u00ad",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n\r\n"])
def test_each_way_of_writing_gives_the_same_pairs(line, ending):
    assert pairs_in(ending.join(line.format(*pair, n) for n, pair in enumerate(PAIRS, 1))) == PAIRS


def test_every_line_may_be_written_in_its_own_way():
    text = "1. a, b = c, d\n2) e-f\tg\n• h; i\nj, k – l; m\nn-o, p\nq—r"
    assert pairs_in(text) == [
        ("a, b", "c, d"),
        ("e-f", "g"),
        ("h", "i"),
        ("j, k", "l; m"),
        ("n-o", "p"),
        ("q", "r"),
    ]


@pytest.mark.parametrize(
    ("between", "line", "pair"),
    [
        (",", '"tak, proszę","yes, please"', ("tak, proszę", "yes, please")),
        (",", '"a ""b"" = c",d', ('a "b" = c', "d")),
        (",", "duży,big, large", ("duży", "big, large")),
        (",", "tak, proszę,yes, please", ("tak, proszę", "yes, please")),
        (",", "1939–1945,the war", ("1939–1945", "the war")),
        (",", "Vor- und Nachname,name", ("Vor- und Nachname", "name")),
        (", ", "iść (idę, idziesz), to go", ("iść (idę, idziesz)", "to go")),
        (" - ", "iść (idę - szedłem) - to go", ("iść (idę - szedłem)", "to go")),
        (", ", "duży - big, large", ("duży", "big, large")),
        (", ", "pon - pt, Mon - Fri", ("pon - pt", "Mon - Fri")),
        (";", "2+2=4;cztery, four", ("2+2=4", "cztery, four")),
        ("\t", "a = b; c\td - e, f", ("a = b; c", "d - e, f")),
        ("\t", "1\tjeden", ("1", "jeden")),
        ("\t", "o\tabout, at", ("o", "about, at")),
        ("\t", '"dzień\ndobry"\thello', ("dzień dobry", "hello")),
        (",", 'cześć,"hi,\r\nbye"', ("cześć", "hi, bye")),
        ("\t", "minus\t-", ("minus", "-")),
        ("\t", '5"\tpięć "cali"', ('5"', 'pięć "cali"')),
        (" – ", "1939–1945 – wojna", ("1939–1945", "wojna")),
        (" = ", "3. Mai = the third of May", ("3. Mai", "the third of May")),
        (" = ", "1. = pierwszy", ("1.", "pierwszy")),
        (" = ", "1.5 = półtora", ("1.5", "półtora")),
        (" = ", "+ = plus", ("+", "plus")),
        (" = ", "-ość = -ness", ("-ość", "-ness")),
        (" = ", "(to) go = iść", ("(to) go", "iść")),
        (" = ", "z\u0307o\u0301łw = turtle", ("żółw", "turtle")),
        (" = ", "می\u200cروم = I go", ("می\u200cروم", "I go")),
    ],
)
def test_what_stands_inside_a_side_stays_there(between, line, pair):
    assert pairs_in("\n".join([*(between.join(each) for each in PAIRS), line])) == [*PAIRS, pair]


@pytest.mark.parametrize("between", [" = ", " - ", ";"])
def test_a_list_of_ordinals_is_not_taken_for_a_numbered_one(between):
    pairs = [("1.", "pierwszy"), ("2.", "drugi"), ("3.", "trzeci")]
    assert pairs_in("\n".join(map(between.join, pairs))) == pairs


def test_a_bare_hyphen_parts_the_sides_only_where_the_list_is_written_so():
    assert pairs_in("kot-cat\npies-dog\nryba-fish") == [("kot", "cat"), ("pies", "dog"), ("ryba", "fish")]
    assert pairs_in("T-shirt = a\ne-mail; b\nx-ray, c") == [("T-shirt", "a"), ("e-mail", "b"), ("x-ray", "c")]
    assert read("kot = cat\npies = dog\nwell-known").unclear == {3: "well-known"}


@pytest.mark.parametrize(
    ("between", "line"),
    [
        (" = ", "kot"),
        (" = ", "kot ="),
        (" = ", "tak, proszę ="),
        (" = ", "= cat"),
        (" = ", "a = b = c"),
        (" - ", "tak, proszę -"),
        (",", "duży, big, large"),
        ("\t", "tak, proszę\t"),
        ("\t", "\tyes, please"),
        ("\t", "kot\tcat\tnoun"),
    ],
)
def test_an_unclear_line_is_named_by_its_number(between, line):
    lines = [between.join(each) for each in PAIRS]
    reading = read("\n".join([*lines[:2], "", line, *lines[2:]]))
    assert list(reading.unclear) == [4]
    assert list(reading.pairs.values()) == PAIRS


@pytest.mark.parametrize(
    ("top", "headings"),
    [
        ("Polish\tEnglish", [1]),
        ("Term\tDefinition", [1]),
        ("słówko\ttłumaczenie", [1]),
        ("Japanisch\tDeutsch", [1]),
        ("PL\tEN", [1]),
        ("Polish word\tEnglish meaning", [1]),
        ("Word (Polish)\tTranslation (English)", [1]),
        ("Język polski\tJęzyk angielski", [1]),
        ("Po angielsku\tPo polsku", [1]),
        ("Unit 3 - Food", [1]),
        ("Vocabulary, week 3", [1]),
        ("Lp.\tpolski\tangielski", [1]),
        ("Lesson 3\t\n\t\nword\tmeaning", [1, 3]),
        ("```tsv", []),
        ("#separator:tab\n#html:false", []),
    ],
)
def test_headings_are_left_out(top, headings):
    reading = read("\n".join([top, *map("\t".join, PAIRS)]))
    assert (reading.headings, list(reading.pairs.values()), reading.unclear) == (headings, PAIRS, {})


@pytest.mark.parametrize(
    "first",
    [
        "polski = Polish",
        "język polski = Polish",
        "po polsku = in Polish",
        "słowo = word",
        "pytanie = question",
        "tył = back",
    ],
)
def test_a_first_pair_that_looks_like_headings_is_a_pair(first):
    assert pairs_in(f"{first}\nkot = cat") == [tuple(first.split(" = ")), ("kot", "cat")]


@pytest.mark.parametrize("between", ["=", "-", "–"])
def test_a_first_line_with_a_side_missing_is_no_title(between):
    assert list(read(f"kot {between}\npies {between} dog").unclear) == [1]


@pytest.mark.parametrize("between", [": ", "    ", "–"])
@pytest.mark.parametrize("inside", [", ", "; "])
@pytest.mark.parametrize("plain", [1, 3])
def test_most_words_may_have_several_meanings(between, inside, plain):
    pairs = [(word, inside.join(meanings)) for word, *meanings in ("abc", "def", "ghi")] + PAIRS[:plain]
    assert pairs_in("\n".join(map(between.join, pairs))) == pairs


def test_markup_is_left_out_only_where_anki_says_that_it_is_markup():
    notes = "kot\t<b>cat</b>&nbsp;\npies\tdog<br>hound &amp; cur"
    assert pairs_in(f"#separator:tab\n#html:true\n{notes}") == [("kot", "cat"), ("pies", "dog hound & cur")]
    assert pairs_in(notes)[1] == ("pies", "dog<br>hound &amp; cur")


def test_a_repeat_is_left_out_and_named():
    reading = read("kot = cat\npies = dog\nKot\tcat\nkot = tomcat")
    assert (list(reading.pairs), reading.repeats) == ([1, 2, 4], [3])


def test_no_text_breaks_the_reader_or_gives_an_empty_side():
    chance = Random(1)
    for _ in range(300):
        reading = read("".join(chance.choices('ab1.) \t\n\n=-–;,"“”/•|:\u200b\x00', k=60)))
        assert all(
            side == side.strip() != "" and "\t" not in side
            for pair in reading.pairs.values()
            for side in pair
        )
