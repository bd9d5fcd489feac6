"""Signs that a settled layout is not what was meant. They change nothing, and name a choice.

A wrong reading shows in its puzzles, whatever the layout was: they still hold the mark that should
have parted them, or the first of them is unlike the rest.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from model.list_reader.choice import CLUE, COMPLETE, INTRO, JOIN, LINES, PHRASE, SKIP
from model.list_reader.collector import TidyEntry
from model.list_reader.doubts import doubt
from model.list_reader.header_words import meaning
from model.list_reader.language import script_of_phrase
from model.list_reader.lines.separators import NAMED, Separator, any_separator
from model.list_reader.sheet import Sheet, repetition, share
from model.wording import counted

SAMPLE_SIZE = 200
LONGEST_SAMPLE = 2000
MANY, MOSTLY = 0.3, 0.8
FEWEST_ALIKE = 6
SHORTEST_BODY = 12
TOP_ROWS = 4 + SHORTEST_BODY  # A few opening lines, and enough of the list below them.
DIGIT_OR_MARK = re.compile(r"[\d:;=#/\\_()\[\]]")


def doubt_the_phrases(sheet: Sheet, entries: list[TidyEntry]) -> None:
    """A phrase may yet be several words, or a word and its clue."""
    phrases = [entry[1][:LONGEST_SAMPLE] for entry in entries[:SAMPLE_SIZE]]
    if sheet.separator:
        for mark, choice, cover in _named_marks(phrases):
            if cover >= MOSTLY and not sheet.separator.startswith(mark.removeprefix("a ")):
                says = f"was split at {sheet.separator}, yet most of its phrases hold {mark}"
                doubt(sheet, None, says, "To split there instead", choice)
        return
    if any(len(row.cells) > 1 for row in sheet.rows):
        return
    words = [phrase.split() for phrase in phrases]
    # Sentences repeat their small words, and end in a stop.
    if (
        repetition([word for each in words for word in each]) < 0.05
        and share([len(each) > 3 and each[-1][-1].isalpha() for each in words]) >= 0.5
    ):
        says = "has several words to a line, and each line was taken as one phrase"
        doubt(sheet, None, says, "To make each word a puzzle", "words,space")
    marks = list(_named_marks(phrases))
    if (other := any_separator(phrases)) and (cover := _cover(phrases, other)) >= MANY:
        marks.append((other.name, _roles(phrases, other), cover))
    if marks:
        mark, choice, _ = max(marks, key=lambda each: each[2])
        says = f"has {mark} in many of its lines, and each line was taken as one phrase"
        purpose = "To read a phrase and its clue" if CLUE in choice else "To keep only the words"
        doubt(sheet, None, says, purpose, choice)


def _named_marks(lines: list[str]) -> Iterator[tuple[str, str, float]]:
    for name, separators in NAMED.items():
        if name != "space" and (cover := _cover(lines, *separators)) >= MANY:
            yield f"a {name}", f"{_roles(lines, separators[-1])},{name}", cover


def _cover(lines: list[str], *separators: Separator) -> float:
    has_it = [any(each.sign.search(line) for each in separators) for line in lines]
    return share(has_it) if sum(has_it) > 2 else 0


def _roles(lines: list[str], separator: Separator) -> str:
    """A side with no letters, such as a count or a page number, is neither phrase nor clue."""
    halves = [cells for cells in (separator.split(line, 2) for line in lines) if len(cells) > 1]
    left, right = (
        share([not any(map(str.isalpha, cells[side])) for cells in halves]) > MOSTLY
        for side in (0, 1)
    )
    return ",".join((SKIP, PHRASE) if left else (PHRASE, SKIP if right else CLUE))


def doubt_the_opening(sheet: Sheet, entries: list[TidyEntry], lines: list[int]) -> None:
    """The first puzzles may be a title, a header or a note. `lines` number the sheet's top rows."""
    if not entries:
        return
    gaps = [at for at, (line, below) in enumerate(pairwise(lines), 1) if below > line + 1]
    if len(gaps) == 1 and gaps[0] <= len(lines) - SHORTEST_BODY:
        for above, below in pairwise(entries[:SHORTEST_BODY]):
            if above[0] < lines[gaps[0]] <= below[0] and above[2] == below[2]:
                says = "opens with lines that stand apart, which were read as puzzles"
                doubt(sheet, None, says, "To leave them out", INTRO)
                return
    first = sheet.rows[0]
    rest = [entry for entry in entries[:SAMPLE_SIZE] if entry[0] != first.line]
    if first.level or first.line != entries[0][0] or not rest:
        return
    if _is_unlike(entries[0], rest) and (first.line == lines[0] or first.filled > 1):
        words = "title" if first.line == lines[0] else "header"
        doubt(sheet, first, "is unlike the rest, yet became a puzzle", "To leave it out", words)


def _is_unlike(entry: TidyEntry, rest: list[TidyEntry]) -> bool:
    size, *sizes = (each[1].count(" ") + 1 for each in (entry, *rest))
    is_odd = size > 2 * max(sizes) or _traits(entry).difference(*map(_traits, rest))
    return len(rest) >= FEWEST_ALIKE and bool(is_odd)


def _traits(entry: TidyEntry) -> set[str]:
    """How a puzzle is written, in ways that one of a list's own seldom has all to itself."""
    phrase, clue = entry[1][:LONGEST_SAMPLE], entry[3][:LONGEST_SAMPLE]
    signs = {
        "a capital": phrase[:1].isupper(),
        "all capitals": phrase.isupper() and len(phrase) > 1,
        "a digit or a mark": DIGIT_OR_MARK.search(phrase),
        "a column's name": clue and (meaning(phrase).is_sure or meaning(clue).is_sure),
        f"{script_of_phrase(phrase)} beside {script_of_phrase(clue)}": True,
    }
    return {name for name, is_so in signs.items() if is_so}


def doubt_odd_lines(sheet: Sheet, roles: tuple[str, ...]) -> None:
    """Among split lines, remark on those that were not split. Among whole ones, the reverse."""
    whole = [row for row in sheet.rows if len(row.cells) == 1]
    if not sheet.separator or PHRASE not in roles or len(roles) == 1:
        return
    if len(whole) > len(sheet.rows) / 2:
        for row in (row for row in sheet.rows if row.filled > 1):
            doubt(sheet, row, f"was split at {sheet.separator}", "To keep it whole", LINES)
        return
    if whole:
        says = f"has {counted(len(whole), 'line')} with only one part"
        doubt(sheet, None, says, "To leave such lines out", COMPLETE)
    for row in whole:
        says = "has only one part, so it became a phrase by itself"
        if sheet.separator != "line ends":
            doubt(sheet, row, says, "To add such a line to the one above it", JOIN)
        else:
            sheet.remark(row.line, says, row.text)
