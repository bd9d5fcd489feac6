"""Who sits down to a match, and for how many rounds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from model.game import Refusal
from model.language import ENGLISH, N_, _, speaking
from model.names import default_name, next_name, tidy_name

if TYPE_CHECKING:
    from model.luck import Luck

MOST_SEATS = 6
MOST_ROUNDS = 10  # Unless the list has more phrases than that.
LEVELS = ("easy", "medium", "hard")
# Translators: the name of a player that the program plays.
COMPUTER = N_("Computer")
# Translators: the names of teams. Any six short names of animals will do.
TEAM_NAMES = (N_("Owls"), N_("Foxes"), N_("Otters"), N_("Badgers"), N_("Hares"), N_("Herons"))


class Seat(NamedTuple):
    name: str  # As it is stored. See `shown_name`.
    level: str = ""  # Of a computer player. Empty for a person or a team.

    @property
    def is_computer(self) -> bool:
        return bool(self.level)


SOLO = (Seat(""),)


def shown_name(stored: str) -> str:
    """Names that the program gives are stored in English, and translated when shown."""
    name, bracket, number = stored.partition(" (")  # As in "Computer (2)".
    return _given_names().get(name, name) + bracket + number


def stored_name(shown: str) -> str:
    name, bracket, number = shown.partition(" (")
    in_english = {translated: english for english, translated in _given_names().items()}
    return in_english.get(name, name) + bracket + number


def _given_names() -> dict[str, str]:
    players = {_english_default(seat): default_name(seat) for seat in range(MOST_SEATS)}
    return players | {name: _(name) for name in (COMPUTER, *TEAM_NAMES)}


def _english_default(seat: int) -> str:
    with speaking(ENGLISH):
        return default_name(seat)


def seated(wanted: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with a name for each, and no two names alike."""
    seats: list[Seat] = []
    for name, level in wanted:
        typed = tidy_name(name) or (COMPUTER if level else _english_default(len(seats)))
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
