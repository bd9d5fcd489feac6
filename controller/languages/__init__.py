"""The languages on offer, and which of them a pupil gets.

The built-in translations are the .mo files in this folder. One that lies beside the program adds
a language or, sentence by sentence, corrects ours. English reads no file, and imports no gettext.
"""

from __future__ import annotations

import io
import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from model.game import Refusal
from model.language import ENGLISH, Language, code_of, pgettext, speaking
from model.wording import listed

if TYPE_CHECKING:
    from gettext import GNUTranslations
    from importlib.machinery import SourceFileLoader

    from model.school.pupils import Pupil
    from model.school.school_class import SchoolClass

LANGUAGE = "language"  # Among the settings of a computer, a class and a pupil.
BUILT_IN = {"de": "German", "es": "Spanish", "fr": "French", "uk": "Ukrainian"}
TEMPLATE = "lamegame.pot"
LARGEST_FILE = 5_000_000


class Languages:
    def __init__(self, program: Path | None = None) -> None:
        self._program = program
        self._known: dict[str, Language | None] = {ENGLISH.code: ENGLISH}
        self.asked = ""  # For this run, by --language.
        self.usual: tuple[str, ...] = ()  # The lab's, and then the system's.
        self.troubles: list[str] = []

    def of(self, school: SchoolClass | None, pupil: Pupil | None = None) -> Language:
        """For a sheet that goes home."""
        codes = (each.settings.get(LANGUAGE, "") for each in (pupil, school) if each)
        return self.first_of(self.asked, *codes)

    def first_of(self, *codes: str) -> Language:
        """The first that there is a translation for, or else the usual one."""
        return next(filter(None, map(self._load, (*codes, *self.usual))), ENGLISH)

    def names(self) -> dict[str, str]:
        """Each language's own name for itself, by its code."""
        found = filter(None, map(self._load, (ENGLISH.code, *BUILT_IN, *self._added)))
        names = {language.code: _name_of(language) for language in found}
        return dict(sorted(names.items(), key=lambda item: item[1].casefold()))

    def code_for(self, typed: str) -> str:
        """As in `es`, `es-MX`, `Spanish` or `Español`."""
        if self._load(code_of(typed)):
            return code_of(typed)
        names = self.names()
        for code, name in names.items():
            if typed.strip().casefold() in (name.casefold(), BUILT_IN.get(code, name).casefold()):
                return code
        offer = listed((f"{code} ({name})" for code, name in names.items()), "or")
        raise Refusal(" ".join([f'"{typed[:40]}" is not on offer. Use {offer}.', *self.troubles]))

    def _load(self, code: str) -> Language | None:
        if code and code not in self._known:
            catalog = self._added.get(code)
            with suppress(OSError):
                ours = _parse(packed(f"{code}.mo")) if code in BUILT_IN else None
                if catalog and ours:
                    catalog.add_fallback(ours)
                catalog = catalog or ours
            self._known[code] = Language(code, catalog) if catalog else None
        return self._known.get(code)

    @cached_property
    def _added(self) -> dict[str, GNUTranslations]:
        added = {}
        for path in _catalogs_in(self._program):
            try:
                with open(path, "rb") as file:
                    catalog = _parse(file.read(LARGEST_FILE))
            except Exception:  # gettext raises whatever the damage happens to lead to.
                self.troubles.append(f"{path.name} was not used: it is damaged. Save it again.")
                continue
            if code := code_of(catalog.info().get("language", "")) or code_of(path.stem):
                added[code] = catalog
            else:
                self.troubles.append(f"{path.name} was not used. Name it by its code, as it.mo.")
        return added


def packed(name: str) -> bytes:
    """A file of this folder, also from inside an .exe or a .pyz."""
    loader = cast("SourceFileLoader", __spec__.loader)  # pkgutil would slow every start.
    return loader.get_data(os.path.join(os.path.dirname(__file__), name))


def _catalogs_in(folder: Path | None) -> list[Path]:
    with suppress(OSError):
        names = sorted(os.listdir(folder)) if folder else []
        return [Path(folder or "", name) for name in names if re.fullmatch(r"(?i)[^.].*\.mo", name)]
    return []


def _parse(data: bytes) -> GNUTranslations:
    import gettext

    return gettext.GNUTranslations(io.BytesIO(data))


def _name_of(language: Language) -> str:
    with speaking(language):
        # Translators: do not translate the word. Write the name of YOUR language, such as Español.
        name = pgettext("this language's own name", "English")
    return language.code if language.catalog and name == "English" else name[:30]
