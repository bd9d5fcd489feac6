"""The Settings screen. Each choice takes effect at once and is remembered."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Choice, Command
from controller.pages.navigator import Navigator
from controller.pages.page import Page
from controller.storage.settings import SETTINGS

NOTES = {
    "theme": "Light often suits a projector best.",
    "text_size": "Ctrl with + or - changes it anywhere.",
    "spin_speed": "Any key also skips a spin.",
    "reduced_motion": "Nothing moves: a result just appears.",
    "voice": "F3 turns it on or off anywhere.",
    "voice_rate": "F4 repeats a message, and Ctrl stops it.",
    "sounds": "They never carry news alone.",
    "letter_keys": "Without them, Tab and Enter still reach everything.",
    "till": "The money for Make Change and for practice.",
    "rules": "Under Friendly, a miss costs no money.",
}


class SettingsPage(Page):
    notes = NOTES
    screen = "settings"
    title = "Settings"
    default = "back"
    help = (
        "Up and Down move between the settings. Left, Right and Space change one.",
        "Each choice takes effect at once, and is remembered on this computer.",
        *(f"{setting.label}. {NOTES[setting.key]}" for setting in SETTINGS),
    )

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._choices = {
            key: Choice(key, label, dict(options), default, partial(self._choose, key))
            for key, label, options, default in SETTINGS
        }

    @property
    def choices(self) -> dict[str, Choice]:
        """Read afresh, since a key such as F3 changes a setting too."""
        for key, choice in self._choices.items():
            choice.value = self.room.settings[key]
            choice.options.setdefault(choice.value, choice.value)  # A till from the command line.
        return self._choices

    def hints(self) -> list[tuple[str, str]]:
        return [("Left/Right", "Change"), ("Up/Down", "Move")]

    def commands(self) -> list[Command]:
        return [Command("reset", "Reset all", self._reset)]

    def describe(self) -> tuple[str, ...]:
        return tuple(f"{one.label}: {one.options[one.value]}." for one in self.choices.values())

    def opening(self) -> tuple[str, ...]:
        return ("Up and Down move. Left and Right change a setting.",)

    def _choose(self, key: str, value: str) -> None:
        self.room.settings.choose(key, value)
        self.nav.display.restyle()

    def _reset(self) -> None:
        from controller.pages.dialogs import confirm

        def reset() -> None:
            # A pupil who plays by ear would be stranded if the voice went too.
            voice = self.room.settings["voice"]
            self.room.settings.reset()
            if voice == "on":
                self.room.settings.choose("voice", voice)
            self.nav.display.restyle()

        text = "Every setting but the voice goes back to its default."
        confirm(self.nav, "Reset all settings?", text, "Reset", reset)
