"""One run of the game room: its settings, its files, its luck, and who is playing what.

The window and the console each sit on top of a `Room`. What only some runs need is made on
first use.

While a lesson is in play, `library`, `dealer`, `options` and `settings` are as the lesson has
them. So a game that sets itself up from those needs to know nothing of lessons.
"""

from __future__ import annotations

import os
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from controller.catalog import KINDS, Kind
from controller.dealer import Dealer
from controller.locks import Pins, lesson_lock, room_lock
from controller.options import Options
from controller.storage.lab import Lab
from controller.storage.lookout import WAITING
from controller.storage.personal.saves import SavedGame, Saves
from controller.storage.personal.settings import Settings
from controller.storage.store import Store
from model.game import Refusal
from model.names import name_key, tidy_name
from model.word_wheel.seats import most_rounds, read_rounds

if TYPE_CHECKING:
    from controller.library import Library
    from controller.storage.records import Classroom, LessonFile, Results, Work
    from model.school.lesson import Lesson

CLOSING_WAIT_SECONDS = 5
MOST_SAVES_OFFERED = 9
ANSWERS_WAIT = "Your answers are safe here. The class folder gets them later."


class _Outside(NamedTuple):
    """What a lesson has set aside, to be put back."""

    options: Options
    dealer: Dealer


class Room:
    def __init__(
        self,
        options: Options,
        home: Path,
        lab: Lab,
        system: dict[str, str],
        program: Path | None = None,
    ) -> None:
        self.options = options
        self.lab = lab
        folders = filter(None, (program, lab.puzzles, lab.results))
        self.lesson_folders = list(dict.fromkeys(Path(os.path.abspath(at)) for at in folders))
        self.store = Store(home)
        self.saves = Saves(self.store)
        self.dealer = Dealer(self.store, options.seed or "")
        self.troubles: list[str] = []  # With lessons and their folders, for an adult to read.
        self.pupil = ""  # Who is playing, if that was asked and answered.
        self.lessons: list[LessonFile] = []  # Those that the game room offers, in its order.
        self.recalled: set[Path] = set()  # Those only remembered from an earlier start.
        self.lesson_file: LessonFile | None = None  # The one in play.
        self._outside: _Outside | None = None
        self._libraries: dict[bool, Library] = {}  # By whether a lesson is in play.
        self._dealers: dict[tuple[str, str, str], Dealer] = {}
        self._works: dict[tuple[str, LessonFile | None], Work] = {}
        self._results: Results | None = None
        self._classroom: Classroom | None = None
        # What the system says is about this very pupil's needs, so it outranks the lab's taste.
        defaults = lab.settings | system
        for key in lab.settings.keys() & {"voice", "screen_reader"}:
            defaults[key] = lab.settings[key]  # But a touch screen passes for a screen reader.
        self.settings = Settings(self.store, defaults)
        voice = "on" if options.speak else ""
        asked = {"till": options.till, "rules": options.rules, "voice": voice}
        asked["screen_reader"] = "on" if options.screen_reader else ""
        for key, value in asked.items():
            if value:
                self.settings.override(key, value)
        if options.game and not self.allows(options.game):
            raise Refusal(f"--game {options.game}: this lab's lamegame.ini leaves that game out.")
        if options.lesson is not None:
            self._take_lesson_given(_records().open_lesson(Path(options.lesson)))
        elif options.name is not None:
            self.pupil = tidy_name(options.name)
        if options.resume and not self.unfinished(options.game):
            raise Refusal(f"--resume: there is {self.nothing_to_resume(options.game)}.")
        if options.puzzles:
            self.library.open_files(options.puzzles, options.way)
        self._check_rounds()
        if lab.results:
            self.results.deliver()
        if self.store.names(WAITING):
            self.classroom.deliver()

    def _check_rounds(self) -> None:
        """Only a long match needs the list to be read at the start."""
        if read_rounds(self.options.rounds, None) > most_rounds(0):
            phrases = sum(file.lesson.word_count for file in self.lessons)
            phrases = phrases or len(self.library.pool())
            try:
                read_rounds(self.options.rounds, phrases)
            except Refusal as refusal:
                raise Refusal(f"--rounds: {refusal}") from refusal

    def _take_lesson_given(self, file: LessonFile) -> None:
        options, lesson = self.options, file.lesson
        self.lessons = [file]
        if options.name is not None:
            self.pupil = lesson.pupil_named(options.name)
        if options.game and options.game not in lesson.activities:
            offered = ", ".join(lesson.activities)
            raise Refusal(f"--game {options.game}: {lesson.title} offers only {offered}.")
        if options.resume:
            self.enter_lesson(file)

    @property
    def library(self) -> Library:
        if (in_lesson := self.lesson is not None) not in self._libraries:
            from controller.library import Library

            language = None if self.options.puzzles else self.options.list_language
            lists = self.lesson.lists if self.lesson else ()
            self._libraries[in_lesson] = Library(self.store, self.lab.puzzles, language, lists)
        return self._libraries[in_lesson]

    @property
    def results(self) -> Results:
        self._results = self._results or _records().Results(self.store, self.lab.results)
        return self._results

    @property
    def classroom(self) -> Classroom:
        self._classroom = self._classroom or _records().Classroom(self.store, self.lesson_folders)
        return self._classroom

    @property
    def lesson(self) -> Lesson | None:
        """The lesson in play."""
        return self.lesson_file.lesson if self.lesson_file else None

    def enter_lesson(self, file: LessonFile) -> None:
        """Play by this lesson until `leave_lesson`."""
        if file == self.lesson_file:
            return
        self.leave_lesson()
        lesson = file.lesson
        fixed = {"till": lesson.till, "rules": lesson.rules}
        self.settings.fix({key: value for key, value in fixed.items() if value})
        self._outside = _Outside(self.options, self.dealer)
        self.lesson_file = file
        self.options = self.options._replace(
            spelling_way=lesson.way or self.options.spelling_way,
            test=lesson.test,
            level=lesson.level or self.options.level,
        )
        if lesson.code:  # Each pupil's games are counted from the code's first.
            whose = (name_key(self.pupil), lesson.id, lesson.code)
            self.dealer = self._dealers.setdefault(whose, Dealer(self.store, lesson.code))

    def leave_lesson(self) -> None:
        if self._outside:
            self.options, self.dealer = self._outside
        self.settings.fix({})
        self.lesson_file = self._outside = None
        self._libraries.pop(True, None)

    def lesson_of(self, saved: SavedGame) -> LessonFile:
        """The lesson that a saved round counts for. This may block."""
        known = (each for each in self.lessons if each.lesson.id == saved.lesson)
        try:
            file: LessonFile = next(known, None) or _records().open_lesson(Path(saved.lesson_path))
        except Refusal as refusal:
            raise Refusal(f"Open that game's lesson first. {refusal}") from refusal
        if file.lesson.id != saved.lesson:
            raise Refusal(f"Open that game's lesson first. {file.path.name} is now another one.")
        return file

    @property
    def work(self) -> Work:
        """The pupil's answers to the lesson in play or, with none, their own practice."""
        return self.work_on(self.lesson_file)

    def work_on(self, file: LessonFile | None, wait: bool = True) -> Work:
        """The first time, this may `wait` for the answers that were given on other computers."""
        key = (name_key(self.pupil), file)
        for (name, _), work in list(self._works.items()):
            if name != key[0]:  # Somebody else has sat down.
                work.sitting = set()
        if key not in self._works:
            self._works[key] = self.classroom.work(self.pupil, file)
        if wait and not self._works[key].was_fetched:
            self._works[key].fetch()
        return self._works[key]

    @property
    def menu(self) -> list[Kind]:
        """The games that have a number, in order."""
        return [kind for kind in KINDS if kind.has_number and self.allows(kind.key)]

    def allows(self, key: str) -> bool:
        kinds = [kind for kind in KINDS if kind.key == key]
        games = [game for kind in kinds for game in kind.mode_of or (key,)]
        return any(not self.lab.games or game in self.lab.games for game in games)

    def unfinished(self, key: str = "") -> list[SavedGame]:
        """The saves that can be continued here, newest first: all, or those of one game."""
        return [
            saved
            for saved in self.saves.unfinished()
            if self.allows(saved.game) and key in ("", saved.game) and self._is_own(saved)
            if self.lab.betting or not saved.setup.get("betting")
        ][:MOST_SAVES_OFFERED]

    def _is_own(self, saved: SavedGame) -> bool:
        """A save with no name is anybody's. A lesson's is never offered to a stranger."""
        if self.lesson and saved.lesson != self.lesson.id:
            return False
        if self.pupil and saved.pupil:
            return name_key(saved.pupil) == name_key(self.pupil)
        return not saved.lesson

    def nothing_to_resume(self, key: str) -> str:
        others = [saved for saved in self.saves.unfinished() if key in ("", saved.game)]
        if others and not any(map(self._is_own, others)):
            whose = f"of {self.pupil}'s" if self.pupil else "without a name"
            return f"no unfinished game {whose} on this computer"
        why = " that this lab's lamegame.ini allows" if others else ""
        return f"no unfinished game on this computer{why}"

    def lock_of(self, lesson: Lesson | None) -> Pins:
        """What guards a lesson's words and its report or, with none, all else."""
        if lesson:
            return lesson_lock(self.lab, lesson.pin)
        of_the_class = (file for file in self.lessons if file.path.parent in self.lesson_folders)
        opened = (file for file in self.lessons if file.path not in self.recalled)
        pins = ([file.lesson.pin for file in files] for files in (of_the_class, opened))
        return room_lock(self.lab, *pins)

    @property
    def has_pin(self) -> bool:
        return self.lock_of(self.lesson).has_pin

    def check_pin(self, typed: str) -> None:
        self.lock_of(self.lesson).check_pin(typed)

    @property
    def is_writing(self) -> bool:
        return any(each and each.busy for each in (self.store, self._results, self._classroom))

    def take_notices(self) -> list[str]:
        """A pupil is spared the details of why answers wait. They go into `troubles`."""
        notices = self.store.take_notices() + (
            self._results.take_notices() if self._results else []
        )
        if details := self._classroom and self._classroom.take_notices():
            self.troubles += details
            notices += [ANSWERS_WAIT] if self.pupil else details
        return notices

    def close(self) -> None:
        """Wait for the files. The results wait for the store as well as for their own folder."""
        if self._classroom:
            self._classroom.flush(CLOSING_WAIT_SECONDS)
        if self._results or not self._classroom:
            (self._results or self.store).flush(CLOSING_WAIT_SECONDS)


def _records() -> ModuleType:
    from controller.storage import records

    return records
