"""Putting words into a lesson, so that each keeps its id, and with that its answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from model.puzzles.puzzle import Puzzle, PuzzleList
from model.school.lesson import Lesson, LessonWord
from model.school.pupils import ids_for

MOST_CORRECTIONS = 2
NEARLY_THE_SAME = 0.6  # As `SequenceMatcher` has it: "teh" and "the" just pass.


class EditedWord(NamedTuple):
    """A word as the teacher now wants it."""

    puzzle: Puzzle
    list_name: str
    was: LessonWord | None = None  # The lesson's word that it is, perhaps corrected.


def entries_of(lists: Iterable[PuzzleList]) -> list[EditedWord]:
    return [EditedWord(puzzle, name) for name, puzzles in lists for puzzle in puzzles]


def with_words(
    lesson: Lesson, entries: Sequence[EditedWord], others: Iterable[Lesson] = ()
) -> Lesson:
    """A word that one of the class's `others` has already is that word, with its recording."""
    known = {(word.spelling, word.clue): word for other in others for word in other.words}
    taken = {word.id for word in known.values()} | {word.id for word in lesson.words}
    words: dict[str, LessonWord] = {}
    placed = {(puzzle.word, puzzle.clue) for puzzle, _, was in entries if was}
    kept = {was.id for _, _, was in entries if was}
    for puzzle, list_name, was in entries:
        text = (puzzle.word, puzzle.clue)
        if not was and text in placed:
            continue
        placed.add(text)
        word = was or known.get(text)
        if not word or (not was and word.id in kept):
            word = LessonWord(next(id for id in ids_for(*text) if id not in taken), *text)
        words[word.id] = corrected(word, puzzle.word)._replace(
            clue=puzzle.clue,
            language=puzzle.language,
            list_name=list_name or lesson.title,
            category=puzzle.category,
        )
    return lesson._replace(words=tuple(words.values()))


def corrected(word: LessonWord, spelling: str) -> LessonWord:
    if spelling == word.spelling:
        return word
    first = word.first_spelling or word.spelling
    return word._replace(spelling=spelling, takes=(), first_spelling=first)


def with_word(lesson: Lesson, word: LessonWord) -> Lesson:
    return lesson._replace(words=tuple(word if word.id == one.id else one for one in lesson.words))


def as_edit_of(before: Lesson, lesson: Lesson) -> Lesson:
    """With a new edition of each word whose answers must now be marked again."""
    earlier = {word.id: word for word in before.words}

    def edition(word: LessonWord) -> int:
        old = earlier.get(word.id, word)
        is_alike = (old.spelling, old.takes) == (word.spelling, word.takes)
        return old.edition + (not is_alike or before.marking != lesson.marking)

    return lesson._replace(words=tuple(one._replace(edition=edition(one)) for one in lesson.words))


def matched(lesson: Lesson, entries: Sequence[EditedWord]) -> list[EditedWord]:
    """A whole new list, with each entry that is one of the lesson's words marked as that word."""
    found: dict[int, LessonWord] = {}
    likenesses: tuple[Callable[[str, str], object], ...] = (
        lambda spelling, clue: (spelling, clue),
        lambda spelling, _: spelling,
        lambda spelling, _: spelling.lower(),
    )
    for likeness in likenesses:
        used = {word.id for word in found.values()}
        free = {likeness(w.spelling, w.clue): w for w in lesson.words[::-1] if w.id not in used}
        for place, (puzzle, _, _) in enumerate(entries):
            if place not in found and (word := free.pop(likeness(puzzle.word, puzzle.clue), None)):
                found[place] = word
    new = [place for place in range(len(entries)) if place not in found]
    if (
        len(entries) == len(lesson.words)
        and len(new) <= MOST_CORRECTIONS
        and all(lesson.words[place] not in found.values() for place in new)
        and all(_is_nearly(lesson.words[at].spelling, entries[at].puzzle.word) for at in new)
    ):
        found |= {place: lesson.words[place] for place in new}
    return [entry._replace(was=found.get(place)) for place, entry in enumerate(entries)]


def in_place_of(old: Lesson, new: Lesson) -> Lesson:
    """The new lesson as an edit of the old one, in which a word that remains keeps its answers."""
    entries = matched(old, [EditedWord(it.puzzle, it.list_name) for it in new.words])
    takes = {word.spelling: word.takes for word in new.words}
    words = tuple(
        word._replace(takes=takes.get(word.spelling, word.takes))
        for word in with_words(old, entries, [new]).words
    )
    return new._replace(id=old.id, pin=old.pin, words=words)


def _is_nearly(old: str, new: str) -> bool:
    """`herron` and `heron`, or `gray` and `gray / grey`."""
    shorter, longer = sorted((old.lower(), new.lower()), key=len)
    gained_a_choice = any(sign in longer for sign in "/;,([") and shorter in longer
    return gained_a_choice or SequenceMatcher(None, shorter, longer).ratio() >= NEARLY_THE_SAME
