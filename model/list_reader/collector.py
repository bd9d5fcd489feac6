"""The last step: which phrases can be played, and a remark for each one that cannot."""

from __future__ import annotations

import re

from model.game import Refusal
from model.language import ENGLISH, _, in_force
from model.list_reader.language import LATIN, script_of_alphabet
from model.list_reader.limits import LONGEST_HINT, check_count
from model.list_reader.section_names import Names, titles_of
from model.list_reader.sheet import Sheet
from model.list_reader.tidy import spelled, tidy
from model.puzzles.alphabets import ALPHABETS, Alphabet
from model.puzzles.letters import BLANK, plain_letter
from model.puzzles.puzzle import LONGEST_PHRASE, MOST_PUZZLES, Puzzle, PuzzleList
from model.puzzles.scripts import foreign_letters, script_not_for_tiles
from model.wording import show_number

# A line's number, and its phrase, category, clue and section, all tidy.
TidyEntry = tuple[int, str, str, str, Names]
Identity = tuple[str, str]  # The word as typed and its clue, so "Sie" and "sie" are two puzzles.
Fields = tuple[str, str, str, str, str]  # Those of a `Puzzle`.

UNNAMED_LIST = "My list"
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)")


def typed_puzzle(phrase: str, category: str, clue: str = "", language: str = "") -> Puzzle:
    """The puzzle as it would be read from a list, or a `Refusal` that says what is wrong."""
    alphabet = ALPHABETS[language]
    board, typed = spelled(_without_blanks(tidy(phrase)), alphabet)
    puzzle = Puzzle(board, tidy(category), tidy(clue), language, typed)
    if not puzzle.phrase:
        raise Refusal(_("Type a phrase, such as THE WATER CYCLE."))
    fault = _fault(puzzle.phrase, alphabet)
    if fault and in_force() != ENGLISH:  # The faults are worded for a teacher's report.
        rule = _(
            "That phrase cannot be played. It needs a letter to guess, and must fit the board."
        )
        raise Refusal(rule)
    if fault:
        raise Refusal(f"That phrase cannot be played: {fault}.")
    for hint, limit in (
        (puzzle.category, _("A category can have up to {most} characters. Shorten it.")),
        (puzzle.clue, _("A clue can have up to {most} characters. Shorten it.")),
    ):
        if len(hint) > LONGEST_HINT:
            raise Refusal(limit.format(most=show_number(LONGEST_HINT)))
    return puzzle


def _without_blanks(text: str) -> str:
    """An underscore on the board would look like a letter that never turns over."""
    if BLANK not in text or not any(map(str.isalpha, text)):
        return text
    return tidy(text.replace(BLANK, " "))


def _fault(phrase: str, alphabet: Alphabet) -> str:
    """Why a phrase cannot be played, or "" if it can."""
    if not phrase:
        return "it has no phrase"
    if len(phrase) > LONGEST_PHRASE:
        return f"it has {len(phrase):,} characters, and the board holds {LONGEST_PHRASE}"
    if phrase[0] == "#" and SPREADSHEET_ERROR.fullmatch(phrase):
        return "it is a spreadsheet's error message"
    if phrase[0] in alphabet.letters or any(plain_letter(each, alphabet) for each in phrase):
        return ""
    if script := script_not_for_tiles(phrase):
        return f"a board of tiles cannot show {script} writing, which can only be a clue"
    is_latin = script_of_alphabet(alphabet) == LATIN
    return f"it has no {'letter from A to Z' if is_latin else alphabet.name + ' letter'} to guess"


def _unless_an_error(sheet: Sheet, line: int, hint: str) -> str:
    if not SPREADSHEET_ERROR.fullmatch(hint):
        return hint
    sheet.remark(line, "was kept without a spreadsheet's error message", hint)
    return ""


class Collector:
    """Gathers the puzzles of one list."""

    def __init__(self, list_name: str, alphabet: Alphabet, as_term: bool = False) -> None:
        """A term's sections keep their repeats, since one may hold the lists of several groups."""
        self._alphabet, self._as_term = alphabet, as_term
        self.list_name = tidy(list_name[:LONGEST_HINT]) or UNNAMED_LIST
        # Bare tuples until the end: the garbage collector would visit puzzles over and over.
        self._kept: dict[Identity | int, Fields] = {}
        self._sections: dict[Names, dict[Identity | int, Fields]] = {}
        self._first_seen: dict[Identity, tuple[str, int]] = {}
        self._usual: dict[str, str] = {"": ""}
        self._spellings: dict[str, str] = {}
        self._guessable = set(map(chr, range(128) if "A" in alphabet.letters else range(65)))
        self._guessable.update(alphabet.letters)

    def add(
        self, sheet: Sheet, line: int, text: str, category: str, clue: str, section: Names | None
    ) -> None:
        """`section` is None in a list that has no sections."""
        word = _without_blanks(text)
        phrase, typed = spelled(word, self._alphabet)
        fault = _fault(phrase, self._alphabet)
        if fault:
            sheet.remark(line, f"was left out: {fault}", text or f"{category} {clue}")
            return
        if len(category) > LONGEST_HINT or len(clue) > LONGEST_HINT:
            says = f"was kept without a category or clue of over {LONGEST_HINT:,} characters"
            sheet.remark(line, says, text)
            category, clue = (
                each if len(each) <= LONGEST_HINT else "" for each in (category, clue)
            )
        if "#" in (category[:1], clue[:1]):
            category, clue = (_unless_an_error(sheet, line, each) for each in (category, clue))
        if word != text:
            sheet.remark(line, "had an underscore, which became a space", text)
        if not self._guessable.issuperset(phrase):
            self._look_at_the_letters(sheet, line, phrase, text)
        identity = typed or phrase, clue
        fields = phrase, category or self.list_name, clue, self._alphabet.code, typed
        kept = self._kept if section is None else self._sections.setdefault(section, {})
        if identity in self._kept and self._as_term and section is not None:
            kept[len(kept)] = fields
            return
        if identity in self._kept:
            first = "{} {}".format(*self._first_seen[identity]).lower()
            returns = f"repeats {first}, so it counts only in its own section"
            sheet.remark(
                line, f"was left out: it repeats {first}" if identity in kept else returns, text
            )
        else:
            self._first_seen[identity], self._kept[identity] = (sheet.row_word, line), fields
        kept.setdefault(identity, fields)
        check_count(len(self._kept), MOST_PUZZLES)

    def _look_at_the_letters(self, sheet: Sheet, line: int, phrase: str, text: str) -> None:
        if "\ufffd" in phrase:
            sheet.remark(line, "has a character that was lost before it came here: retype it", text)
        elif script := script_not_for_tiles(phrase):
            sheet.remark(line, f"has {script} writing, which tiles cannot show properly", text)
        elif foreign_letters(phrase, self._alphabet):
            sheet.remark(line, "has letters of another script, which show from the start", text)
        else:
            self._guessable.update(phrase)

    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(map(Puzzle._make, self._kept.values()))

    def sections(self) -> tuple[PuzzleList, ...]:
        """None unless there are several."""
        titles = titles_of(list(self._sections)) if len(self._sections) > 1 else []
        return tuple(
            PuzzleList(title or self.list_name, tuple(map(Puzzle._make, kept.values())))
            for title, kept in zip(titles, self._sections.values(), strict=False)
        )

    def usual_spelling(self, sheet: Sheet, line: int, category: str) -> str:
        """The category as it was first written, so that "Food" and "food." are one."""
        if category not in self._usual:
            usual = self._spellings.setdefault(category.casefold().rstrip("."), category)
            self._usual[category] = usual
            if usual != category:
                says = "spells its category in another way, so the earlier spelling was used"
                sheet.remark(line, says, category)
        return self._usual[category]
