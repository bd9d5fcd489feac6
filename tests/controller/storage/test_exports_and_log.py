import errno
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from controller.storage import error_log
from controller.storage.error_log import log_error
from controller.storage.exports import open_in_its_program, write_file
from model.game import Refusal


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "José Ж.csv"
    path.write_bytes(b"old")
    return path


def test_an_export_replaces_the_file_and_leaves_nothing_else(old):
    write_file(old, b"new\r\n")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"new\r\n"]


@pytest.mark.parametrize(("name", "cause"), [("no/a.csv", "no such folder"), ("", "is a folder")])
def test_a_wrong_place_is_named(tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        write_file(tmp_path / name, b"new")


def test_a_read_only_file_is_kept(old):
    old.chmod(0o444)
    with pytest.raises(Refusal, match="read-only"):
        write_file(old, b"new")
    assert old.read_bytes() == b"old"


def test_a_full_disk_keeps_the_old_file(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="disk is full"):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.only_on("win32")
def test_a_file_that_is_open_elsewhere_is_named_as_that(old):
    with old.open(), pytest.raises(Refusal, match="Excel"):
        write_file(old, b"new")


@pytest.mark.only_on("linux", "darwin")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_errors_are_logged_with_their_traceback(tmp_path):
    log_error(tmp_path, ValueError("first \ud83d Ж"))
    with pytest.raises(ZeroDivisionError) as caught:
        divmod(1, 0)
    text = log_error(tmp_path, caught.value).read_text(encoding="utf-8")
    assert "first ? Ж" in text
    assert "divmod(1, 0)" in text


def test_the_log_is_bounded_and_keeps_the_latest(tmp_path, monkeypatch):
    for number in range(40):
        path = log_error(tmp_path, ValueError(f"{'x' * 50_000} number {number}"))
    assert path.stat().st_size < 120_000
    assert "number 39" in path.read_text()
    for number in range(40):
        monkeypatch.setenv("COMPUTERNAME", f"pc{number}")
        path = log_error(tmp_path, ValueError())
    assert len(os.listdir(path.parent)) == error_log.MOST_FILES
    assert path.exists()


def test_a_log_that_cannot_be_written_is_no_further_error(old):
    assert log_error(old, ValueError()) is None


@pytest.mark.only_on("linux", "darwin")
def test_a_file_is_opened_with_no_shell_and_a_failure_is_told(tmp_path, monkeypatch):
    commands, statuses = [], [0, 3]

    def start_program(command, **options):
        commands.append((command[1:], options.get("shell")))
        return SimpleNamespace(wait=lambda _: statuses.pop(0))

    monkeypatch.setattr("subprocess.Popen", start_program)
    monkeypatch.chdir(tmp_path)
    open_in_its_program(Path("-a; b.csv"))
    assert commands == [([str(tmp_path / "-a; b.csv")], None)]
    with pytest.raises(Refusal, match="The file is saved"):
        open_in_its_program(Path("a.csv"))
