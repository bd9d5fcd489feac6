"""A lesson's words, to be changed while the class may already be at work on them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.options import ReadOptions
from controller.pages.controls import Command, Field
from controller.pages.dialogs import Dialog, closing
from controller.pages.page import pasted, read_field
from controller.storage.lists.list_files import naming, playable, unless_settings
from controller.teacher.teacher import TablePage, Teacher, first_few
from model.list_reader import Reading, typed_puzzle
from model.puzzles.editing import renamed, with_puzzle
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.puzzles.scripts import language_of_script
from model.wording import counted

Lists = tuple[PuzzleList, ...]


class WordsPage(TablePage):
    title = "The lesson's words"
    default = "use"
    back_label = "Cancel"
    help = (
        "Answers to the words that remain still count. A word that is spelled differently is a "
        "new word, unless only its capitals changed.",
        "Nothing reaches the class until the lesson is saved.",
    )

    def __init__(self, teacher: Teacher, lists: Lists, then: Callable[[Lists], object]) -> None:
        super().__init__(teacher, "Words", {"Word": 2, "Clue": 3})
        self.listing.empty = "No words yet."
        self._use = closing(self.nav, lambda: then(self._lists))
        self._show(lists)

    def commands(self) -> list[Command]:
        none = "" if self._places else "There are no words."
        return [
            Command("use", "Use these words", self._use, once=True),
            Command("add", "Add", partial(self._ask, len(self._lists) - 1, None), "A", hint=True),
            Command("paste", "Paste more", self._paste, "Ctrl+V", hint=True),
            Command("edit", "Edit", lambda: self._ask(*self._current), "E", none, hint=True),
            Command("delete", "Delete", self._delete, "Delete", none, hint=True),
        ]

    @property
    def _current(self) -> tuple[int, int]:
        return self._places[self.listing.cursor]

    def _show(self, lists: Lists) -> None:
        self._lists = lists
        self._places = [(n, at) for n, each in enumerate(lists) for at in range(len(each.puzzles))]
        self.status = f"{counted(len(self._places), 'word')}."
        self.languages = {one.word: one.language for each in lists for one in each.puzzles}
        self.show_rows([(one.word, one.clue) for each in lists for one in each.puzzles])

    def _change(self, which: int, puzzles: tuple[Puzzle, ...]) -> None:
        lists = list(self._lists)
        lists[which] = lists[which]._replace(puzzles=puzzles)
        self._show(tuple(lists))
        self.nav.focus("rows")

    def _ask(self, which: int, place: int | None) -> None:
        name, puzzles = self._lists[which]
        old = Puzzle("", name) if place is None else puzzles[place]
        word, clue = Field("word", "Word", old.word), Field("clue", "Clue (optional)", old.clue)

        def changed(hint: str) -> tuple[Puzzle, ...]:
            language = puzzles[place or 0].language if puzzles else language_of_script(word.text)
            return with_puzzle(
                puzzles, place, typed_puzzle(word.text, old.category, hint, language)
            )

        def save() -> None:
            read_field(word, lambda _: changed(""))
            closing(self.nav, partial(self._change, which, read_field(clue, changed)))()
            if place is None:
                self.listing.move_to(self.listing.count)

        title = "Add a word" if place is None else "Edit the word"
        button = Command("ok", "OK", save, once=True)
        self.nav.open(Dialog(self.nav, title, "As pupils should spell it.", [button], [word, clue]))

    def _paste(self) -> None:
        data, (name, puzzles) = pasted(self.nav, "the words"), self._lists[-1]
        label = name or self.title  # The reader gives a list with no name one of its own.

        def read(_: object) -> Reading:
            way = ReadOptions(language=puzzles[0].language if puzzles else None)
            with naming("The clipboard"):
                return playable(unless_settings(data), label, way)

        def done(reading: Reading) -> None:
            known = {each.phrase for each in self._lists[-1].puzzles}
            given = renamed(reading.puzzles, label, name)
            new = tuple(each for each in given if each.phrase not in known)
            self._change(len(self._lists) - 1, self._lists[-1].puzzles + new)
            self.listing.move_to(self.listing.count - len(new))
            self.note = first_few([str(remark) for remark in reading.remarks])
            self.nav.notify(f"{counted(len(new), 'word')} added. {self.note}".strip())

        self.nav.in_background("Reading the words.", read, done)

    def _delete(self) -> None:
        which, place = self._current
        puzzles = self._lists[which].puzzles
        self._change(which, puzzles[:place] + puzzles[place + 1 :])
