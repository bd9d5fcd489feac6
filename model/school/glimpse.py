"""Just the names and the settings in a class's file, for a first screen that has to be quick.

This loads nothing that knows of lessons. All that follows a name goes by the class read in full.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from model.school.pupils import Pupil, labels_of
from model.school.sealing import plain, unseal


class Glimpse(NamedTuple):
    names: list[str]
    settings: dict[str, str]


def read_glimpse(raw: bytes) -> Glimpse:
    return unseal("class", raw, _glimpse)


def _glimpse(data: Any) -> Glimpse:
    pupils = [_pupil(stored) for stored in data["everyone"] if not stored.get("merged_into")]
    labels = labels_of(pupils)
    names = [labels[pupil.id] for pupil in pupils if pupil.is_listed and not pupil.has_left]
    return Glimpse(names, {plain(key): plain(value) for key, value in data["settings"].items()})


def _pupil(stored: Any) -> Pupil:
    flags = {key: stored[key] for key in ("has_left", "is_listed") if key in stored}
    groups = tuple(map(plain, stored.get("groups", ())))
    return Pupil(plain(stored["id"]), plain(stored["name"]), groups, **flags)
