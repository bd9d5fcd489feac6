"""A display with no screen and no clock. It has what `Display` and `Speech` list, and no more."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from controller.pages.display import Cancel, Display, Speech
from model.game import Refusal
from model.speech import Said


class FakeDisplay(Display, Speech):
    """It notes what is said and played. What it does not define does nothing."""

    trouble = ""

    def __init__(self) -> None:
        self.said: list[str] = []
        self.sounds: list[str] = []
        self.dictated: list[Said] = []
        self.timers: list[tuple[float, Callable[[], None]]] = []  # Those that wait for the voice.
        self.landing: Callable[[], None] | None = None  # Ends the animation that is under way.
        self.copied = ""

    @property
    def narrator(self) -> Speech:
        return self

    def say(self, *sentences: str) -> None:
        self.said += sentences

    def dictate(self, parts: Sequence[Said], failed: Callable[[str], None]) -> None:
        self.dictated += parts

    def sound(self, kind: str) -> None:
        self.sounds.append(kind)

    def animate(self, coming: Any, done: Callable[[], None]) -> None:
        self.landing = done

    def skip(self) -> None:
        done, self.landing = self.landing, None
        if done:
            done()

    def later(self, seconds: float, action: Callable[[], None], patient: bool = False) -> Cancel:
        if patient:
            self.timers.append((seconds, action))
        return self.timers.clear

    def is_projecting(self) -> bool:
        return False

    def clipboard_picture(self) -> bytes:
        return b""

    def microphone(self):
        raise Refusal("No microphone was found.")

    def clipboard(self) -> str:
        return self.copied
