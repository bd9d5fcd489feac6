"""What a class sees from the back of the room."""

import pytest

from tests.support.audit import edges, inside
from tests.support.driver import running
from tests.support.tour import LONG_HINT, solve
from view.screens.word_wheel.scoreboard import Podium, Scoreboard
from view.widgets.letter_board import LetterBoard
from view.widgets.wheel_canvas import WheelCanvas

pytestmark = pytest.mark.usefixtures("screen")

CAPITALS = 0.68  # Of a font's size: the least among Arial, Segoe UI and their stand-ins.
FULL_SCREEN = (1920, 1050)  # Below the menu bar.


def match_with(tmp_path, clue, **settings):
    (tmp_path / "list.tsv").write_text(f"Word\tClue\ntide\t{clue}\n")
    return running(tmp_path / "list.tsv", "--game=words", "--players=Owls,Foxes,Otters", **settings)


def capitals(widget, font):
    return -int(widget.tk.splitlist(font)[1]) * CAPITALS


@pytest.mark.only_on("linux")
@pytest.mark.parametrize("clue", ["The sea comes in", "The moon pulls the sea up the beach " * 4])
def test_at_1080p_the_capitals_of_the_clue_and_the_scores_are_40_pixels_high(tmp_path, clue):
    with match_with(tmp_path, clue, size=FULL_SCREEN) as app:
        labels = (each for each in app.widgets() if each.winfo_class() == "TLabel")
        label = next(each for each in labels if each["text"] == clue.strip())
        scores = app.find(Scoreboard)
        assert app.screen.root.winfo_reqheight() <= app.window.scroller.winfo_height()
        assert capitals(label, str(label["font"])) >= 40
        assert capitals(scores, scores.itemcget("amount", "font")) >= 40


def test_a_very_long_clue_leaves_the_board_in_view(tmp_path):
    with match_with(tmp_path, LONG_HINT, size=(1000, 600)) as app:
        board = app.find(LetterBoard)
        assert inside(edges(board), edges(app.window.scroller)) and board.winfo_height() > 100


@pytest.mark.parametrize("reduced", ["off", "on"])
def test_a_solve_is_said_and_celebrated_and_the_winner_stands_highest(tmp_path, reduced):
    settings = {"reduced_motion": reduced, "spin_speed": "normal", "voice": "on", "rules": "junior"}
    with match_with(tmp_path, "The sea comes in", **settings) as app:
        played = []
        app.window.animator.play = lambda animation, done: (played.append(animation), done())
        solve(app)
        assert app.ear.heard[-1].lower().startswith("tide")
        assert bool(played) == (reduced == "off")
        for progress, falls in ((0.5, True), (1, False)) if played else ():
            played[-1].draw(progress)
            assert bool(app.find(LetterBoard).find_withtag("confetti")) == falls
        podium = app.find(Podium)
        tops = [podium.coords(f"step{seat}")[1] for seat in range(3)]
        assert tops[0] < tops[1] == tops[2]
        assert app.shows("TIDE: solved by Owls.")


def test_thirty_rounds_take_two_keys_and_a_letter_needs_no_enter_under_junior_rules():
    with running("--rules", "junior", till="gbp") as app:
        app.press("4", "m")
        app.go_to("rounds")
        app.press("3", "0")
        app.choose("start")
        assert app.shows("Round 1 of 30") and app.shows("£400") and not app.shows("$")
        app.press("v", "e", "s", "t")
        assert app.page.shown.round.guessed == "ET"
        app.set(quick_letters="off")
        app.press("s", "n")
        assert (app.page.shown.round.guessed, app.page.answer.text) == ("ET", "n")


def test_the_stage_holds_only_what_is_needed_and_the_board_stays_still(tmp_path):
    with match_with(tmp_path, "The sea comes in", rules="junior") as app:

        def on_stage():
            assert edges(app.find(LetterBoard)) == place and app.find(Scoreboard)
            has_wheel = any(isinstance(each, WheelCanvas) for each in app.widgets())
            return has_wheel, [control.control_name for control in app.window.focus.showing()]

        place = edges(app.find(LetterBoard))
        assert on_stage() == (True, ["spin", "vowel", "solve", "back"])
        app.press("s")
        assert on_stage() == (False, ["answer field", "answer", "Letters", "back"])
        assert "A" not in app.screen.controls["Letters"].cells
        app.press("z", "v")
        assert "".join(app.screen.controls["Letters"].cells) == "AEIOU"
        app.press("a")
        assert app.shows("Not in the phrase: Z A")


def test_a_lists_name_is_neither_shown_nor_said_as_a_category():
    with running(voice="on") as app:
        app.copy("otter\nheron\nstoat")
        app.press("p", "Ctrl+V", "Enter")
        app.ear.heard.clear()
        app.press("F6", "F1", "Esc")
        assert app.page.title == "Word Wheel"
        assert "Category" not in " ".join([*app.texts(), *app.ear.heard])


@pytest.mark.parametrize(
    ("options", "rules"),
    [((), "prize"), (("--rules=classic",), "classic"), (("--rules=junior",), "junior")],
)
def test_a_match_starts_with_no_debt_unless_asked_and_leaves_the_single_game_alone(options, rules):
    with running(*options) as app:
        app.press("4")
        single = app.page.shown.rules
        app.press("m", "Enter")
        assert app.page.shown.rules.key == rules
        app.press("Esc", "4")
        assert app.page.shown.rules == single


def test_the_wheel_stops_on_its_result_in_upright_type(tmp_path):
    with match_with(tmp_path, "The sea comes in", spin_speed="normal") as app:
        played = []
        app.window.animator.play = lambda animation, done: played.append(animation)
        app.tap("s")
        stake = app.page.table.game.round.stake
        result = f"${stake:,}" if stake else "BANKRUPT"
        for progress, expected in ((0.5, []), (0.9, [result]), (1, [])):
            played[0].draw(progress)
            wheels = [each for each in app.widgets() if isinstance(each, WheelCanvas)]
            plaques = [(each, each.find_withtag("plaque")) for each in wheels]
            assert [
                each.itemcget(items[-1], "text") for each, items in plaques if items
            ] == expected


def test_no_confetti_falls_on_the_next_round():
    with running("--game=words", "--players=Owls,Foxes", "--rounds=2", spin_speed="normal") as app:
        played = []
        app.window.animator.play = lambda animation, done: (played.append(animation), done())
        solve(app)
        celebration = played[-1]
        celebration.draw(0.4)
        app.press("Enter")
        celebration.draw(0.5)
        assert not any(picture.find_withtag("confetti") for picture in app.screen.pictures)
