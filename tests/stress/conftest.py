import os
import shutil
import subprocess

import pytest

from tests.stress.program import Computer
from tests.support.console import install
from tests.support.screen import private_screen


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return install(tmp_path_factory.mktemp("program"))


@pytest.fixture(scope="session")
def small_screen():
    """The name of a display on which stray keys, typed at a killed window, can reach no other."""
    usual = dict(os.environ)
    with private_screen((1024, 768)):
        # X sends keys to the widget under the pointer. They go with it if the screen changes.
        subprocess.run(["xdotool", "mousemove", "1023", "767"], check=True)
        display = os.environ["DISPLAY"]
        del os.environ["DISPLAY"]
        os.environ.update(usual)
        yield display


@pytest.fixture
def computer(installed, lamegame_home):
    """A lab's computer, with no screen."""
    yield Computer(installed, lamegame_home)
    shutil.rmtree(lamegame_home, ignore_errors=True)


@pytest.fixture
def desktop(computer, small_screen):
    """A lab's computer on which the window can open."""
    return computer.but(display=small_screen)
