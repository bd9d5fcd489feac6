"""Results on a share that comes and goes, among computers whose clocks disagree."""

import os
import shutil
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from controller.storage import disk, error_log, journal
from controller.storage.results import Results
from controller.storage.store import Store
from model.game import Refusal
from model.results import Result
from tests.support.background import until
from tests.support.console import launch
from tests.support.stored import files_naming, plant_results

YEAR = 365 * 24 * 3600


class School:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        self.server = folder / "server"
        self.shared = self.server / "results"
        self.shared.mkdir(parents=True)

    def start(self, account):
        results = Results(Store(self.folder / account), self.shared)
        results.deliver()
        return results

    def run(self, account, *ids, replacing=()):
        """One whole run, in which these games are finished."""
        results = self.start(account)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(time.time()))
        for id in ids:
            results.record([Result(id, when, "Zoltan", "High Card", "", 1, "wins")])
        results.record([], [(when[:10], id) for id in replacing])
        results.flush(30)

    def seen_by(self, account, days=None):
        results = self.start(account)
        ids = [row.id for row in results.load(days)]
        results.flush(30)
        return ids

    @contextmanager
    def down(self):
        self.server.rename(self.folder / "away")
        self.server.write_text("not a folder")
        yield
        self.server.unlink()
        (self.folder / "away").rename(self.server)

    @contextmanager
    def clock(self, fast_by):
        real = time.time
        with self.monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: real() + fast_by)
            patch.setattr(time, "time_ns", lambda: int((real() + fast_by) * 1e9))
            yield


@pytest.fixture
def school(tmp_path, monkeypatch):
    return School(tmp_path, monkeypatch)


def test_what_was_made_while_the_folder_was_down_arrives_once(school):
    with school.down():
        school.run("pupil", "a", "b")
        school.run("pupil", "c")
        school.run("pupil")
    assert school.seen_by("teacher") == []
    school.run("pupil")
    assert sorted(school.seen_by("teacher")) == ["a", "b", "c"]
    files = sorted(school.shared.iterdir())
    school.run("pupil")
    assert sorted(school.shared.iterdir()) == files
    assert list((school.folder / "pupil").glob("waiting/*/*")) == []


def test_a_folder_is_made_at_first_but_not_in_the_place_of_a_drive_that_is_away(school):
    shutil.rmtree(school.server)
    school.run("pupil", "a")
    school.server.rename(school.folder / "away")
    school.run("pupil", "b")
    assert not school.server.exists()
    (school.folder / "away").rename(school.server)
    school.run("pupil")
    assert sorted(school.seen_by("teacher")) == ["a", "b"]


def test_a_run_that_only_shows_the_menu_delivers(school):
    lab = f"results = {school.shared}"
    with school.down():
        launch("--text", "--game", "cards", typed=["Ana", "Ben"], lab=lab)
    assert launch("--text", typed=["q"], lab=lab).err == ""
    assert sorted(row.player for row in school.start("teacher").load(None)) == ["Ana", "Ben"]


def test_copies_on_one_account_may_all_deliver_the_same_parcels(school):
    with school.down():
        school.run("pupil", "a")
    for copy in [school.start("pupil") for _ in range(5)]:
        copy.flush(30)
    assert school.seen_by("teacher") == ["a"]


def test_what_waits_for_one_lab_does_not_go_to_another(school):
    with school.down():
        school.run("pupil", "a")
    other = Results(Store(school.folder / "pupil"), school.server / "other")
    assert other.flush(30)
    assert not (school.server / "other").exists()


def test_a_result_that_was_withdrawn_while_the_folder_was_down_stays_withdrawn(school):
    school.run("pupil", "a")
    with school.down():
        school.run("pupil", "b", "c")
        school.run("pupil", replacing="ab")
    school.run("pupil")
    assert school.seen_by("teacher") == ["c"]


@pytest.mark.parametrize("fast_by", [YEAR, 0, -YEAR])
def test_erased_results_never_come_back_and_those_never_seen_still_arrive(school, fast_by):
    waiting = school.folder / "pupil" / "waiting"
    with school.clock(fast_by):
        with school.down():
            school.run("pupil", "erased")
            school.run("late pupil", "unseen")
        shutil.copytree(waiting, school.folder / "parcels")
        school.run("pupil")
    # As if it had been killed between delivering a parcel and dropping it.
    shutil.copytree(school.folder / "parcels", waiting, dirs_exist_ok=True)
    school.start("teacher").erase_all()
    with school.clock(fast_by):
        school.run("pupil")
    assert files_naming("Zoltan", school.shared) == []
    assert school.seen_by("pupil") == []
    assert files_naming("Zoltan", school.folder / "pupil") == []
    school.run("late pupil")
    assert school.seen_by("teacher") == ["unseen"]


def test_an_erased_result_does_not_slip_away_by_being_delivered_meanwhile(school, monkeypatch):
    with school.down():
        school.run("pupil", "erased")
    shutil.copytree(school.folder / "pupil", school.folder / "copy")
    school.run("copy")
    school.start("teacher").erase_all()
    erasing, moved = threading.Event(), threading.Event()
    stop_waiting, take_out = journal.stop_waiting, journal.take_out

    def move_at_the_worst_moment(*what):
        erasing.wait(0.3)
        stop_waiting(*what)
        moved.set()

    def take_out_too_late(*what):
        erasing.set()
        assert moved.wait(30)
        take_out(*what)

    monkeypatch.setattr(journal, "stop_waiting", move_at_the_worst_moment)
    monkeypatch.setattr(journal, "take_out", take_out_too_late)
    assert school.seen_by("pupil") == []
    assert files_naming("Zoltan", school.folder / "pupil") == []


def test_nothing_is_erased_while_the_folder_is_down(school):
    school.run("teacher", "a")
    with school.down():
        school.run("teacher", "b")
        with pytest.raises(Refusal, match=r"Nothing was erased.*cannot be reached"):
            school.start("teacher").erase_all()
    school.run("teacher")
    assert sorted(school.seen_by("another")) == ["a", "b"]


def test_a_save_cannot_choose_where_its_withdrawal_is_written(school):
    results = school.start("pupil")
    results.record([], [("../../out", "a")])
    results.flush(30)
    assert [path.parent for path in school.server.rglob("*.*")] == [school.shared]


def test_rows_from_a_wrong_clock_are_in_todays_results_and_do_not_stay_on_top(school):
    for id, fast_by in (("fast", YEAR), ("slow", -YEAR), ("right", 0)):
        with school.clock(fast_by):
            school.run(id, id)
    assert school.seen_by("teacher", days=0) == ["right", "slow", "fast"]
    assert school.start("teacher").gather(0, patience=30).misdated == 1
    with school.clock(-YEAR):
        school.run("slow", replacing=["slow"])
    assert school.seen_by("teacher", days=0) == ["right", "fast"]


@pytest.mark.parametrize("fast_by", [YEAR, -YEAR])
def test_drafts_are_swept_by_the_folders_own_clock(school, fast_by):
    live, abandoned = (school.shared / f"{name}{disk.HALF_WRITTEN}" for name in "ab")
    live.touch()
    abandoned.touch()
    os.utime(abandoned, (time.time() - 7200,) * 2)
    with school.clock(fast_by):
        assert disk.names_in(school.shared) == []
    assert list(school.shared.iterdir()) == [live]


def test_logs_dated_next_year_do_not_push_out_newer_ones(tmp_path, monkeypatch):
    logs = []
    for run in range(error_log.MOST_FILES + 3):
        monkeypatch.setenv("COMPUTERNAME", f"pc{run}")
        logs.append(error_log.log_error(tmp_path, ValueError()))
        if run < error_log.MOST_FILES:
            os.utime(logs[-1], (time.time() + YEAR,) * 2)
    assert set((tmp_path / "errors").iterdir()) == set(logs[3:])


@pytest.fixture
def hung(school, monkeypatch):
    """A file in the lab's folder that does not open until it is released."""
    today, release, read = time.strftime("%Y-%m-%d"), threading.Event(), Path.read_bytes
    path = plant_results(school.shared, today, [Result("late", today, "", "", "", 1, "wins")])
    monkeypatch.setattr(
        Path, "read_bytes", lambda one: (one != path or release.wait(60)) and read(one)
    )
    monkeypatch.setattr("controller.storage.results.LONG_WAIT_SECONDS", 1)
    school.run("pupil", "a")
    yield path, release
    release.set()


def test_a_file_that_hangs_is_named_and_its_rows_follow(school, hung):
    path, release = hung
    results = school.start("teacher")
    results.gather(30, patience=0.01)
    until(lambda: results.late == [path])
    assert [row.id for row in results.so_far().rows] == ["a"]
    release.set()
    until(lambda: not results.late)
    assert [row.id for row in results.so_far().rows] == ["a", "late"]


@pytest.mark.parametrize("export", [False, True])
def test_the_console_gives_what_came_and_names_what_did_not(school, hung, export):
    csv = school.folder / "out.csv"
    options = ("--export-results", csv) if export else ("--text",)
    run = launch(*options, typed=["results", "q"], lab=f"results = {school.shared}")
    assert hung[0].name in run.err
    assert "Zoltan" in (csv.read_text(encoding="utf-8") if export else run.out)


def test_erasing_waits_for_a_file_that_hangs_and_names_it(school, hung):
    with pytest.raises(Refusal, match=f"Nothing was erased.*{hung[0].name}"):
        school.start("teacher").erase_all()
