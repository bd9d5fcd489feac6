"""A list's language, where the teacher has not chosen one: from its header or from its script."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from model.puzzles.alphabets import Alphabet
from model.puzzles.letters import plain_letter
from model.puzzles.puzzle import LONGEST_PHRASE
from model.puzzles.scripts import BULGARIAN_VOWEL, likeliest_alphabet, main_script, script_of

LATIN = "LATIN"
SCRIPTS_FOR_TILES = (LATIN, "CYRILLIC", "GREEK")
SAMPLE_SIZE = 2000
CLEAR_MAJORITY = 2 / 3


def script_of_alphabet(alphabet: Alphabet) -> str:
    return script_of(alphabet.letters[0])


def script_of_phrase(phrase: str) -> str:
    """One letter from A to Z makes it Latin, since it can then be played with no language."""
    start = phrase[:LONGEST_PHRASE]
    return LATIN if any(map(plain_letter, start)) else main_script(start)


def alphabet_of_phrases(phrases: Sequence[str]) -> tuple[Alphabet, bool]:
    """The Greek or Cyrillic alphabet among the phrases, if any, and whether it is the list's."""
    sample = phrases[:: len(phrases) // SAMPLE_SIZE + 1]
    scripts = Counter(filter(None, map(script_of_phrase, sample)))
    script = max(SCRIPTS_FOR_TILES[1:], key=scripts.__getitem__)
    is_clear = scripts[script] > CLEAR_MAJORITY * scripts.total()
    # One Ї anywhere makes a list Ukrainian, so every letter counts.
    text = " ".join(phrases) if is_clear or scripts[script] > 1 else ""
    telling = {*text, *re.findall(BULGARIAN_VOWEL, text)}
    alphabet, _ = likeliest_alphabet(" ".join(it for it in telling if script_of(it[0]) == script))
    return alphabet, is_clear
