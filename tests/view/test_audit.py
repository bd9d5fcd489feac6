"""Every screen and dialog passes the audit, and the audit fails on each fault that it is for."""

import re
from tkinter import ttk

import pytest

from controller.storage.personal.settings import THEMES
from tests.support.audit import audit
from tests.support.driver import running
from tests.support.fonts import add_tall_font
from tests.support.tour import locked_lab, tour
from view.frame.placing import opening_size
from view.screens import SCREENS

pytestmark = pytest.mark.usefixtures("screen")

# Their rows keep their height, for a finger.
LONG_FORMS = "(pupil-)?settings|lesson-form-whole|word-set-up-.+"
SMALLEST = (1000, 600)  # What a window of 1000 by 640 leaves below its menu bar.


def faults_on_tour(folder, size, may_scroll, **settings):
    with running("--seed", "otter", lab=locked_lab(folder), size=size, **settings) as app:
        faults, screens = [], set()
        for stop in tour(app):
            screens.add(app.screen.name)
            faults += [f"{stop}: {fault}" for fault in audit(app, may_scroll)]
    return faults, screens


@pytest.mark.long
@pytest.mark.parametrize("theme", THEMES)
def test_every_screen_at_the_smallest_window_and_the_largest_text(tmp_path, theme):
    faults, screens = faults_on_tour(tmp_path, SMALLEST, True, theme=theme, text_size="200")
    assert faults == []
    screens.add("default_game")  # No game here has it: tests/test_fifth_game.py adds one that does.
    screens.add("word_wheel.host_window")  # It is audited in test_host_window.py.
    assert screens == set(SCREENS.values())


@pytest.mark.parametrize(
    "size",
    [
        SMALLEST,
        pytest.param((1024, 740), marks=pytest.mark.long),
        pytest.param((1920, 1050), marks=[pytest.mark.long, pytest.mark.only_on("linux")]),
        pytest.param((3830, 2090), marks=[pytest.mark.long, pytest.mark.only_on("linux")]),
    ],
    ids=str,
)
def test_at_the_usual_text_size_every_screen_shows_whole(tmp_path, size):
    assert faults_on_tour(tmp_path, size, False, theme="cream")[0] == []


@pytest.mark.long
@pytest.mark.only_on("linux")
def test_no_playing_screen_scrolls_on_a_school_laptop_in_segoe_uis_line_height(
    tmp_path, tmp_path_factory, monkeypatch
):
    scaling = 1.25
    monkeypatch.setattr("view.style.look.FAMILY", add_tall_font(tmp_path_factory.mktemp("fonts")))
    monkeypatch.setattr("view.window.dpi_scale", lambda _: scaling)
    with running() as app:
        assert app.window.look.line_height(app.window.look.font_of(100)) in (133, 134)
    size = opening_size((1366, 768), scaling)
    faults, _ = faults_on_tour(tmp_path, size, False, theme="contrast")
    assert [fault for fault in faults if not re.match(f"({LONG_FORMS}): .* px scroll", fault)] == []


@pytest.mark.long
def test_every_screen_at_a_text_size_between(tmp_path):
    assert faults_on_tour(tmp_path, SMALLEST, True, text_size="150")[0] == []


def label(app, text):
    return next(w for w in app.widgets() if w.winfo_class() == "TLabel" and w["text"] == text)


def add_a_stray_button(app):
    ttk.Button(app.screen.root, text="Stray").place(x=400, y=0, width=120, height=44)


def take_a_name_away(app):
    app.page.fields[1].label = ""


def squeeze_a_label(app):
    label(app, "Make Change").place(x=0, y=0, width=40)


def lay_one_text_on_another(app):
    title = label(app, "Make Change")
    ttk.Label(title.master, text="x", background="#000000", foreground="#ffffff").place(x=0, y=0)


def hide_the_focused_control(app):
    app.screen.controls["owed"].grid_remove()


def leave_a_label_unshown(app):
    label(app, "Make Change").winfo_ismapped = lambda: False


def dim_a_label(app):
    label(app, "Make Change").configure(foreground="#44527a")


def dim_a_drawn_label(app):
    app.screen.controls["Number pad"].itemconfigure("all", fill="#334466")


def shrink_a_button(app):
    app.screen.controls["submit"].place(height=40)


@pytest.mark.parametrize(
    ("damage", "kind"),
    [
        (add_a_stray_button, "out of Tab's reach"),
        (take_a_name_away, "no spoken name"),
        (take_a_name_away, "no name for a screen reader"),
        (squeeze_a_label, "clipped"),
        (lay_one_text_on_another, "overlap"),
        (hide_the_focused_control, "lost focus"),
        (leave_a_label_unshown, "missing"),
        (dim_a_label, "weak contrast"),
        (dim_a_drawn_label, "weak contrast"),
        (shrink_a_button, "small target"),
    ],
)
def test_the_audit_fails_on(damage, kind):
    with running("--game", "change") as app:
        app.come_to_rest()
        damage(app)
        assert kind in {fault.split(":")[0] for fault in audit(app)}


def test_the_audit_fails_on_a_chooser_with_no_outline():
    with running() as app:
        app.press("F2")
        app.screen.controls["theme"].configure(style="TFrame")
        assert [fault.split(" is ")[0] for fault in audit(app)] == [
            "weak contrast: outline of theme"
        ]
