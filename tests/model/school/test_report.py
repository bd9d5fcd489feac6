"""A lesson's report and the mark book, from answers as the games record them."""

import csv
import io
import random
import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

import pytest

from controller.games.spelling.dealing import words_to_ask
from model.cashier.levels import LEVELS
from model.cashier.rules import Cashier
from model.cashier.sales import Purchase, Sale
from model.game import Answered, Move, Refusal
from model.register import RegisterEntry
from model.reports import rulings, wording
from model.reports.mark_book import MarkBook
from model.reports.mark_book_exports import book_page, marks_file, pages_for_children
from model.reports.report import Report, changes_between
from model.reports.report_exports import answers_table, class_page, pupil_page
from model.school.answers import RoundFacts, new_answers, next_order
from model.school.editing import entries_of, with_words
from model.school.enrolment import enrolled
from model.school.lesson import Lesson
from model.school.progress import Outcome, PupilProgress
from model.school.school_class import SchoolClass
from model.spreadsheet import csv_bytes
from model.tills.catalog import till_named
from tests.support.classroom import SEASIDE, word_list

MONDAY, FRIDAY = date(2027, 1, 11), date(2027, 1, 15)


class Term:
    """A class that is kept in memory. Its latest lesson is the one that is played."""

    def __init__(self, pupils=(("Ana", "Red"), ("Ben", "Red"), ("Finn", "Blue"))):
        entries = [RegisterEntry(name, (group,)) for name, group in pupils]
        self.school = enrolled(SchoolClass(name="4B"), entries, str(MONDAY)).school
        self.records, self.ids = [], (f"{number:016x}" for number in count())

    def set(self, *words, week=0, title="Week 12", has_test=True, **choices):
        first, last = (str(day + timedelta(weeks=week)) for day in (MONDAY, FRIDAY))
        lesson = Lesson(title, first_day=first, test_day=last * has_test, id=next(self.ids))
        entries = entries_of([word_list(*(words or SEASIDE), name=title)])
        return self.edit(with_words(lesson._replace(**choices), entries, self.school.lessons))

    def edit(self, lesson):
        self.lesson, self.school = lesson, self.school.with_lessons([lesson])
        return self

    def play(self, name, *tries, day=0, test=False, game="spell", run=""):
        work = self.work(name)
        words = words_to_ask(self.lesson, work.words, work.test.attempt, len(work.words) * test)
        keys = {word.text: word.key for word in words}
        pairs = ((each, each) if isinstance(each, str) else each for each in tries)
        given = [
            Answered(self.lesson.title, word, typed, word == typed, keys[word], "aloud", test)
            for word, typed in pairs
        ]
        return self.record(name, given, 4 if test else day, game, run)

    def record(self, name, given, day=0, game="spell", run=""):
        id, day = next(self.ids), date.fromisoformat(self.lesson.day) + timedelta(day)
        round = RoundFacts(id, game, self.lesson, self.work(name).pupil.id, name, run or id)
        self.records += new_answers(round, given, self.records, str(day), 0)
        return self

    def rule(self, *records):
        for record in records:
            self.records.append(record._replace(order=next_order(self.records, 0)))

    def pupils(self):
        school, records = self.school, self.records[::-1]
        return [
            PupilProgress(school, pupil, (it for it in records if it.pupil in school.ids_of(pupil)))
            for pupil in school.pupils
        ]

    def work(self, name):
        return next(each for each in self.pupils() if each.pupil.name == name).on(self.lesson)

    def mark(self, name):
        return wording.mark_of(self.work(name), FRIDAY)

    def report(self, **options):
        return Report(self.lesson, self.pupils(), **options)

    def book(self, today=FRIDAY, group=""):
        return MarkBook(self.school, self.pupils(), self.school.lessons, today, group)


def outcomes(report, name):
    (row,) = (row for row in report.rows if report.label(row) == name)
    return {word.text: report.outcome(report.cell(row, word)) for word in report.words}


def lines_of(data):
    return data.decode("utf-8-sig").splitlines()


def test_the_file_has_the_tests_answer_and_mark_at_its_end():
    term = Term([("Ana", "Red"), ("Finn", "Red")]).set("le phare", "la marée")
    term.play("Ana", "le phare", ("la marée", "la maree"), ("la marée", "=1"), "la marée")
    term.play("Ana", "le phare", ("la marée", "la mare"), test=True)
    assert lines_of(csv_bytes(answers_table(term.report()).with_headings())) == [
        "Pupil,List,Item,Tries,Right first time,Wrong answers,Test answer,Test mark",
        "Ana,Week 12,la marée,4,no,la maree | =1 | la mare,la mare,wrong",
        "Ana,Week 12,le phare,2,yes,,le phare,right",
        "Finn,Week 12,la marée,0,,,,",
        "Finn,Week 12,le phare,0,,,,",
    ]


def test_hardest_first_with_the_spellings_counted_by_pupil():
    term = Term().set().play("Ana", ("sable", "sabel"), ("sable", "sabel"), ("la marée", ""))
    report = term.play("Ben", ("sable", "sabl"), ("sable", "Sabel"), "sable").report()
    assert [(word.text, report.missed_in_words(word)) for word in report.words] == [
        ("sable", "2 missed"),
        ("la marée", "1 missed"),
        ("le phare", "Not tried"),
    ]
    assert report.wrong_spellings(report.words[0]) == [("sabel", 2), ("sabl", 1)]
    assert wording.summary_of(report) == "2 of 3 pupils have started."
    assert wording.still_to_come(report) == "Not started: Finn."


def test_a_word_goes_from_missed_to_right_to_learned_and_back():
    term = Term().set().play("Ana", ("sable", "x"), "sable")
    seen = [outcomes(term.report(), "Ana")["sable"].value]
    for day, typed in ((1, "sable"), (1, "sable"), (2, "sable"), (3, "sable"), (4, "x")):
        term.play("Ana", ("sable", typed), day=day)
        seen.append(outcomes(term.report(), "Ana")["sable"].value)
    assert seen == ["missed", "right", "right", "right", "learned", "missed"]


def test_practice_never_passes_for_a_mark():
    term = Term().set().play("Finn", *SEASIDE).play("Ben", *SEASIDE).play("Ben", "sable", test=True)
    report = term.play("Ana", *SEASIDE, test=True).report()
    assert set(outcomes(report, "Finn").values()) == {Outcome.UNTRIED}
    assert set(outcomes(term.report(shows_practice=True), "Finn").values()) == {Outcome.RIGHT}
    assert [*map(term.mark, ("Ana", "Ben", "Finn"))] == [
        "3 of 3",
        "1 of 3, unfinished",
        "not taken",
    ]
    assert (
        wording.summary_of(report) == "1 of 3 pupils finished the test, read aloud. Average 100%."
    )


def test_word_wheel_marks_a_word_until_the_pupil_has_spelled_it():
    term = Term().set(activities=("spell", "words"))
    for day in range(3):
        term.play("Ana", "sable", day=day, game="words")
    assert outcomes(term.report(), "Ana")["sable"] is Outcome.RIGHT
    assert "Word Wheel: solved 3 of 3 boards." in wording.games_in_words(term.work("Ana"))
    term.play("Ana", ("sable", "x")).play("Ana", "sable", game="words")
    assert outcomes(term.report(), "Ana")["sable"] is Outcome.MISSED


@pytest.mark.parametrize("title", ["4 May", "Words for 4 May", "Hardest words of 4 May"])
def test_the_most_missed_words_as_a_lesson(title):
    term = Term().set(title=title, groups=("Red",)).play("Ana", "sable")
    with pytest.raises(Refusal, match="Nobody has missed"):
        term.report().hardest_as_lesson()
    term.play("Ana", ("sable", "x"), ("le phare", "x")).play("Ben", ("sable", "x"))
    lesson = term.report().hardest_as_lesson()
    assert [word.spelling for word in lesson.words] == ["sable", "le phare"]
    assert (lesson.id, lesson.groups, lesson.test_day) == ("", ("Red",), "")
    assert lesson.title == "Hardest words of 4 May"


def test_sales_go_by_level_and_kind_and_a_hint_is_told():
    def served(price, *moves):
        sale = Sale((Purchase("Pencil", price),), price, 100)
        game = Cashier(till_named("usd"), LEVELS[1], (sale,))
        for move in moves:
            game, events = game.play(move)
        return [event.answered for event in events if event.answered]

    term, quarter = Term().set(activities=("practice",)), Move("give", "25")
    with pytest.raises(Refusal, match="made from words, not sales"):
        term.report().hardest_as_lesson()
    term.record("Ben", served(75, quarter), game="practice")
    term.record("Ben", served(75, Move("hint"), quarter), game="practice")
    term.record("Ben", served(63, quarter), game="practice")
    report = term.report()
    assert [(kind.name, tuple(result)) for kind, result in report.sales.items()] == [
        ("Many steps", (1, 0, 0)),
        ("One step", (2, 1, 1)),
    ]
    assert wording.learned_of(term.work("Ben")) == "1 of 3, 1 hinted"
    assert "Hints were used in 1." in class_page(report, FRIDAY)
    assert [row[2:5] for row in answers_table(report).rows if row[0] == "Ben"] == [
        ("Many steps", 1, "0 of 1"),
        ("One step", 2, "1 of 2, 1 hinted"),
    ]
    with pytest.raises(Refusal, match=r"The hardest kind is Many steps \(Level"):
        report.hardest_as_lesson()


def test_an_answer_is_accepted_for_one_or_for_all_and_taken_back():
    term = Term().set("gray").play("Ana", ("gray", "grey"), test=True)
    term.play("Ben", ("gray", "Grey"), test=True)
    (word,) = term.lesson.words

    def marks():
        return [term.work(name).test.mark for name in ("Ana", "Ben", "Finn")]

    for is_accepted, expected in ((True, [1, 0, 0]), (False, [0, 0, 0])):
        term.rule(rulings.accepting(next(term.ids), term.work("Ana"), word, "grey", is_accepted))
        assert marks() == expected
    for_all = rulings.accepting_for_all(term.lesson, word, "grey", True)
    changes = changes_between((row, row.after(for_all)) for row in term.report().rows)
    assert changes.in_words == "This changes 2 test marks."
    key = words_to_ask(for_all, for_all.words, 0, 1)[0].key
    term.edit(for_all).record("Finn", [Answered("Week 12", "gray", "grey", True, key, "", True)])
    assert marks() == [1, 1, 1]
    term.edit(rulings.accepting_for_all(term.lesson, word, "grey", False))
    assert marks() == [0, 0, 0]


def test_marks_from_the_last_release_stand_while_another_answer_is_accepted_or_taken_back():
    term = Term().set("Wednesday").play("Ana", ("Wednesday", "wednesday"), test=True)
    term.records[0] = term.records[0]._replace(word="", right=True)
    for is_accepted in (True, False):
        term.edit(rulings.accepting_for_all(term.lesson, term.lesson.words[0], "Weds", is_accepted))
        assert term.mark("Ana") == "1 of 1"


def test_sitting_again_and_taking_that_back():
    term = Term().set().play("Ana", "sable", test=True)
    term.rule(rulings.sitting_again(next(term.ids), term.work("Ana")))
    assert term.work("Ana").test_is_due(str(FRIDAY))
    assert term.play("Ana", *SEASIDE, test=True).mark("Ana") == "3 of 3"
    term.rule(rulings.not_sitting_again(next(term.ids), term.work("Ana")))
    assert term.mark("Ana") == "1 of 3, unfinished"
    term.rule(rulings.sitting_again(next(term.ids), term.work("Ana")))
    assert term.mark("Ana") == "not taken"


def test_marks_from_paper_come_before_a_computers_and_the_latest_count():
    term = Term().set().play("Ana", *SEASIDE, test=True)
    for missed, mark in (({1, 2}, "1 of 3"), ({3}, "2 of 3")):
        term.rule(*rulings.paper_marks(next(term.ids), term.work("Ana"), missed, str(FRIDAY)))
        assert term.mark("Ana") == mark
    assert [each.word.spelling for each in term.book().still_missed] == ["sable"]


@pytest.mark.parametrize(
    ("typed", "missed"), [("0", set()), (" 3 7", {3, 7}), ("3,7 - 9", {3, 7, 8, 9}), ("2.2", {2})]
)
def test_the_numbers_of_missed_words(typed, missed):
    assert rulings.read_missed(typed, 10) == missed


@pytest.mark.parametrize("typed", ["11", "0 3", "7/10", "island", "5-2", ",", "9" * 1999])
def test_what_is_no_words_number_is_refused(typed):
    with pytest.raises(Refusal, match="Type numbers from 1 to 10"):
        rulings.read_missed(typed, 10)


def test_the_mark_books_file():
    term = Term().set(groups=("Red",)).play("Ana", *SEASIDE).play("Ana", *SEASIDE, day=1)
    term.play("Ana", "le phare", "la marée", ("sable", "x"), test=True)
    term.play("Ben", "sable", test=True)
    term.set(groups=("Blue",)).play("Finn", "sable").set(week=1, title="=Week 13", has_test=False)
    assert lines_of(marks_file(term.book(), as_workbook=False)) == [
        "Pupil,Group,Lesson,From,Test,Mark,Out of,Practice days,Learned",
        "Ana,Red,Week 12,2027-01-11,finished,2,3,2,2",
        "Ana,Red,'=Week 13,2027-01-18,none,,,0,0",
        "Ben,Red,Week 12,2027-01-11,unfinished,1,3,0,0",
        "Ben,Red,'=Week 13,2027-01-18,none,,,0,0",
        "Finn,Blue,Week 12,2027-01-11,not taken,,3,1,0",
        "Finn,Blue,'=Week 13,2027-01-18,none,,,0,0",
    ]
    assert [len(week.lessons) for week in term.book().weeks] == [2]
    assert [year.label for year in term.book(group="Blue").rows] == ["Finn"]


def test_the_mark_book_points_out_who_is_falling_who_is_idle_and_what_is_still_missed():
    term = Term()
    for week in range(3):
        term.set(week=week).play("Ana", "sable").play("Ben", "sable")
        slips = [(word, "x" if place < week else word) for place, word in enumerate(SEASIDE)]
        term.play("Ben", *slips, test=True)
    term.play("Ana", ("le phare", "le far"), "la marée", "sable", test=True)
    book = term.book(FRIDAY + timedelta(weeks=2))
    assert [(year.average, year.concerns) for year in book.rows] == [
        (67, []),  # Two absences do not lower it.
        (67, ["Falling for 2 weeks"]),
        (None, ["No practice this week"]),
    ]
    assert [(it.word.spelling, it.pupils) for it in book.still_missed] == [
        ("le phare", 2),
        ("la marée", 1),
    ]
    assert term.book(FRIDAY + timedelta(weeks=5)).rows[2].concerns == []  # It is the holidays.


def test_a_word_is_to_learn_once_and_only_from_the_pupils_own_lessons():
    term = Term().set("sable").play("Ana", ("sable", "sabel"))
    term.set("sable", week=1).play("Ana", ("sable", "sabl"))
    term.set("vague", week=1).play("Ana", ("vague", "vag"))
    term.edit(term.lesson._replace(groups=("Blue",)))
    ana = term.book(FRIDAY + timedelta(weeks=1)).rows[0]
    assert [(it.word.spelling, it.typed) for it in ana.to_learn] == [("sable", ["sabl", "sabel"])]


def test_a_childs_page_names_nobody_else():
    book = Term().set().play("Ana", ("sable", "sabel"), test=True).book()
    pages = pages_for_children("4B", book.rows).split("<section>")[1:]
    assert [set(re.findall("Ana|Ben|Finn|sabel", page)) for page in pages] == [
        {"Ana", "sabel"},
        {"Ben"},
        {"Finn"},
    ]


def test_on_a_printed_page_text_stays_text():
    tag = "<script>x</script>"
    term = Term([(tag, tag)]).set(tag, title=tag).play(tag, (tag, tag + "?"), test=True)
    term.school = replace(term.school, name=tag)
    report, book = term.report(), term.book()
    of_a_lesson = (class_page(report, FRIDAY), pupil_page(report, report.rows[0], FRIDAY))
    for page in (*of_a_lesson, book_page(book), pages_for_children(tag, book.rows)):
        assert "<script" not in page and "&lt;script&gt;x&lt;/script&gt;?" in page


@pytest.mark.parametrize("seed", range(20))
def test_whatever_happens_the_ticks_the_files_and_the_pages_give_one_mark(seed):
    luck, term = random.Random(seed), Term().set()
    for _ in range(12):
        name, word, id = luck.choice(["Ana", "Ben"]), luck.choice(term.lesson.words), next(term.ids)
        work, is_so = term.work(name), luck.random() < 0.6
        tries = [(it, luck.choice([it, "x"])) for it in SEASIDE[: luck.randint(1, 4)]]
        match luck.randrange(7):
            case 0:
                term.rule(rulings.accepting(id, work, word, "x", is_so))
            case 1:
                term.edit(rulings.accepting_for_all(term.lesson, word, "x", is_so))
            case 2:
                term.rule(rulings.sitting_again(id, work))
            case 3:
                term.rule(*rulings.paper_marks(id, work, {luck.randint(1, 3)}, str(FRIDAY)))
            case _:
                term.play(name, *tries, test=is_so)
    report, book = term.play("Finn", "sable", test=True).report(), term.book()
    answers = answers_table(report).with_headings()
    for row in csv.DictReader(io.StringIO(marks_file(book, False).decode("utf-8-sig"))):
        name, mark = row["Pupil"], int(row["Mark"] or 0)
        assert [*outcomes(report, name).values()].count(Outcome.RIGHT) == mark
        assert sum(line[0] == name and line[-1] == "right" for line in answers) == mark
        printed = f"{mark} of {row['Out of']}" if row["Mark"] else row["Test"]
        assert f">{name}</th><td>{printed}" in class_page(report, FRIDAY)
        printed = f"{mark}/{row['Out of']}" if row["Test"] == "finished" else row["Test"]
        assert re.search(f">{name}</th><td[^>]*>{printed}", book_page(book))
