"""Random keys, clicks, menus and resizes: no error, no lost focus, no dead end, no wrong sum."""

import sys
from dataclasses import replace
from functools import partial
from itertools import count
from unittest import mock

import pytest

from controller.games.default_page import DefaultPage
from controller.pages.page import Page
from controller.storage.lab import Lab
from model.game import Event, Move
from tests.stress.monkey import Monkey, check_way_out, confined_to, pot_adds_up, winnings_add_up
from tests.support.driver import Driver, running
from tests.support.hands import Hands
from tests.support.second_window import host_window
from tests.support.tour import LEGS, leg_alone, locked_lab
from view.screens import SCREENS

pytestmark = pytest.mark.usefixtures("screen")

TROOP = 4
DRIVER = Hands if sys.platform == "linux" else Driver
STARTS = ("change", "cards", "numbers", "words", "spell", "practice", "odds", "", "")


@pytest.fixture(autouse=True)
def smooths_when_asked():
    """Not here: keys and resizes must also meet pictures that are half made."""


@pytest.mark.parametrize("number", range(TROOP))
def test_a_monkey_breaks_nothing(number, times, tmp_path, lamegame_home):
    monkey, acts, sitting = Monkey(number), times(1200, 100_000) // TROOP, times(125, 500)
    with confined_to(tmp_path / "files"):
        while monkey.acts < acts:
            luck = monkey.luck
            start = luck.choice(STARTS)
            with running(
                *("--seed", luck.random(), *(["--game", start] if start else [])),
                lab=luck.choice([Lab(), Lab(), locked_lab(tmp_path), Lab(betting=False)]),
                spin_speed=luck.choice(["instant", "instant", "fast"]),
                by=DRIVER,
            ) as app:
                monkey.play(app, min(sitting, acts - monkey.acts))
                app.room.settings.reset()
    assert not list(lamegame_home.rglob("*.damaged")) + list(lamegame_home.glob("errors/*"))
    print(f"\n{monkey.acts} acts on {dict(monkey.screens)}; sums {dict(monkey.sums_checked)}")


@pytest.mark.long
def test_a_monkey_that_is_set_down_on_each_screen_breaks_nothing(times, tmp_path):
    """Luck alone seldom finds a lesson's report, and never the host's window."""
    monkey, acts, files = Monkey("everywhere"), times(40, 100), tmp_path / "files"
    homes, begun_on = (files / f"home {number}" for number in count()), set()

    def let_loose(app):
        begun_on.add(app.screen.name)
        monkey.play(app, acts)

    def take_to_a_new_screen(leg):
        home, by = next(homes), times(Driver, DRIVER)
        with running("--seed", "otter", lab=locked_lab(home), home=home, by=by) as app:
            if found := any(app.screen.name not in begun_on for _ in leg_alone(app, leg)):
                let_loose(app)
        return found

    with confined_to(files):
        for leg in LEGS:
            while take_to_a_new_screen(leg):
                pass
        with running("--game", "words", "--players", "Owls,Foxes") as app, host_window(app) as host:
            let_loose(host)
        with (
            mock.patch("controller.games.word_wheel.page", DefaultPage),
            running("--game", "words") as app,
        ):
            let_loose(app)
    assert begun_on == set(SCREENS.values())
    assert not list(tmp_path.rglob("*.damaged")) + list(tmp_path.rglob("errors/*"))


def complaint(check, about):
    with pytest.raises(AssertionError) as raised:
        check(about)
    return str(raised.value)


def test_the_monkey_would_notice_a_dead_end():
    with running("--game", "cards") as app, mock.patch.object(Page, "back"):
        assert "High Card is a dead end" in complaint(check_way_out, app)


def test_the_monkey_knows_that_an_accepted_solve_gets_its_winnings_back():
    with running("--game", "words") as app:
        for move in (Move("score", "100"), Move("solve", "not it"), Move("accept")):
            app.nav.run(partial(app.page.act, move))
        assert "You solved the puzzle! You take home $100." in app.page.log
        assert winnings_add_up(app.page)


def test_the_monkey_would_notice_a_wrong_sum():
    with running("--game", "numbers") as app:
        app.type("8")
        app.press("Tab", "7", "5", "Enter")
        assert pot_adds_up(app.page)
        step = app.page.history.steps[-1]
        padded = replace(step, events=(Event("hit", "You win $20!"), *step.events))
        app.page.history = replace(app.page.history, steps=(padded,), position=1)
        complaint(pot_adds_up, app.page)
    with running("--game", "words") as app:
        step = app.page.history.steps[0]
        richer = replace(step, game=replace(step.game, winnings=(50,)))
        app.page.history = replace(app.page.history, steps=(richer,))
        complaint(winnings_add_up, app.page)
