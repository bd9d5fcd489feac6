"""The names, and a pupil's week, with no screen."""

import shutil
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from controller.command_line import read_options
from controller.console.launch import same_lesson
from controller.room import ANSWERS_WAIT
from controller.storage.personal.settings import ClassSettings, Settings
from controller.storage.school.class_work import ClassWork
from controller.storage.school.endings import CLASS_FILE, RESULTS
from controller.storage.school.lesson_writing import change_lesson
from controller.storage.store import Store
from model.reports.rulings import sitting_again
from model.school.formats import read_hand_in
from model.school.glimpse import read_glimpse
from tests.support.classroom import (
    SEASIDE,
    answer,
    findings_in,
    make_class,
    on_day,
    set_lesson,
    word_list,
)

MONDAY, TUESDAY, WEDNESDAY, FRIDAY = "2027-01-11", "2027-01-12", "2027-01-13", "2027-01-15"


def typed_by(seat, folder, name, lesson):
    seat.room.close()
    found = findings_in(folder.path)
    return [it.typed for it in found.pupils[found.school.pupil_named(name).id].on(lesson).answers]


def start_the_test(folder, lesson):
    change_lesson(folder, lesson, lambda it: it._replace(test_started=True))


def give(folder, name, **settings):
    folder.change(lambda it: it.with_pupil(it.pupil_named(name)._replace(settings=settings)))


def test_a_name_and_start_lead_straight_into_spelling(sit, folder):
    lesson = set_lesson(folder)
    seat = sit()
    assert (seat.page.title, seat.page.shown) == ("Find your name", ["Ana", "Ben", "Finn"])
    seat.type("fi")
    assert (seat.page.title, seat.page.heading) == ("Hello, Finn", "Week 12")
    seat.do("start")
    assert (seat.page.title, seat.offered["pupil"]) == ("Spell it", "Not Finn?")
    seat.spell("le far")
    assert typed_by(seat, folder, "Finn", lesson) == ["le far"]


@pytest.mark.parametrize("way", ["beside", "--class", "lab", "lesson"])
def test_every_way_into_a_class_opens_on_its_names(sit, folder, tmp_path, way):
    lesson = set_lesson(folder)
    arguments = {"--class": [way, folder.path], "lesson": [folder.found.paths[lesson.id]]}
    program = folder.path if way == "beside" else tmp_path
    seat = sit(
        *arguments.get(way, ()), program=program, puzzles=folder.path if way == "lab" else None
    )
    seat.until(lambda: seat.page.which == "names")
    assert (seat.page.shown, seat.room.settings["theme"]) == (["Ana", "Ben", "Finn"], "cream")


def test_a_folder_that_hangs_holds_up_neither_the_start_nor_another(
    sit, folder, tmp_path, monkeypatch
):
    set_lesson(folder)
    never = threading.Event()
    hangs = lambda at: at == folder.path or not never.wait()  # noqa: E731
    monkeypatch.setattr("controller.shell.lessons.holds_a_class", hangs)
    seat = sit(program=None, puzzles=tmp_path, results=folder.path)
    seat.until(lambda: seat.page.which == "names")
    never.set()


@pytest.mark.parametrize(
    ("typed", "shown", "taken"),
    [
        ("ana", ["Ana", "Anabel Lee"], "Ana"),
        ("an", ["Ana", "Anabel Lee"], ""),
        ("zoe", ["Zoë"], "Zoë"),
        ("LEE", ["Anabel Lee"], "Anabel Lee"),
        ("pupil 195", ["Pupil 195"], "Pupil 195"),
        ("lukasz", ["Łukasz"], "Łukasz"),
        ("soren", ["Søren O'Neil"], "Søren O'Neil"),
        ("oneil", ["Søren O'Neil"], "Søren O'Neil"),
        ("Zed", ["Zoë"], ""),
        ("anna", ["Ana", "Anabel Lee"], ""),
    ],
)
def test_typing_finds_a_name_among_hundreds(sit, tmp_path, typed, shown, taken):
    names = ("Zoë", "Anabel Lee", "Ana", "Łukasz", "Søren O'Neil")
    names += tuple(f"Pupil {number}" for number in range(300))
    seat = sit(program=make_class(tmp_path / "school", names).path)
    page = seat.page
    assert (len(page.shown), page.shown[0]) == (36, "Ana")
    seat.type(typed)
    assert (page.shown, seat.room.pupil) == (shown, taken)


def test_what_the_last_child_left_typed_hides_nobody_for_long(sit, tmp_path):
    seat = sit(program=make_class(tmp_path / "school", ("Zoë", "Łukasz", "Maya")).path)
    seat.type("qq")
    assert (seat.page.shown, seat.room.pupil) == (["Łukasz", "Maya", "Zoë"], "")
    seat.type("mx")
    assert (seat.page.shown, seat.page.status) == (["Maya"], "No name starts like that.")
    seat.do("more")
    assert (len(seat.page.shown), seat.page.name.text, seat.page.name.error) == (3, "", "")


def test_a_class_with_no_names_needs_a_typed_one(sit, tmp_path):
    set_lesson(nameless := make_class(tmp_path / "club", ()))
    seat = sit(program=nameless.path)
    seat.type(" ")
    assert seat.page.name.error == "Type your name."
    seat.type("Zed")
    seat.do("start")
    assert (seat.page.title, seat.room.pupil) == ("Spell it", "Zed")


def test_each_pupil_has_the_lesson_of_their_group_or_none_yet(sit, tmp_path):
    groups = make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Blue", "Finn": "Green"})
    for group in ("Red", "Blue"):
        set_lesson(groups, f"{group} words", groups=(group,))
    seat = sit("--name", "Ana", program=groups.path)
    headings = [seat.page.heading]
    for name in ("Ben", "Finn"):
        seat.change_to(name)
        headings.append(seat.page.heading)
    assert headings == ["Red words", "Blue words", "No lesson yet"]
    set_lesson(groups, "Green words", groups=("Green",))
    seat.until(lambda: seat.page.heading == "Green words")


def test_earlier_weeks_can_be_practiced_and_later_ones_are_out_of_sight(sit, folder):
    for title, day in (("A", "2027-01-04"), ("B", MONDAY), ("C", "2027-01-18")):
        set_lesson(folder, title, first_day=day)
    with on_day(TUESDAY):
        seat = sit("--name", "Ana")
        seat.do("lessons")
        assert (seat.offered["week 0"], "week 1" in seat.offered) == ("A", False)
        seat.do("week 0", "start")
        assert seat.page.sitting.lesson.title == "A"
        seat.do("back", "now")
        assert seat.page.heading == "B"


def test_a_word_has_a_step_from_the_first_day_and_each_day_a_tick(sit, folder):
    lesson = set_lesson(folder, first_day=MONDAY, test_day=FRIDAY)
    with on_day(MONDAY):
        assert sit("--name", "Ana").page.describe() == ("Week 12.",)  # No zero.
        answer(folder, "Ana", lesson, "le phare", "sable")
    with on_day(WEDNESDAY):
        answer(folder, "Ana", lesson, "le phare")
        seat = sit("--name", "Ana")
        seat.until(lambda: seat.page.steps == (2, 0, 1))
        assert seat.page.describe() == ("Week 12.", "You have 3 stars.")
        days = [label + "+" * day.is_done for label, day in seat.page.days]
        assert days == ["Mon+", "Tue", "Wed+", "Thu", "Test"]


def test_only_what_the_lesson_has_and_the_lab_allows_is_offered(sit, folder):
    set_lesson(folder, activities=("words", "spell", "practice"))
    others = {"cards", "numbers", "puzzles", "results", "code", "games", "hand in"}
    offered = sit("--name", "Ana").offered
    assert {"start", "words", "practice", "mine", "teachers"} <= offered.keys()
    assert not others & offered.keys()
    seat = sit("--name", "Ana", games=("words",))
    assert not {"words", "practice", "mine"} & seat.offered.keys()
    seat.do("start")
    assert seat.page.title == "Word Wheel"


@pytest.mark.parametrize(
    ("rule", "seen"), [("", [False] * 3), ("after", [False, False, True]), ("always", [True] * 3)]
)
def test_the_teacher_opens_the_game_room_always_or_after_the_days_round(sit, folder, rule, seen):
    set_lesson(folder)
    folder.change(lambda school: replace(school, settings={"game_room": rule}))
    seat = sit("--name", "Ana")
    offered = ["games" in seat.offered]
    for typed in ([""], ["", ""]):
        seat.do("start")
        seat.spell(*typed)
        seat.do("back")
        offered.append("games" in seat.offered)
    assert offered == seen
    if rule:
        seat.do("games", "cards", "back", "lessons")
        assert seat.page.title == "Hello, Ana"


@pytest.mark.parametrize("command", ["games", "teachers"])
def test_the_names_lead_nowhere_else_without_the_pin(sit, folder, command):
    set_lesson(folder)
    seat = sit()
    seat.do(command)
    assert seat.page.title == "Teacher's PIN"
    seat.type("4711")
    assert seat.page.title in ("Lame Game", "class: This week")


def test_a_test_that_is_started_reaches_the_week_and_asks_for_the_name(sit, folder):
    lesson = set_lesson(folder, activities=("spell", "words"))
    seat = sit("--name", "Ana")
    seat.until(lambda: seat.room.work_of("Ana", seat.page.file).was_fetched)
    start_the_test(folder, lesson)
    seat.until(lambda: seat.offered["start"] == "Start the test")
    assert not {"words", "mine"} & seat.offered.keys()
    seat.do("start")
    assert seat.page.title == "Are you Ana?"
    seat.do("no")
    seat.type("Ben")
    seat.do("start", "yes")
    assert (seat.page.shown.is_test, seat.page.sitting.pupil) == (True, "Ben")


def test_another_round_that_turns_out_to_be_the_test_asks_for_the_name_too(sit, folder):
    lesson = set_lesson(folder)
    seat = sit("--name", "Ana")
    seat.do("start")
    seat.spell("", "", "")
    start_the_test(folder, lesson)
    seat.do("start")
    assert seat.page.title == "Are you Ana?"


def test_last_weeks_test_is_offered_beside_this_weeks_lesson(sit, folder):
    last = set_lesson(folder, "Week 11", word_list("owl"), first_day="2027-01-04")
    set_lesson(folder, first_day=MONDAY)
    with on_day(MONDAY):
        seat = sit("--name", "Ana")
        start_the_test(folder, last)
        seat.until(lambda: seat.offered.get("test") == "Test: Week 11")
        seat.do("test", "yes")
        seat.spell("owl")
        seat.do("done")
        assert "test" not in seat.offered


def test_a_pupils_settings_follow_them_and_do_not_stick_to_the_next(sit, folder, tmp_path):
    set_lesson(folder)
    give(folder, "Ana", theme="contrast", scanning="one")
    seat = sit(home=tmp_path / "a computer that is new to her")

    def settings():
        return [seat.room.settings[key] for key in ("theme", "scanning", "text_size")]

    seat.type("Ana")
    seat.do("larger")
    assert settings() == ["contrast", "one", "125"]
    seat.do("pupil")
    assert settings() == ["cream", "off", "100"]
    seat.type("Ben")
    assert settings() == ["cream", "off", "100"]
    seat = sit("--name", "Ana", home=seat.room.store.folder)
    assert settings() == ["contrast", "one", "125"]


def test_a_game_that_is_started_at_once_is_under_the_classs_pin(sit):
    assert sit("--game", "cards").nav.lock.opens_with("4711")


def test_the_quick_look_at_the_names_agrees_with_the_class(tmp_path):
    folder = make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Red", "Finn": "", "Sam": "Blue"})
    ana, ben, finn, sam = folder.found.school.pupils
    changed = (ben._replace(has_left=True), ana._replace(name="Sam"))
    school = folder.change(lambda it: it.with_pupil(*changed).with_merge(finn, sam)).school
    names = read_glimpse((folder.path / CLASS_FILE).read_bytes()).names
    assert names == list(map(school.label, school.present)) == ["Sam (Red)", "Sam (Blue)"]


def test_the_sample_of_a_pupils_settings_is_read():
    settings = Settings(Store(Path(__file__).parent / "storage/samples/pupils-settings-1"), {})
    settings.follow(ClassSettings({}, "0123456789abcdef"))
    assert settings["text_size"] == "150"


def test_cream_gives_way_to_the_labs_theme_and_is_only_for_a_class(sit, tmp_path):
    assert sit(settings={"theme": "light"}).room.settings["theme"] == "light"
    assert sit(program=tmp_path).room.settings["theme"] == "dark"


def test_answers_that_cannot_arrive_are_handed_in_or_go_with_a_later_start(sit, folder, tmp_path):
    lesson = set_lesson(folder)
    shutil.rmtree(folder.path / RESULTS, ignore_errors=True)
    (folder.path / RESULTS).write_text("in the way")
    seat = sit("--name", "Ana")
    seat.do("start")
    seat.spell("le far")
    seat.until(lambda: seat.nav.run(lambda: None) or seat.nav.notice == ANSWERS_WAIT)
    seat.do("back", "hand in")
    seat.nav.run(lambda: seat.page.take(tmp_path / seat.page.save_as))
    handed = tmp_path / "Ana - Week 12.lamework"
    seat.until(lambda: handed.exists() and not seat.page.job)
    assert [answer.typed for answer in read_hand_in(handed.read_bytes()).answers] == ["le far"]
    seat.room.close()
    (folder.path / RESULTS).unlink()
    assert typed_by(sit(), folder, "Ana", lesson) == ["le far"]


def test_hand_in_shows_at_home_and_never_in_the_class(sit, folder, tmp_path):
    lesson = set_lesson(folder)
    (home := tmp_path / "at home").mkdir()
    shutil.copy(folder.found.paths[lesson.id], home)
    for program in (folder.path, home):
        seat = sit("--name", "Ana", program=program)
        seat.do("start")
        seat.spell(SEASIDE[0])
        seat.do("back")
        assert ("hand in" in seat.offered) == (program == home)


def test_a_child_gets_one_plain_sentence_and_about_has_the_details(sit, folder):
    lesson = set_lesson(folder)
    whole = folder.found.paths[lesson.id].read_bytes()
    (folder.path / "Week 13.lamegame").write_bytes(whole[:-40])
    seat = sit()
    seat.until(lambda: seat.nav.notice)
    assert seat.nav.notice == "A lesson cannot be opened. Tell your teacher."
    seat.type("Ana")
    seat.nav.run(lambda: seat.room.store.report_trouble("the disk is full"))
    assert seat.nav.notice == "This computer has a problem with a file. You can play on."
    seat.nav.fail(OSError("WinError 1392"))
    assert seat.nav.notice == "Something went wrong. It is not your fault. Tell your teacher."
    seat.do("about")
    for detail in ("Week 13.lamegame: This lesson is cut short", "the disk is full", ".log"):
        assert detail in " ".join(seat.page.paragraphs)


def test_the_console_version_gets_the_lesson_and_the_name(sit, folder):
    lesson = set_lesson(folder, activities=("spell", "words"))
    seat = sit("--name", "ben")
    seat.do("words")
    options = read_options(same_lesson(seat.nav.sitting, "words"))
    path = str(folder.found.paths[lesson.id])
    assert (options.lesson, options.name, options.game) == (path, "Ben", "words")


@pytest.mark.parametrize(("till", "first"), [("usd", "25¢"), ("gbp", "50p"), ("eur", "50c")])
def test_the_coins_on_the_tile_follow_the_till(sit, till, first):
    assert sit("--till", till, program=None).page.coins[0].label == first


def test_one_who_waits_on_their_week_sees_that_they_may_sit_again(sit, folder, tmp_path):
    lesson = set_lesson(folder, words=word_list("owl"), test_day=FRIDAY)
    start_the_test(folder, lesson)
    seat = sit("--name", "Ana")
    seat.do("start", "yes")
    seat.spell("owl")
    seat.do("done")
    teacher, ana = ClassWork(folder, Store(tmp_path)), folder.found.school.pupil_named("Ana")
    seat.until(lambda: teacher.look().pupils[ana.id].on(lesson).test.answers)
    rested = time.monotonic() + 0.2
    seat.until(lambda: time.monotonic() > rested)
    assert seat.offered["start"] == "Start"
    teacher.add([sitting_again("again", teacher.look().pupils[ana.id].on(lesson))])
    seat.until(lambda: seat.offered["start"] == "Start the test")
