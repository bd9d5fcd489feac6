"""The standard streams, tried in programs of their own, and the console version's start."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from controller.console import launch
from controller.notices import notices
from model.game import Refusal
from tools.machine.commands import ROOT
from view.system import restore_library_path

PREPARE = (
    "from controller.streams import *; import sys; prepare_streams(False); prepare_streams(True)\n"
)


def python(code, typed=b"", program=sys.executable):
    return subprocess.run(
        [program, "-c", code],
        input=typed,
        capture_output=True,
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        timeout=60,
    )


def test_redirected_streams_are_utf_8_whatever_the_system_says():
    result = python(PREPARE + "name = input(); print(name); sys.exit(name)", "José Ж\n".encode())
    assert result.stdout.decode().strip() == result.stderr.decode().strip() == "José Ж"


@pytest.mark.parametrize(
    ("typed", "read"), [(b"\xef\xbb\xbf1\n", "'1'"), (b"caf\xe9\n", r"'caf\ufffd'")]
)
def test_odd_bytes_are_read_without_an_error(typed, read):
    assert python(PREPARE + "print(ascii(input()))", typed).stdout.decode().strip() == read


def test_half_a_character_is_printed_without_an_error():
    assert python(PREPARE + r"print('a\ud83db')").stdout.strip() == b"a?b"


def test_preparing_again_loses_no_input():
    result = python(PREPARE + "input(); prepare_streams(True); print(input())", b"one\ntwo\n")
    assert result.stdout.strip() == b"two"


def test_a_pipe_counts_as_a_reader():
    assert python(PREPARE + "print(has_reader())").stdout.strip() == b"True"


def test_missing_streams_are_empty_and_have_no_reader():
    closed = "import sys; sys.stdin = sys.stdout = sys.stderr = None\n"
    uses = "print('lost', flush=True); sys.exit(40 + has_reader() + len(sys.stdin.readline()))"
    assert python(closed + PREPARE + uses).returncode == 40


@pytest.mark.only_on("win32")
def test_pythonw_keeps_what_was_redirected():
    pythonw = Path(sys.executable).with_name("pythonw.exe")
    result = python(PREPARE + "print(input(), has_reader())", "Ж\n".encode(), pythonw)
    assert result.stdout.decode().strip() == "Ж True"


AT_A_PROMPT = """
import ctypes, msvcrt, os, subprocess, sys
pythonw, code = sys.argv[1:]
launch = "import subprocess, sys; subprocess.run(sys.argv[1:], creationflags=8)"  # Detached.
subprocess.run([pythonw, "-c", launch, pythonw, "-c", code])
screen = ctypes.c_void_p(msvcrt.get_osfhandle(os.open("CONOUT$", os.O_RDWR)))
text, count = ctypes.create_unicode_buffer(41), ctypes.byref(ctypes.c_ulong())
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(screen, text, 40, 0, count)
print(ascii(text.value.strip()))
"""


@pytest.mark.only_on("win32")
def test_pythonw_prints_to_the_prompt_that_started_its_launcher():
    pythonw = Path(sys.executable).with_name("pythonw.exe")
    code = "from controller.streams import *; prepare_streams(False); print('Ж', has_reader())"
    result = subprocess.run(
        [sys.executable, "-c", AT_A_PROMPT, pythonw, code],
        input=b"",
        capture_output=True,
        cwd=ROOT,
        creationflags=subprocess.CREATE_NO_WINDOW,
        timeout=60,
    )
    assert result.stdout.decode().strip() == ascii("Ж True"), result.stderr


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    """Makes a stand-in for a terminal the only program at hand, and gives what it was asked."""
    told = tmp_path / "told"
    os.mkfifo(told)
    program = tmp_path / "gnome-terminal"
    program.write_text(
        f"#!{sys.executable}\nimport json, os, sys\n"
        f"with open({str(told)!r}, 'w') as f: json.dump([sys.argv[1:], dict(os.environ)], f)\n"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda: json.loads(told.read_text())


@pytest.mark.only_on("linux")
def test_the_console_version_is_this_program_with_its_arguments_kept_whole(terminal):
    launch.open_console_version(["--puzzles", "my list; $HOME.txt"])
    launcher = str(ROOT / "lamegame.pyw")
    assert terminal()[0] == [
        *("--", sys.executable, launcher, "--text", "--puzzles", "my list; $HOME.txt")
    ]


@pytest.mark.only_on("linux")
@pytest.mark.parametrize("libraries", [None, "/opt/school"])
def test_a_packed_program_does_not_lend_its_unpacked_files(terminal, monkeypatch, libraries):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/tmp/_MEI1")
    if libraries:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", libraries)
    restore_library_path()
    launch.open_console_version([])
    command, environment = terminal()
    assert command == ["--", sys.executable, "--text"]
    assert environment.get("LD_LIBRARY_PATH") == libraries
    assert environment["PYINSTALLER_RESET_ENVIRONMENT"] == "1"


@pytest.mark.only_on("linux")
def test_with_no_terminal_the_refusal_gives_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match=r"Install xterm.*--text"):
        launch.open_console_version([])


def test_notices_are_those_that_the_build_packed(tmp_path, monkeypatch):
    assert "no other software" in notices()
    (tmp_path / "NOTICES.txt").write_text("© Somebody", encoding="utf-8")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    assert notices() == "© Somebody"
