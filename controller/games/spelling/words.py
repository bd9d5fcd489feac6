"""The pupil's words: how the round just ended went, which are learned, and when each comes back."""

from __future__ import annotations

from functools import partial

from controller.catalog import LIST
from controller.games.room_page import GamePages, RoomPage
from controller.games.spelling.dealing import FETCHING, Study, learning_of, start_round, study_of
from controller.pages.controls import Command, Listing
from controller.storage.places import today
from controller.table import Table
from model.marking import Marking
from model.school.learning import DAYS_TO_LEARN, FIRST_REST, LATER_REST, Learning
from model.speech import Voiced
from model.spelling import wording
from model.spelling.rules import Spelling
from model.spelling.words import Word

HOW_WORDS_ARE_LEARNED = (
    f"A word is learned once you spell it right first time on {DAYS_TO_LEARN} different days. "
    f"It then comes back after {FIRST_REST} days, and after that every {LATER_REST}."
)


class SpellingWordsPage(RoomPage):
    """Only words that the pupil has met are listed, so that no test is given away."""

    help = (HOW_WORDS_ARE_LEARNED, "The arrows move through your words.")

    def __init__(self, nav: GamePages, ended: Table[Spelling] | None = None) -> None:
        super().__init__(nav)
        self.sitting = ended.sitting if ended else self.sitting
        self.game = ended.game if ended else None
        self.title = "Spell it" if ended else "My words"
        self.default = self.focus = "start" if ended else "back"
        self._markings: dict[Word, Marking] = {}
        if self.game:
            self._markings = dict(zip(self.game.words, self.game.first_tries, strict=True))
        columns = {"Word": 5, "This round": 6, "Learned": 4, "Comes back": 4}
        if not ended:
            del columns["This round"]
        self.listing = Listing("words", "Your words", columns, "Play a round to see your words.")
        name = ended.setup[LIST] if ended else self.sitting.library.chosen_name
        # A round that was continued from an earlier run may be of a list that is not open.
        self._is_chosen = name == self.sitting.library.chosen_name
        learning = learning_of(self.sitting) if ended else lambda _: Learning()
        self._list(Study(name, list(self._markings), learning))

    @property
    def status(self) -> str:
        return ", ".join(filter(None, (self.sitting.pupil, self._study.name)))

    @property
    def cheer(self) -> str:
        marks = self.game.marks if self.game else ()
        return wording.encouragement(marks.count("right"), len(marks)) if marks else ""

    @property
    def result(self) -> str:
        return self.game.result() if self.game else ""

    @property
    def current(self) -> tuple[Word, Marking | None] | None:
        """The word under the cursor, with its first try in this round."""
        word = self._words[self.listing.cursor] if self._words else None
        return (word, self._markings.get(word)) if word else None

    def spoken_row(self) -> str:
        if not self.current:
            return self.listing.empty
        word, marking = self.current
        told = ("Right.",) if marking and marking.right else ()
        spelling = wording.correction(word, marking or Marking("right", ""))
        learned, comes_back = self._standing(word)
        place = f"{self.listing.cursor + 1:,} of {self.listing.count:,}"
        rest = (f"Learned: {learned}", f"Comes back: {comes_back}", place)
        return Voiced(word.text, wording.aloud(word), *told, *spelling, *rest)

    @property
    def language(self) -> str:
        return self.current[0].said_in if self.current else ""

    def opening(self) -> tuple[str, ...]:
        return (self.cheer, self.result, self._study.tally)

    def describe(self) -> tuple[str, ...]:
        marks = self.game.test_marks() if self.game else ()
        return (self.cheer, self.result, self.standing, *marks)

    def commands(self) -> list[Command]:
        if not self.game:
            return []
        name = self._study.name
        way = self.sitting.options.spelling_way if self.game.is_set_test else self.game.way
        closed = "" if self._is_chosen else f"{name} is not open. Choose it under Puzzles."
        label = "Practice" if self.game.is_test else "Another round"
        if self.sitting.test_is_due:
            label = "Finish the test"
        start = partial(start_round, self.nav, self.sitting, way, False)
        again = Command("start", label, start, "", closed)
        return [again._replace(once=True)]

    def enter(self) -> None:
        if self._is_chosen and not self.job:
            self.nav.in_background(FETCHING, lambda _: study_of(self.sitting), self._list)

    def _list(self, study: Study) -> None:
        self._study = study
        shown = () if self.sitting.test_is_due else study.words
        met = [word for word in shown if study.learning(word).last_asked]
        asked = {(word.text, word.clue) for word in self._markings}
        self._words = [*self._markings, *(it for it in met if (it.text, it.clue) not in asked)]
        self.listing.fill(len(self._words), self._row)
        self.standing = study.tally
        if study.learned < len(study.words):
            self.standing += f" Spell a word right on {DAYS_TO_LEARN} days to learn it."

    def _row(self, row: int) -> tuple[str, ...]:
        word = self._words[row]
        outcome = wording.outcome(self._markings[word]) if word in self._markings else ""
        this_round = (outcome[:1].upper() + outcome[1:],) if self.game else ()
        return (word.text, *this_round, *self._standing(word))

    def _standing(self, word: Word) -> tuple[str, str]:
        learning = self._study.learning(word)
        days, so_far = learning.days_until_due(today()), f"{learning.steps} of {DAYS_TO_LEARN} days"
        learned = "Yes" if learning.is_learned else so_far if learning.steps else "Not yet"
        return learned, {0: "Next time", 1: "Tomorrow"}.get(days, f"In {days} days")
