"""The settings that a class keeps: each pupil's own, and those of the whole class."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from controller.languages import LANGUAGE
from controller.pages.controls import Choice, Command
from controller.pages.dialogs import Dialog, closing
from controller.pages.page import Page, Pages
from controller.room import Room
from controller.storage.personal.settings import SETTINGS, Setting
from controller.teacher.visit import Visit
from model.school.pupils import FIRST_WORDS, WAY, Pupil
from model.school.school_class import SchoolClass
from model.ways_to_ask import WAYS

SECTIONS = {
    "Words": (FIRST_WORDS, WAY, LANGUAGE),
    "Seeing": ("theme", "text_size", "letter_spacing", "reduced_motion"),
    "Voice and switches": ("voice", "voice_rate", "screen_reader", "scanning", "scan_speed"),
}
GAME_ROOM = {"": "Hidden from pupils", "after": "After the day's round", "always": "Always open"}
MOST_FIRST_WORDS = 50
MIXED = "mixed"  # Several pupils differ in it, and will go on doing so.


def own_settings(room: Room) -> dict[str, Setting]:
    counts = {str(count): str(count) for count in range(1, MOST_FIRST_WORDS + 1)}
    usual = {it.key: it._replace(options={"": "Not set", **it.options}) for it in SETTINGS}
    known = usual | {
        FIRST_WORDS: Setting(FIRST_WORDS, "Words of each list", {"": "All", **counts}, ""),
        WAY: Setting(WAY, "Way of asking", {"": "As the lesson says", **WAYS}, ""),
        LANGUAGE: Setting(LANGUAGE, "Language", {"": "Not set", **room.languages.names()}, ""),
    }
    return {key: known[key] for keys in SECTIONS.values() for key in keys}


def in_words(room: Room, values: Mapping[str, str]) -> list[str]:
    settings = own_settings(room).items() if values else ()
    return [
        f"{it.label}: {it.options.get(values[key], values[key])}"
        for key, it in settings
        if key in values
    ]


class PupilSettingsPage(Page):
    default = "save"
    back_label = "Cancel"
    status = "These follow the pupil to any computer."
    help = (
        "Up and Down move between the settings. Left, Right and Space change one.",
        "With fewer words, the pupil has only the first ones of each list, in the test too.",
        "A setting that is not set is as each computer has it.",
    )

    def __init__(
        self,
        nav: Pages,
        room: Room,
        names: str,
        pupils: Sequence[Pupil],
        then: Callable[[Callable[[Pupil], Pupil]], object],
    ) -> None:
        """`then` is given what to do to each pupil."""
        super().__init__(nav)
        self.title, self._then, self.focus = f"Settings for {names}", then, FIRST_WORDS
        self.choices = {
            key: _choice(setting, {pupil.settings.get(key, "") for pupil in pupils})
            for key, setting in own_settings(room).items()
        }

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    def hints(self) -> list[tuple[str, str]]:
        return [("Left/Right", "Change"), ("Up/Down", "Move")]

    def commands(self) -> list[Command]:
        return [
            Command("save", "Save", closing(self.nav, partial(self._then, self._apply)), once=True)
        ]

    def _apply(self, pupil: Pupil) -> Pupil:
        return pupil._replace(settings=_as_chosen(pupil.settings, self.choices.values()))


def class_settings(visit: Visit) -> None:
    def apply(school: SchoolClass) -> SchoolClass:
        return replace(school, settings=_as_chosen(school.settings, choices))

    settings = (
        Setting("game_room", "The game room", GAME_ROOM, ""),
        own_settings(visit.room)[LANGUAGE]._replace(label="Language of the pupils' screens"),
    )
    choices = [_choice(it, {visit.school.settings.get(it.key, "")}) for it in settings]
    save = partial(visit.change_class, "Saving.", apply, partial(visit.nav.notify, "Saved."))
    button = Command("save", "Save", closing(visit.nav, save), once=True)
    text = "Pupils always have their week's words. The game room has the other games."
    visit.nav.open(Dialog(visit.nav, f"Settings for {visit.school.name}", text, [button], choices))


def _choice(setting: Setting, values: set[str]) -> Choice:
    """A value that only a later release knows is kept."""
    value = values.pop() if len(values) == 1 else MIXED
    label = "They differ" if value == MIXED else setting.options.get(value, value)
    return Choice(setting.key, setting.label, {**setting.options, value: label}, value)


def _as_chosen(before: Mapping[str, str], choices: Iterable[Choice]) -> dict[str, str]:
    chosen = {choice.name: choice.value for choice in choices if choice.value != MIXED}
    return {key: value for key, value in {**before, **chosen}.items() if value}
