"""The test command's own promises."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import check
from tools.machine import packages, pythons
from tools.machine.commands import ROOT, Failure, run


def test_a_command_that_fails_or_hangs_is_a_failure():
    with pytest.raises(Failure, match="Exit status 3"):
        run([sys.executable, "-c", "raise SystemExit(3)"], 1)
    with pytest.raises(Failure, match="Still running"):
        run([sys.executable, "-c", "import time; time.sleep(600)"], 0.005)


def test_a_failed_step_fails_the_check_and_the_rest_still_run(capsys):
    def fail():
        raise Failure("It broke.")

    assert not check.take({"First": fail, "Second": lambda: print("second ran")})
    assert "second ran" in capsys.readouterr().out


def test_a_step_that_ran_beside_the_others_is_reported_in_its_turn(capsys):
    with ThreadPoolExecutor(1) as aside:
        early = check.begun(aside, [sys.executable, "-c", "print('a' + 'miss'); exit(3)"])
    assert not check.take({"First": lambda: None, "Second": early})
    assert "== Second\namiss\nExit status 3" in capsys.readouterr().out.replace("\r", "")


@pytest.mark.only_on("linux")
def test_where_it_cannot_install_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"xvfb openbox .*xdotool .* fonts-liberation"):
        packages.install(packages.FOR_TESTS)


def test_a_half_made_environment_is_made_again_and_a_whole_one_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(pythons, "CACHE", tmp_path)

    def interrupted(folder):
        (folder / "half").mkdir(parents=True)
        raise Failure("The network went.")

    with pytest.raises(Failure):
        pythons.cached("tools", "recipe", interrupted)
    folder = pythons.cached("tools", "recipe", os.mkdir)
    assert not (folder / "half").exists()
    assert pythons.cached("tools", "recipe", interrupted) == folder
    assert pythons.cached("tools", "new recipe", os.mkdir) != folder


def test_ci_fails_a_skip_and_leaves_out_what_is_marked(tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_some.py").write_text(
        "import pytest\n"
        "def test_skipped(): pytest.skip('no')\n"
        "@pytest.mark.long\ndef test_long(): 1 / 0\n"
        "@pytest.mark.only_on('amiga')\ndef test_elsewhere(): 1 / 0\n"
    )
    variables = {"CI": "true", "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--quiet", "--color=no", f"--basetemp={tmp_path}/own"],
        cwd=tmp_path,
        env={**os.environ, **variables},
        input=b"",
        capture_output=True,
        timeout=120,
    )
    assert b"1 failed, 2 deselected" in result.stdout
