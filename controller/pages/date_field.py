"""A field for a date, which is typed or stepped by keys, and which says what it understood."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from controller.pages.controls import Field
from controller.pages.page import read_field, tab_hint
from model.dates import EXAMPLE, YEARS, read_date, show_date
from model.game import Refusal

DAYS_BY_KEY = {"Up": 1, "Down": -1, "PageUp": 7, "PageDown": -7}
DATE_HINTS = [("Up/Down", "A day"), ("PgUp/PgDn", "A week")]


class DateField(Field):
    hints = DATE_HINTS

    def __init__(
        self,
        name: str,
        label: str,
        today: date,
        day: date | None = None,
        changed: Callable[[], object] | None = None,
        when_empty: str = EXAMPLE,
    ) -> None:
        """`when_empty` says what no date means, such as "There is no test"."""
        super().__init__(name, label, _in_the_field(day), changed=changed)
        self._today, self._when_empty = today, when_empty

    @property
    def day(self) -> date | None:
        """As far as it has been typed: None until it is a date."""
        with suppress(Refusal):
            return self.read(self.text)
        return None

    @property
    def understood(self) -> str:
        """The day in full, or why the text is none."""
        try:
            day = self.checked()
        except Refusal as refusal:
            return str(refusal)
        return show_date(day, weekday=True) if day else self._when_empty

    def read(self, typed: str) -> date:
        return read_date(typed, self._today)

    def checked(self) -> date | None:
        """For sending the form. None if it is empty, and any refusal shows beside the field."""
        return read_field(self, self.read) if self.text.strip() else None

    def set_day(self, day: date | None) -> None:
        self.type(_in_the_field(day))

    def step(self, days: int) -> None:
        """An empty field starts at today. What cannot be read is refused, and not typed over."""
        day = self.checked()
        moved = day + timedelta(days) if day else self._today
        self.set_day(moved if moved.year in YEARS else day)


def _in_the_field(day: date | None) -> str:
    """Short enough for half a form. The day in full stands beneath."""
    return show_date(day, short=True) if day else ""


def form_hints(focus: str, *dates: DateField) -> list[tuple[str, str]]:
    return [tab_hint(), *(DATE_HINTS if any(focus == each.name for each in dates) else ())]
