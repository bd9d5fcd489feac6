"""Chooses a round's words, as JSON data that a save can hold, and builds the round from that."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from model.game import Refusal
from model.luck import Luck
from model.marking.forms import tidy
from model.puzzles.alphabets import ALPHABETS
from model.spelling.keys import tiles_used
from model.spelling.rules import Spelling
from model.spelling.schedule import Schedule
from model.spelling.ways import way_named
from model.spelling.words import Word

MOST_IN_A_TEST = 500


def plan_round(
    words: Sequence[Word], schedule: Schedule, way: str = "", is_test: bool = False
) -> dict[str, Any]:
    """A test has every word, in the list's order. Practice has those that the schedule picks."""
    if not words:
        raise Refusal("That list has no words to spell.")
    if is_test and len(words) > MOST_IN_A_TEST:
        raise Refusal(
            f"A test asks every word, and this list has {len(words):,}. "
            f"Use one with at most {MOST_IN_A_TEST}."
        )
    return {
        "words": [list(word) for word in (words if is_test else schedule.next_round(words))],
        "way": way_named(way),
        "test": is_test,
        "tiles": tiles_used(words),
    }


def build_round(plan: Mapping[str, Any], luck: Luck) -> Spelling:
    """A plan from a damaged save fails here, and not in the middle of play."""
    words = tuple(Word(*row) for row in plan["words"])
    tiles = {language: tuple(used) for language, used in plan["tiles"].items()}
    is_text = all(isinstance(each, str) for row in (*words, *tiles.values()) for each in row)
    if not (words and is_text and all(all(used) for used in tiles.values())):
        raise ValueError("these are not a round's words")
    if not all(tidy(word.text) and word.language in ALPHABETS for word in words):
        raise ValueError("a word is empty, or of an unknown language")
    return Spelling(words, luck, way_named(plan["way"]), bool(plan["test"]), tiles)
