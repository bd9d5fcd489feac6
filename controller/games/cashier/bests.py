"""A pupil's own best rounds, found among the recorded results while play goes on."""

from __future__ import annotations

from controller.sitting import Sitting
from controller.storage.results import Results
from model.results import Result, personal_best

QUICK_SECONDS = 0.01  # A disk answers within this. A slow share's files count once they come.


class Bests:
    def __init__(self, sitting: Sitting, patience: float = 0) -> None:
        self._pupil = sitting.pupil
        # Without a name, rounds played on other computers are other people's.
        self._results = sitting.results if sitting.pupil else Results(sitting.store, None)
        self._rows = self._results.gather(None, patience=patience or QUICK_SECONDS).rows

    @property
    def more_may_come(self) -> bool:
        return bool(self._results.late)

    def look_again(self) -> None:
        """This never waits."""
        self._rows = self._results.so_far().rows

    def at(self, list_name: str, without: str = "") -> int | None:
        """The best at one level and till, leaving out the result with this id."""
        rows: list[Result] = [row for row in self._rows if row.id != without]
        return personal_best(rows, self._pupil, "practice", list_name)
