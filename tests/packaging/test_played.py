"""The executables, played by key presses. The Windows ones run under Wine, with no Python there."""

import csv
import shutil
import subprocess
import zipfile

import pytest

from controller.version import VERSION
from model.tills.catalog import COPPER, GREEN
from tests.support.builds import FROM_SOURCE, PUZZLE, built, check_console, output_of
from tests.support.outside import (
    area_of,
    click,
    geometry,
    photograph,
    press,
    redrawing,
    running,
    storing,
    title,
    type_text,
    wait_for_stillness,
    wait_for_title,
    wait_until,
    xdotool,
)
from tools.machine.wine import windows_path

pytestmark = [pytest.mark.long, pytest.mark.only_on("linux")]

PLACE = "José Ж"
SEED = ("--seed", "proof")
OTHER_SCREENS = {
    "Help": ["F1"],
    "About": ["alt+h", "Down", "Return"],
    "Settings": ["F2"],
    "Puzzles": ["p"],
    "Results": ["r"],
    "Class code": ["k"],
    "Be the cashier": ["1", "F8"],
    "The odds": ["3", "F8"],
}


@pytest.fixture
def share(tmp_path, monkeypatch):
    """A read-only folder, made the current one, with every executable and a puzzle list in it."""
    folder = tmp_path / PLACE
    with zipfile.ZipFile(built("LameGame-folder.zip")) as archive:
        archive.extractall(folder / "folder")
    shutil.copy(built("LameGame.exe"), folder)
    shutil.copy(built("LameGame"), folder)
    (folder / "Liste Ж.txt").write_text(PUZZLE, encoding="utf-8")
    monkeypatch.chdir(folder)
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    yield folder
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)


@pytest.fixture
def program(name, request, projector, share):
    """The command that starts the executable of this name."""
    return [*(request.getfixturevalue("wine") if name.endswith(".exe") else ()), share / name]


def visit(key, screen):
    with redrawing():
        press(key)
        wait_for_title(screen)


def back_to_the_room():
    while (screen := title()) != "Lame Game":
        press("Escape")
        wait_until(lambda: title() != screen, f"Esc to leave {screen}")


def play_all_four(home, name):
    results = home / "results"
    wait_for_title("Lame Game")
    photograph(f"{name} game room")

    visit("1", "Make Change - Lame Game")
    wait_until(lambda: area_of(GREEN) and area_of(COPPER), "the till to be drawn")
    wait_for_stillness()
    one_penny = area_of(COPPER)
    type_text("3.16\t20\n")
    # A sale leaves no result, so the proof is that four pennies show where there was one.
    wait_until(lambda: area_of(COPPER) > 2 * one_penny, "the change to be drawn")
    photograph(f"{name} make change")
    back_to_the_room()

    visit("2", "High Card - Lame Game")
    with storing(results):
        type_text("Ada\tGrace\n")
    photograph(f"{name} high card")
    back_to_the_room()

    visit("3", "Number Wheel - Lame Game")
    with storing(results):
        press("BackSpace")
        type_text("4\t75\n")
    wait_for_stillness()
    photograph(f"{name} number wheel")
    back_to_the_room()

    visit("4", "Word Wheel - Lame Game")
    with storing(home):
        press("s")
    photograph(f"{name} word wheel spinning")
    visit("F1", "Help")  # However slow the machine, the spin is over once the screen is left.
    visit("Escape", "Word Wheel")
    with storing(home):
        press("r", "Return")
    visit("F1", "Help")
    visit("Escape", "Word Wheel")
    with redrawing():
        press("p")
    with storing(results):
        type_text("creme brulee\n")
    wait_for_stillness()
    photograph(f"{name} word wheel")


def exported(program, folder):
    """The results, without the column of times."""
    output_of(program, "--export-results", "Ж.csv", folder=folder)
    with open(folder / "Ж.csv", encoding="utf-8-sig", newline="") as file:
        return sorted(row[1:] for row in list(csv.reader(file))[1:])


@pytest.mark.parametrize("name", ["LameGame.exe", "folder/LameGame/LameGame.exe", "LameGame"])
def test_every_game_is_played_by_keys(name, program, home, share, tmp_path, monkeypatch):
    if name.endswith(".exe"):
        refusal = output_of(program, "--export-results", "here.csv", folder=share, status=2)
        assert "here.csv" in refusal  # So the folder truly is read-only.

    # The list comes as a bare name, as it does when it is dropped on the program.
    with running(*program, *SEED, "Liste Ж.txt"):
        play_all_four(home, name.split("/")[0])
        press("ctrl+q")

    played = exported(program, tmp_path)
    output_of(program, "--text", "--game=change", typed="3.16\n", folder=share)
    sale = output_of(program, "--text", "--resume", typed="20\n", folder=share)
    assert "Change due: $16.84" in sale

    monkeypatch.setenv("LAMEGAME_HOME", str(tmp_path / "from source"))
    moves = "2\nAda\nGrace\n3\n4\n75\n4\nspin\nr\nsolve\ncreme brulee\n5\n"
    output_of(FROM_SOURCE, "--text", *SEED, "Liste Ж.txt", typed=moves, folder=share)
    assert played == exported(FROM_SOURCE, tmp_path)
    assert {row[1] for row in played} == {"High Card", "Number Wheel", "Word Wheel"}


def test_the_trimmed_exe_opens_every_other_screen(wine, share):
    with running(*wine, "LameGame.exe"):
        wait_for_title("Lame Game")
        for screen, keys in OTHER_SCREENS.items():
            press(*keys)
            wait_for_title(screen)
            photograph(f"LameGame.exe {screen.lower()}")
            back_to_the_room()
        press("F3", "F6", "ctrl+q")  # Wine has no voice, and that must be survived.


@pytest.mark.parametrize("name", ["LameGame.exe", "LameGame"])
def test_play_goes_on_when_the_share_drops(program, home, share):
    with running(*program):
        wait_for_title("Lame Game")
        gone = share.rename(share.with_name("gone"))
        try:
            visit("2", "High Card - Lame Game")
            with storing(home / "results"):
                type_text("Ada\tGrace\n")
            for key, screen in (("4", "Word Wheel"), ("F2", "Settings")):
                back_to_the_room()
                visit(key, screen)
            press("ctrl+q")
        finally:
            gone.rename(share)


@pytest.mark.parametrize(
    ("layout", "keys", "typed"),
    [
        ("ro -variant std", ["47", "48", "38"], "șța"),
        ("ro", ["108+39", "108+28"], "șț"),  # With AltGr.
        ("mt", ["35", "38"], "ħa"),
        ("us -variant intl", ["50+15", "25", "48", "26"], "ŵé"),  # With dead keys.
    ],
)
def test_letters_beyond_the_code_page_are_typed(wine, home, share, tmp_path, layout, keys, typed):
    subprocess.run(["setxkbmap", *layout.split()], check=True)
    with running(*wine, "LameGame.exe", "--game", "cards"):
        wait_for_title("High Card")
        wait_for_stillness()
        with storing(home / "results"):
            press(*keys, "Tab", "38", "Return")
        press("ctrl+q")
    assert typed in {row[0] for row in exported(FROM_SOURCE, tmp_path)}


def test_a_letter_beyond_the_code_page_is_guessed_by_its_key(wine, home, share, tmp_path):
    subprocess.run(["setxkbmap", "mt"], check=True)
    (tmp_path / "words.txt").write_text("ħobż\n", encoding="utf-8")
    options = ("--game", "words", "--list-language", "mt", windows_path(tmp_path / "words.txt"))
    with running(*wine, "LameGame.exe", *SEED, *options):
        wait_for_title("Word Wheel")
        with storing(home):
            press("s")
        visit("F1", "Help")
        visit("Escape", "Word Wheel")
        with storing(home):
            press("35", "Return")
        press("ctrl+q")
    assert "Ħ" in output_of([*wine, "LameGame.exe"], "--text", "--resume", folder=share)


def test_the_exe_is_toured_by_its_menus_its_hints_and_the_mouse(wine, share):
    with running(*wine, "LameGame.exe"):
        wait_for_title("Lame Game")
        wait_for_stillness()
        for _ in range(2):
            for menu in ("alt+g", "alt+v", "alt+o", "alt+h"):
                press(menu, "Escape", "Escape")
            press("alt+v", "Return")
            wait_for_title("Settings")
            press("Escape")
            wait_for_title("Lame Game")
            click(0.14, 0.5)  # The first tile.
            wait_for_title("Make Change")
            press("Escape")
            wait_for_title("Lame Game")
            click(0.04, 0.98)  # The first hint, which is Enter's.
            wait_for_title("Make Change")
            xdotool("key", "--delay", "150", "Escape", "2", "Escape", "3")
            wait_for_title("Number Wheel")
            back_to_the_room()
            press("Left", "Left")
            windowed = geometry()
            press("F11")
            wait_until(lambda: geometry() == (0, 0, 1920, 1080), "the full screen")
            press("F11")
            wait_until(lambda: geometry() == windowed, "the window as it was")  # noqa: B023
        press("ctrl+q")


def test_the_exe_works_with_its_streams_redirected(wine, share, tmp_path):
    check_console([*wine, share / "LameGame.exe"], tmp_path)


def test_at_a_prompt_the_exe_prints_there_but_plays_in_a_console_of_its_own(
    wine, home, share, tmp_path
):
    version = tmp_path / "version.txt"
    script = tmp_path / "prompt.bat"
    script.write_text(
        f"LameGame.exe --version > {windows_path(version)}\r\n"
        "LameGame.exe --nonsense\r\n"  # Unable to print, it would stop at a message box.
        "LameGame.exe --text --game cards\r\n"
    )
    with running(*wine, "start", "/wait", "cmd", "/c", windows_path(script)):
        wait_for_title("Lame Game")
        with storing(home):
            type_text("Ada\nGrace\n")
        photograph("LameGame.exe console")
        assert title() == "Lame Game"  # It waits for its last lines to be read.
        press("Return")
    assert version.read_text() == f"Lame Game {VERSION}\n"
    assert "Ada" in str(exported(FROM_SOURCE, tmp_path))


def test_a_bad_file_dropped_on_the_exe_is_refused_in_a_message_box(wine, share, tmp_path):
    bad = tmp_path / "words.pdf"
    bad.write_bytes(b"%PDF-1.7\n\0")
    as_explorer_does = ("start", "/wait", "/unix", share / "LameGame.exe")
    with running(*wine, *as_explorer_does, windows_path(bad), status=2):
        wait_for_title("Lame Game")
        photograph("LameGame.exe bad file")
        press("Return")


@pytest.mark.parametrize("name", ["LameGame.exe", "LameGame"])
def test_the_console_version_opens_from_the_menu_and_outlives_the_window(program, home, tmp_path):
    with running(*program):
        wait_for_title("Lame Game")
        window = xdotool("getactivewindow")
        wait_for_stillness()
        press("alt+o", "Up", "Return")
        wait_until(lambda: xdotool("getactivewindow") not in ("", window), "a console")
        console = xdotool("getactivewindow")
        xdotool("windowactivate", "--sync", window)
        press("ctrl+q")
    xdotool("windowactivate", "--sync", console)
    with storing(home):
        type_text("2\nAda\nGrace\n")
    type_text("5\n")
    wait_until(lambda: not title(), "the console to close")
    assert "Grace" in str(exported(FROM_SOURCE, tmp_path))
