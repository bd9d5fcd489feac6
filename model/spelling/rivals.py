"""Other words of a list that fit a word's question: they have its clue, or its letters."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from model.marking.forms import shortest_form
from model.spelling.words import Word

MOST_THAT_FIT = 100  # A clue that more words share is a heading, and a save should stay small.


def asked_alike(word: Word, other: Word, way: str) -> bool:
    if word.marked_with != other.marked_with:
        return False
    if way == "clue":
        return (_clue(word), word.picture) == (_clue(other), other.picture)
    return way == "jumble" and _letters(word) == _letters(other)


def rivals_of(words: Sequence[Word], whole_list: Sequence[Word]) -> list[Word]:
    """Every word of the list that may be asked just as a different one of `words` is."""
    rivals: dict[Word, None] = {}
    for question in (_clue, _letters):
        spellings: dict[str, set[str]] = {}
        for word in words:
            spellings.setdefault(question(word), set()).add(word.text)
        taken: Counter[str] = Counter()
        for other in whole_list:
            asked = question(other)
            if asked and asked in spellings and spellings[asked] != {other.text}:
                taken[asked] += 1
                if taken[asked] <= MOST_THAT_FIT:
                    rivals[other] = None
    return list(rivals)


def _clue(word: Word) -> str:
    """Two sentences are one clue if they differ only in the word that is blanked."""
    clue = word.clue.casefold().replace(word.text.casefold(), "_")
    return (re.sub("_+", "_", clue) if "__" in clue else clue).strip(" .!?")


def _letters(word: Word) -> str:
    form = word.text if word.text.replace(" ", "").isalnum() else shortest_form(word.answers[0])
    return "".join(sorted(form.lower()))
