"""The ways into Word Wheel, and its host, with no screen."""

import pytest

from controller.command_line import read_options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.sitting import sit
from controller.storage.lab import Lab
from controller.table import resumed_table
from tests.support.fake_display import FakeDisplay

TEAMS = ("--game=words", "--players=Owls,Foxes", "--rounds=3")


@pytest.fixture
def open_room(lamegame_home):
    rooms = []

    def open_room(*arguments, home=lamegame_home):
        for room in rooms:
            room.close()
        rooms.append(Room(read_options([*map(str, arguments)]), home, Lab(), {}))
        nav = Navigator(rooms[-1])
        nav.start(FakeDisplay())
        return nav

    yield open_room
    rooms[-1].close()


def do(nav, *names):
    for name in names:
        nav.do(name)
        nav.run(nav.display.skip)
    return nav.page


def set_up_teams(nav):
    form = do(nav, "words", "set up")
    form.players.value, form.rounds.value = "2", "3"
    form.names[0].type("Owls")
    return do(nav, "start").shown


def test_looking_in_saves_nothing_and_the_first_move_plays_the_board_that_was_shown(open_room):
    nav = open_room()
    do(nav, "words", "back", "words", "set up", "back", "back")
    assert nav.room.unfinished() == [] and nav.room.dealer.seen == set()
    shown = do(nav, "words").shown.puzzles
    assert do(nav, "spin").shown.puzzles == shown
    assert len(nav.room.unfinished()) == 1


def test_passing_through_the_first_board_keeps_a_class_code_in_step(open_room, tmp_path):
    direct = open_room("--seed=otter", *TEAMS, home=tmp_path / "other").page.shown
    assert set_up_teams(open_room("--seed=otter")).puzzles == direct.puzzles


def test_tomorrow_a_child_gets_a_board_and_the_teacher_the_teams(open_room):
    yesterday = set_up_teams(open_room())
    nav = open_room()
    assert do(nav, "words").shown.is_plain
    do(nav, "give up", "yes", "same again", "back")
    nav = open_room()
    assert do(nav, "words", "set up").names[0].text == "Owls"
    today = do(nav, "back", "last match").shown
    assert (today.seats, len(today.puzzles)) == (yesterday.seats, 3)


def test_a_remembered_list_that_has_gone_is_named(open_room, tmp_path):
    (tmp_path / "fruit.txt").write_text("mango\nmelon\n")
    set_up_teams(open_room(tmp_path / "fruit.txt"))
    nav = open_room()
    nav.display.later = lambda _, action, patient=False: nav.page.job and action()
    do(nav, "words", "last match")
    assert nav.page.names[0].text == "Owls" and "fruit is not open" in nav.notice


def test_the_window_has_the_tills_currency_and_the_console_keeps_dollars(open_room):
    nav = open_room(*TEAMS, "--till=eur", "--rules=junior")
    assert "€" in do(nav, "spin").log[0]
    assert "$" in resumed_table(sit(nav.room), nav.room.unfinished()[0]).history.events[0].sentence
    do(nav, "settings")
    nav.room.settings.choose("till", "gbp")
    assert "£" in do(nav, "back").headline


def test_each_of_the_hosts_keys_keeps_its_meaning(open_room):
    def keys():
        found = {command.key: command.label for command in do(nav, "host").commands()}
        do(nav, "back")
        return found

    nav = open_room(*TEAMS)
    before = keys()
    do(nav, "solve").answer.type("not it")
    do(nav, "answer")
    assert keys() == before
    assert do(nav, "host", "accept").shown.solvers == (1,)
    assert keys() == before


def test_a_peek_is_confirmed_and_ends_with_the_page(open_room):
    nav = open_room(*TEAMS)
    phrase = nav.page.shown.round.puzzle.phrase
    assert do(nav, "host", "peek", "back").answer == ""
    assert do(nav, "peek", "yes").answer == phrase
    assert do(nav, "back", "host").answer == ""


def test_ending_early_keeps_the_scores_and_names_only_the_words_played(open_room):
    nav = open_room(*TEAMS, "--rules=junior")
    page = do(nav, "host", "accept", "next", "host", "end", "yes")
    assert page.shows_podium and page.shown.banked == (1000, 0) and len(page.words_played) == 1
    assert sorted(result.points for result in nav.room.results.load(None)) == [0, 100_000]
