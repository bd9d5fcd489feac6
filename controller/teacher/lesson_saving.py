"""Saving the lesson form, with a question wherever that would undo or change something."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from controller.pages.dialogs import Option, choose, confirm
from controller.storage.school.lesson_writing import ChangedMeanwhile, add_lesson, edit_lesson
from controller.teacher.instructions import tell_the_class
from controller.teacher.visit import Visit, VisitPage
from model.names import first_free, name_key
from model.reports.report import MarkChanges, mark_changes
from model.school.editing import in_place_of
from model.school.lesson import Lesson
from model.school.school_class import SchoolClass


def namesake_of(school: SchoolClass, lesson: Lesson) -> Lesson | None:
    """Another lesson with its title. Those of two groups may share one."""

    def meets(other: Lesson) -> bool:
        theirs, ours = {*other.groups, *other.pupils}, {*lesson.groups, *lesson.pupils}
        return not (theirs and ours and theirs.isdisjoint(ours))

    key = name_key(lesson.title)
    alike = (it for it in school.lessons[::-1] if name_key(it.title) == key and it.id != lesson.id)
    return next(filter(meets, alike), None)


class LessonSaver:
    def __init__(self, visit: Visit, path: Path | None) -> None:
        """`path` is a copy of a lesson's file, if a new lesson is to take its place."""
        self._visit, self._nav, self._path = visit, visit.nav, path

    def add(self, lesson: Lesson) -> None:
        """Last week's lesson is never written over unasked, just because the titles are alike."""

        def looked(school: SchoolClass) -> None:
            if not (old := namesake_of(school, lesson)):
                self._write_new(lesson)
                return
            replace = partial(self.edit, old, in_place_of(old, lesson))
            options: list[Option] = [
                self._keep_both(lesson),
                ("Replace it", partial(self._visit.unlock, "replace it", replace, [old])),
            ]
            text = "If it is replaced, only the answers to the words that remain still count."
            choose(self._nav, f"{school.name} has {old.title} already", text, options)

        folder = self._visit.folder
        self._nav.in_background("Looking.", lambda _: folder.look_to_change().school, looked)

    def edit(self, opened: Lesson, lesson: Lesson) -> None:
        def counted(changes: MarkChanges) -> None:
            if any(changes):
                text = f"{changes.in_words} Answers are marked again from what was typed."
                confirm(self._nav, "Change the marks?", text, "Save", write)
            else:
                write()

        write, work = partial(self._write_edit, opened, lesson), self._visit.work
        if (opened.words, opened.marking) == (lesson.words, lesson.marking):
            write()
            return
        self._nav.in_background(
            "Counting the marks that change.",
            lambda show: mark_changes(work.look(show).pupils.values(), opened, lesson),
            counted,
        )

    def _keep_both(self, lesson: Lesson) -> Option:
        school, lesson = self._visit.folder.found.school, lesson._replace(id="", pin="")
        title = first_free(
            lesson.title, lambda it: bool(namesake_of(school, lesson._replace(title=it)))
        )
        write = partial(self._write_new, lesson._replace(title=title))
        return f"Keep both, and call this one {title}", write

    def _write_new(self, lesson: Lesson) -> None:
        def written(lesson: Lesson) -> None:
            self._leave(lesson)
            self._nav.lobby.offer_lesson(visit.folder.found.paths[lesson.id])
            tell_the_class(visit, lesson)

        visit = self._visit
        write = partial(add_lesson, visit.folder, lesson, self._path)
        visit.change("Writing the lesson.", write, written)

    def _write_edit(self, opened: Lesson, lesson: Lesson) -> None:
        def write() -> ChangedMeanwhile | None:
            try:
                edit_lesson(self._visit.folder, opened, lesson)
            except ChangedMeanwhile as clash:
                return clash
            return None

        def written(clash: ChangedMeanwhile | None) -> None:
            if clash:
                self._settle(clash, opened, lesson)
            else:
                self._leave(lesson)
                self._nav.notify(f"{lesson.title} is saved.")

        self._visit.change("Writing the lesson.", write, written)

    def _settle(self, clash: ChangedMeanwhile, opened: Lesson, lesson: Lesson) -> None:
        again = lesson._replace(id="", pin="")
        options: list[Option] = [("Set mine as a new lesson", partial(self.add, again))]
        if now := clash.now:
            if lesson.test_started == opened.test_started:  # A test that has begun goes on.
                lesson = lesson._replace(test_started=now.test_started)
            replace = partial(self.edit, now, lesson)
            options = [self._keep_both(lesson), ("Replace theirs with mine", replace)]
        choose(self._nav, "Nothing is saved yet", str(clash), options)

    def _leave(self, lesson: Lesson) -> None:
        """Go back to the class's page that opened the form or, with none, to This week."""
        visit, nav = self._visit, self._nav
        visit.room.classes.teach(visit.folder.path)
        visit.last_saved = lesson.id
        came_from = [at for at, page in enumerate(nav.pages) if isinstance(page, VisitPage)]
        nav.open_alone(*nav.pages[1 : came_from[-1] + 1] if came_from else [visit.tabs[0](visit)])
