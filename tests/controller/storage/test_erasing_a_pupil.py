"""Nothing of an erased child remains in any file that the program wrote in the class's folder."""

import shutil
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.school.erasing import erase_pupils
from model.game import Refusal
from tests.support.classroom import (
    answer,
    computer,
    findings_in,
    make_class,
    set_lesson,
    spell,
    work_of,
)
from tests.support.console import console, launch
from tests.support.stored import files_naming

OLD = Path(__file__).parent / "samples" / "class-1.1.0" / "4B"


def erase(path, name, home=None):
    with computer(home) as classes:
        folder = classes.folder(path)
        return erase_pupils(classes, folder, [findings_in(path).school.pupil_named(name)])


def litter(path):
    """As sync programs, kills and drop boxes do."""
    shutil.copytree(path / "Lame Game results", path / "Lame Game results (1)")
    for file in [file for file in path.rglob("*") if file.is_file() and file.suffix != ".lamepin"]:
        shutil.copy(file, file.with_stem(f"{file.stem} (conflicted copy)"))
        shutil.copy(file, file.with_name(disk.new_id() + disk.HALF_WRITTEN))
        if file.suffix in (".journal", ".lamework") or file.name.startswith("answers"):
            raw = file.read_bytes()
            file.with_stem(f"{file.stem}-PC12").write_bytes(raw[:-30] + bytes(30))


def answers_by_name(path):
    findings = findings_in(path)
    return {
        each.pupil.name: sum(len(each.on(lesson).answers) for lesson in findings.school.lessons)
        for each in findings.pupils.values()
    }


def test_not_in_drafts_copies_hand_ins_scores_or_the_teachers_own_account(tmp_path, monkeypatch):
    monkeypatch.setattr("controller.storage.school.answer_cache.FEWEST_TO_REMEMBER", 1)
    folder = make_class(tmp_path / "4B", ["Zoltan", "Ben"])
    lesson, lab = set_lesson(folder), f"results = {folder.path}"
    file = folder.found.paths[lesson.id]
    for name in ("Zoltan", "Ben"):
        console(file, "--name", name, typed=[f"by {name}", "skip", *["skip"] * 30], lab=lab)
        launch(file, "--name", name, "--hand-in", folder.path / f"{name} - Week 12")
    litter(folder.path)
    bens = answers_by_name(folder.path)["Ben"]
    assert len(files_naming("Zoltan", folder.path)) > 15
    assert erase(folder.path, "Zoltan", tmp_path / "teacher") == ""
    assert files_naming("Zoltan", folder.path) == files_naming("Zoltan", tmp_path / "teacher") == []
    assert answers_by_name(folder.path) == {"Ben": bens}


@pytest.mark.parametrize("names", [("Finn",), ("Chloe", "Cloe")])
def test_nor_in_what_the_last_release_wrote(tmp_path, names):
    old = shutil.copytree(OLD, tmp_path / "4B")
    litter(old)
    before = answers_by_name(old)
    assert all(files_naming(name, old) for name in names)
    erase(old, names[0])
    assert [files_naming(name, old) for name in names] == [[]] * len(names)
    assert answers_by_name(old) == {name: it for name, it in before.items() if name != names[0]}


def test_answers_that_were_still_to_come_are_dropped_and_a_namesake_starts_afresh(tmp_path):
    folder, home = make_class(tmp_path / "4B", ["Zoltan", "Ben"]), tmp_path / "home"
    lesson = set_lesson(folder)
    with computer(home) as classes:
        work = work_of(classes, folder.path, "Zoltan")
        erase(folder.path, "Zoltan")
        spell(work, lesson, "sable")
    assert answers_by_name(folder.path) == {"Ben": 0}
    with computer(home) as classes:
        work_of(classes, folder.path, "Ben")
        classes.deliver(classes.folder(folder.path))
    assert files_naming("Zoltan", tmp_path) == []
    make_class(folder.path, ["Zoltan"])
    answer(folder, "Zoltan", lesson, "le phare", home=home)
    assert answers_by_name(folder.path) == {"Ben": 0, "Zoltan": 1}


def test_exports_and_files_that_cannot_be_searched_are_named(tmp_path):
    folder = make_class(tmp_path / "4B")
    lesson = set_lesson(folder)
    launch(folder.found.paths[lesson.id], "--export-report", folder.path / "marks.csv")
    assert "marks.csv" in erase(folder.path, "Ana")
    (folder.path / "Cut.lamegame").write_bytes(b"Lame Game lesson, version 2, 99 characters\n")
    with pytest.raises(Refusal, match=r"could not be searched\. Cut\.lamegame"):
        erase(folder.path, "Ben")


def test_nothing_is_erased_while_the_folder_is_away(tmp_path):
    folder = make_class(tmp_path / "4B")
    with computer() as classes:
        seen = classes.folder(folder.path)
        ana = seen.look().school.pupil_named("Ana")
        folder.path.rename(tmp_path / "away")
        with pytest.raises(Refusal, match="cannot be changed just now"):
            erase_pupils(classes, seen, [ana])
