"""The language that the program speaks, and the marks that put text before its translators.

Mark a whole sentence, and fill its fields afterwards: `_("{name} wins").format(name=name)`.
Text that is not marked, or not translated, is shown as it is written. The marks keep the names
that gettext gives them, which its tools look for. See docs/languages.md.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import NullTranslations


class Language(NamedTuple):
    code: str  # Such as "es".
    catalog: NullTranslations | None = None  # English needs none.


ENGLISH = Language("en")

_usual: Callable[[], Language] | None = None
_for_a_while: ContextVar[Language] = ContextVar("language")


def in_force() -> Language:
    return _for_a_while.get(None) or (_usual() if _usual else ENGLISH)


def follow(ask: Callable[[], Language] | None) -> None:
    """From now on, use whatever language `ask` gives. Only the window does: else it is English."""
    global _usual
    _usual = ask


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use this language for one piece of work, such as a sheet. Other threads go on as before."""
    before = _for_a_while.set(language)
    try:
        yield
    finally:
        _for_a_while.reset(before)


def _(text: str) -> str:
    """The text in the language in force."""
    catalog = in_force().catalog
    return _if_it_fits(catalog.gettext(text), text) if catalog and text else text


def N_(text: str) -> str:  # noqa: N802
    """Only marks the text of a constant, which is made too early. Pass it to `_` when shown."""
    return text


def pgettext(context: str, text: str) -> str:
    """For a word with several meanings, such as the `Back` of a card."""
    catalog = in_force().catalog
    return _if_it_fits(catalog.pgettext(context, text), text) if catalog else text


def ngettext(one: str, several: str, count: int) -> str:
    """The form that goes with the count. Some languages have three, or more."""
    english = one if count == 1 else several
    catalog = in_force().catalog
    if not catalog:
        return english
    try:
        translation = catalog.ngettext(one, several, abs(count))
    except ArithmeticError:  # In the translator's rule for plurals.
        return english
    return translation if _fields(translation) <= _fields(one + several) else english


def NN_(one: str, several: str) -> tuple[str, str]:  # noqa: N802
    """As `N_`, for what is passed to `ngettext` when shown."""
    return one, several


def code_of(tag: str) -> str:
    """`es` for `es-MX` or `es_ES.UTF-8`. Empty if it is no language's tag."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_.@].*)?", tag.strip().lower())
    return found[1] if found else ""


def _if_it_fits(translation: str, english: str) -> str:
    """Anyone may add a language, and a mistyped field must not stop a game."""
    return translation if _fields(translation) == _fields(english) else english


def _fields(text: str) -> set[str]:
    """Each `{field}`, and any brace that stands alone."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))
