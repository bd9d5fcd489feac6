"""The pupil's words: what went well in the round just ended, what is left, and each one's stars."""

from __future__ import annotations

from functools import partial

from controller.catalog import LIST
from controller.games.room_page import GamePages, RoomPage
from controller.games.spelling.dealing import FETCHING, Study, learning_of, start_round, study_of
from controller.pages.controls import Command, Listing
from controller.pages.files import save_page
from controller.storage.places import today
from controller.table import Table
from model.language import N_, _, ngettext
from model.marking import Marking
from model.school.learning import DAYS_TO_LEARN, Learning
from model.sheets.word_sheets import MOST_WORDS, word_sheets
from model.sheets.words import WordSheet
from model.speech import Voiced
from model.spelling import wording
from model.spelling.on_paper import sheet_word
from model.spelling.rules import Spelling
from model.spelling.words import Word

HOW_WORDS_ARE_LEARNED = N_(
    "A word gets a star on each day that you spell it right first time. With three it is learned. "
    "It then comes back after a week, and after that every four weeks."
)


class SpellingWordsPage(RoomPage):
    """A lesson's words are all listed, or the list would tell anybody which were missed.

    Of any other list it has only those that the pupil has met, so that no test is given away.
    """

    help = (HOW_WORDS_ARE_LEARNED, N_("The arrows move through your words."))

    def __init__(self, nav: GamePages, ended: Table[Spelling] | None = None) -> None:
        super().__init__(nav)
        self.sitting = ended.sitting if ended else self.sitting
        self._ended, self.game = ended, ended.game if ended else None
        self.title = N_("Spell it") if ended else N_("My words")
        if ended and ended.game.is_set_test and self.sitting.pupil:
            self.title = _("{name}'s test").format(name=self.sitting.pupil)
        self.default = "start" if ended and not self.sitting.lesson else "back"
        self.focus = "done" if ended and self.sitting.lesson else self.default
        self._markings: dict[Word, Marking] = {}
        if self.game:
            self._markings = dict(zip(self.game.words, self.game.first_tries, strict=True))
        columns = {_("Word"): 6, _("This round") if ended else _("Comes back"): 5, _("Stars"): 3}
        self.listing = Listing("words", _("Your words"), columns)
        self.listing.empty = _("Play a round to see your words.")
        name = ended.setup[LIST] if ended else self.sitting.library.chosen_name
        # A round that was continued from an earlier run may be of a list that is not open.
        self._is_chosen = name == self.sitting.library.chosen_name
        learning = learning_of(self.sitting, as_shown=True) if ended else lambda _word: Learning()
        self._list(Study(name, list(self._markings), learning))
        self.listing.move_to(next(iter(self._missed), 0))

    @property
    def status(self) -> str:
        return self.sitting.lesson.title if self.sitting.lesson else self._study.name

    @property
    def cheer(self) -> str:
        marks = self.game.marks if self.game else ()
        return wording.encouragement(marks.count("right"), len(marks)) if marks else ""

    @property
    def went_well(self) -> str:
        """Praise, which never shows a count of zero."""
        if not self.game:
            return self._study.tally
        told = self.game.result() if "right" in self.game.marks else _("You kept going to the end.")
        count = self._study.learned
        learned = ngettext("You know {count} word.", "You know {count} words.", count)
        return f"{told} {learned.format(count=count)}" if count else told

    @property
    def what_is_left(self) -> str:
        if count := len(self._missed):
            left = ngettext("{count} word to practice.", "{count} words to practice.", count)
            return left.format(count=count)
        is_known = self._study.learned == len(self._study.words)
        return "" if is_known else _("Spell a word right on three days to learn it.")

    @property
    def shares(self) -> tuple[float, ...]:
        """How full each slice of the wheel is. A round that has been seen to its end fills it."""
        if self.game:
            return (1.0,) * len(self._markings)
        return tuple(self.steps(row) / DAYS_TO_LEARN for row in range(len(self._words)))

    @property
    def current(self) -> tuple[Word, Marking | None] | None:
        """The word under the cursor, with its first try in this round."""
        word = self._words[self.listing.cursor] if self._words else None
        return (word, self._markings.get(word)) if word else None

    def steps(self, row: int) -> int:
        return self._study.learning(self._words[row]).steps

    def was_right(self, row: int) -> bool:
        marking = self._markings.get(self._words[row])
        return bool(marking and marking.right)

    def remark(self, row: int) -> str:
        """What is worth reading beside a word: not what every other row would say too."""
        word = self._words[row]
        if marking := self._markings.get(word):
            return "" if marking.right else marking.typed or self._row(row)[1]
        return self._row(row)[1] if self._study.learning(word).days_until_due(today()) else ""

    def spoken_row(self) -> str:
        if not self.current:
            return self.listing.empty
        word, marking = self.current
        told = (_("Right."),) if marking and marking.right else ()
        spelling = wording.correction(word, marking or Marking("right", ""))
        _word, comes_back, stars = self._row(self.listing.cursor)
        rest = (stars,) if self.game else (stars, _("Comes back: {when}").format(when=comes_back))
        place = _("{place} of {count}").format(
            place=self.listing.cursor + 1, count=len(self._words)
        )
        return Voiced(word.text, wording.aloud(word), *told, *spelling, *filter(None, rest), place)

    @property
    def language(self) -> str:
        return self.current[0].said_in if self.current else ""

    def opening(self) -> tuple[str, ...]:
        return (self.cheer, self.went_well, self.what_is_left if self._missed else "")

    def describe(self) -> tuple[str, ...]:
        marks = self.game.test_marks() if self.game else ()
        return (self.cheer, self.went_well, self.what_is_left, *marks)

    def commands(self) -> list[Command]:
        if not self.game:
            return [Command("print", _("Print my sheet"), self._print, "P")] if self._words else []
        way = self.sitting.options.spelling_way if self.game.is_set_test else self.game.way
        closed = _("{name} is not open. Choose it under Puzzles.").format(name=self._study.name)
        # Translators: a button, after a test. It starts a round of practice.
        label = _("Practice") if self.game.is_test else _("Another round")
        if self.sitting.test_is_due:
            label = _("Finish the test")
        start = partial(start_round, self.nav, self.sitting, way, False)
        again = Command("start", label, start, "", "" if self._is_chosen else closed, once=True)
        done = Command("done", _("Done"), self.back, once=True)
        return [done, again] if self.sitting.lesson else [again]

    def afresh(self) -> SpellingWordsPage:
        return SpellingWordsPage(self.nav, self._ended)

    def enter(self) -> None:
        if self._is_chosen and not self.job:
            study = partial(study_of, self.sitting, as_shown=True)
            self.nav.in_background(_(FETCHING), lambda _progress: study(), self._list)

    @property
    def _missed(self) -> list[int]:
        return [row for row, each in enumerate(self._markings.values()) if not each.right]

    def _print(self) -> None:
        """Of the words that are on show, and so with no answer key."""
        words, file, pupil = self._words[:MOST_WORDS], self.sitting.file, self.sitting.pupil
        heading, read = self.status, file.folder.media.read if file else lambda _name: b""

        def html() -> str:
            shown = tuple(sheet_word(it, read(it.picture), it.picture_text) for it in words)
            return word_sheets("practice", [WordSheet(heading, shown, pupil)], "", with_keys=False)

        save_page(self.nav, " - ".join(filter(None, (heading, pupil))), html, _("Save the sheet"))

    def _list(self, study: Study) -> None:
        self._study = study
        words = () if self.game or self.sitting.test_is_due else study.words
        met = [word for word in words if self.sitting.lesson or study.learning(word).last_asked]
        self._words = [*self._markings, *met]
        self.listing.fill(len(self._words), self._row)

    def _row(self, row: int) -> tuple[str, ...]:
        word, count = self._words[row], self.steps(row)
        stars = (
            ngettext("{count} star", "{count} stars", count).format(count=count) if count else ""
        )
        if marking := self._markings.get(word):
            outcome = wording.outcome(marking)
            return word.text, outcome[:1].upper() + outcome[1:], stars
        days = self._study.learning(word).days_until_due(today())
        later = ngettext("In {count} day", "In {count} days", days).format(count=days)
        return word.text, {0: _("Next time"), 1: _("Tomorrow")}.get(days, later), stars
