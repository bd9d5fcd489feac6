"""Fill the disk, or remove the folder, in mid-game: one notice, play goes on, saving resumes."""

import errno
import random
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.background import until

SMALL_DISK_BYTES = 256 * 1024
MATCH = ("--game=words", "--players=Owls,Foxes", "--rounds=2")


@contextmanager
def small_disk(folder):
    """A folder on a disk of its own, or None if the system does not let us mount one."""
    script = f'mount -t tmpfs -o size={SMALL_DISK_BYTES} tmpfs "$0" && echo mounted && cat'
    # The mount is private to this process, so it cannot outlive the test.
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        yield Path(f"/proc/{holder.pid}/root{folder}") if holder.stdout.readline() else None


@contextmanager
def filled(run):
    filler = run.computer.home.with_name("filler")
    with pytest.raises(OSError) as refusal:
        filler.write_bytes(bytes(2 * SMALL_DISK_BYTES))
    assert refusal.value.errno == errno.ENOSPC
    yield
    filler.unlink()


@contextmanager
def limited(run):
    import resource

    usual = resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def removed(run):
    def is_gone():
        shutil.rmtree(run.computer.home, ignore_errors=True)  # A save may be under way.
        return not run.computer.home.exists()

    until(is_gone)
    yield


@pytest.fixture
def seat_and_trouble(request, computer, tmp_path):
    if request.param == "removed":
        yield computer.but(home=tmp_path / "home"), removed
        return
    with small_disk(tmp_path) as disk:
        trouble = filled if disk else limited
        print(f"The disk is {trouble.__name__}.")
        yield computer.but(home=(disk or tmp_path) / "home"), trouble


class InConsole:
    def __init__(self, computer):
        self.run = computer.console(*MATCH)
        self.run.answer(until="What would")

    def set_score(self, dollars):
        self.run.answer(f"score {dollars}", until=f"winnings are: ${dollars}\n")

    def finish_the_match(self):
        self.run.type("accept", "accept")
        assert self.run.finish() == 0


class InWindow:
    def __init__(self, computer):
        self.run = computer.window(*MATCH)
        self.run.wait_until_ready()

    def set_score(self, dollars):
        self.run.press("F7", "3", f"Tab Tab {' '.join(str(dollars))} Return")
        assert self.run.sight["game"][-1].endswith(f"${dollars}")

    def finish_the_match(self):
        self.run.press("F7", "1", "n", "F7", "1")
        self.run.quit()


def resumes_with(computer, dollars):
    with computer.console("--resume") as run:
        run.finish()
    return f"winnings are: ${dollars}\n" in run.out


def plays_through(computer, trouble, kind, number):
    dice = random.Random(number)
    scores = iter(dice.sample(range(1, 1000), 20))
    shutil.rmtree(computer.home, ignore_errors=True)
    front = kind(computer)
    with front.run as run:
        for _ in range(dice.randrange(3)):
            front.set_score(next(scores))
        until(lambda: computer.saves)
        with trouble(run):
            for _ in range(dice.randint(1, 3)):
                front.set_score(next(scores))
            until(lambda: front.set_score(next(scores, 1)) or run.notices)
        front.set_score(last := dice.randrange(1, 1000))
        until(lambda: resumes_with(computer, last))
        front.finish_the_match()
    [notice] = run.notices
    assert "Play goes on" in notice or notice.endswith("…")
    assert trouble is removed or "the disk is full" in notice
    assert computer.error_log == "" and computer.saves == []
    assert sorted(row["Player"] for row in computer.exported()) == ["Foxes", "Owls"]
    assert {path.suffix for path in computer.home.rglob("*.*")} <= {".json", ".journal"}


FULL = pytest.param("full", marks=pytest.mark.only_on("linux"))


@pytest.mark.parametrize("seat_and_trouble", [FULL, "removed"], indirect=True)
def test_in_the_console(seat_and_trouble, times):
    for number in range(times(1, 20)):
        plays_through(*seat_and_trouble, InConsole, number)


@pytest.mark.only_on("linux")
@pytest.mark.parametrize("seat_and_trouble", ["full", "removed"], indirect=True)
def test_in_the_window(seat_and_trouble, small_screen, times):
    computer, trouble = seat_and_trouble
    for number in range(times(1, 10)):
        plays_through(computer.but(display=small_screen), trouble, InWindow, number + 2)


@pytest.mark.only_on("linux")
def test_a_game_finished_on_a_full_disk_reaches_the_results_once_there_is_room(computer):
    with computer.console() as run:
        run.answer("4", until="What would")
        with limited(run):
            run.answer("give up", until="Choose an option")
            run.answer("4", until="What would")
            until(lambda: run.notices)
        assert run.finish() == 0
    assert len(run.notices) == len(computer.exported()) == len(computer.saves) == 1
