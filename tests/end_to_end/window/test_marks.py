"""The report and the mark book, by keyboard, in a class that is six weeks into a term."""

import csv
import re
import shutil
import threading
from pathlib import Path

import pytest

from controller.storage.school import answer_files
from tests.support.classroom import answer, computer, make_class, set_lesson, word_list, work_of
from tests.support.console import launch
from tests.support.driver import running
from tests.support.legs_marks import MARKS, PIN, open_class, open_mark_book, six_weeks
from tests.support.legs_teacher import arrive, give_path, type_in

pytestmark = pytest.mark.usefixtures("screen")


@pytest.fixture(autouse=True)
def looks_again_soon(monkeypatch):
    monkeypatch.setattr("controller.teacher.visit.REFRESH_SECONDS", 0.1)


@pytest.fixture
def folder(tmp_path):
    return six_weeks(tmp_path / "Class 3")


@pytest.fixture
def app(folder, tmp_path):
    """On This week."""
    with running(size=(1280, 800), voice="on") as app:
        app.nav.last_folder = tmp_path
        open_class(app, folder.path)
        yield app


def marks_on(app):
    grid = app.page.grid
    return {grid.row_heading(row).text: grid.totals_of(row)[0].text for row in grid.rows}


def go_to_pupil(app, name):
    app.press("PageUp", *["Down"] * [*marks_on(app)].index(name))


def saved(app, *keys):
    """The file that these keys save."""
    app.press(*keys, "Enter")
    arrive(app, "Saved as")
    path = Path(app.page.text.removeprefix("Saved as "))
    app.press("Esc")
    return path


def rows_in(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_report_shows_marks_absences_the_way_and_a_shared_sitting(app):
    app.press("Enter")
    assert app.shows("6 of 8 pupils finished the test, read aloud. Average 77%. Not taken: Finn.")
    assert app.shows("3 of 10, unfinished") and app.shows("not taken")
    assert app.shows("The tests of Dev and Grace were taken in one sitting, on one computer.")
    assert app.shows("Ana, gray: missed in the test.") and app.shows("Typed: grey.")
    app.press("t")
    assert app.shows("7 of 8 pupils have started.") and not app.shows("unfinished")


def test_an_answer_is_accepted_for_one_then_for_all_and_taken_back(app):
    app.press("Enter")
    before = marks_on(app)
    app.press("a")
    assert app.shows("Accept for Ana: this changes 1 test mark and 3 practice marks.")
    app.press("1")
    assert marks_on(app) == {**before, "Ana": "10 of 10"}
    assert app.shows("Typed: grey (accepted).")
    app.press("Down", "a")
    assert app.shows("Accept for everybody: this changes 5 test marks")
    app.press("2")
    assert (marks_on(app)["Ben"], marks_on(app)["Elif"]) == ("5 of 10", "4 of 10, unfinished")
    app.press("a")
    assert app.shows("Take it back for everybody: this changes 6 test marks")
    app.press("1")
    assert marks_on(app) == before


def test_a_pupil_or_the_class_sits_again_and_that_is_taken_back(app, folder):
    app.press("Enter", "Down")
    before, lesson = marks_on(app), app.page.lesson
    app.press("s")
    assert app.shows("Ben's mark (4 of 10) will be set aside.") and app.shows("7 marks will be")
    app.press("1")
    answer(folder, "Ben", lesson, *(word.spelling for word in lesson.words), in_test=True)
    app.until(lambda: marks_on(app)["Ben"] == "10 of 10")
    app.press("s", "4")
    assert marks_on(app) == before
    app.press("s", "2")
    with computer() as classes:
        work = work_of(classes, folder.path, "Ana").progress.on(lesson)
        assert work.test_is_due(lesson.test_day)
    app.press("s", "2")
    assert marks_on(app) == before


def test_a_test_is_given_to_the_pupil_who_took_it(app, folder):
    app.press("Enter")
    before = marks_on(app)
    go_to_pupil(app, "Grace")
    app.press("s", "3", "Enter")
    assert app.shows("Dev gets this test (9 of 10), in place of 8 of 10. Grace can then take")
    app.press("y")
    assert marks_on(app) == {**before, "Dev": "9 of 10", "Grace": "not taken"}
    assert not app.shows("one sitting")
    answer(folder, "Grace", app.page.lesson, "island", in_test=True)
    app.until(lambda: marks_on(app)["Grace"] == "1 of 10, unfinished")


def test_marks_from_paper_are_typed_corrected_and_cleared(app):
    app.press("Enter")
    before = marks_on(app)
    go_to_pupil(app, "Elif")
    app.press("m")
    type_in(app, "0", "12")
    assert app.shows("12 is not a word's number.") and app.shows("Which words did Finn miss?")
    type_in(app, "1 2 3")
    app.press("Up")
    type_in(app, "4-5")
    assert app.shows("gray, castle")
    app.press("Up", "Up", "Ctrl+D", "Esc")
    assert marks_on(app) == {**before, "Finn": "8 of 10"}
    assert app.shows("read aloud and on paper")
    app.press("Esc")
    open_mark_book(app)
    app.press(*["Down"] * 5)
    assert app.shows("Finn, Week 6: 8 of 10, on paper") and marks_on(app)["Finn"] == "63%"


def test_new_answers_come_in_silence_and_leave_the_cursor_on_its_word(app, folder):
    app.press("Enter", "Right", "Right")
    word, heard = app.page.grid.current_column, len(app.ear.heard)
    for name in ("Finn", "Elif"):
        answer(folder, name, app.page.lesson, ("doubt", "x"), ("scissors", "x"), in_test=True)
    arrive(app, "R puts the hardest first.")
    assert (app.page.grid.current_column, len(app.ear.heard)) == (word, heard)
    app.press("r")
    assert not app.shows("R puts")


def test_a_damaged_file_is_named_wherever_marks_are_shown(app, folder):
    min(folder.results.glob("answers-*")).write_bytes(b"\0" * 500)
    app.press("Enter")
    arrive(app, "Some answers may be missing.")
    app.press("Esc")
    open_mark_book(app)
    assert app.shows("Some answers may be missing.")


def test_only_what_is_in_view_is_drawn_and_the_farthest_cell_is_reached_and_spoken(tmp_path):
    folder = make_class(tmp_path / "4B", [f"Pupil {number}" for number in range(60)], PIN)
    words = [f"word {first}{second}" for first in "abcdefgh" for second in "abcdefgh"]
    set_lesson(folder, words=word_list(*words))
    with running(voice="on") as app:
        open_class(app, folder.path)
        app.press("Enter")
        assert app.shows("word aa") and not (app.shows("word hh") or app.shows("Pupil 59"))
        app.press(*["PageDown"] * 12, "End")
        assert app.shows("word hh") and not app.shows("word aa")
        assert app.ear.heard[-1].startswith("Pupil 59, word hh not practiced yet.")


def test_a_ruling_is_remembered_by_the_next_run(folder, monkeypatch):
    monkeypatch.setattr("controller.storage.school.answer_cache.FEWEST_TO_REMEMBER", 1)
    seen = []
    for keys in (("a", "1"), ()):
        with running() as app:
            open_class(app, folder.path)
            app.press("Enter", *keys)
            seen.append(marks_on(app))
    assert seen[0] == seen[1] and seen[1]["Ana"] == "10 of 10"


def test_hidden_names_are_nowhere_in_what_is_shown_or_said(app):
    app.press("Enter", "h")
    app.ear.heard.clear()
    shown = []
    for key in ("Down", "Left", "Enter", "Right", "a", "s", "m", "w"):
        app.press(key)
        shown += app.texts()
    assert "Pupil 8" in shown
    assert not re.search("|".join(MARKS), " ".join(shown + app.ear.heard))


def test_two_spellings_are_merged_and_parted_and_work_is_deleted(tmp_path):
    folder = make_class(tmp_path / "4B", (), PIN)
    lesson = set_lesson(folder)
    answer(folder, "Ana", lesson, "sable")
    answer(folder, "Anna", lesson, ("le phare", "x"))
    with running() as app:
        open_class(app, folder.path)
        app.press("Enter", "Down", "Enter", "m", "Enter")
        assert [*marks_on(app)] == ["Ana"] and app.shows("Typed: x.")
        app.press("Enter")
        assert app.shows("With the work of Anna.")
        app.press("u")
        assert [*marks_on(app)] == ["Ana", "Anna"]
        app.press("Enter", "Delete", "y")
        assert [*marks_on(app)] == ["Anna"]


def test_a_hand_in_is_added_from_the_report(tmp_path):
    folder = make_class(tmp_path / "4B", pin=PIN)
    lesson, home = set_lesson(folder), tmp_path / "home"
    home.mkdir()
    copy = shutil.copy(folder.found.paths[lesson.id], home)
    launch("--text", copy, "--name", "Finn", typed=["", "x"])
    assert launch(copy, "--name", "Finn", "--hand-in", home / "Finn").status == 0
    with running(home=tmp_path / "teacher") as app:
        open_class(app, folder.path)
        app.press("Enter", "i")
        give_path(app, home / "Finn.lamework")
        arrive(app, "1 of 3 pupils has started.")


def test_the_hardest_words_of_a_lesson_or_of_the_year_open_as_a_new_lesson(app):
    app.press("Enter", "n")
    assert app.page.name.text == "Hardest words of Week 6"
    app.press("Esc", "Esc")
    open_mark_book(app)
    app.press("w", "n")
    assert app.page.name.text == "Hardest words of Class 3"


def test_the_mark_book_points_out_and_leads_to_a_report_or_a_pupil(app):
    open_mark_book(app)
    for text in ("Falling for 4 weeks", "No practice this week", "nation (7)", "unfinished"):
        arrive(app, text)
    app.press("g", "Down", "Left")
    assert marks_on(app) == {"Ana": "92%", "Ben": "68%", "Elif": "80%", "Grace": "88%"}
    app.press("Enter")
    assert app.page.title == "Week 5" and app.shows("Ben, ")
    app.press("Esc", "Home", "Enter")
    assert app.shows("Average 68% in 6 tests.") and app.shows("4 / 10") and app.shows("gint")


def test_the_screen_the_files_and_the_printed_pages_agree(app, folder, tmp_path):
    app.press("Enter", "a", "2")
    on_the_report = marks_on(app)
    answers, printed = rows_in(saved(app, "x", "Tab", "Right")), saved(app, "p").read_text("utf-8")
    app.press("Esc")
    open_mark_book(app)
    exported, grid = saved(app, "x", "Tab", "Right"), app.page.grid
    children = saved(app, "p", "2").read_text("utf-8").split("<section>")[1:]
    rows = [row for row in rows_in(exported) if row["Lesson"] == "Week 6"]
    for row, id, child in zip(rows, grid.rows, children, strict=True):
        name, mark, shown = row["Pupil"], int(row["Mark"] or 0), on_the_report[row["Pupil"]]
        assert shown.startswith(f"{mark} of 10" if row["Mark"] else "not taken")
        in_the_book = f"{mark} / 10" if row["Test"] == "finished" else row["Test"]
        assert grid.cell(id, grid.columns[-1]).text == in_the_book
        assert sum(it["Pupil"] == name and it["Test mark"] == "right" for it in answers) == mark
        assert f">{name}</th><td>{shown}<" in printed
        assert re.search(f">Week 6</th><td[^>]*>[^<]*</td><td>{shown}<", child)
    assert len(rows_in(saved(app, "a", "Tab", "Right"))) == len(MARKS) * 60
    launch(folder.path, "--export-marks", tmp_path / "marks.csv", typed=[PIN])
    assert (tmp_path / "marks.csv").read_bytes() == exported.read_bytes()


def test_the_first_look_shows_progress_and_can_be_cancelled(folder, monkeypatch):
    read, let_go = answer_files.read_answer_file, threading.Event()
    first = min(folder.results.iterdir())

    def slowly(path):
        if path != first:
            let_go.wait(30)
        return read(path)

    monkeypatch.setattr(answer_files, "read_answer_file", slowly)
    with running() as app:
        open_class(app, folder.path, waits=False)
        app.until(lambda: app.page.job and 0 < app.page.job.progress < 1)
        assert app.shows("Reading the class's work")
        job = app.page.job
        app.tap("Esc")
        assert job.cancelled and job.wait(10) and not app.shows("Reading the class's work")
        let_go.set()
