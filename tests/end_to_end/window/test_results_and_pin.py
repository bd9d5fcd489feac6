import threading
import time
from pathlib import Path

import pytest

from controller.storage.lab import Lab
from model.results import Result
from tests.support.driver import running
from tests.support.stored import plant_results
from view.layout.control import edges_of


def test_results_show_while_a_file_hangs_and_its_rows_follow(tmp_path, monkeypatch):
    today, release, read = time.strftime("%Y-%m-%d"), threading.Event(), Path.read_bytes
    for id in "ab":
        row = Result(id, f"{today} 09:00", "Ana", "High Card", "", 1, "wins")
        hung = plant_results(tmp_path, today, [row])
    monkeypatch.setattr(
        Path, "read_bytes", lambda one: (one != hung or release.wait(60)) and read(one)
    )
    monkeypatch.setattr("controller.storage.folder_reader.PATIENCE_SECONDS", 0.05)
    with running(lab=Lab(results=tmp_path)) as app:
        app.press("r")
        app.until(lambda: app.shows("1 result from") and app.shows(f"from {hung.name}."))
        release.set()
        app.until(lambda: app.shows("2 results from"))
        assert not app.shows("No answer yet")


def give_pin(app, pin):
    assert app.page.title == "Teacher's PIN"
    app.type(pin)
    app.press("Enter")


@pytest.mark.parametrize("by_host", [True, False])
def test_undoing_the_hosts_move_or_a_give_up_needs_the_pin(by_host):
    with running("--game", "words", "--players", "Ana,Ben", lab=Lab(pin="12")) as app:
        table = app.page.table
        if by_host:
            app.press("F7")
            give_pin(app, "12")
            app.press("2")
        else:
            app.press("Ctrl+G", "y")
        app.press("Ctrl+Z")
        give_pin(app, "99")
        app.press("Esc")
        assert table.history.position == 2
        app.press("Ctrl+Z")
        give_pin(app, "12")
        assert app.page.history.position == 1
        assert app.room.results.load(None) == []
        app.press("Ctrl+Y")
        if by_host:
            assert table.history.position == 1
            give_pin(app, "12")
        assert app.page.history.position == 2


def test_results_are_exported_as_a_workbook(tmp_path):
    with running("--game", "words") as app:
        app.press("Ctrl+G", "y", "Esc", "r")
        app.until(lambda: app.shows("1 result."))
        app.nav.last_folder = tmp_path
        app.press("x")
        app.settle()
        app.press("Enter")
        app.until((tmp_path / "Lame Game results.xlsx").exists)


def test_with_a_pin_results_are_a_pupils_own_and_the_teacher_deletes_one(tmp_path):
    def players():
        return sorted(app.page.listing.row(at)[0] for at in range(app.page.listing.count))

    now = time.strftime("%Y-%m-%d %H:%M")
    rows = [Result(name * 4, now, name, "High Card", "", 1, "wins") for name in ("Ana", "Ben")]
    plant_results(tmp_path, now[:10], rows)
    with running("--name", "ben", lab=Lab(results=tmp_path, pin="12")) as app:
        app.press("r")
        app.until(lambda: players() == ["Ben"])
        app.press("Delete")
        give_pin(app, "12")
        app.press("y")
        app.until(lambda: players() == ["Ana"])


def test_a_wrong_pins_error_leaves_the_question_in_view():
    with running(lab=Lab(pin="1234")) as app:
        app.press("t", "c", "9", "Enter")
        labels = {each["text"]: each for each in app.widgets() if each.winfo_class() == "TLabel"}
        assert edges_of(labels[app.page.text])[3] <= edges_of(app.window.bubbles.error)[1]
