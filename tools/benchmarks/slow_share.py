"""A model of a slow share."""

import sys
import time
from pathlib import Path

SHARE_SECONDS = 0.02


def slow_down(folder: Path) -> list[str]:
    """For the rest of this process, opening or listing anything there is slow. Lists each time."""
    opened: list[str] = []

    def hook(event: str, facts: tuple[object, ...]) -> None:
        if event in ("open", "os.scandir", "os.listdir") and str(facts[0]).startswith(str(folder)):
            opened.append(str(facts[0]))
            time.sleep(SHARE_SECONDS)

    sys.addaudithook(hook)
    return opened
