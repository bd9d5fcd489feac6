"""The type in which words are read and spelled."""

import pytest

from tests.support.driver import running

pytestmark = pytest.mark.usefixtures("screen")


def test_wide_spacing_parts_letters_but_not_their_accents_nor_a_joined_script():
    with running() as app:
        look = app.window.look
        assert (look.spaced("tide"), look.letter_gap(look.font("spelled"))) == ("tide", 0)
        app.set(letter_spacing="wide")
        look = app.window.look
        assert look.spaced("te\u0301 a").split("\u202f") == ["t", "e\u0301", " a"]
        assert look.spaced("بحر") == "بحر"
        assert look.letter_gap(look.font("spelled")) > 0


def test_spelled_words_have_a_family_of_their_own():
    with running() as app:
        look = app.window.look
        fitted = look.font_to_fit("Ill 1", 40, 60, spelled=True)
        assert fitted[0] == look.font("spelled")[0] != look.font("typed")[0]
        assert look.measure("Ill 1", fitted) <= 40
