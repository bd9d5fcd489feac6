"""The teacher's week in short, on the .exe under Wine: set, practiced in two homes, reported."""

import csv
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from controller.storage.school.lesson_files import RESULTS, open_lesson

from tests.support.builds import built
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


def test_a_pasted_list_is_set_practiced_and_reported(wine, home, tmp_path, monkeypatch):
    folder, export = tmp_path / "Class 4B", tmp_path / "Friday.csv"
    folder.mkdir()
    program = shutil.copy(built("LameGame.exe"), tmp_path)

    with running(*wine, program):
        go("Lame Game")
        with copied("Week 12\n\n1. island\n2. tide\n3. beach\n"):
            go("Puzzles", "p")
            go("Week 12", "ctrl+v")
        with copied("Silva, Ana\nOkafor, Ben\nWalsh, Finn\n"):
            go("Set for the class", "c")
            go("The class's names", "ctrl+v")
        go("Set for the class", "Return")
        photograph("week form")
        go("A folder", "Return")
        type_text(f"\t{windows_path(folder)}")
        go("Week 12 is set", "Return")
        with redrawing():
            press("Return")
        wait_until((folder / "LameGame.exe").exists, "the copy of the program")
        go("Week 12 is set")
        photograph("week set")
        press("ctrl+q")

    for pupil, typed in (("a", "iland"), ("b", "tyde")):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("LAMEGAME_HOME", str(tmp_path / pupil))
            with running(*wine, folder / "LameGame.exe"):
                go("Lame Game")
                go("Your name", "Return")
                go("Spell it", pupil, "Return")
                with storing(folder / RESULTS):
                    type_text(f"{typed}\n")
                press("ctrl+q")  # The bell goes.
        assert not list((tmp_path / pupil).glob("errors/*"))

    with running(*wine, program):
        go("Lame Game")
        go("For teachers", "t")
        go("Week 12", "Return")
        photograph("week report")
        go("Export the report", "x")
        type_text(windows_path(export))
        go("Saved", "Return")
        go("Week 12", "Escape")
        go("Set for the class", "n")
        go("Hardest words of Week 12 is set", "Return")
        press("ctrl+q")

    with open(export, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))[1:]
    tried = [row for row in rows if row[3] != "0"]
    assert len(rows) == 9
    assert [(row[0], *row[3:]) for row in tried] == [
        ("Ana Silva", "1", "no", "iland"),
        ("Ben Okafor", "1", "no", "tyde"),
    ]
    following = open_lesson(folder / "Hardest words of Week 12.lamegame").lesson
    assert {puzzle.word for puzzle in following.lists[0].puzzles} == {row[2] for row in tried}
