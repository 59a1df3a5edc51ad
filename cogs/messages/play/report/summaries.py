"""The host's report and a member's own results, as private messages."""

from collections.abc import Iterable, Mapping, Sequence

from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage, Upload
from cogs.messages.play import questions
from cogs.messages.play.report import files, scores
from cogs.messages.wording import SHAPES, Wording, mention, small
from data.queries.reports import Tally, WrongAnswer
from data.stored import Game

PHRASES_LISTED = 5
PEOPLE_LISTED = 30
NAMESAKES_LISTED = 10


def for_host(
    wording: Wording, game: Game, tallies: Sequence[Tally], names: Mapping[int, str], client_locale: str
) -> OutgoingMessage:
    """Making the files takes a while, so call it in a thread."""
    title = wording.say("report-title", game=str(game.id))
    if not tallies:
        return OutgoingMessage(f"{title}\n{wording.say('report-empty')}")
    counted = scores.count(wording, game.table, tallies, names)
    everyone = counted.everyone
    head = [title, wording.say("report-total", right=everyone.right, answered=everyone.answered)]
    if missed := _missed(wording, everyone)[:PHRASES_LISTED]:
        head += [wording.say("report-missed"), *missed]
    head.append(wording.say("report-people"))
    foot = [wording.say("report-more")]
    if namesakes := [pupil for pupil in counted.pupils if pupil.suffix][:NAMESAKES_LISTED]:
        people = ", ".join(mention(pupil.user) + pupil.suffix for pupil in namesakes)
        foot.insert(0, wording.say("report-namesakes", people=people))
    lines = _fitting((_line(wording, pupil) for pupil in counted.pupils[:PEOPLE_LISTED]), [*head, *foot])
    uploads = (
        Upload(
            f"report-{game.id}.csv",
            files.csv_file(wording, counted, client_locale),
            wording.say("alt-report"),
        ),
        Upload(f"report-{game.id}.xlsx", files.workbook(wording, counted), wording.say("alt-workbook")),
    )
    return OutgoingMessage(
        "\n".join([*head, *lines, *foot]), files=uploads, addressed=tuple(pupil.user for pupil in namesakes)
    )


def for_member(wording: Wording, game: Game, user: int, tallies: Sequence[Tally]) -> OutgoingMessage:
    title = wording.say("results-title", game=str(game.id))
    if not tallies:
        return OutgoingMessage(f"{title}\n{wording.say('results-none')}")
    score = scores.score_of(game.table, user, tallies)
    head = [
        title,
        wording.say("results-score", right=score.right, rounds=score.rounds, answered=score.answered),
        wording.say("results-mistakes" if score.wrong.total() else "results-faultless"),
    ]
    kept = sorted((each for tally in tallies for each in tally.mistakes), key=lambda each: each.round)
    whole = len(kept) == score.wrong.total()
    mistakes = [_mistake(wording, each) for each in kept] if whole else _missed(wording, score)
    lines = _fitting(mistakes, [*head, wording.say("results-more", count=len(mistakes))])
    if left_out := len(mistakes) - len(lines):
        lines.append(wording.say("results-more", count=left_out))
    return OutgoingMessage("\n".join([*head, *lines]))


def _missed(wording: Wording, score: scores.Score) -> list[str]:
    return [
        wording.say(
            "report-phrase",
            card=questions.subject(wording, subject),
            missed=score.wrong[subject],
            answered=score.given[subject],
        )
        for subject in score.subjects
        if score.wrong[subject]
    ]


def _line(wording: Wording, pupil: scores.Pupil) -> str:
    score = pupil.score
    line = f"{SHAPES[pupil.colour]} {mention(pupil.user)}{pupil.suffix} · {score.right}/{score.rounds}"
    unanswered = score.rounds - score.answered
    return f"{line} · {wording.say('report-unanswered', count=unanswered)}" if unanswered else line


def _mistake(wording: Wording, mistake: WrongAnswer) -> str:
    question = mistake.question
    asked = question.cue or (
        f"{questions.today(wording, mistake.today)} · {questions.subject(wording, question.subject)}?"
    )
    title = f"{wording.say('round-title', number=mistake.round)} · {asked}"
    return f"{small(title)}\n{questions.correction(wording, question, mistake.said)}"


def _fitting(lines: Iterable[str], others: Sequence[str]) -> list[str]:
    """As many of the lines as one message holds beside the others."""
    room, fitted = MAX_CONTENT - len("\n".join(others)), []
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            break
        fitted.append(line)
    return fitted
