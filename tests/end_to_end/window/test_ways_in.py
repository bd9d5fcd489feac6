"""Every game is finished by one switch, by Tab and Enter, and by the pointer alone."""

import pytest

from tests.support.driver import running
from tests.support.legs_spelling import choose_words
from tests.support.tour import locked_lab
from tests.support.ways_in import OneSwitch, Pointer, TabAndEnter, TwoSwitches
from view.frame.placing import opening_size

pytestmark = pytest.mark.usefixtures("screen")


def make_change(app, pupil):
    pupil.type("owed", "3.5")
    pupil.type("paid", "59")
    pupil.key("Erase")
    pupil.send("submit")
    assert app.shows("$1.50")


def high_card(app, pupil):
    first, second = app.page.fields
    pupil.type(first.name, "Al B")
    pupil.type(second.name, "Cy")
    pupil.send("submit")
    assert app.page.shown.over
    assert (first.text, second.text) == ("Al B", "Cy")


def number_wheel(app, pupil):
    pupil.type("spins", "4")
    pupil.type("bet", "7.5")
    pupil.send("submit")
    assert app.page.shown.over
    assert (len(app.page.shown.numbers), app.page.shown.bet) == (4, 750)


def word_wheel(app, pupil):
    while not app.page.asking:
        pupil.use("spin")
    pupil.key("W")
    assert "W" in app.page.shown.round.guessed
    pupil.use("solve")
    pupil.type(app.page.answer.name, "OWL")
    pupil.send("answer")
    assert app.page.shown.round.solved


def spell_it(app, pupil):
    pupil.use("start")
    playing = app.page
    pupil.type("answer", "owl")
    pupil.send("check")
    assert playing.table.game.over


def cashier(app, pupil):
    pupil.use("practice")
    pupil.use("level 1")
    while not (game := app.page.shown).over:
        fitting = [piece for piece in game.drawer if piece.cents <= game.sale.change - game.counted]
        if fitting and not game.served:
            pupil.key(game.drawer.index(max(fitting, key=lambda piece: piece.cents)))
        else:
            pupil.use("go")
    kinds = {event.kind for step in app.page.history.steps for event in step.events}
    assert "hit" in kinds and "miss" not in kinds


GAMES = (
    ("change", make_change),
    ("cards", high_card),
    ("numbers", number_wheel),
    ("words", word_wheel),
    ("spell", spell_it),
    ("change", cashier),
)
PUPILS = [OneSwitch, TabAndEnter, Pointer, pytest.param(TwoSwitches, marks=pytest.mark.long)]


@pytest.mark.parametrize("way_in", PUPILS)
def test_every_game_is_started_finished_and_left(way_in):
    with running("--seed", "otter", "--name", "Ana", size=opening_size((1366, 768), 1)) as app:
        choose_words(app, {"owl": "It hoots."})
        pupil = way_in(app)
        for tile, finish in GAMES:
            pupil.use(tile)
            finish(app, pupil)
            while app.page is not app.nav.lobby:
                pupil.use("back")


@pytest.mark.long
@pytest.mark.parametrize("way_in", PUPILS)
def test_a_name_a_match_of_two_teams_and_the_pin(way_in, tmp_path):
    size = opening_size((1366, 768), 1)
    with running("--seed", "otter", lab=locked_lab(tmp_path), size=size) as app:
        choose_words(app, {"owl": "It hoots."})
        pupil = way_in(app)
        pupil.use("words")
        pupil.type("name", "Ana")
        pupil.send("ok")
        pupil.use("set up")
        pupil.choose("players", "2")
        pupil.type("name 2", "Foxes")
        pupil.send("start")
        if "start" in app.screen.controls:
            pupil.use("start")
        assert [seat.name for seat in app.page.shown.seats][1:] == ["Foxes"]
        pupil.use_menu("Game", "Host")
        pupil.type("pin", "1234")
        pupil.send("ok")
        assert app.page.title == "Host"
        pupil.use("back")
        word_wheel(app, pupil)
        assert app.page.shown.over
