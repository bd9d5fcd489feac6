"""The Puzzles screen, all by keyboard."""

import threading

from controller.storage.lab import Lab
from model.list_reader import read_list
from model.puzzles.puzzle import make_puzzle
from tests.support.driver import running
from tests.support.tour import WORD_LIST, give_pin, open_as_a_file


def paste(app, text):
    app.copy(text)
    app.press("p", "Ctrl+V")
    if app.page.title == "Which side should pupils guess?":
        app.press("Enter")


def phrases(app):
    return [puzzle.phrase for puzzle in app.page.shelved.puzzles]


def test_a_pasted_list_is_playing_after_three_keys():
    with running() as app:
        paste(app, "erosion - the wearing away of rock by wind and water")
        app.press("Enter")
        assert app.page.title == "Word Wheel"
        assert app.page.board.count("_") > 0
        assert app.page.table.setup["list"] == "Pasted list"


def test_a_list_is_spelled_straight_from_its_preview_unless_the_lab_leaves_that_out():
    for games, shown in (((), "Spell it"), (("words",), "Pasted list")):
        with running(lab=Lab(games=games)) as app:
            paste(app, "island")
            app.press("i")
            assert app.page.title == shown
            assert app.shows("leaves that game out") == bool(games)


def test_her_own_list_can_be_proofread_at_once_and_is_covered_on_the_projector():
    def shows_answers():
        return "erosion" in " ".join(app.texts()).lower()

    with running() as app:
        paste(app, WORD_LIST)
        assert shows_answers() and not app.shows("Hidden")
        app.press("F11")
        assert not shows_answers() and app.shows("Line 6 was left out: it repeats line 2.")
        app.press("s")
        assert shows_answers()
        app.press("F11", "s")
        assert not shows_answers()


def test_a_clue_that_gives_the_answer_away_is_hidden_in_the_list_and_in_play():
    with running() as app:
        paste(app, "word,clue\nvolcano,a volcano is a mountain that erupts")
        app.press("s")
        assert not app.shows("volcano")
        app.press("Enter")
        assert not app.shows("volcano")


def test_a_wrong_guess_at_the_columns_is_changed_in_the_preview():
    with running() as app:
        paste(app, "cat\tchat\ndog\tchien")
        assert phrases(app) == ["CHAT", "CHIEN"]
        app.press("w")
        assert phrases(app) == ["CAT", "DOG"]


def test_a_kept_list_is_edited_exported_and_there_next_time(tmp_path):
    with running() as app:
        paste(app, "apple\npear\nplum")
        app.press("k")
        app.type("Fruit")
        app.press("Enter", "a")
        app.type("pear")
        app.press("Enter", "Enter")
        assert app.shows("in the list already, as puzzle 2.")
        app.type("=kiwi")
        app.press("Enter", "Ctrl+F")
        app.type("pl")
        app.press("Enter", "Delete")
        assert phrases(app) == ["PEAR", "PLUM", "=KIWI"]
        app.press("Ctrl+Z", "End", "e")
        app.type("damson")
        app.press("Enter", "Enter", "x")
        app.type(str(tmp_path / "fruit.csv"))
        app.press("Enter")
    wanted = tuple(make_puzzle(word, "Fruit") for word in ("apple", "pear", "damson", "=kiwi"))
    assert read_list((tmp_path / "fruit.csv").read_bytes(), "other").puzzles == wanted
    with running() as app:
        app.press("p")
        app.choose("lists")
        assert app.page.shelved.puzzles == wanted


def test_an_export_asks_before_it_replaces_a_file(tmp_path):
    (tmp_path / "mine.csv").write_text("precious")
    with running() as app:
        paste(app, "apple")
        app.press("x")
        app.type(str(tmp_path / "mine.csv"))
        app.press("Enter", "Enter")
        assert (tmp_path / "mine.csv").read_text() == "precious"
        app.press("Enter", "y")
        assert "APPLE" in (tmp_path / "mine.csv").read_text("utf-8")


def test_a_deleted_list_comes_back_with_undo():
    with running() as app:
        app.press("p", "n", "Enter", "Esc")
        app.go_to("lists")
        app.press("Home", "Delete")
        assert [one.name for one in app.room.library.fetch()] == []
        app.press("Ctrl+Z")
        assert [one.name for one in app.room.library.fetch()] == ["My words"]


def test_a_file_is_found_by_walking_folders_and_a_bad_one_gets_advice(tmp_path):
    (tmp_path / "term").mkdir()
    (tmp_path / "term" / "José Ж.txt").write_text("otter\nheron")
    (tmp_path / "words.txt").write_bytes(b"%PDF-1.7 and so on")
    with running() as app:
        app.press("p", "Ctrl+O", "Tab")
        app.type(str(tmp_path))
        app.press("Enter", "Shift+Tab", "End", "Enter")
        assert app.shows("words.txt: ") and app.shows("PDF")
        app.press("Ctrl+O", "Enter", "Enter")
        assert (app.page.title, phrases(app)) == ("José Ж", ["OTTER", "HERON"])


def test_while_a_long_list_is_read_the_window_lives_and_shows_progress(monkeypatch):
    go_on = threading.Event()

    def slow_reader(data, name, progress, **way):
        progress(0.5)
        go_on.wait()
        return read_list(data, name, progress=progress)

    monkeypatch.setattr("controller.storage.lists.list_files.read_list", slow_reader)
    with running() as app:
        app.copy("apple")
        app.press("p")
        app.tap("Ctrl+V")
        app.until(lambda: float(app.window.bubbles.progress["value"]) == 0.5)
        app.tap("Tab")
        assert (app.focus, app.shows("Reading the list.")) == ("open", True)
        go_on.set()
        app.settle()
        assert phrases(app) == ["APPLE"]


def test_the_labs_lists_just_appear_and_the_set_up_chooses_lists_and_categories(tmp_path):
    (tmp_path / "Week 1.txt").write_text("Bird\theron\nBird\twren\nFish\tpike\nFish\tcarp\n")
    (tmp_path / "~$Week 1.docx").write_bytes(b"lock")
    with running(lab=Lab(puzzles=tmp_path)) as app:
        app.press("4", "m", "l")
        assert app.page.lists.count == 2
        app.press("o", "Tab", "Space", "Down", "Space")
        assert app.shows("One category has to stay ticked.")
        app.press("Enter")
        assert app.shows("Week 1: 2 puzzles.")
        app.choose("start")
        assert app.page.shown.round.puzzle.phrase in ("PIKE", "CARP")


def test_a_secret_phrase_is_neither_shown_nor_spoken():
    with running(voice="on") as app:
        app.press("4", "m", "t")
        app.ear.heard.clear()
        app.type("zq")
        assert app.screen.controls["phrase"]["show"]
        assert app.ear.heard == ["star", "star"]
        app.press("Enter", "Enter")
        assert (app.page.board, app.page.shown.round.puzzle.phrase) == ("__", "ZQ")


def test_a_locked_lab_keeps_answers_and_changes_behind_the_pin():
    with running(lab=Lab(pin="1234")) as app:
        app.press("p")
        open_as_a_file(app, "apple\npear")
        for key in ("s", "x", "k", "a", "e", "Delete"):
            app.press(key)
            assert app.page.title == "Teacher's PIN"
            app.press("Esc")
        app.press("Ctrl+F")
        app.type("apple")
        assert app.page.listing.count == 0
        app.press("Backspace", "Ctrl+A", "Delete", "Enter", "s")
        give_pin(app)
        assert app.shows("apple")
        app.press("Esc")
        for key in ("n", "Delete"):
            app.press(key)
            assert app.page.title == "Teacher's PIN"
            app.press("Esc")


def test_a_list_from_the_command_line_says_that_lines_were_left_out(tmp_path):
    (tmp_path / "dropped.txt").write_text("apple\n1234\npear\n")
    with running(tmp_path / "dropped.txt") as app:
        assert app.shows("dropped: 2 puzzles for Word Wheel. There are remarks")
        app.press("Enter", "Enter")
        assert app.page.shown.round.puzzle.phrase in ("APPLE", "PEAR")


def test_news_of_a_list_that_was_read_whole_does_not_lie_over_the_match(tmp_path):
    (tmp_path / "fruit.txt").write_text("apple\npear\n")
    with running(tmp_path / "fruit.txt", "--game", "words", "--players", "Owls,Foxes") as app:
        assert app.shows("fruit: 2 puzzles")
        app.press("u")
        assert not app.shows("fruit: 2 puzzles")


def test_reading_a_list_in_another_way_needs_the_pin_and_shows_no_answer():
    def gives_away():
        return "chien" in " ".join([*app.texts(), *app.ear.heard]).lower()

    with running(lab=Lab(pin="1234"), voice="on", full_screen="on") as app:
        app.press("p")
        open_as_a_file(app, "cat\tchat\ndog\tchien")
        app.press("Enter", "r", "Esc", "w", "Esc")
        assert phrases(app) == ["CHAT", "CHIEN"]
        app.press("w")
        give_pin(app)
        assert phrases(app) == ["CAT", "DOG"] and not gives_away()
        for keys in (*(["r", *["Down"] * n, "Enter"] for n in (1, 2, 3, 4)), ["Ctrl+Z", "e", "a"]):
            app.go_to("puzzles")
            app.press("End")
            for key in keys:
                app.press(key)
                assert not gives_away()
        app.press("Esc", "s")
        assert gives_away()


def test_a_copy_takes_the_place_of_the_original_in_the_draw():
    with running() as app:
        app.press("p")
        app.choose("lists")
        original = app.page.shelved.puzzles
        app.press("k", "Enter")
        app.go_to("puzzles")
        app.press("Delete")
        assert app.room.library.pool() == list(original[1:])


def test_a_pasted_list_is_named_after_its_title():
    with running() as app:
        paste(app, "Year 4 Spellings - Week 7\nTest on Friday!\n\n1. otter\n2. heron\n3. stoat")
        app.press("Enter")
        assert app.room.library.chosen_name == "Year 4 Spellings - Week 7"


def test_reading_an_edited_list_again_is_asked_about_first():
    with running() as app:
        paste(app, WORD_LIST)
        app.press("k", "Enter", "a")
        app.type("otter")
        app.press("Enter", "Enter")
        app.press("r", "Down", "Enter")
        assert app.page.title == "Lose your changes?"
        app.press("Enter", "Esc")
        assert "OTTER" in phrases(app)
        app.press("r", "Down", "Enter", "y")
        assert "OTTER" not in phrases(app)
