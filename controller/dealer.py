"""Where each game's luck comes from, and which puzzles have been dealt.

A class code is the seed of a run. Under a code, the third game of a kind is the same on every
computer, whatever was played before the code was typed and whatever other games came between.
So a code that is typed again deals a game whose answers may be known, and that is remembered.
"""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING

from controller.storage.personal.saves import new_id
from controller.storage.personal.seen import SeenPuzzles
from controller.storage.store import Store
from model.language import _
from model.names import tidy_code

if TYPE_CHECKING:
    from model.puzzles.puzzle import Puzzle


class Dealer:
    def __init__(self, store: Store, code: str) -> None:
        self._memory = SeenPuzzles(store)
        self._remembered = self._memory.load()
        self._begun = SeenPuzzles(store, "begun")
        self._begun_in_this_run: set[str] = set()
        self._just_dealt: tuple[Puzzle, ...] = ()
        self.use_code(code)

    def use_code(self, typed: str) -> None:
        """Start afresh under a class code, or with no code under luck of this run's own."""
        self.code = tidy_code(typed)
        self._seed = self.code or new_id()
        self._games_dealt: dict[str, int] = {}
        self._seen_under_code: set[int] = set()
        self.last_puzzles: tuple[Puzzle, ...] = ()

    def coming_seed(self, game: str) -> str:
        return f"{self._seed}/{game}/{self._games_dealt.get(game, 0) + 1}"

    def next_seed(self, game: str) -> str:
        seed = self.coming_seed(game)
        self._games_dealt[game] = self._games_dealt.get(game, 0) + 1
        self._just_dealt = ()
        return seed

    def traits(self, seed: str, list_name: str) -> set[str]:
        """What the game just dealt shares with a repeat of it. Only a class code can repeat one."""
        contents = [puzzle.phrase for puzzle in self._just_dealt] or [list_name]
        return {f"{seed}/{content}" for content in contents} if self.code else set()

    def begin(self, traits: set[str], pupil: str) -> bool:
        """Note a game's first move. True if this run, or this pupil here, has begun it before."""
        name = pupil.casefold()
        marks = {zlib.crc32(ascii((name, trait)).encode()) for trait in traits}
        begun = self._begun.load()
        is_replay = bool(marks & begun or traits & self._begun_in_this_run)
        self._begun_in_this_run |= traits
        self._begun.save(begun | marks)
        return is_replay

    def label(self, seed: str) -> str:
        """`Class code OTTER, game 2`, so that neighbours can see that they are in step."""
        code, _unused, number = seed.rsplit("/", 2)
        return (
            _("Class code {code}, game {number}").format(code=code, number=number)
            if code == self.code
            else ""
        )

    @property
    def seen(self) -> set[int]:
        """The fingerprints of the puzzles that should not come again yet."""
        return self._seen_under_code if self.code else self._remembered

    def note_dealt(self, dealt: tuple[Puzzle, ...], marks: set[int], seen: set[int]) -> None:
        """`marks` are these puzzles' fingerprints, and `seen` is what `seen` becomes."""
        if self.code:
            self._seen_under_code, seen = seen, self._remembered | marks
        self.last_puzzles = self._just_dealt = dealt
        self._remembered = seen
        self._memory.save(seen)
