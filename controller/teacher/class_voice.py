"""Choosing the region of the computer's voice for a class, with a sample."""

from __future__ import annotations

from dataclasses import replace

from controller.pages.controls import Choice, Command
from controller.pages.dialogs import Dialog
from controller.pages.page import Pages
from controller.storage.school.class_folder import ClassFolder
from model.school.lesson import LessonWord
from model.school.school_class import VOICES, SchoolClass
from model.speech import Said

# The languages that have voices of several regions.
REGIONS = {
    "en": {
        "GB": "Britain",
        "US": "United States",
        "AU": "Australia",
        "CA": "Canada",
        "IN": "India",
        "IE": "Ireland",
    },
    "fr": {"FR": "France", "CA": "Canada", "BE": "Belgium", "CH": "Switzerland"},
    "de": {"DE": "Germany", "AT": "Austria", "CH": "Switzerland"},
    "es": {"ES": "Spain", "MX": "Latin America"},
    "pt": {"PT": "Portugal", "BR": "Brazil"},
    "nl": {"NL": "Netherlands", "BE": "Belgium"},
}
TITLE = "The computer's voice"
ABOUT = (
    "A word with no recording is said by the computer's voice. Choose its region for this class. "
    "A computer with no voice of that region uses the nearest that it has."
)
ONE_REGION = (
    "A word with no recording is said by the computer's voice, if it has one for the language. "
    "There is no region to choose for this one."
)


class ClassVoicePage(Dialog):
    def __init__(self, nav: Pages, folder: ClassFolder, word: LessonWord) -> None:
        self._folder, self._word, self._language = folder, word, word.language or "en"
        regions = REGIONS.get(self._language, {}).items()
        options = {"": "Each computer's own"} | {f"{self._language}-{it}": to for it, to in regions}
        chosen = [tag for tag in _tags(folder.found.school) if tag in options]
        self.region = Choice("region", "Region", options, "".join(chosen[:1]), self._hear)
        save = Command("save", "Save", self._save, once=True)
        sample = Command("sample", "Hear a sample", lambda: self._hear(self.region.value), "H")
        if regions:
            super().__init__(nav, TITLE, ABOUT, [save, sample], [self.region])
        else:
            super().__init__(nav, TITLE, ONE_REGION, [sample], leave="Done")

    def leave(self) -> None:
        self.nav.display.narrator.end_dictation()
        super().leave()

    def _hear(self, tag: str) -> None:
        said = Said(self._word.spelling, self._language, regions=tag)
        self.nav.display.narrator.dictate([said], self.nav.notify)

    def _save(self) -> None:
        chosen, own = self.region.value, self.region.options

        def with_region(school: SchoolClass) -> SchoolClass:
            tags = [*(tag for tag in _tags(school) if tag not in own), chosen]
            return replace(school, settings={**school.settings, VOICES: " ".join(tags).strip()})

        self.nav.in_background(
            "Saving.", lambda _: self._folder.change(with_region), lambda _: self.nav.close()
        )


def _tags(school: SchoolClass) -> list[str]:
    return school.settings.get(VOICES, "").split()
