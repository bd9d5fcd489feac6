"""What the teacher's pages have in common: the PINs typed so far, and a table with buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from controller.pages.controls import Command, Field, Listing
from controller.pages.dialogs import ask, closing
from controller.pages.page import Page, Pages
from controller.room import Room
from model.school.lesson import Lesson

Action = Callable[[], object]
MOST_SENTENCES = 3


class Teacher:
    """One visit to the teacher's pages. A PIN is typed once, and forgotten when they close."""

    def __init__(self, nav: Pages, room: Room) -> None:
        self.nav, self.room = nav, room
        self.pins: set[str] = set()

    @staticmethod
    def of(nav: Pages, room: Room) -> Teacher:
        """The visit that is under way, or a new one."""
        visits = (page.teacher for page in nav.pages if isinstance(page, TeachersOwn))
        return next(visits, None) or Teacher(nav, room)

    def may_see(self, lesson: Lesson | None) -> bool:
        lock = self.room.lock_of(lesson)
        return not lock.has_pin or any(map(lock.opens_with, self.pins))

    def unlock(
        self, purpose: str, then: Action, lessons: Iterable[Lesson | None] = (None,)
    ) -> None:
        """Ask for each PIN that these lessons still need. None stands for the program's own."""
        locked = [lesson for lesson in lessons if not self.may_see(lesson)]
        if not locked:
            then()
            return

        def check(typed: str) -> None:
            self.room.lock_of(locked[0]).check_pin(typed)
            self.pins.add(typed)

        which = f"The PIN of {locked[0].title}" if locked[0] else "The teacher's PIN"
        field = Field("pin", "Teacher's PIN", secret=True)
        go_on = partial(self.unlock, purpose, then, locked[1:])
        text = f"{which} is needed to {purpose}."
        ask(self.nav, "Teacher's PIN", text, field, check, lambda _: go_on())


def first_few(sentences: Sequence[str]) -> str:
    more = len(sentences) - MOST_SENTENCES
    return " ".join(sentences[:MOST_SENTENCES]) + (f" And {more:,} more." if more > 0 else "")


class TeachersOwn(Page):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__(teacher.nav)
        self.teacher, self.room = teacher, teacher.room


class TablePage(TeachersOwn):
    """A table, above a note and a button for each command. The first button is the main one."""

    status = ""
    note = enlarged = ""
    search = sample = None

    def __init__(self, teacher: Teacher, label: str, columns: dict[str, int]) -> None:
        super().__init__(teacher)
        self.listing = Listing("rows", label, columns)
        self.focus = "rows"
        self.languages: dict[str, str] = {}  # Of any words in the first column.

    @property
    def language(self) -> str:
        return "".join(self.languages.get(word, "") for word in self.quotes())

    def quotes(self) -> tuple[str, ...]:
        return tuple(self.listing.row(self.listing.cursor)[:1]) if self.listing.count else ()

    @property
    def button_rows(self) -> list[list[str]]:
        return [[command.name for command in self.commands()]]

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.note)))

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self.listing.fill(len(rows), rows.__getitem__)


class PickPage(TablePage):
    """One row out of many."""

    default = "pick"
    back_label = "Cancel"

    def __init__(
        self,
        teacher: Teacher,
        title: str,
        status: str,
        columns: dict[str, int],
        rows: Sequence[Sequence[str]],
        then: Callable[[int], object],
    ) -> None:
        super().__init__(teacher, title, columns)
        self.title, self.status, self.help = title, status, (status,)
        self._pick = closing(self.nav, lambda: then(self.listing.cursor))
        self.show_rows(rows)

    def commands(self) -> list[Command]:
        return [Command("pick", "Choose", self._pick, once=True)]
