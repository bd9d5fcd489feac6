"""The layers' import directions, and the course's rules for the four games' files."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.classroom import make_class, set_lesson
from tests.support.source_rules import LAYERS, breaches, habits, imports, within

ROOT = Path(__file__).parents[1]
NOT_FOR_A_START = (
    *("dataclasses", "random", "hashlib", "subprocess", "zipfile", "argparse"),
    *("model.list_reader", "model.marking", "model.spelling", "model.school.lesson"),
    *("controller.library", "controller.table", "controller.teacher", "controller.console"),
    *("view.voice.voice", "view.access"),
)
GAMES = ("make_change.py", "high_card.py", "number_wheel.py", "word_wheel/rules.py")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_it_may(layer):
    files = {p.relative_to(ROOT).as_posix(): p for p in (ROOT / layer).rglob("*.py")}
    found = {file: breaches(file, path.read_bytes()) for file, path in files.items()}
    assert len(found) > 10
    assert {file: names for file, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("model/a.py", "from controller.room import Room"),
        ("model/a.py", "if TYPE_CHECKING:\n import view.window"),
        ("model/a.py", "import tkinter"),
        ("model/a.py", "def f():\n import os.path"),
        ("model/a.py", "from time import time"),
        ("model/a.py", "from random import Random"),
        ("model/luck.py", "from random import choice"),
        ("model/a.py", "open('list.txt')"),
        ("model/a.py", "datetime.now()"),
        ("model/a.py", "from .. import view"),
        ("controller/a.py", "from view import console"),
        ("controller/a.py", "from tkinter import ttk"),
        ("view/a.py", "import socket"),
        ("controller/a.py", "from urllib import request"),
        ("controller/a.py", "from concurrent.futures import Future"),
        ("controller/a.py", "import openpyxl"),
    ],
)
def test_a_wrong_import_is_caught(file, source):
    assert breaches(file, source)


if sys.version_info >= (3, 11):  # The linter needs it.

    @pytest.mark.only_on("linux", "darwin")  # It also needs a library that Wine 8 lacks.
    def test_imports_run_one_way_and_in_no_circle():
        """The contracts are in pyproject.toml. They count imports in functions, and for types."""
        check = "from importlinter.cli import lint_imports; exit(lint_imports(no_cache=True))"
        command = [sys.executable, "-Xutf8", "-c", check]
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")


def test_no_module_imports_a_package_that_imports_it():
    """The contracts look for circles between siblings, and miss one with the package above."""
    circles = []
    for top in (path for layer in LAYERS for path in (ROOT / layer).rglob("__init__.py")):
        package = ".".join(top.parent.relative_to(ROOT).parts)
        if any(within(name, [package]) for name in imports(ast.parse(top.read_bytes()))):
            modules = {path.stem for path in top.parent.iterdir()}
            circles += [
                (path.name, name)
                for path in top.parent.rglob("*.py")
                for name in imports(ast.parse(path.read_bytes()))
                if package in (name, name.rpartition(".")[0])
                and name.rpartition(".")[2] not in modules
            ]
    assert circles == []


@pytest.mark.parametrize("in_a_class", [False, True])
def test_a_start_loads_no_game_no_list_reader_and_no_lesson(tmp_path, lamegame_home, in_a_class):
    if in_a_class:
        set_lesson(make_class(tmp_path))
    script = f"""
import pathlib, sys, threading, view.app, view.window
from controller.room import Lab, Options, Room
home, folder = map(pathlib.Path, {[str(lamegame_home), str(tmp_path)]!a})
threading.Thread = None  # One that is started before Tk slows it.
page = view.window.Navigator(Room(Options(), home, Lab(), {{}}, folder)).page
__import__("view.screens." + view.screens.SCREENS[type(page).__name__])
print(page.which, *sys.modules, sep=",")
"""
    output = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT, text=True)
    which, *loaded = output.strip().split(",")
    assert which == ("names" if in_a_class else "game room")
    assert [name for name in loaded if within(name, NOT_FOR_A_START)] == []


@pytest.mark.parametrize("file", GAMES)
def test_a_game_keeps_to_what_a_first_year_course_allows(file):
    assert habits((ROOT / "model" / file).read_bytes()) == []


@pytest.mark.parametrize(
    "body",
    ["global a", "pass", "while a: break", "while a: continue", "f()", "return 1; return 2"],
)
def test_a_banned_habit_is_caught(body):
    assert habits(f"def f():\n {body}")
