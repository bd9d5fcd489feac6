"""Searching and changing a list of puzzles. A change gives a new list, so it can be undone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from model.game import Refusal
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.letters import BLANK, board_spelling, masked, plain_letter
from model.puzzles.puzzle import (
    LONGEST_PHRASE,
    MOST_PUZZLES,
    Puzzle,
    PuzzleList,
    Puzzles,
    make_puzzle,
)
from model.puzzles.spoilers import gives_away

LONGEST_HINT_QUOTED = 60
MOST_WORDS_COUNTED = 6


class ListChange(NamedTuple):
    """The `new` puzzles take the place of a section's from `start` up to `stop`."""

    section: int
    start: int
    stop: int
    new: Puzzles

    def made_in(self, sections: Sequence[PuzzleList]) -> list[PuzzleList]:
        name, old = sections[self.section]
        changed = PuzzleList(name, old[: self.start] + self.new + old[self.stop :])
        return [*sections[: self.section], changed, *sections[self.section + 1 :]]


def covered(puzzle: Puzzle, hints_too: bool = False) -> Puzzle:
    """What may be shown of a puzzle in front of the class."""
    hints = (
        "(hidden)" if hint and (hints_too or _spoils(hint, puzzle)) else hint
        for hint in (puzzle.category, puzzle.clue)
    )
    return Puzzle(masked(puzzle.phrase, "", puzzle.alphabet), *hints)


def _spoils(hint: str, puzzle: Puzzle) -> bool:
    return gives_away(hint, puzzle.phrase, puzzle.alphabet)


def lengths_of(puzzle: Puzzle) -> str:
    """What stands in for a covered phrase, such as "Hidden: 2 + 5 letters"."""
    words = masked(puzzle.phrase, "", puzzle.alphabet).split()
    counts = [str(word.count(BLANK)) for word in words if BLANK in word]
    if len(counts) > MOST_WORDS_COUNTED:
        return f"Hidden: {len(counts)} words"
    lengths = " + ".join(counts)
    return f"Hidden: {lengths} letter{'' if lengths == '1' else 's'}"


def in_a_line(puzzle: Puzzle, list_name: str, showing: bool = True) -> str:
    """Such as "le phare (clue: lighthouse)". The list's name does not count as a category."""
    category = "" if puzzle.category == list_name else puzzle.category
    hints = {role: hint for role, hint in (("clue", puzzle.clue), ("category", category)) if hint}
    if not showing:
        return lengths_of(puzzle) + (f", with a {' and a '.join(hints)}" if hints else "")
    quoted = "; ".join(f"{role}: {shortened(hint)}" for role, hint in hints.items())
    return f"{puzzle.word} ({quoted})" if hints else puzzle.word


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_HINT_QUOTED else f"{text[:LONGEST_HINT_QUOTED]}..."


def matching(puzzles: Puzzles, search: str, unlocked: bool) -> list[int]:
    """The places of the puzzles that contain the text.

    Unless `unlocked`, only what `covered` shows counts, or a pupil could fish for the answers.
    """
    wanted = search.strip().casefold()
    if not wanted:
        return list(range(len(puzzles)))
    spelled = {code: board_spelling(search, each) for code, each in ALPHABETS.items()}

    def in_hints(puzzle: Puzzle) -> bool:
        return any(
            wanted in hint.casefold() and (unlocked or not _spoils(hint, puzzle))
            for hint in (puzzle.category, puzzle.clue)
        )

    return [
        place
        for place, puzzle in enumerate(puzzles)
        if (unlocked and spelled[puzzle.language] in puzzle.phrase) or in_hints(puzzle)
    ]


def _identity(puzzle: Puzzle) -> tuple[str, str]:
    """As when a list is read: Sie and sie are two words, and so are bat and bat with two clues."""
    return puzzle.word, puzzle.clue


def check_fits(puzzles: Puzzles, place: int | None, puzzle: Puzzle) -> None:
    """Refuse a puzzle that cannot go in that place or, given none, at the end."""
    if place is None:
        _check_size(len(puzzles) + 1)
    for other, each in enumerate(puzzles):
        if other != place and _identity(each) == _identity(puzzle):
            raise Refusal(f"That phrase is in the list already, as puzzle {other + 1:,}.")


def _check_size(count: int) -> None:
    if count > MOST_PUZZLES:
        raise Refusal(f"A list holds at most {MOST_PUZZLES:,} puzzles. Start another list.")


def not_in(puzzles: Puzzles, more: Iterable[Puzzle]) -> Puzzles:
    """Those of `more` that can be added without a repeat."""
    known, new = set(map(_identity, puzzles)), dict[tuple[str, str], Puzzle]()
    for puzzle in more:
        if _identity(puzzle) not in known:
            new.setdefault(_identity(puzzle), puzzle)
    _check_size(len(puzzles) + len(new))
    return tuple(new.values())


def whole_list(sections: Sequence[PuzzleList]) -> Puzzles:
    """A word that returns in a later section is in it once."""
    return not_in((), chain.from_iterable(one.puzzles for one in sections))


def in_language(puzzles: Puzzles, language: str, old_language: str | None = None) -> Puzzles:
    """The same words in another alphabet, or a refusal if that would lose one of them.

    Given an `old_language`, the words that are in any other stay as they are.
    """
    alphabet = ALPHABETS[language]
    changed = []
    for number, old in enumerate(puzzles, 1):
        new = make_puzzle(old.word, old.category, old.clue, language)
        if old_language not in (None, old.language):
            changed.append(old)
        elif not any(plain_letter(each, alphabet) for each in new.phrase):
            raise _not_in_language(language, f"puzzle {number:,} would have no letter to guess")
        elif len(new.phrase) > LONGEST_PHRASE:
            raise _not_in_language(language, f"puzzle {number:,} would be too long for the board")
        else:
            changed.append(new)
    return tuple(changed)


def _not_in_language(language: str, fault: str) -> Refusal:
    where = f"In {ALPHABETS[language].name}" if language else "With no language"
    return Refusal(f"{where}, {fault}. The list was not changed.")


def renamed(puzzles: Puzzles, old: str, new: str) -> Puzzles:
    """Puzzles with no category of their own carry their list's name, so they follow it."""
    if old == new:
        return puzzles
    return tuple(each._replace(category=new) if each.category == old else each for each in puzzles)
