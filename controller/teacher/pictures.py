"""Giving a lesson's words their pictures, each with a description for those who cannot see it."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from controller.pages.controls import Command, Field
from controller.pages.dialogs import ask
from controller.pages.files import open_file
from controller.pages.page import Pages
from controller.pages.word_picture import PictureLoader
from controller.storage.converting import convert
from controller.storage.school.media_import import read_picture
from controller.storage.school.media_saving import MediaSaver
from controller.teacher.word_media import ABOUT_FOLDERS, WordMediaPage
from model.game import Refusal
from model.media.formats import PICTURE_ENDINGS
from model.media.pictures import picture_from
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.spoilers import gives_away
from model.school.lesson import LessonWord

LONGEST_DESCRIPTION = 200
READY = "Copy a picture in another program, and paste it here."
ABOUT_DESCRIPTIONS = (
    "A pupil who cannot see the picture gets its description. With none, they get the word's clue "
    "or its sound."
)


class PicturesPage(WordMediaPage):
    title = "Pictures"
    default = "paste picture"
    help = (
        "A picture is a clue in Spell it, in Word Wheel and on the sheets. Paste one, or open a "
        "PNG, GIF or JPEG file. It is made small, and only its pixels are kept.",
        ABOUT_DESCRIPTIONS,
        ABOUT_FOLDERS,
    )

    def __init__(self, nav: Pages, saver: MediaSaver) -> None:
        super().__init__(nav, saver, "Picture")
        self.note = READY
        self._loader = PictureLoader(nav)

    @property
    def status(self) -> str:  # type: ignore[override]
        return (
            f"{self.saver.lesson.full_title}: {self.done:,} of {len(self.words):,} with a picture"
        )

    @property
    def picture(self) -> bytes:
        return self._loader.picture(self.saver.folder, self.word.picture)

    @property
    def caption(self) -> str:
        if self._loader.is_lost(self.word.picture):
            return "This picture is damaged, or cannot be reached."
        return self.word.picture_text or ("No description yet." if self.word.picture else "")

    def describe(self) -> tuple[str, ...]:
        return (*super().describe(), *filter(None, [self.caption]))

    def state_of(self, word: LessonWord) -> str:
        return word.picture and ("Described" if word.picture_text else "Added")

    def commands(self) -> list[Command]:
        none = "" if self.word.picture else "This word has no picture yet."
        return [
            Command("paste picture", "Paste", self._paste, "Ctrl+V", hint=True, once=True),
            Command("file", "Open a file", self._choose_file, "A", hint=True),
            Command("description", "Describe it", self._ask_description, "D", none, hint=True),
            Command("remove", "Remove", self._remove, "Delete", none),
            *super().commands(),
        ]

    def _paste(self) -> None:
        if data := self.nav.display.clipboard_picture():
            work = partial(picture_from, data, convert)
            self.nav.in_background("Reading the picture.", lambda _: work(), self._take)
        else:
            self.from_file(read_picture, self._take, _copied_file(self.nav.display.clipboard()))

    def _choose_file(self) -> None:
        chosen = partial(self.from_file, read_picture, self._take)
        open_file(self.nav, chosen, f"A picture for {self.word.spelling}")

    def _take(self, kept: bytes) -> None:
        self.keep(self.word._replace(picture=self.media.add(kept)))
        self.note = "Added. Press D to describe it, or Down for the next word."
        self.nav.focus(self.listing.name, quietly=True)
        self.nav.display.say(self.note)

    def _remove(self) -> None:
        self.remove("picture", self.word._replace(picture="", picture_text=""))

    def _ask_description(self) -> None:
        word = self.word

        def read(typed: str) -> str:
            text = " ".join(typed.split())
            if len(text) > LONGEST_DESCRIPTION:
                raise Refusal(f"Keep it to {LONGEST_DESCRIPTION} characters.")
            if gives_away(text, word.spelling, ALPHABETS[word.language]):
                raise Refusal("That gives the word away. Describe the picture without it.")
            return text

        def described(text: str) -> None:
            self.keep(word._replace(picture_text=text))
            self.note = READY
            self.move_on(self.listing.cursor)

        field = Field("description", "Description", word.picture_text)
        ask(
            self.nav, f"The picture for {word.spelling}", ABOUT_DESCRIPTIONS, field, read, described
        )


def _copied_file(text: str) -> Path:
    """Copying a file in a file manager gives its path, or its address."""
    line = text.strip().strip('"')
    if address := re.search(r"^file://(/.*)", line, re.MULTILINE):
        line = unquote(address[1].strip())
    if not (line.lower().endswith(PICTURE_ENDINGS) and Path(line).is_absolute()):
        raise Refusal("There is no picture on the clipboard. Copy one first, then paste.")
    return Path(line)
