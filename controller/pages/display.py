"""What the pages need of a view. `view.window.Window` is the real one; tests have a fake."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from model.speech import Said

Cancel = Callable[[], None]


class Speech(Protocol):
    @property
    def trouble(self) -> str:
        """Why the voice last failed, for an adult to read."""

    def say_aside(self, *sentences: str) -> None:
        """As `Display.say`, but "Say that again" goes on repeating the message before it."""

    def dictate(self, parts: Sequence[Said], failed: Callable[[str], None]) -> None:
        """Speak even if the voice is off. `failed` is told if the first part cannot be heard."""

    def end_dictation(self) -> None: ...

    def say_again(self) -> None: ...

    def hush(self) -> None: ...

    def say_word_by_word(self, board: str) -> None:
        """Spell out the board's next word each time this is called."""

    def sound(self, kind: str) -> None:
        """Play the sound for this kind of event, if it has one and sounds are on."""


class Microphone(Protocol):
    def heard(self) -> bytes:
        """All the 16-bit samples so far. Refuses, if it turns out that there is no microphone."""

    def stop(self) -> None: ...


class Display(Protocol):
    @property
    def narrator(self) -> Speech: ...

    def show(self) -> None:
        """Build the screen of the navigator's page, and speak it."""

    def restyle(self) -> None:
        """Apply the settings, and build the same screen again."""

    def refresh(self) -> None:
        """Bring the screen up to date with its page."""

    def place_focus(self, quietly: bool) -> None:
        """At the next refresh, focus the page's chosen control afresh, and speak it or not."""

    def say(self, *sentences: str) -> None:
        """Speak, if the voice is on. Whatever is said is also on the screen somewhere."""

    def say_everything(self) -> None:
        """Read the whole screen, with its controls."""

    def animate(self, coming: Any, done: Callable[[], None]) -> None:
        """Move from what the page shows to the `coming` state, then call `done`."""

    def skip(self) -> None:
        """End any animation now."""

    def later(self, seconds: float, action: Callable[[], None], patient: bool = False) -> Cancel:
        """Do something after a while. If `patient`, also wait until the voice has finished."""

    def open_beside(self, nav: Any) -> None:
        """Show the second window, which has this navigator."""

    def is_projecting(self) -> bool:
        """Whether the class may be looking: it is full screen, or the host's window is open."""

    def clipboard(self) -> str: ...

    def clipboard_picture(self) -> bytes:
        """As a file would hold it. Nothing, if there is none."""

    def microphone(self) -> Microphone:
        """Start to record, or refuse with the reason."""

    def browse(self, folder: str, save_as: str) -> str:
        """A path from the system's own file dialog, or nothing if that was cancelled."""

    def close(self) -> None: ...
