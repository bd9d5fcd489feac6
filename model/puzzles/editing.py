"""Searching and changing a list of puzzles. A change gives a new list, so it can be undone."""

from __future__ import annotations

from model.game import Refusal
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.letters import BLANK, board_spelling, masked, plain_letter
from model.puzzles.puzzle import LONGEST_PHRASE, MOST_PUZZLES, Puzzle, Puzzles, make_puzzle
from model.puzzles.spoilers import gives_away

LONGEST_HINT_QUOTED = 60
MOST_WORDS_COUNTED = 6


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


def with_puzzle(puzzles: Puzzles, place: int | None, puzzle: Puzzle) -> Puzzles:
    """The list with a puzzle in that place or, given none, at the end.

    As when a list is read, only the very same phrase is a repeat: SI and SÍ are two words.
    """
    place = len(puzzles) if place is None else place
    if place >= MOST_PUZZLES:
        raise Refusal(f"A list holds at most {MOST_PUZZLES:,} puzzles. Start another list.")
    for other, (phrase, *_) in enumerate(puzzles):
        if other != place and phrase == puzzle.phrase:
            raise Refusal(f"That phrase is in the list already, as puzzle {other + 1:,}.")
    return (*puzzles[:place], puzzle, *puzzles[place + 1 :])


def in_language(puzzles: Puzzles, language: str) -> Puzzles:
    """The same words in another alphabet, or a refusal if that would lose one of them."""
    alphabet = ALPHABETS[language]
    changed: dict[str, Puzzle] = {}
    for number, old in enumerate(puzzles, 1):
        new = make_puzzle(old.word, old.category, old.clue, language)
        if new.phrase in changed:
            fault = f"be the same as puzzle {list(changed).index(new.phrase) + 1:,}"
        elif not any(plain_letter(each, alphabet) for each in new.phrase):
            fault = "have no letter to guess"
        elif len(new.phrase) > LONGEST_PHRASE:
            fault = "be too long for the board"
        else:
            changed[new.phrase] = new
            continue
        where = f"In {alphabet.name}" if language else "With no language"
        raise Refusal(f"{where}, puzzle {number:,} would {fault}. The list was not changed.")
    return tuple(changed.values())


def renamed(puzzles: Puzzles, old: str, new: str) -> Puzzles:
    """Puzzles with no category of their own carry their list's name, so they follow it."""
    if old == new:
        return puzzles
    return tuple(each._replace(category=new) if each.category == old else each for each in puzzles)
