"""Putting a copy of the program beside a lesson, so that a pupil has only that to start."""

from __future__ import annotations

import filecmp
import os
import re
import shutil
import struct
import sys
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from controller.storage import disk
from controller.storage.lab import FILE_NAMES, Lab
from controller.storage.places import program_folder
from controller.version import VERSION
from model.game import Refusal

Release = tuple[int, ...]
OUR_RELEASE = tuple(map(int, VERSION.split(".")))
MOST_READ = 500_000  # Bytes, to learn a file's release.
UNREADABLE = (
    *(OSError, ValueError, LookupError, EOFError, RuntimeError),
    *(struct.error, zlib.error, zipfile.BadZipFile),
)
IN_USE = (
    "The Lame Game in that folder could not be replaced: it is in use, or you may not rename it. "
    "Try again when the pupils have closed it."
)
# Releases before 1.2 go on reading their own file as they run.
BEFORE_REPLACING = "A pupil who has the older one open will have to start it again."


def program_parts() -> list[Path]:
    """What a copy is made of, with what a pupil starts last. Nothing when it runs from source."""
    if not getattr(sys, "frozen", False):
        archive = getattr(__spec__.loader, "archive", None)
        return [Path(archive).absolute()] if archive else []
    program = Path(sys.executable).absolute()
    if program.parent.match("*.app/Contents/MacOS"):
        return [program.parents[2]]
    # One file unpacks its libraries into the temp folder. A folder build has them beside it.
    libraries = Path(getattr(sys, "_MEIPASS", ""))
    is_folder_build = libraries.parent == program.parent and libraries.name == "_internal"
    return [libraries, program] if is_folder_build else [program]


def program_in(folder: Path) -> Path | None:
    """What a pupil would start in this folder, if anything."""
    names = [part.name for part in program_parts()[-1:]] + ["LameGame.exe", "lamegame.pyz"]
    return next((folder / name for name in names if os.path.exists(folder / name)), None)


def older_copy_in(folder: Path) -> Path | None:
    """An earlier release there, of the kind that this copy can replace. This blocks."""
    copies = _copies_in(folder)
    is_needed = copies and copies[0][0] < OUR_RELEASE and not why_no_copy(folder)
    return copies[0][1] if is_needed else None


def why_no_copy(folder: Path) -> str:
    """Empty if a copy should be offered."""
    parts = program_parts()
    if folder.resolve() == program_folder().resolve():
        return "Lame Game is in that folder already."
    if not parts:
        return (
            "This Lame Game runs from its source, which is not one program that can be copied. "
            "Put LameGame.exe or lamegame.pyz beside the lesson."
        )
    if any(folder.resolve().is_relative_to(part.resolve()) for part in parts):
        return "That folder is inside the program."
    if copies := _copies_in(folder):
        if copies[-1][0] > OUR_RELEASE:
            return "A newer Lame Game is in that folder already."
        return "" if copies[0][0] < OUR_RELEASE else "Lame Game is in that folder already."
    with suppress(OSError):
        if filecmp.cmp(parts[-1], folder / parts[-1].name):
            return "Lame Game is in that folder already."
    for part in parts:
        if part.is_dir() and (folder / part.name).exists():
            return f"{folder / part.name} is there already. Delete it to make room for this one."
    return ""


def copy_program(folder: Path, lab: Lab) -> Path:
    """Returns what a pupil starts. An older copy is replaced, and keeps its name. This blocks.

    If it fails, any program there is left as it was.
    """
    if why := why_no_copy(folder):
        raise Refusal(why)
    parts = program_parts()
    places = [folder / part.name for part in parts]
    places[-1] = older_copy_in(folder) or places[-1]
    drafts = [folder / f"{disk.new_id()}{disk.HALF_WRITTEN}" for _ in parts]
    asides = [draft.with_name(f"old-{draft.name}") for draft in drafts]
    renamed: list[tuple[Path, Path]] = []
    try:
        for part, draft in zip(parts, drafts, strict=True):
            _copy(part, draft)
        _copy_settings(folder, lab)
        for draft, place, aside in zip(drafts, places, asides, strict=True):
            # Windows will not overwrite a running program, but it does let one be renamed.
            for old, new in ((place, aside), (draft, place)):
                if os.path.lexists(old):
                    os.rename(old, new)
                    renamed.append((old, new))
    except OSError as error:
        for old, new in reversed(renamed):
            with suppress(OSError):
                os.rename(new, old)
        if isinstance(error, PermissionError) and error.filename2:
            raise Refusal(IN_USE) from error
        raise Refusal(f"Lame Game could not be copied, because {disk.cause_of(error)}.") from error
    finally:
        _discard(drafts)
    _discard(asides)
    return places[-1]


def _copy_settings(folder: Path, lab: Lab) -> None:
    """What the lab forbids holds for the copy too, unless that has settings of its own.

    The copy may go home, so the lab's PIN and its folders stay behind.
    """
    for added_language in program_folder().glob("*.mo"):
        shutil.copyfile(added_language, folder / added_language.name)
    values = {"games": ", ".join(lab.games), "betting": "" if lab.betting else "off"}
    values |= {"language": lab.language, **lab.settings}
    lines = "".join(f"{key} = {value}\n" for key, value in values.items() if value)
    if lines and not any(os.path.isfile(folder / name) for name in FILE_NAMES):
        (folder / FILE_NAMES[0]).write_text(f"; Copied from the lab's.\n{lines}", encoding="utf-8")


def _copy(part: Path, draft: Path) -> None:
    if part.is_dir():
        shutil.copytree(part, draft, symlinks=True)
    else:
        shutil.copyfile(part, draft)
        with suppress(OSError):  # A stick has no such thing as a right to run.
            draft.chmod(0o755)


def _discard(paths: list[Path]) -> None:
    """A program that is still running stays, and is swept up later as a draft is."""
    for path in paths:
        shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            path.unlink()


def _copies_in(folder: Path) -> list[tuple[Release, Path]]:
    """Those of this copy's own kind, under any name, the oldest first."""
    ending = "".join(part.suffix.lower() for part in program_parts()[-1:])
    read_release = {".exe": _release_of_exe, ".pyz": _release_of_pyz}.get(ending)
    copies = []
    with suppress(OSError):
        for path in folder.iterdir():
            if read_release and path.suffix.lower() == ending:
                with suppress(*UNREADABLE):
                    copies.append((read_release(path), path))
    return sorted(copies)


def _release_of_exe(path: Path) -> Release:
    """From what Explorer shows as its Details. They are in the section of resources."""
    with open(path, "rb") as file:
        header = file.read(4096)
        size, start = struct.unpack_from("<II", header, header.index(b".rsrc\0") + 16)
        file.seek(start)
        resources = file.read(min(size, MOST_READ))
    details = resources[resources.index("VS_VERSION_INFO".encode("utf-16-le")) :]
    text = details.decode("utf-16-le", "ignore")
    return _release_in(text, r"(?s)ProductName\0+Lame Game\0.*?ProductVersion\0+([0-9.]+)")


def _release_of_pyz(path: Path) -> Release:
    with zipfile.ZipFile(path) as archive, archive.open("controller/version.py") as source:
        return _release_in(source.read(MOST_READ).decode(), r'VERSION = "([0-9.]+)"')


def _release_in(text: str, pattern: str) -> Release:
    return tuple(map(int, re.findall(pattern, text)[0].split(".")))
