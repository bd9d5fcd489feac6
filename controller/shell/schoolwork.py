"""The pupil's pages about their class. They are imported when the first of them is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.games.room_page import GamePages
from controller.games.spelling.dealing import study_of
from controller.pages.controls import Command
from controller.pages.files import open_file, save_file
from controller.pages.page import Pages
from controller.pages.tables import PickPage, TablePage
from controller.room import Room
from controller.sitting import Sitting
from controller.storage.school.classes import LessonFile
from controller.storage.school.endings import LESSON
from controller.teacher.results import ResultsPage
from model.game import Refusal
from model.school.answers import Answer
from model.school.learning import learning_from
from model.school.progress import Outcome, WordProgress
from model.wording import counted

STANDINGS = {
    Outcome.MISSED: "Keep practicing",
    Outcome.RIGHT: "Right last time",
    Outcome.UNTRIED: "Still to learn",
    Outcome.LEARNED: "Learned",
}


class MyResultsPage(TablePage):
    """Anybody can pick any name. So in a class it tells only of what was answered just now."""

    title = "My results"
    shows_pupil = True
    help = (
        "These are the words and sales that you have tried, those that need work first.",
        "A word is learned once it was right at the first try on three different days.",
        "Hand in saves your answers as one small file, to give to your teacher.",
    )

    def __init__(self, nav: GamePages, sitting: Sitting) -> None:
        super().__init__(
            nav, "Your work", {"Word or sale": 4, "How it is going": 3, "You typed": 4}
        )
        self._sitting = sitting
        self.listing.empty = "Nothing yet. Play a round first."
        if sitting.test_is_due:
            self.listing.empty = "Finish your test to see your words."
            return
        rows = [self._row(item, progress) for item, progress in _tried(sitting).items()]
        order = list(STANDINGS.values())
        self.show_rows(sorted(rows, key=lambda row: (order.index(row[1]), row[0])))
        if sitting.lesson:
            self.languages = {word.spelling: word.language for word in sitting.words}
            tally = study_of(sitting).tally if sitting.words else ""
            self.status = f"{sitting.lesson.title}. {tally}".strip()

    def _row(self, item: str, progress: WordProgress) -> tuple[str, str, str]:
        shown, here = progress, self._sitting.work.given_here
        if self._sitting.lesson:
            shown = WordProgress(
                [it for it in progress.answers if it.id in here], progress.learning
            )
        return item, STANDINGS[shown.outcome], ", ".join(shown.wrong[-3:])

    def commands(self) -> list[Command]:
        nav, sitting = self.nav, self._sitting
        scores = Command(
            "scores", "Game scores", lambda: nav.open(ResultsPage(nav, sitting.room)), "R"
        )
        handing = Command("hand in", "Hand in", partial(hand_in, nav, sitting), "H")
        return [handing, scores] if sitting.lesson else [scores]


def _tried(sitting: Sitting) -> dict[str, WordProgress]:
    work = sitting.progress
    answers: dict[str, list[Answer]] = {}
    for answer in work.sales if work else sitting.work.answers:
        answers.setdefault(answer.item, []).append(answer)
    tried = {item: WordProgress(own, learning_from(own)) for item, own in answers.items()}
    words = {word.spelling: work.of(word) for word in sitting.words} if work else {}
    return {item: progress for item, progress in (words | tried).items() if progress.answers}


def choose_lesson(nav: Pages, room: Room, then: Callable[[LessonFile], object]) -> None:
    files, columns = list(room.lessons), {"Lesson": 4, "From": 2, "Games": 4}
    rows = [(each.title, each.lesson.day, each.lesson.activity_titles) for each in files]
    text = "Choose one to put at the top of the game room."
    nav.open(PickPage(nav, "Lessons", text, columns, rows, lambda row: then(files[row])))


def browse(nav: Pages, room: Room, then: Callable[[LessonFile], object]) -> None:
    def fetch(path: Path) -> None:
        nav.in_background("Opening the lesson.", lambda _: room.classes.open_lesson(path), then)

    open_file(nav, fetch, "Open a lesson", LESSON)


def hand_in(nav: Pages, sitting: Sitting) -> None:
    if not (lesson := sitting.lesson):
        raise Refusal("There is nothing to hand in yet. Play a round of the lesson first.")
    work = sitting.work
    title = f"Hand in {counted(len(work.to_hand_in(lesson)), 'answer')}"
    save_file(nav, title, work.hand_in_name(lesson), partial(work.as_hand_in, lesson))
