"""Where the highlight can stop, worked out from the controls, so that no screen need say."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from controller.pages.controls import Choice, Command, Listing
from controller.pages.key_names import name_of_key
from model.language import N_, _
from view.input.keyboard import Keyboard
from view.layout.control import Control
from view.layout.description import Edges
from view.layout.screen import Screen

T = TypeVar("T")

MOST_STOPS = 8  # More than these are taken in groups.
SAME_ROW_PIXELS = 16
# Translators: ways to move through a text.
READING = {
    "Down": N_("Read on"),
    "Up": N_("Line before"),
    "PageDown": N_("Next page"),
    "Home": N_("Top"),
}
ARROWS = ("Right", "Down", "Left", "Up", "Enter")
OUT_OF_REACH = ("console", "hush")  # No switch works in the one, and the other undoes itself.


class Stop(NamedTuple):
    label: str
    pick: Callable[[], object] = lambda: None
    inner: Callable[[], list[Stop]] | None = None  # Picking a group leads into it.
    controls: Sequence[Control] = ()  # What it lights up. With none, it is a word in the strip.
    part: Edges | None = None  # Of its one control, if not all of that.
    speak: Callable[[], object] | None = None  # If its label will not do.
    # Where the highlight goes once it is picked: to the focus, its control's start, or nowhere.
    then: Literal["focus", "start", "stay", "out"] = "focus"


def way_back() -> Stop:
    return Stop(_("Back"), then="out")


def in_parts(things: Sequence[T]) -> list[Sequence[T]]:
    """As few runs of about one length as will each be short enough, and no more than that many."""
    count = min(MOST_STOPS, math.ceil(len(things) / MOST_STOPS))
    return [things[n * len(things) // count : (n + 1) * len(things) // count] for n in range(count)]


def _span(first: str, last: str) -> str:
    # Translators: a group of keys or rows, such as "A to F".
    return _("{first} to {last}").format(first=first, last=last)


def gathered(stops: Sequence[Stop]) -> Stop:
    """One stop that leads to these."""
    if len(stops) == 1:
        return stops[0]
    named = [stop.label for stop in stops if len(stop.label) > 1 or stop.label.isalnum()]
    # Translators: a group of keys such as ? and !
    label = _span(named[0], named[-1]) if len(named) > 3 else ", ".join(named) or _("Signs")
    parts = [stop.part for stop in stops if stop.part]
    controls = list(dict.fromkeys(control for stop in stops for control in stop.controls))
    return Stop(label, inner=partial(few, stops), controls=controls, part=around(parts))


def few(stops: Sequence[Stop]) -> list[Stop]:
    return list(stops) if len(stops) <= MOST_STOPS else [*map(gathered, in_parts(stops))]


def around(boxes: Sequence[Edges]) -> Edges | None:
    if not boxes:
        return None
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)


def is_grid(control: Control | None) -> bool:
    """Whether its parts are keys, or the like, that are all in view."""
    return isinstance(getattr(control, "cells", None), dict)


def has_parts(control: Control) -> bool:
    """Whether it has keys of its own, beyond Tab and Enter."""
    return type(control).handle is not Control.handle


class Stops:
    def __init__(self, screen: Screen, keyboard: Keyboard, stop_scanning: Callable[[], None]):
        self._screen, self._keyboard, self._stop_scanning = screen, keyboard, stop_scanning
        self._say = screen.host.narrator.say_focus

    def usable(self) -> list[Control]:
        blocked = {name for name, command in self._screen.commands.items() if command.blocked}
        showing = self._keyboard.focus.showing()
        return [each for each in showing if each.command not in blocked and not each.is_overlay]

    def of_screen(self) -> list[Stop]:
        stops = [self.of_control(control) for control in self.usable()]
        if len(stops) > MOST_STOPS:
            rows: dict[int, list[Stop]] = {}
            for stop in stops:
                top = stop.controls[0].winfo_rooty()
                level = next((row for row in rows if abs(row - top) < SAME_ROW_PIXELS), top)
                rows.setdefault(level, []).append(stop)
            stops = few([gathered(row) for row in rows.values()])
        return [*stops, Stop(_("More"), inner=self._more)]

    def of_control(self, control: Control) -> Stop:
        label = control.describe().name
        stop = Stop(label, controls=[control], speak=lambda: self._say(control.spoken()))
        if control.field:
            return stop._replace(pick=partial(self._start_typing, control), inner=self._typing)
        if is_grid(control):
            return stop._replace(inner=partial(self._cells, control))
        if not has_parts(control):
            return stop._replace(pick=partial(self._press, control, "Enter"))
        if isinstance(choice := getattr(control, "choice", None), Choice):
            inner = partial(self._values, choice)
        elif isinstance(listing := getattr(control, "listing", None), Listing):
            inner = partial(self._rows, control, listing)
        else:
            inner = partial(self._keys, control)
        return stop._replace(pick=partial(self._focus, control.control_name), inner=inner)

    def _focus(self, name: str) -> None:
        self._screen.run(partial(self._screen.page.nav.focus, name, quietly=True))

    def _press(self, control: Control, key: str) -> None:
        self._focus(control.control_name)
        self._keyboard.click_on_key(key)

    def _start_typing(self, field: Control) -> None:
        self._focus(field.control_name)
        field.open_keys()

    def _typing(self) -> list[Stop]:
        """The keys for the field that has the focus. With neither, there is nothing to stay for."""
        focus = self._keyboard.focus
        keys = next(filter(is_grid, focus.showing()), None)
        if not (keys and focus.control and focus.control.field):
            return []
        enter = Stop(
            name_of_key("Enter"), partial(self._keyboard.click_on_key, "Enter"), then="start"
        )
        return [*self._cells(keys), *([] if keys.is_overlay else [enter])]

    def _cells(self, grid: Control) -> list[Stop]:
        def pick(place: object) -> None:
            grid.move_to_part(place)
            if not grid.handle("Enter"):
                self._screen.do_if_offered(grid.command)

        cells = [cell for cell in grid.parts() if cell.edges and grid.is_showing()]
        stops = [
            Stop(
                *(cell.name, partial(pick, cell.place)),
                controls=[grid],
                part=cell.edges,
                speak=partial(self._say, cell._replace(key="").spoken()),
                then="start",
            )
            for cell in cells
        ]
        if len(stops) <= MOST_STOPS:
            return stops
        rows: list[list[Stop]] = []
        last = (0, -1, 0, 0)
        for stop in stops:
            cell = stop.part or last
            # A heading within a line starts a row too.
            if cell[1] != last[1] or cell[0] - last[2] > self._screen.look.target:
                rows.append([])
            rows[-1].append(stop)
            last = cell
        return [gathered(run) for row in rows for run in in_parts(row)]

    def _values(self, choice: Choice) -> list[Stop]:
        def pick(value: str) -> None:
            self._screen.run(partial(choice.pick, value))

        return few([Stop(label, partial(pick, value)) for value, label in choice.options.items()])

    def _rows(self, table: Control, listing: Listing, rows: Sequence[int] = ()) -> list[Stop]:
        """Only the rows of one group are worded at a time, since there may be very many."""

        def show(row: int) -> None:
            self._screen.run(partial(listing.move_to, row))

        def read(row: int) -> None:
            show(row)
            described = table.describe()
            self._say((described.current or described).spoken())

        def pick(row: int) -> None:
            show(row)
            if not table.handle("Space") and self._screen.page.default in self._screen.controls:
                self._focus(self._screen.page.default)

        def name(row: int) -> str:
            return next(filter(None, listing.row(row)), _("Row {number}").format(number=row + 1))

        def of_row(row: int) -> Stop:
            stop = Stop(name(row), partial(pick, row), speak=partial(read, row))
            return stop._replace(then="stay") if listing.toggle else stop

        def of_run(run: Sequence[int]) -> Stop:
            label = _span(name(run[0]), name(run[-1]))

            def speak() -> None:
                show(run[0])
                self._say(label)

            return Stop(label, inner=partial(self._rows, table, listing, run), speak=speak)

        rows = rows or range(listing.count)
        if rows and rows[-1] >= listing.count:
            return []
        return [*map(of_row, rows)] if len(rows) <= MOST_STOPS else [*map(of_run, in_parts(rows))]

    def _keys(self, control: Control) -> list[Stop]:
        """Text to read, a chart, or whatever else is worked by the arrows."""

        def press(key: str) -> None:
            if control.handle(key):
                self._screen.host.refresh()
            elif key == "Enter":
                self._keyboard.click_on_key(key)

        keys = {key: name_of_key(key) for key in ARROWS}
        if hasattr(control, "paragraphs"):
            keys = {key: _(label) for key, label in READING.items()}
        return [Stop(label, partial(press, key), then="stay") for key, label in keys.items()]

    def _more(self) -> list[Stop]:
        """The way out of the screen, the menus, and the way out of scanning."""

        def of_command(command: Command) -> Stop:
            return Stop(command.label, partial(self._screen.do_if_offered, command.name))

        commands = self._screen.commands
        menus: dict[str, list[Stop]] = {}
        for command in commands.values():
            if command.menu and not command.blocked and command.name not in OUT_OF_REACH:
                menus.setdefault(command.menu, []).append(of_command(command))
        leave = [of_command(commands["back"])] if "back" in commands else []
        # It takes two picks, since a slip would leave the pupil with no way to undo it.
        sure = [
            way_back()._replace(label=_("Keep scanning")),
            Stop(_("Yes, stop"), self._stop_scanning),
        ]
        return [
            *(way._replace(label=_("Leave this screen")) for way in leave),
            *(
                Stop(_("{title} menu").format(title=_(title)), inner=partial(few, items))
                for title, items in menus.items()
            ),
            Stop(_("Stop scanning"), inner=lambda: sure),
        ]
