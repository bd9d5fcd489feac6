"""A word keeps its id when it is corrected."""

import pytest

from model.puzzles.puzzle import make_puzzle
from model.school.editing import EditedWord, as_edit_of, matched, with_words
from model.school.lesson import Lesson


def entries(words):
    """Each is `spelling` or `spelling=clue`."""
    pairs = (word.partition("=") for word in words)
    return [EditedWord(make_puzzle(spelling, "", clue), "List") for spelling, _, clue in pairs]


def lesson_of(*words, others=()):
    return with_words(Lesson("Week 1"), entries(words), others)


def edited(lesson, *words):
    return as_edit_of(lesson, with_words(lesson, matched(lesson, entries(words)), [lesson]))


def ids(lesson):
    return [word.id for word in lesson.words]


def test_two_entries_are_one_word_only_if_spelling_and_clue_are_the_same():
    words = ("bat=animal", "bat=for cricket", "Polish", "polish", "Maße", "Masse", "bat=animal")
    assert len(set(ids(lesson_of(*words)))) == len(lesson_of(*words).words) == 6


@pytest.mark.parametrize(
    ("after", "kept"),
    [
        (("heron", "gray", "owl", "wren"), [0, 1, 2, 3]),
        (("heron", "gray / grey", "owl", "wren"), [0, 1, 2, 3]),
        (("wren", "OWL", "gray=a colour", "herron"), [3, 2, 1, 0]),
        (("heron", "grey", "owls", "wren"), [None, None, None, 3]),
        (("gray", "heron", "owl", "wren"), [1, None, 2, 3]),
        (("stork", "gray", "owl", "wren"), [None, 1, 2, 3]),
        (("heron", "gray", "owl"), [None, 1, 2]),
    ],
)
def test_one_or_two_near_entries_in_their_old_places_are_corrections(after, kept):
    before = lesson_of("herron", "gray", "owl", "wren")
    places = {id: place for place, id in enumerate(ids(before))}
    assert [places.get(id) for id in ids(edited(before, *after))] == kept


def test_only_a_new_spelling_or_marking_has_answers_marked_again():
    before = lesson_of("herron", "owl")
    assert [word.edition for word in edited(before, "heron", "owl=hoots").words] == [1, 0]
    assert [it.edition for it in as_edit_of(before, before._replace(marking="none")).words] == [
        1,
        1,
    ]


def test_a_word_is_the_same_in_a_later_lesson_even_after_a_correction():
    first = edited(lesson_of("herron", "owl"), "heron", "owl")
    later = lesson_of("owl", "heron", "herron", others=[first])
    assert ids(later)[:2] == ids(first)[::-1]
    assert ids(later)[2] not in ids(first)
