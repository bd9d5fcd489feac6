"""The console that the built .exe opens, under Wine and with real keys."""

import pytest

from controller.storage.lists.handover import hand_over
from controller.storage.places import home_folder
from model.puzzles.puzzle import Puzzle, PuzzleList
from tests.support.builds import built
from tests.support.outside import press, running, storing, type_text, wait_for_title
from tools.machine.wine import windows_path, wine_command

pytestmark = [pytest.mark.long, pytest.mark.only_on("linux")]


@pytest.mark.usefixtures("wine", "home")
def test_it_plays_a_list_that_was_handed_over_and_ctrl_c_ends_it_quietly(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    ticket = hand_over(PuzzleList("Birds", (Puzzle("KINGFISHER", "Bird"),)))
    status, script = tmp_path / "status.txt", tmp_path / "prompt.bat"
    script.write_text(
        f'"{windows_path(built("LameGame.exe"))}" --text --game words "--puzzles={ticket}"\r\n'
        f"echo %ERRORLEVEL% > {windows_path(status)}\r\n"
    )
    with running(*wine_command(), "start", "/wait", "cmd", "/c", windows_path(script)):
        wait_for_title("Lame Game")
        with storing(home_folder()):
            type_text("spin\n")
        press("ctrl+c")
    assert status.read_text().strip() == "0"
    assert list(tmp_path.glob("*.handover")) == []
