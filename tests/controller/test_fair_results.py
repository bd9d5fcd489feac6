"""One row for each game that stands, marked if it was helped, within what the lab allows."""

import shutil
from pathlib import Path

import pytest

from controller.catalog import kind_named
from controller.options import Options
from controller.room import Room
from controller.sitting import sit
from controller.storage.journal import key_of
from controller.storage.lab import Lab
from controller.storage.lab_parser import read_lab
from controller.storage.personal import saves
from controller.table import new_table, resumed_table
from model.game import Move
from tests.support.console import console, launch, list_of

NAMES = (Move("first name", "Ana"), Move("second name", "Ben"))
SAMPLES = Path(__file__).parent / "storage" / "samples"


@pytest.fixture
def run(lamegame_home):
    """Starts a copy of the program, once the others have written what they have."""
    rooms = []

    def start(lab=None, system=None, pupil="", **options):
        for room in rooms:
            room.close()
        rooms.append(Room(Options(**options), lamegame_home, lab or Lab(), system or {}))
        rooms[-1].pupil = pupil
        return rooms[-1]

    yield start
    for room in rooms:
        room.close()


def words(room):
    return new_table(sit(room), kind_named("words"))


def resume(room):
    return resumed_table(sit(room), room.unfinished()[0])


def solve(table):
    table.act(Move("solve", table.game.round.puzzle.phrase))


def deal(table, *names):
    table.stays_open = True
    table.act(*names, Move("deal"))
    return table


def rows(run):
    return run().results.load(None)


def test_two_copies_that_finish_one_save_both_count(run):
    first = words(run())
    second = resume(run())
    solve(first)
    solve(second)
    assert len(rows(run)) == 2


def test_undoing_the_last_move_withdraws_the_result_until_it_is_finished_again(run):
    table = words(run())
    solve(table)
    table.undo()
    assert rows(run) == []
    table.redo()
    assert len(rows(run)) == 1
    table.undo()
    solve(resume(run()))
    assert [row.helped_by for row in rows(run)] == ["undo"]


def test_a_kill_just_after_the_result_does_not_count_the_game_twice(run, monkeypatch):
    monkeypatch.setattr(saves, "LONGEST_WAIT_SECONDS", 60)
    table = words(run())
    table.sitting.saves.discard = lambda id: None
    solve(table)
    assert len(rows(run)) == 1
    solve(resume(run()))
    assert len(rows(run)) == 1


def test_a_running_tally_counts_once_across_runs_and_twice_if_two_copies_go_on(run):
    first = deal(deal(new_table(sit(run()), kind_named("cards")), *NAMES))
    second = deal(resume(run()))
    assert sorted(row.points for row in rows(run)) == sorted(second.game.wins)
    deal(first)
    assert len(rows(run)) == 4
    while first.history.moves:
        first.undo()
    assert len(rows(run)) == 2


def test_a_tally_saved_by_the_first_release_goes_on_in_its_one_row(run, lamegame_home, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "LAB-01")
    monkeypatch.delenv("CLIENTNAME", raising=False)
    shutil.copytree(SAMPLES / "released-tally", lamegame_home, dirs_exist_ok=True)
    before = rows(run)
    deal(resume(run()))
    after = rows(run)
    assert len(before) == len(after) == 2
    assert before[0].id != after[0].id


def test_stored_parcels_withdrawals_and_erasures_are_still_read(run, lamegame_home, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "LAB-01")
    monkeypatch.delenv("CLIENTNAME", raising=False)
    shutil.copytree(SAMPLES / "version-1-additions", lamegame_home, dirs_exist_ok=True)
    shared = lamegame_home / "shared"
    [parcel] = lamegame_home.glob("waiting/results/*")
    parcel.rename(parcel.with_name(f"{key_of(shared)}-{parcel.name.partition('-')[2]}"))
    run(Lab(results=shared)).close()
    shutil.rmtree(lamegame_home / "results")
    room = run(Lab(results=shared), seed="otter", pupil="Ana")
    assert [(row.player, row.helped_by) for row in room.results.load(None)] == [("Ana", "replay")]
    assert resume(room).replayed
    assert deal(new_table(sit(room), kind_named("cards")), *NAMES).replayed
    assert room.take_notices() == []


@pytest.mark.parametrize("in_a_new_run", [False, True])
def test_a_class_code_typed_again_marks_the_result(run, in_a_new_run):
    room = run(seed="otter", pupil="Ana")
    first = words(room)
    first.act(Move("give up"))
    first.undo()
    room = run(seed="otter", pupil="ana") if in_a_new_run else room
    room.dealer.use_code("otter")
    words(room)
    solve(resume(run(pupil="Ana")) if in_a_new_run else resume(room))
    [row] = rows(run)
    assert (row.helped_by, row.undo_used) == ("replay", True)


def test_another_pupil_list_or_game_number_is_no_replay_nor_is_a_mere_look(run, tmp_path):
    words(run(seed="otter", pupil="Ana"))
    room = run(seed="otter", pupil="Ana")
    solve(words(room))
    solve(words(room))
    solve(words(run(seed="otter", pupil="Ben")))
    _, another_list = list_of(tmp_path, "ZEBRA FINCH")
    solve(words(run(seed="otter", pupil="Ana", puzzles=[str(another_list)])))
    assert [row.helped_by for row in rows(run)] == [""] * 4


@pytest.mark.parametrize(
    ("before", "command"),
    [(["pass", "1234"], "undo"), (["pass", "1234", "undo", "1234"], "redo"), (["give up"], "undo")],
)
@pytest.mark.parametrize("pin", ["1234", "guess"])
def test_in_the_console_the_hosts_moves_and_a_shown_answer_need_the_pin(before, command, pin):
    options = ("--game", "words", "--players", "Ana,Ben", "--rounds", "2")
    out = launch("--text", *options, typed=[*before, command, pin], lab="pin = 1234").out
    assert f"‹{command}›\nTeacher's PIN: ‹{pin}›" in out
    assert ("That is not the teacher's PIN." in out) == (pin == "guess")


def test_a_pupils_own_move_is_undone_with_no_pin():
    out = console("--game", "words", typed=["solve", "no", "undo", "redo"], lab="pin = 1234").out
    assert "was undone" in out and "PIN" not in out


def test_saves_that_the_lab_forbids_are_kept_but_neither_offered_nor_in_the_way(run):
    room = run()
    allowed = words(room)
    for _ in range(10):
        new_table(sit(room), kind_named("numbers")).act(Move("spins", "4"), Move("bet", "5"))
    for lab in (Lab(betting=False), Lab(games=("words",))):
        assert [saved.id for saved in run(lab).unfinished()] == [allowed.id]
    refused = launch("--text", "--resume", "--game", "numbers", lab="betting = off")
    assert refused.status == 2 and "lamegame.ini allows" in refused.err
    assert [saved.game for saved in run().unfinished()] == ["numbers"] * 9


@pytest.mark.parametrize(
    ("labs", "pupils", "speak", "voice"),
    [("", "", False, "on"), ("off", "", False, "off"), ("on", "off", False, "off"),
     ("off", "on", False, "on"), ("off", "off", True, "on")],
)  # fmt: skip
def test_a_persons_choice_of_voice_outranks_the_screen_reader_flag(run, labs, pupils, speak, voice):
    if pupils:
        run().settings.choose("voice", pupils)
    lab = Lab(settings={"voice": labs} if labs else {})
    assert run(lab, {"voice": "on"}, speak=speak).settings["voice"] == voice


def lab_of(folder, line):
    (folder / "lamegame.ini").write_text(line)
    return read_lab(folder, {"words": "Word Wheel"})


@pytest.mark.parametrize("key", ["results", "puzzles", "pin", "games"])
@pytest.mark.parametrize("word", ["off", "None", "NO", "false", "disabled", "n/a"])
def test_a_word_for_nothing_sets_nothing_and_says_so(tmp_path, key, word):
    lab = lab_of(tmp_path, f"{key} = {word}")
    [mistake] = lab.mistakes
    assert f"line 1: {key} = {word} " in mistake
    assert lab._replace(mistakes=()) == Lab()
    assert lab_of(tmp_path, f'{key} = "{word}"') == lab


def test_a_word_for_yes_is_asked_about_and_a_path_means_the_very_word(tmp_path):
    lab = lab_of(tmp_path, "results = on\npin = yes")
    assert (lab.results, lab.pin) == (None, "yes")
    assert "Which folder?" in lab.mistakes[0] and "Choose your own" in lab.mistakes[1]
    assert lab_of(tmp_path, "results = ./off") == Lab(results=tmp_path / "off")
    assert lab_of(tmp_path, "pin = 0") == Lab(pin="0")
