"""The game that docs/adding-a-game.md builds, as it is now and as release 1.0 showed it."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
CODE, RELEASED_CODE = (
    dict(re.findall(r"(?s)```\w+\n# (\S+)\n(.*?)```", (ROOT / page).read_text(encoding="utf-8")))
    for page in ("docs/adding-a-game.md", "tests/samples/adding-a-game-1.0.txt")
)


def add_game(folder: Path, steps: dict[str, str]) -> Path:
    for name, code in steps.items():
        if name == "controller/catalog.py":
            source = (ROOT / name).read_text(encoding="utf-8")
            end = source.index("\n)\n", source.index("\nKINDS = ("))
            code = f"{source[:end]}\n    {code}{source[end:]}"
        (folder / name).write_text(code, encoding="utf-8")
    return folder
