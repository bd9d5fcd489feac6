"""What only a real process shows: pipes, signals, encodings, and a missing screen or Tk."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.support.console import GREETING, LAUNCHER, MENU, console, install, list_of


@contextmanager
def started(*arguments, launcher=LAUNCHER, **variables):
    environment = {**os.environ, "PYTHONUNBUFFERED": "", **variables}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    if sys.platform != "win32":  # A background job inherits an ignored Ctrl+C.
        pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([sys.executable, launcher, *arguments], env=environment, **pipes) as run:
        watchdog = threading.Timer(30, run.kill)
        watchdog.start()
        try:
            yield run
        finally:
            watchdog.cancel()
            run.kill()


def read_until(run, prompt):
    seen = b""
    while not seen.endswith(prompt):
        seen += (byte := run.stdout.read(1))
        assert byte, f"The prompt never came, only {seen}."


def answer(run, line):
    run.stdin.write(line + b"\n")
    run.stdin.flush()


def ending(run, typed=b""):
    out, err = run.communicate(typed)
    return run.returncode, out.decode().replace("\r", ""), err.decode().replace("\r", "")


def test_prompts_are_flushed_and_end_of_input_ends_it_quietly():
    with started("--text") as run:
        read_until(run, b"Choose an option: ")
        answer(run, b"1")
        read_until(run, b"Amount owed: ")
        assert ending(run) == (0, "\n", "")


@pytest.mark.only_on("linux", "darwin")
def test_ctrl_c_ends_it_quietly():
    with started("--text") as run:
        read_until(run, b"Choose an option: ")
        run.send_signal(signal.SIGINT)
        run.wait()
        assert ending(run) == (0, "", "")


def test_a_kill_loses_no_move():
    with started("--text", "--game=change") as run:
        answer(run, b"3.16")
        read_until(run, b"Amount paid: ")
    assert console("--resume", typed=["20"]).after("Change due:") == ["$16.84"]


def test_a_closed_pipe_ends_it_quietly(lamegame_home):
    with started("--text") as run:
        read_until(run, b"Choose an option: ")
        run.stdout.close()
        answer(run, b"1")
        assert (run.stderr.read(), run.wait()) == (b"", 0)
    assert not (lamegame_home / "errors").exists()


def test_a_wrong_option_gives_status_2():
    with started("--txet") as run:
        assert ending(run) == (
            2,
            "",
            "lamegame: unrecognized arguments: --txet (--help lists the options)\n",
        )


def test_pipes_carry_utf_8_whatever_the_system_s_code_page(tmp_path):
    with started("--text", "--game=cards", PYTHONIOENCODING="ascii") as run:
        assert "Жанна got" in ending(run, "\ufeffЖанна\r\n".encode() + b"\xff\n")[1]
    with started("--check-puzzles", list_of(tmp_path, "Łódź")[1], PYTHONIOENCODING="ascii") as run:
        assert ending(run)[1].startswith("Science\tŁÓDŹ\t")


@pytest.mark.only_on("linux")
def test_with_no_screen_it_says_so_and_plays_in_the_console():
    with started(DISPLAY="") as run:
        status, out, err = ending(run, b"5\n")
    assert (status, out, err.count("\n")) == (0, GREETING + MENU, 1)
    assert "no screen" in err and "DISPLAY" in err


def test_with_no_tk_it_says_so_and_plays_in_the_console(tmp_path):
    (tmp_path / "tkinter.py").write_text("raise ImportError('no libtcl', name='_tkinter')")
    with started(PYTHONPATH=str(tmp_path)) as run:
        status, out, err = ending(run, b"5\n")
    assert (status, out, err.count("\n")) == (0, GREETING + MENU, 1)
    assert "no Tk" in err and "python3-tk" in err


def test_the_lab_s_file_is_found_beside_the_launcher(tmp_path):
    install(tmp_path)
    (tmp_path / "lamegame.ini").write_text("games = cards")
    with started("--text", launcher=tmp_path / LAUNCHER.name) as run:
        assert "\n1. High Card\n2. Quit\n" in ending(run)[1]
