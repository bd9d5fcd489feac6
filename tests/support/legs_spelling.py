"""The tour's leg through Spell it, and lists to spell."""

from __future__ import annotations

from collections.abc import Iterator

from controller.catalog import LIST, kind_named
from controller.games.starting import page_of
from controller.library import OPENED, LibraryList
from controller.table import new_table
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.spelling.rounds import plan_round
from model.spelling.words import words_of
from tests.support.driver import Driver

SEASIDE = {"le phare": "lighthouse", "la marée": "tide", "le sable": "sand", "la mouette": "gull"}
GREEK = {"φάρος": "lighthouse", "θάλασσα": "sea"}
BARE = ("beach", "because", "Wednesday", "their", "island", "heron", "I", "gray", "knee", "people")
LONG = {
    "Pneumonoultramicroscopicsilicovolcanoconiosis is a very long word, and so is floccinaucini"
    "hilipilification": "Miners who breathe fine dust for many years may fall ill with this. " * 20,
    "owl": "A bird that hunts by night, turns its head nearly all the way round, and hoots. " * 2,
}


def choose_words(app: Driver, clues: dict[str, str], language: str = "") -> None:
    name, library = "Week 12: At the seaside", app.room.library
    puzzles = tuple(make_puzzle(word, name, clue, language) for word, clue in clues.items())
    library.choose(library.shelve(LibraryList(OPENED, name, puzzles)))


def answer(app: Driver, *answers: str) -> None:
    for text in answers:
        app.type(text)
        app.press("Enter")


def open_spell_it(app: Driver) -> None:
    app.nav.run(lambda: app.nav.lobby.play("spell"))
    app.settle()


def spell_it(app: Driver) -> Iterator[str]:
    before = app.room.library.chosen_lists
    choose_words(app, SEASIDE, "fr")
    open_spell_it(app)
    yield "spell-start"
    app.press("Enter")
    answer(app, "le phare")
    yield "spell-clue"
    answer(app, "la maree")
    yield "spell-nearly"
    answer(app, "la marée")
    app.press("F7")
    yield "spell-another-way"
    app.press("1")
    yield "spell-look"
    app.type("l")
    yield "spell-covered"
    answer(app, "e sabble", "le sable")
    app.press("F7", "2")
    yield "spell-listen"
    answer(app, "la mouette", "la marée", "le sable")
    yield "spell-end"
    app.press("Esc")
    choose_words(app, GREEK, "el")
    open_spell_it(app)
    app.press("Enter", "F7", "3")
    app.type("φ")
    yield "spell-jumble-greek"
    app.press("Esc")
    choose_words(app, LONG)
    open_spell_it(app)
    app.press("Enter")
    answer(app, "neumonia")
    yield "spell-long"
    app.press("F8")
    answer(app, "oowls")
    yield "spell-extra"
    app.room.saves.discard(app.page.table.id)
    app.room.library.choose(*before)


def start_test(app: Driver, clues: dict[str, str], way: str, language: str = "") -> None:
    """A lesson's test of these words."""
    puzzles = tuple(make_puzzle(word, "", clue, language) for word, clue in clues.items())
    words = words_of([PuzzleList("Week 12", puzzles)])
    setup = plan_round(words, words, way, is_set_test=True) | {LIST: "Week 12"}
    table = new_table(app.nav.sitting, kind_named("spell"), lambda *_: setup)
    app.nav.run(lambda: app.nav.open_alone(page_of(app.nav, table)))
    app.settle()


def spelling_test(app: Driver) -> Iterator[str]:
    start_test(app, dict.fromkeys(BARE, ""), "aloud")
    answer(app, "beach", "because", "wensday", "")
    app.type("isl")
    yield "spell-aloud"
    app.press("F9")
    yield "spell-aloud-finish"
    app.press("Esc")
    app.room.saves.discard(app.page.table.id)
    start_test(app, dict.fromkeys([*SEASIDE, *BARE], ""), "aloud", "fr")
    answer(app, "le phare")
    yield "spell-aloud-accents"
    app.room.saves.discard(app.page.table.id)
    start_test(app, {"big": "groß", "large": "groß"}, "clue")
    answer(app, "large")
    yield "spell-fits-too"
    app.room.saves.discard(app.page.table.id)
