import re

import pytest

from controller.games.cashier.round import piece_keys
from controller.storage.lab import Lab
from model.tills.catalog import TILLS, till_named
from tests.support.cashier import right_pieces, texts_on
from tests.support.driver import running
from view.screens.cashier.counter import Counter
from view.screens.cashier.drawer import Drawer
from view.screens.cashier.number_line import NumberLine

PRACTICE = ("--game", "practice", "--seed", "owl")


def counter(app):
    return [piece.cents for piece in app.page.shown.counter]


def add_by_key(app, places):
    keys = [part.key.lower() for part in app.find(Drawer).parts()]
    app.press(*(keys[place] for place in places))


def click_in_till(app, place):
    left, top, right, bottom = app.find(Drawer).cells[place]
    app.click("Till", (left + right) // 2, (top + bottom) // 2)


def test_a_round_is_played_from_the_spoken_words_alone_and_goes_into_results():
    with running(*PRACTICE, voice="on") as app:
        app.press("1")
        keys = dict(re.findall(r"key (\w), (\w+)", app.ear.heard[-1]))
        assert keys == {"1": "penny", "5": "nickel", "A": "dime", "B": "quarter"}
        for _ in range(10):
            due = int(re.search(r"Change due: (\d+) cent", app.ear.heard[-1])[1])
            for key, cents in (("b", 25), ("a", 10), ("5", 5), ("1", 1)):
                app.press(*key * (due // cents))
                due %= cents
            app.press("Enter")
            verdict = app.ear.heard[-1]
            assert "in the fewest pieces" in verdict
            app.press("Enter")
        assert "10 of 10 right first time. You are ready to move up to level 2" in verdict
        assert app.shows("Level 2: Work it out")
        [result] = app.room.results.load(days=None)
        assert result[3:7] == ("Be the cashier", "Level 1, US dollars", 10, "of 10")


@pytest.mark.parametrize("name", [*TILLS, "1,3,7,40", "10,11,12,13,14,15,16,17,18,19,20,21"])
def test_no_key_shows_a_number_that_is_not_its_coins(name):
    keys = piece_keys(till_named(name))
    assert all(key == str(piece.cents) or key.isalpha() for piece, key in keys.items())
    assert len(set(keys.values()) - set("GHLRS")) == len(keys)


def test_the_key_5_gives_5p():
    with running(*PRACTICE, "--till", "gbp") as app:
        app.press("3", "5", "2", "a")
        assert counter(app) == [5, 2, 10]


def test_the_mouse_alone_serves_a_customer():
    with running(*PRACTICE, "--till", "gbp") as app:
        app.click("level 3")
        click_in_till(app, 0)
        app.click("go")
        assert app.shows("Too little.")
        pieces = [each for each in app.widgets() if isinstance(each, Counter)][-1]
        x, y = pieces.places[0][1]
        app.click(pieces, round(x), round(y))
        assert counter(app) == []
        assert app.shows("Too little.")
        for place in right_pieces(app):
            click_in_till(app, place)
        app.click("go")
        assert app.shows("Right! £")
        app.click("go")
        assert app.shows("Sale 2 of 10")
        assert not app.shows("Right!")


def test_quick_presses_each_add_a_piece_but_a_held_key_adds_one():
    with running(*PRACTICE) as app:
        app.press("1")
        app.tap("1")
        for _ in range(3):
            app.tap("1", after=90)
        assert counter(app) == [1, 1, 1, 1]
        app.hold("b", repeats=5)
        assert counter(app) == [1, 1, 1, 1, 25]


def test_the_till_works_by_arrows_with_letter_keys_off():
    with running(*PRACTICE, letter_keys="off") as app:
        app.press("Enter", "1")
        app.go_to("Till")
        app.press("Right", "Enter", "End", "Space", "Space", "Backspace")
        assert counter(app) == [5, 25]
        app.press("Delete")
        assert counter(app) == []


def test_enter_hands_over_even_after_a_click_on_clear():
    with running(*PRACTICE) as app:
        app.press("2", "1")
        app.click("clear")
        add_by_key(app, right_pieces(app))
        app.press("Enter")
        assert app.shows("Right!")


def test_a_hammered_enter_hands_over_and_leaves_the_verdict_on_screen():
    with running(*PRACTICE) as app:
        app.press("2")
        add_by_key(app, right_pieces(app))
        app.tap("Enter")
        app.tap("Enter", after=100)
        assert app.shows("Right!")


def test_the_number_line_gives_nothing_away_until_a_hint_is_asked_for():
    with running(*PRACTICE) as app:
        app.press("5")
        sale = app.page.shown.sale
        owed, paid = (f"${cents / 100:.2f}" for cents in (sale.owed, sale.paid))
        assert texts_on(app.find(NumberLine)) == ["Total", paid]
        app.press("b")
        assert not app.page.running_total
        app.press("h")
        assert owed in texts_on(app.find(NumberLine))
        assert app.shows(f"Count up from {owed}")


def test_a_typed_class_code_gives_the_sales_of_the_same_seed_and_of_the_worksheet(tmp_path):
    with running(*PRACTICE) as app:
        app.press("3")
        sales = app.page.shown.sales
    with running("--game", "change") as app:
        app.press("F8")
        app.go_to("code")
        app.type("Owl")
        app.choose("worksheet")
        app.press("Right", "Right", "Enter")
        app.root.focus_lastfor().type_in(str(tmp_path / "sheet"))
        app.press("Enter", "Esc")
        app.choose("level 3")
        assert app.page.shown.sales == sales
    page = (tmp_path / "sheet.html").read_text("utf-8")
    assert re.findall(r"\$([0-9.]+) out of", page) == [f"{sale.total / 100:.2f}" for sale in sales]


def test_a_locked_lab_asks_for_the_pin_before_a_worksheet():
    with running(*PRACTICE, lab=Lab(pin="1234")) as app:
        app.press("w")
        assert app.page.title == "Teacher's PIN"


def test_a_round_is_continued_where_it_stood_whatever_the_till_is_now():
    with running(*PRACTICE, "--till", "cad") as app:
        app.press("4", "s", "Enter", "5", "b", "h")
        before = app.page.shown
    with running("--resume") as app:
        assert app.page.shown == before
        assert app.shows("Cash is rounded to the nearest 5 cents.")


def test_with_letter_keys_off_no_number_key_is_advertised():
    with running(*PRACTICE, letter_keys="off", voice="on") as app:
        shown = app.texts()
        app.press("Enter")
        app.go_to("Till")
        app.press("Right")
        shown += app.texts()
        app.press("F1")
        told = " ".join([*shown, *app.texts(), *app.ear.heard])
        assert "In the till: penny" in told
        assert not re.search(r"\b1-\d|\bkey \d", told)
