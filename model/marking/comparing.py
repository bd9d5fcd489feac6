"""Finds the cheapest way to turn what was typed into a form of one answer.

That costs nothing for a right answer, and little where only accents, capitals or punctuation
differ. The steps on the way are the letters that the pupil is shown.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from model.marking.forms import LOOK_ALIKES, shortcuts, small
from model.marking.punctuation import places_of_marks, sentence_starts
from model.marking.scheme import ACCENTS, CAPITALS, PUNCTUATION, Scheme
from model.puzzles.alphabets import Alphabet
from model.puzzles.letters import plain_letter, tiles_of

# Each kind of mistake costs more than any number of the kind before it.
SLIPS = {PUNCTUATION: 1, CAPITALS: 10**3, ACCENTS: 10**6}
LETTER = 10**9
SPARE_TILES = 20  # Whatever runs on further than this past the word's length is simply extra.
STRESS_MARK = re.compile("(?<=[аеиоуыэюяіїєъ])\u0301|(?<=[аоуыэюяъ])\u0300|(?<=\u0308)\u0301")
LENGTH_MARK = re.compile("[\u0304\u0306]")
# Stressed Cyrillic vowels are often typed as the Latin ones that look the same.
AS_CYRILLIC = str.maketrans("áéóý", "аеоу")

Place = tuple[int, int]  # How far into the word, and how far into what was typed.


class Letter(NamedTuple):
    state: Literal["same", "wrong", "missing", "extra"]
    wanted: str  # As the teacher typed it. Empty for an extra letter.
    typed: str  # Empty for a missing letter.


class Nearest(NamedTuple):
    cost: int
    letters: tuple[Letter, ...]


AlignmentStep = tuple[
    Place, int, Letter | None
]  # Where it leads, its cost and the letter that it shows.


class Text:
    """One side of a comparison, tile by tile."""

    def __init__(self, tiles: list[str], alphabet: Alphabet, scheme: Scheme) -> None:
        self.tiles = tiles
        # The text is made small as a whole, since only at the end of a word is Σ the letter ς.
        whole = small("".join(tiles), alphabet).translate(LOOK_ALIKES)
        self.small = [unicodedata.normalize("NFC", tile) for tile in tiles_of(whole)]
        self.unaided = _without_aids(self.small, alphabet) if scheme.guesses else self.small
        self.has_aids = self.unaided != self.small
        self.marks = places_of_marks(tiles)
        self.gaps = self.marks.union(at for at, tile in enumerate(tiles) if tile == " ")

    def is_between_words(self, place: int) -> bool:
        return place in (0, len(self.tiles)) or place in self.gaps or place - 1 in self.gaps


class Comparison:
    def __init__(self, answer: str, typed: str, alphabet: Alphabet, scheme: Scheme) -> None:
        wanted, given = tiles_of(answer), tiles_of(typed)
        self.word = Text(wanted, alphabet, scheme)
        self.typed = Text(given[: len(wanted) + SPARE_TILES], alphabet, scheme)
        self.surplus = given[len(wanted) + SPARE_TILES :]
        self.jumps, self.signs = shortcuts(wanted, parts_the_whole=not scheme.guesses)
        self.costs = {slip: cost * (slip in scheme.counts) for slip, cost in SLIPS.items()}
        self.capitals = self._costs_of_capitals(alphabet, scheme)

    def nearest(self) -> Nearest:
        end = (len(self.word.tiles), len(self.typed.tiles))
        # Every step goes forward, so a place's cheapest way is known by the time it is reached.
        best: dict[Place, tuple[int, Place, Letter | None]] = {(0, 0): (0, (0, 0), None)}
        for here in ((at, to) for at in range(end[0] + 1) for to in range(end[1] + 1)):
            for there, cost, letter in self._steps(*here) if here in best else ():
                if there not in best or best[here][0] + cost < best[there][0]:
                    best[there] = (best[here][0] + cost, here, letter)

        backwards = [Letter("extra", "", tile) for tile in reversed(self.surplus)]
        place = end
        while place != (0, 0):
            _, place, letter = best[place]
            backwards += [letter] if letter else []
        return Nearest(best[end][0] + LETTER * len(self.surplus), tuple(reversed(backwards)))

    def _costs_of_capitals(self, alphabet: Alphabet, scheme: Scheme) -> dict[int, int]:
        """For each capital of the word, what it costs to type it small."""
        if scheme.all_in_capitals:
            return {}
        tiles = self.word.tiles
        costs = {at: self.costs[CAPITALS] for at, tile in enumerate(tiles) if tile.isupper()}
        if scheme.all_begin_with_capitals and costs:
            first = min(costs)
            if not re.search(r"[^\W\d]", re.sub(r"\(.*\)", "", "".join(tiles[:first]))):
                costs[first] = 0
        for at in sentence_starts(tiles, alphabet.code).intersection(costs):
            costs[at] = self.costs[PUNCTUATION]
        return costs

    def _steps(self, at: int, to: int) -> Iterator[AlignmentStep]:
        wanted, typed = self.word.tiles[at : at + 1], self.typed.tiles[to : to + 1]
        for later in self.jumps[at]:
            yield (later, to), 0, None
        if wanted and typed:
            cost = self._cost_of_swapping(at, to)
            if not cost or at not in self.signs:
                yield (at + 1, to + 1), cost, Letter("wrong" if cost else "same", *wanted, *typed)
        if wanted and at not in self.signs:
            # A part that is left out leaves its space behind: at an end, or next to another.
            if wanted == [" "] and self._has_spare_space(at, to):
                yield (at + 1, to), 0, None
            cost = self._cost_of_leaving_out(at, to)
            yield (at + 1, to), cost, Letter("missing" if cost else "same", wanted[0], "")
        if typed:
            is_punctuation = to in self.typed.gaps and self.word.is_between_words(at)
            cost = self.costs[PUNCTUATION] if is_punctuation else LETTER
            yield (at, to + 1), cost, Letter("extra", "", typed[0]) if cost else None

    def _cost_of_swapping(self, at: int, to: int) -> int:
        word, typed = self.word, self.typed
        capital = 0 if typed.tiles[to].isupper() else self.capitals.get(at, 0)
        given = typed.small[to] if word.has_aids else typed.unaided[to]
        if given in (word.small[at], word.unaided[at]) or word.tiles[at] == typed.tiles[to]:
            return capital
        if _bare(word.unaided[at]) == _bare(given):
            return capital + self.costs[ACCENTS]
        return LETTER

    def _cost_of_leaving_out(self, at: int, to: int) -> int:
        is_spare_space = at in self.word.gaps and self.typed.is_between_words(to)
        if at in self.word.marks or is_spare_space:
            return self.costs[PUNCTUATION]
        return LETTER

    def _has_spare_space(self, at: int, to: int) -> bool:
        beside_a_sign = at - 1 in self.signs or at + 1 in self.signs
        typed = self.typed.tiles
        return beside_a_sign and (to in (0, len(typed)) or typed[to - 1] == " ")


def _without_aids(tiles: list[str], alphabet: Alphabet) -> list[str]:
    """Without the marks that only help a reader: stress in Cyrillic, and length in Latin."""
    if alphabet.code == "la":
        aid = LENGTH_MARK
    elif re.search("[а-я]", "".join(tiles)):
        aid, tiles = STRESS_MARK, [tile.translate(AS_CYRILLIC) for tile in tiles]
    else:
        return tiles
    apart = (unicodedata.normalize("NFD", tile) for tile in tiles)
    return [unicodedata.normalize("NFC", aid.sub("", tile)) or tile for tile in apart]


@lru_cache(maxsize=1024)
def _bare(tile: str) -> str:
    """Without its accent, hook or stroke."""
    return plain_letter(tile.replace("ı", "i")) or unicodedata.normalize("NFD", tile)[0]
