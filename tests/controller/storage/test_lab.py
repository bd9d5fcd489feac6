import random
import re
from pathlib import Path

import pytest

from controller.catalog import KINDS
from controller.storage.lab import Lab
from controller.storage.lab_parser import read_lab
from controller.storage.personal.settings import SETTINGS

GAMES = {
    "change": "Make Change",
    "cards": "High Card",
    "numbers": "Number Wheel",
    "words": "Word Wheel",
}


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, encoding="utf-8", name="lamegame.ini"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_lab(tmp_path, GAMES)

    return write_and_read


def test_without_a_file_nothing_is_set(tmp_path):
    assert read_lab(tmp_path, GAMES) == Lab((), True, None, None, "", {}, ())


def test_the_example_sets_nothing_until_its_lines_are_used(read, tmp_path):
    example = (Path(__file__).parents[3] / "lamegame.example.ini").read_text()
    assert read(example) == Lab()
    (tmp_path / "Puzzle lists").mkdir()
    (tmp_path / "lamegame.ini").write_text(re.sub(r"(?m)^;(?=\w)", "", example))
    games = {kind.key: kind.title for kind in KINDS if not kind.mode_of}
    assert f"The games on the menu: {', '.join(games)}." in example
    lab = read_lab(tmp_path, games)
    folders = (tmp_path / "Puzzle lists", tmp_path / "Results")
    assert lab[:5] == (("change", "cards", "words", "spell"), False, *folders, "0427")
    assert list(lab.settings) == [setting.key for setting in SETTINGS]
    assert lab.mistakes == ()


@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_as_notepad_saves_it(read, tmp_path, encoding, end):
    lab = read(f"betting=off{end}results=José{end}", encoding, "lamegame.ini.txt")
    assert lab == Lab(betting=False, results=tmp_path / "José")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("GAMES = Change, CARDS", Lab(games=("change", "cards"))),
        ('games = "words", "High Card",', Lab(games=("words", "cards"))),
        ("games: number words words # for now", Lab(games=("numbers", "words"))),
        ("games = Make Change and Word-Wheel", Lab(games=("change", "words"))),
        ("games = all", Lab(games=tuple(GAMES))),
        ("[Any Name]\n  Betting\t=\t'No' ; the head's rule", Lab(betting=False)),
        ("allow-betting = FALSE", Lab(betting=False)),
        ("Teacher PIN = 007", Lab(pin="007")),
        ("pin = “0 ; 7”", Lab(pin="0 ; 7")),
        ("pin = #12=3 # keep it quiet", Lab(pin="#12=3")),
        ("pin = ; none yet\nresults =\n# theme = light", Lab()),
        ("Text Size = 150 %", Lab(settings={"text_size": "150"})),
        ("theme = High Contrast", Lab(settings={"theme": "contrast"})),
        ("sound = yes", Lab(settings={"sounds": "on"})),
        ("till = USD_notes", Lab(settings={"till": "usd-notes"})),
        ("till = 1, 10, 25", Lab(settings={"till": "1, 10, 25"})),
    ],
)
def test_as_people_write_it(read, line, expected):
    assert read(line) == expected


@pytest.mark.parametrize(
    ("text", "folder"),
    [
        (r"class\new\\", "class/new"),
        (r'"%Lab_Root%\Room 4"', "root/Room 4"),
        ("./Room #4 ; upstairs", "Room #4"),
        ("100% marks$", "100% marks$"),
    ],
)
def test_folders(read, tmp_path, monkeypatch, text, folder):
    monkeypatch.setenv("LAB_ROOT", str(tmp_path / "root"))
    assert read(f"results_folder = {text}") == Lab(results=tmp_path / folder)


@pytest.mark.only_on("win32")
def test_a_share_is_taken_without_being_looked_at(read):
    assert read(r"results = \\server\class$\5b").results == Path("//server/class$/5b")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("beting = off", "Did you mean betting?"),
        ("wallpaper = red", "The settings are games, betting,"),
        ("betting = maybe", "It can be on or off."),
        ("theme = ligth", "Did you mean light?"),
        ("text_size = 90", "100, 125, 150, 175 or 200"),
        ("till = 0,5", "A piece is worth"),
        ("games = chess", "The games are change, cards, numbers and words."),
        ("results = %NO_SUCH_THING%/x", "%NO_SUCH_THING% is not set"),
        ("results = https://school.example/results", "web address"),
        ("puzzles = nowhere", "There is no folder"),
        ("pin 9876", "an equals sign"),
        ("pinn = 9876", "Did you mean pin?"),
    ],
)
def test_a_mistake_has_its_line_and_the_rest_applies(read, line, advice):
    lab = read(f"sounds = on\n\n{line}\nvoice = on")
    [mistake] = lab.mistakes
    assert mistake.startswith("lamegame.ini, line 3: ")
    assert advice in mistake
    assert not re.search(r"\b9876\b", mistake)
    assert lab._replace(mistakes=()) == Lab(settings={"sounds": "on", "voice": "on"})


def test_one_wrong_game_does_not_cost_the_others(read):
    lab = read("games = change, crads, words")
    assert lab.games == ("change", "words")
    assert "Did you mean cards?" in lab.mistakes[0]


def test_a_setting_given_twice_is_pointed_out(read):
    lab = read("betting = on\nbetting = off")
    assert not lab.betting
    assert "line 2: betting is also set on line 1" in lab.mistakes[0]


def test_a_file_from_wordpad_gets_one_piece_of_advice(read):
    [mistake] = read("{\\rtf1\\ansi\nbetting = off\\par\n}").mistakes
    assert "Notepad" in mistake


def test_junk_gives_only_a_few_mistakes(tmp_path):
    dice = random.Random(1)
    pieces = [b"games=", b"results=", b"till=", b"pin=", b"\n", b"\n", b"%", b'"', b"[", b"~", b"1"]
    for _ in range(100):
        junk = b"".join(dice.choice([*pieces, dice.randbytes(2)]) for _ in range(300))
        (tmp_path / "lamegame.ini").write_bytes(junk)
        assert 1 <= len(read_lab(tmp_path, GAMES).mistakes) <= 11
