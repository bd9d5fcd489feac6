"""A register as a lesson's names, each of which must differ from the others."""

from __future__ import annotations

from typing import NamedTuple

from model.names import LONGEST_NAME, first_free, name_key
from model.register import read_register


class Roster(NamedTuple):
    names: tuple[str, ...]
    remarks: tuple[str, ...]


def read_roster(data: bytes, surname_first: bool | None = None) -> Roster:
    register = read_register(data, surname_first)
    names: dict[str, str] = {}
    for name, _ in register.pupils:
        if name_key(name) in names:
            name = first_free(name[: LONGEST_NAME - 7], lambda each: name_key(each) in names)
        names[name_key(name)] = name
    return Roster(tuple(names.values()), register.remarks)
