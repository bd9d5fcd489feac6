"""What docs/programming-class.md tells pupils is so, and its exercises work."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import indent

from model.word_wheel.rules import WEDGES
from tests.support.console import console, install, list_of
from tests.support.fifth_game import CODE as PIG
from tests.support.fifth_game import add_game

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "programming-class.md").read_text(encoding="utf-8")
CODE = {
    file: rest for file, *rest in re.findall(r"(?s)```python\n# ([\w/.]+)(.*?)\n(.*?)```", PAGE)
}
OURS = ("lamegame.pyw", "--text", "--seed", "OTTER", "--game")


def run(folder, *arguments, typed="Ana\nBo\n"):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, input=typed, text=True, cwd=folder, timeout=60)


def apply_answer(folder, file):
    where, code = CODE[file]
    source = (folder / file).read_text(encoding="utf-8")
    (line,) = re.finditer(f"(?m)^( +){where.partition(': ')[2]}$", source)
    changed = source[: line.start()] + indent(code, line[1]) + source[line.start() :]
    (folder / file).write_text(changed, encoding="utf-8")


def test_each_rule_is_where_the_page_says():
    rows = re.findall(r"(?m)^\| `(\S+\.py)` \|.*\| `(\w+)` \|$", PAGE)
    assert len(rows) > 10
    for file, function in rows:
        assert f"def {function}(" in (ROOT / "model" / file).read_text(encoding="utf-8")


def test_the_pages_luck_is_ours(tmp_path):
    luck = {}
    exec(CODE["luck.py"][1], luck)
    spins = console("--game", "numbers", "--seed", "otter", typed=["4", ""]).out
    assert f"Spin 2: {luck['pick']('numbers', 'spin 2', 16) + 1} ==>" in spins
    words = console("--game", "words", "--seed", "otter", *list_of(tmp_path, "Cat"), typed=["spin"])
    assert f"You spun ${WEDGES[luck['pick']('words', 'spin 1 of round 1', 24)]:,}." in words.out


def test_a_pupils_high_card_prints_what_ours_does(tmp_path):
    for file in ("luck.py", "my_cards.py"):
        (tmp_path / file).write_text(CODE[file][1], encoding="utf-8")
    mine = run(tmp_path, "my_cards.py")
    assert mine == run(ROOT, *OURS, "cards")
    assert mine.endswith("Ana got an Ace\nBo got a Ten\nBo is the winner\n")


def test_the_ace_can_be_made_high_and_pig_can_play_itself(tmp_path):
    add_game(install(tmp_path), PIG)
    for file in ("model/high_card.py", "model/pig.py"):
        apply_answer(tmp_path, file)
    assert run(tmp_path, *OURS, "cards").endswith("Ana is the winner\n")
    played = run(tmp_path, *OURS, "pig", typed="Ana\n")
    assert "Ana ends with" in played and "What would you like" not in played
