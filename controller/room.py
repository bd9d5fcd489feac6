"""One run of the game room: its settings, its files, its luck, and who is at the keyboard.

The window and the console each sit on top of a `Room`, and hand each game a `Sitting` in it. What
only some runs need is made, and imported, on first use.
"""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from controller.catalog import KINDS, Kind
from controller.dealer import Dealer
from controller.languages import LANGUAGE, Languages
from controller.locks import Pins, lesson_lock, room_lock
from controller.options import Options
from controller.storage.disk import naming
from controller.storage.lab import Lab
from controller.storage.personal.saves import SavedGame, Saves
from controller.storage.personal.settings import Settings
from controller.storage.school.endings import ANSWERS
from controller.storage.store import Store
from model.game import Refusal
from model.language import N_, Language, _
from model.names import name_key, tidy_name
from model.word_wheel.seats import most_rounds, read_rounds

if TYPE_CHECKING:
    from controller.library import Library
    from controller.storage.results import Results
    from controller.storage.school.class_folder import ClassFolder
    from controller.storage.school.classes import Classes, LessonFile
    from controller.storage.school.pupil_work import PupilWork

CLOSING_WAIT_SECONDS = 5
MOST_SAVES_OFFERED = 9
ANSWERS_WAIT = N_("Your answers are safe here. The class folder gets them later.")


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
        self.lab, self.program = lab, program and Path(os.path.abspath(program))
        folders = filter(None, (program, lab.puzzles, lab.results))
        self.lesson_folders = list(dict.fromkeys(Path(os.path.abspath(at)) for at in folders))
        self.store = Store(home)
        self.saves = Saves(self.store)
        self.dealer = Dealer(self.store, options.seed or "")
        self.troubles: list[str] = []  # With lessons and their folders, for an adult to read.
        self.pupil = ""  # The name of whoever is playing, if that was asked and answered.
        self.opened: list[ClassFolder] = []  # Classes that were opened by hand, the latest first.
        self.lessons: list[LessonFile] = []  # Those that the game room offers, in its order.
        self._dealers: dict[tuple[str, ...], Dealer] = {}
        self._results: Results | None = None
        self._classes: Classes | None = None
        # What the system says is about this very pupil's needs, so it outranks the lab's taste.
        defaults = lab.settings | system
        for key in lab.settings.keys() & {"voice", "screen_reader"}:
            defaults[key] = lab.settings[key]  # But a touch screen passes for a screen reader.
        self.languages = Languages(program)
        self.languages.usual = (lab.language, *defaults.pop(LANGUAGE, "").split())
        if options.language is not None:
            with naming("--language"):
                self.languages.asked = self.languages.code_for(options.language)
        self.settings = Settings(self.store, defaults)
        voice = "on" if options.speak else ""
        asked = {"till": options.till, "rules": options.rules, "voice": voice}
        asked[LANGUAGE] = self.languages.asked
        asked["screen_reader"] = "on" if options.screen_reader else ""
        for key, value in asked.items():
            if value:
                self.settings.override(key, value)
        if options.game and not self.allows(options.game):
            raise Refusal(f"--game {options.game}: this lab's lamegame.ini leaves that game out.")
        if options.lesson is not None:
            self._open_lesson(self.classes.open_lesson(Path(options.lesson)))
        elif options.class_folder is not None:
            self._open_class(self.classes.open_class(Path(options.class_folder)))
        elif options.name is not None:
            self.pupil = tidy_name(options.name)
        if options.resume and not self.unfinished(options.game):
            raise Refusal(f"--resume: there is {self.nothing_to_resume(options.game)}.")
        if options.puzzles:
            self.library.open_files(options.puzzles, options.read_options)
        self._check_rounds()
        if lab.results:
            self.results.deliver()
        with suppress(OSError):
            if os.listdir(home / "waiting" / ANSWERS):
                self.classes.deliver()

    def _check_rounds(self) -> None:
        """Only a long match needs the list to be read at the start."""
        if read_rounds(self.options.rounds, None) > most_rounds(0):
            phrases = sum(len(file.lesson.words) for file in self.lessons)
            phrases = phrases or len(self.library.pool())
            with naming("--rounds"):
                read_rounds(self.options.rounds, phrases)

    def _open_lesson(self, file: LessonFile) -> None:
        options, lesson, school = self.options, file.lesson, file.school
        self.opened, self.lessons = [file.folder], [file]
        if options.name is not None:
            self.pupil = school.label(school.pupil_named(options.name, lesson))
        if options.game and options.game not in lesson.activities:
            offered = ", ".join(lesson.activities)
            raise Refusal(f"--game {options.game}: {lesson.title} offers only {offered}.")

    def _open_class(self, folder: ClassFolder) -> None:
        self.opened, school = [folder], folder.found.school
        if self.options.name is not None:
            self.pupil = school.label(school.pupil_named(self.options.name))

    @property
    def language(self) -> Language:
        """The pupil's own, or else the class's, the lab's or the system's."""
        of_the_class = self.settings.followed.of_the_class or {}
        return self.languages.first_of(self.settings[LANGUAGE], of_the_class.get(LANGUAGE, ""))

    @cached_property
    def library(self) -> Library:
        from controller.library import Library

        language = None if self.options.puzzles else self.options.list_language
        return Library(self.store, self.lab.puzzles, language)

    @property
    def results(self) -> Results:
        from controller.storage.results import Results

        self._results = self._results or Results(self.store, self.lab.results)
        return self._results

    @property
    def classes(self) -> Classes:
        from controller.storage.school.classes import Classes

        self._classes = self._classes or Classes(self.store)
        return self._classes

    def work_of(self, name: str, file: LessonFile | None) -> PupilWork:
        """In this lesson's class or, with none, their own practice. It may not be fetched yet."""
        if file:
            return self.classes.work(file.school.pupil_named(name, file.lesson), file.folder)
        return self.classes.own_practice(name)

    def seat(self, name: str) -> None:
        """Somebody has given their name."""
        if self._classes and name_key(name) != name_key(self.pupil):
            self._classes.forget_who_answered()
        self.pupil = name

    def dealer_under(self, code: str, *whose: str) -> Dealer:
        """Each pupil's games of a lesson are counted from its class code's first."""
        key = (code, *whose)
        if key not in self._dealers:
            self._dealers[key] = Dealer(self.store, code)
        return self._dealers[key]

    @property
    def menu(self) -> list[Kind]:
        """The games that have a number, in order."""
        return [kind for kind in KINDS if kind.has_number and self.allows(kind.key)]

    def allows(self, key: str) -> bool:
        kinds = [kind for kind in KINDS if kind.key == key]
        games = [game for kind in kinds for game in kind.mode_of or (key,)]
        return any(not self.lab.games or game in self.lab.games for game in games)

    def allowed_saves(self, key: str = "") -> list[SavedGame]:
        """Anybody's that the lab allows, newest first: all, or those of one game."""
        return [
            saved
            for saved in self.saves.unfinished()
            if self.allows(saved.game) and key in ("", saved.game)
            if self.lab.betting or not saved.setup.get("betting")
        ]

    def unfinished(self, key: str = "") -> list[SavedGame]:
        """Those that are offered to whoever is at the keyboard."""
        return list(filter(self._is_own, self.allowed_saves(key)))[:MOST_SAVES_OFFERED]

    def _is_own(self, saved: SavedGame) -> bool:
        """A save with no name is anybody's. A lesson's is never offered to a stranger."""
        given = self.lessons[0].lesson if self.options.resume and self.options.lesson else None
        if given and saved.lesson != given.id:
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

    def lock_of(self, file: LessonFile | None) -> Pins:
        """What guards a lesson's words and its report or, with none, all else."""
        if file:
            return lesson_lock(self.lab, *file.school.pins_of(file.lesson))
        of_the_lab = map(self._classes.folder, self.lesson_folders) if self._classes else ()
        pins = (
            [pin for folder in folders for pin in folder.found.school.pins]
            for folders in (of_the_lab, self.opened)
        )
        return room_lock(self.lab, *pins)

    @property
    def is_writing(self) -> bool:
        return any(each and each.busy for each in (self.store, self._results, self._classes))

    def take_notices(self) -> list[str]:
        """A pupil is spared the details of why answers wait. They go into `troubles`."""
        notices = (self._results or self.store).take_notices()
        if details := self._classes and self._classes.take_troubles():
            self.troubles += details
            notices += [_(ANSWERS_WAIT)] if self.pupil else details
        return notices

    def close(self) -> None:
        """Wait for the files. The results wait for the store as well as for their own folder."""
        if self._classes:
            self._classes.close(CLOSING_WAIT_SECONDS)
        (self._results or self.store).flush(CLOSING_WAIT_SECONDS)
