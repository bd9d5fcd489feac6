"""The start of lamegame.pyz. It reads the archive once, and imports from memory.

Python would open the file again for every import, and fail if the share that it is on had dropped.
"""

from __future__ import annotations

import io
import os
import runpy
import sys
import zipfile
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location

ARCHIVE = os.path.dirname(os.path.abspath(__file__))
with open(ARCHIVE, "rb") as file:
    CONTENTS = zipfile.ZipFile(io.BytesIO(file.read()))
MEMBERS = {os.path.join(ARCHIVE, *name.split("/")): name for name in CONTENTS.namelist()}


class FromMemory(SourceFileLoader):
    archive = ARCHIVE  # As on Python's own loader for a zip. The program finds its folder by it.

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        stem = os.path.join(ARCHIVE, *name.split("."))
        for path in (os.path.join(stem, "__init__.py"), f"{stem}.py"):
            if path in MEMBERS:
                return spec_from_file_location(name, path, loader=cls(name, path))
        return None

    def get_data(self, path: str) -> bytes:
        if path not in MEMBERS:
            raise FileNotFoundError(path)
        return CONTENTS.read(MEMBERS[path])

    def path_stats(self, path: str) -> dict[str, int]:
        raise OSError  # So no compiled copy is looked for, or written.


sys.meta_path.insert(0, FromMemory)
runpy.run_module("lamegame", run_name="__main__")
