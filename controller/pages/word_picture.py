"""Gives a page its words' pictures, without making it wait for a share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from controller.pages.jobs import Job, watch
from controller.pages.page import Pages

if TYPE_CHECKING:
    from controller.storage.school.class_folder import ClassFolder


class PictureLoader:
    def __init__(self, nav: Pages, lost: Callable[[str], object] = lambda _: None) -> None:
        self._nav, self._lost = nav, lost
        self._loaded: dict[str, bytes | None] = {}  # None until it has come.

    def picture(self, folder: ClassFolder | None, name: str) -> bytes:
        """Nothing at first. The screen is refreshed when it has come."""
        if not (name and folder):
            return b""
        media = folder.media
        if name not in self._loaded:
            self._loaded[name] = media.at_hand(name) or None
            if not self._loaded[name]:
                job = Job("", lambda _: media.read(name))
                watch(self._nav, job, partial(self._came, name), after=0.001)
        return self._loaded[name] or b""

    def is_lost(self, name: str) -> bool:
        return self._loaded.get(name) == b""

    def fetch_ahead(self, folder: ClassFolder | None, names: Iterable[str]) -> None:
        """Start to read pictures and recordings into memory, so that no word waits for one."""
        if folder and (wanted := set(names) - {""}):
            media = folder.media
            Job("", lambda _: media.fetch(wanted)).wait(0)

    def _came(self, name: str, kept: bytes) -> None:
        self._loaded[name] = kept
        if not kept:
            self._lost(name)
