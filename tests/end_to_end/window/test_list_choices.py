"""The teacher's say in how a list is read, and lists in other alphabets, in the real window."""

from pathlib import Path

import pytest

from controller.storage.lab import Lab
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import make_puzzle
from tests.support.audit import audit
from tests.support.driver import running
from tests.support.tour import give_pin, open_as_a_file, spin_for_a_guess

SAMPLES = Path(__file__).parents[2] / "model" / "list_reader" / "samples" / "vocabulary"
PAIRS = "le phare,lighthouse\nla marée,tide\nle sable,sand\nla vague,wave\nle port,harbour\n"
QUESTION = "Which side should pupils guess?"


def paste(app, text):
    app.copy(text)
    app.press("p", "Ctrl+V")


def open_sample(app, name):
    app.press("p", "Ctrl+O", "Tab")
    app.root.focus_lastfor().type_in(str(SAMPLES / name))
    app.press("Enter")


def choose_language(app, typed):
    app.press("l")
    app.type(typed)
    app.press("Enter")


def words(app):
    return [puzzle.word for puzzle in app.page.shelved.puzzles]


def given_away(app, word):
    return word in " ".join([*app.texts(), *app.ear.heard]).lower()


def click_key(app, key):
    left, top, *_ = app.screen.controls["Letters"].cells[key]
    app.click("Letters", left + 4, top + 4)


def test_a_guess_at_two_columns_is_one_question_about_the_first_row_alone():
    with running(voice="on", full_screen="on") as app:
        paste(app, PAIRS)
        app.press("s", "F6")
        assert app.page.title == QUESTION and app.shows("le phare") and app.shows("lighthouse")
        assert given_away(app, "pupils guess: le phare") and not given_away(app, "sable")
        app.press("w", "Enter")
        assert app.page.shelved.puzzles[0] == make_puzzle("lighthouse", "Pasted list", "le phare")
        assert app.shows("le sable") and not given_away(app, "harbour")
        app.press("w")
        assert words(app)[0] == "le phare" and not given_away(app, "harbour")
        app.press("Esc")
        app.choose("lists")
        assert app.page.title == "Pasted list"


def test_the_questions_about_a_list_show_no_answer_on_a_projector_until_asked(tmp_path):
    file = tmp_path / "words.csv"
    file.write_bytes(PAIRS.replace("le phare", "la fenêtre").encode("cp1252"))
    with running(voice="on", full_screen="on") as app:
        open_sample(app, file)
        assert app.page.title == "Which line looks right?" and not given_away(app, "la fen")
        app.press("Enter", "w", "w")
        assert app.page.title == QUESTION and not given_away(app, "la fen")
    with running(full_screen="on") as app:
        open_sample(app, file)
        app.press("s")
        assert app.shows("la fenêtre") and not app.shows("hidden")


def test_the_question_is_answered_by_mouse():
    with running() as app:
        paste(app, PAIRS)
        app.click("swap")
        app.click(app.screen.controls["role"].winfo_children()[-1])
        app.click("ok")
        app.settle()
        assert app.page.shelved.puzzles[0] == make_puzzle("lighthouse", "le phare")


@pytest.mark.parametrize("text", ["otter\nheron", f"word,clue\n{PAIRS}"])
def test_a_list_that_leaves_no_doubt_is_paste_enter_playing(text):
    with running() as app:
        paste(app, text)
        app.press("Enter")
        assert app.page.title == "Word Wheel"


def test_without_the_pin_the_question_shows_no_answer_and_changes_nothing():
    with running(lab=Lab(pin="1234"), voice="on") as app:
        app.press("p")
        open_as_a_file(app, PAIRS)
        for keys in (["w"], ["s"], ["c", "Enter"]):
            app.press(*keys)
            assert app.page.title == "Teacher's PIN"
            app.press("Esc")
        app.press("c", "Enter", "l")
        assert app.page.title == "Teacher's PIN" and not given_away(app, "phare")


def test_pairs_is_always_offered_beside_a_sample():
    with running(full_screen="on") as app:
        open_sample(app, "alternating.txt")
        first, second, third = words(app)[:3]
        app.press("r")
        assert not app.shows(first)
        app.press("s")
        while "next line" not in app.page.listing.row(app.page.listing.cursor)[0]:
            assert app.page.listing.cursor < app.page.listing.count - 1
            app.press("Down")
        assert app.shows(f"{first} (clue: {second})")
        app.press("Enter")
        assert words(app)[:2] == [first, third]


def test_hidden_rows_are_told_of_in_the_windows_own_words_and_can_be_left_out():
    with running() as app:
        open_sample(app, "filtered.xlsx")
        assert app.shows('To leave such rows out, choose Read as, then "Hidden rows are left out".')
        assert not app.shows("--") and not app.shows("has no language")
        before = words(app)
        app.press("r", "Down", "Enter")
        assert set() < set(words(app)) < set(before)


def test_a_file_that_is_not_unicode_shows_one_line_six_ways():
    first = (SAMPLES / "ukrainian-1251.txt").read_text("cp1251").split()[0]
    with running() as app:
        open_sample(app, "ukrainian-1251.txt")
        assert app.shows("not Unicode")
        for name in ("Western", "Central European", "Cyrillic", "Greek", "Turkish", "Baltic"):
            assert app.shows(name)
        app.press("Down", "Down", "Enter")
        if app.page.title == QUESTION:
            app.press("Enter")
        assert words(app)[0].startswith(first)
        assert app.shows("Encoding: Cyrillic") and app.shows("Language: Ukrainian")


def test_without_the_pin_no_encoding_shows_its_line():
    with running(lab=Lab(pin="1234")) as app:
        open_sample(app, "polish-1250.csv")
        hidden = app.texts()
        app.press("Down", "Enter", "Esc")
        assert app.texts() == hidden and not any(not each.isascii() for each in hidden)
        app.press("s")
        give_pin(app)
        assert any(not each.isascii() for each in app.texts())


def test_a_language_is_kept_with_the_list_and_changed_on_a_kept_one():
    with running() as app:
        paste(app, "ılık\niğne")
        assert app.shows("has no language")
        choose_language(app, "span")
        assert not app.shows("has no language")
        app.press("k", "Enter")
    with running() as app:
        app.press("p")
        app.choose("lists")
        assert app.shows("Language: Spanish") and app.page.shelved.puzzles[1].phrase == "IĞNE"
        choose_language(app, "el")
        assert app.shows("In Greek, puzzle 1 would have no letter to guess.")
        app.press("Esc")
        choose_language(app, "tr")
        app.press("Ctrl+F")
        app.type("iğ")
        assert app.page.listing.count == 1
    with running() as app:
        [kept] = app.room.library.fetch()
        assert kept.puzzles[1] == ("İĞNE", "Pasted list", "", "tr", "iğne")


def test_the_other_sides_language_makes_it_the_word():
    with running() as app:
        paste(app, "sun,ήλιος\nsea,θάλασσα\ndog,σκύλος\ncat,γάτα\nmilk,γάλα")
        app.press("Esc")
        choose_language(app, "greek")
        assert words(app)[0] == "ήλιος"
        app.press("w")
        assert words(app)[0] == "sun" and app.shows("Language: none")


def test_the_editor_works_on_the_word_as_typed_in_the_lists_language():
    with running("--list-language", "de") as app:
        paste(app, "die Straße\nder Bär")
        assert app.shows("die Straße")
        app.press("e")
        assert app.page.phrase.text == "die Straße"
        app.press("Enter", "Enter", "a")
        app.type("süß")
        app.press("Enter", "Enter")
        assert [each[3:] for each in app.page.shelved.puzzles] == [
            ("de", word) for word in ("die Straße", "der Bär", "süß")
        ]


def test_a_greek_secret_is_played_and_solved_with_the_keys_on_screen():
    with running("--seed", "otter", voice="on") as app:
        app.press("4", "m", "t")
        app.type("ο ήλιος")
        assert app.page.board == "_ _____"
        app.press("Enter", "Enter")
        spin_for_a_guess(app)
        assert app.page.hints() == [("Α-Ω", "Choose a consonant"), ("Down", "Greek keys")]
        assert "Y is" not in " ".join(app.page.help)
        app.press("Down", "End", "Left", "Left", "Left", "Left")
        app.until(lambda: ("Σ", "el", "sigma") in [part[:3] for part in app.ear.parts])
        app.press("Enter")
        assert app.page.board == "_ ____Σ"
        app.press("p")
        for key in ("Ο", "Space", *"ΗΛΛ", "Erase", *"ΙΟΣ"):
            click_key(app, key)
        assert app.page.answer.text == "Ο ΗΛΙΟΣ"
        app.press("Enter")
        assert app.page.shown.round.solved


def test_each_round_has_its_own_alphabets_keys_and_the_largest_fit(monkeypatch):
    puzzles = [
        make_puzzle(ALPHABETS[code].letters[:9], "Words", "A clue", code)
        for code in ("sk", "cs", "ru", "uk", "fr")
    ]
    monkeypatch.setattr("controller.library.Library.pool", lambda _: puzzles)
    with running("--game=words", "--rounds=5", "--players=Owls,Foxes", size=(1000, 600)) as app:
        for _ in puzzles:
            game = app.page.shown.round
            assert ", ".join(game.alphabet.vowels) in " ".join(app.page.help)
            app.press("p")
            keys = list(app.screen.controls["Letters"].cells)
            assert keys == [*game.alphabet.letters, "Space", "Erase"]
            assert audit(app, may_scroll=False) == []
            app.root.focus_lastfor().type_in(game.puzzle.phrase)
            app.press("Enter", "Enter")


def test_the_labs_lists_are_read_as_the_window_reads_them(tmp_path):
    (tmp_path / "Sea.txt").write_text(PAIRS.replace(",", "\t"), "utf-8")
    with running(lab=Lab(puzzles=tmp_path)) as app:
        app.press("p")
        app.choose("lists")
        assert words(app)[0] == "le phare" and app.shows("Sides guessed")
