"""What people call things: players, lists and class codes, in any script."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence

from model.game import Refusal
from model.language import _, ngettext
from model.wording import show_number

MOST_PUPILS = 2000
LONGEST_NAME = 30
LONGEST_CODE = 30
LONGEST_LIST_NAME = 60
# Turkish has two kinds of I, Greek capitals have no stress mark, and keyboards differ in '.
ALIKE = str.maketrans("ıάέήίόύώ\u2019", "iαεηιουω'", "\u0307")
# Unicode has Ґ, Є, І, Ј and others after Я. This order suits every Cyrillic alphabet of ours.
CYRILLIC = "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
# Unicode does not take these apart into a letter and an accent.
PLAIN_LETTERS = str.maketrans(
    dict(zip("łøđðħŧæœþ", ("l", "o", "d", "d", "h", "t", "ae", "oe", "th"), strict=True))
)


def tidy_name(typed: str) -> str:
    """The name on one line, or "" when nothing was typed."""
    words = " ".join(typed.split())
    # A control character could drive a terminal, and half a surrogate pair cannot be stored.
    printable = (each for each in words if unicodedata.category(each) not in ("Cc", "Cs"))
    name = " ".join(unicodedata.normalize("NFC", "".join(printable)).split())
    if all(unicodedata.category(each) in ("Cf", "Zs") for each in name):
        return ""  # Joiners and direction marks alone would make a name that nobody can see.
    if len(name) > LONGEST_NAME:
        told = ngettext(
            "That name has {count} character. Use at most {most}, such as a first name.",
            "That name has {count} characters. Use at most {most}, such as a first name.",
            len(name),
        )
        raise Refusal(told.format(count=show_number(len(name)), most=LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """The same for a name whatever its capitals and its spaces."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).translate(ALIKE).split())


def without_accents(text: str) -> str:
    """Of text in small letters."""
    apart = unicodedata.normalize("NFD", text).translate(PLAIN_LETTERS)
    return "".join(each for each in apart if not unicodedata.combining(each))


def alphabetical(name: str) -> list[tuple[int, str]]:
    """The key by which names are sorted. Émile comes among the Es, and Євген before Яна."""
    return [(CYRILLIC.find(letter), without_accents(letter)) for letter in name_key(name)]


def default_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def next_name(typed: str, others: Sequence[str]) -> str:
    """The name of the player who sits down after `others`."""
    wanted = tidy_name(typed) or default_name(len(others))
    taken = {other.casefold() for other in others}
    return first_free(wanted, lambda name: name.casefold() in taken)


def first_free(wanted: str, is_taken: Callable[[str], bool]) -> str:
    """`Ana` or, if that is taken, `Ana (2)`, `Ana (3)` and so on."""
    name, number = wanted, 1
    while is_taken(name):
        number += 1
        name = f"{wanted} ({number})"
    return name


def tidy_code(typed: str) -> str:
    return " ".join(typed.upper().split())


def read_code(typed: str) -> str:
    """A class code that is short enough to show on every screen."""
    if len(typed.strip()) > LONGEST_CODE:
        raise Refusal(
            _("A class code has at most {most} characters, such as OTTER.").format(
                most=LONGEST_CODE
            )
        )
    return tidy_code(typed)


def read_list_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_LIST_NAME:
        raise Refusal(f"Type a name of 1 to {LONGEST_LIST_NAME} characters, such as Week 12.")
    return name
