"""A round of Spell it in the window. Each word follows the last with no key between them."""

from __future__ import annotations

from functools import partial

from controller.catalog import LIST
from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.games.spelling.dealing import give_way_to
from controller.games.spelling.words import HOW_WORDS_ARE_LEARNED, SpellingWordsPage
from controller.pages.controls import Command, Field
from controller.pages.dialogs import choose
from controller.storage.places import today
from controller.table import Table
from model.game import Events, Move
from model.speech import Voiced
from model.spelling import wording
from model.spelling.rules import CHANGE_WAY, SKIP, TO_WINDOW, Spelling
from model.spelling.ways import WAYS, Question, dictation
from model.spelling.words import identity

COVERED = "Covered. Now write it."
TOLD_LATER = ("ask", "mark", "win")  # The next question and the last page have their own words.


class SpellingPage(GamePage[Spelling]):
    default = "check"
    help = (
        "Type the word and press Enter. Accents count, and so does a capital that belongs to "
        "the word. A lesson may be marked in another way.",
        "For a letter that your keyboard lacks, click its key. Or press Down, move to it with "
        "the arrows and press Enter. Up leads back. Capitals makes the next letter a capital.",
        "After a miss, the letters to look at are underlined. Copy the word, and it comes back at "
        "the end of the round. In a test, the marks show only at the end.",
        HOW_WORDS_ARE_LEARNED,
        "There is no clock and no undo. Every answer is saved.",
    )

    def __init__(self, nav: GamePages, table: Table[Spelling]) -> None:
        super().__init__(nav, table)
        self.answer = Field("answer", "", changed=self._cover)
        self.fields = [self.answer]
        self.praise = ""  # For the word before this one.
        self.is_covered = False
        self.silence = ""  # Why the word could not be heard.
        self._ask_next()
        self._open_field()
        self.focus = self.answer.name

    @property
    def status(self) -> str:
        return ", ".join(filter(None, (self.sitting.pupil, self.table.setup.get(LIST, ""))))

    @property
    def progress(self) -> str:
        follows_a_test = bool(self.sitting.lesson and self.sitting.lesson.test_has_begun(today()))
        kind = "Test. " if self.shown.is_test else "Practice. " if follows_a_test else ""
        return kind + self.shown.progress()

    @property
    def question(self) -> Question:
        return self.shown.question(in_window=True)

    @property
    def is_listening(self) -> bool:
        return self.shown.stage == "asking" and self.question.way == "listen"

    def describe(self) -> tuple[str, ...]:
        game = self.shown
        if game.stage != "asking" or not self.question.look:
            return (*game.describe(in_window=True), self.silence)
        if self.is_covered:
            return (*game.heading(), COVERED)
        word = game.word
        shown = Voiced(word.text, wording.aloud(word), f"{wording.spelled(word.text)}.")
        return (*game.describe(in_window=True), shown)

    def opening(self) -> tuple[str, ...]:
        return self.describe()  # All of it is the question.

    @property
    def language(self) -> str:
        return self.shown.word.said_in

    def commands(self) -> list[Command]:
        game, lesson = self.shown, self.sitting.lesson
        waits = self.silence if game.is_set_test else ""
        commands = [
            Command("check", "Next" if game.is_test else "Check", self._check, once=True),
            Command("skip", "Skip", partial(self.act, SKIP), "F8", waits, hint=True, once=True),
        ]
        if self.is_listening or game.stage == "copying":
            label = "Hear it again" if game.way == "listen" else "Hear it"
            commands.insert(1, Command("hear", label, self._hear_again, "F4", hint=True))
        # Nothing can tell that the speakers are off, so listening has a way out.
        may_change = game.way == "listen" or not (game.is_test or (lesson and lesson.way))
        if may_change and not game.is_set_test:
            commands.append(Command("way", "Another way", self._offer_ways, "F7"))
        return [*commands, *super().commands()]

    def field_for(self, verb: str) -> Field | None:
        return self.answer

    def enter(self) -> None:
        if self.is_listening and not self.silence:
            self._dictate()

    def leave(self) -> None:
        self.nav.display.narrator.end_dictation()
        super().leave()

    def land(self, events: Events) -> None:
        display = self.nav.display
        display.narrator.end_dictation()
        display.say(*(event.sentence for event in events if event.kind not in TOLD_LATER))
        for event in events:
            display.narrator.sound(event.kind)
        if self.table.game.over:
            give_way_to(self.nav, SpellingWordsPage(self.nav, self.table))
            return
        self._ask_next()
        self.praise = self._praise_for(events)
        self._open_field()
        if self.shown.stage == "asking":
            display.say(*self.describe())
        self.nav.focus(self.answer.name)
        if self.is_listening:
            self._dictate()

    def _ask_next(self) -> None:
        if not (self.table.game.in_window or self.table.game.over):
            self.table.carry_on(TO_WINDOW)
        if self.table.game.stage == "waiting" and not self.table.game.over:
            self.table.carry_on(Move("next"))
        self.history = self.table.history

    def _praise_for(self, events: Events) -> str:
        for event in events:
            if event.kind == "hit":
                gives_away = identity(self.shown.word.text) in identity(event.what)
                return event.sentence if gives_away else f"{event.sentence}  {event.what}"
        return ""

    def _open_field(self) -> None:
        self.answer.label = "Copy it" if self.shown.stage == "copying" else "Type the word"
        self.answer.text = self.answer.error = self.silence = ""
        self.is_covered = False

    def _cover(self) -> None:
        if self.shown.stage == "asking" and self.question.look and not self.is_covered:
            self.is_covered = True
            self.nav.display.say("Covered.")  # From now on, this is what is said again.

    def _check(self) -> None:
        waits = self.silence and self.shown.is_set_test
        if self.is_listening and (waits or not self.answer.text.strip()):
            self._hear_again()
        else:
            self.act(Move(self.shown.offers()[0].verb, self.answer.text))

    def _hear_again(self) -> None:
        if self.focus == "hear":
            self.nav.focus(self.answer.name, quietly=True)
        if self.is_listening:
            self._dictate()
        else:
            self.nav.display.say(*self.describe())
            self.nav.display.narrator.dictate(dictation(self.shown.word)[:1], self.nav.notify)

    def _dictate(self) -> None:
        self.silence = ""
        self.nav.display.narrator.dictate(self.question.speech, self._cannot_be_heard)

    def _cannot_be_heard(self, problem: str) -> None:
        if self.shown.is_set_test:
            self.silence = f"{problem} {wording.TELL_THE_TEACHER}"
            self.nav.display.say(self.silence)
        else:
            self.silence = problem
            self._offer_ways()

    def _offer_ways(self) -> None:
        self.focus = self.answer.name
        ways = self.shown.other_ways(in_window=True)
        options = [(WAYS[way], partial(self._change_way, way)) for way in ways]
        text = f"{self.silence} How shall the words be asked?".strip()
        choose(self.nav, "Another way", text, options)

    def _change_way(self, way: str) -> None:
        self.table.act(Move(CHANGE_WAY, way))
        self.history = self.table.history
        if self.shown.seen_at is None:
            self._open_field()
        else:
            self.nav.notify("The new way starts with the next word.")
