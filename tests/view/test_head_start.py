"""Tk that was started early is as good as any other, and any trouble is left to the usual way."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.only_on("linux")

TRY = """
from view.head_start import start_tk
root = start_tk(importing=("no_such_module",))
print(root and (root.winfo_class(), root.tk.eval("ttk::button .b -text Hi; .b cget -text")))
"""
LIST_BINDINGS = """
root.after(600, root.quit)
root.mainloop()
for kind in ("Listbox", "Text", "Scrollbar", "TMenubutton", "TCombobox", "TEntry", "Menu"):
    print(sorted(root.bind_class(kind)))
print(sorted(root.image_names()), root.tk.eval("info procs source*"))
"""


def tried(script=TRY, **variables):
    command, folder = [sys.executable, "-c", script], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().strip()


@pytest.mark.usefixtures("screen")
def test_it_gives_a_working_window_even_if_an_import_fails():
    assert tried() == "('Lamegame', 'Hi')"


@pytest.mark.usefixtures("screen")
def test_the_scripts_that_were_put_off_are_read_in_the_end():
    """Tk's own file dialog needs them."""
    early = "from view.head_start import start_tk; root = start_tk(importing=())"
    usual = "import tkinter; root = tkinter.Tk()"
    assert tried(early + LIST_BINDINGS) == tried(usual + LIST_BINDINGS)


def test_with_no_screen_it_gives_none():
    assert tried(DISPLAY="") == "None"
