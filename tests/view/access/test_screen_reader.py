"""What a screen reader is told, with a fake in the place of Windows."""

import subprocess
import sys
from collections import deque
from contextlib import contextmanager

import pytest

from controller.options import Options
from controller.pages.dialogs import confirm
from controller.pages.pins import unlock
from controller.room import Room
from controller.storage.lab import Lab
from tests.support.driver import running
from tests.support.tour import locked_lab, tour
from tools.machine.commands import ROOT
from view.access.screen_reader import GREETING, NOT_HERE
from view.access.snapshot import EMPTY, WINDOW, AccessEvent, Request, Role, State
from view.layout.control import Control
from view.layout.description import Description
from view.pictures.picture import Picture
from view.widgets.table_view import TableView

pytestmark = pytest.mark.usefixtures("screen")


class Reader:
    """Stands in for the bridge to Windows, and for the screen reader beyond it."""

    def __init__(self):
        self.snapshot, self.requests = EMPTY, deque()
        self.events, self.heard = [], []
        self.is_in_front, self.is_closed = True, False

    def has_focus(self):
        return self.is_in_front

    def raise_event(self, event, number):
        self.events.append((event, self.snapshot.nodes[number].name))

    def announce(self, text):
        self.heard.append(text)

    def close(self):
        self.is_closed = True

    @property
    def focus(self):
        return self.snapshot.nodes[self.snapshot.focus]

    def nodes(self, within=WINDOW):
        for number in self.snapshot.nodes[within].children:
            yield number, self.snapshot.nodes[number]
            yield from self.nodes(number)

    def find(self, start, role):
        return next(
            n for n, node in self.nodes() if node.role == role and node.name.startswith(start)
        )

    def names(self, role):
        return [node.name for _, node in self.nodes() if node.role == role]

    def after(self, *keys, typed="", ask=None):
        self.events, self.heard = [], []
        self.app.type(typed)
        self.app.press(*keys)
        if ask:
            self.requests.append(Request(*ask))
            self.app.window.screen_reader.serve_requests()
        self.app.come_to_rest()
        return " ".join(self.heard)


@pytest.fixture
def listening(monkeypatch):
    reader = Reader()
    monkeypatch.setattr("view.access.screen_reader.connect", lambda *_: reader)

    @contextmanager
    def start(*arguments, **settings):
        with running("--screen-reader", *arguments, **settings) as app:
            app.come_to_rest()
            reader.app = app
            yield app, reader
        assert reader.is_closed

    return start


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("necessary\n")
    return tmp_path / "words.txt"


def caret_of(app):
    _, _, _, x, _, y = app.root.tk.splitlist(app.root.tk.call("tk", "caret", app.root))
    return int(x), int(y)


def test_with_no_reader_too_the_caret_is_on_the_focus_of_a_new_or_scrolled_screen():
    with running(size=(1000, 600), text_size="200") as app:
        for key in ("F2", "Shift+Tab", "Shift+Tab", "PageUp", "Esc"):
            app.press(key)
            app.come_to_rest()
            left, top, _, _ = app.window.focus.control.edges()
            assert caret_of(app) == (left - app.root.winfo_rootx(), top - app.root.winfo_rooty())


def test_a_sale_is_read_heard_and_worked(listening):
    with listening("--game", "change") as (app, reader):
        assert reader.heard[0].endswith(GREETING) and "F3" in GREETING
        owed, paid = reader.names(Role.TEXT)
        assert (reader.focus.name, reader.focus.value) == (owed, "")
        order = [node.name for _, node in reader.nodes() if State.FOCUSABLE in node.state]
        assert order[:5] == [owed, paid, "Make change", "Number pad", "7"]
        assert order[-1] == "Game room"
        back = reader.snapshot.nodes[reader.find("Game room", Role.PUSH_BUTTON)]
        assert (back.shortcut, back.action) == ("Esc", "Press")

        assert reader.after(typed="3x") == ""  # A screen reader echoes typing by itself.
        assert reader.focus.value == "3x"
        assert AccessEvent.VALUE not in dict(reader.events)  # NVDA would say the whole field.
        assert reader.after("Backspace") == "X, deleted"
        assert reader.after("Tab") == "" and reader.events[-1] == (AccessEvent.FOCUS, paid)

        said = reader.after("Enter", typed="lots")
        error = app.page.fields[1].error
        assert said == error and reader.names(Role.ALERT) == [error]
        assert error in reader.focus.description
        assert error in reader.after("Enter")  # The same mistake again is told again.

        reader.after(ask=(reader.find(paid, Role.TEXT), "write", "2"))
        zero = reader.find("0", Role.PUSH_BUTTON)
        reader.after(ask=(zero, "act"))
        assert app.page.fields[1].text == "20" and reader.focus.name == "0"
        left, top, right, bottom = reader.focus.edges
        assert reader.snapshot.at((left + right) // 2, (top + bottom) // 2, WINDOW) == zero
        assert "$17.00" in reader.after(ask=(reader.find("Make change", Role.PUSH_BUTTON), "act"))
        assert "17 dollars" in reader.names(Role.GRAPHIC)
        assert "$17.00" in reader.after("F4")
        assert app.ear.heard == []

        reader.after("Esc")
        assert zero not in reader.snapshot.nodes
        reader.after(ask=(zero, "act"))  # A request that comes too late does nothing.
        assert app.page is app.nav.lobby
        reader.after("F3")
        assert app.ear.heard[0].startswith("Voice on")


def test_the_board_is_in_words_and_a_refusal_leaves_the_focus(listening):
    with listening("--game", "words", "--seed", "1") as (app, reader):
        assert any("all blank" in name for name in reader.names(Role.GRAPHIC))
        assert not any("_" in node.name for _, node in reader.nodes())
        assert reader.after("F5").startswith("Word 1 of")
        assert reader.after("Ctrl+Y") == app.nav.notice != ""
        assert AccessEvent.FOCUS not in dict(reader.events)
        assert reader.names(Role.ALERT) == [app.nav.notice]


def test_the_wheel_the_cards_and_a_chart_are_in_words(listening):
    with listening("--seed", "otter", "--name", "Ana") as (app, reader):
        reader.after("2", "Tab")
        reader.after("Enter", typed="Bo")
        assert sum(" got a" in name for name in reader.names(Role.STATIC_TEXT)) == 2
        reader.after("Esc", "3")
        reader.after(ask=(reader.find("Spin", Role.PUSH_BUTTON), "act"))
        spins = [f"Spin {n}: {number}" for n, number in enumerate(app.page.shown.numbers, 1)]
        assert [name.split(",")[0] for name in reader.names(Role.GRAPHIC)] == spins != []
        assert "==>" not in f"{reader.snapshot} {reader.heard}"
        reader.after("Esc", "d")
        reader.after(ask=(reader.find("Run", Role.PUSH_BUTTON), "act"))
        reader.after(ask=(reader.find("Share of each outcome", Role.CHART), "act"))
        assert reader.names(Role.LIST_ITEM)[0].startswith("JACKPOT!; Gain: +$50; Times: ")


def test_a_new_screens_title_is_left_to_its_group_even_after_news(listening):
    with listening() as (app, reader):
        app.nav.run(lambda: (app.window.say("Saved."), app.nav.do("settings")))
        app.come_to_rest()
        assert reader.names(Role.GROUPING) == ["Settings"]
        assert reader.heard[-1].startswith("Saved. Up and Down move.")


def test_a_dialog_is_left_to_the_reader_and_so_said_once(listening):
    with listening() as (app, reader):
        reader.after()
        app.nav.run(lambda: confirm(app.nav, "Delete it?", "It cannot come back.", "Yes", print))
        app.come_to_rest()
        dialog = reader.snapshot.nodes[reader.find("Delete it?", Role.DIALOG)]
        assert (dialog.description, reader.heard) == ("It cannot come back.", [])
        assert "It cannot come back." in reader.after("F4")


@pytest.mark.only_on("linux")  # Windows' own menus take no made-up event.
def test_so_is_a_menu(listening):
    with listening() as (app, reader):
        reader.after("F3")
        reader.after()
        app.window.menu_bar.fill("Help")
        menu = app.window.menu_bar.menus["Help"]
        menu.activate(0)
        app.root.tk.call("event", "generate", menu, "<<MenuSelect>>")
        app.come_to_rest()
        assert "menu item" in app.ear.heard[-1] and reader.heard == []


def test_rows_choices_dialogs_and_a_hidden_pin(listening, words):
    with listening(words, lab=Lab(pin="0427")) as (app, reader):
        reader.after("P")
        app.go_to(app.find(TableView).control_name)
        reader.after()
        first = reader.focus
        assert reader.snapshot.nodes[first.parent].role == Role.LIST
        assert first.description.startswith("1 of") and State.SELECTED in first.state
        assert reader.after("Down") == "" and reader.events[-1] == (
            AccessEvent.FOCUS,
            reader.focus.name,
        )
        assert reader.focus.name.startswith("Built-in; Puzzles: ")
        assert caret_of(app) == reader.focus.edges[:2]

        app.nav.run(lambda: unlock(app.nav, "go on", lambda: None))
        reader.after(typed="04")
        assert reader.names(Role.DIALOG) == ["Teacher's PIN"]
        assert reader.focus.value == "••" and State.PROTECTED in reader.focus.state
        assert "4" not in reader.after("Backspace")

        reader.after("Esc", "F2")
        theme = reader.find("Theme", Role.SPIN_BUTTON)
        reader.after(ask=(theme, "act"))  # The screen is built anew, and its ids stay.
        assert (reader.snapshot.focus, reader.focus.value) == (theme, "Light")
        assert (AccessEvent.VALUE, "Theme") in reader.events

        reader.after(ask=(WINDOW, "return"))
        assert reader.events == [(AccessEvent.FOCUS, "Theme")]
        reader.after(ask=(reader.find("Screen reader", Role.SPIN_BUTTON), "act"))
        assert reader.is_closed and not app.window.narrator.is_heard


def test_listening_still_speaks_its_word_and_braille_does_not_show_it(listening, words):
    options = ("--game", "spell", "--way", "listen", "--list-language", "en", "--puzzles", words)
    with listening(*options) as (app, reader):
        assert "necessary" in app.ear.heard[0]
        assert "necessary" not in f"{reader.heard} {reader.snapshot}".lower()


def test_a_fault_is_told_once_and_a_control_of_an_unknown_kind_works(listening, monkeypatch):
    class Dial(Picture, Control):
        def describe(self):
            return Description("Volume", "dial", "3")

        def draw(self): ...

    with listening("--game", "change") as (app, reader):
        app.screen.enlist(app.screen.root.add(Dial(app.screen.root, 30)), "dial")
        reader.after("Tab")
        assert reader.snapshot.nodes[reader.find("Volume", Role.GROUPING)].value == "3"

        monkeypatch.setattr("view.access.screen_reader.Survey", lambda *_: 1 / 0)
        reader.after("Shift+Tab")
        assert "$1.00" in reader.after("Enter", typed="1") + reader.after("Enter", typed="2")
        assert len(list(app.room.store.folder.glob("errors/*"))) == 1


@pytest.mark.parametrize("failing", ["connect", "close"])
def test_a_fault_in_joining_or_leaving_windows_stops_nothing(monkeypatch, failing):
    reader = Reader()
    reader.close = lambda: 1 / 0
    link = {"connect": reader.close, "close": lambda: reader}[failing]
    monkeypatch.setattr("view.access.screen_reader.connect", lambda *_: link())
    with running("--game", "change") as app:
        for setting in ("on", "off"):
            app.set(screen_reader=setting)
            app.come_to_rest()
        assert app.window.screen_reader is None and app.page.title == "Make Change"
        assert bool(reader.heard) == (failing == "close")
        assert len(list(app.room.store.folder.glob("errors/*"))) == 1


@pytest.mark.long
def test_every_screen_is_named_placed_and_focused(listening, tmp_path):
    with listening("--seed", "otter", lab=locked_lab(tmp_path)) as (app, reader):
        for stop in tour(app):
            if not (app.page.busy or app.page.job):
                app.until(lambda: not app.window.screen_reader.update_timer)
                nodes = dict(reader.nodes())
                assert [node for node in nodes.values() if not node.name] == [], stop
                assert (
                    nodes[reader.snapshot.lineage(reader.snapshot.focus)[-2]].name == app.page.title
                )
                assert not reader.focus.state & State.OFF_SCREEN, stop
        assert not list(app.room.store.folder.glob("errors/*"))


@pytest.mark.only_on("linux", "darwin")
def test_elsewhere_it_says_what_to_do_instead():
    with running("--screen-reader") as app:
        app.come_to_rest()
        assert app.shows(NOT_HERE[:30])


@pytest.mark.long
def test_without_a_screen_reader_none_of_it_is_imported():
    script = (
        "import sys; from tests.support.driver import running\n"
        "with running() as app: app.press('1', 'F2')\n"
        "sys.exit(any(name.startswith('view.access') for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=120).returncode == 0


@pytest.mark.parametrize(
    ("labs", "option", "wanted"), [("", False, "on"), ("off", False, "off"), ("off", True, "on")]
)
def test_a_person_outranks_windows_report_and_the_voice_stays_off(tmp_path, labs, option, wanted):
    lab = Lab(settings={"screen_reader": labs} if labs else {})
    room = Room(Options(screen_reader=option), tmp_path, lab, {"screen_reader": "on"})
    assert (room.settings["screen_reader"], room.settings["voice"]) == (wanted, "off")
    room.close()
