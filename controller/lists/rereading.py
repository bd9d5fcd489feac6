"""The teacher's say in how a list is read: its sides, its layout, its encoding and its language."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from functools import partial

from controller.library import LibraryList
from controller.lists.cover import Action, AnswerCover
from controller.lists.picking import EncodingPage, ListLanguagePage, ReadAsPage
from controller.lists.sides import PURPOSE, SidesPage, turned_round
from controller.options import ReadOptions
from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from controller.pages.jobs import Progress
from controller.pages.page import Pages
from controller.storage.lists.list_files import read_as
from model.game import Refusal
from model.list_reader import (
    COLUMNS,
    ENCODING,
    LANGUAGE,
    SAMPLE_SIZE,
    Alternative,
    Reading,
    Remark,
    Sides,
)
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.editing import in_language
from model.wording import counted

BUTTONS = {COLUMNS: "Read as", LANGUAGE: "Language", ENCODING: "Encoding"}
NO_LANGUAGE_YET = (
    "The list has no language, so a plain letter uncovers its accented forms. "
    "To give letters such as Ñ or Ä keys of their own, choose Language."
)
PUZZLES_LOOKED_AT = 500


class Rereading:
    """The commands for that, on the list's screen. A page of choices stays open until one works."""

    def __init__(
        self,
        nav: Pages,
        cover: AnswerCover,
        shelved: Callable[[], LibraryList],
        become: Callable[[LibraryList, str], object],
    ) -> None:
        self._nav, self._cover, self._shelved, self._become = nav, cover, shelved, become

    def commands(self, fixed: str) -> list[Command]:
        """`fixed` is why the list cannot be changed, if it cannot."""
        one, unlock = self._shelved(), partial(partial, self._cover.unlock, PURPOSE)
        language = f"Language: {ALPHABETS[one.language].name if one.language else 'none'}"
        ask_language = self._cover.to_change(self._ask_language)
        commands = [Command("language", language, ask_language, "L", "" if one.data else fixed)]
        sides = one.reading.sides if one.reading and one.data else None
        first = one.puzzles[:PUZZLES_LOOKED_AT]
        has_clues = (sides or one.can_change) and any(each.clue for each in first)
        if sides or has_clues:
            swap = partial(self._swap, sides) if sides else partial(self._turn_round, both=False)
            commands.append(Command("swap", "Swap sides", unlock(swap), "W", hint=True))
        if has_clues:
            commands.append(Command("both", "Both ways", unlock(self._turn_round), "B"))
        if one.data and one.reading:
            ask_layout = unlock(partial(self._ask_layout, one.reading))
            commands.append(Command("read as", "Read as", ask_layout, "R"))
            if self._encodings():
                current = self._encoding_in_use()
                label = f"Encoding: {current.label if current else one.read_options.encoding}"
                commands.append(Command("encoding", label, self._ask_encoding, "N"))
        return commands

    def remarks(self) -> tuple[str, ...]:
        """Where the console would name an option, these name a button."""
        one = self._shelved()
        reading, advice = one.reading, [NO_LANGUAGE_YET] if _may_need_a_language(one) else []
        if not reading:
            return tuple(advice)
        labels = {each.value: each.label for each in reading.alternatives if each.option == COLUMNS}

        def worded(remark: Remark) -> str:
            bare, remedy = remark._replace(remedy=None), remark.remedy
            says = str(bare) if self._cover.showing else bare.masked
            if remedy and one.data:
                row = f', then "{labels[remedy.value]}"' if remedy.value in labels else ""
                says += f" {remedy.purpose}, choose {BUTTONS[remedy.option]}{row}."
            return says

        return (reading.layout, *advice, *map(worded, reading.remarks))

    def ask_about_guesses(self) -> None:
        """The letters come first, since the question about the sides shows some."""
        if self._encodings() and not self._shelved().read_options.encoding:
            self._ask_encoding(then=self._ask_sides)
        else:
            self._ask_sides()

    def _ask_sides(self) -> None:
        """A header such as French,English leaves it open too. A remark then offers the swap."""
        one = self._shelved()
        if one.reading and (sides := one.reading.sides) and not one.read_options.columns:
            offered = (each.remedy.value for each in one.reading.remarks if each.remedy)
            if sides.is_guess or sides.swapped.value in offered:
                self._nav.open(SidesPage(self._nav, self._cover, sides, self._take_sides))

    def _take_sides(self, answer: Alternative, both: bool) -> None:
        read_options = self._shelved().read_options._replace(columns=answer.value)
        self._read_again(
            read_options, is_sure=True, then=self._turn_round if both else lambda: None
        )

    def _turn_round(self, both: bool = True) -> None:
        one = self._shelved()
        if len({each.language for each in one.puzzles}) > 1:
            raise Refusal("This list goes both ways already: it has words in two languages.")

        def done(new: LibraryList) -> None:
            self._cover.cover_hints()
            change = "Pupils guess both sides." if both else "The sides were swapped."
            self._become(new, f"{change} The list has {counted(len(new.puzzles), 'puzzle')}.")

        def turn(code: str) -> None:
            self._nav.in_background("Turning it.", lambda _: turned_round(one, both, code), done)

        def picked(code: str) -> None:
            self._nav.close()
            turn(code)

        sides = one.reading.sides if one.reading and one.read_options.language is None else None
        if sides and sides.swapped.sample:
            turn(sides.swapped.sample[0].language)
        else:
            self._nav.open(ListLanguagePage(self._nav, "", picked, "the other side"))

    def _swap(self, sides: Sides) -> None:
        self._read_again(
            self._shelved().read_options._replace(columns=sides.swapped.value), closing=False
        )

    def _ask_layout(self, reading: Reading) -> None:
        now = Alternative(COLUMNS, reading.columns, reading.label, reading.puzzles[:SAMPLE_SIZE])
        alternatives = [now, *(each for each in reading.alternatives if each.option != ENCODING)]
        self._nav.open(
            ReadAsPage(self._nav, self._cover, self._shelved().name, alternatives, self._take)
        )

    def _encodings(self) -> list[Alternative]:
        reading = self._shelved().reading
        return [each for each in reading.alternatives if each.option == ENCODING] if reading else []

    def _encoding_in_use(self) -> Alternative | None:
        alternatives, chosen = self._encodings(), self._shelved().read_options.encoding
        codec = codecs.lookup(chosen).name if chosen else alternatives[0].value
        return next((each for each in alternatives if each.value == codec), None)

    def _ask_encoding(self, then: Action = lambda: None) -> None:
        current = self._encoding_in_use()

        def picked(alternative: Alternative) -> None:
            if alternative == current:
                self._nav.close()
                then()
            else:
                self._read_again(
                    self._shelved().read_options._replace(encoding=alternative.value), then=then
                )

        self._nav.open(EncodingPage(self._nav, self._cover, self._encodings(), current, picked))

    def _ask_language(self) -> None:
        current = self._shelved().language or ""
        self._nav.open(ListLanguagePage(self._nav, current, self._change_language))

    def _change_language(self, code: str) -> None:
        one = self._shelved()
        read_options = one.read_options._replace(language=code)
        if one.data and not one.was_edited:  # The file may have more words in that alphabet.
            self._read_again(read_options)
            return

        change = partial(in_language, language=code, old_language=one.language)

        def changed(_progress: Progress) -> LibraryList:
            return one.each_section(change)._replace(read_options=read_options)

        def done(new: LibraryList) -> None:
            self._nav.close()
            self._become(new, _news(one, new))

        self._nav.in_background("Changing the language.", changed, done)

    def _take(self, alternative: Alternative) -> None:
        read_options = self._shelved().read_options
        if alternative.option == LANGUAGE:
            self._read_again(read_options._replace(language=alternative.value))
        else:
            self._read_again(read_options._replace(columns=alternative.value))

    def _read_again(
        self,
        read_options: ReadOptions,
        closing: bool = True,
        is_sure: bool = False,
        then: Action = lambda: None,
    ) -> None:
        """`is_sure` if the teacher saw the words in choosing, so the hints can stay in view."""
        one = self._shelved()

        def done(new: LibraryList) -> None:
            if closing:
                self._nav.close()
            moved = one.reading and new.reading and new.reading.columns != one.reading.columns
            if moved and not is_sure:
                self._cover.cover_hints()
            self._become(new, _news(one, new))
            then()

        read = partial(
            self._nav.in_background,
            "Reading the list again.",
            partial(_reread, one, read_options),
            done,
        )
        if one.was_edited:
            text = "Reading the list again takes away the changes that you have made to it here."
            confirm(self._nav, "Lose your changes?", text, "Read it again", read)
        else:
            read()


def _may_need_a_language(one: LibraryList) -> bool:
    if one.language or one.read_options.language is not None or not one.can_change:
        return False
    letters = {each for puzzle in one.puzzles[:PUZZLES_LOOKED_AT] for each in puzzle.phrase}
    return any(letters.intersection(alphabet.own_letters) for alphabet in ALPHABETS.values())


def _reread(one: LibraryList, read_options: ReadOptions, progress: Progress) -> LibraryList:
    reading = read_as(read_options, one.data, one.name, progress)
    if (
        not reading.puzzles
        and read_options.language is not None
        and read_options.columns != one.read_options.columns
    ):
        read_options = read_options._replace(
            language=None
        )  # It was chosen for a column in another script.
        reading = read_as(read_options, one.data, one.name, progress)
    if one.puzzles and not reading.puzzles:
        why = [each.masked for each in reading.remarks if each.line and not each.remedy][-1:]
        raise Refusal(" ".join(["That would leave no puzzle to play.", *why]))
    return one.as_read(reading)._replace(read_options=read_options)


def _news(old: LibraryList, new: LibraryList) -> str:
    if (
        new.read_options.language != old.read_options.language
        and new.read_options.columns == old.read_options.columns
    ):
        change = f"The language is {ALPHABETS[new.language].name if new.language else 'none'}."
    elif new.read_options.encoding != old.read_options.encoding or not new.reading:
        change = ""
    else:
        change = f"{new.reading.label}."
    return f"{change} The list has {counted(len(new.puzzles), 'puzzle')}.".strip()
