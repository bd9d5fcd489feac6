"""Putting a copy of the program beside a lesson, so that a pupil has only that to start."""

from __future__ import annotations

import filecmp
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from controller.storage import disk
from controller.storage.lab import FILE_NAMES
from controller.storage.places import program_folder
from model.game import Refusal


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
    with suppress(OSError):
        if filecmp.cmp(parts[-1], folder / parts[-1].name):
            return "Lame Game is in that folder already."
    for part in parts:
        if part.is_dir() and (folder / part.name).exists():
            return f"{folder / part.name} is there already. Delete it to make room for this one."
    return ""


def copy_program(folder: Path) -> Path:
    """Returns what a pupil starts. Each part appears whole or not at all. This blocks."""
    if why := why_no_copy(folder):
        raise Refusal(why)
    parts = program_parts()
    placed: list[Path] = []
    draft = folder / f"{disk.new_id()}{disk.HALF_WRITTEN}"
    try:
        for part in parts:
            if part.is_dir():
                shutil.copytree(part, draft, symlinks=True)
            else:
                shutil.copyfile(part, draft)
                with suppress(OSError):  # A stick has no such thing as a right to run.
                    draft.chmod(0o755)
            os.replace(draft, folder / part.name)
            placed.append(folder / part.name)
    except OSError as error:
        for path in (draft, *placed):
            shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()
        raise Refusal(f"Lame Game could not be copied, because {disk.cause_of(error)}.") from error
    return placed[-1]


def copy_caution() -> str:
    """What a teacher should know before saying yes, if anything."""
    if any(os.path.isfile(program_folder() / name) for name in FILE_NAMES):
        return "The lab's lamegame.ini is not copied, so its settings will not bind the copy."
    return ""
