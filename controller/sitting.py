"""What a game is handed: who is playing, their lesson, their lists and their luck.

A sitting never changes. When somebody else sits down, or another lesson is chosen, there is a new
one, and a game that is still open keeps its own. In a lesson the `library`, `dealer`, `options`
and `settings` are as the lesson has them, so a game needs to know nothing of lessons.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

from controller.catalog import CASHIER, WORDS
from controller.dealer import Dealer
from controller.locks import Pins
from controller.options import Options
from controller.room import Room
from controller.storage.lab import Lab
from controller.storage.personal.saves import SavedGame, Saves
from controller.storage.personal.settings import Settings
from controller.storage.places import today
from controller.storage.store import Store
from model.game import Answered, Refusal
from model.language import _

if TYPE_CHECKING:
    from controller.library import Library
    from controller.storage.results import Results
    from controller.storage.school.classes import LessonFile
    from controller.storage.school.pupil_work import PupilWork
    from model.school.lesson import Lesson, LessonWord
    from model.school.progress import LessonProgress


class Sitting:
    """It is no dataclass, because loading that module would add a twentieth to the start."""

    def __init__(
        self,
        room: Room,
        pupil: str,
        options: Options,
        settings: Settings,
        dealer: Dealer,
        file: LessonFile | None = None,
    ) -> None:
        self.room: Final = room
        self.pupil: Final = pupil  # Their name, if one was given.
        self.options: Final = options
        self.settings: Final = settings
        self.dealer: Final = dealer
        self.file: Final = file

    @property
    def store(self) -> Store:
        return self.room.store

    @property
    def saves(self) -> Saves:
        return self.room.saves

    @property
    def lab(self) -> Lab:
        return self.room.lab

    @property
    def results(self) -> Results:
        return self.room.results

    @property
    def lock(self) -> Pins:
        return self.room.lock_of(self.file)

    @property
    def lesson(self) -> Lesson | None:
        return self.file.lesson if self.file else None

    @cached_property
    def work(self) -> PupilWork:
        """The pupil's answers in the lesson's class or, with no lesson, their own practice."""
        work = self.room.work_of(self.pupil, self.file)
        if not work.was_fetched:
            work.fetch_once()
        return work

    @property
    def progress(self) -> LessonProgress | None:
        return self.work.progress.on(self.lesson) if self.lesson else None

    @property
    def test_is_due(self) -> bool:
        return bool(self.progress and self.progress.test_is_due(today()))

    @property
    def words(self) -> tuple[LessonWord, ...]:
        """The lesson's that are set for this pupil, less any in another lesson's coming test."""
        hidden = set() if self.test_is_due else self.work.progress.hidden(today())
        words = self.progress.words if self.progress else ()
        return tuple(word for word in words if word.spelling.lower() not in hidden)

    @cached_property
    def library(self) -> Library:
        if not self.lesson:
            return self.room.library
        from controller.library import Library
        from model.school.lesson import lists_of

        return Library(self.store, None, None, lists_of(self.words))

    def allows(self, game: str) -> bool:
        return self.room.allows(game)

    def check_may_play(self, game: str) -> None:
        if self.lesson and game != CASHIER:
            if game == WORDS and self.test_is_due:
                raise Refusal(_("Word Wheel comes back after your test."))
            if not self.words:
                raise Refusal(_("These words are in this week's test. Do the test first."))

    def as_it_is_now(self) -> Sitting:
        """A new one, with what has been answered or changed elsewhere since. This blocks."""
        work = self.room.work_of(self.pupil, self.file)
        (work.fetch if work.was_fetched else work.fetch_once)()
        return sit(self.room, self.file.as_it_is_now(), self.pupil) if self.file else self

    def record(self, round_id: str, game: str, answers: Iterable[Answered]) -> None:
        self.work.record(round_id, game, self.lesson, answers)

    def stage(self, game: str) -> str:
        """What must stay the same for a saved round of the lesson to go on.

        Practice would show the words of a test that has begun since, or a typo that is mended.
        """
        if not self.progress or game == CASHIER:
            return ""
        phase = f"test {self.progress.test.attempt}" if self.test_is_due else "practice"
        words = [(it.id, it.edition, it.clue, it.also, it.sound, it.picture) for it in self.words]
        return f"{phase}/{zlib.crc32(ascii(words).encode()):x}"

    @property
    def is_guarded(self) -> bool:
        """Whether the class keeps each pupil's answers from the others."""
        return bool(self.file and self.file.school.pins)

    def can_continue(self, saved: SavedGame) -> bool:
        stage = self.stage(saved.game)
        is_current = not stage or saved.stage in (stage, stage.partition("/")[0])
        return is_current and not self._may_be_anothers(saved)

    def unfinished(self, key: str = "") -> list[SavedGame]:
        """The saves that can be continued here, newest first: all, or those of one game."""
        if not self.lesson:
            return self.room.unfinished(key)
        return list(filter(self.can_continue, self._saves_of(self.lesson, key)))

    def drop_stale_rounds(self, key: str) -> None:
        """Their answers are stored, so nothing is lost with them."""
        for saved in self._saves_of(self.lesson, key) if self.lesson else ():
            if not self.can_continue(saved):
                self.saves.discard(saved.id)

    def _saves_of(self, lesson: Lesson, key: str) -> list[SavedGame]:
        own, saves = self.work.school.ids_of(self.work.pupil), self.room.allowed_saves(key)
        return [saved for saved in saves if saved.lesson == lesson.id and _pupil_of(saved) in own]

    def _may_be_anothers(self, saved: SavedGame) -> bool:
        """Anybody can pick any name, and a saved round shows what was typed in it.

        So it goes on only until the pupil gets up. After that, a new round asks what was left.
        """
        if not (self.is_guarded or (self.lesson and self.test_is_due)):
            return False
        given = (answer.id for answer in self.work.answers if answer.round == saved.id)
        return not self.work.given_here.issuperset(given)


def sit(room: Room, file: LessonFile | None = None, name: str | None = None) -> Sitting:
    """For the pupil of this name, or else whoever is at the keyboard."""
    name = room.pupil if name is None else name
    if not file:
        return Sitting(room, name, room.options, room.settings, room.dealer)
    lesson, pupil = file.lesson, file.school.pupil_named(name, file.lesson)
    if not lesson.has_begun(today()):
        raise Refusal(
            _("{title} has not begun yet. Its first day is {day}.").format(
                title=lesson.title, day=lesson.first_day
            )
        )
    options = room.options._replace(
        spelling_way=pupil.way or lesson.way or room.options.spelling_way,
        test=False,
        level=lesson.level or room.options.level,
    )
    fixed = {"till": lesson.till, "rules": lesson.rules}
    settings = room.settings.with_fixed({key: value for key, value in fixed.items() if value})
    dealer = room.dealer_under(lesson.code, pupil.id, lesson.id) if lesson.code else room.dealer
    return Sitting(room, file.school.label(pupil), options, settings, dealer, file)


def sitting_for(room: Room, saved: SavedGame) -> Sitting:
    """The one in which a saved game goes on. For a lesson's, this blocks."""
    if not saved.lesson:
        return sit(room, None, room.pupil or saved.pupil)
    file = next((each for each in room.lessons if each.lesson.id == saved.lesson), None)
    try:
        file = file or room.classes.open_lesson(Path(saved.lesson_path))
    except Refusal as refusal:
        raise Refusal(
            _("Open that game's lesson first. {refusal}").format(refusal=refusal)
        ) from refusal
    if file.lesson.id != saved.lesson:
        raise Refusal(
            _("Open that game's lesson first. {name} is now another one.").format(
                name=file.path.name
            )
        )
    sitting = sit(room, file).as_it_is_now()
    if _pupil_of(saved) not in sitting.work.school.ids_of(sitting.work.pupil):
        raise Refusal(_("That round was another pupil's."))
    return sitting


def _pupil_of(saved: SavedGame) -> str:
    from model.school.pupils import id_for_name

    return saved.pupil_id or id_for_name(saved.pupil)
