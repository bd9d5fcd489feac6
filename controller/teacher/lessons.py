"""For teachers: the lessons that this account has set, and the way to each one's report."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.dialogs import Option, choose
from controller.pages.files import choose_folder, open_file
from controller.storage.school.lesson_files import LessonFile, Shelf, newest_first
from controller.storage.school.taught import Taught
from controller.teacher.instructions import tell_the_class
from controller.teacher.lesson_form import LessonFormPage
from controller.teacher.report import ReportPage
from controller.teacher.results import ResultsPage
from controller.teacher.teacher import TablePage, Teacher, first_few
from model.puzzles.puzzle import PuzzleList
from model.school.lesson import CASHIER, SPELL, WORDS, Lesson
from model.wording import counted

LOOK_AGAIN_SECONDS = 0.5
COLUMNS = {"Lesson": 6, "Set on": 3, "Activities": 6, "Names": 2, "Folder": 5}


class LessonsPage(TablePage):
    title = "For teachers"
    help = (
        "New lesson sets a list of words for a class. It starts from the names and choices of "
        "the last one that you set.",
        "Report shows who needs which words. All lessons does so for the whole of that folder.",
        "A lesson can be edited after pupils have begun. Their answers to the words that remain "
        "still count.",
        "The folder that holds a lesson is its class. Another folder adds the lessons of one "
        "that is not listed here.",
        "A hand-in is a pupil's work from home, in one file. Opening it twice counts it once.",
    )

    def __init__(self, teacher: Teacher) -> None:
        super().__init__(teacher, "Lessons", COLUMNS)
        self._taught = Taught(self.room.store, self.room.classroom, self.room.lesson_folders)
        self._lessons: list[LessonFile] = []
        self._wanted: Path | None = None  # The lesson or folder that the cursor should go to.
        self._is_missing_some = False

    @property
    def default(self) -> str:  # type: ignore[override]
        return "report" if self._lessons else "new"

    @property
    def button_rows(self) -> list[list[str]]:
        return [
            ["new", "report", "all", "edit", "tell"],
            ["hand-in", "folder", "results", "forget"],
        ]

    def commands(self) -> list[Command]:
        none = "" if self._lessons else "There is no lesson yet. Choose New lesson."
        another = partial(choose_folder, self.nav, "The folder of a class", self._add_folder)
        hand_in = partial(open_file, self.nav, self._take_hand_in, "Open a hand-in")
        forget = Command("forget", "Forget missing folders", self._forget)
        return [
            Command("new", "New lesson", self._choose_words, "N", hint=True),
            Command("report", "Report", self._report, "R", none),
            Command("all", "Report on all in its folder", self._report_on_all, "A", none),
            Command("edit", "Edit", self._edit, "E", none, hint=True),
            Command("tell", "What to tell the class", self._tell, "T", none),
            Command("hand-in", "Open a hand-in", hand_in, "I", none),
            Command("folder", "Another folder", another, "F"),
            Command("results", "Results of games", self._results, "G"),
            *([forget] if self._is_missing_some else []),
        ]

    def enter(self) -> None:
        if self.job:  # Looking now would cancel it.
            self.later(LOOK_AGAIN_SECONDS, self.enter)
        else:
            self.nav.in_background(
                "Looking for lessons.", lambda _: self._taught.look(), self._show
            )

    def set_new(self, lists: Sequence[PuzzleList]) -> None:
        """Open the form, with the names and choices of the last lesson that was set."""

        def follow(lesson: Lesson, folder: Path | None) -> None:
            self._open_form(lesson.following("", lists), folder)

        def begin(last: LessonFile | None) -> None:
            if not last:
                follow(Lesson(""), self.room.lab.puzzles)
                return
            carry_over = partial(follow, last.lesson, last.path.parent)
            if self.teacher.may_see(last.lesson):
                carry_over()
                return
            unlock = partial(self.teacher.unlock, "use its names", carry_over, [last.lesson])
            options: list[Option] = [
                ("Type its PIN", unlock),
                ("Start with an empty form", partial(follow, Lesson(""), last.path.parent)),
            ]
            text = "Its PIN is needed to use the same names and choices."
            choose(self.nav, f"Start from {last.lesson.title}?", text, options)

        classroom = self.room.classroom
        self.nav.in_background("Looking.", lambda _: classroom.last_set(), begin)

    def _open_form(self, lesson: Lesson, place: Path | None) -> None:
        self.nav.open(LessonFormPage(self.teacher, lesson, place, self._was_set))

    def _was_set(self, file: LessonFile) -> None:
        self._taught.remember(file.path.parent)
        self._wanted = file.path
        self.nav.lobby.offer_lesson(file.path)
        self.focus = "rows"
        self.nav.open_alone(self)

    @property
    def _current(self) -> LessonFile:
        return self._lessons[self.listing.cursor]

    def _show(self, found: tuple[Shelf, list[Path]]) -> None:
        shelf, missing = found
        wanted = self._wanted or (self._current.path if self._lessons else None)
        lessons = self._lessons = newest_first([*shelf.lessons, *shelf.copies])
        self._is_missing_some = bool(missing)
        self.status = f"{counted(len(lessons), 'lesson')}, newest first." if lessons else ""
        self.listing.empty = "No lesson has been set yet. Press N for a new one."
        problems = shelf.problems + [
            f"{path.name} is a copy, hidden from pupils. Edit it to make it a lesson of its own."
            for path, _ in shelf.copies
        ]
        self.note = first_few(problems)
        self.show_rows([_cells(each, each in shelf.copies) for each in lessons])
        rows = (at for at, each in enumerate(lessons) if wanted in (each.path, each.path.parent))
        if (row := next(rows, None)) is not None:
            self.listing.move_to(row)
            self._wanted = None
        self.call_off()
        if shelf.late:
            self.later(LOOK_AGAIN_SECONDS, lambda: self._show(self._taught.so_far()))

    def _choose_words(self) -> None:
        get_words = self.nav.lobby.open_puzzles
        options: list[Option] = []
        if self.room.allows(SPELL) or self.room.allows(WORDS):
            options += [
                ("Paste the words that I copied", partial(get_words, "paste")),
                ("Open a file of words", partial(get_words, "open")),
                ("Choose one of my lists", get_words),
            ]
        if self.room.allows(CASHIER):
            options.append(("No words: Be the cashier", partial(self.set_new, ())))
        text = "Once the list shows, choose Set for the class."
        if options:
            choose(self.nav, "New lesson", text, options)
        else:
            self.nav.notify("This lab's lamegame.ini leaves out every game that a lesson offers.")

    def _report(self) -> None:
        self._open_report(self._current.lesson, [self._current.lesson])

    def _report_on_all(self) -> None:
        folder = self._current.path.parent
        self._open_report(None, [one.lesson for one in self._lessons if one.path.parent == folder])

    def _open_report(self, lesson: Lesson | None, covered: list[Lesson]) -> None:
        folder = self._current.path.parent
        page = ReportPage(self.teacher, folder, lesson, lambda new: self._open_form(new, folder))
        self.teacher.unlock("see the report", partial(self.nav.open, page), covered)

    def _edit(self) -> None:
        path, lesson = self._current
        self.teacher.unlock("edit it", partial(self._open_form, lesson, path), [lesson])

    def _tell(self) -> None:
        tell_the_class(self.nav, self.room, self._current)

    def _results(self) -> None:
        self.nav.open(ResultsPage(self.nav, self.room, unlocked=self.teacher.may_see(None)))

    def _add_folder(self, folder: Path) -> None:
        def looked(found: tuple[Shelf, list[Path]]) -> None:
            self._show(found)
            count = sum(each.path.parent == folder for each in self._lessons)
            self.nav.notify(f"{folder} holds {counted(count, 'lesson')}.")

        self._taught.remember(folder)
        self._wanted, self.focus = folder, "rows"
        self.nav.in_background("Looking for lessons.", lambda _: self._taught.look(), looked)

    def _forget(self) -> None:
        self._taught.forget_missing()
        self._show(self._taught.so_far())

    def _take_hand_in(self, path: Path) -> None:
        self.nav.in_background(
            "Adding the hand-in.",
            lambda _: self._taught.take_hand_in(path),
            partial(self.nav.notify, stays=True),
        )


def _cells(file: LessonFile, is_copy: bool) -> tuple[str, ...]:
    lesson = file.lesson
    day, activities = file.day_set("%Y-%m-%d"), lesson.activity_titles
    names = f"{len(lesson.roster):,}" if lesson.roster else "Typed"
    title = f"Copy of {lesson.title}" if is_copy else lesson.title
    return title, day, activities, names, file.path.parent.name or str(file.path.parent)
