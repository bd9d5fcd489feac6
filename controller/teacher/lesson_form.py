"""Set for the class: the one form that writes a lesson, or edits one."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Command, Field
from controller.pages.dialogs import Option, choose
from controller.pages.files import choose_folder
from controller.pages.page import TAB_HINT, read_field
from controller.storage.school.lesson_files import LessonFile
from controller.storage.school.taught import free_place
from controller.teacher.activities import Activities
from controller.teacher.instructions import Prospects, prospects_in, tell_the_class
from controller.teacher.names import NamesPage
from controller.teacher.teacher import Teacher, TeachersOwn
from controller.teacher.words import WordsPage
from model.puzzles.editing import renamed
from model.puzzles.puzzle import PuzzleList
from model.school.lesson import LONGEST_TITLE, Lesson, check_lesson, read_title
from model.school.pupils import some_of
from model.wording import counted


class LessonFormPage(TeachersOwn):
    default = "set"
    back_label = "Cancel"
    help = (
        "A lesson is one file. Put it in a folder that the class can reach, such as a shared "
        "drive: their answers go to a folder beside it.",
        "Copy the names from your register and paste them, or open its export. With no names, "
        "each pupil types their own.",
        "A PIN keeps the words and the report from pupils. It deters the curious, and is not "
        "encryption.",
        "With a class code, every pupil gets the same puzzles, spins and sales.",
        "The next lesson starts from these names and choices.",
    )

    def __init__(
        self,
        teacher: Teacher,
        lesson: Lesson,
        place: Path | None,
        then: Callable[[LessonFile], object],
    ) -> None:
        """`place` is the file of a lesson that is being edited, or the folder for a new one."""
        super().__init__(teacher)
        self.lesson, self._then = lesson, then
        self.file = place if lesson.id else None
        self.folder = self.file.parent if self.file else place
        self.title = "Edit the lesson" if self.file else "Set for the class"
        self.name = Field("title", "Title that pupils see", lesson.title or _title_for(lesson))
        self.pin = Field("pin", "PIN (optional)", lesson.pin, bool(lesson.pin), self._pin_typed)
        self.activities = Activities(lesson, self.room.allows)
        self.pin.visited = self.activities.code.visited = True  # Enter need not stop at them.
        self.focus = "set" if lesson.roster or self.file else "paste names"

    @property
    def status(self) -> str:
        words = self.lesson.word_count
        return f"{counted(words, 'word')}." if words else "This lesson has no words."

    @property
    def names(self) -> str:
        if roster := self.lesson.roster:
            return f"{counted(len(roster), 'name')}: {some_of(roster, 3)}."
        return "No names yet. Without them, pupils type their own."

    @property
    def where(self) -> str:
        return f"Folder: {self.folder}" if self.folder else "No folder yet. You will be asked."

    def describe(self) -> tuple[str, ...]:
        return self.status, self.names, self.where

    def hints(self) -> list[tuple[str, str]]:
        return [TAB_HINT]

    def commands(self) -> list[Command]:
        stays = "The lesson stays with its results. Move the whole folder instead."
        fixed = stays if self.file else ""
        choose_it = partial(self._choose_folder, partial(self.nav.focus, "set"))
        is_outside = self.focus not in ("title", "pin", "code")  # Of the fields, where it types.
        return [
            Command("set", "Save" if self.file else "Set the lesson", self._set, once=True),
            Command("paste names", "Paste names", self._paste_names, "Ctrl+V", hint=is_outside),
            Command("open names", "Open a register", lambda: self._names().open(), "Ctrl+O"),
            Command("names", "Edit names", lambda: self.nav.open(self._names()), "Ctrl+N"),
            Command("edit words", "Edit the words", self._edit_words, "Ctrl+W"),
            Command("folder", "Choose the folder", choose_it, "Ctrl+F", fixed),
        ]

    def _pin_typed(self) -> None:
        """Hidden until all of the old one is gone, since a slip in a new one locks the report."""
        self.pin.secret = self.pin.secret and bool(self.pin.text)

    def _names(self) -> NamesPage:
        def take(names: tuple[str, ...]) -> None:
            self.lesson = self.lesson._replace(roster=names)
            self.focus = "set"

        return NamesPage(self.teacher, self.lesson.roster, take)

    def _paste_names(self) -> None:
        self._names().paste()

    def _edit_words(self) -> None:
        def take(lists: tuple[PuzzleList, ...]) -> None:
            self.lesson = self.lesson._replace(lists=lists)

        lists = self.lesson.lists or (PuzzleList("", ()),)
        self.nav.open(WordsPage(self.teacher, lists, take))

    def _choose_folder(self, then: Callable[[], object]) -> None:
        def chosen(folder: Path) -> None:
            self.folder = folder
            then()

        choose_folder(self.nav, "A folder that the class can reach", chosen, self.folder)

    def _filled_in(self) -> Lesson:
        title = read_field(self.name, read_title)
        lesson = self.lesson._replace(
            title=title, lists=self._lists_under(title), pin=self.pin.text.strip()
        )
        lesson = self.activities.applied_to(lesson)
        check_lesson(lesson)
        return lesson

    def _lists_under(self, title: str) -> tuple[PuzzleList, ...]:
        """A list that came with no name takes the lesson's, for the report's List column."""
        return tuple(
            one if one.name else PuzzleList(title, renamed(one.puzzles, one.name, title))
            for one in self.lesson.lists
            if one.puzzles
        )

    def _set(self) -> None:
        lesson, folder = self._filled_in(), self.folder
        if self.file:
            self._write(self.file, lesson)
        elif folder:
            look = partial(free_place, folder, lesson.title)
            self.nav.in_background("Looking.", lambda _: look(), partial(self._place, lesson))
        else:
            self._choose_folder(self._set)

    def _place(self, lesson: Lesson, found: tuple[Path, str, LessonFile | None]) -> None:
        """Last week's lesson is never written over unasked, just because the titles are alike."""
        path, title, old = found
        lists = self._lists_under(title)
        keep_both = partial(self._write, path, lesson._replace(title=title, lists=lists))
        if not old:
            keep_both()
            return
        edit = lesson._replace(id=old.lesson.id, set_at=old.lesson.set_at)
        write_over = partial(self._write, old.path, edit)
        options: list[Option] = [
            (f"Keep both, and call this one {title}", keep_both),
            ("Replace it", partial(self.teacher.unlock, "replace it", write_over, [old.lesson])),
        ]
        text = "If it is replaced, only the answers to the words that remain still count."
        choose(self.nav, f"{old.lesson.title} is in that folder already", text, options)

    def _write(self, path: Path, lesson: Lesson) -> None:
        def write(_: object) -> tuple[LessonFile, Prospects]:
            return classroom.set_lesson(path, lesson), prospects_in(path.parent)

        def written(outcome: tuple[LessonFile, Prospects]) -> None:
            if lesson.pin != self.lesson.pin:  # So it was typed, and not just carried over.
                self.teacher.pins.add(lesson.pin)
            self._then(outcome[0])
            if self.file:
                saved = "saved" if outcome[0].lesson.id == lesson.id else "now a lesson of its own"
                self.nav.notify(f"{lesson.title} is {saved}. {outcome[1].no_results}".strip())
            else:
                tell_the_class(self.nav, self.room, *outcome)

        classroom = self.room.classroom
        self.nav.in_background("Writing the lesson.", write, written)


def _title_for(lesson: Lesson) -> str:
    named = " + ".join(each.name for each in lesson.lists if each.name)
    if named:
        return named[:LONGEST_TITLE]
    today = time.localtime()
    return (
        f"{'Words' if lesson.lists else 'Change'} for {today.tm_mday} {time.strftime('%B', today)}"
    )
