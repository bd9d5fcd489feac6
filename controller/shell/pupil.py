"""The pupil's corner of the game room: who is playing, this week's lesson, and their own work."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from controller.catalog import kind_named
from controller.games.room_page import GamePages
from controller.pages.controls import Command
from controller.shell.lessons import Lessons
from controller.shell.naming import ask_name
from controller.sitting import Sitting, sit
from controller.storage.places import today
from model.game import Refusal

if TYPE_CHECKING:
    from controller.storage.school.classes import LessonFile


class PupilCorner:
    def __init__(
        self,
        nav: GamePages,
        lessons: Lessons,
        start: Callable[[str], object],
        renamed: Callable[[], object],
    ) -> None:
        """`start` opens a game of the lesson in play. `renamed` hears of a change of pupil."""
        self._nav, self._room, self._lessons = nav, nav.sitting.room, lessons
        self._start, self._renamed = start, renamed
        self._name_was_asked = bool(self._room.pupil)

    @property
    def activities(self) -> list[str]:
        """The first lesson's, as far as the lab allows them."""
        file = self._lessons.first
        return list(filter(self._room.allows, file.lesson.activities)) if file else []

    @property
    def title(self) -> str:
        return self._lessons.first.lesson.title if self._lessons.first else ""

    @property
    def heading(self) -> str:
        file = self._lessons.first
        is_newest = all(file and each.lesson.day <= file.lesson.day for each in self._room.lessons)
        work = self._lessons.work
        if file and (
            work.progress.on(file.lesson).test_is_due(today())
            if work
            else file.lesson.test_has_begun(today())
        ):
            what = "A test"
        else:
            what = "This week" if is_newest else "A lesson"
        return f"{what}, for {self._room.pupil}" if self._lessons.work else what

    @property
    def status(self) -> str:
        if not self.activities:
            return "Its games are turned off in this lab's lamegame.ini."
        if not self._lessons.work:
            return "Choose a game, and then your name."
        return self._lessons.standing.words

    @property
    def note(self) -> str:
        waiting = "Your answers are safe here. To give them to your teacher, press Hand in."
        return waiting if self._lessons.standing.is_waiting else ""

    @property
    def should_hand_in(self) -> bool:
        """A lesson that was opened by hand may be a copy, in a folder that no teacher sees."""
        file, standing = self._lessons.first, self._lessons.standing
        is_away = bool(
            file and not (file.school.id or file.folder.path in self._room.lesson_folders)
        )
        return standing.is_waiting or (standing.has_answers and is_away)

    def describe(self) -> tuple[str, ...]:
        parts = (f"{self.heading}: {self.title}.", self.status, self.note)
        return tuple(filter(None, parts)) if self.title else ()

    def commands(self) -> list[Command]:
        commands = [
            Command(command_for(key), kind_named(key).title, partial(self.play, key), menu="")
            for key in self.activities
        ]
        if len(self._room.lessons) > 1:
            commands.append(Command("lessons", "Other lessons", self._choose_lesson, "L"))
        if self._lessons.standing.has_answers:
            commands.append(Command("hand in", "Hand in", self.hand_in, "H"))
        return [
            *commands,
            Command("open", "Open a lesson", self._browse, "Ctrl+O"),
            Command("mine", "My results", self._open_my_results, "M"),
        ]

    def play(self, key: str) -> None:
        """Go straight into an activity of the lesson in play, or else of the first."""

        def start(sitting: Sitting) -> None:
            if not sitting.lesson or key not in sitting.lesson.offered(self._room.allows):
                raise Refusal(f"{kind_named(key).title} is not part of this lesson.")
            sitting.check_may_play(key)
            self._nav.sitting = sitting
            self._start(key)

        self._with_sitting(start)

    def with_name(self, then: Callable[[], object]) -> None:
        """Where the class's results are collected, ask once who is playing."""
        if self._name_was_asked or self._room.pupil or not self._room.lab.results:
            then()
        else:
            self._name_was_asked = True
            self._ask(None, then)

    def change(self, then: Callable[[], object]) -> None:
        """Whatever the last pupil was playing stays saved, under their name."""
        self._ask(self._nav.sitting.file, then)

    def hand_in(self) -> None:
        from controller.shell.schoolwork import hand_in

        self._with_sitting(partial(hand_in, self._nav))

    def _offer(self, file: LessonFile) -> None:
        self._lessons.remember(file)
        self._room.opened.insert(0, file.folder)
        self._lessons.put_first(file)
        self._nav.open_alone()
        self._nav.lobby.focus = next(map(command_for, self.activities), "")

    def _browse(self) -> None:
        from controller.shell.schoolwork import browse

        browse(self._nav, self._room, self._offer)

    def _choose_lesson(self) -> None:
        from controller.shell.schoolwork import choose_lesson

        choose_lesson(self._nav, self._room, self._offer)

    def _open_my_results(self) -> None:
        from controller.shell.schoolwork import MyResultsPage

        self._with_sitting(lambda sitting: self._nav.open(MyResultsPage(self._nav, sitting)))

    def _with_sitting(self, then: Callable[[Sitting], object]) -> None:
        """Once there is a name that the lesson takes, and that pupil's answers have come."""
        file = self._nav.sitting.file or self._lessons.first
        if file and not file.school.pupil_called(self._room.pupil, file.lesson):
            self._ask(file, partial(self._with_sitting, then))
            return
        sitting = sit(self._room, file)
        self._room.seat(sitting.pupil)
        self._nav.in_background("Looking for your work.", lambda _: sitting.as_it_is_now(), then)

    def _ask(self, needed_for: LessonFile | None, then: Callable[[], object]) -> None:
        """Of a class's lessons, the next pupil gets their own."""

        def named(name: str) -> None:
            if self._room.pupil != name:
                self._nav.open_alone()
                self._renamed()
            self._room.seat(name)
            self._name_was_asked = True
            self._lessons.arrange()
            is_theirs = in_play and in_play.school.pupil_called(name, in_play.lesson)
            self._nav.sitting = sit(self._room, in_play if is_theirs else None)
            self._lessons.look_at_work()
            then()

        def read(typed: str) -> str:
            return school.label(school.pupil_named(typed, lesson))

        in_play, file = self._nav.sitting.file, needed_for or self._lessons.first
        if not file:
            ask_name(self._nav, (), named)
            return
        school = file.school
        lesson = (
            file.lesson if file.lesson.takes_any_name or self._lessons.is_chosen(file) else None
        )
        names = [
            school.label(it) for it in (school.pupils_of(lesson) if lesson else school.present)
        ]
        ask_name(self._nav, names, named, read if needed_for else None)


def command_for(activity: str) -> str:
    return f"lesson {activity}"
