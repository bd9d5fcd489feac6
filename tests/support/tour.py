"""A walk by keyboard through every screen and dialog, for the audit and for screenshots.

Each leg yields a name at each stop. It starts in the game room and may end anywhere.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from controller.storage.lab import Lab
from tests.support.classroom import make_class, set_lesson
from tests.support.driver import Driver
from tests.support.legs_marks import marks
from tests.support.legs_media import sound_and_pictures
from tests.support.legs_pupil import ROSTER, a_pupils_lesson
from tests.support.legs_spelling import spell_it, spelling_test
from tests.support.legs_teacher import a_teachers_week, give_path
from tests.support.legs_term import a_term

Stops = Iterator[str]
Leg = Callable[[Driver], Stops]

LONG_NAME = "Wilhelmina Wolkenkuckucksheim"
LONG_PHRASE = (
    "Pneumonoultramicroscopicsilicovolcanoconiosis is a very long word, "
    "and a well-made board still shows all of it at once"
)
LONG_HINT = "Miners who breathe fine dust for many years may fall ill with this. " * 29
TERM = "Week 1,Week 2,Week 3\notter,pike,otter\nheron,carp,pike\nwren,eel,newt"
WORD_LIST = """Science, week 12
1. erosion - the wearing away of rock by wind, water or ice
2. food chain - who eats whom in a habitat, from plants upward
3. 1234 - a line that has no letter in it at all
4. water cycle - rain falls, flows to the sea and rises again
5. erosion - the wearing away of rock by wind, water or ice
"""


def locked_lab(folder: Path) -> Lab:
    """A lab in which every dialog can be met."""
    return Lab(pin="1234", results=folder / "class")


def give_pin(app: Driver) -> None:
    app.type("1234")
    app.press("Enter")


def open_as_a_file(app: Driver, text: str) -> None:
    """From Puzzles. Unlike a list that is pasted, this one is kept behind any PIN."""
    file = app.room.store.folder / "Words.txt"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    app.press("Ctrl+O")
    give_path(app, file)


def solve(app: Driver) -> None:
    app.press("p")
    app.root.focus_lastfor().type_in(app.page.shown.round.puzzle.phrase)  # type: ignore[union-attr]
    app.press("Enter")


def spin_for_a_guess(app: Driver) -> None:
    while not app.page.asking:
        app.press("s")


def name_teams(app: Driver, *names: str) -> None:
    for seat, name in enumerate(names, 1):
        app.go_to(f"name {seat}")
        app.type(name)


def game_room(app: Driver) -> Stops:
    yield "game-room"
    app.press("F1")
    yield "help"
    app.press("Esc")
    app.nav.do("about")
    yield "about"
    app.press("Esc", "F2")
    yield "settings"
    app.choose("reset")
    yield "confirm"
    app.press("Esc", "Ctrl+L")
    yield "languages"
    app.press("Esc", "Esc", "k")
    yield "class-code"
    app.press("Esc", "1")
    yield "your-name"
    app.type("Ana")
    app.press("Enter")


def make_change(app: Driver) -> Stops:
    app.press("1")
    yield "make-change-empty"
    app.type("3.165")
    app.press("Enter", "Enter")
    yield "make-change-error"
    for owed, paid, name in (
        ("3.16", "20", "make-change"),
        ("0.01", "1000000", "make-change-pile"),
    ):
        app.type(owed)
        app.press("Tab")
        app.type(paid)
        app.press("Enter")
        yield name
    app.press("Esc")
    app.set(till="eur")
    app.press("1")
    app.type("11.12")
    app.press("Tab")
    app.type("100")
    app.press("Enter")
    yield "make-change-euros"
    app.set(till="usd")


def high_card(app: Driver) -> Stops:
    app.press("2")
    yield "high-card-empty"
    app.type("Slydelle")
    app.press("Tab")
    app.type(LONG_NAME)
    app.press("Enter", "Enter", "Enter")
    yield "high-card"


def number_wheel(app: Driver) -> Stops:
    app.press("3")
    yield "number-wheel-empty"
    app.type("10")
    app.press("Tab")
    app.type("lots")
    app.press("Enter")
    yield "number-wheel-error"
    app.type("75")
    app.press("Enter")
    yield "number-wheel"


def word_wheel(app: Driver) -> Stops:
    app.press("4")
    yield "word-wheel-first"
    app.press("m")
    yield "word-set-up"
    app.press("l")
    yield "choose-puzzles"
    app.press("Esc", "Enter")
    yield "word-wheel-start"
    app.press("v")
    yield "word-wheel-notice"
    spin_for_a_guess(app)
    app.press("e", "Enter")
    yield "word-wheel-error"
    app.press("t", "Enter", "p")
    yield "word-wheel-solve"
    app.press("Esc")
    solve(app)
    yield "word-wheel-won"
    app.press("h")
    yield "word-wheel-history"
    app.press("n", "t")
    app.type(LONG_PHRASE)
    for hint in ("category", "clue"):
        app.go_to(hint)
        app.root.focus_lastfor().type_in(LONG_HINT)  # type: ignore[union-attr]
    yield "secret-phrase"
    app.press("Enter")
    spin_for_a_guess(app)
    app.press("l", "Enter")
    yield "word-wheel-long"


def match(app: Driver) -> Stops:
    app.press("4", "m")
    app.go_to("players")
    app.press("Left")
    name_teams(app, "Owls", "Foxes", LONG_NAME, "Otters")
    app.go_to("rounds")
    app.press("Right")
    yield "word-set-up-teams"
    app.choose("start")
    for letter in "tnr":
        spin_for_a_guess(app)
        app.press(letter, "Enter")
    spin_for_a_guess(app)
    yield "match"
    app.press("F7")
    yield "pin"
    give_pin(app)
    yield "host"
    app.press("8", "y")
    yield "host-peek"
    app.press("4")
    yield "host-whose-answer"
    app.press("Esc", "3")
    yield "correct-a-score"
    app.go_to("amount")
    app.type("12500")
    app.press("Enter", "s", "Enter")
    solve(app)
    yield "match-round-over"
    app.press("Enter")
    yield "match-round-two"
    app.press("p")
    yield "match-spoken-answer"
    app.press("Esc")
    solve(app)
    yield "match-over"
    app.press("Enter", "Esc", "4")
    yield "word-wheel-last-teams"
    app.press("Esc")
    yield "game-room-unfinished"
    app.press("o")
    yield "unfinished-games"


def toss_up(app: Driver) -> Stops:
    app.press("4", "m")
    app.go_to("players")
    app.press("6")
    app.go_to("toss-ups")
    app.press("Right")
    app.choose("start")
    give_pin(app)
    app.press("Enter", "Enter")
    yield "toss-up"
    app.press("3")
    yield "toss-up-call"
    app.press("n")
    yield "toss-up-refused"
    app.press("2", "y")
    yield "toss-up-won"


def match_for_a_class(app: Driver) -> Stops:
    folder = make_class(app.room.store.folder / "5C", ROSTER)
    set_lesson(folder)
    app.room.classes.teach(folder.path)
    app.room.store.catch_up(5)
    app.press("4", "m")
    app.until(lambda: "deal teams" in app.screen.commands)
    yield "word-set-up-class"
    for key, stop in (("d", "teams"), ("w", "class-words")):
        app.press(key)
        if app.page.title == "Which class?":
            app.press("End", "Enter")
        if key == "w":
            give_pin(app)
        yield stop
        app.press("Esc")
    app.room.classes.teach(folder.path, is_kept=False)


def puzzles(app: Driver) -> Stops:
    app.press("p")
    yield "puzzles"
    app.press("Ctrl+O")
    yield "open-a-file"
    app.press("Esc")
    open_as_a_file(app, WORD_LIST)
    yield "which-side-locked"
    app.press("Enter")
    yield "preview"
    app.press("s")
    give_pin(app)
    yield "preview-answers"
    app.press("e")
    yield "edit-a-puzzle"
    app.press("Esc", "k")
    yield "keep-a-list"
    app.press("Esc", "t")
    yield "print-a-sheet"
    app.press("Esc", "r")
    yield "read-as"
    app.press("Esc", "l")
    yield "language"
    app.copy(TERM)
    app.press("Esc", "Esc", "Ctrl+V")
    yield "preview-sections"
    app.press("Esc")
    old_file = app.room.store.folder / "Polish.csv"
    old_file.parent.mkdir(parents=True, exist_ok=True)
    pairs = "żółw;tortoise\njeż;hedgehog\nłoś;elk\nwąż;snake\nźrebię;foal\ngęś;goose\n"
    old_file.write_bytes(pairs.encode("cp1250"))
    app.press("Ctrl+O", "Tab")
    app.root.focus_lastfor().type_in(str(old_file))  # type: ignore[union-attr]
    app.press("Enter", "s")
    give_pin(app)
    yield "encoding"
    app.press("Down", "Enter")
    yield "which-side"
    app.press("Enter", "l")
    app.type("sk")
    app.press("Enter")
    yield "preview-choices"
    app.choose("play")
    app.press("p")
    yield "word-wheel-largest-alphabet"


def results(app: Driver) -> Stops:
    app.press("r")
    yield "results"
    app.press("x")
    give_pin(app)
    yield "save-a-file"


def be_the_cashier(app: Driver) -> Stops:
    app.press("1", "F8")
    yield "cashier-levels"
    app.press("w")
    give_pin(app)
    yield "worksheet"
    app.press("Esc", "0", "5", "5", "Enter")
    yield "cashier-first-coins"
    app.press("Esc", "1")
    yield "cashier-start"
    app.press("Esc", "3", "1", "1", "5", "b", "b", "c", "Enter", "h", "h")
    yield "cashier-hint"
    for till, level in (("cad", "4"), ("eur", "5")):
        app.press("Esc", "Esc")
        app.set(till=till)
        app.press("F8", level, "s")
        yield f"cashier-{till}"
    while not app.page.shown.over:
        app.press("Enter", "s")
    yield "cashier-over"
    app.set(till="usd")


def the_odds(app: Driver) -> Stops:
    app.press("3", "F8")
    yield "odds-empty"
    for field, text in (("share", "20"), ("average", "-5"), ("trials", "10000")):
        app.go_to(field)
        app.type(text)
    app.press("Enter")
    yield "odds"
    app.press("Ctrl+E")
    yield "odds-exact"
    app.press("Ctrl+T")
    yield "odds-table"
    app.press("Esc", "Ctrl+F")
    yield "odds-pots"
    app.press("Esc", "Ctrl+P")
    app.type("17")
    yield "odds-payouts"
    app.press("Ctrl+R", "Esc")
    app.go_to("game")
    app.press("Right", "Enter")
    yield "odds-words"


LEGS: list[Leg] = [
    *(game_room, make_change, high_card, number_wheel),
    *(word_wheel, match, toss_up, match_for_a_class, puzzles, results, be_the_cashier, the_odds),
    spell_it,
    spelling_test,
    sound_and_pictures,
    a_teachers_week,
    marks,
    a_term,
    a_pupils_lesson,
]


def tour(app: Driver, legs: list[Leg] = LEGS) -> Stops:
    """Every stop. The driver's lab has to be a `locked_lab`."""
    for leg in legs:
        for name in leg(app):
            app.update()
            yield name
        while app.page is not app.nav.lobby:
            app.press("Esc")


def leg_alone(app: Driver, leg: Leg) -> Stops:
    """One leg's stops, after whatever it needs of the legs before it."""
    needs: dict[object, list[Leg]] = {match: [word_wheel], results: [high_card]}
    for _ in tour(app, [] if leg is game_room else [game_room, *needs.get(leg, [])]):
        pass
    return tour(app, [leg])
