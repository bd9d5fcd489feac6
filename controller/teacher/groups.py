"""Choosing a pupil's groups, and giving a group another name."""

from __future__ import annotations

from collections.abc import Callable

from controller.pages.controls import Choice, Field
from controller.pages.dialogs import ask_form
from controller.pages.page import read_field
from controller.storage.school.lesson_writing import edit_lessons
from controller.teacher.visit import Visit
from model.names import name_key
from model.school.enrolment import read_name, with_each
from model.school.school_class import SchoolClass

Groups = tuple[str, ...]


def ask_for_groups(
    visit: Visit,
    title: str,
    now: Groups,
    then: Callable[[Groups], object],
    name: Field | None = None,
) -> None:
    """With a field for the `name` of a new pupil, that has to be filled in too."""

    def typed() -> None:
        if name:
            read_field(name, read_name)
        groups = read_field(others, lambda text: _read_groups(visit.school, text))
        visit.nav.close()
        then(groups or known[int(group.value)])

    known: list[Groups] = list(dict.fromkeys([*((it,) for it in visit.school.all_groups), (), now]))
    options = {str(at): ", ".join(groups) or "No group" for at, groups in enumerate(known)}
    group = Choice("group", "Group", options, str(known.index(now)))
    others = Field("groups", "Or type a new group, or several with commas between")
    others.visited = True  # Enter need not stop at it.
    fields: list[Field | Choice] = [name] if name else []
    fields += [group, others] if len(known) > 1 else [others]
    text = "They get their group's lessons from this week on. Earlier weeks stay as they were."
    ask_form(visit.nav, title, text, fields, typed)


def rename_a_group(visit: Visit) -> None:
    def typed() -> None:
        old, new = group.value, read_field(name, read_name)
        new = new if name_key(new) == name_key(old) else _as_spelled(visit.school, new)

        def renamed(groups: Groups) -> Groups:
            return tuple(dict.fromkeys(new if each == old else each for each in groups))

        def write() -> None:
            school = visit.folder.look_to_change().school
            lessons = [it._replace(groups=renamed(it.groups)) for it in school.lessons]
            edit_lessons(visit.folder, school, lessons)
            visit.folder.change(
                lambda it: with_each(
                    it, it.pupils, lambda one: one._replace(groups=renamed(one.groups))
                )
            )

        visit.nav.close()
        visit.change_and_tell(write, f"{old} is now {new}.", "Renaming the group.")

    groups = visit.school.all_groups
    group = Choice("group", "Group", {it: it for it in groups}, groups[0])
    name = Field("name", "New name")
    text = "Its pupils and its lessons go with it. With another group's name, the two become one."
    ask_form(visit.nav, "Rename a group", text, [group, name], typed, "Rename")


def _read_groups(school: SchoolClass, typed: str) -> Groups:
    names = map(read_name, filter(str.strip, typed.split(",")))
    return tuple(dict.fromkeys(_as_spelled(school, name) for name in names))


def _as_spelled(school: SchoolClass, name: str) -> str:
    return next((it for it in school.all_groups if name_key(it) == name_key(name)), name)
