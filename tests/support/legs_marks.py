"""The tour's leg through the mark book and a report, in a class that is six weeks into a term."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from controller.storage import disk, journal
from controller.storage.school.answer_files import topic_of
from controller.storage.school.class_folder import ClassFolder
from controller.teacher.way_in import way_to_this_week
from model.school.answers import Answer
from model.school.formats import entry_of
from model.school.lesson import Lesson
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.driver import Driver

PIN = "2468"
WEEKS = (
    "because friend people school said could laugh early build busy",
    "bridge badge edge giant magic knee knock gnaw write wrong",
    "table apple middle camel tunnel metal pencil fossil animal towel",
    "station fiction motion nation section vision treasure usual measure division",
    "accident actual address appear arrive believe bicycle breath calendar caught",
    "island answer listen gray castle doubt thumb autumn scissors whistle",
)
# Each pupil's group and marks. A dash is an absence, and ? a test that the bell cut off.
MARKS = {
    "Ana": ("Red", "9 8 10 9 10 9"),
    "Ben": ("Red", "9 9 8 6 5 4"),
    "Chloe": ("Blue", "10 10 10 - 10 10"),
    "Dev": ("Blue", "4 5 5 7 7 8"),
    "Elif": ("Red", "7 8 ? 8 9 ?"),
    "Finn": ("Blue", "6 - - 5 6 -"),
    "Grace": ("Red", "8 9 9 10 8 9"),
    "Hugo Featherstonehaugh": ("Blue", "7 6 8 7 7 6"),
}


def six_weeks(path: Path) -> ClassFolder:
    """The sixth test is today. Finn has not practiced for it, and Dev also took Grace's."""
    folder = make_class(path, {name: group for name, (group, _) in MARKS.items()}, PIN)
    folder.make_results_folder()
    entries: dict[str, list[journal.Entry]] = {name: [] for name in MARKS}
    for week, words in enumerate(WEEKS):
        test_day, title = date.today() - timedelta(weeks=5 - week), f"Week {week + 1}"
        days = {"first_day": str(test_day - timedelta(4)), "test_day": str(test_day)}
        spellings = word_list(*words.split(), name=title, language="en")
        lesson = set_lesson(folder, title, spellings, **days)
        for place, (name, (_, marks)) in enumerate(MARKS.items()):
            id, mark = folder.found.school.pupil_named(name).id, marks.split()[week]
            right = int(mark) if mark.isdecimal() else 7
            for before in range(
                0 if (name, week) == ("Finn", 5) else 1 + (place + week) % 3, 0, -1
            ):
                entries[name] += _round(lesson, id, test_day - timedelta(before), right, 10, "")
            run = "shared" if week == 5 and name in ("Dev", "Grace") else disk.new_id()
            entries[name] += _round(
                lesson, id, test_day, right, {"-": 0, "?": 4}.get(mark, 10), run
            )
    for name, own in entries.items():
        journal.write_new(folder.results, topic_of(folder.found.school.pupil_named(name).id), own)
    return folder


def _round(
    lesson: Lesson, pupil: str, day: date, right: int, count: int, run: str
) -> list[journal.Entry]:
    """With a `run` it is the test. It is written straight, since playing 150 rounds is slow."""
    round, entries = disk.new_id(), []
    for place, word in enumerate(lesson.words[:count]):
        spelling, is_right = word.spelling, 3 * place % 10 < right
        slip = "grey" if spelling == "gray" else spelling[:2] + spelling[3:]
        facts = (lesson.title, spelling, spelling if is_right else slip, is_right, True, str(day))
        answer = Answer(f"{round}-{place}", pupil, lesson.id, *facts, day.toordinal() * 10 + place)
        if run:
            answer = answer._replace(in_test=True, way="aloud", out_of=10, run=run)
        entries.append(entry_of(answer._replace(word=word.id)))
    return entries


def open_class(app: Driver, path: Path, waits: bool = True) -> None:
    """On This week and, if it `waits`, with all the work read."""
    folder = app.room.classes.folder(path)
    folder.look(30)
    app.nav.run(lambda: way_to_this_week(app.nav, app.room).enter(folder))
    if folder.found.school.pins:
        app.type(folder.found.school.pins[0])
        app.tap("Enter")
    app.until(lambda: hasattr(app.page, "visit") and (app.page.visit.has_looked or not waits))


def open_mark_book(app: Driver) -> None:
    app.press(str(len(app.page.visit.tabs)))


def marks(app: Driver) -> Iterator[str]:
    path = six_weeks(app.room.store.folder / "Class 3").path
    open_class(app, path)
    open_mark_book(app)
    app.press("Down")
    yield "mark-book"
    app.press("u")
    yield "pupils-year"
    app.press("Esc", "w")
    yield "words-still-missed"
    app.press("Esc", "Enter")
    yield "report"
    app.press("a")
    yield "accept-an-answer"
    app.press("Esc", "s")
    yield "sit-again"
    app.press("Esc", "m")
    yield "marks-from-paper"
    app.press("Esc", "w")
    yield "to-teach-again"
    app.press("Esc", "Enter")
    yield "pupils-report"
    app.press("Esc", "Esc", "Esc")
    app.room.classes.teach(path, is_kept=False)
