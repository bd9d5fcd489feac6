"""What a teacher does to the list of pupils. Each function gives the class as it then is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from model.game import Refusal
from model.names import MOST_PUPILS, name_key, tidy_name
from model.register import RegisterEntry
from model.school.pupils import Pupil, id_for_name
from model.school.school_class import SchoolClass


class Enrolment(NamedTuple):
    """What a register does to a class. It removes nobody."""

    school: SchoolClass
    listed: list[Pupil]  # One for each entry.
    new: list[Pupil]
    regrouped: list[Pupil]
    missing: list[Pupil]  # In the class, but not in the register.


def enrolled(school: SchoolClass, entries: Sequence[RegisterEntry], today: str) -> Enrolment:
    """A register with no groups leaves everyone in theirs."""
    known = _recognized(school, entries)
    has_groups = any(entry.groups for entry in entries)
    taken = {*school.erased, *(pupil.id for pupil in school.everyone)}
    spellings = {name_key(group): group for group in school.all_groups}
    listed, new, regrouped = [], [], []
    for place, (name, given) in enumerate(entries):
        groups = tuple(dict.fromkeys(spellings.setdefault(name_key(it), it) for it in given))
        if pupil := known.get(place):
            if has_groups and set(groups) != set(pupil.groups):
                pupil = _moved(school, pupil, groups, today)
                regrouped.append(pupil)
            if not pupil.is_listed:
                pupil = pupil._replace(name=name, is_listed=True)
        else:
            # Any work that was done under this name, typed, has this id and so is theirs.
            pupil = Pupil(id_for_name(name, taken), name, groups)
            pupil = _with_past(school, None, pupil, today) if school.present else pupil
            taken.add(pupil.id)
            new.append(pupil)
        listed.append(pupil)
    ids = {pupil.id for pupil in listed}
    after = school.with_pupil(*listed)
    if len(after.everyone) > MOST_PUPILS:
        raise Refusal(f"There are too many names: a class can hold up to {MOST_PUPILS:,}.")
    missing = [pupil for pupil in school.present if pupil.id not in ids]
    return Enrolment(after, listed, new, regrouped, missing)


def with_newcomer(school: SchoolClass, name: str, groups: Sequence[str], today: str) -> SchoolClass:
    """Another pupil, even if one has that name already."""
    entries = [RegisterEntry(pupil.name, pupil.groups) for pupil in school.present]
    return enrolled(school, [*entries, RegisterEntry(read_name(name), tuple(groups))], today).school


def with_groups(
    school: SchoolClass, pupils: Iterable[Pupil], groups: Sequence[str], today: str
) -> SchoolClass:
    return with_each(school, pupils, lambda pupil: _moved(school, pupil, tuple(groups), today))


def with_each(
    school: SchoolClass, pupils: Iterable[Pupil], how: Callable[[Pupil], Pupil]
) -> SchoolClass:
    """Each is changed as the class has them now. A name that was only typed is stored first."""
    school = school.with_any_new(pupils := list(pupils))
    return school.with_pupil(*map(how, filter(None, (school.owner(it.id) for it in pupils))))


def erased(school: SchoolClass, pupil: Pupil) -> SchoolClass:
    ids = school.ids_of(pupil)
    left = tuple(each for each in school.everyone if each.id not in ids)
    return replace(school, everyone=left, erased=school.erased | ids)


def read_name(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise Refusal("Type a name.")
    return name


def groups_named(school: SchoolClass, typed: Iterable[str]) -> tuple[str, ...]:
    """As the class spells them."""
    known = {name_key(group): group for group in school.groups}
    for name in typed:
        if name_key(name) not in known:
            have = f"Its groups are {', '.join(school.groups)}." if known else "It has no groups."
            raise Refusal(f"Nobody in this class is in a group called {name}. {have}")
    return tuple(dict.fromkeys(known[name_key(name)] for name in typed))


def _recognized(school: SchoolClass, entries: Sequence[RegisterEntry]) -> dict[int, Pupil]:
    """By each entry's place. A pupil who was renamed is still known by their first name's id."""
    likenesses: tuple[tuple[Callable[[Pupil], object], Callable[[RegisterEntry], object]], ...] = (
        (lambda it: (name_key(it.name), it.groups), lambda it: (name_key(it.name), it.groups)),
        (lambda it: name_key(it.name), lambda it: name_key(it.name)),
        (lambda it: it.id, lambda it: id_for_name(it.name)),
    )
    found: dict[int, Pupil] = {}
    used: set[str] = set()
    for of_pupil, of_entry in likenesses:
        free: dict[object, list[tuple[str, Pupil]]] = {}
        for pupil in school.everyone:
            owner = school.owner(pupil.id) or pupil
            if pupil.id not in used and not owner.has_left:
                free.setdefault(of_pupil(pupil), []).append((pupil.id, owner))
        for place, entry in enumerate(entries):
            if place not in found and (alike := free.get(of_entry(entry))):
                id, found[place] = alike.pop(0)
                used.add(id)
    return found


def _moved(school: SchoolClass, pupil: Pupil, groups: tuple[str, ...], today: str) -> Pupil:
    return _with_past(school, pupil, pupil._replace(groups=groups), today)


def _with_past(school: SchoolClass, before: Pupil | None, after: Pupil, today: str) -> Pupil:
    """The weeks that are over stay as they were: nobody gains an absence, or loses one."""
    was = {lesson.id for lesson in school.lessons_of(before, today)} if before else set()
    would_be = school.lessons_of(after, today)
    this_week = would_be[0].day if would_be else today
    past = {
        lesson.id: lesson.id in was
        for lesson in school.lessons
        if lesson.day < this_week and (lesson.id in was) != school.may_play(after, lesson)
    }
    return after._replace(past_lessons={**past, **after.past_lessons})
