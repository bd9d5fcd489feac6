import random

import pytest
from model.school.items import answered_in
from model.school.report import Mark, Report
from model.school.report_exports import answers_table, class_page, pupil_page
from model.spelling.schedule import Schedule

from model.game import Answered, Move, Refusal
from model.history import replay
from model.luck import SeededLuck
from model.school.answers import Round, new_answers
from model.school.pupils import Merge, some_of
from model.spelling.rounds import build_round, plan_round
from model.spelling.words import words_of
from model.spreadsheet import csv_bytes
from model.word_wheel.match import start_match
from model.word_wheel.seats import Seat
from tests.support.classroom import seaside, spelled, word_list

LESSON = seaside(id="a" * 16)


class Week(list):
    def play(self, pupil, *tries, day=1, lesson=LESSON, game="spell"):
        given = answered_in(spelled(*tries), pupil, lesson)
        round = Round(f"r{len(self)}", pupil, lesson.id, game)
        self += new_answers(round, given, self, f"2026-03-{day:02}", 0)
        return self

    def report(self, *lessons, merges=()):
        return Report(lessons or [LESSON], reversed(self), merges)


def marks(report, pupil):
    return {item.name: tries.mark for item, tries in report.page(pupil)}


def test_the_table():
    week = Week().play("ana", "le phare", ("la marée", "la maree"), ("la marée", "=1"), "la marée")
    lesson = LESSON._replace(lists=(word_list("le phare", "la marée"),), roster=("Ana", "Finn"))
    assert csv_bytes(answers_table(week.report(lesson))).decode("utf-8-sig").splitlines() == [
        "Pupil,List,Item,Tries,Right first time,Wrong answers",
        "Ana,Week 12,la marée,3,no,la maree | =1",
        "Ana,Week 12,le phare,1,yes,",
        "Finn,Week 12,la marée,0,,",
        "Finn,Week 12,le phare,0,,",
    ]


def test_hardest_first_with_the_spellings_counted_by_pupil():
    week = Week().play("Ana", ("sable", "sabel"), ("sable", "sabel"), ("la marée", ""))
    report = week.play("Ben", ("sable", "sabl"), ("sable", "Sabel"), "sable").report()
    assert [(item.name, report.missed(item)) for item in report.items] == [
        ("sable", 2),
        ("la marée", 1),
        ("le phare", 0),
    ]
    assert report.wrong_spellings(report.items[0]) == [("sabel", 2), ("sabl", 1)]
    assert (report.not_started, report.summary) == (["Finn"], "2 of 3 pupils have started.")


def test_a_word_goes_from_missed_to_right_to_learned_and_back():
    week = Week().play("Ana", ("sable", "x"), "sable")
    seen = [marks(week.report(), "Ana")["sable"]]
    for day in (2, 2, 3, 4):
        seen.append(marks(week.play("Ana", "sable", day=day).report(), "Ana")["sable"])
    assert seen == [Mark.MISSED, Mark.RIGHT, Mark.RIGHT, Mark.RIGHT, Mark.LEARNED]
    assert week.report().standing("Ana") == "1 of 3 learned"
    assert marks(week.play("Ana", ("sable", "x"), day=5).report(), "Ana")["sable"] is Mark.MISSED


def test_the_teacher_and_the_pupil_see_the_same_words_as_learned():
    luck, week, words, counts = random.Random(1), Week(), words_of(LESSON.lists), set()
    for _ in range(150):
        word = luck.choice(words).text
        tries = [(word, "x")] * (luck.random() < 0.2) + [word]
        marked = marks(week.play("Ana", *tries, day=luck.randint(1, 6)).report(), "Ana")
        learned = {each.text for each in Schedule(week, "2026-03-09").learned(words)}
        assert {name for name in marked if marked[name] is Mark.LEARNED} == learned
        counts.add(len(learned))
    assert len(counts) > 2


def test_a_round_of_spell_it_that_the_bell_cuts_off():
    lesson = LESSON._replace(lists=(word_list("la marée", "La Marée", "sable"),), roster=())
    plan = plan_round(words_of(lesson.lists), words_of(lesson.lists))
    moves = [Move("next"), Move("answer", "la maree"), Move("copy", "la marée")]
    history = replay(build_round(plan, SeededLuck("x")), [moves])
    round = Round("r", "Ana", lesson.id, "spell")
    answers = new_answers(round, answered_in(history, "Ana", lesson), [], "2026-03-09", 0)
    assert answers_table(Report([lesson], answers))[1:] == [
        ("Ana", "Week 12", "la marée", 1, "no", "la maree"),
        ("Ana", "Week 12", "sable", 0, "", ""),
    ]


def test_answers_to_the_words_that_remain_still_count():
    week = Week().play("Ana", ("sable", "x"), ("le phare", "x"))
    edited = LESSON._replace(lists=(word_list("Sable", "la vague", name="Renamed"),))
    assert marks(week.report(edited), "Ana") == {"Sable": Mark.MISSED, "la vague": Mark.UNTRIED}


def test_lessons_keep_their_own_answers_and_a_copy_of_a_file_doubles_none():
    other = LESSON._replace(id="b" * 16, roster=("Gus",))
    week = Week().play("Ana", "sable").play("Gus", "sable", lesson=other)
    assert week.report().pupils == ["Ana", "Ben", "Finn"]
    rows = answers_table(week.report(other, LESSON, LESSON))[1:]
    assert (len(rows), sum(row[3] for row in rows)) == (4 * 6, 2)


def test_merged_names_are_one_pupil_even_if_merged_both_ways():
    week = Week().play("Anna", ("sable", "x")).play("Ana", "sable").play("Annie", "sable")
    merges = [Merge("Annie", "Anna"), Merge("anna", "Ana"), Merge("Ana", "Anna")]
    report = week.report(merges=merges)
    assert report.pupils == ["Ana", "Ben", "Finn"]
    assert answers_table(report)[1] == ("Ana", "Week 12", "sable", 3, "no", "x")


def test_the_most_missed_words_as_a_lesson():
    with pytest.raises(Refusal, match="Nobody has missed"):
        Week().play("Ana", "sable").report().hardest_as_lesson()
    week = Week().play("Ana", ("sable", "x"), ("le phare", "x")).play("Ben", ("sable", "x"))
    week.play("Ben", ("$0.65 out of $1.00", "$0.25"), game="practice")
    lesson = week.report().hardest_as_lesson()
    assert [(each.word, each.language) for each in lesson.lists[0].puzzles] == [
        ("sable", "fr"),
        ("le phare", "fr"),
    ]
    assert (lesson.id, lesson.roster) == ("", LESSON.roster)


@pytest.mark.parametrize("title", ["Words for 4 May", "Hardest words of 4 May"])
def test_the_title_of_the_hardest_words_does_not_repeat_itself(title):
    report = Week().play("Ana", ("sable", "x")).report(LESSON._replace(title=title))
    assert report.hardest_as_lesson().title == "Hardest words of 4 May"


def test_one_last_name_is_given_and_not_counted():
    assert [some_of("ABCD"[:n], 2) for n in (2, 3, 4)] == ["A, B", "A, B, C", "A, B and 2 more"]


def test_sales_are_items():
    lesson = LESSON._replace(activities=("practice",))
    report = Week().play("Ben", ("$0.65 out of $1.00", "$0.25"), game="practice").report(lesson)
    assert [item.name for item in report.items] == ["$0.65 out of $1.00"]
    assert (report.standing("Ben"), report.page("Ana")) == ("0 of 1 right", [])


def test_word_wheel_marks_a_word_until_the_pupil_has_spelled_it():
    week = Week()
    for day in (1, 2, 3):
        week.play("Ana", "sable", day=day, game="words")
    both = week.report(LESSON._replace(activities=("spell", "words")))
    assert (marks(both, "Ana")["sable"], both.not_started) == (Mark.RIGHT, ["Ben", "Finn"])
    assert both.word_wheel("Ana") == "Word Wheel: solved 3 of 3 boards."
    assert marks(week.report(LESSON._replace(activities=("words",))), "Ana")["sable"] is Mark.RIGHT
    week.play("Ana", ("sable", "x")).play("Ana", "sable", game="words")
    assert marks(week.report(*both.lessons), "Ana")["sable"] is Mark.MISSED


def test_a_board_that_someone_else_solved_is_no_miss():
    seats = (Seat("Ana"), Seat("Ben"))
    match = start_match(seats, LESSON.lists[0].puzzles, SeededLuck("x"))
    moves = [Move("solve", "no"), Move("solve", "le phare"), Move("next round"), Move("give up")]
    history = replay(match, [[*moves, Move("next round"), Move("solve", "sable")]])
    assert answered_in(history, "ana", LESSON) == [
        Answered("Week 12", "la marée", "", False),
        Answered("Week 12", "sable", "SABLE", True),
    ]


def test_on_a_printed_page_text_stays_text():
    tag = "<script>x</script>"
    lesson = LESSON._replace(title=tag, lists=(word_list(tag, name=tag),), roster=(tag, tag + "!"))
    report = Week().play(tag, (tag, tag + "?"), lesson=lesson).report(lesson)
    for page in (class_page(report), pupil_page(report, tag)):
        assert "<script" not in page and "&lt;script&gt;x&lt;/script&gt;?" in page
