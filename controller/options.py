"""What the command line asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from datetime import date


class ReadOptions(NamedTuple):
    """The teacher's say in how a list is read. Whatever is not given is worked out."""

    columns: str = ""
    language: str | None = None  # "" is the choice of none.
    encoding: str = ""
    on_command_line: bool = False
    as_term: bool = False  # Several lists are expected, so any categories are sections.
    groups: tuple[str, ...] = ()  # The class's, each of which may have lists of its own.


class Options(NamedTuple):
    text: bool = False
    game: str = ""
    resume: bool = False
    seed: str | None = None
    puzzles: tuple[str, ...] = ()
    columns: str = ""
    list_language: str | None = None
    encoding: str | None = None
    players: str | None = None
    rounds: str = "1"
    rules: str = ""
    till: str | None = None
    level: str | None = None
    explore: bool = False
    speak: bool = False
    check_puzzles: str | None = None
    check_roster: str | None = None
    media: str | None = None
    export_results: str | None = None
    worksheet: str | None = None
    sheet: str = ""
    spelling_way: str = ""  # From --way.
    test: bool = False
    lesson: str | None = None
    name: str | None = None
    roster: str | None = None
    save_lesson: str | None = None
    export_report: str | None = None
    export_marks: str | None = None
    screen_reader: bool = False
    language: str | None = None
    hand_in: str | None = None
    class_folder: str | None = None
    save_class: str | None = None
    save_term: str | None = None
    skip: tuple[date, ...] = ()
    groups: tuple[str, ...] = ()
    first_day: str | None = None  # These two are empty for "none".
    test_day: str | None = None
    test_way: str = ""
    marking: str | None = None

    @property
    def has_errand(self) -> bool:
        """Whether a file is to be written, in place of playing."""
        jobs = (self.export_results, self.worksheet, self.save_lesson, self.export_report)
        of_a_class = (self.hand_in, self.save_class, self.save_term, self.export_marks)
        return any(file is not None for file in (*jobs, *of_a_class))

    @property
    def read_options(self) -> ReadOptions:
        """How the lists that are named on the command line are read."""
        given = ReadOptions(self.columns, self.list_language, self.encoding or "")
        return given._replace(on_command_line=True, as_term=self.save_term is not None)
