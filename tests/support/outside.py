"""Using a built program from outside, as a person does: real keys, window titles and its files."""

import os
import subprocess
import time
from contextlib import contextmanager

from controller.storage import journal
from tools.machine.commands import ROOT

PATIENCE = 120  # Seconds. Wine on a busy machine is slow.
PICTURES = ROOT / "build" / "proof"


def xdotool(*arguments):
    result = subprocess.run(["xdotool", *arguments], capture_output=True, timeout=PATIENCE)
    return result.stdout.decode(errors="replace").strip()


def title():
    return xdotool("getactivewindow", "getwindowname")


def press(*keys):
    for key in keys:
        time.sleep(0.5)  # The program takes a quicker second press for hammering.
        xdotool("key", key)


def geometry():
    """The active window's left, top, width and height."""
    facts = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    return tuple(int(fact.partition("=")[2]) for fact in facts[1:5])


def click(across, down):
    """At these shares of the window's width and height."""
    *_, width, height = geometry()
    spot = (str(round(across * width)), str(round(down * height)))
    time.sleep(0.5)
    xdotool("mousemove", "--window", xdotool("getactivewindow"), *spot, "click", "1")


def type_text(text):
    xdotool("type", "--delay", "60", "--", text.replace("\n", "\r"))  # Only that one is Enter.


def picture(kind="ppm"):
    command = ["import", "-silent", "-window", xdotool("getactivewindow") or "root"]
    command += ["-depth", "8", f"{kind}:-"]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout


def area_of(colour):
    """Roughly how many pixels of the window have this colour."""
    return picture("rgb").count(bytes.fromhex(colour.removeprefix("#")))


def photograph(name):
    time.sleep(1)
    PICTURES.mkdir(parents=True, exist_ok=True)
    (PICTURES / f"{name}.png").write_bytes(picture("png"))


def wait_until(happened, what):
    deadline = time.monotonic() + PATIENCE
    while not happened():
        if time.monotonic() > deadline:
            photograph(f"waiting for {what}")
            raise AssertionError(f"Waited in vain for {what}. The window is {title()!r}.")
        time.sleep(0.1)


def wait_for_title(start):
    wait_until(lambda: title().startswith(start), f"the title {start}")


def wait_for_stillness():
    wait_until(lambda: picture() == picture(), "the window to stand still")


@contextmanager
def redrawing():
    """Wait afterwards until the keys pressed in this block have had their effect on the window."""
    before = picture()
    yield
    wait_until(lambda: picture() != before, "the window to change")
    wait_for_stillness()


@contextmanager
def storing(folder):
    """Wait afterwards until the keys pressed in this block have added to the folder's files."""

    def contents():
        try:
            files = (*folder.rglob("*.json"), *folder.rglob(f"*{journal.ENDING}"))
            return {file.read_bytes() for file in files}
        except FileNotFoundError:  # It was removed as we looked.
            return set()

    before = contents()
    yield
    wait_until(lambda: contents() - before, f"a change in {folder.name}")


@contextmanager
def running(*command, status=0):
    """Start a program, and see that the keys pressed in this block end it with this status."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield
            process.wait(PATIENCE)
            os.set_blocking(process.stdout.fileno(), False)  # What it started may hold the pipe.
            assert (process.returncode, process.stdout.read() or b"") == (status, b"")
        finally:
            process.kill()
