"""This week's lessons, how far their pupils have got, and what the teacher does with them."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from controller.pages.controls import Command, Listing
from controller.pages.dialogs import Dialog, closing, confirm
from controller.pages.jobs import Job, watch
from controller.storage.school import program_copy
from controller.storage.school.lesson_writing import change_lesson
from controller.teacher.audience import audience_of
from controller.teacher.class_pin import change_pin, when_reset
from controller.teacher.instructions import tell_the_class
from controller.teacher.lesson_form import open_lesson_form
from controller.teacher.pupil_sheets import print_for_each_pupil
from controller.teacher.reading_aloud import numbers_to_read, open_readers_sheet, print_sheet
from controller.teacher.recording import open_media
from controller.teacher.report import add_hand_in, open_report
from controller.teacher.results import results_command
from controller.teacher.visit import Tab, Visit
from model.dates import show_date
from model.reports.report import Report
from model.reports.this_week import Tally, lessons_of_the_week, tally_of
from model.reports.wording import doubts
from model.school.lesson import SPELL, Lesson
from model.wording import counted, first_few, some_of

COLUMNS = {"Lesson": 4, "For": 3, "Progress": 4, "Test": 4}
MOST_NAMES, MOST_PROBLEMS = 40, 2
UNDER_MORE = ("tell", "sheets", "match", "stop")  # So that the buttons are one row.
NO_LESSON = "There is no lesson yet. Press N for a new one."


class ThisWeekPage(Tab):
    label = "This week"
    help = (
        "Here is each group's lesson, and who has practiced it. In a test it shows who has begun "
        "and who has finished. It keeps itself up to date.",
        "Once a test is started, each pupil's next round is the test. Taking it back makes the "
        "lesson practice again.",
        "A hand-in is a pupil's work from home, in one file. Opening it twice counts it once.",
        "Classes lists your other classes, and makes a new one.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.listing = Listing("lessons", "Lessons", COLUMNS, NO_LESSON)
        self.focus = self.listing.name
        self._lessons: list[Lesson] = []
        self._tallies: dict[str, Tally] = {}  # Of those that she may see, once they are known.
        self._doubts: dict[str, list[str]] = {}  # About their tests.
        self._older_copy: Path | None = None
        find = Job("", lambda _: program_copy.older_copy_in(visit.folder.path))
        watch(self.nav, find, partial(setattr, self, "_older_copy"))

    @property
    def default(self) -> str:  # type: ignore[override]
        return "report" if self._lessons else "new"

    @property
    def lesson(self) -> Lesson | None:
        return self._lessons[self.listing.cursor] if self._lessons else None

    @property
    def tally(self) -> Tally | None:
        return self._tallies.get(self.lesson.id) if self.lesson else None

    @property
    def headline(self) -> str:
        return f"{self.lesson.full_title}: {self._progress(self.lesson)}." if self.lesson else ""

    @property
    def share_done(self) -> float:
        return len(self.tally.done) / self.tally.total if self.tally and self.tally.total else 0

    def names(self) -> list[tuple[str, str]]:
        """A heading and its pupils, for each stage. Those who need her come first."""
        if not (tally := self.tally) or not tally.total:
            return []
        stages = {"Not yet": tally.not_begun, "Practiced": tally.done}
        if tally.is_test:
            stages = {"Not begun": tally.not_begun, "Begun": tally.begun, "Finished": tally.done}
        return [
            (f"{heading} ({len(names):,})", some_of(names, MOST_NAMES) or "Nobody")
            for heading, names in stages.items()
        ]

    @property
    def note(self) -> str:
        copy = next(iter(self.visit.folder.found.copies), None)
        sentences = (
            *self._doubts.get(self.lesson.id if self.lesson else "", [])[:MOST_PROBLEMS],
            first_few(self.visit.findings.problems, MOST_PROBLEMS),
            f"{copy.name} is a copy, which pupils do not see." if copy else "",
            f"{self._older_copy.name} is too old to show new lessons." if self._older_copy else "",
            when_reset(self.visit.school),
        )
        return " ".join(filter(None, sentences))

    def describe(self) -> tuple[str, ...]:
        names = (f"{heading}: {names}." for heading, names in self.names())
        return tuple(filter(None, (self.headline, *names, self.note)))

    def update(self) -> None:
        visit = self.visit
        wanted = visit.last_saved or (self.lesson.id if self.lesson else "")
        lessons = self._lessons = lessons_of_the_week(visit.school, visit.today)
        self._tallies = {
            lesson.id: tally_of(lesson, visit.findings.pupils.values(), visit.today)
            for lesson in lessons
            if visit.has_looked and visit.may_see(lesson) and self.visit.has_begun(lesson)
        }
        tests = (it for it in lessons if it.id in self._tallies and self._tallies[it.id].is_test)
        reports = (Report(lesson, visit.findings.pupils.values()) for lesson in tests)
        self._doubts = {it.lesson.id: [*doubts(it, it.label)] for it in reports}
        rows = list(map(self._cells, lessons))
        self.listing.fill(len(rows), rows.__getitem__)
        self.listing.move_to(next((at for at, it in enumerate(lessons) if it.id == wanted), 0))
        visit.last_saved = ""

    def commands(self) -> list[Command]:
        visit = self.visit
        commands = [
            *self._commands_for_the_lesson(),
            Command("new", "New lesson", partial(open_lesson_form, visit, Lesson("")), "N"),
            Command("hand-in", "Open a hand-in", partial(add_hand_in, visit), "I"),
            results_command(self.nav, self.room),
            Command("pin", "Change the PIN", partial(change_pin, visit)),
            Command("classes", "Classes", visit.other_classes, "C"),
        ]
        if visit.folder.found.copies:
            commands.append(Command("copy", "Make the copy a lesson", self._adopt_copy))
        if self._older_copy:
            commands.append(Command("program", "Replace the older Lame Game", self._replace))
        return [*commands, *super().commands()]

    def _commands_for_the_lesson(self) -> list[Command]:
        visit, lesson = self.visit, self.lesson
        if not lesson:
            return []

        def command(name: str, label: str, key: str, act: Callable[..., object]) -> Command:
            run = partial(visit.unlock, "open it", partial(act, visit, lesson), [lesson])
            return Command(name, label, run, key, hint=name in ("start", "aloud"), once=True)

        commands = [
            command("report", "Report", "R", open_report),
            command("edit", "Edit", "E", open_lesson_form),
            command("tell", "What to tell the class", "T", tell_the_class),
        ]
        if lesson.words:
            commands.append(command("sheet", "Print a sheet", "P", print_sheet))
            commands.append(command("sheets", "Sheet for each pupil", "F", _print_for_each_pupil))
            commands.append(command("media", "Sound and pictures", "M", _open_media))
        if lesson.words and visit.room.allows("words"):
            commands.append(command("match", "Word Wheel", "W", _set_up_match))
        if lesson.test_has_begun(visit.today.isoformat()):
            commands.append(command("aloud", "Reader's sheet", "A", open_readers_sheet))
            commands.append(command("stop", "Take the test back", "B", self._take_test_back))
        elif SPELL in lesson.activities and self.visit.has_begun(lesson):
            commands.append(command("start", "Start the test", "S", _start_test))
        more = [each for each in commands if each.name in UNDER_MORE]
        return [*commands, Command("more", "More", partial(self._offer, lesson, more), menu="")]

    def _offer(self, lesson: Lesson, commands: list[Command]) -> None:
        buttons = [each._replace(run=closing(self.nav, each.run), hint=True) for each in commands]
        text = "Their keys also work on This week."
        self.nav.open(Dialog(self.nav, lesson.title, text, buttons))

    def _day(self, day: str) -> str:
        return show_date(date.fromisoformat(day), self.visit.today, weekday=True)

    def _progress(self, lesson: Lesson) -> str:
        if not self.visit.has_begun(lesson):
            return f"from {self._day(lesson.first_day)}"
        if not (tally := self._tallies.get(lesson.id)):
            return "still looking" if self.visit.may_see(lesson) else "it has a PIN of its own"
        if not tally.total:
            return "nobody has begun"
        done = f"{len(tally.done):,} of {tally.total:,}"
        return f"{done} finished the test" if tally.is_test else f"{done} practiced"

    def _cells(self, lesson: Lesson) -> tuple[str, ...]:
        test = self._day(lesson.test_day) if lesson.has_test and lesson.test_day else "No day set"
        if lesson.test_has_begun(self.visit.today.isoformat()):
            test = "Started"
        progress, whose = self._progress(lesson), (lesson.groups, lesson.pupils)
        return (
            lesson.title,
            audience_of(self.visit.school, *whose),
            progress[0].upper() + progress[1:],
            test if SPELL in lesson.activities else "",
        )

    def _take_test_back(self, visit: Visit, lesson: Lesson) -> None:
        def as_practice(now: Lesson) -> Lesson:
            is_to_come = now.test_day > visit.today.isoformat()
            return now._replace(test_started=False, test_day=now.test_day if is_to_come else "")

        def take_back() -> None:
            change = partial(change_lesson, visit.folder, lesson, as_practice)
            told = f"{lesson.title} is practice again."
            visit.change_and_tell(change, told, "Taking the test back.")

        if begun := self.tally and self.tally.total - len(self.tally.not_begun):
            text = (
                f"It has answers from {counted(begun, 'pupil')}. "
                "They are kept, and count when you start the test again."
            )
            confirm(self.nav, "Take the test back?", text, "Take it back", take_back)
        else:
            take_back()

    def _adopt_copy(self) -> None:
        for path, copy in list(self.visit.folder.found.copies.items())[:1]:
            lesson = copy._replace(id="", title=path.stem, test_started=False, test_day="")
            form = partial(open_lesson_form, self.visit, lesson, True, path)
            self.visit.unlock("use its copy", form, [copy])

    def _replace(self) -> None:
        def replaced(program: Path) -> None:
            self._older_copy = None
            self.nav.notify(f"{program.name} is up to date.")

        copy = partial(program_copy.copy_program, self.visit.folder.path, self.visit.room.lab)
        start = partial(self.visit.change, "Copying Lame Game.", copy, replaced)
        text = program_copy.BEFORE_REPLACING
        confirm(self.nav, "Replace the older Lame Game?", text, "Replace it", start)


def _set_up_match(visit: Visit, lesson: Lesson) -> None:
    visit.nav.lobby.set_up_match(lesson)


def _print_for_each_pupil(visit: Visit, lesson: Lesson) -> None:
    print_for_each_pupil(visit, max(visit.today, date.fromisoformat(lesson.day)))


def _open_media(visit: Visit, lesson: Lesson) -> None:
    open_media(visit.nav, visit.folder, lesson)


def _start_test(visit: Visit, lesson: Lesson) -> None:
    def started(now: Lesson) -> None:
        sheet = " Press A for the words to read aloud." if numbers_to_read(now) else ""
        visit.nav.notify(f"The test has started.{sheet}")

    start = partial(change_lesson, visit.folder, lesson, lambda it: it._replace(test_started=True))
    visit.change("Starting the test.", start, started)
