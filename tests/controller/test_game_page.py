"""The order of things in the window, with a fake display and so with no screen and no clock."""

import pytest

from controller.command_line import read_options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.storage.lab import Lab
from tests.support.fake_display import FakeDisplay
from view.screens.number_wheel import SPIN_SECONDS


@pytest.fixture
def start(lamegame_home):
    rooms = []

    def start(*arguments):
        rooms.append(Room(read_options(list(arguments)), lamegame_home, Lab(), {}))
        nav = Navigator(rooms[-1])
        nav.start(FakeDisplay())
        return nav, nav.page, nav.display

    yield start
    for room in rooms:
        room.close()


def on_show(page):
    return page.shown, page.log, page.headline, page.describe(), page.asking


def test_a_move_is_saved_at_once_but_told_only_when_its_animation_ends(start):
    nav, page, display = start("--game", "words", "--seed", "a")
    before = on_show(page)
    nav.do("spin")
    assert nav.room.unfinished()[0].steps == [[], [["spin", ""]]]
    assert (on_show(page), display.said, display.sounds) == (before, [], [])
    nav.run(display.skip)
    assert display.said[0].startswith("You spun")
    assert page.log == (display.said[0],)


def test_no_move_is_taken_during_an_animation(start):
    nav, page, _ = start("--game", "words")
    for name in ("spin", "spin", "solve", "give up"):
        nav.do(name)
    assert len(page.table.history.moves) == 1
    assert nav.page is page


def test_ten_spins_take_under_twenty_seconds(start):
    nav, page, display = start("--game", "numbers")
    page.fields[0].type("10")
    nav.do("submit")
    nav.run(display.skip)
    seconds = 0
    while display.timers:
        pause, carry_on = display.timers.pop()
        carry_on()
        nav.run(display.skip)
        seconds += pause + SPIN_SECONDS
    assert len(page.shown.numbers) == 10
    assert 10 < seconds < 18


def test_a_computer_waits_between_moves_and_while_a_dialog_is_open(start):
    nav, page, display = start("--game", "words", "--players", "Robot:hard,Ana")
    assert display.timers[0][0] >= 1
    nav.do("help")
    assert (display.timers, page.table.history.moves) == ([], ())
    nav.do("back")
    display.timers.pop()[1]()
    assert len(page.table.history.moves) == 1


def test_undo_takes_back_the_computers_reply_with_the_move_that_led_to_it(start):
    nav, page, display = start("--game", "words", "--players", "Ana,Robot:easy")
    at_first = page.shown
    nav.do("solve")
    page.answer.type("no such phrase")
    nav.do("answer")
    nav.run(display.skip)
    display.timers.pop()[1]()
    nav.do("undo")
    assert (page.shown, page.busy, display.timers) == (at_first, False, [])


def test_an_unknown_command_is_an_error(start):
    nav, *_ = start("--game", "cards")
    with pytest.raises(KeyError, match="dael"):
        nav.do("dael")
