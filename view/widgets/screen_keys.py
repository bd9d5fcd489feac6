"""Keys on screen for any field, which a button in the field opens.

They lie over the screen, clear of their field, so nothing moves. They go when a real key is typed.
A screen that shows keys of its own, such as Word Wheel, has no need of them.
"""

from __future__ import annotations

import math
import tkinter as tk
import unicodedata
from functools import cache
from itertools import groupby
from string import ascii_lowercase

from model.language import N_, in_force
from model.wording import number_marks
from view.layout.box import Box
from view.layout.control import Control, edges_of, on_click, send_input_to_keyboard
from view.layout.screen import Screen
from view.style.look import BUTTON_PIXELS
from view.widgets.key_grid import KeyGrid, KeyRows

NAME = N_("Keys on screen")
# Translators: keys on the screen. Keep them short.
CAPITALS, MORE, SPACE = N_("Capitals"), N_("More"), N_("Space")
ERASE, ENTER, HIDE = N_("Erase"), N_("Enter"), N_("Hide")
DIGITS = "1234567890.-"
ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøœßùúûüýÿάέήίόύώς"
SIGNS = ',?!&@#$%*+=/\\:;"()_<>[]{}|~^`'
MOST_ON_A_PAGE = 36
GAP = 4


def pages() -> list[str]:
    """Where the pupil's language has another script, its alphabet comes first."""
    from model.puzzles.alphabets import ALPHABETS, NO_LANGUAGE  # Not before the keys are wanted.

    letters = ALPHABETS.get(in_force().code, NO_LANGUAGE).letters.lower()
    is_own = "a" not in letters and len(letters) <= MOST_ON_A_PAGE
    return [letters, *_every_page()] if is_own else _every_page()


@cache
def _every_page() -> list[str]:
    """A to Z, and then the further letters of every alphabet that a list may have, by script."""
    from model.puzzles.alphabets import TABLE

    def script(letter: str) -> str:
        return unicodedata.name(letter).split()[0]

    own = (letter for alphabet in TABLE for letter in alphabet.own_letters)
    letters = sorted(
        {*ACCENTED, *(each.lower() if len(each.lower()) == 1 else each for each in own)}
    )
    found = [ascii_lowercase]
    for _, group in groupby(sorted(letters, key=lambda each: script(each) != "LATIN"), script):
        run = "".join(group)
        count = math.ceil(len(run) / MOST_ON_A_PAGE)
        found += [run[n * len(run) // count : (n + 1) * len(run) // count] for n in range(count)]
    return [*found, SIGNS]


def in_capitals(letters: str) -> list[str]:
    """A letter stays as it is if it has no capital of its own, as ß has not."""
    return [each.upper() if each.upper().lower() == each else each for each in letters]


def has_own_keys(screen: Screen) -> bool:
    grids = (each for each in screen.controls.values() if isinstance(each, KeyGrid))
    return any(grid.is_showing() and not grid.is_overlay for grid in grids)


class ScreenKeys(KeyGrid):
    is_overlay = True

    def __init__(self, box: Box, entry: Control) -> None:
        self.entry = entry
        self._page, self._capitals = 0, False
        self._side = BUTTON_PIXELS
        super().__init__(box, NAME, self._rows(), self._press)
        self.configure(background=self.colours.hover)
        self.screen.watch_changes(lambda: self.screen.page.focus, self._follow_focus)

    def open(self, entry: Control) -> None:
        self.entry = entry
        text = entry.field.text if entry.field else ""
        starts = (place for place, page in enumerate(pages()) if text and text[0].lower() in page)
        self._page = next(starts, self._page)
        self._capitals = bool(entry.field and not entry.field.secret)
        self.screen.hidden.discard(self)
        self.winfo_toplevel().after_idle(self._take_place)

    def close(self) -> None:
        self.screen.hidden.add(self)
        self.place_forget()

    def stop(self) -> None:
        super().stop()
        self.screen.hidden.add(self)

    def draw(self) -> None:
        edges = (0, 0, self.width - 1, self.height - 1)
        self.create_rectangle(edges, outline=self.colours.outline)
        super().draw()

    def _follow_focus(self, name: str) -> None:
        focused = self.screen.controls.get(name)
        if focused and focused.field and self.is_showing():
            self.open(focused)
        elif focused is not self:
            self.close()

    def _rows(self) -> KeyRows:
        if self.entry.field and self.entry.field.is_amount:
            return [("", DIGITS.replace(".", number_marks()[1])), ("", (ERASE, ENTER, HIDE))]
        page = pages()[self._page]
        letters = in_capitals(page) if self._capitals else list(page)
        half = math.ceil(len(letters) / 2)
        commands = (SPACE, ERASE, ENTER, CAPITALS, MORE, HIDE)
        return [("", keys) for keys in (letters[:half], letters[half:], f"{DIGITS}'", commands)]

    def _lay_out(self, rows: KeyRows) -> int:
        """Each row shares out the whole width, so no key moves when the letters change."""
        across = self._width() - GAP
        self.cells = {}
        for line, (_, keys) in enumerate(rows):
            top = GAP + line * (self._side + GAP)
            for place, key in enumerate(keys):
                left, right = (across * each // len(keys) for each in (place, place + 1))
                self.cells[key] = (left + GAP, top, right, top + self._side)
        return GAP + len(rows) * (self._side + GAP)

    def _width(self) -> int:
        look = self._box.look
        keys = len(DIGITS) if len(self._rows()) == 2 else MOST_ON_A_PAGE // 2
        return min(look.width - 2 * look.px(30), keys * (look.button_height + GAP) + GAP)

    def _take_place(self) -> None:
        """At the foot of the window if there is room below the field, and else at its head."""
        self.update_idletasks()  # The field may be about to be scrolled into view.
        if not self.is_showing():
            return
        root, rows, margin = self.screen.root, self._rows(), self.look.px(8)
        left, top, right, bottom = edges_of(root.master)
        field = self.entry.edges()
        below, above = bottom - field[3] - margin, field[1] - top - margin
        is_below = below >= min(above, len(rows) * (BUTTON_PIXELS + GAP) + GAP)
        side = ((below if is_below else above) - GAP) // len(rows) - GAP
        self._side = min(self.look.button_height, side)
        self.show_rows(rows)
        width, height = self._width(), self.winfo_reqheight()
        x = (left + right - width) // 2 - root.winfo_rootx()
        y = (bottom - height if is_below else top) - root.winfo_rooty()
        self.place(x=x, y=y, width=width, height=height, bordermode="ignore")
        tk.Misc.lift(self)

    def _press(self, key: str) -> None:
        if key == HIDE:
            self.close()
        elif key == ENTER:
            self._enter()
        elif key == MORE:
            self._page = (self._page + 1) % len(pages())
        elif key == CAPITALS:
            self._capitals = not self._capitals
        else:
            self.entry.type_in({SPACE: " ", ERASE: ""}.get(key, key))
            self._capitals = bool(self.entry.field and not self.entry.field.text)
            self._capitals &= not (self.entry.field and self.entry.field.secret)
        if key != ENTER:
            self.show_rows(self._rows())

    def _enter(self) -> None:
        """They stay for the next field, or to mend a mistake. Else they would hide the result."""
        entry, order = self.entry, list(self.screen.controls.values())
        self.screen.page.nav.focus(entry.control_name, quietly=True)
        self.screen.host.refresh()
        self.screen.host.press_key(ENTER)
        is_wrong = self.entry.field and self.entry.field.error
        if order.index(self.entry) <= order.index(entry) and not is_wrong:
            self.close()


class KeysButton(tk.Canvas):
    """A picture of a keyboard, at the end of a field."""

    def __init__(self, box: Box, entry: Control) -> None:
        super().__init__(entry, background=box.look.colours.paper, highlightthickness=1)
        self._screen, self._entry, self._side = box.screen, entry, box.look.keys_button
        self.configure(cursor="arrow", highlightbackground=box.look.colours.outline)
        self.bind("<Configure>", lambda event: self._draw(event.height / 2))
        send_input_to_keyboard(self)
        on_click(self, lambda _: self._screen.run(self.open))
        entry.bind("<KeyPress>", lambda _: self._put_away(), add=True)
        self._screen.watch(lambda: has_own_keys(self._screen), self._show)

    @property
    def _keys(self) -> ScreenKeys | None:
        keys = self._screen.controls.get(NAME)
        return keys if isinstance(keys, ScreenKeys) else None

    def open(self) -> None:
        root = self._screen.root
        if isinstance(root, Box) and not has_own_keys(self._screen):
            (self._keys or ScreenKeys(root, self._entry)).open(self._entry)

    def close(self) -> None:
        if self._keys:
            self._keys.close()

    def _put_away(self) -> None:
        if self._keys and self._keys.is_showing():
            self._screen.run(self.close)

    def _show(self, is_needless: bool) -> None:
        if is_needless:
            self.place_forget()
        else:
            self.place(relx=1, relheight=1, anchor="ne", width=self._side, bordermode="ignore")

    def _draw(self, y: float) -> None:
        ink, x, unit = self._screen.look.colours.ink, self._side / 2, self._side // 14
        self.delete("all")
        corners = (x - 5 * unit, y - 3.5 * unit, x + 5 * unit, y + 3.5 * unit)
        self.create_rectangle(corners, outline=ink, width=max(1, unit // 2))
        dots = [(across, down, 0.5) for across in (-3, -1, 1, 3) for down in (-2, 0)]
        for across, down, reach in (*dots, (0, 2, 2.5)):
            left, top = x + (across - reach) * unit, y + (down - 0.5) * unit
            self.create_rectangle(left, top, left + 2 * reach * unit, top + unit, fill=ink, width=0)
