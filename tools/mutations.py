"""Test the tests: break the rules in small ways, in a copy of the checkout, and count what fails.

The breaks are made from each file's syntax tree, so a new rule is tried with no word about it here.
Run this on Linux, with a Python that has pytest. Name some rule files to break only those.
"""

from __future__ import annotations

import ast
import copy
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
COPIED = ("model", "view", "controller", "tests", "tools", "docs", "lamegame.pyw", "pyproject.toml")
# Each rule file, with the tests that should notice.
RULES = {
    "model/money.py": "tests/model/test_money.py tests/model/test_currencies.py",
    "model/make_change.py": "tests/model/test_make_change.py",
    "model/high_card.py": "tests/model/test_high_card.py",
    "model/number_wheel.py": "tests/model/test_number_wheel.py",
    "model/word_wheel/rules.py": "tests/model/word_wheel",
    "model/word_wheel/match.py": "tests/model/word_wheel",
    "model/cashier/rules.py": "tests/model/cashier",
    "model/puzzles/deck.py": "tests/model/puzzles/test_deck.py",
}
# Some breaks change nothing, as when < and <= give the same result. So not all can be caught.
LEAST_CAUGHT = 0.8
PAIRS = (
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn)),
    *((ast.Is, ast.IsNot), (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or)),
)
SWAPS: dict[type, type] = {old: new for pair in PAIRS for old, new in (pair, pair[::-1])}


class Mutant(NamedTuple):
    line: int
    change: str  # Such as "bet > pot -> bet >= pot".
    source: str  # The whole file, so broken.


def broken_forms(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Compare):
        for at, sign in enumerate(node.ops):
            signs = [*node.ops[:at], SWAPS[type(sign)](), *node.ops[at + 1 :]]
            yield ast.Compare(node.left, signs, node.comparators)
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign) and type(node.op) in SWAPS:
        changed = copy.copy(node)
        changed.op = SWAPS[type(node.op)]()
        yield changed
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not | ast.USub):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    elif isinstance(node, ast.Raise):
        yield ast.Pass()


class Replacer(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutants_of(source: str) -> Iterator[Mutant]:
    for place, node in enumerate(ast.walk(ast.parse(source))):
        for new in broken_forms(node):
            tree = ast.parse(source)
            Replacer(list(ast.walk(tree))[place], new).visit(tree)
            change = f"{ast.unparse(node)} -> {ast.unparse(new)}"
            yield Mutant(getattr(node, "lineno", 0), change, ast.unparse(tree))


def passes(checkout: Path, tests: Sequence[str], seconds: float | None = None) -> bool:
    command = [sys.executable, "-m", "pytest", "-qx", "--tb=no", "-p", "no:cacheprovider", *tests]
    env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    try:
        done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return False  # The break made an endless loop.
    return done.returncode == 0


def rewrite(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
    # Python would miss a change that keeps the file's size and comes within the same second.
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
        compiled.unlink()


def survivors(file: str, mutants: Sequence[Mutant]) -> list[Mutant]:
    """Those that no test notices. The checkout itself is never changed."""
    tests, missed = RULES[file].split(), []
    with tempfile.TemporaryDirectory() as folder:
        checkout = Path(folder)
        for name in COPIED:
            make_copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            make_copy(ROOT / name, checkout / name)
        began = time.monotonic()
        if not passes(checkout, tests):
            raise ValueError(f"The tests of {file} fail with nothing broken.")
        seconds = 5 * (time.monotonic() - began)
        for mutant in mutants:
            rewrite(checkout / file, mutant.source)
            if passes(checkout, tests, seconds):
                missed.append(mutant)
    return missed


def main(files: Sequence[str]) -> int:
    if unknown := set(files) - set(RULES):
        print(f"{', '.join(unknown)} is not among {', '.join(RULES)}.", file=sys.stderr)
        return 2
    tried = caught = 0
    for file in files:
        mutants = list(mutants_of((ROOT / file).read_text(encoding="utf-8")))
        missed = survivors(file, mutants)
        for mutant in sorted(missed):
            print(f"{file}:{mutant.line}: no test noticed {mutant.change}", flush=True)
        tried, caught = tried + len(mutants), caught + len(mutants) - len(missed)
    print(f"{caught} of {tried} breaks were caught.")
    return 0 if caught >= LEAST_CAUGHT * tried else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(RULES)))
