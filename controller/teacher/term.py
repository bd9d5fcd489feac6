"""The class's lessons week by week, and what the teacher does with them."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from controller.pages.controls import Command
from controller.pages.grid import GRID_HELP
from controller.teacher import moving_lessons
from controller.teacher.lesson_form import open_lesson_form
from controller.teacher.pupil_sheets import print_for_each_pupil
from controller.teacher.recording import open_media
from controller.teacher.report import open_report
from controller.teacher.term_grid import NO_GROUP, TermGrid, WeekRow
from controller.teacher.term_lists import ask_for_lists, open_lists, paste_lists
from controller.teacher.visit import Tab, Visit
from controller.teacher.years_end import end_the_year
from model.dates import WEEKDAYS
from model.reports.report import average_of
from model.reports.this_week import tally_of
from model.school.lesson import Lesson
from model.school.term import WEEK, first_day_of, monday_of, moved, week_of
from model.wording import counted


class TermPage(Tab):
    label = "Term"
    shows_every_lesson = True
    help = (
        "Add lists makes a lesson of each week in a file or a paste. Pupils get each lesson on its "
        "first day, with no key from you.",
        "Enter opens the report of a lesson that has begun, edits one that has not, and sets a new "
        "one where there is none.",
        "Skip a week pushes this week's lessons and all later ones back. They step over holidays.",
        "Year's end starts a new class from these lessons, or erases this one's pupils.",
        GRID_HELP,
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._notes: dict[tuple[str, str], str] = {}
        self.grid = TermGrid(visit.today, self._note_on, self._shows_words)
        self.grid.empty = "There is no lesson yet. Press A to add a term's lists."
        self.focus = self.grid.name
        has_just_saved = bool(visit.last_saved)
        self.update()
        if not has_just_saved and (now := WeekRow(monday_of(visit.today))) in self.grid.rows:
            self.grid.move_to(self.grid.rows.index(now), 0)

    @property
    def default(self) -> str:  # type: ignore[override]
        lesson = self.grid.lesson
        if not lesson:
            return "new" if self.grid.rows else "add"
        return "report" if self.visit.has_begun(lesson) else "edit"

    def describe(self) -> tuple[str, ...]:
        return (f"{counted(len(self.visit.school.lessons), 'lesson')}.",)

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", "Move"), *super().hints()]

    def update(self) -> None:
        visit, lessons, self._notes = self.visit, self.visit.school.lessons, {}
        others = [monday_of(visit.today), week_of(lessons[-1]) + WEEK] if lessons else []
        self.grid.lay_out(visit.school, lessons, others)
        self.grid.go_to(lambda lesson: lesson.id == visit.last_saved)
        if visit.school.lesson(visit.last_saved):
            visit.last_saved = ""

    def commands(self) -> list[Command]:
        visit, grid = self.visit, self.grid
        is_over = "That week is over." if grid.monday < monday_of(visit.today) else ""
        group = NO_GROUP if grid.is_on_holiday or len(grid.columns) == 1 else grid.group
        push = partial(moving_lessons.push_the_rest, visit, grid.monday, group)
        commands = [
            Command("add", "Add lists", partial(ask_for_lists, visit), "A", hint=True),
            Command("paste", "Paste lists", partial(paste_lists, visit), "Ctrl+V"),
            Command("open", "Open a file of lists", partial(open_lists, visit), "Ctrl+O"),
        ]
        if not grid.lesson:
            commands.append(Command("new", "New lesson", partial(self._new, group), "N"))
        if grid.rows:
            sheets = partial(print_for_each_pupil, visit, grid.monday)
            commands += [
                *self._commands_for(grid.lesson),
                Command("skip", "Skip a week", partial(push, 1), "S", is_over, once=True),
                Command("sheets", "Sheet for each pupil", sheets, "F"),
            ]
        if grid.rows and not grid.lesson:
            forward = partial(push, -1)
            commands.append(Command("forward", "Bring the rest forward", forward, "B", is_over))
        commands.append(Command("year", "Year's end", partial(end_the_year, visit), "Y"))
        return [*commands, *super().commands()]

    def _commands_for(self, lesson: Lesson | None) -> list[Command]:
        if not lesson:
            return []

        def command(label: str, key: str, act: Callable[[Visit, Lesson], object]) -> Command:
            return Command(label.lower(), label, partial(act, self.visit, lesson), key, once=True)

        media = partial(open_media, self.nav, self.visit.folder, lesson)
        return [
            *([command("Report", "R", open_report)] if self.visit.has_begun(lesson) else []),
            command("Edit", "E", open_lesson_form),
            command("Move", "V", moving_lessons.move),
            command("Copy", "C", moving_lessons.copy),
            command("Delete", "Delete", moving_lessons.delete),
            *([Command("media", "Sound and pictures", media, "M")] if lesson.words else []),
        ]

    def _new(self, group: str) -> None:
        """It begins, and has its test, on the same days of the week as the last lesson."""
        like, monday = Lesson(""), self.grid.monday
        for last in self.visit.school.lessons[-1:]:
            begins = first_day_of(last).weekday() if last.first_day else 0
            like = moved(last, monday + timedelta(begins))
        lesson = Lesson("", first_day=like.first_day, test_day=like.test_day)
        open_lesson_form(self.visit, lesson._replace(groups=(group,) if group else ()))

    def _shows_words(self) -> bool:
        return not self.nav.display.is_projecting()

    def _note_on(self, lesson: Lesson, group: str) -> str:
        if (lesson.id, group) not in self._notes:
            self._notes[lesson.id, group] = self._progress(lesson, group)
        return self._notes[lesson.id, group]

    def _progress(self, lesson: Lesson, group: str) -> str:
        visit = self.visit
        if not (self.visit.has_begun(lesson) and visit.has_looked):
            return counted(len(lesson.words), "word") if lesson.words else lesson.activity_titles
        pupils = [
            each
            for each in visit.findings.pupils.values()
            if lesson.groups == (group,) or group in (each.pupil.groups or (NO_GROUP,))
        ]
        if (average := average_of(each.on(lesson) for each in pupils)) is not None:
            return f"Average {average}%"
        if (tally := tally_of(lesson, pupils, visit.today)).is_test:
            return "No test is finished"
        practiced = f"{len(tally.done):,} of {tally.total:,} practiced"
        if lesson.has_test and monday_of(day := date.fromisoformat(lesson.test_day)) == week_of(
            lesson
        ):
            return f"{practiced}. Test on {WEEKDAYS[day.weekday()]}."
        return practiced
