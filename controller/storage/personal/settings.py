"""The personal settings: what they are, and what was chosen on this computer.

A value comes from the first of these that has one: the lesson in play, an override for this run,
the pupil's own, the class's, what was chosen on this computer, the defaults handed in (the lab's
and the system's), and the setting's own default.
"""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Mapping
from typing import Any, NamedTuple

from controller.languages import LANGUAGE
from controller.storage.disk import exactly
from controller.storage.places import computer_name
from controller.storage.store import Store
from model.game import Refusal
from model.language import N_, _, code_of
from model.tills.catalog import TILLS, till_named
from model.word_wheel import rulebook


class Setting(NamedTuple):
    key: str
    label: str
    options: dict[str, str]  # Each value, with its label.
    default: str


class ClassSettings(NamedTuple):
    """What a class keeps, for itself and for the pupil who is sitting here."""

    of_the_class: Mapping[str, str] | None = None  # None, with no class.
    pupil: str = ""  # Their id.
    of_the_pupil: Mapping[str, str] = {}


OFF_ON = {"off": N_("Off"), "on": N_("On")}
THEMES = {
    "dark": N_("Dark"),
    "light": N_("Light"),
    "cream": N_("Cream"),
    "contrast": N_("High contrast"),
}
TEXT_SIZES = {size: f"{size}%" for size in ("100", "125", "150", "175", "200")}
SPEEDS = {
    "slowest": N_("Slowest"),
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "fastest": N_("Fastest"),
}
SPIN_SPEEDS = {"normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
SCANNING = {"off": N_("Off"), "one": N_("One switch"), "two": N_("Two switches")}
SCAN_SECONDS = {"slowest": 5, "slow": 3, "normal": 1.5, "fast": 1, "fastest": 0.6}
RULES = {key: rules.label for key, rules in rulebook.RULES.items()}

SETTINGS = (
    Setting("theme", N_("Theme"), THEMES, "dark"),
    Setting("text_size", N_("Text size"), TEXT_SIZES, "100"),
    Setting(
        "letter_spacing",
        N_("Letter spacing"),
        {"normal": N_("Normal"), "wide": N_("Wide")},
        "normal",
    ),
    Setting("full_screen", N_("Full screen"), OFF_ON, "off"),
    Setting("voice", N_("Voice"), OFF_ON, "off"),
    Setting("voice_rate", N_("Voice rate"), SPEEDS, "normal"),
    Setting("screen_reader", N_("Screen reader"), OFF_ON, "off"),
    Setting("spin_speed", N_("Spin speed"), SPIN_SPEEDS, "normal"),
    Setting("reduced_motion", N_("Reduced motion"), OFF_ON, "off"),
    Setting("sounds", N_("Sounds"), OFF_ON, "off"),
    Setting("letter_keys", N_("Single-letter shortcuts"), {"on": N_("On"), "off": N_("Off")}, "on"),
    # Translators: Word Wheel takes a letter at once. "Junior" is the name of a set of rules.
    Setting(
        "quick_letters",
        N_("Guess with no Enter"),
        {"junior": N_("Under Junior"), **OFF_ON},
        "junior",
    ),
    # Translators: a highlight moves by itself, for a pupil who plays with a switch.
    Setting("scanning", N_("Scanning"), SCANNING, "off"),
    Setting("scan_speed", N_("Scan speed"), SPEEDS, "normal"),
    # Translators: the shop's cash drawer, and so the currency.
    Setting("till", N_("Till"), {key: till.title for key, till in TILLS.items()}, "usd"),
    Setting("rules", N_("Word Wheel rules"), RULES, "classic"),
)

MONITOR = "monitor"  # Kept with the settings: a point, as "x,y", of the monitor last filled.
OF_THE_COMPUTER = ("full_screen", MONITOR)  # Whoever chooses them.
USUAL_IN_A_CLASS = {"theme": "cream"}


def check_value(key: str, value: str) -> None:
    """Refuse a value that the setting cannot have."""
    if key == MONITOR and re.fullmatch("-?[0-9]{1,6},-?[0-9]{1,6}", value):
        return
    if key == LANGUAGE and value == code_of(value):  # One with no translation is passed over.
        return
    options = {setting.key: setting.options for setting in SETTINGS}.get(key)
    if options is None:
        raise Refusal(f"There is no setting called {key}.")
    if value not in options:
        if key != "till":
            raise Refusal(f"{key} must be one of: {', '.join(options)}.")

        till_named(value)


class Settings:
    def __init__(self, store: Store, defaults: dict[str, str]) -> None:
        self._store = store
        self._file = f"computers/{computer_name()}/settings.json"
        self._fixed: dict[str, str] = {}
        self._for_this_run: dict[str, str] = {}
        self._pupils: dict[str, str] = {}
        self._of_the_class: dict[str, str] = {}
        self._chosen = store.read(self._file, _decode) or {}
        self._usual_here: dict[str, str] = {}
        usual = {each.key: each.default for each in SETTINGS} | {MONITOR: "", LANGUAGE: ""}
        chosen = (self._for_this_run, self._pupils, self._of_the_class, self._chosen)
        self._values = ChainMap(*chosen, defaults, self._usual_here, usual)
        self.followed = ClassSettings()

    def __getitem__(self, key: str) -> str:
        return self._fixed.get(key) or self._values[key]

    def with_fixed(self, values: dict[str, str]) -> Settings:
        """The same settings as a lesson sees them. A choice that is made in either is in both."""
        for key, value in values.items():
            check_value(key, value)
        seen = object.__new__(Settings)
        vars(seen).update(vars(self), _fixed=values)
        return seen

    def follow(self, followed: ClassSettings) -> None:
        """Use a class's and a pupil's, in place of the last one's."""
        if followed != self.followed:
            self.followed = followed
            own = self._store.read(self._pupils_file, _decode) if followed.pupil else None
            _refill(self._pupils, {**(own or {}), **followed.of_the_pupil})
            _refill(self._of_the_class, followed.of_the_class or {})
            _refill(self._usual_here, {} if followed.of_the_class is None else USUAL_IN_A_CLASS)

    def why_fixed(self, key: str) -> str:
        """What to tell a player who would change this setting. Empty if they may."""
        if key not in self._fixed:
            return ""
        if key == "till":
            return _("This lesson sets the till.")
        return _("This lesson sets the rules.")

    @property
    def may_move(self) -> bool:
        return self["reduced_motion"] == "off" and self["spin_speed"] != "instant"

    def choose(self, key: str, value: str) -> None:
        """Remember the player's choice: for this pupil alone or, with none, on this computer."""
        check_value(key, value)
        self._for_this_run.pop(key, None)
        if self.followed.pupil and key not in OF_THE_COMPUTER:
            self._pupils[key] = value
            self._store.merge(self._pupils_file, {key: value})
        elif key in self._of_the_class:
            self._pupils[key] = value  # Until somebody sits down.
        else:
            self._chosen[key] = value
            self._store.merge(self._file, {key: value})

    def override(self, key: str, value: str) -> None:
        """Use a value for this run only, or until the player chooses another."""
        check_value(key, value)
        self._for_this_run[key] = value

    def reset(self) -> None:
        """Go back to the defaults, and forget what was chosen."""
        self._for_this_run.clear()
        _refill(self._pupils, self.followed.of_the_pupil)
        if self.followed.pupil:
            self._store.remove(self._pupils_file)
        else:
            self._chosen.clear()
            self._store.remove(self._file)

    @property
    def _pupils_file(self) -> str:
        return f"pupils/{self.followed.pupil}/settings.json"


def _refill(layer: dict[str, str], values: Mapping[str, str]) -> None:
    """In place, since a lesson's view of the settings has the same layers."""
    layer.clear()
    layer.update((key, it) for key, it in values.items() if it and _is_known(key, it))


def _decode(data: Any) -> dict[str, str]:
    chosen = exactly(dict, data).items()
    return {key: value for key, value in chosen if _is_known(key, exactly(str, value))}


def _is_known(key: str, value: str) -> bool:
    """A later release may add settings and values without needing a new file version."""
    try:
        check_value(key, value)
    except Refusal:
        return False
    return True
