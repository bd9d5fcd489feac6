"""The tour's leg through the teacher's pages."""

from __future__ import annotations

from collections.abc import Iterator

from controller.storage.school.answer_files import AnswerFolder, topic_of
from controller.storage.school.lesson_files import RESULTS, LessonFile
from model.school.answers import Answer
from model.school.hand_in import entries_of
from tests.support.driver import Driver

WORDS = ("la mouette", "la marée", "la falaise", "le phare", "le rocher", "le filet", "la vague")
WORDS_TOO = ("le sable", "le coquillage", "le château de sable", "la plage", "le crabe")
REGISTER = """Surname\tForename\tClass
Silva\tAna\t4B
Okafor\tBen\t4B
Martin\tChloe\t4B
Patel\tDev\t4B
Yılmaz\tElif\t4B
Walsh\tFinn\t4B
Kim\tGrace\t4B
Featherstonehaugh\tHugo\t4B
Reid\tIsla\t4B
"""
# For each pupil, how the words went: missed, right, or right on three days.
WEEK = ("xxrr*r**r", "xxxrrr**x", "r*******r*r*", "xxxxx", "xrrr****", "", "xxrr*rr*", "rxxxrrrr")


def answer(file: LessonFile, pupil: str, marks: str) -> None:
    """Put a pupil's answers in the class's folder, as another computer would have."""
    lesson, answers = file.lesson, list[Answer]()
    for puzzle, mark in zip(lesson.lists[0].puzzles, marks, strict=False):
        typed = puzzle.word[:-2] + puzzle.word[-1] if mark == "x" else puzzle.word
        for day in range(1, 4 if mark == "*" else 2):
            id, item = f"{pupil.encode().hex()}{day}-{len(answers)}", puzzle.word
            facts = (lesson.lists[0].name, item, typed, mark != "x", True, f"2026-03-0{day}", day)
            answers.append(Answer(id, pupil, lesson.id, *facts))
    AnswerFolder(file.path.parent / RESULTS).add(topic_of(lesson.id), entries_of(answers))


def for_teachers(app: Driver) -> Iterator[str]:
    folder = app.room.store.folder / "Class 4B"
    folder.mkdir(parents=True, exist_ok=True)
    app.copy("\n".join(("Week 12: At the seaside", "", *WORDS, *WORDS_TOO)))
    app.press("p", "Ctrl+V", "c")
    if app.room.has_pin:
        app.type("1234")
        app.press("Enter")
    yield "set-for-the-class"
    app.copy(REGISTER)
    app.press("Ctrl+V")
    yield "class-names"
    app.press("Enter", "Ctrl+W")
    yield "lesson-words"
    app.press("Esc", "Ctrl+F")
    yield "choose-a-folder"
    app.go_to("name")
    app.copy(str(folder))
    app.press("Ctrl+V", "Enter")
    yield "set-for-the-class-filled"
    app.press("Enter")
    yield "tell-the-class"
    app.press("Esc")
    yield "for-teachers"
    file = app.room.classroom.last_set()
    assert file
    for pupil, marks in zip(file.lesson.roster, WEEK, strict=False):
        answer(file, pupil, marks)
    app.press("Enter")
    app.page.leave()  # A window that goes on refreshing never comes to rest.
    yield "report"
    app.press("w")
    yield "to-teach-again"
    app.press("Esc", "Enter")
    yield "pupils-page"
    app.nav.last_folder = folder
    app.press("p", "Enter")
    yield "saved"
