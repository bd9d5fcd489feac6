"""What a key is called on the pupil's keyboard. Commands know their keys by the English names."""

from __future__ import annotations

import re
from functools import cache

from model.language import Language, in_force, pgettext


def name_of_key(key: str) -> str:
    """For `Enter`, `Ctrl+Z` or `Up/Down`. A letter or a digit is the same in every language."""
    names = _names_in(in_force())
    return re.sub("[^+/]+", lambda part: names.get(part[0], part[0]), key)


@cache
def _names_in(language: Language) -> dict[str, str]:
    return {
        # Translators: name each key as your keyboards do, in few letters.
        "Enter": pgettext("key", "Enter"),
        "Esc": pgettext("key", "Esc"),
        "Space": pgettext("key", "Space"),
        "Tab": pgettext("key", "Tab"),
        "Backspace": pgettext("key", "Backspace"),
        "Delete": pgettext("key", "Delete"),
        "Ctrl": pgettext("key", "Ctrl"),
        "Shift": pgettext("key", "Shift"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "Page Up": pgettext("key", "Page Up"),
        "Page Down": pgettext("key", "Page Down"),
        "Arrows": pgettext("key", "Arrows"),
        # Translators: the four arrow keys. An arrow, such as ←, will do.
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
    }
