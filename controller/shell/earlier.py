"""A pupil's earlier lessons, the latest first, each with its wheel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Command
from controller.pages.dialogs import closing
from controller.storage.school.classes import LessonFile
from model.language import N_, _
from model.school.week import steps_of

WEEKS_AT_ONCE = 12
WEEK_COMMANDS = tuple(f"week {place}" for place in range(WEEKS_AT_ONCE))


class EarlierWeeksPage(RoomPage):
    title = N_("Earlier weeks")
    help = (N_("Choose a lesson to practice it again."),)

    def __init__(self, nav: GamePages, then: Callable[[LessonFile], object]) -> None:
        super().__init__(nav)
        self._files, self._then = self.sitting.room.lessons[1:], then
        self._first_shown = 0

    def steps(self, place: int) -> tuple[int, ...]:
        room = self.sitting.room
        for file in self._shown[place : place + 1]:
            return steps_of(room.work_of(room.pupil, file).progress.on(file.lesson))
        return ()

    def commands(self) -> list[Command]:
        commands = [
            Command(name, file.lesson.title, closing(self.nav, partial(self._then, file)), menu="")
            for name, file in zip(WEEK_COMMANDS, self._shown, strict=False)
        ]
        more = Command("more", _("More weeks"), self._turn_page, repeats=True)
        return [*commands, more] if len(self._files) > WEEKS_AT_ONCE else commands

    @property
    def _shown(self) -> list[LessonFile]:
        return self._files[self._first_shown : self._first_shown + WEEKS_AT_ONCE]

    def _turn_page(self) -> None:
        following = self._first_shown + WEEKS_AT_ONCE
        self._first_shown = following if following < len(self._files) else 0
        self.nav.display.say(self._shown[0].lesson.title)
