"""Bring the translations up to date with the source. It needs GNU gettext's tools.

It writes the template, merges it into each .po, compiles each .mo, and says what is left to do.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from controller.languages import TEMPLATE
from tools.machine import packages
from tools.machine.commands import ROOT
from tools.packing.contents import LAYERS

FOLDER = ROOT / "controller" / "languages"
MARKS = ("_", "N_", "NN_:1,2", "ngettext:1,2", "pgettext:1c,2")
HEADING = """\
# Lame Game: all that a pupil meets. Write for a child of seven to eleven, and keep it short.
# Keep each {field} as it is. A letter that is pressed, such as S, is the same in every language.
"""


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def template() -> str:
    """With no date and no line numbers, so that it changes only when the text does."""
    found = (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py"))
    text = run(
        *("xgettext", "--output=-", "--language=Python", "--from-code=UTF-8", "--no-wrap"),
        *("--add-location=file", "--add-comments=Translators:", "--package-name=Lame Game"),
        *("--keyword", *(f"--keyword={mark}" for mark in MARKS)),
        *sorted(path.relative_to(ROOT).as_posix() for path in found),
    )
    return HEADING + re.sub(r'(?m)^"POT-Creation-Date.*\n', "", text[text.index('msgid ""') :])


def faults_of(po: Path) -> str:
    """What keeps a translation from being whole and safe. Empty if nothing does."""
    checks: list[list[str | Path]] = [
        ["msgfmt", "--check-format", "--check-header", "--output-file=-", po],
        ["msgcmp", "--no-fuzzy-matching", po, FOLDER / TEMPLATE],
    ]
    results = [subprocess.run(check, capture_output=True) for check in checks]
    faults = [each.stderr.decode(errors="replace") for each in results if each.returncode]
    # msgfmt looks at the fields only where the English has some.
    strays = ["msggrep", "--msgid", "--invert-match", "--regexp={", str(po)]
    if not faults and "{" in re.sub(r"(?m)^#.*", "", run(*strays)):
        faults.append(f"{po}: a translation has a field where the English has none.")
    return "".join(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", help="only this language, which is begun if it is new")
    code = parser.parse_args().code
    packages.install(packages.FOR_TRANSLATIONS)
    pot, faults = FOLDER / TEMPLATE, ""
    pot.write_text(template(), encoding="utf-8", newline="\n")
    for po in [FOLDER / f"{code}.po"] if code else sorted(FOLDER.glob("*.po")):
        if not po.exists():
            run("msginit", "--no-translator", f"--locale={po.stem}.UTF-8", "-i", pot, "-o", po)
        run("msgmerge", "--quiet", "--previous", "--update", "--backup=none", po, pot)
        run("msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", "-o", po, po)
        print(f"{po.name}: ", end="", flush=True)
        subprocess.run(["msgfmt", "--statistics", "--no-hash", "-o", po.with_suffix(".mo"), po])
        faults += faults_of(po)
    print(*faults.splitlines()[:20], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
