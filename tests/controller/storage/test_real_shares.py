"""No answer is lost or doubled by what shares, sync programs and drop boxes really do."""

import errno
import os
import shutil
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.school.erasing import delete_work
from controller.storage.school.lesson_writing import (
    ChangedMeanwhile,
    add_term,
    change_lesson,
    delete_lesson,
    edit_lesson,
)
from model.game import Refusal
from tests.support.classroom import (
    PATIENCE,
    answer,
    computer,
    findings_in,
    make_class,
    set_lesson,
    spell,
    work_of,
)
from tests.support.console import console, launch

OLD = Path(__file__).parent / "samples" / "class-1.1.0" / "4B"
SYNC_NAMES = (
    "{} (1)",
    "{}-PC12",
    "{} (Ana's conflicted copy 2027-01-11)",
    "{}.sync-conflict-20270111-090000-ABCDEFG",
    "Copy of {}",
)


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "share" / "4B")


@pytest.fixture
def lesson(folder):
    return set_lesson(folder)


def typed_in(path, findings=None):
    findings = findings or findings_in(path)
    assert findings.problems == []
    return sorted(
        (each.pupil.name, answer.typed)
        for each in findings.pupils.values()
        for lesson in findings.school.lessons
        for answer in each.on(lesson).answers
    )


@contextmanager
def away(folder, leaves_an_empty_place=False):
    folder.path.parent.rename(elsewhere := folder.path.parent.with_name("away"))
    if leaves_an_empty_place:
        folder.path.mkdir(parents=True)
    yield
    if leaves_an_empty_place:
        folder.path.rmdir()  # So nothing was put there.
        folder.path.parent.rmdir()
    elsewhere.rename(folder.path.parent)


def answer_while_away(folder, lesson, home, leaves_an_empty_place=False):
    classes = computer(home)
    work = work_of(classes.__enter__(), folder.path, "Ana")
    with away(folder, leaves_an_empty_place):
        spell(work, lesson, "sable")
        assert not work.journal.flush(PATIENCE) and work.is_waiting
        classes.__exit__(None, None, None)


@pytest.mark.parametrize("renamed", SYNC_NAMES)
def test_files_that_a_sync_program_renamed_or_doubled_count_once(folder, lesson, renamed):
    answer(folder, "Ana", lesson, "sable")
    answer(folder, "Ben", lesson, "le phare")
    ana, ben = sorted(folder.results.iterdir())
    ana.rename(ana.with_stem(renamed.format(ana.stem)))
    shutil.copy(ben, ben.with_stem(renamed.format(ben.stem)))
    assert typed_in(folder.path) == [("Ana", "sable"), ("Ben", "le phare")]
    with computer() as classes:
        assert [it.typed for it in work_of(classes, folder.path, "Ana").answers] == ["sable"]


@pytest.mark.parametrize("renamed", SYNC_NAMES)
def test_so_do_those_of_the_last_release_and_their_folder(tmp_path, renamed):
    old = shutil.copytree(OLD, tmp_path / "4B")
    before, results = typed_in(old), old / "Lame Game results"
    for path in list(results.iterdir()):
        path.rename(path.with_stem(renamed.format(path.stem)))
    results.rename(old / "Lame Game results (1)")
    assert typed_in(old) == before


def test_a_clash_over_the_classs_own_file_keeps_both_teachers_pupils(folder, tmp_path):
    other = shutil.copytree(folder.path, tmp_path / "synced")
    make_class(folder.path, ["Cy"])
    make_class(other, ["Di"])
    shutil.copy(other / "Class.lameclass", folder.path / "Class-PC12.lameclass")
    for school in (folder.look().school, folder.change(lambda it: it).school):
        assert {pupil.name for pupil in school.present} == {"Ana", "Ben", "Finn", "Cy", "Di"}
    assert len(list(folder.path.glob("*.lameclass"))) == 1


@pytest.mark.parametrize("may_append", [True, False])
def test_a_drop_box_gets_every_answer_and_no_drafts(folder, lesson, monkeypatch, may_append):
    def refused_there(act):
        def refuse(path, *more, **details):
            if folder.path in Path(path).parents:
                raise PermissionError(errno.EACCES, "Permission denied", path)
            return act(path, *more, **details)

        return refuse

    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "unlink", "remove"):
            patch.setattr(os, name, refused_there(getattr(os, name)))
        if not may_append:
            patch.setattr(disk, "append", refused_there(disk.append))
        file = folder.found.paths[lesson.id]
        console(file, "--name", "Ana", typed=["le phare", "la marée", "sable"])
        assert launch(file, "--name", "Ana", "--hand-in", folder.path / "Ana").status == 0
    assert len(typed_in(folder.path)) == 3
    assert not list(folder.path.rglob(f"*{disk.HALF_WRITTEN}"))


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(bytes(path.stat().st_size)),
        lambda path: path.write_bytes(path.read_bytes()[:-20]),
    ],
    ids=["lost", "emptied", "zeroed", "cut short"],
)
def test_the_pupils_computer_makes_good_a_lost_file(folder, lesson, tmp_path, harm):
    answer(folder, "Ana", lesson, "sable", "le phare", home=tmp_path / "ana")
    harm(*folder.results.iterdir())
    for _ in range(2):
        answer(folder, "Ana", lesson, home=tmp_path / "ana")
    findings = findings_in(folder.path)._replace(problems=[])
    assert typed_in(folder.path, findings) == [("Ana", "le phare"), ("Ana", "sable")]
    assert len(list(folder.results.iterdir())) <= 2


def test_what_the_teacher_deleted_is_not_sent_again(folder, lesson, tmp_path):
    other = set_lesson(folder, "Week 13")
    with computer(tmp_path / "ana") as classes:
        for each in (lesson, other):
            spell(work_of(classes, folder.path, "Ana"), each, ("sable", each.title))
    with computer() as classes:
        ana = folder.found.school.pupil_named("Ana")
        delete_work(classes, classes.folder(folder.path), [ana], lesson)
    answer(folder, "Ana", lesson, "le phare", home=tmp_path / "ana")
    assert typed_in(folder.path) == [("Ana", "Week 13"), ("Ana", "le phare")]


@pytest.mark.parametrize("leaves_an_empty_place", [False, True])
def test_answers_wait_and_arrive_at_any_later_start(
    folder, lesson, lamegame_home, leaves_an_empty_place
):
    answer_while_away(folder, lesson, lamegame_home, leaves_an_empty_place)
    assert typed_in(folder.path) == []
    for _ in range(2):
        console(typed=["q"])
    assert typed_in(folder.path) == [("Ana", "sable")]
    assert len(list(folder.results.iterdir())) == 1
    assert not list(lamegame_home.glob("waiting/answers/*"))


@pytest.mark.parametrize("who", ["Ana", "Ben"])
def test_they_arrive_at_the_folders_new_place(folder, lesson, lamegame_home, who):
    answer_while_away(folder, lesson, lamegame_home)
    moved = folder.path.rename(folder.path.with_name("5B"))
    console(moved, "--name", who)
    assert typed_in(moved) == [("Ana", "sable")]


def test_they_never_go_to_another_class_that_has_the_lesson(
    folder, lesson, lamegame_home, tmp_path
):
    other = make_class(tmp_path / "4C")
    shutil.copy(folder.found.paths[lesson.id], other.path)
    answer_while_away(folder, lesson, lamegame_home)
    with away(folder):
        console(other.path, "--name", "Ana")
    assert typed_in(other.path) == []


def test_the_report_stays_on_show_while_the_folder_is_away(folder, lesson):
    answer(folder, "Ana", lesson, "sable")
    with computer() as classes:
        work = classes.class_work(classes.folder(folder.path))
        before = work.look(patience=PATIENCE)
        with away(folder):
            during = work.look(patience=PATIENCE)
    assert during.pupils is before.pupils
    assert "it is not there" in during.problems[0]


@pytest.fixture
def stale_listing(monkeypatch):
    """Each folder is listed as it was when this was last called."""
    listings, scandir = {}, os.scandir

    @contextmanager
    def listed(path):
        with scandir(path) as now:
            yield listings.get(path, now)

    def freeze(*folders):
        listings.clear()
        for path in folders:
            with scandir(path) as entries:
                listings[path] = list(entries)

    monkeypatch.setattr("controller.storage.folder_reader.os", _With(os, scandir=listed))
    return freeze


class _With:
    def __init__(self, module, **changes):
        vars(self).update(vars(module), **changes)


def test_a_file_that_a_stale_listing_names_is_no_fault_and_is_found_later(
    folder, lesson, stale_listing
):
    answer(folder, "Ana", lesson, "sable")
    stale_listing(folder.results)
    [path] = folder.results.iterdir()
    path.rename(path.with_stem(f"{path.stem} (1)"))
    with computer() as classes:
        work = classes.class_work(classes.folder(folder.path))
        assert typed_in(folder.path, work.look(patience=PATIENCE)) == []
        stale_listing()
        assert typed_in(folder.path, work.look(patience=PATIENCE)) == [("Ana", "sable")]


def test_a_file_that_a_stale_listing_omits_is_not_forgotten(folder, stale_listing, tmp_path):
    folder.results.mkdir()
    stale_listing(folder.path, folder.results)
    lesson = set_lesson(folder)
    assert folder.look().school.lessons
    stale_listing(folder.results)
    answer(folder, "Ana", lesson, "sable")
    [path] = folder.results.iterdir()
    with computer() as classes:
        work = classes.class_work(classes.folder(folder.path))
        assert typed_in(folder.path, work.look(patience=PATIENCE)) == []
        stale_listing()
        assert typed_in(folder.path, work.look(patience=PATIENCE)) == [("Ana", "sable")]
        path.rename(tmp_path / path.name)
        stale_listing(folder.results)
        (tmp_path / path.name).rename(path)
        assert typed_in(folder.path, work.look(patience=PATIENCE)) == [("Ana", "sable")]


def test_a_damaged_or_newer_file_is_named_and_its_sound_lines_count(folder, lesson):
    answer(folder, "Ana", lesson, "sable", "le phare")
    [path] = folder.results.iterdir()
    head, first, second = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(head + first.swapcase() + second)
    newer = path.with_name("answers-later.journal")
    newer.write_bytes(b"Lame Game journal, version 2\nanything")
    findings = findings_in(folder.path)
    assert [("is damaged" in it, "a newer" in it) for it in findings.problems] == [(1, 0), (0, 1)]
    assert typed_in(folder.path, findings._replace(problems=[])) == [("Ana", "le phare")]


@pytest.fixture
def opened(monkeypatch):
    paths = []

    def note(path, *more):
        paths.append(Path(path))
        return open(path, *more)

    monkeypatch.setattr("controller.storage.school.answer_files.open", note, raising=False)
    return paths


def test_a_pupils_start_opens_no_other_pupils_file(folder, lesson, opened):
    for name in ("Ana", "Ben", "Finn"):
        answer(folder, name, lesson, "sable")
    opened.clear()
    with computer() as classes:
        assert len(work_of(classes, folder.path, "Ben").answers) == len(opened) == 1


def test_the_teachers_next_run_opens_only_what_is_new(
    folder, lesson, opened, tmp_path, monkeypatch
):
    def look():
        opened.clear()
        with computer(tmp_path / "teacher") as classes:
            findings = classes.class_work(classes.folder(folder.path)).look(patience=PATIENCE)
        return len(typed_in(folder.path, findings)), len(opened)

    monkeypatch.setattr("controller.storage.school.answer_cache.FEWEST_TO_REMEMBER", 2)
    for name in ("Ana", "Ben"):
        answer(folder, name, lesson, "sable")
    assert look() == (2, 2)
    answer(folder, "Finn", lesson, "sable")
    assert look() == (3, 1)
    for path in (tmp_path / "teacher").rglob("*.cache"):
        path.write_bytes(path.read_bytes()[:-9])
    assert look() == (3, 3)


def test_the_second_of_two_teachers_to_save_is_told_and_undoes_nothing(folder, lesson):
    with computer() as first, computer() as second:
        folders = [each.folder(folder.path) for each in (first, second)]
        opened = [each.look().school.lessons[0] for each in folders]
        make_class(folder.path, ["Cy"])  # A new pupil is no change to the lesson.
        edit_lesson(folders[0], opened[0], opened[0]._replace(way="look"))
        with pytest.raises(ChangedMeanwhile, match="has changed Week 12"):
            edit_lesson(folders[1], opened[1], opened[1]._replace(title="Week 13"))
        change_lesson(folders[1], opened[1], lambda now: now._replace(test_started=True))
        [now] = folder.look().school.lessons
        assert (now.title, now.way, now.test_started) == ("Week 12", "look", True)
        delete_lesson(folders[0], now)
        with pytest.raises(ChangedMeanwhile, match="has deleted Week 12"):
            edit_lesson(folders[1], now, now)


def test_a_term_that_is_cut_off_shows_no_lesson_and_is_cleared_by_the_next(
    folder, lesson, monkeypatch
):
    def fail_at_the_third(draft, path, put=disk.put_in_place):
        if path.stem == "3":
            raise OSError(errno.ENOSPC, "No space left on device")
        put(draft, path)

    term = [lesson._replace(title=str(week)) for week in range(5)]
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="disk is full"):
        patch.setattr(disk, "put_in_place", fail_at_the_third)
        add_term(folder, term)
    assert len(findings_in(folder.path).school.lessons) == 1
    add_term(folder, term)
    assert len(findings_in(folder.path).school.lessons) == 6
    assert len(list(folder.path.glob("*.lamegame"))) == 6


def test_reading_a_small_file_of_answers_takes_little_memory(folder, lesson):
    """Dozens are read at once, and Windows really sets aside all that each one asks for."""
    answer(folder, "Ana", lesson, "sable")
    tracemalloc.start()
    try:
        findings_in(folder.path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
