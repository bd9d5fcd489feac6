"""Start-up time, memory and idleness, each beside a bare Tk window in the same run.

A program has started when it has the keyboard and the screen looks as it finally will, on lines
sampled from top to bottom. The two programs take turns, and the medians are compared.
"""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from tools.benchmarks.classroom import write_year
from tools.benchmarks.onlooker import Onlooker
from tools.machine.commands import ROOT

Row = tuple[str, str, str, bool]
Command = Sequence[str | Path]

SCREEN = (1920, 1080)
LINES = range(20, SCREEN[1], 60)
RUNS = 15
# Lines are compared by the average of each stretch, which smoothing an edge leaves as it was.
STRETCH, SAME_ENOUGH = 32, 24  # Pixels, and levels out of 255.
MOST_GRAZED = 2  # Smoothing does change a stretch that runs along the top of a wheel's hub.
IDLE_SECONDS, PATIENCE_SECONDS = 3, 20
BARE_TK = """import tkinter
root = tkinter.Tk()
tkinter.Label(root, text="Hello").pack()
root.mainloop()
"""


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        bare = Path(scratch, "bare.py")
        bare.write_text(BARE_TK)
        commands: list[Command] = [[sys.executable, ROOT / "lamegame.pyw"], [sys.executable, bare]]
        in_a_class: list[Command] = [[sys.executable, _put_in_a_class(scratch)], commands[1]]
        rows = [compare("Start of the game room", commands, 1.8)]
        rows.append(compare("Start of the names, in a class's folder", in_a_class, 1.5))
        # X11 then reads no table of dead keys, so the bare window is quicker, as on Windows.
        with mock.patch.dict(os.environ, XMODIFIERS="@im=ibus"):
            rows.append(compare("The game room, with an input method named", commands, 1.8))
        return [*rows, *_at_rest(commands), *_in_another_language(commands)]


def _put_in_a_class(scratch: str) -> Path:
    """A class in week 40, with the program in its folder."""
    write_year(folder := Path(scratch, "class"))
    for layer in ("model", "view", "controller"):
        (folder / layer).symlink_to(ROOT / layer)
    return Path(shutil.copy(ROOT / "lamegame.pyw", folder))


def _in_another_language(commands: Sequence[Command]) -> list[Row]:
    """As the system's language, since any option would add the reading of options."""
    ours, bare = commands
    english, other = (["env", f"LANGUAGE={code}", *ours] for code in ("en", "uk"))
    return [
        compare("Start in Ukrainian", [other, english], 1.05, "English"),
        ("Memory in Ukrainian", *_at_rest([other, bare])[0][1:]),
    ]


def compare(figure: str, commands: Sequence[Command], goal: float, base: str = "bare Tk") -> Row:
    onlooker = Onlooker()
    looks = [_final_look(onlooker, command) for command in commands]
    times: list[list[float]] = [[], []]
    for _ in range(RUNS):
        for command, look, taken in zip(commands, looks, times, strict=True):
            taken.append(_time_start(onlooker, command, look))
    onlooker.close()
    ours, bare = (statistics.median(taken) * 1000 for taken in times)
    measured = f"{ours:.0f} ms, {base} {bare:.0f} ms: {ours / bare:.2f} x"
    return figure, measured, f"at most {goal} x", ours / bare <= goal


@contextmanager
def _running(command: Command) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "LAMEGAME_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with subprocess.Popen(command, env=environment) as process:
            try:
                yield process.pid
            finally:
                process.terminate()
    time.sleep(0.3)  # For its window to go.


def _final_look(onlooker: Onlooker, command: Command) -> list[bytes]:
    with _running(command):
        time.sleep(3)
        return onlooker.rows(LINES, SCREEN[0])


def _time_start(onlooker: Onlooker, command: Command, look: list[bytes]) -> float:
    lines = zip(LINES, look, onlooker.rows(LINES, SCREEN[0]), strict=True)
    waiting = {y: _levels(final) for y, final, empty in lines if final != empty}
    idle_focus, started = onlooker.focus(), time.perf_counter()

    def unfinished(heights: list[int]) -> tuple[float, list[int]]:
        seen = zip(heights, onlooker.rows(heights, SCREEN[0]), strict=True)
        taken = time.perf_counter() - started
        return taken, [y for y, line in seen if not _alike(line, waiting[y])]

    with _running(command):
        left = list(waiting)
        while time.perf_counter() - started < PATIENCE_SECONDS:
            # Watching takes processor time too, so one line is read until that one is drawn.
            if onlooker.focus() != idle_focus and not unfinished(left[-1:])[1]:
                taken, left = unfinished(left)
                if not left:
                    return taken
            time.sleep(0.002)
    raise RuntimeError(f"{command} never finished drawing.")


def _alike(line: bytes, levels: list[int]) -> bool:
    pairs = zip(_levels(line), levels, strict=True)
    return sum(abs(seen - wanted) > SAME_ENOUGH * STRETCH for seen, wanted in pairs) <= MOST_GRAZED


def _levels(line: bytes) -> list[int]:
    """How much green there is in each stretch."""
    greens = line[1::4]
    return [sum(greens[start : start + STRETCH]) for start in range(0, SCREEN[0], STRETCH)]


def _at_rest(commands: Sequence[Command]) -> list[Row]:
    memory, woke = [], []
    for command in commands:
        with _running(command) as pid:
            time.sleep(2)
            before = _wakings(pid)
            time.sleep(IDLE_SECONDS)
            woke.append(_wakings(pid) - before)
            memory.append(status_number(pid, "VmRSS") / 1024)
    ratio = memory[0] / memory[1]
    used = f"{memory[0]:.1f} MiB, bare Tk {memory[1]:.1f} MiB: {ratio:.2f} x"
    idle = f"woke {woke[0]} times in {IDLE_SECONDS} s, bare Tk {woke[1]}"
    return [
        ("Memory in the game room", used, "at most 1.5 x", ratio <= 1.5),
        ("Idle in the game room", idle, "never wakes", woke[0] == 0),
    ]


def status_number(pid: object, name: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


def _wakings(pid: int) -> int:
    threads = (f"{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task"))
    kinds = ("voluntary_ctxt_switches", "nonvoluntary_ctxt_switches")
    return sum(status_number(thread, kind) for thread in threads for kind in kinds)
