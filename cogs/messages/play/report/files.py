"""The report as a workbook and as a CSV file."""

import csv
import io
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import babel

from cogs.messages.play import questions
from cogs.messages.play.report.scores import Lesson, Report, Score
from cogs.messages.wording import Wording
from game.practice.planning import QUESTIONS

Row = list[str | int]

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_AFTER_DELIMITER = re.compile(r"""([,;\t])(?=[\s"]*[=+\-@])""")
_NUMBER_OR_DATE = re.compile(r"[\d.,(][\d\s.,:/%()eE+-]*")
_LONGEST_SHEET_NAME = 31
_TOPIC_IN_FILE_NAME = 40  # letters
_LIST_WIDTH, _NUMBER_WIDTH = 60, 14  # letters
_LINE_HEIGHT, _TALLEST_ROW = 15, 409  # points
_LESSONS_ON_A_PAGE = 6


def name(wording: Wording, lesson: Lesson) -> str:
    """Without an ending. A folder of these sorts by date."""
    topic = "-".join(re.findall(r"\w+", lesson.topic(wording).lower()))[:_TOPIC_IN_FILE_NAME]
    return f"report-{lesson.held_at:%Y-%m-%d-%H%M}-{topic}".rstrip("-")


def workbook(wording: Wording, report: Report) -> bytes:
    from xlsxwriter import Workbook  # only a report needs it

    file, title = io.BytesIO(), f"{report.lesson.date} · {report.lesson.topic(wording)}"
    with Workbook(file, {"in_memory": True}) as book:
        for sheet, rows in (("people", _people(wording, report)), ("phrases", _phrases(wording, report))):
            widths = [*[_NUMBER_WIDTH] * (len(rows[0]) - 2), _LIST_WIDTH]
            _add_sheet(book, wording.say(f"report-sheet-{sheet}"), [[title]], rows, widths)
        dates: Row = ["", *(lesson.date for lesson in report.term)]
        topics: Row = ["", *(lesson.topic(wording) for lesson in report.term)]
        widths = [_NUMBER_WIDTH] * 2 * len(report.term)
        _add_sheet(book, wording.say("report-sheet-lessons"), [dates, topics], _term(wording, report), widths)
    return file.getvalue()


def csv_file(wording: Wording, report: Report, client_locale: str) -> bytes:
    """Programs may read it, so its columns keep their order and a new one goes last."""
    subjects, topic = report.everyone.subjects, _as_text(report.lesson.topic(wording))
    headings = _headings(wording, "name", "team", "answered", "right", "share")
    for column in ("missed", "asked"):
        phrases = (questions.bare_subject(wording, each) for each in subjects)
        headings += [_as_text(wording.say(f"report-column-{column}", card=phrase)) for phrase in phrases]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=_delimiter(client_locale), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*headings, *_headings(wording, "rounds", "score", "homework", "date", "topic")])
    for label, team, score, homework in _scores(wording, report):
        row: Row = [_as_text(label), team, score.answered, score.right, _percent(score.right, score.answered)]
        row += [counts[each] for counts in (score.wrong, score.given) for each in subjects]
        row += [score.rounds, _percent(score.right, score.rounds), homework, report.lesson.date, topic]
        writer.writerow(row)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a legacy encoding


def _scores(wording: Wording, report: Report) -> Iterable[tuple[str, str, Score, int | str]]:
    """Each row's name, team, score and homework. The last is everyone's."""
    for pupil in report.pupils:
        team = wording.say(f"colour-{pupil.colour}") if pupil.colour else ""
        yield pupil.label, team, pupil.score, "" if pupil.homework is None else pupil.homework
    yield wording.say("report-everyone"), "", report.everyone, ""


def _people(wording: Wording, report: Report) -> list[Row]:
    columns = ("name", "team", "rounds", "answered", "right", "score", "homework", "mistakes")
    rows = [_headings(wording, *columns)]
    for label, team, score, homework in _scores(wording, report):
        missed = _listed((questions.bare_subject(wording, s), score.wrong[s]) for s in score.subjects)
        share = _percent(score.right, score.rounds)
        rows.append([label, team, score.rounds, score.answered, score.right, share, homework, missed])
    return rows


def _phrases(wording: Wording, report: Report) -> list[Row]:
    rows = [_headings(wording, "phrase", "answered", "wrong", "wrong-share", "who")]
    for subject in report.everyone.subjects:
        given, wrong = report.everyone.given[subject], report.everyone.wrong[subject]
        who = _listed((pupil.label, pupil.score.wrong[subject]) for pupil in report.pupils)
        rows.append([questions.subject(wording, subject), given, wrong, _percent(wrong, given), who])
    return rows


def _term(wording: Wording, report: Report) -> list[Row]:
    """Pupils by lessons. A cell is empty if they were not there, or did no homework."""
    rows = [_headings(wording, "name", *("in-class", "homework") * len(report.term))]
    lessons = [(lesson.marks, lesson.homework) for lesson in report.term]
    for person in report.register:
        rows.append([person.label])
        for marks, homework in lessons:
            rows[-1] += [_percent(*marks.get(person.user, (0, 0))), homework.get(person.user, "")]
    return rows


def _add_sheet(book: Any, name: str, titles: Sequence[Row], rows: Sequence[Row], widths: list[int]) -> None:
    """`titles` stand above the headings, each over its share of the columns. `widths` omits the first."""
    sheet = book.add_worksheet(name[:_LONGEST_SHEET_NAME])
    widths = [min(max(len(str(row[0])) for row in rows) + 4, _LIST_WIDTH), *widths]
    looks = {
        (bold, align): book.add_format({"bold": bold, "align": align, "valign": "top", "text_wrap": True})
        for bold in (False, True)
        for align in ("left", "center")
    }
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width)
    for number, row in enumerate([*titles, *rows]):
        others = len(row) - 1
        spans = [1, *[(len(widths) - 1) // others] * others] if others else [len(widths)]
        column, lines = 0, 1
        for value, span in zip(row, spans, strict=True):
            width = sum(widths[column : column + span])
            align = "left" if column == 0 or width == _LIST_WIDTH else "center"
            look = looks[number <= len(titles), align]
            if span > 1:
                sheet.merge_range(number, column, number, column + span - 1, "", look)
            # Never `write`, which would take a name for a formula or a link.
            if isinstance(value, int):
                sheet.write_number(number, column, value, look)
            elif value:
                sheet.write_string(number, column, value, look)
            column, lines = column + span, max(lines, len(textwrap.wrap(str(value), width - 2)))
        # LibreOffice leaves a row one line high, whatever wraps in it.
        sheet.set_row(number, min(lines * _LINE_HEIGHT, _TALLEST_ROW))
    sheet.freeze_panes(len(titles) + 1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1 + (len(widths) - 2) // (2 * _LESSONS_ON_A_PAGE), 0)
    sheet.repeat_rows(0, len(titles))
    sheet.repeat_columns(0)
    sheet.hide_gridlines(0)


def _headings(wording: Wording, *columns: str) -> Row:
    return [wording.say(f"report-column-{column}", questions=QUESTIONS) for column in columns]


def _listed(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{what} ×{count}" if count > 1 else what for what, count in counts if count)


def _percent(part: int, whole: int) -> int | str:
    return round(100 * part / whole) if whole else ""


def _delimiter(client_locale: str) -> str:
    """Where the comma is the decimal sign, spreadsheets expect semicolons."""
    try:
        locale = babel.Locale.parse(client_locale, sep="-")
    except (babel.UnknownLocaleError, ValueError):
        return ","
    return ";" if locale.number_symbols["latn"]["decimal"] == "," else ","


def _as_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula or a number, even if it splits at another delimiter."""
    guarded = _AFTER_DELIMITER.sub(r"\1'", text)
    mistakable = text.lstrip().startswith(_FORMULA_STARTS) or _NUMBER_OR_DATE.fullmatch(text)
    return f"'{guarded}" if mistakable else guarded
