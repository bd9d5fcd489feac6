"""Picking one row of a table: a way to read a list, its encoding, or its language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.lists.cover import AnswerCover
from controller.pages.controls import Command, Field
from controller.pages.page import Pages
from controller.pages.tables import PickPage
from model.game import Refusal
from model.list_reader import Alternative
from model.puzzles.alphabets import NO_LANGUAGE, TABLE, Alphabet, find_alphabet
from model.puzzles.editing import in_a_line

CHOOSE_A_WAY = "Choose the way that gives the puzzles you meant."
NO_PUZZLE = "No puzzle among the first lines"


class ReadAsPage(PickPage):
    help = (
        "Each row is a way to read your list, beside a puzzle that it would give. The first row "
        "is the way in use, and those that a remark names come next.",
    )

    def __init__(
        self,
        nav: Pages,
        cover: AnswerCover,
        list_name: str,
        alternatives: Sequence[Alternative],
        then: Callable[[Alternative], object],
    ) -> None:
        super().__init__(nav, "Read as", CHOOSE_A_WAY, {"Way to read it": 6, "It gives": 5})
        self.sample = lambda: self._lines(self.listing.cursor)
        self._cover, self._list_name, self._alternatives, self._take = (
            cover,
            list_name,
            alternatives,
            then,
        )
        self._fill()

    def commands(self) -> list[Command]:
        show = self._cover.command()

        def toggle() -> None:
            show.run()
            self._fill()

        return [*super().commands(), show._replace(run=toggle)]

    def pick(self) -> None:
        if self.listing.cursor:
            self._take(self._alternatives[self.listing.cursor])
        else:
            self.nav.close()

    def _fill(self) -> None:
        self.note = "" if self._cover.showing else "Show answers uncovers their words."
        labels = [
            f"Now: {self._alternatives[0].label}",
            *(each.label for each in self._alternatives[1:]),
        ]
        self.listing.fill(len(labels), lambda row: (labels[row], self._lines(row)[0]))

    def _lines(self, row: int) -> list[str]:
        sample = self._alternatives[row].sample
        lines = [in_a_line(each, self._list_name, self._cover.showing) for each in sample]
        return lines or [NO_PUZZLE]


class EncodingPage(PickPage):
    back_label = "Not now"
    help = (
        "Each row shows the same line of your file. If none is right, open the file in the "
        "program that made it and save it as .xlsx or CSV UTF-8, or copy the words and paste them.",
    )

    def __init__(
        self,
        nav: Pages,
        cover: AnswerCover,
        alternatives: Sequence[Alternative],
        current: Alternative | None,
        then: Callable[[Alternative], object],
    ) -> None:
        text = "This file is not Unicode, so its letters have to be guessed. Choose by the line."
        super().__init__(nav, "Which line looks right?", text, {"Encoding": 1, "The line reads": 3})
        self._cover, self._alternatives, self._current, self._take = (
            cover,
            alternatives,
            current,
            then,
        )
        self.listing.fill(len(alternatives), self._cells)
        self.listing.move_to(alternatives.index(current) if current else 0)

    @property
    def enlarged(self) -> str:
        return self._alternatives[self.listing.cursor].line if self._cover.showing_one_line else ""

    def commands(self) -> list[Command]:
        return [*super().commands(), *self._cover.one_line_commands("Show the line")]

    def pick(self) -> None:
        alternative = self._alternatives[self.listing.cursor]
        if alternative == self._current:
            self._take(alternative)
        elif alternative.is_usable:
            self._cover.unlock("read the list in another way", partial(self._take, alternative))
        else:
            raise Refusal(
                f"The file has characters that {alternative.label} lacks. Choose another."
            )

    def _cells(self, row: int) -> tuple[str, str]:
        alternative = self._alternatives[row]
        line = alternative.line if self._cover.showing_one_line else "(hidden: S shows it)"
        fits = alternative.is_usable or alternative == self._current
        return alternative.label, line if fits else f"{line} (does not fit this file)"


class ListLanguagePage(PickPage):
    help = (
        "With no language the letters are A to Z, and a plain letter uncovers its accented forms.",
        "Type the start of a name to find it. The language is kept with the list.",
    )

    def __init__(
        self, nav: Pages, current: str, then: Callable[[str], object], of: str = "the words"
    ) -> None:
        text = f"Choose the language of {of}. Its own letters get their own keys."
        super().__init__(nav, "Language", text, {"Language": 4, "Letters": 6, "Vowels": 3})
        self.search = Field("search", "Find a language", changed=self._find)
        self.listing.empty = "No language has that name."
        self.focus = self.search.name
        self._take = then
        self._find()
        self.listing.move_to([each.code for each in self._found].index(current))

    def pick(self) -> None:
        self._take(self._found[self.listing.cursor].code)

    def _find(self) -> None:
        typed = self.search.text.strip().casefold() if self.search else ""
        named = find_alphabet(typed)
        found = self._found = [
            each
            for each in (NO_LANGUAGE, *sorted(TABLE, key=lambda each: each.name))
            if each is named
            or any(name.casefold().startswith(typed) for name in (each.name, each.own_name))
        ]
        self.listing.fill(len(found), lambda row: _language_cells(found[row]))
        self.listing.move_to(found.index(named) if named else 0)
        if typed:
            self.nav.display.say(found[self.listing.cursor].name if found else self.listing.empty)


def _language_cells(alphabet: Alphabet) -> tuple[str, str, str]:
    name, own = alphabet.name, " ".join(alphabet.own_letters)
    if alphabet.own_name not in ("", name):
        name += f", {alphabet.own_name}"
    letters = " and ".join(filter(None, ("A to Z" if "Z" in alphabet.letters else "", own)))
    return name, letters, " ".join(alphabet.vowels)
