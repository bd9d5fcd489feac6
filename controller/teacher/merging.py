"""Making two names one pupil, and parting them again."""

from __future__ import annotations

from collections.abc import Callable

from controller.pages.page import Pages
from controller.pages.tables import PickPage
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass

# It is given what to do to the class, and what to say afterwards.
ChangeClass = Callable[[Callable[[SchoolClass], SchoolClass], str], object]


def merged_into(school: SchoolClass, pupil: Pupil) -> list[Pupil]:
    ids = school.ids_of(pupil) - {pupil.id}
    return [each for each in school.everyone if each.id in ids]


def ask_to_merge(nav: Pages, school: SchoolClass, pupil: Pupil, change: ChangeClass) -> None:
    def merge(place: int) -> None:
        pair = (pupil, others[place])

        def merged(now: SchoolClass) -> SchoolClass:
            # A name that was only typed is not stored yet.
            now = now.with_any_new(each for each in school.pupils if each in pair)
            return now.with_merge(*(now.owner(each.id) or each for each in pair))

        change(merged, f"The work of {name} is now {rows[place][0]}'s. Undo merge parts them.")

    others, name = [each for each in school.pupils if each.id != pupil.id], school.label(pupil)
    rows = [(school.label(each),) for each in others]
    text = f"Choose the name that {name}'s work belongs to."
    nav.open(PickPage(nav, "Merge", text, {"Name": 1}, rows, merge))


def ask_to_part(nav: Pages, school: SchoolClass, pupil: Pupil, change: ChangeClass) -> None:
    def part(place: int) -> None:
        other = merged[place]._replace(merged_into="")
        news = f"{other.name} and {school.label(pupil)} are two pupils again."
        change(lambda now: now.with_pupil(other), news)

    if len(merged := merged_into(school, pupil)) == 1:
        part(0)
    else:
        rows, text = [(each.name,) for each in merged], "Choose the name to part again."
        nav.open(PickPage(nav, "Undo merge", text, {"Name": 1}, rows, part))
