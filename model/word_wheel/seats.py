"""Who sits down to a match, and for how many rounds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.game import Refusal
from model.luck import Luck
from model.names import next_name

MOST_SEATS = 6
MOST_ROUNDS = 10  # Unless the list has more phrases than that.
LEVELS = ("easy", "medium", "hard")


class Seat(NamedTuple):
    name: str
    level: str = ""  # Of a computer player. Empty for a person or a team.

    @property
    def is_computer(self) -> bool:
        return bool(self.level)


SOLO = (Seat(""),)


def seated(wanted: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with a name for each, and no two names alike."""
    seats: list[Seat] = []
    for name, level in wanted:
        typed = name.strip() or ("Computer" if level else "")
        seats.append(Seat(next_name(typed, [seat.name for seat in seats]), level))
    if not 1 <= len(seats) <= MOST_SEATS:
        raise Refusal(f"A match has 1 to {MOST_SEATS} players, not {len(seats)}.")
    return tuple(seats)


def read_players(text: str) -> tuple[Seat, ...]:
    """Seats from a list such as `Owls,Foxes,Robot:hard`."""
    wanted = []
    for part in re.sub(r",\s*$", "", text).split(","):
        name, colon, level = part.rpartition(":")
        if colon and level.strip().lower() in LEVELS:
            wanted.append(Seat(name, level.strip().lower()))
        elif name.strip().lower() in ("computer", "robot", "cpu"):
            raise Refusal(f"A computer player's level is one of {', '.join(LEVELS)}.")
        else:
            wanted.append(Seat(part))
    return seated(wanted)


def dealt_into_teams(
    pupils: Sequence[tuple[str, Sequence[str]]], count: int, luck: Luck
) -> list[list[str]]:
    """Each pupil is a name and groups. They are dealt like cards, one group after another."""
    shuffled = sorted(pupils, key=lambda pupil: luck.pick(f"place of {pupil[0]}", 10**9))
    deck = [name for name, _ in sorted(shuffled, key=lambda pupil: tuple(pupil[1]))]
    return [sorted(deck[team::count], key=str.casefold) for team in range(count)]


def most_rounds(phrases: int) -> int:
    """A round for each phrase. A short list may come round again."""
    return max(MOST_ROUNDS, phrases)


def read_rounds(text: str, phrases: int | None = 0) -> int:
    """`phrases` is how many the list has. With None, as it is not yet read, any number will do."""
    most = most_rounds(phrases or 0)
    is_number = re.fullmatch("[1-9][0-9]{0,8}", text.strip())
    if not is_number or (phrases is not None and int(text) > most):
        raise Refusal(f"A match has 1 to {most:,} rounds.")
    return int(text)
