"""A pupil who presses, clicks and resizes at random, and what must hold after each act.

On Linux all of it comes through the X server, and the menus are used too.
"""

import re
from collections import Counter
from contextlib import contextmanager
from random import Random
from string import ascii_lowercase, digits
from unittest import mock

from controller.pages import files, walking
from controller.storage.browsing import FolderEntry
from controller.storage.school.class_folder import ClassFolder
from controller.table import module_of
from model.game import Refusal
from model.history import replay
from model.language import ENGLISH, in_force
from model.luck import SeededLuck
from tests.support.audit import missing
from tests.support.hands import Hands
from tests.support.tour import WORD_LIST
from view.frame.menu_bar import MENUS
from view.layout.control import Control

KEYS = {
    ("Enter",): 14,
    ("Tab", "Tab", "Shift+Tab"): 12,
    ("Up", "Down", "Left", "Right", "Home", "End", "PageUp", "PageDown"): 9,
    tuple(ascii_lowercase.replace("q", "")): 16,
    tuple("ssvp"): 6,
    tuple(digits): 14,
    ("Space", "Backspace", "Delete", ".", ",", "-", "$"): 6,
    ("Esc",): 3,
    tuple(f"Ctrl+{key}" for key in "zzzyyvvgoftprna+-"): 4,
    ("F1", "F2", "F3", "F4", "F5", "F6", "F7", "F7", "F8", "F8"): 2.5,
}
ACTS = {"key": 76, "click": 10, "hint": 4, "answer": 2.8, "scroll": 0.8, "resize": 0.3, "wait": 0.1}
ACTS |= {"scan": 1, "switch": 4}
WITH_HANDS = {"menu": 6}  # A menu needs the X server's own events.
LEAVES_THE_WINDOW = ("console", "full screen")
# Plain luck would seldom get past a form, a PIN or a puzzle.
ANSWERS = ("5", "8", "75", "3.16", "20", "1234", "Owls", "é", "😀", "=1+1", "0", "1000000")
CENTS = {"dollar": 100, "quarter": 25, "dime": 10, "nickel": 5, "penn": 1}


@contextmanager
def confined_to(folder):
    """Keep the monkey from the computer's other files, dialogs and consoles."""

    def only_inside(real, path_of=lambda path: path):
        def guarded(place, *more, **named):
            if not path_of(place).resolve().is_relative_to(folder.resolve()):
                raise Refusal("The monkey stays in its own folder.")
            return real(place, *more, **named)

        return guarded

    folder.mkdir()
    (folder / "Week 12.txt").write_text(WORD_LIST, encoding="utf-8")
    (folder / "Scan.pdf").write_bytes(b"%PDF-1.7\n\0")
    with (
        mock.patch.object(
            walking, "usual_places", lambda: [FolderEntry(folder, True, ("Mine", "", ""))]
        ),
        mock.patch.object(walking, "items_in", only_inside(walking.items_in)),
        mock.patch.object(walking, "make_folder", only_inside(walking.make_folder)),
        mock.patch.object(
            ClassFolder, "change", only_inside(ClassFolder.change, lambda it: it.path)
        ),
        mock.patch.object(files, "open_in_its_program", lambda _: None),
        mock.patch.object(files, "write_file", only_inside(files.write_file)),
        mock.patch("view.window.Window.browse", lambda *_: ""),
        mock.patch("controller.console.launch.open_console_version"),
    ):
        yield


class Monkey:
    def __init__(self, seed):
        self.luck = Random(seed)
        self.acts = 0
        self.screens = Counter()
        self.sums_checked = Counter()

    def play(self, app, acts):
        """Act so many times, or until the monkey happens on Quit."""
        app.copy(WORD_LIST)
        for _ in range(acts):
            self.screens[app.screen.name] += 1
            getattr(self, f"_{self._draw(ACTS | (WITH_HANDS if isinstance(app, Hands) else {}))}")(
                app
            )
            self.acts += 1
            if app.root.state() == "withdrawn":
                return
            check_focus(app)
            assert list(missing(app)) == []
            self._check_sums(app)
            check_save(app)
        check_way_out(app)

    def _draw(self, weights):
        return self.luck.choices(list(weights), list(weights.values()))[0]

    def _key(self, app):
        key = self.luck.choice(self._draw(KEYS))
        app.tap(key, after=self.luck.choice((0, 40, 400, 400, 1000)))

    def _click(self, app):
        controls = [widget for widget in app.widgets() if isinstance(widget, Control)]
        target = self.luck.choice(self.luck.choice([controls, list(app.widgets())]) or [app.root])
        spot = (self.luck.randrange(size) for size in (target.winfo_width(), target.winfo_height()))
        app.click(target, *spot, after=self.luck.choice((50, 1000)))

    def _hint(self, app):
        left, right = self.luck.choice(list(app.window.footer.spans.values()))
        app.click(
            app.window.footer, self.luck.randrange(left, right), after=self.luck.choice((50, 1000))
        )

    def _menu(self, app):
        title, by_mouse = self.luck.choice(MENUS), self.luck.random() < 0.5
        menu = app.open_menu(title, by_mouse)
        items = [c for c in app.window.menu_bar.items[title] if not c.blocked]
        item = self.luck.choice(items)
        if item.name in ("quit", *LEAVES_THE_WINDOW) or self.luck.random() < 0.2:
            app.close_menu()
        else:
            app.choose_item(menu, app.window.menu_bar.items[title].index(item), by_mouse)

    def _scroll(self, app):
        app.scroll(self.luck.choice(list(app.widgets())), self.luck.choice((-1, 1)))

    def _resize(self, app):
        app.root.geometry(f"{self.luck.randint(960, 1920)}x{self.luck.randint(560, 1080)}")
        app.update()

    def _answer(self, app):
        word_round = getattr(getattr(app.page, "shown", None), "round", None)
        right = [word_round.puzzle.phrase] * 6 if word_round else []
        app.window.focus.control.type_in(self.luck.choice([*ANSWERS, *right]))
        app.update()

    def _scan(self, app):
        app.set(scanning=self.luck.choice(("one", "two", "off", "off")), scan_speed="fastest")

    def _switch(self, app):
        """A run of moves and a pick, since luck alone would seldom get into a group."""
        scanner = app.window.scanner
        for _ in range(self.luck.randrange(6)):
            if scanner.stop:
                scanner.move()
                app.update()
        app.tap("Space" if scanner.way == "one" else "Enter")

    def _wait(self, app):
        app.until(lambda: not app.page.job)

    def _check_sums(self, app):
        key = getattr(getattr(app.page, "kind", None), "key", "")
        if key not in SUMS or not hasattr(app.page, "history"):
            return
        # The sums are read from the sentences, and it may have changed the language or the till.
        is_legible = in_force() == ENGLISH and not re.search("[£€]", "".join(app.page.log))
        if is_legible and SUMS[key](app.page):
            self.sums_checked[key] += 1


def check_focus(app):
    control = app.window.focus.control
    assert control and control.is_showing() and control.winfo_exists(), app.page.title
    app.until(lambda: app.root.focus_lastfor() is app.window.focus.control)


def check_save(app):
    """A save is the set-up and the moves, which must play again whatever else has changed."""
    if table := getattr(app.page, "table", None):
        start = module_of(table.kind).build(table.setup, SeededLuck(table.seed))
        replay(start, [step.moves for step in table.history.steps])


def check_way_out(app):
    if app.window.beside and app.window.beside.is_open:  # The host's window has the keyboard.
        app.window.focus.control.focus_force()
        app.until(lambda: app.root.tk.eval("focus"))
    for _ in range(3 * len(app.nav.pages)):  # A page may first close a question of its own.
        if app.nav.pages[1:]:
            app.tap("Esc")
    assert not app.nav.pages[1:], f"{app.page.title} is a dead end."


def cents_in(sentence):
    """The last amount that a sentence names."""
    sign, dollars, cents = re.findall(r"(-?)\$([\d,]*\d)(?:\.(\d\d))?", sentence)[-1]
    return int(f"{sign}{dollars.replace(',', '')}{cents or '00'}")


def change_adds_up(page):
    due, *lines = page.shown.describe() or [""]
    pieces = [re.fullmatch(rf"(\d+) ({'|'.join(CENTS)})(?:s|y|ies)?", line) for line in lines]
    if due.startswith("Change due: $") and pieces and all(pieces):
        assert sum(int(piece[1]) * CENTS[piece[2]] for piece in pieces) == cents_in(due)
        return True
    return False


def pot_adds_up(page):
    pot, checked = 0, False
    for line in page.log:
        if "deposited" in line or line.startswith("You win"):
            pot += cents_in(line)
        elif line.startswith("You lose"):
            pot -= cents_in(line)
        elif line.startswith(("Collect", "You owe", "All the money")):
            assert pot == {"C": 1, "Y": -1, "A": 0}[line[0]] * cents_in(f"$0 {line}")
            checked = True
    return checked


def winnings_add_up(page):
    """Of one player, from the history's own sentences."""
    if len(page.shown.seats) > 1 or page.shown.seats[0].level:
        return False
    cents, disputed = 0, None
    for line in page.log:
        # The host may yet accept a solve that was judged wrong, with what it had won.
        if line.startswith("The host accepts") and disputed is not None:
            cents = disputed
        elif line.startswith("That is not the phrase"):
            disputed = cents
        elif not re.search("sets the banked|^Hint: ", line):
            corrected = disputed is not None and "sets the winnings" in line
            disputed = cents_in(line) if corrected else None
        if "You win" in line:
            cents += cents_in(line)
        elif "You lose $" in line or "The vowel cost" in line:
            cents -= cents_in(line)
        elif line.startswith("Solving adds"):
            cents = max(cents, 0) + cents_in(line)
        elif re.search("winnings are now|sets the winnings|You keep|won the toss-up", line):
            cents = cents_in(line)
        elif line.startswith(("The phrase was", "Round ")):
            cents = 0
        elif "You take home" in line:
            cents = max(cents, 0)
            assert cents_in(line) == cents
    assert page.shown.winnings[0] * 100 == cents, page.log
    return bool(page.log)


SUMS = {"change": change_adds_up, "numbers": pot_adds_up, "words": winnings_add_up}
