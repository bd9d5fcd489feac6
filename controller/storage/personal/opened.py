"""The lessons that were opened by hand on this account, as at home or from a stick."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from controller.storage.disk import exactly
from controller.storage.store import Store

FILE = "classes/opened.json"
MOST_KEPT = 10


def opened_lessons(store: Store) -> list[Path]:
    """The latest first."""
    return store.read(FILE, _decode) or []


def keep_opened(store: Store, path: Path) -> None:
    paths = list(dict.fromkeys((path, *opened_lessons(store))))
    store.write(FILE, {"paths": [str(each) for each in paths[:MOST_KEPT]]})


def _decode(data: Any) -> list[Path]:
    return [Path(path) for path in exactly(list, data["paths"])[:MOST_KEPT]]
