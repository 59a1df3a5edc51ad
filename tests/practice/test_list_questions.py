"""A list's questions, grading and memory, which are a course's."""

from random import Random

import pytest

from bot.courses import library, steps
from game.language import Language
from game.practice.course import Task
from game.practice.grading import typed
from game.practice.memory import Grade, Mastery
from game.practice.questions import ask
from tests.support.word_lists import FRUIT, HUNDRED, listed

TANGLED = """zamek = castle / lock
kłódka = Lock
twierdza = castle
Zamek = zip
suwak = zip!
duży = big, large
wielki = large
prezent = gift
gift = trucizna
hotel = Hotel
🍎 = apple
猫 = cat"""
# The pairs in a row may pass for one another.
ALIKE = [range(5), range(5, 7)]


def course_of(text, cards=Language.PL):
    course = library.of_list(listed(text, cards=cards))
    return course, steps.worder(Language.EN, course)


@pytest.mark.parametrize("level", list(Mastery))
def test_no_question_has_two_right_choices_or_shows_its_answer(level):
    (course, word), pairs = course_of(TANGLED), listed(TANGLED).pairs
    assert [item.phrases[0].text for item in course.items.values()] == [
        p.word for p in pairs if p.word != "hotel"
    ]
    for seed in range(10):
        for item in course.items.values():
            question = ask(course, item, level, word, Random(seed), knows_days=True)
            side = 1 if question.task is Task.MEANING else 0
            offered = [[pair[side] for pair in pairs].index(choice) for choice in question.choices]
            assert len(set(offered)) == (0 if level is Mastery.TYPE and question.right != "apple" else 4)
            if offered:
                right = offered[question.choices.index(question.right)]
                assert all(sum(each in alike for each in offered) == 1 for alike in ALIKE if right in alike)


@pytest.mark.parametrize(
    ("lines", "alike"),
    [
        ("iść = go\njechać = go (by car)", True),
        ("zamek = castle\nzamek (w drzwiach) = lock", True),
        ("duży, wielki = big\nwielki = great", True),
        ("jestem = be (I)\njesteś = be (you)", False),
        ("tak, proszę = gladly\ntak, wiem = I know", False),
    ],
)
def test_a_side_that_covers_another_is_never_offered_against_it(lines, alike):
    one, other = course_of(lines)[0].phrases
    assert one.says_the_same_as(other) is alike


def test_wrong_choices_come_from_the_same_list_beside_other_topics():
    fruit, other = listed(FRUIT), listed(HUNDRED, 8)
    course = library.course_for(Language.PL, ("on", fruit.topic, other.topic), (fruit, other))
    word = steps.worder(Language.EN, course)
    assert course.unit("on")
    for item in course.unit(fruit.topic).items:
        question = ask(course, item, Mastery.CHOOSE, word, Random(0), knows_days=True)
        assert set(question.choices) < {pair.word for pair in fruit.pairs}


@pytest.mark.parametrize(
    ("lines", "said", "grade"),
    [
        ("wiśnia / czereśnia = cherry", "Czereśnia", Grade.RIGHT),
        ("wiśnia / czereśnia = cherry", "wiśnia / czereśnia", Grade.RIGHT),
        ("wiśnia/czereśnia = cherry", "wiśnia", Grade.RIGHT),
        ("wiśnia / czereśnia = cherry", "wisnia", Grade.NEARLY),
        ("he/she is = jest", "he", Grade.WRONG),
        ("km/h = na godzinę", "km", Grade.WRONG),
        ("(to) go = iść", "go", Grade.RIGHT),
        ("(to) go = iść", "to go", Grade.RIGHT),
        ("kłódka = Lock\nzamek = castle / lock", "zamek", Grade.RIGHT),
        ("kłódka = lock\nzamek = lock\nZamek = zip\nsuwak = zip", "suwak", Grade.WRONG),
        ("kot = cat\nkoc = blanket", "koc", Grade.WRONG),
        ("gruszka = pear", "gruszak", Grade.NEARLY),
        ("猫 = cat", "猫", Grade.RIGHT),
        ("猫 = cat", "犬", Grade.WRONG),
        ("w = in", "", Grade.WRONG),
        ("1410 = Grunwald", "1411", Grade.WRONG),
        ("किताब = book", "किताब", Grade.RIGHT),
        ("вчера = yesterday", "Вчера", Grade.RIGHT),
        ("die Tür = door", "die Tuer", Grade.RIGHT),
    ],
)
def test_a_typed_answer(lines, said, grade):
    course, word = course_of(lines, Language("de"))
    assert typed(course, course.phrases[0], said, word).grade is grade
