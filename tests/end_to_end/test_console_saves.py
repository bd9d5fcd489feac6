"""What outlasts a run: saved games and results. And the lab's settings."""

import csv
import shutil
from pathlib import Path

import pytest

from tests.support.console import GREETING, console, converse, launch, list_of
from tests.support.luck import ScriptedLuck, landing_on

SAMPLES = Path(__file__).parent / "samples" / "saves-version-1"


@pytest.fixture
def words(tmp_path):
    return "--game", "words", *list_of(tmp_path, "The water cycle")


@pytest.fixture
def export(tmp_path):
    """The exported rows, oldest first, without their times."""

    def rows(**details):
        assert launch("--export-results", tmp_path / "out.csv", **details).status == 0
        lines = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
        return [",".join(row[1:]) for row in csv.reader(lines[:0:-1])]

    return rows


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "lab-01")
    monkeypatch.delenv("CLIENTNAME", raising=False)


def test_resume_goes_on_exactly_where_play_stood_though_the_list_has_changed(words, tmp_path):
    arguments = (*words, "--seed=a", "--players=Owls,Foxes", "--rounds=2", "--rules=friendly")
    moves = ["spin", "z", "spin", "t", "undo", "redo", "solve the water cycle", "give up"]
    whole = console(*arguments, typed=moves).out
    for played in range(len(moves)):
        list_of(tmp_path, "The water cycle")
        console(*arguments, typed=moves[:played])
        rest = console("--resume", *list_of(tmp_path, "Other"), typed=moves[played:]).out
        assert rest.startswith("Continuing Word Wheel.\nRound ")
        assert whole.endswith(rest[rest.index("‹") :]) and rest.count("‹") == len(moves) - played
        assert launch("--text", "--resume").status == 2


def test_a_save_is_never_offered_unasked_nor_on_another_computer(monkeypatch):
    fresh = console(typed=["1", "3.16"]).out
    assert console(typed=["1", "2"]).out == fresh.replace("3.16", "2")
    assert console(typed=["resume", "5"]).after("Change due:") == ["$3.00"]
    monkeypatch.setenv("COMPUTERNAME", "lab-02")
    assert launch("--text", "--resume").status == 2


def test_resume_with_a_game_takes_that_game_s_save(words):
    console("--game=change", typed=["1"])
    console(*words, typed=["quit"])
    assert console("--resume", "--game=change", typed=["3"]).after("Change due:") == ["$2.00"]
    assert launch("--text", "--resume", "--game=cards").status == 2


@pytest.mark.parametrize(
    ("game", "typed", "lines"),
    [
        ("change", ["20"], ["Change due: €16.84"]),
        ("cards", ["Bo"], ["Жанна got an Ace", "Bo got a Jack"]),
        ("numbers", ["75"], ["Spin 4: 3 ==> Green", "Collect $115.00 at the cashier's window."]),
        (
            "words",
            ["redo", "solve the water cycle"],
            ["Robot: -$200 this round, $0 banked", "1. Owls: $10,900"],
        ),
    ],
)
def test_a_save_of_the_first_release_still_replays(lamegame_home, game, typed, lines):
    shutil.copytree(SAMPLES, lamegame_home / "computers" / "lab-01" / "saves")
    said = console("--resume", "--game", game, typed=typed).out.splitlines()
    assert [line for line in lines if line not in said] == []


def test_a_folder_that_cannot_be_written_gets_one_notice(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LAMEGAME_HOME", str(tmp_path / "file" / "home"))
    run = launch("--text", typed=["3", "4", "5", "2", "", "", "5"])
    assert run.status == 0 and run.after("Player 2 got")
    assert run.err.count("\n") == 1 and "Play goes on" in run.err


def test_results_name_the_list_the_puzzles_missed_and_any_help(words, export):
    assert export() == []
    console("--game=change", typed=["1", "2"])
    console("--game=cards", typed=["=1+1", "Ж"], luck=ScriptedLuck(rank=[1, 0]))
    console("--game=numbers", typed=["4", "10"], luck=ScriptedLuck(spin=[1, 1, 0, 2]))
    console(*words, typed=["spin", "undo", "give up"], luck=landing_on(500))
    console(*words, "--players=Owls,:easy", typed=["score 500", "accept"])
    assert export() == [
        "Ж,High Card,,0,wins,,no,no",
        "'=1+1,High Card,,1,wins,,no,no",
        ",Number Wheel,,-30,dollars,,no,no",
        ",Word Wheel,Week 1,0,dollars,THE WATER CYCLE,yes,no",
        "Owls,Word Wheel,Week 1,500,dollars,,no,yes",
    ]


def test_undo_is_remembered_across_a_resume(words, export):
    console(*words, typed=["solve rain", "undo"])
    console("--resume", typed=["solve the water cycle"])
    assert export() == [",Word Wheel,Week 1,0,dollars,,yes,no"]


def test_the_lab_chooses_the_games():
    lab = "games = change, cards"
    menu = "\n1. Make Change\n2. High Card\n3. Quit\nChoose an option: "
    wrong = "Invalid option. Enter a number from 1 to 3.\nChoose an option: "
    converse(f"{GREETING}{menu}‹4›\n{wrong}‹lists›\n{wrong}‹3›\n", lab=lab)
    console("--game=words")
    for option in ("--game=words", "--resume"):
        assert launch("--text", option, lab=lab).status == 2


def test_with_betting_off_number_wheel_only_spins():
    run = console("--game=numbers", typed=["4"], lab="betting = off")
    assert len(run.after("Spin ")) == 4 and "$" not in run.out and "betting" not in run.out


def test_a_mistake_in_the_lab_s_file_is_reported_and_the_rest_applies():
    lab = "beting = off\ntill = gbp"
    run = launch("--text", "--game=change", typed=["1", "2"], lab=lab)
    assert "line 1" in run.err and run.after("Change due:") == ["£1.00"]
    run = launch("--text", "--game=change", "--till=eur", typed=["1", "2"], lab=lab)
    assert run.after("Change due:") == ["€1.00"]


def test_the_lab_s_lists_just_appear(tmp_path):
    list_of(tmp_path, "Photosynthesis")
    run = console(typed=["lists", "7", "lists", "1", "4", "give up"], lab=f"puzzles = {tmp_path}")
    assert run.after("1. Week 1") == ["(1)"] * 2 and run.after("Invalid option. The lists")
    assert run.after("The phrase was:") == ["PHOTOSYNTHESIS"]


@pytest.mark.parametrize("move", ["accept", "pass", "score 1 500", "bank 1 500"])
def test_the_host_needs_the_pin(words, move):
    typed = [move, "427", move, "0427"]
    out = console(*words, "--players=A,B", typed=typed, lab="pin = 0427").out
    refused, allowed = out.split("Teacher's PIN: ")[1:]
    assert refused.startswith("‹427›\nThat is not the teacher's PIN.\nWhat would")
    assert allowed.startswith(("‹0427›\nThe host", "‹0427›\nA passed."))


def test_an_export_shows_the_answers_only_with_the_pin(words, export, tmp_path):
    console(*words, typed=["give up"])
    assert "THE WATER CYCLE" in export(lab="pin = 0427", typed=["0427"])[0]
    for typed in ([], [""]):
        assert export(lab="pin = 0427", typed=typed) == [
            ",Word Wheel,Week 1,0,dollars,(hidden),no,no"
        ]
    wrong = launch("--export-results", tmp_path / "x.csv", lab="pin = 0427", typed=["1"])
    assert wrong.status == 2 and not (tmp_path / "x.csv").exists()


def test_the_teacher_sees_the_whole_class_in_the_lab_s_folder(monkeypatch, tmp_path, export):
    lab = f"results = {tmp_path / 'class'}"
    for name in ("Ann", "Bo"):
        monkeypatch.setenv("LAMEGAME_HOME", str(tmp_path / name))
        console(typed=["name", name, "3", "4", ""], lab=lab)
    monkeypatch.setenv("LAMEGAME_HOME", str(tmp_path / "teacher"))
    assert [row.split(",")[0] for row in export(lab=lab)] == ["Ann", "Bo"]
