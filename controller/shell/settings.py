"""The Settings screen. Each choice takes effect at once and is remembered."""

from __future__ import annotations

from controller.pages.controls import Choice, Command
from controller.pages.dialogs import confirm
from controller.pages.page import Page, Pages
from controller.storage.personal.settings import SCAN_SECONDS, SETTINGS, Setting, Settings
from model.language import N_, _
from model.wording import in_own_marks

NOTES = {
    "theme": N_("Light suits a projector best."),
    "text_size": N_("Ctrl with + or - changes it."),
    "letter_spacing": N_("In words and their clues."),
    "full_screen": N_("F11 turns it on or off anywhere."),
    "spin_speed": N_("Any key also skips a spin."),
    "reduced_motion": N_("When on, results just appear."),
    "voice": N_("F3 turns it on or off anywhere."),
    "voice_rate": N_("F4 repeats, and Ctrl stops."),
    "screen_reader": N_("NVDA, JAWS, Narrator."),
    "sounds": N_("No game needs them."),
    "letter_keys": N_("Tab and Enter always work."),
    "quick_letters": N_("A letter key guesses at once."),
    "till": N_("Every game uses its money."),
    "rules": N_("Under Junior, nothing is lost."),
    "scanning": N_("One switch: Space picks. Two: Space moves, Enter picks."),
    "scan_speed": N_("For one switch."),
}


def _options_of(setting: Setting) -> dict[str, str]:
    options = {value: _(label) for value, label in setting.options.items()}
    if setting.key == "scan_speed":
        for speed, seconds in SCAN_SECONDS.items():
            # Translators: such as "Slow, 3 s".
            label = _("{speed}, {seconds} s")
            options[speed] = label.format(speed=options[speed], seconds=in_own_marks(str(seconds)))
    return options


class SettingChoice(Choice):
    """Its value is the setting itself, since a key such as F3 changes a setting too."""

    def __init__(self, nav: Pages, settings: Settings, setting: Setting) -> None:
        key, label = setting.key, _(setting.label)
        self._settings = settings
        value = self._settings[key]
        super().__init__(
            key, label, _options_of(setting), value, lambda _unused: nav.display.restyle()
        )
        self.blocked = settings.why_fixed(key)

    @property
    def value(self) -> str:
        return self._settings[self.name]

    @value.setter
    def value(self, value: str) -> None:
        if value != self.value:
            self._settings.choose(self.name, value)


class SettingsPage(Page):
    title = N_("Settings")
    default = "back"
    help: tuple[str, ...] = (
        N_("Up and Down move between the settings. Left, Right and Space change one."),
        N_("Each choice takes effect at once, and is remembered on this computer."),
    )

    def __init__(self, nav: Pages, settings: Settings) -> None:
        super().__init__(nav)
        self._settings = settings
        self.choices = {setting.key: SettingChoice(nav, settings, setting) for setting in SETTINGS}
        self.notes = {key: choice.blocked or _(NOTES[key]) for key, choice in self.choices.items()}
        self.help += tuple(f"{_(setting.label)}. {_(NOTES[setting.key])}" for setting in SETTINGS)

    def afresh(self) -> Page:
        return SettingsPage(self.nav, self._settings)

    def enter(self) -> None:
        for choice in self.choices.values():
            choice.options.setdefault(choice.value, choice.value)  # A drawer of the lab's own.

    def hints(self) -> list[tuple[str, str]]:
        # Translators: verbs, beside the arrow keys.
        return [("Left/Right", _("Change")), ("Up/Down", _("Move"))]

    def commands(self) -> list[Command]:
        return [Command("reset", _("Reset all"), self._reset)]

    def describe(self) -> tuple[str, ...]:
        return tuple(f"{one.label}: {one.options[one.value]}." for one in self.choices.values())

    def opening(self) -> tuple[str, ...]:
        return (_("Up and Down move. Left and Right change a setting."),)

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
            self.nav.reword()

        text = _(
            "Every setting but the voice, screen reader and scanning goes back to its default."
        )
        confirm(self.nav, _("Reset all settings?"), text, _("Reset"), reset)
