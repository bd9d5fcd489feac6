"""With the monitor off: each game is played from what the voice says, and from nothing else."""

import re

import pytest

from tests.support.driver import running


def hear(app, *keys):
    """What is being said after these keys. Anything earlier was interrupted."""
    app.ear.heard.clear()
    app.press(*keys)
    return app.ear.heard[-1]


def enter_game(app, title):
    welcome = hear(app, "F3")
    assert welcome.startswith("Voice on.")
    return hear(app, re.search(rf"(\d), {title}", welcome)[1])


def test_the_first_screen_names_the_key_and_says_nothing_until_it_is_pressed():
    with running() as app:
        assert app.shows("F3 turns on the voice")
        app.press("1", "Esc")
        assert app.ear.heard == []


def test_make_change():
    with running() as app:
        assert enter_game(app, "Make Change").endswith("edit, empty")
        assert [hear(app, key) for key in "3.1x"] == ["3", "dot", "1", "X"]
        assert hear(app, "Enter").startswith("Amount paid")
        assert hear(app, "Enter").startswith("Error: That is not an amount")
        assert hear(app, "End", "Backspace") == "X, deleted"
        assert "Amount paid" in hear(app, "6", "Tab")
        change = hear(app, "2", "0", "Enter")
        assert change.startswith("Change due: 16 dollars and 84 cents. 16 dollars. 3 quarters.")


def test_high_card():
    with running() as app:
        assert "Player 1's name, edit" in enter_game(app, "High Card")
        assert "Player 2's name, edit" in hear(app, "Enter")
        said = hear(app, "Enter")
        assert re.fullmatch(
            r"Player 1 got an? \w+\. Player 2 got an? \w+\. "
            r"(Player . is the winner|It's a tie)\. Rematch, button",
            said,
        )
        assert "Wins so far" in hear(app, "Enter")


def test_number_wheel():
    with running() as app:
        assert "Spins (4 to 10), edit, 5" in enter_game(app, "Number Wheel")
        assert "Your bet" in hear(app, "4", "Tab")
        said = hear(app, "9", "Enter")
        assert said.startswith("9 dollars has been deposited")
        assert re.search(r"The spins were (\d+, ){3}\d+\. .+ dollars", said)
        assert re.findall(r"Spin (\d): \d+, \w+", hear(app, "F6"))[:4] == list("1234")


def test_number_wheel_waits_for_each_spin_to_be_said():
    with running("--game", "numbers", voice="on", spin_speed="fast") as app:
        app.go_to("submit")
        app.ear.speaking = True
        app.tap("Enter")
        waited = []
        app.root.after(400, lambda: waited.append(True))
        app.until(lambda: waited)
        assert app.page.table.game.numbers == ()
        app.ear.speaking = False
        app.until(lambda: app.page.table.game.numbers)


@pytest.mark.parametrize("seed", ["1", "2"])
def test_word_wheel_with_a_phrase_that_the_test_does_not_know(seed):
    with running("--seed", seed) as app:
        said = enter_game(app, "Word Wheel")
        assert "M for Set up a match" in said
        assert re.search(r"words?, of [\d, ]+ letters", said) and "Category:" in said
        consonants, vowels = list("tnsrhldcmfpgwybvkxjqz"), list("eaoiu")
        while "You solved the puzzle" not in said:
            if "Consonant, edit" in said:
                said = hear(app, consonants.pop(0), "Enter")
            elif "Only vowels are left" not in said:
                said = hear(app, "s")
            elif "Vowel, edit" in hear(app, "v"):
                said = hear(app, vowels.pop(0), "Enter")
            else:
                said = try_vowels_in_the_blanks(app)
        assert said.endswith("Same again, button")


def try_vowels_in_the_blanks(app):
    """Too poor for a vowel: hear the board word by word, and try the phrases that fit it."""
    from model.puzzles.built_in import built_in_list

    words = [hear(app, "F5")]
    words += [hear(app, "F5") for _ in range(int(re.search(r"of (\d+)", words[0])[1]) - 1)]
    tiles = [re.findall(r"\bblank\b|\b[A-Z]\b", word.split(":")[-1]) for word in words]
    pattern = " ".join("".join(word).replace("blank", "[AEIOU]") for word in tiles)
    known = (re.sub("[^A-Z ]", "", puzzle.phrase) for puzzle in built_in_list().puzzles)
    assert "Phrase, edit" in hear(app, "p")
    app.type(next(phrase for phrase in known if re.fullmatch(pattern, phrase)).lower())
    return hear(app, "Enter")


def test_the_keys_that_repeat_read_and_stop(science):
    with running("--game", "words", "--speak", *science) as app:
        app.press("s", "t")
        news = hear(app, "Enter")
        assert "T appears 2 times." in news and "blank" not in news
        assert hear(app, "Tab").startswith("Buy a vowel, button")
        assert news.startswith(hear(app, "F4"))
        assert [hear(app, "F5") for _ in range(4)][1::2] == [
            "Word 2 of 3. 5 letters: blank, blank, T, blank, blank",
            "Word 1 of 3. 3 letters: T, blank, blank",
        ]
        assert "Consonants guessed: T. Your current winnings are:" in hear(app, "F6")
        app.key("KeyPress", "Control_L")
        assert app.ear.stops == 1


def test_the_history_scrolls_and_is_read_by_keyboard(science):
    with running("--game", "words", "--speak", *science) as app:
        app.press("s", "t", "Enter", "s", "z", "Enter")
        app.press("h")
        assert hear(app, "Home").startswith("You spun")
        assert app.screen.controls["History"].text.yview()[0] == 0
        assert hear(app, "Down").startswith("T appears")


def test_a_blocked_button_says_so_and_why(science):
    with running("--game", "words", "--speak", *science) as app:
        assert hear(app, "Tab") == "Buy a vowel, button, unavailable, key V"
        assert hear(app, "Enter") == "You need at least 250 dollars to buy a vowel."


def test_settings_are_spoken_applied_at_once_and_remembered():
    with running("--speak") as app:
        assert hear(app, "F2").endswith("Theme, choice, Dark, 1 of 4")
        assert hear(app, "Right") == "Light, 2 of 4"
        assert app.screen.root["background"] == "#eef2fa"
        before = app.window.look.font("body")[1]
        app.press("Down", "Left")
        assert (app.window.look.font("body")[1], app.focus) == (2 * before, "text_size")
        app.go_to("voice_rate")
        app.press("Right")
        assert app.ear.rate == "fast"
    with running() as app:
        assert app.window.look.key[1:3] == ("light", 200)
        assert app.ear.heard == []


def test_with_no_speech_engine_a_child_is_told_plainly_and_about_says_what_to_install(monkeypatch):
    from view.voice import voice

    real_voice = voice.Voice
    monkeypatch.setattr(voice, "system_engine", lambda: None)
    with running() as app, monkeypatch.context() as patch:
        patch.setattr(voice, "Voice", real_voice)
        app.press("F3")
        assert app.nav.notice == "There is no voice on this computer."
        app.nav.do("about")
        assert "install espeak-ng" in " ".join(app.page.paragraphs)


def test_single_letter_shortcuts_can_be_turned_off(science):
    with running(*science, letter_keys="off") as app:
        app.press("1", "p")
        assert app.page is app.nav.lobby
        app.press("Enter", "s")
        assert app.page.log == ()
        app.press("Enter", "t", "Enter")
        assert app.page.board == "T__ __T__ _____"


@pytest.mark.parametrize("game", ["cards", "numbers", "words"])
def test_with_reduced_motion_nothing_moves(game, monkeypatch):
    monkeypatch.delattr("view.layout.animator.Animator.play")
    with running("--game", game, reduced_motion="on", spin_speed="normal") as app:
        app.go_to(app.page.default)
        app.tap("Enter")
        assert app.page.log and not app.page.busy


@pytest.mark.parametrize(("setting", "expected"), [({}, []), ({"sounds": "on"}, ["ding", "miss"])])
def test_sounds_are_off_until_they_are_chosen(science, monkeypatch, setting, expected):
    played = []
    monkeypatch.setattr("view.sounds.Sounds.play", lambda _, name: played.append(name))
    with running("--game", "words", *science, **setting) as app:
        app.press("s", "t", "Enter", "s", "z", "Enter")
    assert played == expected
