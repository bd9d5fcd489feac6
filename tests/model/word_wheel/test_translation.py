"""A match is shown in the pupil's language, and stored in none."""

from gettext import NullTranslations

from model.game import Move
from model.history import replay
from model.language import Language, speaking
from model.luck import SeededLuck
from model.puzzles.puzzle import make_puzzle
from model.word_wheel.answer_sheet import answer_sheet
from model.word_wheel.match import start_match
from model.word_wheel.seats import Seat, seated, stored_name


class Bracketed(NullTranslations):
    def gettext(self, text):
        return f"[{text}]"


BRACKETS = Language("xx", Bracketed())


def match_of(*seats, category="Animals"):
    return start_match(seated(seats), (make_puzzle("otter", category),) * 2, SeededLuck("a"))


def test_the_names_that_the_program_gives_are_translated_only_when_shown():
    with speaking(BRACKETS):
        typed = (Seat(stored_name("[Owls]")), Seat("Ana"), Seat("", "easy"), Seat("", "hard"))
        match = match_of(*typed)
        assert match.names == ["[Owls]", "Ana", "[Computer]", "[Computer] (2)"]
        _, events = match.play(Move("solve", "otter"))
        assert [event.answered.by for event in events if event.answered] == [("Owls",)]
        assert "[" not in answer_sheet(match).split("<body")[1]
        assert seated([Seat(""), Seat("")]) == (Seat("Player 1"), Seat("Player 2"))
    assert [seat.name for seat in match.seats] == ["Owls", "Ana", "Computer", "Computer (2)"]


def test_moves_that_named_a_team_in_the_console_play_again_in_any_language():
    moves = [Move("bank", "owls 50"), Move("toss up"), Move("call", "player 2"), Move("accept")]
    with speaking(BRACKETS):
        assert replay(match_of(Seat("Owls"), Seat("")), [moves]).game.banked == (50, 1000)


def test_only_the_built_in_categories_are_translated():
    with speaking(BRACKETS):
        assert match_of(Seat("")).round.category == "[Animals]"
        assert match_of(Seat(""), category="Rivers").round.category == "Rivers"
