"""Writes down a round, as JSON data that a save can hold, and builds the round from that."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from model.game import Refusal
from model.language import _
from model.luck import Luck
from model.marking import DEFAULT_COUNTS, Scheme, scheme_for
from model.marking.forms import tidy
from model.puzzles.alphabets import ALPHABETS
from model.spelling.keys import tiles_used
from model.spelling.paper import PaperTest
from model.spelling.rivals import rivals_of
from model.spelling.rules import Spelling
from model.spelling.ways import ALOUD, RECORDED, default_test_way, way_named
from model.spelling.words import Word
from model.ways_to_ask import MOST_IN_A_TEST
from model.wording import show_number


def plan_round(
    words: Sequence[Word],
    whole_list: Sequence[Word],
    way: str = "",
    is_test: bool = False,
    counts: str = DEFAULT_COUNTS,
    is_set_test: bool = False,
    out_of: int = 0,
) -> dict[str, Any]:
    """`is_set_test` is for a lesson's test, and `out_of` its length if some words are done."""
    is_test = is_test or is_set_test
    if not words:
        raise Refusal(_("That list has no words to spell."))
    if is_test and len(words) > MOST_IN_A_TEST:
        raise Refusal(
            _(
                "A test asks every word, and this list has {count}. Use one with at most {most}."
            ).format(count=show_number(len(words)), most=MOST_IN_A_TEST)
        )
    lists: dict[str, list[Word]] = {word.marked_with: [] for word in words}
    for word in (*whole_list, *words):
        lists.get(word.marked_with, []).append(word)
    if not way:
        way = default_test_way(whole_list) if is_set_test else "clue"
        way = RECORDED if way != ALOUD and any(word.sound for word in words) else way
    return {
        "words": [list(word) for word in words],
        "way": _way(way, is_test),
        "test": is_test,
        "set_test": is_set_test,
        "out_of": out_of,
        "tiles": tiles_used((*whole_list, *words)),
        # Each list has its own, since one may be in capitals and the next not.
        "schemes": {
            name: list(scheme_for((word.text for word in own), counts))
            for name, own in lists.items()
        },
        "rivals": [list(word) for word in rivals_of(words, whole_list)],
    }


def build_round(plan: Mapping[str, Any], luck: Luck) -> Spelling:
    """A plan from a damaged save fails here, and not in the middle of play."""
    words, is_test = tuple(map(_word, plan["words"])), bool(plan["test"])
    tiles = {language: _texts(used) for language, used in plan["tiles"].items()}
    if not (words and all(all(used) for used in tiles.values())):
        raise ValueError("these are not a round's words")
    way = _way(plan["way"], is_test)
    return (PaperTest if way == ALOUD else Spelling)(
        words,
        luck,
        way,
        is_test,
        tiles,
        schemes={name: _scheme(row) for name, row in plan.get("schemes", {}).items()},
        rivals=tuple(map(_word, plan.get("rivals", ()))),
        is_set_test=bool(plan.get("set_test")),
        out_of=int(plan.get("out_of", 0)),
    )


def _way(way: str, is_test: bool) -> str:
    return way if way == RECORDED or (is_test and way == ALOUD) else way_named(way)


def _word(row: Sequence[Any]) -> Word:
    word = Word(*row)
    word = word._replace(takes=_texts(word.takes), also=_texts(word.also))
    if not _is_shaped_like(word, Word("")) or not tidy(word.text) or word.language not in ALPHABETS:
        raise ValueError("a word is damaged, empty or of an unknown language")
    return word


def _scheme(row: Sequence[Any]) -> Scheme:
    scheme = Scheme(*row)
    scheme = scheme._replace(twins=_texts(scheme.twins))
    if not _is_shaped_like(scheme, Scheme()):
        raise ValueError("this is not a way of marking")
    return scheme


def _is_shaped_like(row: tuple[object, ...], usual: tuple[object, ...]) -> bool:
    return all(isinstance(each, type(one)) for each, one in zip(row, usual, strict=True))


def _texts(row: Sequence[Any]) -> tuple[str, ...]:
    if not all(isinstance(each, str) for each in row):
        raise ValueError("text was expected")
    return tuple(row)
