"""The save screen: formats, and the names that files get."""

import pytest

from model.list_reader import read_list
from tests.support.driver import running


def start_export(app, folder):
    app.nav.last_folder = folder
    app.copy("otter\nheron")
    app.press("p", "Ctrl+V", "x")


def saved_in(folder):
    """Each file's name, and whether it is a workbook."""
    return {path.name: path.read_bytes().startswith(b"PK") for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Week 1.2", {"Week 1.2.xlsx": True}),
        ("Mr.Li.", {"Mr.Li.xlsx": True}),
        ("Week 1.2.CSV", {"Week 1.2.CSV": False}),
    ],
)
def test_a_name_is_kept_whole_and_its_ending_names_the_format(tmp_path, typed, saved):
    with running() as app:
        start_export(app, tmp_path)
        app.type(typed)
        assert app.shows("CSV text") == typed.endswith("CSV")
        app.press("Enter")
    assert saved_in(tmp_path) == saved
    puzzles = read_list(next(tmp_path.iterdir()).read_bytes(), "").puzzles
    assert [each.phrase for each in puzzles] == ["OTTER", "HERON"]


def test_csv_is_a_choice_on_the_screen(tmp_path):
    with running() as app:
        start_export(app, tmp_path)
        assert app.shows("Excel workbook") and app.page.name.text == "Pasted list.xlsx"
        app.press("Tab", "Right")
        assert app.screen.controls["name"].get() == "Pasted list.csv"
        app.choose("submit")
    assert saved_in(tmp_path) == {"Pasted list.csv": False}


def test_a_name_from_the_systems_dialog_gains_its_ending_and_replaces_nothing_unasked(
    tmp_path, monkeypatch
):
    (tmp_path / "Week 1.2.xlsx").write_text("precious")
    monkeypatch.setattr("view.window.Window.browse", lambda *_: str(tmp_path / "Week 1.2"))
    with running() as app:
        start_export(app, tmp_path)
        app.press("Ctrl+O")
        assert (app.page.title, saved_in(tmp_path)) == ("Replace it?", {"Week 1.2.xlsx": False})
        app.press("y")
    assert saved_in(tmp_path) == {"Week 1.2.xlsx": True}


def test_choosing_a_file_of_another_kind_does_not_replace_it(tmp_path):
    (tmp_path / "notes.txt").write_text("precious")
    with running() as app:
        start_export(app, tmp_path)
        app.choose("files")
    assert saved_in(tmp_path) == {"notes.txt": False, "notes.txt.xlsx": True}


def test_a_pasted_list_is_printed_as_a_word_search(tmp_path):
    with running() as app:
        app.nav.last_folder = tmp_path
        app.copy("otter\nheron")
        app.press("p", "Ctrl+V", "t", "2", "Enter")
        assert app.page.title == "Saved"
    (file,) = tmp_path.glob("* - Word search.html")
    assert ">heron<" in file.read_text(encoding="utf-8")
