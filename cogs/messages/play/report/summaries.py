"""What a party's buttons show in private: the host's report, a member's own results, and the homework."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.finishing import plain_text
from cogs.messages.learn import practice_buttons
from cogs.messages.learn.practice_buttons import Verb
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage, Upload, fitting
from cogs.messages.play import questions
from cogs.messages.play.report import files, scores
from cogs.messages.play.report.scores import Lesson, Report
from cogs.messages.wording import SHAPES, Wording, mention, small
from data.queries.reports import Tally, WrongAnswer
from game.practice.planning import QUESTIONS

PHRASES_LISTED = 5
PEOPLE_LISTED = 30
NAMESAKES_LISTED = 10
OTHER_LESSON, POST = "lesson", "post"  # in the ids of the report's menu and button


def for_host(
    wording: Wording, report: Report, offered: Sequence[Lesson], client_locale: str
) -> OutgoingMessage:
    """`offered` fills the menu of lessons. Making the files takes a while, so call it in a thread."""
    lesson, everyone, pupils = report.lesson, report.everyone, report.pupils
    total = "report-total" if everyone.answered else "report-empty"
    done = sum(pupil.homework is not None for pupil in pupils)
    lines = [
        *_title(wording, "report-title", lesson),
        wording.say(total, right=everyone.right, answered=everyone.answered),
        *([wording.say("report-homework", done=done, people=len(pupils))] if pupils else []),
    ]
    foot = [wording.say("report-more")]
    if namesakes := [person for person in report.register if person.suffix][:NAMESAKES_LISTED]:
        people = ", ".join(mention(person.user) + person.suffix for person in namesakes)
        foot.insert(0, wording.say("report-namesakes", people=people))
    for heading, listed in (
        ("report-missed", _missed(wording, everyone)[:PHRASES_LISTED]),
        ("report-people", [_line(wording, pupil) for pupil in pupils[:PEOPLE_LISTED]]),
    ):
        if fitted := fitting(listed, _room_beside(*lines, wording.say(heading), *foot)):
            lines += [wording.say(heading), *fitted]
    name = files.name(wording, lesson)
    uploads = (
        Upload(f"{name}.csv", files.csv_file(wording, report, client_locale), wording.say("alt-report")),
        Upload(f"{name}.xlsx", files.workbook(wording, report), wording.say("alt-workbook")),
    )
    items = tuple(MenuItem(str(each.game.id), each.topic(wording), each.date) for each in offered)
    menu = Menu(ButtonAction.REPORT, (OTHER_LESSON,), wording.say("report-other-lessons"), items)
    post = Button(ButtonAction.RESULTS, (POST, lesson.game.id), wording.say("button-post-homework"))
    return OutgoingMessage(
        "\n".join([*lines, *foot]),
        rows=((menu,), (post,)) if len(offered) > 1 else ((post,),),
        files=uploads,
        addressed=tuple(person.user for person in namesakes),
    )


def for_member(wording: Wording, lesson: Lesson, user: int, tallies: Sequence[Tally]) -> OutgoingMessage:
    head = _title(wording, "results-title", lesson)
    if not tallies:
        return OutgoingMessage("\n".join([*head, wording.say("results-none")]))
    score = lesson.score_of(user, tallies)
    head.append(wording.say("results-score", right=score.right, rounds=score.rounds))
    if unanswered := score.rounds - score.answered:
        head.append(wording.say("results-unanswered", count=unanswered))
    if score.wrong.total():
        head.append(wording.say("results-mistakes"))
    elif not unanswered:
        head.append(wording.say("results-faultless"))
    kept = sorted((each for tally in tallies for each in tally.mistakes), key=lambda each: each.round)
    whole = len(kept) == score.wrong.total()
    mistakes = [_mistake(wording, each) for each in kept] if whole else _missed(wording, score)
    lines = [*fitting(mistakes, _room_beside(*head, wording.say("results-more", count=len(mistakes))))]
    if left_out := len(mistakes) - len(lines):
        lines.append(wording.say("results-more", count=left_out))
    return OutgoingMessage("\n".join([*head, *lines]))


def homework(wording: Wording, lesson: Lesson, user: int) -> OutgoingMessage:
    """The only way into a homework, so that nobody starts without being told who will see the score."""
    host = lesson.game.table.host
    lines = [*_title(wording, "homework-title", lesson), wording.say("homework-about")]
    if host:
        lines.append(wording.say("homework-own" if host == user else "homework-shared", host=mention(host)))
    if user in lesson.homework:
        lines.append(wording.say("homework-best", score=lesson.homework[user], questions=QUESTIONS))
    label = wording.say("button-start-homework")
    start = Button(ButtonAction.NEXT, (Verb.HOMEWORK, lesson.game.id), label, ButtonStyle.primary)
    return OutgoingMessage("\n".join(lines), rows=((start,),))


def posted_homework(wording: Wording, lesson: Lesson) -> OutgoingMessage:
    """The pupils' buttons again, for when the party's last message is deleted or buried."""
    results = Button(ButtonAction.RESULTS, (lesson.game.id,), wording.say("button-results"))
    buttons = (practice_buttons.party_homework(wording.language, lesson.game.id), results)
    return OutgoingMessage("\n".join(_title(wording, "homework-title", lesson)), rows=(buttons,))


def _title(wording: Wording, key: str, lesson: Lesson) -> list[str]:
    topic = plain_text(lesson.topic(wording))
    return [wording.say(key, topic=topic), small(f"<t:{lesson.held_at.timestamp():.0f}:f>")]


def _missed(wording: Wording, score: scores.Score) -> list[str]:
    return [
        wording.say(
            "report-phrase",
            card=plain_text(questions.subject(wording, subject)),
            missed=score.wrong[subject],
            answered=score.given[subject],
        )
        for subject in score.subjects
        if score.wrong[subject]
    ]


def _line(wording: Wording, pupil: scores.Pupil) -> str:
    score, name = pupil.score, mention(pupil.user) + pupil.suffix
    if pupil.colour:
        parts = [f"{SHAPES[pupil.colour]} {name}", f"{score.right}/{score.rounds}"]
    else:
        parts = [f"📚 {name}", wording.say("report-not-there")]
    if unanswered := score.rounds - score.answered:
        parts.append(wording.say("report-unanswered", count=unanswered))
    if pupil.homework is not None:
        parts.append(wording.say("report-homework-score", score=pupil.homework, questions=QUESTIONS))
    return " · ".join(parts)


def _mistake(wording: Wording, mistake: WrongAnswer) -> str:
    question = mistake.question
    asked = question.cue or (
        f"{questions.today(wording, mistake.today)} · {questions.subject(wording, question.subject)}?"
    )
    title = f"{wording.say('round-title', number=mistake.round)} · {asked}"
    return f"{small(title)}\n{questions.correction(wording, question, mistake.said)}"


def _room_beside(*lines: str) -> int:
    return MAX_CONTENT - len("\n".join(lines))
