"""A class: one list of pupils, one PIN and its lessons, and which lesson is whose."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from model.game import Refusal
from model.language import _
from model.names import name_key, tidy_name
from model.school.lesson import Lesson
from model.school.pupils import Pupil, id_for_name, labels_of
from model.wording import listed

MOST_LESSONS = 2000
VOICES = "voices"  # Among its settings: the regions that it prefers, such as "en-GB fr-CA".


@dataclass(frozen=True)
class SchoolClass:
    id: str = ""  # Empty for a folder that has only lessons: at home, or from 1.1.0.
    name: str = ""
    everyone: tuple[Pupil, ...] = ()  # Those who have left or were merged too.
    lessons: tuple[Lesson, ...] = ()  # Oldest first.
    erased: frozenset[str] = frozenset()  # Pupils' ids. Their answers never count again.
    settings: Mapping[str, str] = field(default_factory=dict)
    pin: str = ""
    had_pin: bool = False  # So if it has none now, somebody has reset it.
    pin_reset_on: str = ""
    pin_covers: frozenset[str] = frozenset()  # Lessons whose own PIN has given way to the class's.
    terms: frozenset[str] = frozenset()  # Those that were written whole.
    other_ids: frozenset[str] = frozenset()  # Other ids by which its lessons may name it.
    revision: int = 0

    @cached_property
    def pupils(self) -> tuple[Pupil, ...]:
        """Everyone who has work of their own, or could have. Some may have left."""
        return tuple(pupil for pupil in self.everyone if self.owner(pupil.id) is pupil)

    @cached_property
    def present(self) -> tuple[Pupil, ...]:
        """Those whose names are there to be picked."""
        return tuple(pupil for pupil in self.pupils if pupil.is_listed and not pupil.has_left)

    @cached_property
    def groups(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(group for pupil in self.present for group in pupil.groups))

    @cached_property
    def all_groups(self) -> tuple[str, ...]:
        """With those that have lessons but no pupils, as before the year's register is in."""
        taught = (group for lesson in self.lessons for group in lesson.groups)
        return tuple(dict.fromkeys((*self.groups, *taught)))

    @cached_property
    def ids(self) -> frozenset[str]:
        """Every id that it goes by. A folder from 1.1.0 has none."""
        ids = {self.id, *self.other_ids, *(lesson.class_id for lesson in self.lessons)}
        return frozenset(ids - {""})

    @property
    def game_room(self) -> str:
        """When its pupils may play the other games: "always", "after" the day's round, or ""."""
        return self.settings.get("game_room", "")

    def owner(self, id: str) -> Pupil | None:
        """The pupil for whom work under this id counts."""
        pupil, passed = self._by_id.get(id), {id}
        while pupil and pupil.merged_into in self._by_id and pupil.merged_into not in passed:
            passed.add(pupil.merged_into)
            pupil = self._by_id[pupil.merged_into]
        return pupil

    def ids_of(self, pupil: Pupil) -> set[str]:
        """Their own, and those of the names that were merged into theirs."""
        return self._ids_by_owner.get(pupil.id, {pupil.id})

    def label(self, pupil: Pupil) -> str:
        return self._labels.get(pupil.id, pupil.name)

    def lesson(self, id: str) -> Lesson | None:
        return self._lessons_by_id.get(id)

    def may_play(self, pupil: Pupil, lesson: Lesson) -> bool:
        return not pupil.has_left and (
            self._is_addressed(pupil, lesson) or pupil.past_lessons.get(lesson.id, False)
        )

    def was_set(self, pupil: Pupil, lesson: Lesson) -> bool:
        """Whether the pupil has a row in its report even with no answers."""
        is_expected = pupil.is_listed and not pupil.has_left and not lesson.takes_any_name
        return is_expected and pupil.past_lessons.get(lesson.id, self._is_addressed(pupil, lesson))

    def lessons_of(self, pupil: Pupil, today: str) -> list[Lesson]:
        """Those that have begun. The current one is first."""
        return [
            lesson
            for lesson in reversed(self.lessons)
            if lesson.has_begun(today) and self.may_play(pupil, lesson)
            if pupil.past_lessons.get(lesson.id, True)
        ]

    def pupils_of(self, lesson: Lesson) -> list[Pupil]:
        """The names that it offers. With none, each pupil types their own."""
        if lesson.takes_any_name:
            return []
        return [pupil for pupil in self.present if self.may_play(pupil, lesson)]

    def pupil_named(self, typed: str, lesson: Lesson | None = None) -> Pupil:
        """The pupil whom a typed name means, in this lesson or in the class."""
        key = name_key(typed)
        if not key:
            raise Refusal(_("A lesson needs your name, so that your teacher can see your work."))
        fitting = {
            owner.id: owner
            for pupil in self.everyone
            if key in (name_key(pupil.name), name_key(self.label(pupil)))
            if (owner := self.owner(pupil.id)) and not owner.has_left
            if not lesson or self.may_play(owner, lesson)
        }
        exact = [pupil for pupil in fitting.values() if name_key(self.label(pupil)) == key]
        if len(exact) == 1 or len(fitting) == 1:
            return (exact or [*fitting.values()])[0]
        if fitting:
            choices = listed(map(self.label, fitting.values()), "or")
            raise Refusal(
                _("More than one pupil has that name. Type {choices}.").format(choices=choices)
            )
        if not any(map(self._takes_any_name, [lesson] if lesson else self.lessons)):
            where = lesson.title if lesson else self.name
            raise Refusal(
                _("{name} is not among the names for {where}.").format(
                    name=" ".join(typed.split()), where=where
                )
            )
        gone = self.erased.union(pupil.id for pupil in self.everyone if pupil.has_left)
        id = id_for_name(typed, gone)
        return self.owner(id) or Pupil(id, tidy_name(typed), is_listed=False)

    def pupil_called(self, typed: str, lesson: Lesson | None = None) -> Pupil | None:
        """As `pupil_named`, but None in place of a refusal."""
        with suppress(Refusal):
            return self.pupil_named(typed, lesson)
        return None

    def own_pin_of(self, lesson: Lesson) -> str:
        """A PIN that 1.1.0 gave this lesson, unless the class's has since been chosen or reset."""
        is_void = lesson.id in self.pin_covers or (self.had_pin and not self.pin)
        return "" if is_void else lesson.pin

    @cached_property
    def pins(self) -> tuple[str, ...]:
        """Any of these opens the teacher's pages. The class's own is first, then the newest."""
        pins = (self.pin, *map(self.own_pin_of, reversed(self.lessons)))
        return tuple(dict.fromkeys(filter(None, pins)))

    def pins_of(self, lesson: Lesson) -> tuple[str, ...]:
        return (own,) if (own := self.own_pin_of(lesson)) else self.pins

    def with_pin(self, pin: str, today: str) -> SchoolClass:
        """From now on this one PIN opens everything."""
        return replace(
            self,
            pin=pin,
            had_pin=True,
            pin_reset_on=today if self.had_pin and not self.pin else self.pin_reset_on,
            pin_covers=frozenset(lesson.id for lesson in self.lessons if lesson.pin),
        )

    def with_pupil(self, *changed: Pupil) -> SchoolClass:
        """Each in the place of the pupil with its id, or else at the end."""
        everyone = self._by_id | {pupil.id: pupil for pupil in changed}
        return replace(self, everyone=tuple(everyone.values()))

    def with_merge(self, other: Pupil, into: Pupil) -> SchoolClass:
        """From now on, the work that was done as `other` is that of `into`."""
        if self.owner(other.id) == self.owner(into.id):
            raise Refusal(f"{other.name} and {into.name} are one pupil already.")
        into = into._replace(is_listed=into.is_listed or other.is_listed)
        return self.with_pupil(other._replace(merged_into=into.id), into)

    def with_any_new(self, pupils: Iterable[Pupil]) -> SchoolClass:
        """With those that it does not know yet, and has not erased."""
        new: dict[str, Pupil] = {}
        for pupil in pupils:
            known = self._by_id.get(pupil.id) or new.get(pupil.id)
            if pupil.id not in self.erased and not known:
                new[pupil.id] = pupil
        return self.with_pupil(*new.values()) if new else self

    def with_lessons(self, lessons: Iterable[Lesson]) -> SchoolClass:
        """Each in the place of any lesson with its id."""
        known = self._lessons_by_id | {lesson.id: lesson for lesson in lessons}
        in_order = sorted(known.values(), key=lambda each: (each.day, each.set_at, each.title))
        return replace(self, lessons=tuple(in_order))

    def _takes_any_name(self, lesson: Lesson) -> bool:
        is_for_all = not (lesson.groups or lesson.pupils)
        return lesson.takes_any_name or (is_for_all and not self.present)

    def _is_addressed(self, pupil: Pupil, lesson: Lesson) -> bool:
        if not (lesson.groups or lesson.pupils):
            return pupil.is_listed or self._takes_any_name(lesson)
        is_named = not self.ids_of(pupil).isdisjoint(lesson.pupils)
        return is_named or any(group in lesson.groups for group in pupil.groups)

    @cached_property
    def _by_id(self) -> dict[str, Pupil]:
        return {pupil.id: pupil for pupil in self.everyone}

    @cached_property
    def _lessons_by_id(self) -> dict[str, Lesson]:
        return {lesson.id: lesson for lesson in self.lessons}

    @cached_property
    def _ids_by_owner(self) -> dict[str, set[str]]:
        ids: dict[str, set[str]] = {}
        for pupil in self.everyone:
            ids.setdefault((self.owner(pupil.id) or pupil).id, set()).add(pupil.id)
        return ids

    @cached_property
    def _labels(self) -> dict[str, str]:
        return labels_of(self.pupils)


def class_of(
    name: str,
    stored: Iterable[SchoolClass],
    lessons: Iterable[Lesson],
    merges: Iterable[tuple[str, str]] = (),
) -> SchoolClass:
    """The class that a folder's files add up to. This is all there is to upgrading from 1.1.0.

    `stored` is its own file, if it has one, and any copies that a sync program made in a clash.
    """
    school = replace(_joined(stored), name=name)
    own = [
        _as_part_of(school, lesson)
        for lesson in sorted(lessons, key=lambda lesson: lesson.set_at, reverse=True)
        if not _is_native(school, lesson) or lesson.term in ("", *school.terms)
    ]
    school = school.with_lessons(own).with_any_new(one for each in own for one in each.names)
    for names in merges:
        typed = [Pupil(id_for_name(name), name, is_listed=False) for name in names]
        school = school.with_any_new(typed)
        other, into = (school.owner(pupil.id) for pupil in typed)
        if other and into and other is not into:
            school = school.with_merge(other, into)
    return school


def _joined(copies: Iterable[SchoolClass]) -> SchoolClass:
    school, *older = sorted(copies, key=lambda each: -each.revision) or [SchoolClass()]
    for other in older:
        erased = school.erased | other.erased
        school = replace(
            school,
            everyone=tuple(pupil for pupil in school.everyone if pupil.id not in erased),
            erased=erased,
            had_pin=school.had_pin or other.had_pin,
            terms=school.terms | other.terms,
            other_ids=(school.ids | other.ids) - {school.id},
        ).with_any_new(other.everyone)
    return school


def _is_native(school: SchoolClass, lesson: Lesson) -> bool:
    return bool(school.id) and lesson.class_id in school.ids


def _as_part_of(school: SchoolClass, lesson: Lesson) -> Lesson:
    if not lesson.class_id or _is_native(school, lesson):
        return lesson
    if not school.id:  # It is away from its class, as at home, and is for the pupils that it names.
        return lesson._replace(pupils=tuple(pupil.id for pupil in lesson.names) or lesson.pupils)
    groups = tuple(group for group in lesson.groups if group in school.groups)
    return lesson._replace(class_id=school.id, groups=groups, pupils=(), names=(), term="", pin="")
