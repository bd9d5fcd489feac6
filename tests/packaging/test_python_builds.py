"""The builds that run on a Python of the user's own: the .pyz, and what pip installs."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from controller.version import VERSION
from tests.support.builds import built, check_console, output_of
from tools import build
from tools.machine.commands import ROOT
from tools.packing.contents import LAYERS


def test_the_pyz_is_small_and_plays_with_the_settings_beside_it(tmp_path):
    build.pyz(tmp_path)
    archive = tmp_path / "lamegame.pyz"
    (tmp_path / "lamegame.ini").write_text("games = change, cards\n")
    said = output_of(
        [sys.executable, "-S", archive], "--text", typed="1\n.91\n1\n", folder=tmp_path
    )
    assert archive.stat().st_size < 1_250_000
    assert "3. Quit" in said
    assert "Change due: $0.09" in said


def test_the_pyz_plays_on_when_its_share_drops(tmp_path):
    build.pyz(tmp_path)
    archive = tmp_path / "lamegame.pyz"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-S", archive, "--text"], **pipes) as game:
        game.stdout.readline()
        archive.unlink()
        said, _ = game.communicate(b"2\nAda\nGrace\n4\ngive up\n5\n", timeout=120)
    assert (game.returncode, b"Grace got a" in said, b"The phrase was" in said) == (0, True, True)


@pytest.mark.long
def test_the_pyz_in_dist_plays_every_game(tmp_path):
    check_console([sys.executable, "-S", built("lamegame.pyz")], tmp_path)


def git_url(folder):
    """A repository of the files as they are now, whether or not they have been committed."""
    ignored = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "__pycache__", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=ignored)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--message", "All"]):
        subprocess.run([*git, *command], cwd=folder, check=True, timeout=60)
    return f"git+{folder.as_uri()}"


SOURCES = {
    "path": lambda scratch: ROOT,
    "wheel": lambda scratch: built(f"lamegame-{VERSION}-py3-none-any.whl"),
    "git": git_url,
}


@pytest.mark.long
@pytest.mark.parametrize("source", SOURCES)
def test_pip_installs_a_working_command_and_nothing_else(source, tmp_path):
    place = {"base": tmp_path / "venv", "platbase": tmp_path / "venv"}
    paths = sysconfig.get_paths("nt" if sys.platform == "win32" else "posix_prefix", place)
    subprocess.run([sys.executable, "-m", "venv", place["base"]], check=True, timeout=300)
    pip = shutil.which("pip", path=paths["scripts"])
    subprocess.run([pip, "install", SOURCES[source](tmp_path / "clone")], check=True, timeout=600)

    installed = {path.name for path in place["base"].joinpath(paths["purelib"]).iterdir()}
    assert "lamegame" in installed
    assert installed.isdisjoint([*LAYERS, "tools", "tests"])
    check_console([shutil.which("lamegame", path=paths["scripts"])], tmp_path)
