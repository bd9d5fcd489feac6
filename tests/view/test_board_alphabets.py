from collections import Counter

import pytest

from model.puzzles.puzzle import make_puzzle
from tests.support.driver import running
from view.widgets.key_grid import KeyGrid
from view.widgets.letter_board import LetterBoard

pytestmark = pytest.mark.usefixtures("screen")


def test_the_widest_letters_stay_on_their_tiles(monkeypatch):
    puzzle = make_puzzle("ЩЖЮШЉЊЁЙ" * 4, "Words", "", "sr")
    monkeypatch.setattr("controller.library.Library.pool", lambda _: [puzzle])
    with running("--game", "words") as app:
        app.press("F7", "1")
        board = app.find(LetterBoard)
        for place, letter in enumerate(puzzle.phrase):
            left, _, right, _ = board.coords(f"tile{place}")
            assert board.itemcget(f"letter{place}", "text") == letter
            font = board.itemcget(f"letter{place}", "font")
            assert int(board.tk.call("font", "measure", font, letter)) <= 0.91 * (right - left)


@pytest.mark.parametrize("width", [1000, 1024])
@pytest.mark.parametrize("key", "svp")
def test_no_letter_key_is_left_alone_on_a_row(width, key):
    with running("--game=words", "--rules=junior", size=(width, 750)) as app:
        app.press(key)
        assert min(Counter(top for _, top, _, _ in app.find(KeyGrid).cells.values()).values()) >= 5
