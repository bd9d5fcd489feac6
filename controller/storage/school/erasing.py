"""Deleting a pupil's work, or erasing them altogether. Every function blocks.

First it is noted that the work never counts again, and only then is it taken out of the files. So
a kill, a copy that comes late or a pupil's own computer can never bring it back.
"""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from controller.storage import disk, journal
from controller.storage.disk import changing
from controller.storage.exports import CSV, PAGE, WORKBOOK
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.result_files import OUR_FILE, read_result_file
from controller.storage.results import Results
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.class_work import ClassWork
from controller.storage.school.classes import Classes
from controller.storage.school.endings import has_ending, is_results_folder
from model.game import Refusal
from model.names import name_key
from model.school import enrolment
from model.school.lesson import Lesson
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import listed


def delete_work(
    classes: Classes, folder: ClassFolder, pupils: Collection[Pupil], lesson: Lesson | None = None
) -> None:
    """Their answers to one lesson, or to all. They stay in the class."""
    work = classes.class_work(folder)
    for pupil in pupils:  # What this account holds may not have arrived yet.
        classes.work(pupil, folder).fetch(LONG_WAIT_SECONDS)
        classes.work(pupil, folder).journal.flush(LONG_WAIT_SECONDS)
    school = folder.look_to_change().school
    theirs = {id for pupil in pupils for id in school.ids_of(pupil)}
    ids = [
        record.id
        for record in work.all_answers().records(school)
        if record.pupil in theirs and (not lesson or record.lesson == lesson.id)
    ]
    work.erase(ids)
    for pupil in pupils:
        classes.work(pupil, folder).fetch(LONG_WAIT_SECONDS)
    _refresh_cache(work)


def erase_pupils(classes: Classes, folder: ClassFolder, pupils: Collection[Pupil]) -> str:
    """Take them out of every file of ours in the folder. Returns what is left to the teacher."""

    def erase(school: SchoolClass) -> SchoolClass:
        for pupil in pupils:
            school = enrolment.erased(school, pupil)
        return school

    school = classes.class_work(folder).look(patience=LONG_WAIT_SECONDS).school
    ids = {id for pupil in pupils for id in school.ids_of(pupil)}
    names = {pupil.name for pupil in (*school.everyone, *pupils) if pupil.id in ids}
    labels = {*map(school.label, pupils), *names}
    labels -= {school.label(pupil) for pupil in school.pupils if pupil.id not in ids}
    delete_work(classes, folder, pupils)
    found = folder.change(erase)
    _erase_results(classes, folder, labels)
    answers = classes.class_work(folder).all_answers()
    with changing(f"The name is still in {folder.path}"):
        for path in _files_in(folder.path):
            file = answers.files.get(path)
            is_unreadable = file and (file.is_damaged or not (file.records or file.erased))
            if path.name.endswith((disk.HALF_WRITTEN, disk.SET_ASIDE)) or (
                is_unreadable and _may_name(path, names, ids)
            ):
                disk.remove(path)
    _refresh_cache(classes.class_work(folder))
    newer = [it.problem for it in answers.files.values() if it.problem and not it.is_damaged]
    if problems := found.unusable + newer:
        raise Refusal(f"The work is deleted, but one file could not be searched. {problems[0]}")
    exports = [
        path.name for path in _files_in(folder.path) if has_ending(path, CSV, WORKBOOK, PAGE)
    ]
    return f"The name may still be in {listed(exports[:5])}, which you saved." if exports else ""


def _erase_results(classes: Classes, folder: ClassFolder, names: Collection[str]) -> None:
    """The lab may keep the scores of games in this very folder."""
    keys = set(map(name_key, names))
    for place in {path.parent for path in _files_in(folder.path) if OUR_FILE.search(path.name)}:
        results = Results(classes.home, place)
        results.erase([row for row in results.load(None) if name_key(row.player) in keys])
    with changing(f"The name is still in {folder.path}"):
        for path in [path for path in _files_in(folder.path) if OUR_FILE.search(path.name)]:
            file = read_result_file(path)
            if path.suffix != journal.ENDING:
                if file.problem and not file.is_newer and _may_name(path, names, ()):
                    disk.remove(path)
            elif not file.is_newer and (file.problem or not path.read_bytes().endswith(b"\n")):
                journal.take_out(path, ())  # Its broken lines may be anybody's.


def _refresh_cache(work: ClassWork) -> None:
    """What this account remembers of the folder must lose them too."""
    work.all_answers()
    work.cache.flush(LONG_WAIT_SECONDS)


def _files_in(folder: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if is_results_folder(Path(name))]
        yield from (Path(place, name) for name in names)


def _may_name(path: Path, names: Collection[str], ids: Collection[str]) -> bool:
    """For a file that cannot be read as it should. 1.1.0 wrote names in base 64."""
    raw = b""
    with suppress(FileNotFoundError):
        raw = path.read_bytes()
    text = name_key(f"{path.name} {raw.decode(errors='replace')}")
    spellings = {form for name in names for form in (name, name.lower(), name.upper())}
    return (
        any(id in path.name for id in ids)
        or any(f'"{name_key(name)}"' in text or text.startswith(name_key(name)) for name in names)
        or any(b'"%s"' % b64encode(name.encode(errors="replace")) in raw for name in spellings)
    )
