"""The pupil's corner of the game room: who is playing, this week's lesson, and their own work."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING

from controller.catalog import kind_named
from controller.games.room_page import GamePages
from controller.pages.controls import Command
from controller.shell.lessons import Lessons
from controller.shell.naming import ask_name
from controller.storage.personal.saves import SavedGame
from model.game import Refusal
from model.names import name_key

if TYPE_CHECKING:
    from controller.storage.records import LessonFile, Work


class PupilCorner:
    def __init__(
        self,
        nav: GamePages,
        lessons: Lessons,
        start: Callable[[str], object],
        renamed: Callable[[], object],
    ) -> None:
        """`start` opens a game of the lesson in play. `renamed` hears of a change of pupil."""
        self._nav, self._room, self._lessons = nav, nav.sitting, lessons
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
        is_newest = all(
            file and each.lesson.set_at <= file.lesson.set_at for each in self._room.lessons
        )
        what = "A test" if file and file.lesson.test else "This week" if is_newest else "A lesson"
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
        is_away = bool(file and file.path.parent not in self._room.lesson_folders)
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
            Command(
                "open",
                "Open a lesson",
                lambda: schoolwork().browse(self._nav, self._offer),
                "Ctrl+O",
            ),
            Command("mine", "My results", self._open_my_results, "M"),
        ]

    def play(self, key: str) -> None:
        """Go straight into an activity of the lesson in play, or else of the first."""
        file = self._room.lesson_file or self._lessons.first
        if not file or key not in file.lesson.offered(self._room.allows):
            raise Refusal(f"{kind_named(key).title} is not part of this lesson.")

        def start(_: Work) -> None:
            self._room.enter_lesson(file)
            self._start(key)

        self._with_work(file, start)

    def with_name(self, then: Callable[[], object]) -> None:
        """Where the class's results are collected, ask once who is playing."""
        if self._name_was_asked or self._room.pupil or not self._room.lab.results:
            then()
        else:
            self._name_was_asked = True
            self._ask(None, then)

    def change(self, then: Callable[[], object]) -> None:
        """Whatever the last pupil was playing stays saved, under their name."""
        self._ask(self._room.lesson_file, then)

    def hand_in(self) -> None:
        file = self._room.lesson_file or self._lessons.first
        self._with_work(file, partial(schoolwork().hand_in, self._nav))

    def enter_lesson_of(self, saved: SavedGame, then: Callable[[], object]) -> None:
        def found(file: LessonFile) -> None:
            def enter(_: Work) -> None:
                if name_key(self._room.pupil) == name_key(saved.pupil):
                    self._lessons.put_first(file)
                    self._room.enter_lesson(file)
                    then()

            self._with_work(file, enter)

        self._nav.in_background("Opening the lesson.", lambda _: self._room.lesson_of(saved), found)

    def _offer(self, file: LessonFile) -> None:
        self._lessons.remember(file)
        self._lessons.put_first(file)
        self._nav.open_alone()
        self._nav.lobby.focus = next(map(command_for, self.activities), "")

    def _choose_lesson(self) -> None:
        schoolwork().choose_lesson(self._nav, self._room, self._offer)

    def _open_my_results(self) -> None:
        def show(work: Work) -> None:
            self._nav.open(schoolwork().MyResultsPage(self._nav, self._room, work))

        self._with_work(self._lessons.first, show)

    def _with_work(self, file: LessonFile | None, then: Callable[[Work], object]) -> None:
        """Once there is a name that the lesson takes, and that pupil's answers have come."""
        if file and not file.lesson.takes(self._room.pupil):
            self._ask(file, partial(self._with_work, file, then))
            return
        if file:
            self._room.pupil = file.lesson.pupil_named(self._room.pupil)
        work = self._room.work_on(file, wait=False)
        if work.was_fetched:
            then(work)
        else:
            looking = "Looking for your work."
            self._nav.in_background(looking, lambda _: work.fetch(), lambda _: then(work))

    def _ask(self, needed_for: LessonFile | None, then: Callable[[], object]) -> None:
        def named(name: str) -> None:
            if self._room.pupil not in ("", name):
                self._nav.open_alone()
                self._renamed()
            self._room.leave_lesson()
            self._room.pupil, self._name_was_asked = name, True
            if needed_for and was_in_play:
                self._room.enter_lesson(needed_for)
            self._lessons.look_at_work()
            then()

        was_in_play = self._room.lesson_file is not None
        file = needed_for or self._lessons.first
        read = needed_for.lesson.pupil_named if needed_for else None
        ask_name(self._nav, file.lesson.roster if file else (), named, read)


def command_for(activity: str) -> str:
    return f"lesson {activity}"


def schoolwork() -> ModuleType:
    from controller.shell import schoolwork

    return schoolwork
