"""The console: plain lines and no drawing, for those who use a screen reader or braille."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence

from controller.console import class_errands
from controller.console.errands import check_puzzles as check_puzzles
from controller.console.errands import check_roster as check_roster
from controller.console.errands import export_results
from controller.console.menu import run_menu
from controller.console.sheets import sheet_errand
from controller.console.term_errand import save_term
from controller.games.cashier.worksheets import worksheet_errand
from controller.room import Room
from controller.sitting import sit
from model.speech import Said, Voiced
from view.voice.ear import as_speech, for_the_ear
from view.voice.engine import NO_ANSWER
from view.voice.voice import Voice

PAUSE_SECONDS = 0.8
LONGEST_FAREWELL_SECONDS = 30
FINDING_VOICES_SECONDS = 10
FAILURE_SHOWS_SECONDS = 1


class Console:
    """With a `voice_rate`, what is printed is spoken too."""

    def __init__(self, voice_rate: str | None = None, dictation_rate: str = "normal") -> None:
        self._voice = None
        self._dictating: Voice | None = None  # It speaks without `voice_rate` too.
        self._dictation_rate = dictation_rate
        self._has_dictated = False  # Since the last question.
        self._unspoken: list[str] = []
        if voice_rate:
            self._voice = Voice()
            self._voice.set_rate(voice_rate)

    def __enter__(self) -> Console:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._voice:
            self._speak()
        if self._voice and not error:
            _wait_for(self._voice, LONGEST_FAREWELL_SECONDS)
        for voice in {self._voice, self._dictating}:
            if voice:
                voice.close()
        sys.stdout.flush()

    def say(self, *lines: str) -> None:
        for line in lines:
            print(line)
        self._unspoken += lines if self._voice else ()

    def spell(self, *lines: str) -> None:
        self.say(*map(_as_heard, lines))

    def dictate(self, parts: Sequence[Said]) -> str:
        voice = self._dictating = self._voice or self._dictating or Voice()
        sys.stdout.flush()
        reason = voice.why_not(parts[0], FINDING_VOICES_SECONDS)
        if reason != "":
            return reason or NO_ANSWER
        was_failing = voice.problem and not parts[0].recording
        lines, self._unspoken = self._unspoken, []
        voice.set_rate(self._dictation_rate)
        voice.say(as_speech([*lines, Voiced("", *parts)]))
        # A voice that failed too late to be noticed last time is heard out this time.
        patience = LONGEST_FAREWELL_SECONDS if was_failing else FAILURE_SHOWS_SECONDS
        _wait_for(voice, patience)
        self._has_dictated = voice.speaking or not voice.problem
        if self._has_dictated:
            return ""
        self._voice = None  # Or it would fail again, at the very next line.
        return voice.problem

    def warn(self, *lines: str) -> None:
        for line in lines:
            sys.stdout.flush()
            print(line, file=sys.stderr)
        self._unspoken += lines if self._voice else ()

    def ask(self, question: str, secret: bool = False) -> str:
        if not self._has_dictated:  # The question would cut the word short.
            self._speak(question)
        self._has_dictated = False
        if secret and sys.stdin.isatty():
            from getpass import getpass

            return getpass(f"{question} ")
        print(f"{question} ", end="", flush=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line.rstrip("\r\n")

    def pause(self) -> None:
        if sys.stdin.isatty() and sys.stdout.isatty():
            sys.stdout.flush()
            time.sleep(PAUSE_SECONDS)

    def _speak(self, *last_lines: str) -> None:
        lines, self._unspoken = [*self._unspoken, *last_lines], []
        if self._voice and lines:
            self._voice.say(as_speech(lines))
        if self._voice and self._voice.problem:
            voice, self._voice = self._voice, None
            self.warn(voice.problem)
            if voice is not self._dictating:
                voice.close()


def _as_heard(line: str) -> str:
    if not isinstance(line, Voiced):
        return for_the_ear(line)
    return Voiced(for_the_ear(" ".join(part.text for part in line.parts) or line), *line.parts)


def _wait_for(voice: Voice, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while voice.speaking and time.monotonic() < deadline:
        time.sleep(0.02)


def play(room: Room) -> None:
    rate = room.settings["voice_rate"]
    with Console(rate if room.options.speak else None, rate) as console:
        run_menu(room, console)


def run_errand(room: Room) -> None:
    if room.options.save_lesson is not None:
        class_errands.save_lesson(room, room.options.save_lesson, Console())
    elif room.options.save_term is not None:
        save_term(room, room.options.save_term, Console())
    elif room.options.save_class is not None:
        class_errands.save_class(room, room.options.save_class, Console())
    elif room.options.export_report is not None:
        class_errands.export_report(room, room.options.export_report, Console())
    elif room.options.export_marks is not None:
        class_errands.export_marks(room, room.options.export_marks, Console())
    elif room.options.hand_in is not None:
        class_errands.hand_in(room, room.options.hand_in)
    elif room.options.export_results is not None:
        export_results(room, room.options.export_results, Console())
    elif room.options.worksheet is not None and room.options.sheet:
        sheet_errand(room, room.options.worksheet, Console())
    elif room.options.worksheet is not None:
        worksheet_errand(sit(room), room.options.worksheet)
