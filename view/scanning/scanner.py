"""Moves the highlight, and picks what it is on.

The highlight is not the focus, which moves only at a pick. So a helper can type meanwhile.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from typing import Protocol

from controller.storage.personal.settings import SCAN_SECONDS
from model.language import N_, _
from view.frame.scroller import Scroller
from view.input.keyboard import ARROWS, CLICK, HANDLED, Keyboard
from view.layout.control import KEYS_TAG, Control
from view.layout.screen import Screen
from view.scanning.marker import Marker
from view.scanning.stops import Stop, Stops, has_parts, is_grid, way_back

# For each way of scanning: the keys that move the highlight, those that pick, and how to say so.
WAYS = {
    # Translators: scanning is for a pupil who plays with a switch: a highlight moves, and the
    # switch picks what it is on.
    "one": ((), ("Space", CLICK), N_("Space or a click picks.")),
    "two": (("Space",), ("Enter",), N_("Space moves. Enter picks.")),
    "tab": (("Tab",), ("Enter",), N_("Tab moves. Enter picks. Esc ends this.")),
}
OFFER = N_("Only Tab and Enter? Press Enter to reach every key and choice.")
RESTING = N_("Scanning is resting. Press your switch.")
LAPS_BEFORE_A_REST = 4
FIRST_STOP_SHARE = 1.5  # The eye has to find the highlight first.
BOUNCE_MILLISECONDS = 250
HELPER_MILLISECONDS = 3000  # For so long after an ordinary key, Space and Enter may be a helper's.


class Later(Protocol):
    def __call__(
        self, seconds: float, action: Callable[[], None], patient: bool = False
    ) -> Callable[[], None]: ...


class Group:
    """The stops that the highlight is going round."""

    def __init__(self, stops: list[Stop], opened_by: Stop | None = None) -> None:
        self.stops, self.opened_by = stops, opened_by
        self.place = self.moves = 0
        is_whole = opened_by and len(opened_by.controls) == 1 and not opened_by.part
        self.control = opened_by.controls[0] if opened_by and is_whole else None  # Of these stops.


class Scanner:
    _screen: Screen
    follows_setting = True

    def __init__(self, keyboard: Keyboard, area: Scroller, footer: tk.Misc, later: Later) -> None:
        self.later = later
        self.groups: list[Group] = []  # The screen's own, and each that has been opened within it.
        self.tabs = 0  # How many have come in a row.
        self._keyboard, self._area, self._footer = keyboard, area, footer
        self._settings = keyboard.nav.room.settings
        self._by_tab = self._is_offering = self._is_showing = self._is_resting = False
        self._seen: tuple[object, ...] = ()
        self.cancel_timer: Callable[[], None] = lambda: None
        self._picked_at = self._helped_at = -HELPER_MILLISECONDS
        self._helper_is_typing, self._explained = False, ""
        keyboard.intercept = self._takes
        # The keyboard hears of no click on plain text, and of no release.
        area.winfo_toplevel().bind("<ButtonPress-1>", self._on_other_click, add=True)
        area.bind_class(
            KEYS_TAG, "<ButtonRelease-1>", lambda _unused: HANDLED if self.way == "one" else ""
        )

    @property
    def way(self) -> str:
        chosen = self._settings["scanning"] if self.follows_setting else "off"
        return "tab" if chosen == "off" and self._by_tab else chosen

    @property
    def stop(self) -> Stop | None:
        """Where the highlight is."""
        group = self.groups[-1] if self.groups and not self._is_resting else None
        return group.stops[group.place] if group else None

    @cached_property
    def marker(self) -> Marker:
        return Marker(self._area, self._footer)

    def refresh(self, screen: Screen) -> None:
        """Call this once the screen has been laid out."""
        self._screen = screen
        if self.way == "off" or screen.page.busy:
            self.cancel_timer()
            self.groups, self._seen = [], ()
        else:
            stops, focus = self._stops(), self._keyboard.focus.control
            before, self._seen = self._seen, (screen, self.way, focus, stops.usable())
            same_place = before[:2] == self._seen[:2]
            stays = same_place and (before[2] is focus or bool(focus and focus.field))
            is_lost = before != self._seen and not (stays and self._return_to_keys())
            if is_lost or not self._is_still_there():
                self._start_at_focus()
        self._draw()

    def _stops(self) -> Stops:
        return Stops(self._screen, self._keyboard, self._stop_scanning)

    def _takes(self, key: str, time: int) -> bool:
        """Whether this key or click is a switch, and so no more than that."""
        if self.way == "off":
            return self._takes_for_tab(key)
        self._area.update_idletasks()  # The last press may have changed the screen.
        moves, picks, _unused = WAYS[self.way]
        if key not in (*moves, *picks) or self._is_the_helpers(key, time):
            self._note_helper(key, time)
            return False
        self._helped_at = -HELPER_MILLISECONDS
        if self._keyboard.presses.held or 0 <= time - self._picked_at < BOUNCE_MILLISECONDS:
            return True
        if key in picks and self.way == "one":
            self._picked_at = time
        if self._screen.page.busy:
            self._screen.run(self._screen.page.skip)
        elif not self.stop:
            self._restart_group()
        elif key in moves:
            self.move()
        else:
            self._pick(self.stop)
        return True

    def _is_the_helpers(self, key: str, time: int) -> bool:
        is_soon = 0 <= time - self._helped_at < HELPER_MILLISECONDS
        return is_soon and (key == "Enter" or (key == "Space" and self._helper_is_typing))

    def _note_helper(self, key: str, time: int) -> None:
        focus = self._keyboard.focus.control
        if self.way == "tab":  # Whoever has other keys is better off without it.
            if not (key[0] == "F" and key[1:].isdigit()):
                self._stop_scanning()
        else:
            self._helper_is_typing = bool(focus and focus.field and focus.takes_for_typing(key))
            is_busy = self._helper_is_typing or key in (*ARROWS, "Tab", "Shift+Tab")
            self._helped_at = time if is_busy else -HELPER_MILLISECONDS

    def _takes_for_tab(self, key: str) -> bool:
        """Tab goes into things after Enter on a grid, or once it has been all round in vain."""
        focus, was_offering, after_tab = self._keyboard.focus, self._is_offering, self.tabs > 0
        self.tabs = self.tabs + 1 if key == "Tab" else 0
        if not (after_tab and focus.control) or self._keyboard.nav.page.busy:
            return False
        showing = focus.showing()
        self._is_offering = self.tabs == len(showing) + 1 and any(map(has_parts, showing))
        if self._is_offering:
            self._screen.host.narrator.say_focus(_(OFFER))
        elif key == "Enter" and (was_offering or is_grid(focus.control)):
            self._by_tab = True
            self.refresh(self._screen)
            if not was_offering:
                self._pick(self._stops().of_control(focus.control))
            return True
        if self._is_offering or was_offering:
            self._draw()
        return self._is_offering

    def _on_other_click(self, event: tk.Event[tk.Misc]) -> None:
        if self.way == "one":
            self._keyboard.presses.held = False
            self._takes(CLICK, event.time)

    def _stop_scanning(self) -> None:
        if self.way != "tab":
            self._settings.choose("scanning", "off")
            self._keyboard.nav.notify(_("Scanning is off. Settings turns it on again."))
        self._by_tab = False
        self._screen.host.refresh()

    def move(self) -> None:
        group = self.groups[-1]
        group.place, group.moves = (group.place + 1) % len(group.stops), group.moves + 1
        self._is_resting = self.way == "one" and group.moves >= LAPS_BEFORE_A_REST * len(
            group.stops
        )
        self._arrive(at_once=True)

    def _pick(self, stop: Stop) -> None:
        self.cancel_timer()
        screen = self._screen
        stop.pick()
        self._area.update_idletasks()  # Lays out what the pick led to, and calls `refresh`.
        if not self.groups or screen is not self._screen:
            return
        if stop.inner and (inner := stop.inner()):
            has_way_out = any(each.then == "out" for each in inner)
            self.groups.append(Group(inner if has_way_out else [*inner, way_back()], stop))
            self._arrive(at_once=True)
        elif stop.then == "out":
            self._go_out()
        elif stop.then == "stay" and len(self.groups) > 1:
            self.groups[-1].moves = 0
            self._arrive(at_once=False)
        elif not (stop.then == "start" and self._return_to_keys()):
            self._start_at_focus()

    def _go_out(self) -> None:
        """On to what comes after the group, or a late press would lead straight back in."""
        if control := self.groups.pop().control:
            control.close_keys()
        self.groups[-1].moves = 0
        self.move()

    def _return_to_keys(self) -> bool:
        """Back to the first row of the keys that are open, if any are. They may have changed."""
        for group in self.groups:
            by, keys = group.opened_by, group.control
            if by and by.inner and keys and (keys.field or is_grid(keys)) and (stops := by.inner()):
                self.groups = [self._screen_at(keys), Group([*stops, way_back()], by)]
                self._restart_group()
                return True
        return False

    def _is_still_there(self) -> bool:
        stops = (stop for group in self.groups for stop in group.stops)
        return all(control.is_showing() for stop in stops for control in stop.controls)

    def _screen_at(self, control: Control | None) -> Group:
        group = Group(self._stops().of_screen())
        places = (place for place, stop in enumerate(group.stops) if control in stop.controls)
        group.place = next(places, 0)
        return group

    def _start_at_focus(self) -> None:
        self.groups = [self._screen_at(self._keyboard.focus.control)]
        self._restart_group()

    def _restart_group(self) -> None:
        if self.groups:
            self.groups[-1].moves, self._is_resting = 0, False
            self._arrive(at_once=False)

    def _arrive(self, at_once: bool) -> None:
        """Show the stop and say it. Unless `at_once`, the news is let finish first."""
        self.cancel_timer()
        stop, narrator = self.stop, self._screen.host.narrator

        def speak() -> None:
            if self._explained != self.way:
                self._explained = self.way
                narrator.say(WAYS[self.way][2])
            if stop and stop.speak:
                stop.speak()
            else:
                narrator.say_focus(stop.label if stop else _(RESTING))
            if stop and stop is self.stop and self.way == "one":
                self._wait(0, dwell)

        def dwell() -> None:
            share = 1 if self.groups[-1].moves else FIRST_STOP_SHARE
            self._wait(SCAN_SECONDS[self._settings["scan_speed"]] * share, self.move)

        if stop and self._screen.root.winfo_height() > self._area.winfo_height():
            self._scroll_to(stop)
        self._draw()
        if at_once:
            speak()
        else:
            self._wait(0, speak)

    def _scroll_to(self, stop: Stop) -> None:
        """For a word in the strip, to the control that it is about."""
        focus = self._keyboard.focus.control
        lit = stop.controls or [group.control for group in self.groups if group.control]
        if lit:
            self._area.reveal(focus if focus and focus in lit else lit[0])

    def _wait(self, seconds: float, action: Callable[[], None]) -> None:
        """So long, and then for as long as the voice is speaking."""

        def due() -> None:
            self._area.update_idletasks()  # A change of screen would call this off.
            if self.cancel_timer is cancel_once:
                action()

        def cancel_once() -> None:
            self.cancel_timer = lambda: None
            cancel()

        self.cancel_timer()
        cancel, self.cancel_timer = self.later(seconds, due, patient=True), cancel_once

    def _draw(self) -> None:
        was_showing, self._is_showing = self._is_showing, bool(self.groups or self._is_offering)
        if self._is_offering:
            offer = Stop(_(OFFER))
            self.marker.show(self._screen.look, [offer], offer, _("Tab goes on."))
        elif self._is_resting and self.groups:
            self.marker.show(self._screen.look, [Stop(_(RESTING))], None, "")
        elif self.groups:
            stops, hint = self.groups[-1].stops, _(WAYS[self.way][2])
            self.marker.show(self._screen.look, stops, self.stop, hint)
        elif was_showing:
            self.marker.hide()
