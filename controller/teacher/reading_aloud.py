"""The reader's numbered sheet for a test, on the screen and on paper."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from controller.pages.sheets import ask_for_sheet
from controller.storage.school.sheet_words import sheet_words
from controller.teacher.visit import Visit, VisitPage
from model.reports.this_week import tally_of
from model.school.lesson import Lesson
from model.sheets.word_sheets import check_word_count
from model.sheets.words import WordSheet
from model.spelling.lesson_words import words_to_ask
from model.spelling.on_paper import sheet_word
from model.spelling.ways import ALOUD, default_test_way, way_for
from model.spelling.words import Word
from model.ways_to_ask import MOST_IN_A_TEST
from model.wording import some_of

WARNING = "This sheet shows the words. Keep it off the projector."


def how_the_test_asks(lesson: Lesson) -> str:
    """The label of the choice that leaves the way to the program."""
    is_aloud = default_test_way(_words_of(lesson)) == ALOUD
    return "Automatic: you read it aloud" if is_aloud else "Automatic: the computer asks"


def numbers_to_read(lesson: Lesson) -> list[int]:
    words = _words_of(lesson)
    way = lesson.test_way or default_test_way(words)
    return [at for at, word in enumerate(words, 1) if way_for(word, way, True, True) == ALOUD]


def open_readers_sheet(visit: Visit, lesson: Lesson) -> None:
    show = partial(visit.nav.open, ReadersSheetPage(visit, lesson))
    if visit.nav.display.is_projecting():
        confirm(visit.nav, "Can the class see this screen?", WARNING, "Show the words", show)
    else:
        show()


def print_sheet(visit: Visit, lesson: Lesson) -> None:
    check_word_count(len(lesson.words))
    language = visit.room.languages.of(visit.school)
    visit.nav.in_background(
        "Reading the lesson.",
        lambda _: WordSheet(
            lesson.title, sheet_words(lesson, lesson.words, visit.folder.media), language=language
        ),
        lambda sheet: ask_for_sheet(visit.nav, lesson.full_title, [sheet]),
    )


class ReadersSheetPage(VisitPage):
    help = (
        "Say the number, the word, any sentence, and the word again. Down moves to the next word.",
        "Pupils have a box with each number, and can change any of them until they finish.",
    )
    warning = WARNING

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self._lesson, self.title, self.focus = lesson, f"Read aloud: {lesson.full_title}", "Words"
        self.lines = [
            f"{number}.\t{word.spelling}\t{word.sentence}".rstrip()
            for number, word in enumerate(map(sheet_word, _words_of(lesson)), 1)
        ]
        numbers = [str(number) for number in numbers_to_read(lesson)]
        self._which = "" if numbers else "The computer asks these words itself."
        if 0 < len(numbers) < len(self.lines):
            self._which = f"Read only {some_of(numbers, 30)}. The computer asks the others."

    def update(self) -> None:
        lesson = self.visit.school.lesson(self._lesson.id) or self._lesson
        tally = tally_of(lesson, self.visit.findings.pupils.values(), self.visit.today)
        progress = "The test has not been started."
        if tally.is_test:
            progress = f"Finished: {len(tally.done):,}. Begun: {len(tally.begun):,}."
            progress += f" Not begun: {len(tally.not_begun):,}."
        self.status = f"{progress} {self._which}".strip()

    def describe(self) -> tuple[str, ...]:
        return self.warning, self.status

    def hints(self) -> list[tuple[str, str]]:
        return [("Down", "Next word")]

    def commands(self) -> list[Command]:
        sheet = partial(print_sheet, self.visit, self._lesson)
        return [Command("sheet", "Print a sheet", sheet, "P", hint=True)]


def _words_of(lesson: Lesson) -> list[Word]:
    return words_to_ask(lesson, lesson.words[:MOST_IN_A_TEST])
