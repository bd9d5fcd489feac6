"""The README's week, on the .exe under Wine: set, practiced, tested in two homes, and marked."""

import csv
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from controller.storage.school.endings import RESULTS
from tests.support.builds import built
from tests.support.classroom import findings_in
from tests.support.legs_teacher import PIN
from tests.support.outside import (
    photograph,
    press,
    redrawing,
    running,
    storing,
    type_text,
    wait_for_stillness,
    wait_for_title,
    wait_until,
)
from tools.machine.wine import windows_path

pytestmark = [pytest.mark.long, pytest.mark.only_on("linux")]

HOLD_THE_CLIPBOARD = """
import sys, tkinter
root = tkinter.Tk()
root.withdraw()
root.clipboard_clear()
root.clipboard_append(sys.argv[1])
root.update()
print(flush=True)
root.mainloop()
"""


@contextmanager
def copied(text):
    """As if from another program, which has to stay open for X11's clipboard to hold it."""
    command = [sys.executable, "-c", HOLD_THE_CLIPBOARD, text]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other:
        try:
            other.stdout.readline()
            yield
        finally:
            other.kill()


def go(screen, *keys):
    press(*keys)
    wait_for_title(screen)
    wait_for_stillness()


def test_a_pasted_list_is_set_practiced_tested_and_marked(wine, home, tmp_path, monkeypatch):
    folder, export = tmp_path / "Class 4B", tmp_path / "Friday.csv"
    folder.mkdir()
    program = Path(shutil.copy(built("LameGame.exe"), tmp_path))

    @contextmanager
    def as_pupil(name):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("LAMEGAME_HOME", str(tmp_path / name))
            with running(*wine, folder / program.name):
                go("Find your name")
                type_text(name)
                go("Hello", "Return")
                yield
                press("ctrl+q")
        assert not list((tmp_path / name).glob("errors/*"))

    @contextmanager
    def as_teacher():
        with running(*wine, program):
            go("Lame Game")
            go("Teacher's PIN", "ctrl+t")
            type_text(PIN)
            go("Class 4B: This week", "Return")
            yield
            press("ctrl+q")

    with running(*wine, program):
        go("Lame Game")
        with copied("Week 12\n\n1. island\n2. castle\n3. autumn\n"):
            go("Puzzles", "p")
            go("Week 12", "ctrl+v")
        with copied("Silva, Ana\nOkafor, Ben\nWalsh, Finn\n"):
            go("Set for the class", "c")
            go("The class's names", "ctrl+v")
        go("Set for the class", "Return")
        photograph("week form")
        go("A folder", "Return")
        type_text(windows_path(folder))
        go("A PIN for Class 4B", "Return")
        type_text(f"{PIN}\t{PIN}")
        go("Week 12 is set", "Return")
        with redrawing():
            press("Return")
        wait_until((folder / program.name).exists, "the copy of the program")
        go("Week 12 is set")
        photograph("week set")
        press("ctrl+q")

    with as_pupil("finn"):
        go("Spell it", "Return")
        with storing(folder / RESULTS):
            type_text("iland\n")

    with as_teacher():
        press("s")
        wait_until(lambda: findings_in(folder).school.lessons[0].has_test, "the test to start")
        wait_for_stillness()
        go("Read aloud: Week 12", "a")
        photograph("week sheet")

    for name, typed in (("ana", "iland\ncastle\nautumn\n\n"), ("ben", "island\n")):
        with as_pupil(name):
            go("Are you", "Return")
            with redrawing():
                press("Return")
            with storing(folder / RESULTS):
                type_text(typed)
            wait_for_stillness()

    with as_teacher():
        photograph("week test")
        go("Week 12", "Return")
        photograph("week report")
        go("Export the report", "x")
        type_text(windows_path(export))
        go("Saved", "Return")
        go("Week 12", "Escape")
        go("Set for the class", "n")
        go("Hardest words of Week 12 is set", "Return")

    with open(export, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 9
    assert [row["Pupil"] for row in rows if row["Wrong answers"]] == ["Ana Silva", "Finn Walsh"]
    assert {
        (it["Pupil"], it["Test answer"]): it["Test mark"] for it in rows if it["Test answer"]
    } == {
        ("Ana Silva", "iland"): "wrong",
        ("Ana Silva", "castle"): "right",
        ("Ana Silva", "autumn"): "right",
        ("Ben Okafor", "island"): "right",
    }
    following = findings_in(folder).school.lessons[-1]
    assert [word.spelling for word in following.words] == ["island"]
