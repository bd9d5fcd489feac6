"""A lesson's word keeps its picture when it is a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from controller.sitting import Sitting
from controller.table import Table
from model.language import _
from model.puzzles.puzzle import Puzzle
from model.puzzles.spoilers import gives_away
from model.word_wheel.match import Match

if TYPE_CHECKING:
    from controller.storage.school.class_folder import ClassFolder


class PuzzlePicture(NamedTuple):
    folder: ClassFolder | None = None
    name: str = ""
    lines: tuple[str, ...] = ()  # For those who cannot see it.


def picture_of(sitting: Sitting, puzzle: Puzzle) -> PuzzlePicture:
    """From the lesson in play or, in a match on a class's words, from any of its lessons."""
    for folder, lesson in [sitting.file] if sitting.file else sitting.room.lessons:
        for word in lesson.words:
            if word.picture and word.spelling == puzzle.word and word.puzzle == puzzle:
                text = word.picture_text
                is_told = text and not gives_away(text, word.spelling, puzzle.alphabet)
                line = _("Picture: {description}").format(description=text)
                return PuzzlePicture(folder, word.picture, (line,) if is_told else ())
    return PuzzlePicture()


def more_to_describe(table: Table[Match]) -> tuple[str, ...]:
    """For the console."""
    return picture_of(table.sitting, table.game.round.puzzle).lines
