"""The Settings screen. Each choice takes effect at once and is remembered."""

from __future__ import annotations

from controller.pages.controls import Choice, Command
from controller.pages.dialogs import confirm
from controller.pages.page import Page, Pages
from controller.storage.personal.settings import SETTINGS, Setting, Settings

NOTES = {
    "theme": "Light suits a projector best.",
    "text_size": "Ctrl with + or - changes it.",
    "letter_spacing": "In words and their clues.",
    "full_screen": "F11 turns it on or off anywhere.",
    "spin_speed": "Any key also skips a spin.",
    "reduced_motion": "When on, results just appear.",
    "voice": "F3 turns it on or off anywhere.",
    "voice_rate": "F4 repeats, and Ctrl stops.",
    "screen_reader": "NVDA, JAWS, Narrator.",
    "sounds": "No game needs them.",
    "letter_keys": "Tab and Enter always work.",
    "quick_letters": "A letter key guesses at once.",
    "till": "Every game uses its money.",
    "rules": "Under Junior, nothing is lost.",
    "scanning": "One switch: Space picks. Two: Space moves, Enter picks.",
    "scan_speed": "For one switch.",
}


class SettingChoice(Choice):
    """Its value is the setting itself, since a key such as F3 changes a setting too."""

    def __init__(self, nav: Pages, settings: Settings, setting: Setting) -> None:
        key, label, options, _ = setting
        self._settings = settings
        value = self._settings[key]
        super().__init__(key, label, dict(options), value, lambda _: nav.display.restyle())
        self.blocked = settings.why_fixed(key)

    @property
    def value(self) -> str:
        return self._settings[self.name]

    @value.setter
    def value(self, value: str) -> None:
        if value != self.value:
            self._settings.choose(self.name, value)


class SettingsPage(Page):
    title = "Settings"
    default = "back"
    help = (
        "Up and Down move between the settings. Left, Right and Space change one.",
        "Each choice takes effect at once, and is remembered on this computer.",
        *(f"{setting.label}. {NOTES[setting.key]}" for setting in SETTINGS),
    )

    def __init__(self, nav: Pages, settings: Settings) -> None:
        super().__init__(nav)
        self._settings = settings
        self.choices = {setting.key: SettingChoice(nav, settings, setting) for setting in SETTINGS}
        self.notes = {key: choice.blocked or NOTES[key] for key, choice in self.choices.items()}

    def enter(self) -> None:
        for choice in self.choices.values():
            choice.options.setdefault(choice.value, choice.value)  # A drawer of the lab's own.

    def hints(self) -> list[tuple[str, str]]:
        return [("Left/Right", "Change"), ("Up/Down", "Move")]

    def commands(self) -> list[Command]:
        return [Command("reset", "Reset all", self._reset)]

    def describe(self) -> tuple[str, ...]:
        return tuple(f"{one.label}: {one.options[one.value]}." for one in self.choices.values())

    def opening(self) -> tuple[str, ...]:
        return ("Up and Down move. Left and Right change a setting.",)

    def _reset(self) -> None:

        def reset() -> None:
            # A pupil who plays by ear, or by switch, would be stranded if that went too.
            kept = {key: self._settings[key] for key in ("voice", "screen_reader", "scanning")}
            if kept["scanning"] != "off":
                kept["scan_speed"] = self._settings["scan_speed"]
            self._settings.reset()
            for key, value in kept.items():
                if value != "off":
                    self._settings.choose(key, value)
            self.nav.display.restyle()

        text = "Every setting but the voice, screen reader and scanning goes back to its default."
        confirm(self.nav, "Reset all settings?", text, "Reset", reset)
