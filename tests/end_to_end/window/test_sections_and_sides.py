"""A list with several weeks in it, a list with two sides, and the editor on any words."""

import shutil
from pathlib import Path

import pytest

from controller.library import Library
from controller.lists import WordsPage
from controller.storage.lab import Lab
from controller.storage.store import Store
from model.list_reader import read_list
from model.puzzles.puzzle import PuzzleList, make_puzzle
from tests.support.driver import running
from tests.support.tour import TERM

PAIRS = "French,English\nle phare,lighthouse\nla marée,tide"
WEEKS = {
    "Week 1": ["otter", "heron", "wren"],
    "Week 2": ["pike", "carp", "eel"],
    "Week 3": ["otter", "pike", "newt"],
}


def paste(app, text):
    app.copy(text)
    app.press("p", "Ctrl+V")


def words_in(sections):
    return {name: [each.word for each in puzzles] for name, puzzles in sections}


def choose_week(app, number):
    app.go_to("section")
    app.press(*["Right"] * number)


def add(app, word, clue=""):
    app.choose("add")
    app.type(word)
    app.go_to("clue")
    app.type(clue)
    app.press("Enter")


def test_one_section_is_shown_and_played_alone():
    with running() as app:
        paste(app, TERM)
        assert app.shows("7 puzzles in 3 sections") and app.page.listing.count == 9
        choose_week(app, 3)
        assert app.shows("Week 3 (3 puzzles)") and app.shows("newt") and not app.shows("heron")
        app.choose("set up")
        assert app.shows("Pasted list: Week 3: 3 puzzles.")
        assert [each.word for each in app.room.library.pool()] == WEEKS["Week 3"]


def test_the_class_is_set_the_chosen_section_alone():
    with running() as app:
        paste(app, TERM)
        choose_week(app, 2)
        app.choose("class")
        app.until(lambda: app.shows("Set the lesson"))
        assert [word.spelling for word in app.page.lesson.words] == WEEKS["Week 2"]


def test_sections_outlast_editing_and_keeping(lamegame_home):
    with running() as app:
        paste(app, TERM)
        app.press("k", "Enter")
        choose_week(app, 2)
        add(app, "heron")
        app.go_to("puzzles")
        app.press("Home", "Delete", "Delete", "Ctrl+Z")
        app.copy("eel\nperch")
        app.press("Ctrl+V")
        assert app.shows("1 puzzle added.")
    [kept] = Library(Store(lamegame_home), None).fetch()
    assert words_in(kept.sections) == WEEKS | {"Week 2": ["carp", "eel", "heron", "perch"]}


def test_the_stored_sample_of_a_list_with_sections_is_read(tmp_path):
    home = shutil.copytree(Path(__file__).parents[1] / "samples" / "sections", tmp_path / "home")
    [kept] = Library(Store(home), None).fetch()
    assert (words_in(kept.sections), len(kept.puzzles)) == (WEEKS, 7)


def test_words_that_differ_in_capitals_spelling_or_clue_are_all_kept(lamegame_home):
    words = [("bat", "it flies"), ("bat", "it hits"), ("Sie", ""), ("sie", ""), ("Masse", "")]
    with running() as app:
        paste(app, "Maße")
        app.press("k", "Enter")
        for word, clue in words:
            add(app, word, clue)
        add(app, "bat", "it hits")
        assert app.shows("in the list already, as puzzle 3.")
    [kept] = Library(Store(lamegame_home), None).fetch()
    assert [(each.word, each.clue) for each in kept.puzzles] == [("Maße", ""), *words]


FRENCH = [("le phare", "lighthouse", "fr"), ("la marée", "tide", "fr")]
ENGLISH = [("lighthouse", "le phare", "en"), ("tide", "la marée", "en")]


def pairs(app):
    return [(each.word, each.clue, each.language) for each in app.page.shelved.puzzles]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        (["Enter"], FRENCH),
        (["w", "Enter"], ENGLISH),
        (["b"], FRENCH + ENGLISH),
        (["w", "b"], ENGLISH + FRENCH),
        (["Enter", "b", "b"], FRENCH + ENGLISH),
        (["Enter", "b", "Ctrl+Z"], FRENCH),
    ],
)
def test_two_languages_are_asked_about_and_go_either_way_or_both(keys, wanted):
    with running() as app:
        paste(app, PAIRS)
        assert app.page.title == "Which side should pupils guess?"
        app.press(*keys)
        assert pairs(app) == wanted


def exported(app, file):
    app.choose("export")
    app.root.focus_lastfor().type_in(str(file))
    app.press("Enter")
    return read_list(file.read_bytes(), "Other")


def test_a_list_that_goes_both_ways_is_exported_one_way_and_says_so(tmp_path):
    with running() as app:
        paste(app, PAIRS)
        app.press("b", "x")
        assert app.page.title == "Export the list, one way"
        app.press("Esc")
        puzzles = exported(app, tmp_path / "Sea.csv").puzzles
    assert [(each.word, each.clue, each.language) for each in puzzles] == FRENCH


def test_a_kept_list_is_turned_round_and_its_new_words_need_their_language():
    with running() as app:
        paste(app, PAIRS)
        app.press("Enter", "k", "Enter")
    with running() as app:
        app.press("p")
        app.choose("lists")
        app.press("b")
        assert app.shows("Choose the language of the other side")
        app.type("eng")
        app.press("Enter")
        assert pairs(app) == FRENCH + ENGLISH


def test_the_editor_hands_back_where_each_word_was_and_asks_for_no_pin():
    words = PuzzleList("Sea", tuple(make_puzzle(w, "Sea") for w in ("crab", "herron", "gull")))
    with running(lab=Lab(pin="1234")) as app:
        page = WordsPage(app.nav, "The lesson's words", words, (handed := []).extend)
        app.nav.run(lambda: app.nav.open(page))
        app.settle()
        assert app.shows("herron")
        app.press("Delete", "e")
        app.type("heron")
        app.press("Enter", "Enter", "Down", "Delete", "Ctrl+Z")
        add(app, "crab")
        app.choose("use")
    assert [(each.word, place) for each, place in handed] == [
        ("heron", 1),
        ("gull", 2),
        ("crab", None),
    ]
