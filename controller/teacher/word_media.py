"""What the pages for a lesson's recordings and for its pictures share: going down its words."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.dialogs import Dialog, confirm
from controller.pages.files import choose_folder
from controller.pages.jobs import Job, watch
from controller.pages.page import Pages
from controller.pages.tables import TablePage
from controller.storage.school.media_import import AddedMedia, add_folder
from controller.storage.school.media_saving import MediaSaver
from model.school.lesson import LessonWord

MOST_PROBLEMS_SHOWN = 6
ABOUT_FOLDERS = (
    "Add a folder gives each word the files that are named after it, such as la marée.wav and "
    "la marée.jpg. Every change is saved in the lesson at once."
)


class WordMediaPage(TablePage):
    keeps_pin = True
    back_label = "Done"

    def __init__(self, nav: Pages, saver: MediaSaver, heading: str) -> None:
        super().__init__(nav, "Words", {"Word": 3, heading: 2})
        self.saver, self.media = saver, saver.folder.media
        self.languages = {word.spelling: word.language for word in self.words}
        self._show_words()
        self.move_on(0)

    def state_of(self, word: LessonWord) -> str:
        """Its cell in the table. Empty if it has nothing yet."""
        raise NotImplementedError

    @property
    def words(self) -> tuple[LessonWord, ...]:
        return self.saver.lesson.words

    @property
    def word(self) -> LessonWord:
        return self.words[self.listing.cursor]

    @property
    def done(self) -> int:
        return sum(bool(self.state_of(word)) for word in self.words)

    @property
    def unsaved(self) -> str:
        return self.saver.trouble and f"Not saved yet. {self.saver.trouble}"

    def describe(self) -> tuple[str, ...]:
        lines = (self.status, self.unsaved, self.note, self.word.spelling, self.word.clue)
        return tuple(filter(None, lines))

    def hints(self) -> list[tuple[str, str]]:
        return [("Up/Down", "Another word")]

    def commands(self) -> list[Command]:
        return [Command("folder", "Add a folder", self._choose_folder, "F")]

    def keep(self, *words: LessonWord) -> None:
        self.saver.save(*words)
        self._show_words()
        watch(self.nav, Job("", lambda _: self.saver.wait()), self._tell_if_unsaved)

    def move_on(self, start: int) -> None:
        """Move the cursor to the next word that has nothing yet, if there is one."""
        rows = (*range(start, len(self.words)), *range(start))
        lacking = (row for row in rows if not self.state_of(self.words[row]))
        self.listing.move_to(next(lacking, self.listing.cursor))

    def remove(self, what: str, without: LessonWord) -> None:
        text = f"The {what} of {without.spelling} will be lost."
        confirm(self.nav, f"Remove the {what}?", text, "Remove", lambda: self.keep(without))

    def from_file(
        self, read: Callable[[Path], bytes], take: Callable[[bytes], None], path: Path
    ) -> None:
        self.nav.in_background(f"Reading {path.name}.", lambda _: read(path), take)

    def back(self) -> None:
        def waited(_: None) -> None:
            if self.saver.trouble:
                text = f"{self.saver.trouble} If you leave, what is not saved will be lost."
                confirm(self.nav, "Not saved yet", text, "Leave", self.nav.close)
            else:
                self.nav.close()

        self.saver.save()
        self.nav.in_background("Saving.", lambda _: self.saver.wait(), waited)

    def _show_words(self) -> None:
        self.show_rows([(word.spelling, self.state_of(word)) for word in self.words])

    def _tell_if_unsaved(self, _: None) -> None:
        if self.unsaved:
            self.nav.display.say(self.unsaved)

    def _choose_folder(self) -> None:
        def chosen(folder: Path) -> None:
            words = self.words
            self.nav.in_background(
                "Adding the files.", lambda tell: add_folder(folder, words, self.media, tell), added
            )

        def added(result: AddedMedia) -> None:
            self.keep(*result.words)
            self.move_on(0)
            self.note, problems = result.summary, result.problems
            if problems:
                more = len(problems) - MOST_PROBLEMS_SHOWN
                rest = [f"Files not listed here: {more:,}."] if more > 0 else []
                text = "\n\n".join([self.note, *problems[:MOST_PROBLEMS_SHOWN], *rest])
                close = Command("done", "Done", self.nav.close)
                self.nav.open(Dialog(self.nav, "Some files were not used", text, [close], leave=""))
            else:
                self.nav.display.say(self.note)

        choose_folder(self.nav, "A folder of files named by word", chosen)
