"""Decides what the voice says, and when.

Newer speech interrupts older, so all that one key press leads to is gathered and said as one:
first the news, then a new screen's introduction, then the control that has the focus. What no key
led to, such as the end of a slow job, waits its turn.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from controller.pages.page import Page
from controller.storage.personal.settings import Settings
from model.language import N_, _, in_force
from model.speech import Said, Voiced
from view.sounds import Sounds
from view.voice.engine import NO_ANSWER

if TYPE_CHECKING:
    from view.voice.voice import Voice

# A screen reader. It is told the news, and the words for what a key has just done.
Listener = Callable[[Sequence[str], str], None]

SOUNDS = {"tick": "tick", "hit": "ding", "miss": "miss", "win": "win"}  # By kind of event.
FAILURE_SHOWS_MILLISECONDS = 700
WATCH_MILLISECONDS = 50
VOICE_KEYS = N_(
    "F1 is help. F4 says the last message again, F6 reads everything, and Ctrl stops me."
)


def _shared_start(first: str, second: str) -> int:
    differences = (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


class Narrator:
    def __init__(
        self,
        root: tk.Tk,
        settings: Settings,
        failed: Callable[[str], None],
        run: Callable[[Callable[[], None]], None],
    ) -> None:
        self.voice: Voice | None = None
        self.listeners: list[Listener] = []
        self._root = root
        self._settings = settings
        self._failed = failed
        self._run = run
        self._sounds = Sounds()
        self._news: list[str] = []
        self._focus = ""
        self._is_in_menu = False
        self._page: Page | None = None
        self._is_new_page = False
        self._asides: list[str] = []  # The news that is not to be said again.
        self._is_held = self._may_wait = False
        self._waiting: list[str] = []  # For the speech before it to end.
        self._turn = ""  # The timer that looks whether it has.
        self.last_message: list[str] = []
        self._dictation: list[str] = []
        self._watch = ""  # The timer that looks whether a dictation can be heard.
        self._due = False
        self._problem_told = ""
        self._next_word = ("", 0)
        self._resting: Voice | None = None  # While the voice is off, it only dictates.
        self.follow_settings()

    @property
    def is_heard(self) -> bool:
        return bool(self.voice or self.listeners)

    @property
    def speaking(self) -> bool:
        return bool(self._due or self._waiting or (self.voice and self.voice.speaking))

    @property
    def trouble(self) -> str:
        voice = self.voice or self._resting
        return voice.detail if voice else ""

    def add_listener(self, tell: Listener) -> None:
        self._any_voice()  # It brings the words for the ear.
        self.listeners.append(tell)

    def follow_settings(self) -> bool:
        """Whether the voice has just come on."""
        wanted, was_on = self._settings["voice"] == "on", self.voice is not None
        if wanted and not self.voice:
            self.voice = self._any_voice()
            self._resting, self._problem_told = None, ""
            self._news += [_("Voice on."), _(VOICE_KEYS)]  # The screen's introduction follows.
        elif self.voice and not wanted:
            self._stop_waiting()
            self.voice.say(_("Voice off."))
            self.voice, self._resting = None, self.voice
        if self.voice:
            self.voice.set_rate(self._settings["voice_rate"])
        return wanted and not was_on

    def say(self, *sentences: str) -> None:
        if self.is_heard:
            self._news += filter(None, sentences)
            self._speak_soon()

    def say_aside(self, *sentences: str) -> None:
        if self.is_heard:
            self._asides += sentences
            self.say(*sentences)

    @contextmanager
    def in_one_breath(self) -> Iterator[None]:
        """Nothing is spoken meanwhile, even if Tk is given time to draw."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
            if self._due:
                self._root.after_idle(self._speak)

    @contextmanager
    def unasked(self) -> Iterator[None]:
        """What is said meanwhile cuts nothing off, unless it is a new screen."""
        was_due, page = self._due, self._page
        yield
        if self._due and not was_due:
            self._may_wait = page is self._page

    def dictate(self, parts: Sequence[Said], failed: Callable[[str], None]) -> None:
        """Speak even with the voice off. It comes last, so that it is still in the ear."""
        voice = self._any_voice()
        self.end_dictation()

        def watch() -> None:
            self._watch = ""
            reason = voice.why_not(parts[0])
            if reason or not (self.speaking or voice.speaking):
                if problem := reason or voice.problem or (_(NO_ANSWER) if reason is None else ""):
                    self._problem_told = problem
                    self._run(lambda: failed(problem))
            else:
                self._watch = self._root.after(WATCH_MILLISECONDS, watch)

        if not voice.why_not(parts[0]):
            voice.set_rate(self._settings["voice_rate"])
            self._dictation = [Voiced("", *parts)]
            self._speak_soon()
        self._watch = self._root.after(1, watch)

    def end_dictation(self) -> None:
        if self._watch:
            self._root.after_cancel(self._watch)
            if self._resting:
                self._resting.stop()
        self._watch, self._dictation = "", []

    def say_screen(self, page: Page) -> None:
        self._page = page
        if self.is_heard:
            self._news = [line for line in self._news if line not in self._asides]
            self._is_new_page = True
            self._speak_soon()

    def say_focus(self, description: str) -> None:
        """Unlike a message, this is not what "Say that again" repeats."""
        if self.is_heard:
            self._focus, self._is_in_menu = description, False
            self._speak_soon()

    def say_menu_item(self, description: str) -> None:
        """Only by our own voice: a screen reader reads the system's menus by itself."""
        self.say_focus(description)
        self._is_in_menu = True

    def say_unless_more(self, description: str) -> None:
        """For a key on screen that has been picked, if that led to no other speech."""
        if not self._due:
            self.say_focus(description)

    def own_letter(self, key: str) -> str:
        """The letter itself if the list's voice will name it, and otherwise nothing."""
        if not (self._language() and len(key) == 1 and key.isalpha()):
            return ""
        return key.upper() if len(key.upper()) == 1 else key

    def say_typing(self, before: str, after: str, secret: bool) -> None:
        if not self.is_heard:
            return
        start = _shared_start(before, after)
        kept = _shared_start(before[start:][::-1], after[start:][::-1])
        added, removed = after[start : len(after) - kept], before[start : len(before) - kept]
        text = "*" if secret else added or removed
        spoken = self._name_of(text) if len(text) == 1 else text
        self.say_focus(spoken if added else f"{spoken}, deleted")

    def say_again(self) -> None:
        self.say_aside(*self.last_message)

    def say_word_by_word(self, board: str) -> None:
        words = self.ear.spoken_words(board, self._name_of) or [board]
        number = self._next_word[1] % len(words) if self._next_word[0] == board else 0
        self._next_word = (board, number + 1)
        self.say_aside(
            _("Word {number} of {total}.").format(number=number + 1, total=len(words)),
            words[number],
        )

    def hush(self) -> None:
        self._stop_waiting()
        if voice := self.voice or (self._resting if self._watch else None):
            voice.stop()

    def sound(self, kind: str) -> None:
        if kind in SOUNDS and self._settings["sounds"] == "on":
            self._sounds.play(SOUNDS[kind])

    def close(self) -> None:
        for part in (self.voice, self._resting, self._sounds):
            if part:
                part.close()

    def _any_voice(self) -> Voice:
        from view.voice import ear, quoting, voice  # Most runs never speak.

        self.ear, self._quoting = ear, quoting
        if self.voice:
            return self.voice
        self._resting = self._resting or voice.Voice()
        return self._resting

    def _language(self) -> str:
        """The list's, unless it is known to have no voice here."""
        language = self._page.language if self._page else ""
        is_foreign = language not in ("", in_force().code)
        return language if is_foreign and self.voice and not self.voice.why_not_in(language) else ""

    def _name_of(self, character: str) -> str:
        return self.own_letter(character) or self.ear.spoken_character(character)

    def _worded(self, lines: list[str]) -> str | list[Said]:
        if self._page and (language := self._language()):
            board = self._page.board
            quotes = (*self._page.quotes(), board, *board.split(), *board.lower().split())
            lines = [self._quoting.in_language(line, language, quotes) for line in lines]
        return self.ear.as_speech(lines)

    def _introduction(self) -> list[str]:
        """Worded at the last moment, so that it agrees with the news and with the focus."""
        if not (self._is_new_page and (page := self._page)):
            return []
        invitation = _(page.invitation) if page.focus == page.default else ""
        lines = (_(page.title), *page.opening(), invitation)
        return [line for line in lines if line and line not in self._news]

    def _speak_soon(self) -> None:
        self._may_wait = False
        if not self._due:
            self._due = True
            self._root.after_idle(self._speak)

    def _speak(self) -> None:
        if self._is_held or not self._due:
            return
        self._news += self._introduction()
        message, focus, dictation = self._news, self._focus, self._dictation
        self._news, self._focus, self._dictation, self._due = [], "", [], False
        waits = self._may_wait and self.speaking
        if news := [line for line in message if line not in self._asides]:
            self.last_message = [*self.last_message, *news] if waits else news
        self._is_new_page, self._asides = False, []
        for tell in self.listeners:  # Never a dictation, which braille would give away.
            tell(message, "" if self._is_in_menu else focus)
        if self._resting and dictation:
            self._resting.say(self.ear.as_speech(dictation))
        elif self.voice and (message or focus or dictation):
            earlier = self._waiting if waits else []
            self._stop_waiting()
            self._waiting = [*earlier, *message, focus, *dictation]
            self._take_turn(waits)

    def _take_turn(self, waits: bool) -> None:
        if self.voice and waits and self.voice.speaking:
            self._turn = self._root.after(WATCH_MILLISECONDS, self._take_turn, waits)
        elif self.voice:
            lines, self._waiting, self._turn = self._waiting, [], ""
            self.voice.say(self._worded(lines))
            self._root.after(FAILURE_SHOWS_MILLISECONDS, self._tell_problem)
            self._tell_problem()

    def _stop_waiting(self) -> None:
        if self._turn:
            self._root.after_cancel(self._turn)
        self._waiting, self._turn = [], ""

    def _tell_problem(self) -> None:
        problem = self.voice and (self.voice.problem or self.voice.why_not_in(""))
        if problem and problem != self._problem_told:
            self._problem_told = problem
            self._failed(problem)
