from random import Random

import pytest

from model.puzzles.board import lay_out
from model.puzzles.built_in import built_in_list
from model.puzzles.letters import tiles_of


def rows_of(phrase):
    board, tiles = lay_out(phrase), tiles_of(phrase)
    grid = [[" "] * board.columns for _ in range(board.rows)]
    for position, (row, column) in board.places.items():
        assert row >= 0 and column >= 0
        grid[row][column] = tiles[position]
    return ["".join(row) for row in grid]


def test_a_phrase_is_centred_on_4_by_14():
    assert rows_of("THE WATER CYCLE") == [" " * 14, "  THE WATER   ", "    CYCLE     ", " " * 14]


@pytest.mark.parametrize(
    ("phrase", "lines"),
    [
        ("GREAT-GREAT-GRANDMOTHER", ["GREAT-GREAT-", "GRANDMOTHER"]),
        ("FOURTEEN TILES FIT", ["FOURTEEN TILES", "FIT"]),
        ("Q\u0301" * 14, ["Q\u0301" * 14]),
        ("ABCDEFGHIJKLMN " * 3 + "END", ["ABCDEFGHIJKLMN"] * 3 + ["END"]),
    ],
    ids=["hyphens", "a full row", "loose accents", "a full board"],
)
def test_wrapping_comes_before_growing(phrase, lines):
    assert lay_out(phrase)[:2] == (4, 14)
    assert [row.strip() for row in rows_of(phrase) if row.strip()] == lines


def test_the_board_grows_no_more_than_it_must():
    assert lay_out("A" * 45)[:2] == (4, 45)
    assert lay_out(" ".join(["ABCDE"] * 20))[:2] == (5, 23)


def test_any_phrase_shows_whole_and_breaks_only_at_spaces_and_after_hyphens():
    random = Random(5)
    phrases = [puzzle.phrase for puzzle in built_in_list().puzzles]
    for _ in range(400):
        tiles = "AB1'" * random.choice((1, 3, 10)) + " -"
        phrases.append(" ".join("".join(random.choices(tiles, k=random.randint(1, 120))).split()))
    for phrase in phrases:
        rest = phrase
        for line in filter(None, map(str.strip, rows_of(phrase))):
            assert rest.startswith(line)
            rest = rest.removeprefix(line)
            assert not rest or rest[0] == " " or line[-1] == "-"
            rest = rest.lstrip()
        assert not rest
