"""Real processes of lamegame.pyw, in the console and in the window, as a lab would run them."""

import csv
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

PATIENCE = 60  # Seconds, for a busy machine.
NOT_INHERITED = ("CLIENTNAME", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


class Ended(Exception):
    """The program is no longer running."""


@dataclass(frozen=True)
class Computer:
    program: Path
    home: Path
    name: str = "lab-01"
    shared: Path | None = None
    spin_speed: str = "instant"
    display: str = ""

    but = replace

    @property
    def environment(self):
        return {key: value for key, value in os.environ.items() if key not in NOT_INHERITED} | {
            "LAMEGAME_HOME": str(self.home),
            "COMPUTERNAME": self.name,
            "DISPLAY": self.display,
        }

    @property
    def saves(self):
        return sorted(self.home.glob(f"computers/{self.name}/saves/*.json"))

    @property
    def error_log(self):
        return "".join(log.read_text(encoding="utf-8") for log in self.home.glob("errors/*"))

    def write_lab_settings(self):
        text = f"spin_speed = {self.spin_speed}\n"
        text += f'results = "{self.shared}"\n' if self.shared else ""
        path = self.program / "lamegame.ini"
        if not path.exists() or path.read_text(encoding="utf-8") != text:  # Others may be reading.
            path.write_text(text, encoding="utf-8")

    def console(self, *arguments):
        return ConsoleRun(self, self.program / "lamegame.pyw", "--text", *arguments)

    def window(self, *arguments):
        peephole = Path(__file__).with_name("peephole.py")
        return WindowRun(self, peephole, self.program / "lamegame.pyw", *arguments)

    def converse(self, *arguments, typed=()):
        """A whole run in the console, which has to end well."""
        with self.console(*arguments) as run:
            run.type(*typed)
            assert run.finish() == 0, run.complaints
        return run

    def exported(self, damaged=None):
        """Every result, as a teacher gets it. No other file may give cause for a notice."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "results.csv")
            for notice in self.converse("--export-results", path).notices:
                assert damaged and damaged.name in notice, notice
            return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


class Run:
    """Its output goes through pipes, on which no limit to the size of a file has any effect."""

    def __init__(self, computer, *command):
        computer.write_lab_settings()
        self.computer = computer
        self.out = self.complaints = ""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, *map(str, command)]
        self.process = subprocess.Popen(command, env=computer.environment, **pipes)
        self._arrived = queue.SimpleQueue()
        self._has_ended = False
        self._readers = [threading.Thread(target=r) for r in (self._read_out, self._read_errors)]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.finish()
        self.process.stdout.close()
        self.process.stderr.close()

    def wait_until(self, condition):
        while not condition():
            if self._has_ended:
                raise Ended(self.complaints)
            try:
                text = self._arrived.get(timeout=PATIENCE)
            except queue.Empty:
                raise AssertionError(f"It never happened. At last:\n{self.out[-2000:]}") from None
            self._has_ended = not text
            self.out += text

    def finish(self):
        """Wait for the end, and give the exit status."""
        self.process.stdin.close()
        self.wait_until(lambda: self._has_ended)
        for reader in self._readers:
            reader.join(PATIENCE)
        return self.process.wait(PATIENCE)

    def _read_out(self):
        while chunk := self.process.stdout.read1():
            self._arrived.put(chunk.decode(errors="replace").replace("\r", "") or " ")
        self._arrived.put("")

    def _read_errors(self):
        for line in self.process.stderr:
            self.complaints += line.decode(errors="replace")


class ConsoleRun(Run):
    @property
    def notices(self):
        return self.complaints.splitlines()

    def type(self, *lines):
        try:
            os.write(self.process.stdin.fileno(), "".join(f"{one}\n" for one in lines).encode())
        except OSError as error:
            raise Ended(self.complaints) from error

    def answer(self, *lines, until):
        """Type, and wait until the program has printed this afresh."""
        start = len(self.out)
        self.type(*lines)
        self.wait_until(lambda: until in self.out[start:])


class WindowRun(Run):
    """`sights` are the reports of `peephole.py`. Keys go to whichever window is active."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._sights = []

    @property
    def sights(self):
        self._sights += map(json.loads, self.out.split("\n")[len(self._sights) : -1])
        return self._sights

    @property
    def sight(self):
        return self.sights[-1]

    @property
    def notices(self):
        """One for each time that a notice came up, however long it stayed."""
        return [text for text, _ in groupby(sight["notice"] for sight in self.sights) if text]

    def xdotool(self, *arguments):
        environment = self.computer.environment
        command = ["xdotool", *arguments]
        return subprocess.check_output(command, env=environment, timeout=PATIENCE, text=True)

    def wait_until_ready(self, since=0):
        self.wait_until(lambda: any(sight["ready"] for sight in self.sights[since:]))

    def press(self, *keys):
        """Each of `keys` may be several, with spaces between, to be pressed in one breath."""
        self.wait_until_ready()
        for breath in keys:
            since = len(self.sights)
            self.xdotool("key", "--delay", "4", *breath.split(), "Pause")
            self.wait_until_ready(since)

    def quit(self):
        self.wait_until_ready()
        self.xdotool("key", "ctrl+q")
        assert (self.finish(), self.complaints) == (0, "")
