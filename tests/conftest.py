"""What every test shares: a home of its own, a screen on request, and which tests run.

A test that cannot run fails. One that belongs to a platform says so with `only_on` and is left
out elsewhere, so that in CI a skip can always be treated as a fault.
"""

import gc
import os
import sys
import tempfile
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.support.screen import LARGEST, private_screen
from tests.support.x_server import server_at

HOUR = 3600

# Or every worker, and each of the hundreds of copies that tests start, would compile it all afresh.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["LANGUAGE"] = "en"  # Whatever the developer's own is.

if sys.platform == "win32":
    # Wine 8 lacks this function. Without it, shutil copies files as it does elsewhere.
    vars(sys.modules["_winapi"]).pop("CopyFile2", None)


@pytest.fixture(scope="session")
def screen():
    """A screen for real windows: on Linux, one for each worker."""
    with private_screen():
        yield


@pytest.fixture(autouse=True)
def pointer_out_of_the_way(request):
    """Left where the last test had it, it might pick an item of a menu that opens beneath it."""
    if "screen" in request.fixturenames and sys.platform == "linux":
        request.getfixturevalue("screen")
        server_at(os.environ["DISPLAY"]).send("Motion", -1, LARGEST[0] // 2, LARGEST[1] // 2)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from the other temporary folders, which pytest lists for every `tmp_path`."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def lamegame_home(homes, monkeypatch):
    """Keep every test away from the developer's own settings, saves and results."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("LAMEGAME_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def same_luck_every_time(request, monkeypatch):
    """A run with no --seed gets its own from the test's name, so that a failure can be repeated."""
    dice = Random(request.node.name)
    monkeypatch.setattr("controller.dealer.new_id", lambda: dice.randbytes(8).hex())


@pytest.fixture(autouse=True)
def smooths_when_asked(request, monkeypatch):
    """Smoothing pictures is a third of a window's work, so it waits for `come_to_rest`."""
    if "screen" in request.fixturenames:
        monkeypatch.setattr("view.pictures.picture.FINISHING_MILLISECONDS", 1000 * HOUR)


@pytest.fixture(autouse=True)
def no_fsync(request, monkeypatch):
    """Only a power cut would show the difference. Storage's tests and real processes do wait."""
    if not request.node.nodeid.startswith("tests/controller/storage/"):
        monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture
def waits_for_a_key(monkeypatch):
    """No animation or pause ends by itself, so a slow computer can still look in the middle."""
    monkeypatch.setattr("view.window.TIME_SHARE", defaultdict(lambda: HOUR))
    monkeypatch.setattr(
        "controller.games.word_wheel.playing.COMPUTER_PAUSE_SECONDS", defaultdict(lambda: HOUR)
    )


@pytest.fixture
def times(request):
    """Picks how often a stress test repeats: `times(short, full)`."""
    return lambda short, full: full if request.config.getoption("--full-stress") else short


def pytest_addoption(parser):
    parser.addoption("--full-stress", action="store_true", help="run tests/stress at full size")
    parser.addoption("--half", type=int, choices=(0, 1), help="run only every second test")
    parser.addoption("--long", action="store_true", help="also run the tests marked `long`")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: runs only with --long")
    config.addinivalue_line("markers", "only_on(*platforms): runs only on these `sys.platform`s")


def pytest_collection():
    gc.disable()  # Nearly all that is made now is kept.


def pytest_collection_modifyitems(config, items):
    def wanted(item):
        here = all(sys.platform in mark.args for mark in item.iter_markers("only_on"))
        return here and (config.getoption("--long") or not item.get_closest_marker("long"))

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)
    if (half := config.getoption("--half")) is not None:
        items[:] = sorted(items, key=lambda item: item.nodeid)[half::2]
    elif hasattr(config, "workerinput") and not config.getoption("--long"):
        _order_for_workers(items)


def _order_for_workers(items):
    """One from each file in turn, so that tests which wait run beside tests which work.

    The many quick ones come last, so that no worker is left alone with a long one.
    """
    places = defaultdict(count)
    quick = ("tests/model/", "tests/controller/")
    items.sort(key=lambda item: (item.nodeid.startswith(quick), next(places[item.path])))


def pytest_collection_finish():
    gc.freeze()  # Or the collection after each window would look through every test again.
    gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report
