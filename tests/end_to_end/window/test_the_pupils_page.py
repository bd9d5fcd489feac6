"""The Pupils page: the register, and what is done to one pupil or to several."""

from contextlib import contextmanager

import pytest

from tests.support.classroom import answer, findings_in, make_class, set_lesson
from tests.support.driver import running
from tests.support.legs_marks import open_class
from tests.support.legs_teacher import PIN, arrive, give_path, type_in

PUPILS = {"Ana": "Red", "Ben": "Red", "Cy": "Blue"}


@pytest.fixture
def folder(tmp_path):
    folder = make_class(tmp_path / "4B", PUPILS, PIN)
    answer(folder, "Ana", set_lesson(folder, groups=("Red",)), "sable")
    return folder


@contextmanager
def on_the_pupils(folder):
    with running() as app:
        open_class(app, folder.path)
        app.press("2")
        yield app


def groups_in(folder):
    return {it.name: ", ".join(it.groups) for it in findings_in(folder.path).school.present}


def answers_in(folder):
    school, pupils, _ = findings_in(folder.path)
    works = (each.on(school.lessons[0]) for each in pupils.values())
    return {work.pupil.name: len(work.answers) for work in works if work.answers}


def rows_of(app):
    return [tuple(app.page.listing.row(at)) for at in range(app.page.listing.count)]


def test_a_register_shows_who_is_new_and_who_is_missing_before_anything_changes(folder, tmp_path):
    (file := tmp_path / "register.csv").write_text("Name,Group\nBen,Red\nCy,Red\nDi,Blue")
    with on_the_pupils(folder) as app:
        for keys, after in (
            (["Esc"], PUPILS),
            (["Enter"], {"Ana": "Red", "Ben": "Red", "Cy": "Red", "Di": "Blue"}),
        ):
            app.press("e", "1")
            app.go_to("name")
            give_path(app, file)
            assert rows_of(app) == [
                ("Ana", "Red", "Not in this register"),
                ("Cy", "Red", "Was in Blue"),
                ("Di", "Blue", "New"),
                ("Ben", "Red", ""),
            ]
            app.press(*keys)
            assert groups_in(folder) == after
        app.copy(file.read_text())
        app.press("Ctrl+V", "l")
        assert rows_of(app)[-1] == ("Ana", "Red", "Has left")
    assert "Ana" not in groups_in(folder) and answers_in(folder) == {"Ana": 1}


def test_a_pupil_is_added_even_under_a_name_that_another_has(folder):
    with on_the_pupils(folder) as app:
        app.press("a", "Enter", "Enter", "Enter")
        assert app.shows("Type a name.")
        app.type("Ana")
        app.press("Tab", "Left", "Enter")
        assert [row[0] for row in rows_of(app)] == ["Ana (Red)", "Ben", "Cy", "Ana (Blue)"]
    assert answers_in(folder) == {"Ana": 1}


def test_a_pupil_who_is_renamed_or_leaves_and_comes_back_keeps_the_work(folder):
    with on_the_pupils(folder) as app:
        app.press("r")
        type_in(app, "Zana")
        app.press("p")
        assert app.page.title == "Zana"
        app.press("Esc", "l")
        assert "Zana" not in groups_in(folder)
        app.press("l")
    assert groups_in(folder)["Zana"] == "Red" and answers_in(folder) == {"Zana": 1}


def test_those_who_are_ticked_are_regrouped_at_once(folder):
    with on_the_pupils(folder) as app:
        app.press("Space", "Down", "Space", "g", "Right", "Enter")
        assert set(groups_in(folder).values()) == {"Blue"}
        app.press("g", "Tab")
        type_in(app, "red, Choir")
    assert groups_in(folder) == {"Ana": "Blue", "Ben": "Red, Choir", "Cy": "Blue"}


def test_a_group_that_is_renamed_keeps_its_pupils_and_its_lessons(folder):
    with on_the_pupils(folder) as app:
        app.choose("group")
        app.press("Tab")
        type_in(app, "Owls")
    assert groups_in(folder) == {"Ana": "Owls", "Ben": "Owls", "Cy": "Blue"}
    assert findings_in(folder.path).school.lessons[0].groups == ("Owls",)


def test_a_name_that_was_only_typed_is_merged_parted_and_put_on_the_list(tmp_path):
    folder = make_class(tmp_path / "4B", (), PIN)
    answer(folder, "Anna", set_lesson(folder), "sable")
    make_class(folder.path, ["Ana"])
    with on_the_pupils(folder) as app:
        assert rows_of(app)[1] == ("Anna", "", "Typed, and not on the list")
        app.press("Down", "m", "Enter")
        assert rows_of(app) == [("Ana", "", "Also Anna")] and answers_in(folder) == {"Ana": 1}
        app.press("u", "Down", "l")
    assert list(groups_in(folder)) == ["Ana", "Anna"] and answers_in(folder) == {"Anna": 1}


def test_erasing_asks_first_and_takes_the_name_and_the_work(folder):
    with on_the_pupils(folder) as app:
        app.press("Delete", "Enter")
        assert "Ana" in groups_in(folder)
        app.press("Delete", "y")
        arrive(app, "Erased: Ana.")
    assert list(groups_in(folder)) == ["Ben", "Cy"] and not answers_in(folder)


def test_settings_for_several_leave_alone_what_they_differ_in_and_follow_the_pupil(folder):
    with on_the_pupils(folder) as app:
        app.press("s", "2", "Enter", "t", "s")
        app.go_to("theme")
        app.press("Right", "Right", "Enter")
        assert rows_of(app)[0][2] == "Words of each list: 2. Theme: Light"
        assert rows_of(app)[1][2] == "Theme: Light"
    with running(folder.path, "--name", "Ana") as app:
        app.until(lambda: app.room.settings["theme"] == "light")
        app.press("Enter")
        assert app.shows("1 of 2")


def test_the_class_settings_open_the_game_room_and_choose_the_language(folder):
    with on_the_pupils(folder) as app:
        app.press("c", "Left", "Down", "Right", "Enter")
    settings = findings_in(folder.path).school.settings
    assert settings["game_room"] == "always" and settings["language"]
