"""What is said about a pupil's work. The screen, the voice and the printed pages share it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date

from model.dates import show_date
from model.reports.report import AskedItem, Report, added_up
from model.school.answers import PAPER
from model.school.lesson import SPELL
from model.school.progress import LessonProgress, Outcome, SalesResult, Taken, WordProgress
from model.ways_to_ask import ALOUD
from model.wording import counted, listed, some_of

TO_COME = "to come"
ASKED = {
    "clue": "by clue",
    "look": "by look, cover, write, check",
    "listen": "by listening",
    "jumble": "by jumbled letters",
    ALOUD: "read aloud",
    PAPER: "on paper",
}
MOST_NAMED = 4

Label = Callable[[LessonProgress], str]


def state_of_test(work: LessonProgress, today: date) -> str:
    """As in the exported file, except that a test which has not begun is no absence."""
    is_early = work.test.taken is Taken.NOT_TAKEN and not work.lesson.test_has_begun(str(today))
    return TO_COME if is_early else work.test.taken.value


def mark_of(work: LessonProgress, today: date) -> str:
    """`9 of 10`, `1 of 10, unfinished`, `not taken` or `to come`. Empty with no test."""
    test = work.test
    if not test.answers:
        return "" if test.taken is Taken.NO_TEST else state_of_test(work, today)
    mark = f"{test.mark} of {test.out_of}"
    return mark if test.taken is Taken.FINISHED else f"{mark}, unfinished"


def mark_in_a_cell(work: LessonProgress, today: date, over: str = " / ") -> str:
    """For the mark book, where only a finished test shows as a number."""
    test = work.test
    if test.taken is Taken.FINISHED:
        return f"{test.mark}{over}{test.out_of}"
    if test.taken is not Taken.NO_TEST:
        return state_of_test(work, today)
    return f"{work.learned:,} learned" if work.learned else "no test"


def ways_of(works: Iterable[LessonProgress]) -> str:
    """How the tests were really asked. Release 1.1.0 did not keep that."""
    used = {answer.way for work in works for answer in work.test.answers.values()}
    ways = [words for way, words in ASKED.items() if way in used]
    return listed(ways) if ways else ""


def learned_of(work: LessonProgress) -> str:
    """`3 of 8 learned`. With no spelling to learn from, it counts what was right."""
    if not work.answers:
        return "Not started"
    if SPELL in work.lesson.activities:
        return f"{work.learned:,} of {len(work.words):,} learned"
    if work.sales:
        return sales_in_brief(added_up(work.sales_by_kind.values()))
    right = sum(work.of(word).outcome is Outcome.RIGHT for word in work.words)
    return f"{right:,} of {len(work.words):,} right"


def sales_in_brief(result: SalesResult) -> str:
    hints = f", {result.hinted:,} hinted" if result.hinted else ""
    return f"{result.right:,} of {result.sales:,}{hints}"


def sales_in_words(result: SalesResult) -> str:
    right = f"{result.right:,} of {counted(result.sales, 'sale')} right first time"
    hints = f" with no hint. Hints were used in {result.hinted:,}" if result.hinted else ""
    return f"{right}{hints}."


def work_in_words(work: LessonProgress, today: date) -> str:
    """`4 of 10, read aloud on 26 February. Practiced on 1 day.`"""
    sentences = []
    if answers := work.test.answers.values():
        day = show_date(date.fromisoformat(max(answer.day for answer in answers)), today)
        sentences.append(f"{mark_of(work, today)}, {ways_of([work]) or 'taken'} on {day}.")
    elif state := mark_of(work, today):
        sentences.append(f"Test {'to be sat again' if work.test.attempt else state}.")
    days = counted(len(work.practice_days), "day")
    sentences.append(f"Practiced on {days}." if work.practice_days else "No practice.")
    return " ".join(sentences)


def games_in_words(work: LessonProgress) -> str:
    """How each of the lesson's activities has gone."""
    sentences = []
    if work.answers and SPELL in work.lesson.activities:
        sentences.append(f"{learned_of(work)}.")
    if boards := work.boards:
        solved = sum(answer.right for answer in boards)
        sentences.append(f"Word Wheel: solved {solved:,} of {counted(len(boards), 'board')}.")
    if work.sales:
        sentences.append(f"Be the cashier: {sales_in_words(added_up(work.sales_by_kind.values()))}")
    return " ".join(sentences)


def missed_in_test(work: LessonProgress) -> list[str]:
    """`island (iland)`, in the list's order."""
    answers = ((word, work.test.answers.get(word.id)) for word in work.lesson.words)
    return [
        f"{word.spelling} ({answer.typed})" if answer.typed else word.spelling
        for word, answer in answers
        if answer and not answer.right
    ]


def missed_in_brief(work: LessonProgress) -> str:
    missed = missed_in_test(work)
    return f"Missed: {some_of(missed, MOST_NAMED)}." if missed else ""


def word_in_words(cell: WordProgress, of_test: bool) -> str:
    """`missed in the last round. 3 tries on 2 days.`"""
    if of_test:
        return (
            f"{cell.outcome.value} in the test." if cell.test_answer else "no answer in the test."
        )
    outcome, answers = cell.in_practice.outcome, cell.in_practice.answers
    if not answers:
        return "not practiced yet."
    when = "" if outcome is Outcome.LEARNED else " in the last round"
    tries = "1 try" if len(answers) == 1 else f"{len(answers):,} tries"
    days = counted(len({answer.day for answer in answers}), "day")
    return f"{outcome.value}{when}. {tries} on {days}."


def as_typed(work: LessonProgress, question: AskedItem, typed: str) -> str:
    is_accepted = question.word and work.has_accepted(question.word, typed)
    return f"{typed} (accepted)" if is_accepted else typed


def with_counts(report: Report, question: AskedItem) -> str:
    return " | ".join(f"{typed} ({pupils})" for typed, pupils in report.wrong_spellings(question))


def summary_of(report: Report) -> str:
    pupils = counted(len(report.rows), "pupil")
    if not report.shows_test:
        started = len(report.started)
        verb = "has" if started == 1 else "have"
        return f"{started:,} of {pupils} {verb} started." if started else "Nobody has started yet."
    finished = sum(row.test.taken is Taken.FINISHED for row in report.started)
    ways, average = ways_of(report.started), report.average
    how = f", {ways}" if ways else ""
    sentence = f"{finished:,} of {pupils} finished the test{how}."
    return sentence if average is None else f"{sentence} Average {average}%."


def still_to_come(report: Report, most: int = MOST_NAMED) -> str:
    """Who has not started or, in the test, has no mark."""
    left = [it for it in report.rows if not (it.test.answers if report.shows_test else it.answers)]
    if not 0 < len(left) < len(report.rows):
        return ""
    names = some_of([report.label(row) for row in left], most)
    without_a_mark = "Not taken" if report.lesson.has_test else "No mark"
    return f"{without_a_mark if report.shows_test else 'Not started'}: {names}."


def doubts(report: Report, label: Label) -> dict[str, list[LessonProgress]]:
    """What the teacher should know before she signs the marks, with whom each is about."""
    notes = {}
    for rows in report.shared_sittings:
        names = some_of([label(row) for row in rows], MOST_NAMED)
        notes[f"The tests of {names} were taken in one sitting, on one computer."] = rows
    for row in report.started:
        if row.test.has_other_sitting:
            is_paper = any(answer.way == PAPER for answer in row.test.answers.values())
            counts = "Your marks from paper count." if is_paper else "The first counts."
            notes[f"{label(row)} has a second sitting of the test. {counts}"] = [row]
    return notes
