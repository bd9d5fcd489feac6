"""A class in Word Wheel: its PIN for the host, and its lessons and hardest words for one match.

The words never go into the library, where the next pupil here would find them with no PIN.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from controller.games.room_page import GamePages
from controller.games.word_wheel.dealing import HARDEST, list_name
from controller.locks import lesson_lock
from controller.pages.page import Lock
from controller.pages.pins import is_unlocked, need_pin
from controller.pages.tables import PickPage
from controller.room import Room
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.class_work import Findings
from controller.storage.school.classes import LessonFile, lessons_in
from model.dates import show_date
from model.game import Refusal
from model.language import N_, _
from model.puzzles.puzzle import PuzzleList
from model.reports.report import Report
from model.school.lesson import LessonWord

MOST_HARD_WORDS = 20
WHY_PIN = N_("The teacher's PIN is needed to play with the class's words.")
IN_A_TEST = N_("A test is still to be taken")


class WordSource(NamedTuple):
    words: PuzzleList
    note: str
    file: LessonFile | None = None


def known_classes(room: Room) -> list[ClassFolder]:
    """Those that were opened, the lab's, and those that this account teaches. This blocks."""
    paths = (*room.lesson_folders, *room.classes.taught())
    folders = dict.fromkeys((*room.opened, *map(room.classes.folder, paths)))
    return [one for one in folders if (school := one.look().school).lessons or school.present]


def find_classes(nav: GamePages, then: Callable[[list[ClassFolder]], object]) -> None:
    room = nav.sitting.room
    nav.in_background(_("Looking for the class."), lambda _job: known_classes(room), then)


def need_host_pin(nav: GamePages, then: Callable[[], object], lock: Lock | None = None) -> None:
    need_pin(nav, _("The teacher's PIN is needed to act as the host."), then, lock)


def need_class_pin(nav: GamePages, then: Callable[[], object]) -> None:
    """For a teacher's own match. The room has only the PINs of the classes that it has read."""

    def ask(folders: Sequence[ClassFolder]) -> None:
        pins = [pin for folder in folders for pin in folder.found.school.pins]
        need_host_pin(nav, then, None if nav.lock.has_pin else lesson_lock(nav.sitting.lab, *pins))

    if nav.lock.has_pin:
        need_host_pin(nav, then)
    else:
        find_classes(nav, ask)


def choose_class(
    nav: GamePages, folders: Sequence[ClassFolder], then: Callable[[ClassFolder], object]
) -> None:
    if not folders:
        raise Refusal(_("No class's folder can be reached just now."))
    if len(folders) == 1:
        then(folders[0])
        return
    rows = [(one.found.school.name, str(one.path)) for one in folders]
    columns = {_("Class"): 1, _("Folder"): 2}
    nav.open(PickPage(nav, _("Which class?"), "", columns, rows, lambda at: then(folders[at])))


def choose_class_words(
    nav: GamePages, then: Callable[[PuzzleList], object], folders: Sequence[ClassFolder]
) -> None:
    def open_words(folder: ClassFolder) -> None:
        lock = lesson_lock(nav.sitting.lab, *folder.found.school.pins)
        page = ClassWordsPage(nav, folder, then)
        need_pin(nav, _(WHY_PIN), partial(nav.open, page), lock)

    choose_class(nav, folders, open_words)


class ClassWordsPage(PickPage):
    nav: GamePages
    keeps_pin = True

    def __init__(
        self, nav: GamePages, folder: ClassFolder, then: Callable[[PuzzleList], object]
    ) -> None:
        title = _("Words of {class_name}").format(class_name=folder.found.school.name)
        status = _("Choose the words for this match.")
        super().__init__(nav, title, status, {_("List"): 3, _("Words"): 1, _("Note"): 3})
        self._folder, self._use = folder, then
        self._rows: list[WordSource] = []

    def enter(self) -> None:
        if not self._rows:
            work = self.nav.sitting.room.classes.class_work(self._folder)
            self.nav.in_background(_("Reading the class's work."), work.look, self._show)

    def pick(self) -> None:
        words, _note, file = self._rows[self.listing.cursor]
        if not words.puzzles:
            raise Refusal(_("These words are in a test. They need a class PIN until it is done."))

        def use() -> None:
            self.nav.close()
            self._use(words)

        if file:  # A lesson from 1.1.0 may have a PIN of its own.
            need_pin(self.nav, _(WHY_PIN), use, self.nav.sitting.room.lock_of(file))
        else:
            use()

    def _show(self, findings: Findings) -> None:
        room, day = self.nav.sitting.room, today()
        files = [file for file in lessons_in([self._folder], day) if file.lesson.words]
        in_tests = {word for pupil in findings.pupils.values() for word in pupil.hidden(day)}
        # A class that lists no names has a test to come for whoever sits down next.
        for file in files[:1] if not findings.school.present else ():
            if file.lesson.test_has_begun(day):
                in_tests |= {word.spelling.lower() for word in file.lesson.words}
        rows = []
        for file in files:
            words = file.lesson.words
            free = [word for word in words if word.spelling.lower() not in in_tests]
            note = _(IN_A_TEST) if len(free) < len(words) else _since(file)
            offered = words if room.lock_of(file).has_pin else free
            rows.append(WordSource(as_list(file.title, offered), note, file))
        opened = [file for file in files if is_unlocked(self.nav, room.lock_of(file))]
        if hardest := _hardest(opened, findings, in_tests):
            rows.insert(1, WordSource(as_list(HARDEST, hardest), _("Missed by the most pupils")))
        self._rows, self.note = rows, " ".join(findings.problems[:1])
        self.listing.empty = _("This class has no lesson with words yet.")
        self.show_rows(
            [(list_name(row.words.name), str(len(row.words.puzzles)), row.note) for row in rows]
        )
        self.nav.focus(self.listing.name)


def _since(file: LessonFile) -> str:
    day, now = (date.fromisoformat(each) for each in (file.lesson.day, today()))
    if (now - day).days < 7:
        return _("This week")
    # Translators: the day on which a lesson began.
    return _("From {date}").format(date=show_date(day, now))


def _hardest(files: list[LessonFile], findings: Findings, left_out: set[str]) -> list[LessonWord]:
    """A word counts once, by the newest lesson in which it was missed."""
    words: dict[str, LessonWord] = {}
    misses: Counter[str] = Counter()
    for file in files:
        report = Report(file.lesson, findings.pupils.values())
        for question in report.to_teach_again:
            word, text = question.word, question.text
            if word and text not in words and text.lower() not in left_out:
                words[text], misses[text] = word, report.missed(question)
    return [words[text] for text, _count in misses.most_common(MOST_HARD_WORDS)]


def as_list(name: str, words: Iterable[LessonWord]) -> PuzzleList:
    """A word whose category is only its list's name takes this one's, which is not shown."""
    renamed = (
        word._replace(category=name) if word.category in ("", word.list_name) else word
        for word in words
    )
    return PuzzleList(name, tuple(word.puzzle for word in renamed))
