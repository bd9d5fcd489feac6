"""A spelling list in which a few lines hold more than a word."""

import pytest

from model.list_reader import read_list
from tests.support.lists import check, column_choices

WORDS = "1. because\n2. separate\n3. library\n4. February\n"


def read(text, columns=""):
    return read_list(text.encode(), "List", columns)


@pytest.mark.parametrize(
    ("line", "puzzles"),
    [
        ("5. knowledge (silent k)", [("KNOWLEDGE", "List", "silent k")]),
        ("5. neighbor - someone next door", [("NEIGHBOR", "List", "someone next door")]),
        ("5. delta: where a river ends", [("DELTA", "List", "where a river ends")]),
        ("Bonus words: yacht, myth", [("YACHT", "Bonus words", ""), ("MYTH", "Bonus words", "")]),
    ],
)
def test_it_is_taken_apart_with_a_remark_and_can_be_kept_whole(line, puzzles):
    reading = read(WORDS + line)
    assert [puzzle[:3] for puzzle in reading.puzzles[4:]] == puzzles
    assert [remark.line for remark in reading.remarks] == [5] and reading.guessed
    assert read(WORDS + line, reading.columns).puzzles == reading.puzzles
    assert list(column_choices(reading))[1] == "lines"
    assert read(WORDS + line, "lines").puzzles[4].phrase == line.removeprefix("5. ").upper()


@pytest.mark.parametrize("line", ["Ready - get set - go now", "Warning: wet paint", "sea otter"])
def test_a_phrase_among_words_stays_whole(line):
    assert read(f"{WORDS}5. {line}").puzzles[4].phrase == line.upper()


def test_among_phrases_brackets_are_part_of_the_phrase():
    reading = read("the water cycle\na food chain\nthe solar system\nMercury (the planet)")
    assert reading.puzzles[3].phrase == "MERCURY (THE PLANET)"


def test_a_tick_or_bullet_after_a_word_is_no_part_of_it():
    check("1. rhythm ✓\n2. yacht\n3. sea otter • ", "RHYTHM / YACHT / SEA OTTER")
