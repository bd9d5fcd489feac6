"""Plays knowing only what MSAA tells. Windows' Python runs this, with the program's command.

python -m tests.support.blind_pupil play|wander:N PROGRAM...
"""

import ctypes
import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from tests.support import msaa
from tests.support.msaa import BUTTON, FIELD, FOCUS, GRAPHIC, LABEL, LIVE_REGION

WORDS = {"It purrs": "cat", "It barks": "dog", "Burnt cream": "crème brûlée"}
TAB, ENTER, ESCAPE, F6 = 0x09, 0x0D, 0x1B, 0x75
CLOSE = 0x10


@contextmanager
def started(client, *command):
    with subprocess.Popen(command) as program:
        try:
            client.hear(LIVE_REGION, "F3")
            yield
            frame = msaa.user.GetAncestor(ctypes.c_void_p(client.window), 2)
            kept = client.root  # A reader holds on to objects while the program ends.
            msaa.user.PostMessageW(frame, CLOSE, 0, 0)
            assert program.wait(msaa.PATIENCE) == 0
            assert kept.call(8, ctypes.byref(ctypes.c_long())) > 1
        finally:
            program.kill()
    client.listen()
    client.heard.clear()


def check_the_screen(client):
    """Every control has a name, lies where it says, and can be reached from its neighbour."""
    root = client.root
    assert root.parent  # The window's frame, of which Wine tells nothing more.
    page = root.towards(msaa.FIRST_CHILD)
    walked, step = [], page.towards(msaa.FIRST_CHILD)
    while step:
        walked.append(step.name)
        step = step.towards(msaa.NEXT)
    assert walked == [each.name for each in page.children] and all(walked)
    for each in page.children:
        assert each.parent.name == page.name
        if each.role in (BUTTON, FIELD):
            x, y, width, height = each.place
            assert root.at(x + width // 2, y + height // 2).name == each.name
    assert root.focus.name == client.focus.name and client.focus.state & msaa.FOCUSED
    check_the_caret(client)


def check_the_caret(client, beyond=-1):
    x, y, width, height = client.focus.place
    across, down = range(max(x, beyond + 1), x + width), range(y, y + height)
    deadline = time.monotonic() + msaa.PATIENCE  # A field places it only when it is drawn.
    while not ((caret := client.caret)[0] in across and caret[1] in down):
        assert time.monotonic() < deadline, f"The caret is at {caret}, off {client.focus.name}."
        time.sleep(0.05)


def make_change(client):
    """By real keys."""
    check_the_screen(client)
    tile = client.find(BUTTON, "Make Change")
    assert tile.action and tile.description
    client.press(tile.shortcut)
    owed = client.hear(FOCUS, "owed")
    assert client.focus.role == FIELD and client.focus.parent.name == "Make Change"
    assert tile.call(10, msaa.child(), ctypes.byref(ctypes.c_void_p())) == msaa.GONE
    check_the_screen(client)
    start = client.caret[0]
    client.press("3.16")
    deadline = time.monotonic() + msaa.PATIENCE  # Typing raises no event.
    while client.focus.value != "3.16":
        assert time.monotonic() < deadline, f"{owed} holds {client.focus.value}."
        time.sleep(0.05)
    check_the_caret(client, beyond=start)
    client.press([TAB])
    client.hear(FOCUS, "paid")
    check_the_caret(client)
    client.press(["x", ENTER])
    error = client.hear(LIVE_REGION)
    assert error in client.focus.description and client.names(msaa.ALERT) == [error]
    client.press(["2", "0", ENTER])
    result = client.hear(LIVE_REGION, "$16.84")
    client.press([F6])
    client.hear(LIVE_REGION, "Make Change")
    return {"error": error, "change": result, "drawn": client.names(GRAPHIC)}


def spell_it(client):
    """By MSAA's own actions. The first word is got wrong, and copied from what is then told."""
    check_the_screen(client)
    told, asked = [], " ".join(client.names(GRAPHIC, LABEL))
    while "right first time" not in asked:
        known = [word for clue, word in WORDS.items() if clue in asked or word in asked]
        assert len(known) == 1, asked
        client.find(FIELD, "").write(known[0] if told else "zzz")
        client.find(BUTTON, "Check").act()
        told.append(client.hear(LIVE_REGION))
        asked = " ".join(client.names(GRAPHIC, LABEL))
    check_the_screen(client)
    return {"told": told, "words": client.names(msaa.LIST_ITEM)}


def find_my_week(client):
    check_the_screen(client)
    client.find(BUTTON, "Ana").act()
    client.hear(FOCUS, "Start")
    check_the_screen(client)
    client.find(BUTTON, "Start").act()
    client.hear(LIVE_REGION, "Word 1 of")


def play(client, program):
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "Week 1.txt")
        rows = (f"{clue}\t{word}\n" for clue, word in WORDS.items())
        words.write_text("clue\tword\n" + "".join(rows), encoding="utf-8")
        with started(client, *program, "--screen-reader"):
            report = make_change(client)
        lesson, names = Path(folder, "Week 1.lamegame"), Path(folder, "names.txt")
        names.write_text("Ana\nBen\n", encoding="utf-8")
        setting = ["--game", "spell", "--puzzles", words, "--roster", names]
        subprocess.run(
            [*program, "--save-lesson", lesson, *setting],
            input=b"",
            capture_output=True,
            check=True,
        )
        # This time there is no option: Windows reports a screen reader, as NVDA has it do.
        msaa.user.SystemParametersInfoW(0x47, True, None, 0)
        try:
            with started(client, *program, folder):
                find_my_week(client)
                return report | spell_it(client)
        finally:
            msaa.user.SystemParametersInfoW(0x47, False, None, 0)


def memory_of(window):
    """In bytes, of the process that owns the window."""
    kernel, number, counters = ctypes.WinDLL("kernel32"), ctypes.c_ulong(), (ctypes.c_size_t * 9)()
    msaa.user.GetWindowThreadProcessId(ctypes.c_void_p(window), ctypes.byref(number))
    process = kernel.OpenProcess(0x410, False, number)
    assert kernel.K32GetProcessMemoryInfo(process, counters, ctypes.sizeof(counters))
    kernel.CloseHandle(process)
    return counters[2]


def wander(client, program, changes):
    """In and out of the game room's screens, reading each. Gives the memory after each lap."""
    ways = ("Make Change", "High Card", "Number Wheel", "Word Wheel", "Spell it")
    start, memory, turns = time.monotonic(), [], []
    with started(client, *program, "--screen-reader"):
        root = client.root  # Or each look-up would borrow it in a turn that we cannot count.
        for _ in range(changes // (2 * len(ways))):
            for way in ways:
                for button, title in ((way, way), ("Game room", "Lame Game")):
                    page = root.children[0]
                    read = {each.name: each for each in page.children if each.role == BUTTON}
                    read[button].act()
                    client.hear(FOCUS)
                    while not client.root.name.startswith(title):
                        client.hear(FOCUS)
            memory.append(memory_of(client.window))
            turns.append(msaa.Borrowed.turns)
    seconds = round(time.monotonic() - start)
    return {"memory": memory, "control": control(client, turns), "turns": turns, "seconds": seconds}


def control(client, turns):
    """The memory of a bare window, after its objects were borrowed in as many turns as each lap's.

    Wine 8 loses 2,056 bytes in the lender at each turn, whoever's the object is: rpcrt4's
    `release_delegating_vtbl` counts down its table's size in place of its references.
    """
    command, memory = [sys.executable, "-m", "tests.support.bare_window"], []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        try:
            client.window = int(bare.stdout.readline())
            kept = client.root  # As in the game. With none held, the connection comes and goes.
            for before, after in pairwise([0, *turns]):
                for _ in range(after - before):
                    assert client.root.role == kept.role
                memory.append(memory_of(client.window))
        finally:
            bare.kill()
    return memory


if __name__ == "__main__":
    task, *program = sys.argv[1:]
    if task == "play":
        print(json.dumps(play(msaa.Client(), program)))
    else:
        print(json.dumps(wander(msaa.Client(), program, int(task.partition(":")[2]))))
