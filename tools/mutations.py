"""Test the tests: break each rule in turn, in a copy of the checkout, and see that a test fails.

The rules and the ways to break them are in `mutations.txt`. Run this on Linux, with a Python
that has pytest. Given some words, it breaks only the rules whose name or file contains them.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
TABLE = Path(__file__).with_suffix(".txt")
COPIED = ("model", "view", "controller", "tests", "tools", "docs", "lamegame.pyw", "pyproject.toml")
PASSED, FAILED = 0, 1  # The exit statuses of pytest. Any other means that the tests did not run.
LONGEST_RUN_SECONDS = 300


class Mutant(NamedTuple):
    rule: str
    old: str
    new: str
    file: str
    tests: tuple[str, ...]

    def source(self, root: Path) -> str:
        """The file with its rule broken. Raises if the table no longer fits the file."""
        text = (root / self.file).read_text(encoding="utf-8")
        if text.count(self.old) != 1:
            raise ValueError(f"{self.file} holds {self.old!r} {text.count(self.old)} times.")
        broken = text.replace(self.old, self.new)
        compile(broken, self.file, "exec")
        return broken


def read_table() -> list[Mutant]:
    mutants = []
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            file, *tests = line.strip("[]").split()
        elif line and not line.startswith("#"):
            rule, old, new = line.split(" ¦ ")
            mutants.append(Mutant(rule, old, new, file, tuple(tests)))
    return mutants


def run_tests(copy: Path, tests: tuple[str, ...]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "--tb=line", "-p", "no:cacheprovider", *tests],
        cwd=copy,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=LONGEST_RUN_SECONDS,
    )


def rewrite(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
    # Python would miss a change that keeps the file's size and comes within the same second.
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
        compiled.unlink()


def is_caught(mutant: Mutant, copy: Path) -> bool:
    sound = (copy / mutant.file).read_text(encoding="utf-8")
    rewrite(copy / mutant.file, mutant.source(copy))
    status = run_tests(copy, mutant.tests).returncode
    rewrite(copy / mutant.file, sound)
    return status == FAILED


def survivors(mutants: list[Mutant]) -> list[Mutant]:
    """Those that no test notices. The checkout itself is never changed."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in COPIED:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
        for mutant in mutants:
            mutant.source(copy)
        sound = run_tests(copy, tuple(sorted({test for one in mutants for test in one.tests})))
        if sound.returncode != PASSED:
            raise ValueError(f"The tests fail with nothing broken:\n{sound.stdout.decode()}")
        return [mutant for mutant in mutants if not is_caught(mutant, copy)]


def main(words: str) -> int:
    mutants = [one for one in read_table() if words.lower() in f"{one.rule} {one.file}".lower()]
    try:
        if not mutants:
            raise ValueError(f"No rule's name or file contains {words!r}.")
        missed = survivors(mutants)
    except (ValueError, SyntaxError) as problem:
        print(problem, file=sys.stderr)
        return 2
    for mutant in missed:
        print(f"No test noticed: {mutant.rule} ({mutant.file})")
    print(f"{len(mutants) - len(missed)} of {len(mutants)} broken rules were caught.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
