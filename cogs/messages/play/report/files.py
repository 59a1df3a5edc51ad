"""The report as a workbook and as a CSV file."""

import csv
import io
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import babel

from cogs.messages.play import questions
from cogs.messages.play.report.scores import ClassScores, Score
from cogs.messages.wording import Wording

Row = list[str | int]

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_AFTER_DELIMITER = re.compile(r"""([,;\t])(?=[\s"]*[=+\-@])""")
_NUMBER_OR_DATE = re.compile(r"[\d.,(][\d\s.,:/%()eE+-]*")
_LONGEST_SHEET_NAME = 31
_LIST_WIDTH = 60  # letters
_NUMBER_WIDTH = 14
_LINE_HEIGHT, _TALLEST_ROW = 15, 409  # points


def workbook(wording: Wording, counted: ClassScores) -> bytes:
    from xlsxwriter import Workbook  # only a report needs it

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        _add_sheet(book, wording.say("report-sheet-people"), _people(wording, counted), has_total=True)
        _add_sheet(book, wording.say("report-sheet-phrases"), _phrases(wording, counted), has_total=False)
    return file.getvalue()


def csv_file(wording: Wording, counted: ClassScores, client_locale: str) -> bytes:
    """Programs may read it, so its columns keep their order and a new one goes last."""
    subjects = counted.everyone.subjects
    headings = _headings(wording, "name", "team", "answered", "right", "share")
    for column in ("missed", "asked"):
        phrases = (questions.subject(wording.of_cards, each) for each in subjects)
        headings += [wording.say(f"report-column-{column}", card=phrase) for phrase in phrases]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=_delimiter(client_locale), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*headings, *_headings(wording, "rounds", "score")])
    for name, team, score in _scores(wording, counted):
        totals = (score.answered, score.right, _percent(score.right, score.answered))
        by_subject = (counts[each] for counts in (score.wrong, score.given) for each in subjects)
        writer.writerow(
            [_as_text(name), team, *totals, *by_subject, score.rounds, _percent(score.right, score.rounds)]
        )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a legacy encoding


def _scores(wording: Wording, counted: ClassScores) -> list[tuple[str, str, Score]]:
    """Each row's name, team and score. The last is everyone's."""
    rows = [(pupil.label, wording.say(f"colour-{pupil.colour}"), pupil.score) for pupil in counted.pupils]
    return [*rows, (wording.say("report-everyone"), "", counted.everyone)]


def _people(wording: Wording, counted: ClassScores) -> list[Row]:
    rows = [_headings(wording, "name", "team", "rounds", "answered", "right", "score", "mistakes")]
    for name, team, score in _scores(wording, counted):
        missed = _listed((questions.subject(wording.of_cards, s), score.wrong[s]) for s in score.subjects)
        share = _percent(score.right, score.rounds)
        rows.append([name, team, score.rounds, score.answered, score.right, share, missed])
    return rows


def _phrases(wording: Wording, counted: ClassScores) -> list[Row]:
    rows = [_headings(wording, "phrase", "answered", "wrong", "wrong-share", "who")]
    for subject in counted.everyone.subjects:
        given, wrong = counted.everyone.given[subject], counted.everyone.wrong[subject]
        who = _listed((pupil.label, pupil.score.wrong[subject]) for pupil in counted.pupils)
        rows.append([questions.subject(wording, subject), given, wrong, _percent(wrong, given), who])
    return rows


def _add_sheet(book: Any, name: str, rows: Sequence[Row], has_total: bool) -> None:
    """The first column holds names or phrases, and the last one lists of them."""
    sheet, last = book.add_worksheet(name[:_LONGEST_SHEET_NAME]), len(rows[0]) - 1
    widths = [max(len(str(row[0])) for row in rows) + 4, *[_NUMBER_WIDTH] * (last - 1), _LIST_WIDTH]
    looks = {
        (bold, align): book.add_format({"bold": bold, "align": align, "valign": "top", "text_wrap": True})
        for bold in (False, True)
        for align in ("left", "center")
    }
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width)
    for number, row in enumerate(rows):
        # LibreOffice leaves a row one line high, whatever wraps in it.
        lines = max(
            len(textwrap.wrap(str(value), width - 2)) for value, width in zip(row, widths, strict=True)
        )
        sheet.set_row(number, min(lines * _LINE_HEIGHT, _TALLEST_ROW))
        bold = number == 0 or (has_total and row is rows[-1])
        for column, value in enumerate(row):
            look = looks[bold, "left" if column in (0, last) else "center"]
            # Never `write`, which would take a name for a formula or a link.
            if isinstance(value, int):
                sheet.write_number(number, column, value, look)
            elif value:
                sheet.write_string(number, column, value, look)
    sheet.freeze_panes(1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.hide_gridlines(0)


def _headings(wording: Wording, *columns: str) -> Row:
    return [wording.say(f"report-column-{column}") for column in columns]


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


def _as_text(name: str) -> str:
    """A cell that no spreadsheet takes for a formula or a number, even if it splits at another delimiter."""
    guarded = _AFTER_DELIMITER.sub(r"\1'", name)
    mistakable = name.lstrip().startswith(_FORMULA_STARTS) or _NUMBER_OR_DATE.fullmatch(name)
    return f"'{guarded}" if mistakable else guarded
