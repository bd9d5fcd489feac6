"""The steps of docs/adding-a-game.md give a whole game, and the default page plays any game."""

import os
import re
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from controller import catalog
from controller.storage.lab import Lab
from tests.support.audit import audit
from tests.support.console import console, install, list_of
from tests.support.driver import running
from tests.support.fifth_game import CODE, RELEASED_CODE, add_game
from tests.support.source_rules import breaches, habits
from tests.support.tour import LONG_NAME, give_pin
from view.screens import SCREENS

ROOT = Path(__file__).parents[1]
# A page and a screen of a student's own, with the further hooks that the manual shows.
OWN_PAGE = """
from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.sitting import Sitting
from controller.table import Table, new_table
from controller.catalog import kind_named

class PigPage(GamePage):
    pass

def set_up(sitting: Sitting, luck: Luck) -> Setup:
    return {"summary": sitting.settings["till"]}

def page(nav: GamePages, table: Table) -> PigPage:
    return PigPage(nav, table)

def first_page(nav: GamePages) -> PigPage:
    return page(nav, new_table(nav.sitting, kind_named("pig")))
"""
OWN_SCREEN = """
def build(box, page):
    box.header()
    box.text(lambda: f"Sty of {page.table.setup['summary']}")
"""
SEED = ("--seed", "otter")


@pytest.fixture
def program(tmp_path, request):
    """A copy of the program, with the page's steps applied."""
    return add_game(install(tmp_path), getattr(request, "param", CODE))


@pytest.fixture
def pig(program, monkeypatch):
    """The copy's additions, patched into this process."""
    line = runpy.run_path(str(program / "controller" / "catalog.py"))["KINDS"][-1]
    kinds = (*catalog.KINDS, catalog.Kind(*line))
    users = [p for p in (ROOT / "controller").rglob("*.py") if b"KINDS" in p.read_bytes()]
    for module in [
        import_module(".".join(p.relative_to(ROOT).with_suffix("").parts)) for p in users
    ]:
        monkeypatch.setattr(module, "KINDS", kinds, raising=False)
    for name in ("model", "controller.games", "view.screens"):
        package = import_module(name)
        folder = program.joinpath(*name.split("."))
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    yield
    for name in ("model.pig", "controller.games.pig", "view.screens.pig"):
        sys.modules.pop(name, None)


def test_the_example_keeps_to_the_layers_and_to_the_course():
    assert list(CODE) == ["model/pig.py", "controller/games/pig.py", "controller/catalog.py"]
    assert breaches("model/pig.py", CODE["model/pig.py"]) + habits(CODE["model/pig.py"]) == []


@pytest.mark.parametrize("program", [CODE, RELEASED_CODE], indirect=True, ids=["now", "1.0"])
def test_the_copy_plays_it_in_the_console_with_undo_resume_and_a_result(program):
    def run(*typed):
        done = subprocess.run(
            [sys.executable, program / "lamegame.pyw", "--text", *SEED],
            input="\n".join([*typed, ""]),
            capture_output=True,
            text=True,
            cwd=program,
            env={**os.environ, "PYTHONPATH": ""},
            timeout=60,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    first = run("5", "Ana", "hold", "roll", "undo", "roll")
    assert "4. Word Wheel\n5. Pig\n6. Quit" in first and "Roll first." in first
    roll, again = re.findall("You rolled.*", first)
    assert roll == again
    second = run("resume", *["hold", "roll"] * 4, "results")
    points = re.search(r"Ana ends with (\d+) points", second)[1]
    assert "Continuing Pig." in second and f"Ana, Pig, {points} points" in second


def finish(app):
    while not app.page.shown.over:
        app.press("2" if app.page.shown.at_stake else "1")


@pytest.mark.parametrize("program", [CODE, RELEASED_CODE], indirect=True, ids=["now", "1.0"])
def test_the_window_plays_it_with_undo_resume_and_a_result(screen, pig):
    with running(*SEED) as app:
        app.press("5")
        app.type("x" * 31)
        app.press("Enter")
        assert app.shows("That name has 31 characters.") and app.focus == "answer field"
        app.type("Ana")
        app.press("Enter", "2")
        assert app.shows("Roll first.")
        app.press("Enter")
        rolled = app.page.shown
        assert app.shows(f"You rolled a {rolled.at_stake}.")
        app.press("Ctrl+Z")
        assert app.shows("At stake: 0")
        app.press("Ctrl+Y")
    with running() as app:
        app.press("c")
        assert (app.root.title(), app.page.shown) == ("Pig - Lame Game", rolled)
        finish(app)
        [row] = app.room.results.load(None)
        assert (row.player, row.game, row.undo_used) == ("Ana", "Pig", True)
        assert app.shows(f"Ana ends with {row.points} points.") and not app.room.unfinished()
        app.press("Enter")
        assert app.shows("Turn 1 of 3") and app.focus == "answer field"


WITH_OWN_PAGE = RELEASED_CODE | {"view/screens/pig.py": OWN_SCREEN}
WITH_OWN_PAGE["controller/games/pig.py"] += OWN_PAGE


@pytest.mark.parametrize("program", [WITH_OWN_PAGE], indirect=True, ids=["1.0"])
def test_a_page_and_a_screen_of_a_students_own_show(screen, pig, monkeypatch):
    monkeypatch.setitem(SCREENS, "PigPage", "pig")
    with running() as app:
        app.press("5")
        assert app.shows("Sty of usd")


def test_the_voice_tells_what_happened_and_what_changed(screen, pig):
    with running("--game", "pig", "--speak", *SEED) as app:
        assert "What is your name?" in " ".join(app.ear.heard)
        app.press("Enter")
        assert "Roll, button" in " ".join(app.ear.heard)
        app.ear.heard.clear()
        app.press("Enter")
        heard, face = " ".join(app.ear.heard), app.page.shown.at_stake
        assert f"You rolled a {face}." in heard and f"At stake: {face}" in heard
        assert "Banked" not in heard


def test_the_console_and_the_window_share_its_saves(screen, pig):
    console("--game", "pig", *SEED, typed=["Ana", "roll"])
    with running("--resume") as app:
        assert app.page.log[0] == "Good luck, Ana!" and app.page.shown.rolls == 1


@pytest.mark.parametrize(
    ("theme", "text_size"), [("dark", "100"), ("light", "200"), ("contrast", "200")]
)
def test_the_default_screen_passes_the_audit(screen, pig, theme, text_size):
    with running(*SEED, size=(1000, 600), theme=theme, text_size=text_size) as app:
        may_scroll = text_size != "100"
        faults = audit(app)
        app.press("5")
        faults += audit(app, may_scroll)
        app.type(LONG_NAME)
        app.press("Enter", "1")
        faults += audit(app, may_scroll)
        finish(app)
        assert faults + audit(app, may_scroll) == []


def test_the_default_page_serves_questions_a_host_and_a_computer(screen, monkeypatch, tmp_path):
    monkeypatch.delattr("controller.games.word_wheel.page")
    options = (*list_of(tmp_path, "The water cycle"), *SEED, "--players", "Ana,Robot:easy")
    with running("--game", "words", *options, lab=Lab(pin="1234")) as app:
        app.press("3")
        assert app.shows("Type the phrase, with single spaces")
        app.press("Esc", "1")
        assert app.shows("Guess a consonant") and not app.shows("Cancel")
        assert audit(app) == []
        app.choose("move 3")
        give_pin(app)
        assert app.page.log[1:3] == ("Ana passed.", "The turn passes to Robot.")
        assert app.page.log[3].startswith("Robot spun")
        app.choose("more")
        app.choose("option 1")
        give_pin(app)
        assert app.page.history.moves[-1].verb == "hint"
