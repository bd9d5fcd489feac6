"""Each game, played to the end through the real window by keys and by the mouse."""

import re

import pytest

from controller.storage.lab import Lab
from tests.support.driver import running
from view.widgets.letter_board import LetterBoard
from view.widgets.wheel_canvas import WheelCanvas


def fill_in(app, *texts):
    for number, text in enumerate(texts):
        app.press(*["Tab"][:number])
        app.type(text)
    app.press("Enter")


def click_key(app, grid, key):
    left, top, _, _ = app.screen.controls[grid].cells[key]
    app.click(grid, left + 5, top + 5)


def test_each_title_starts_with_the_screens_name():
    with running() as app:
        titles = [app.root.title()]
        for key in "1234":
            app.press(key)
            titles.append(app.root.title())
            app.press("Esc")
    games = ("Make Change", "High Card", "Number Wheel", "Word Wheel")
    assert titles == ["Lame Game", *(f"{game} - Lame Game" for game in games)]


def test_make_change():
    with running() as app:
        app.press("1")
        fill_in(app, "3.16", "20")
        assert {"$16.84", "16 dollars", "3 quarters", "1 nickel", "4 pennies"} <= set(app.texts())
        fill_in(app, "5", "3.50")
        assert app.shows("The amount paid is $1.50 short.")
        assert not app.shows("$16.84")
        app.press("Ctrl+Z")
        assert app.shows("$16.84")
        assert [field.text for field in app.page.fields] == ["3.16", "20"]


def test_an_error_stands_beside_its_field_which_keeps_its_text_and_gets_the_focus():
    with running("--game", "change") as app:
        fill_in(app, "3.165", "20")
        entry = app.screen.controls["owed"]
        error = app.window.bubbles.error
        assert error["text"] == "An amount has at most two decimals, such as 3.16 or 20."
        assert abs(error.winfo_rooty() - entry.winfo_rooty()) < 2 * entry.winfo_height()
        assert (app.focus, entry.get(), app.screen.controls["paid"].get()) == (
            "owed",
            "3.165",
            "20",
        )
        app.press("End", "Backspace")
        assert not app.shows("two decimals")
        app.press("Enter")
        assert app.shows("$16.84")


def test_what_was_typed_survives_a_resize_a_theme_help_and_a_slip_of_esc():
    with running() as app:
        app.press("1", "Tab")
        app.type("20")
        app.resize((1000, 640))
        app.set(theme="light")
        app.press("F1", "Esc", "Esc", "1")
        assert (app.focus, app.screen.controls["paid"].get()) == ("paid", "20")


def test_high_card_keeps_a_tally_of_rematches_until_the_names_change():
    with running("--seed", "otter") as app:
        app.press("2")
        fill_in(app, "Ann", "Жора")
        app.press(*["Enter"] * 11, "Esc", "2")
        log = app.page.log
        wins = tuple(log.count(f"{name} is the winner") for name in ("Ann", "Жора"))
        assert (app.page.shown.wins, len(log)) == (wins, 36)
        assert all(map(app.shows, (*log[-3:], "Wins for Жора")))
        app.go_to("first name")
        fill_in(app, "Bo")
        assert (app.page.shown.names[0], app.page.shown.deals) == ("Bo", 1)


@pytest.mark.parametrize("bet", ["75", ""])
def test_number_wheel(bet):
    with running("--game", "numbers") as app:
        fill_in(app, "3", "")
        assert (app.focus, app.shows("Enter a number between 4 and 10.")) == ("spins", True)
        fill_in(app, "8", bet)
        assert {"Spin 8", "All your spins: 8", *map(str, app.page.shown.numbers)} <= set(
            app.texts()
        )
        assert app.shows("Thanks for playing!")
        endings = [text for text in app.texts() if re.match("Collect|You owe|All the money", text)]
        assert endings == ([app.page.log[-2]] if bet else [])


def test_with_betting_off_number_wheel_only_spins():
    with running("--game", "numbers", lab=Lab(betting=False)) as app:
        app.press("Enter")
        assert app.shows("Thanks for playing!")
        assert not [text for text in app.texts() if "$" in text or "bet" in text]


def test_the_labs_games_are_numbered_with_quit_last():
    with running(lab=Lab(games=("change", "cards"))) as app:
        numbered = [text for text in app.texts() if re.match(r"\d  ", text)]
        assert numbered == ["1  Make Change", "2  High Card"]
        assert [it.key for it in app.page.commands() if it.label == "Quit"] == ["3", "Q"]


def test_word_wheel(science):
    with running(*science) as app:
        app.press("4", "v")
        assert app.shows("You need at least $250 to buy a vowel.")
        app.press("Enter")
        stake = int(re.sub(r"\D", "", app.page.log[-1]))
        app.press("e", "Enter")
        assert app.shows("E is a vowel.")
        app.press("t", "Enter", "v", "e", "Enter")
        assert app.page.board == "T_E __TE_ ____E"
        app.press("p")
        app.type("the water cycle")
        app.press("Enter")
        assert app.shows(f"You solved the puzzle! You take home ${2 * stake - 250:,}.")


def test_every_game_can_be_finished_with_the_mouse_alone(science):
    with running(*science) as app:
        app.click("change")
        for key in ("3", ".", "1", "7", "Erase", "6"):
            click_key(app, "Number pad", key)
        app.click("paid")
        for key in "20":
            click_key(app, "Number pad", key)
        app.click("submit")
        assert app.shows("$16.84")
        for game in ("cards", "numbers"):
            app.click("back")
            app.click(game)
            app.click("submit")
            app.settle()
            assert app.page.shown.over
        app.click("back")
        app.click("words")
        for letter in "THWRCYL":
            while not app.page.asking:
                app.click(app.find(WheelCanvas))
            click_key(app, "Letters", letter)
        app.click("solve")
        for letter in "THEWATERCYCLE":
            click_key(app, "Letters", letter)
        app.click("answer")
        assert app.shows("You solved the puzzle!")


def test_nothing_shows_a_spins_result_until_a_key_skips_to_it(science, waits_for_a_key):
    with running("--game", "words", *science, spin_speed="normal") as app:
        before = set(app.texts())
        app.tap("s")
        assert app.page.busy
        assert set(app.texts()) - before == {"Space", "Skip ahead"}
        app.tap("t")
        assert app.shows("Guess a consonant.")
        assert app.page.answer.text == ""


def test_a_spin_left_alone_ends_by_itself_and_leaves_no_timer(science):
    with running("--game", "words", *science, spin_speed="fast") as app:
        app.press("s", "t", "Enter")
        assert app.page.board == "T__ __T__ _____"
        app.come_to_rest()
        drawn = app.find(LetterBoard)
        assert [drawn.itemcget(f"letter{place}", "text") for place in (0, 1, 6)] == ["T", "", "T"]


def test_one_key_skips_all_of_number_wheels_spins():
    with running("--game", "numbers", spin_speed="normal") as app:
        app.go_to("submit")
        app.tap("Enter")
        app.until(lambda: app.page.table.game.numbers)
        assert not app.shows("==>")
        app.tap("Space")
        assert (app.page.busy, len(app.page.shown.numbers)) == (False, 5)


@pytest.mark.parametrize("key", ["s", "Enter", "Space"])
@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_hammered_key_gives_one_spin_and_no_guess(science, key, speed):
    with running("--game", "words", *science, spin_speed=speed) as app:
        for _ in range(12):
            app.tap(key, after=150)
        app.window.skip()
        for _ in range(12):
            app.tap(key, after=150)
        assert [move.verb for move in app.page.table.history.moves] == ["spin"]
        assert (app.page.answer.text, app.page.answer.error) == ("", "")


def test_a_hammered_enter_buys_one_vowel_and_does_not_spin(science):
    with running("--game", "words", *science) as app:
        app.press("s", "t", "Enter", "v", "e")
        for _ in range(12):
            app.tap("Enter", after=150)
        assert [move.verb for move in app.page.table.history.moves] == ["spin", "guess", "vowel"]


def test_a_double_click_deals_once():
    with running("--game", "cards") as app:
        app.click("submit")
        app.click("submit", after=150)
        assert app.page.shown.deals == 1


def test_no_single_key_throws_a_game_away(science):
    keys = ("Esc", "Ctrl+G", "Delete", "Backspace", "n", "g", "5", *(f"F{n}" for n in (1, 2, 7, 8)))
    with running("--game", "words", *science) as app:
        app.press("s", "t", "Enter")
        before = app.page.shown
        for key in keys:
            app.press(key)
            while app.page is not app.nav.lobby:
                app.press("Esc")
            app.press("c")
            assert app.page.shown == before


def test_the_menu_bar_and_help_offer_the_screens_own_commands(science):
    with running("--game", "words", *science) as app:
        app.come_to_rest()
        app.window.menu_bar.fill("Game")
        menu = app.window.menu_bar.menus["Game"]
        assert menu.entrycget("Buy a vowel", "state") == "disabled"
        assert menu.entrycget("Spin", "accelerator") == "S"
        menu.invoke("Spin")
        assert app.page.log[0].startswith("You spun")
        app.press("F1")
        assert app.root.title() == "Help for Word Wheel - Lame Game"
        assert app.shows("A vowel costs $250") and app.shows("Ctrl+Z:\tUndo")


@pytest.mark.only_on("linux")
def test_full_screen_comes_with_f11_and_goes_with_esc():
    with running() as app:
        app.press("F11")
        app.until(lambda: app.window.look.width == app.root.winfo_screenwidth())
        app.press("Esc")
        app.until(lambda: app.window.look.width == 1280)
        assert app.focus == "change"


def test_an_unexpected_error_is_logged_and_told_and_play_goes_on(lamegame_home, monkeypatch):
    with running("--game", "change") as app:
        app.root.report_callback_exception = app.window.on_fault
        with monkeypatch.context() as broken:
            broken.setattr("model.make_change.make_change", lambda *_: 1 / 0)
            fill_in(app, "1", "2")
        assert app.shows("Something went wrong") and not app.shows("ZeroDivision")
        logs = [file.read_text("utf-8") for file in lamegame_home.rglob("*.log")]
        assert any("ZeroDivisionError" in log for log in logs)
        app.press("Enter")
        assert app.shows("1 dollar")
