"""What goes into a build, and what is left out.

A one-file program unpacks itself at every start, and an antivirus reads each file as it appears,
so every file left out makes it start sooner.
"""

from __future__ import annotations

import re
import zipfile
from pathlib import Path

from tools.machine.commands import ROOT

LAYERS = ("model", "view", "controller")
FOR_TRANSLATORS = (".po",)  # The program reads the .mo files, and hands out the template.

# Parts of the standard library that other parts mention, but that this program never runs.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "socket", "_socket", "email", "http", "urllib.request"),
    *("bz2", "_bz2", "lzma", "_lzma", "compression.zstd", "_zstd", "tarfile"),
    *("logging", "multiprocessing", "asyncio", "concurrent"),
    *("_pydecimal", "_pydatetime", "_wmi", "readline", "pydoc", "doctest", "unittest", "pdb"),
    *("pickle", "_pickle", "tracemalloc", "importlib.metadata"),
)

_UNUSED_FILE = re.compile(
    r"""
    # Windows 10 has its own C runtime.
      (ucrtbase|api-ms-win-.*)\.dll
    # A Linux desktop has its own display and font libraries, which match its settings.
    | lib(X11|Xau|Xdmcp|Xext|Xrender|bsd|md|fontconfig|freetype|png16|brotli.*)\.so.*
    # This start-up hook imports much, to help `inspect` find source files. Nothing here asks it to.
    | pyi_rth_inspect
    # Time zones, translations, logos, and Tcl's own modules but for the one that Tk loads.
    | _(tcl|tk)_data/(tzdata|msgs|images|http1\.0|opt0\.4|cookiejar0\.2)/.*
    | (_tcl_data/)?tcl[89]/(?!.*msgcat).*
    """,
    re.VERBOSE | re.IGNORECASE,
)
_TCL_LIBRARY = re.compile(r"(lib)?(tcl|tk).*\.(dll|so|dylib)", re.IGNORECASE)


def is_needed(packed_name: str) -> bool:
    """Whether a file that PyInstaller found belongs in the build."""
    return not _UNUSED_FILE.fullmatch(packed_name.replace("\\", "/"))


def libraries_with_scripts(packed: list[Path]) -> list[Path]:
    """Tcl/Tk 9 may keep its scripts in a zip at the end of each library, and not in folders."""
    return [file for file in packed if _TCL_LIBRARY.match(file.name) and zipfile.is_zipfile(file)]


def program_files() -> list[Path]:
    """Every file of the three layers, relative to the checkout."""
    found = (path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*"))
    return sorted(
        path
        for path in found
        if (ROOT / path).is_file()
        and path.suffix not in FOR_TRANSLATORS
        and not any(p.startswith((".", "__pycache__")) for p in path.parts)
    )


def program_modules() -> list[str]:
    """Every module. Screens and games are imported by name, which PyInstaller cannot follow."""
    sources = (path.with_suffix("") for path in program_files() if path.suffix == ".py")
    return [".".join(source.parts).removesuffix(".__init__") for source in sources]


def program_data() -> list[tuple[str, str]]:
    """Every other file, with the folder that it is packed in."""
    return [
        (str(ROOT / path), str(path.parent)) for path in program_files() if path.suffix != ".py"
    ]
