"""The one form in which a lesson is set or edited."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from controller.lists.editor import Edited, WordsPage
from controller.pages.controls import Choice, Command, Field
from controller.pages.date_field import DateField, form_hints
from controller.pages.page import FieldRefusal, Page, Pages, read_field
from controller.room import Room
from controller.storage.places import today
from controller.teacher.audience import EVERYONE, AudienceChoice, AudiencePage, GroupsAndPupils
from controller.teacher.lesson_choices import LessonChoices
from controller.teacher.lesson_saving import LessonSaver, namesake_of
from controller.teacher.new_lesson import ask_for_words, title_for
from controller.teacher.reading_aloud import how_the_test_asks
from controller.teacher.register import NamesReadPage, open_register, paste_register
from controller.teacher.visit import Action, Visit
from controller.teacher.word_checks import (
    AnswersPage,
    ask_for_sentences,
    ask_for_sides,
    has_two_sides,
    needing_a_sentence,
    with_choices,
)
from model.puzzles.puzzle import PuzzleList
from model.register import RegisterEntry
from model.school import editing
from model.school.enrolment import enrolled
from model.school.lesson import SPELL, Lesson, check_lesson, read_title
from model.school.school_class import SchoolClass
from model.wording import counted, some_of


def open_lesson_form(
    visit: Visit, lesson: Lesson, has_its_words: bool = False, path: Path | None = None
) -> None:
    """One with no id is a new lesson. If it has no words yet, she is asked for them."""
    if not (lesson.id or lesson.words or has_its_words):
        ask_for_words(visit.nav, visit.room, partial(setattr, visit, "draft", lesson))
        return
    form = LessonFormPage(visit.nav, visit.room, lesson, visit, path)
    visit.unlock("edit it", partial(visit.nav.open, form), [lesson] if lesson.id else [])


class LessonFormPage(Page):
    default = "set"
    back_label = "Cancel"
    keeps_pin = True
    help = (
        "A lesson is practice until its test begins: on its test day, or when you start it from "
        "This week. With no test day it stays practice.",
        "A test never shows the words. Those with no clue, you read aloud from a numbered sheet.",
        "For a new class, copy the names from your register and paste them, or open its export. "
        "With no names, each pupil types their own.",
        "More choices has Be the cashier and the class code, with which every pupil gets the same "
        "puzzles, spins and sales.",
        "The next lesson starts from these choices, but not from these days.",
    )

    def __init__(
        self,
        nav: Pages,
        room: Room,
        lesson: Lesson,
        visit: Visit | None = None,
        path: Path | None = None,
    ) -> None:
        """With no `visit` there is no class yet, and `make_class` must lead to `set_in`."""
        super().__init__(nav)
        self.make_class: Callable[[Sequence[RegisterEntry]], object] = lambda _: None
        self._visit, self._path, self._opened = visit, path, lesson
        self.pins = visit.pins if visit else self.pins
        self.school = visit.school if visit else SchoolClass()
        self.takes_register = not self.school.present
        self._register: Sequence[RegisterEntry] = ()
        self._checked = {word.spelling for word in lesson.words if lesson.id}
        self.title = "Edit the lesson" if lesson.id else "Set for the class"
        now = date.fromisoformat(today())
        self._suggested = "" if lesson.title else title_for(lesson, now)
        self.name = Field("title", "Title that pupils see", lesson.title or self._suggested)
        self.audience = AudienceChoice(self.school, lesson)
        started = "The test has been started." if lesson.test_started else "Or when you start it."
        self.first_day = _day_field(
            "First day", now, lesson.first_day, "As soon as it is set.", self._name_after_its_day
        )
        self.test_day = _day_field("Test day", now, lesson.test_day, started)
        self.choices = LessonChoices(lesson, room.allows)
        self._take_words(lesson)
        self.focus = "paste names" if self.takes_register and not self.school.lessons else "set"

    @property
    def status(self) -> str:
        words = [word.spelling for word in self.lesson.words]
        told = f"Pupils spell {some_of(words, 3)}." if words else "No words."
        return f"{self.school.name}. {told}" if self._visit else told

    @property
    def names(self) -> str:
        if names := [entry.name for entry in self._register]:
            return f"{counted(len(names), 'name')}: {some_of(names, 3)}."
        return "No names yet. Without them, pupils type their own."

    @property
    def sound_alike(self) -> str:
        words = self._sound_alike if self.choices.offers(SPELL) else []
        names = some_of([word.spelling for word in words], 6)
        return names and f"By ear, a pupil cannot tell these from other words: {names}."

    def shows(self, control: Choice | Field) -> bool:
        if control is self.test_day:
            return self.choices.offers(SPELL)
        return self.choices.applies(control, bool(self.lesson.words))

    def describe(self) -> tuple[str, ...]:
        names = self.names if self.takes_register else ""
        return tuple(filter(None, (self.status, names, self.sound_alike)))

    def hints(self) -> list[tuple[str, str]]:
        return form_hints(self.focus, self.first_day, self.test_day)

    def commands(self) -> list[Command]:
        sentences = partial(ask_for_sentences, self.nav, self.lesson, self._take_words)
        answers = partial(self._check_answers, "Use these answers", lambda: None)
        sides = partial(ask_for_sides, self.nav, self.lesson, self._take_words)
        preview = partial(NamesReadPage, self.nav, then=self._take_names)
        paste = partial(paste_register, self.nav, preview)
        register = partial(open_register, self.nav, preview)
        all_and_whether = (
            (Command("set", "Save" if self.lesson.id else "Set the lesson", self._set), True),
            (Command("edit words", "Edit the words", self._edit_words, "Ctrl+E"), True),
            (Command("answers", "Check the answers", answers, "Ctrl+K"), self._with_choices),
            (Command("sentences", "Type their sentences", sentences, "Ctrl+T"), self.sound_alike),
            (Command("sides", "Change sides", sides, "Ctrl+B"), self._has_two_sides),
            (Command("some", "Some pupils", self._choose_pupils, "Ctrl+P"), self.school.present),
            (Command("paste names", "Paste names", paste, "Ctrl+V"), self.takes_register),
            (Command("open names", "Open a register", register, "Ctrl+O"), self.takes_register),
            (Command("more", "More choices", self._show_all, "Ctrl+M"), not self.choices.shows_all),
        )
        return [
            command._replace(once=command.name == "set", hint=command.name == "paste names")
            for command, applies in all_and_whether
            if applies
        ]

    def set_in(self, visit: Visit) -> None:
        """The class has been made, or found, and has the register's pupils."""
        self._visit, self._register, self.takes_register = visit, (), False
        visit.pins.update(self.pins)
        self.pins, self.school = visit.pins, visit.school
        self._set()

    def _name_after_its_day(self) -> None:
        if self.name.text == self._suggested and (day := self.first_day.day):
            dated = self._opened._replace(first_day=day.isoformat())
            self.name.text = self._suggested = title_for(dated, date.fromisoformat(today()))

    def _show_all(self) -> None:
        self.choices.shows_all = True
        first = self.choices.cashier if self.shows(self.choices.cashier) else self.choices.code
        self.nav.display.refresh()
        self.nav.focus(first.name)

    def _take_names(self, pupils: Sequence[RegisterEntry]) -> None:
        before = self._visit.school if self._visit else SchoolClass()
        self._register, self.school = pupils, enrolled(before, pupils, today()).school
        self._take_audience(EVERYONE)

    def _choose_pupils(self) -> None:
        chosen = self.audience.chosen
        self.nav.open(AudiencePage(self.nav, self.school, chosen, self._take_audience))

    def _take_audience(self, chosen: GroupsAndPupils) -> None:
        self.audience.offer(self.school, chosen)
        self.focus = "set"

    def _edit_words(self) -> None:
        def take(edited: Edited) -> None:
            entries: list[editing.EditedWord] = []
            for puzzle, place in edited:
                was = None if place is None else words[place]
                beside = was or (entries[-1] if entries else next(iter(words), None))
                if was and not self.lesson.id and was.spelling != puzzle.word:
                    was = None  # It may be an earlier lesson's word, and there it stays as it is.
                entries.append(editing.EditedWord(puzzle, beside.list_name if beside else "", was))
            self._take_words(editing.with_words(self.lesson, entries, self.school.lessons))

        words = self.lesson.words
        puzzles = PuzzleList(self.lesson.title, tuple(word.puzzle for word in words))
        self.nav.open(WordsPage(self.nav, "The lesson's words", puzzles, take))

    def _take_words(self, lesson: Lesson) -> None:
        self.lesson, self.focus = lesson, "set"
        self._with_choices = with_choices(lesson.words)
        self._has_two_sides = has_two_sides(lesson.words)
        self._sound_alike = needing_a_sentence(lesson.words)
        self.choices.test_way.options[""] = how_the_test_asks(lesson)

    def _check_answers(self, button: str, then: Action) -> None:
        def take(lesson: Lesson) -> None:
            self._checked.update(word.spelling for word in lesson.words)
            self._take_words(lesson)
            then()

        self.nav.open(AnswersPage(self.nav, self.lesson, button, take))

    def _filled_in(self) -> Lesson:
        title, (groups, pupils) = read_field(self.name, read_title), self.audience.chosen
        first_day, test_day = (
            day.isoformat() if (day := field.checked()) else ""
            for field in (self.first_day, self.test_day)
        )
        if test_day and test_day < first_day:
            raise FieldRefusal(self.test_day, "The test day comes before the first day.")
        lesson = self.choices.applied_to(self.lesson)
        is_put_off = test_day != lesson.test_day and test_day > today()
        is_for_the_same = (groups, pupils) == (lesson.groups, lesson.pupils) and not self._register
        lesson = lesson._replace(
            title=title,
            # A list that came with no name takes the lesson's.
            words=tuple(
                it if it.list_name else it._replace(list_name=title, category=it.category or title)
                for it in lesson.words
            ),
            groups=groups,
            pupils=pupils,
            takes_any_name=lesson.takes_any_name and is_for_the_same,
            first_day=first_day,
            test_day=test_day,
            test_started=lesson.test_started and not is_put_off,
        )
        check_lesson(lesson)
        if lesson.id and title != self._opened.title and namesake_of(self.school, lesson):
            raise FieldRefusal(self.name, "Another lesson has that title.")
        return lesson

    def _set(self) -> None:
        lesson, visit, pupils = self._filled_in(), self._visit, self._register
        is_unchecked = any(word.spelling not in self._checked for word in self._with_choices)
        if is_unchecked and SPELL in lesson.activities:
            self._check_answers("Save" if lesson.id else "Set the lesson", self._set)
        elif not visit:
            self.make_class(pupils)
        elif pupils:

            def save() -> None:
                self._register, self.takes_register = (), False
                self._save(visit, lesson)

            label = "Adding the pupils."
            visit.change_class(label, lambda it: enrolled(it, pupils, today()).school, save)
        else:
            self._save(visit, lesson)

    def _save(self, visit: Visit, lesson: Lesson) -> None:
        saving = LessonSaver(visit, self._path)
        if lesson.id:
            saving.edit(self._opened, lesson)
        else:
            saving.add(lesson._replace(pin=""))


def _day_field(
    label: str, today: date, day: str, when_empty: str, changed: Action | None = None
) -> DateField:
    given = date.fromisoformat(day) if day else None
    field = DateField(label.lower(), label, today, given, changed, when_empty)
    field.visited = True  # Enter need not stop at it.
    return field
