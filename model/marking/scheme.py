"""What counts in an answer. The teacher chooses some of that, and the list tells the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from model.game import Refusal
from model.marking.choices import answers_to
from model.marking.forms import LOOK_ALIKES, longest_form, shortest_form

ACCENTS, CAPITALS, PUNCTUATION = MAY_COUNT = ("accents", "capitals", "punctuation")
DEFAULT_COUNTS = "accents,capitals"
NOTHING = "none"


class Scheme(NamedTuple):
    counts: str = DEFAULT_COUNTS
    all_begin_with_capitals: bool = False
    all_in_capitals: bool = False
    twins: tuple[str, ...] = ()  # Words that differ from another only by capitals, as `twin_of`.
    guesses: bool = True  # Without it, only " / " and ";" part answers, and every accent counts.


USUAL = Scheme()
# A saved round that names no scheme was marked by this one, and replays only by it.
WHEN_NONE_IS_SAVED = Scheme("accents,punctuation", all_in_capitals=True, guesses=False)


def read_counts(typed: str) -> str:
    """What `--marking` names, in one fixed order."""
    named = set(re.findall(r"[^\s,;+]+", typed.lower()))
    if named == {NOTHING}:
        return NOTHING
    if not named or not named.issubset(MAY_COUNT):
        raise Refusal(
            f'"{typed}" is not a way of marking. Name any of accents, capitals and punctuation, '
            "with commas between, or else none."
        )
    return ",".join(each for each in MAY_COUNT if each in named)


def scheme_for(spellings: Iterable[str], counts: str = DEFAULT_COUNTS) -> Scheme:
    cased = [each for each in spellings if each.lower() != each.upper()]
    if cased and all(each.replace("ß", "").isupper() for each in cased):
        return Scheme(counts, all_begin_with_capitals=True, all_in_capitals=True)
    alike: dict[str, set[str]] = {}
    for spelling in cased:
        for form in (spelling,) if spelling.replace(" ", "").isalnum() else _forms(spelling):
            alike.setdefault(form.lower(), set()).add(form)
    twins = sorted(form for forms in alike.values() if len(forms) > 1 for form in forms)
    all_begin = bool(cased) and all(map(_begins_with_a_capital, cased))
    return Scheme(counts, all_begin, twins=tuple(twins))


def twin_of(text: str) -> str:
    return text.translate(LOOK_ALIKES).strip(' .,;:!?¡¿…"')


def _forms(spelling: str) -> set[str]:
    answers = answers_to(spelling)
    return {twin_of(form(each)) for each in answers for form in (shortest_form, longest_form)}


def _begins_with_a_capital(spelling: str) -> bool:
    """A word processor leaves "(to) Run" as readily as "(To) run"."""
    forms = (longest_form(spelling), shortest_form(spelling))
    return any(not next(filter(str.isalnum, form), "").islower() for form in forms)
