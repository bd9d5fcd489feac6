import subprocess
import sys
from pathlib import Path

import pytest

from controller.storage.personal.settings import check_value
from view import system

ASK_AWARENESS = """
import ctypes, sys
from view.system import declare_dpi_aware
declare_dpi_aware()
sys.exit(not ctypes.windll.user32.IsProcessDPIAware())
"""


def test_what_the_system_suggests_are_real_settings():
    for key, value in system.system_defaults().items():
        check_value(key, value)


def test_orca_is_found_among_the_processes(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    for folder in ("speech-dispatcher", "1", "22", "333"):
        (tmp_path / folder).mkdir()
    (tmp_path / "22" / "comm").write_bytes(b"orca-slicer\n")
    assert not system.orca_is_running(str(tmp_path))
    (tmp_path / "333" / "comm").write_bytes(b"orca\n")
    assert system.orca_is_running(str(tmp_path))


@pytest.mark.only_on("win32")
@pytest.mark.parametrize(
    ("switches", "registry", "expected"),
    [
        ({0x1042: 1}, {}, {}),
        ({0x1042: 0, 0x46: 1}, {}, {"reduced_motion": "on", "screen_reader": "on"}),
        ({0x42: 1}, {"TextScaleFactor": 140}, {"theme": "contrast", "text_size": "150"}),
        (
            {0x42: 126},
            {"RunningState": 1, "TextScaleFactor": 225},
            {"screen_reader": "on", "text_size": "200"},
        ),
    ],
)
def test_windows_settings_become_defaults(monkeypatch, switches, registry, expected):
    import ctypes

    def answer(question, size, pointer, _):
        if question in switches:
            setattr(pointer._obj, "flags" if size else "value", switches[question])

    monkeypatch.setattr(ctypes.windll.user32, "SystemParametersInfoW", answer)
    monkeypatch.setattr(system, "registry_number", lambda _, name: registry.get(name, 0))
    assert system.system_defaults() == expected


@pytest.mark.only_on("win32")
def test_a_build_hands_its_dll_folder_to_no_other_program(monkeypatch, tmp_path):
    import ctypes

    kernel, folder = ctypes.windll.kernel32, ctypes.create_unicode_buffer(1000)
    kernel.SetDllDirectoryW(str(tmp_path))  # As PyInstaller does.
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    system.restore_library_path()
    kernel.GetDllDirectoryW(len(folder), folder)
    assert folder.value == ""


@pytest.mark.only_on("win32")
def test_windows_is_told_that_we_scale_for_ourselves():
    command = [sys.executable, "-c", ASK_AWARENESS]
    assert subprocess.run(command, cwd=Path(__file__).parents[2], timeout=60).returncode == 0
