"""The forms that a word may take: `(to) run` has two, and `(el / la) artista` has three.

Twenty brackets make a million forms, so the forms are never listed. A word is read from left to
right, and `shortcuts` says where the reading may jump ahead.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from model.puzzles.alphabets import Alphabet

# What keyboards and word processors give for one and the same sign.
LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ´`′", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‐‑–—", "-"),
        **dict(zip("șțȘȚ", "şţŞŢ", strict=True)),
    }
)
BRACKETS = {"(": ")", "[": "]"}
IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")


def tidy(text: str) -> str:
    """With single spaces, each accent joined to its letter, and nothing that cannot be seen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    seen = (each for each in text if unicodedata.category(each) not in ("Cf", "Cs"))
    spaced = (" " if unicodedata.category(each) == "Cc" else each for each in seen)
    return " ".join(unicodedata.normalize("NFC", "".join(spaced)).split())


def small(text: str, alphabet: Alphabet) -> str:
    """In small letters, and just as long."""
    if alphabet.capitals("i") == "İ":
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def shortest_form(answer: str) -> str:
    """Without its optional parts, unless it has no others."""
    bare = answer
    while IN_BRACKETS.search(bare):
        bare = IN_BRACKETS.sub("", bare)
    return tidy(bare) if any(map(str.isalnum, bare)) else longest_form(answer)


def longest_form(answer: str) -> str:
    return tidy(re.sub(r"[][()]", "", answer)) or answer


def shortcuts(tiles: Sequence[str], parts_the_whole: bool) -> tuple[list[list[int]], set[int]]:
    """For each place in a word, the later ones that it leads to with nothing typed.

    Also the places of the brackets and separators, which are no part of the spelling. A
    separator parts the choices in a bracket, and those outside any if `parts_the_whole`.
    """
    jumps: list[list[int]] = [[] for _ in range(len(tiles) + 1)]
    closes = _closing_brackets(tiles)
    signs = {*closes, *closes.values()}
    groups = [(0, len(tiles))]  # The start and end of the word, and of each bracket that is open.
    for place, tile in enumerate(tiles):
        start, end = groups[-1]
        may_part = start < place < end - 1 and (parts_the_whole or len(groups) > 1)
        if place in closes:
            after = closes[place] + 1
            groups.append((place + 1, closes[place]))
            jumps[place] += [place + 1, after]
            runs_on = after in closes or "".join(tiles[after : after + 1]).isalnum()
            if place and tiles[place - 1] == " " and not runs_on:
                jumps[place - 1].append(after)  # "go (away)!" without its bracket is "go!".
        elif place == end:
            groups.pop()
            jumps[place].append(place + 1)
        elif may_part and (tile == ";" or _is_lone_slash(tiles, place)):
            signs.add(place)
            jumps[start].append(place + 1)
            jumps[place].append(end)
            for beside in (place - 1, place + 1):
                if tiles[beside] == " ":
                    jumps[beside].append(beside + 1)
    return jumps, signs


def _is_lone_slash(tiles: Sequence[str], place: int) -> bool:
    return "".join(tiles[place - 1 : place + 2]) == " / "


def _closing_brackets(tiles: Sequence[str]) -> dict[int, int]:
    """Where each bracket closes. One that never does is an ordinary character."""
    closes: dict[int, int] = {}
    opened: list[int] = []
    for place, tile in enumerate(tiles):
        if tile in BRACKETS:
            opened.append(place)
        elif opened and tile == BRACKETS[tiles[opened[-1]]]:
            closes[opened.pop()] = place
    return closes
