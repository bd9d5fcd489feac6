"""The two ways from the game room to the teacher's pages: For teachers, and Set for the class."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from controller.library import LibraryList
from controller.pages.dialogs import choose
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.school.teaching import TaughtClasses
from controller.teacher.lesson_form import LessonFormPage, open_lesson_form
from controller.teacher.new_lesson import drafted
from controller.teacher.term_lists import use_as_term
from controller.teacher.visit import Visit, VisitPage
from controller.teacher.way_in import WayIn, way_to_this_week
from model.puzzles.puzzle import PuzzleList
from model.school.school_class import SchoolClass


def teachers_page(nav: Pages, room: Room) -> None:
    way_in = way_to_this_week(nav, room)
    way_in.find(way_in.choose_among)


def set_for_class(nav: Pages, room: Room, words: LibraryList | None, section: str) -> None:
    lists = words.for_lessons(section) if words else []
    if len(lists) < 2:
        _set(nav, room, lists)
        return
    options = [
        ("A lesson for each, a week apart", partial(_set, nav, room, lists, as_term=words)),
        ("One lesson of them all", partial(_set, nav, room, lists)),
    ]
    text = "To set one alone, go back and choose it under Section."
    choose(nav, f"The list has {len(lists):,} sections", text, options)


def _set(
    nav: Pages, room: Room, lists: Sequence[PuzzleList], as_term: LibraryList | None = None
) -> None:
    def set_in(visit: Visit) -> None:
        if as_term:
            visit.unlock("set a term", partial(use_as_term, visit, as_term))
        else:
            open_lesson_form(visit, drafted(visit.school, lists, visit.draft), has_its_words=True)

    def found(taught: TaughtClasses) -> None:
        if taught.folders:
            way_in.choose_among(taught)
        elif as_term:
            way_in.make_class()
        else:
            way_in.as_teacher("set a lesson", partial(_set_first_lesson, nav, room, lists))

    way_in = WayIn(nav, room, "set a lesson", set_in)
    if visit := next((page.visit for page in nav.pages if isinstance(page, VisitPage)), None):
        set_in(visit)
    else:
        way_in.find(found)


def _set_first_lesson(nav: Pages, room: Room, lists: Sequence[PuzzleList]) -> None:
    """The form comes first, and its class is made when the lesson is set."""
    form = LessonFormPage(nav, room, drafted(SchoolClass(), lists))
    way_in = WayIn(nav, room, "set a lesson", form.set_in)
    form.make_class = way_in.make_class
    nav.open(form)
