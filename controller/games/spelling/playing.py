"""A round of Spell it in the window. Each word follows the last with no key between them."""

from __future__ import annotations

from functools import partial

from controller.catalog import LIST
from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.games.spelling.dealing import give_way_to, speech_for
from controller.games.spelling.words import HOW_WORDS_ARE_LEARNED, SpellingWordsPage
from controller.pages.controls import Command, Field
from controller.pages.dialogs import choose
from controller.pages.word_picture import PictureLoader
from controller.storage.places import today
from controller.table import Table
from model.game import Events, Move
from model.language import N_, _
from model.speech import Voiced
from model.spelling import wording
from model.spelling.rules import CHANGE_WAY, SKIP, TO_WINDOW, Spelling
from model.spelling.ways import WAYS, Question
from model.spelling.words import identity

COVERED = N_("Covered. Now write it.")
SHARE_OF_A_TRY = 1 / 3  # A word is asked three times at most, so every round fills the wheel.
TOLD_LATER = ("ask", "mark", "win")  # The next question and the last page have their own words.


class SpellingPage(GamePage[Spelling]):
    default = "check"
    help = (
        N_(
            "Type the word and press Enter. Accents count, and so does a capital that belongs to "
            "the word. A lesson may be marked in another way."
        ),
        N_(
            "For a letter that your keyboard lacks, click its key. Or press Down, move to it with "
            "the arrows and press Enter. Up leads back. Capitals makes the next letter a capital."
        ),
        N_(
            "After a miss, the letters to look at are underlined. Copy the word, and it comes back "
            "at the end of the round. In a test, the marks show only at the end."
        ),
        HOW_WORDS_ARE_LEARNED,
        N_("There is no clock and no undo. Every answer is saved."),
    )

    def __init__(self, nav: GamePages, table: Table[Spelling]) -> None:
        super().__init__(nav, table)
        self.answer = Field("answer", "", changed=self._cover)
        self.fields = [self.answer]
        self.praise: tuple[str, ...] = ()  # A cheer, and the word before this one.
        self.is_covered = False
        self.silence = ""  # Why the word could not be heard.
        self._folder = self.sitting.file.folder if self.sitting.file else None
        self._loader = PictureLoader(nav, self._picture_is_lost)
        names = (name for word in table.game.words for name in (word.sound, word.picture))
        self._loader.fetch_ahead(self._folder, names)
        self._ask_next()
        self._open_field()
        self.focus = self.answer.name

    @property
    def status(self) -> str:
        lesson = self.sitting.lesson
        return lesson.title if lesson else str(self.table.setup.get(LIST, ""))

    @property
    def progress(self) -> str:
        follows_a_test = bool(self.sitting.lesson and self.sitting.lesson.test_has_begun(today()))
        kind = _("Test.") if self.shown.is_test else _("Practice.") if follows_a_test else ""
        return f"{kind} {self.shown.progress()}".strip()

    @property
    def shares(self) -> tuple[float, ...]:
        """How full each word's slice of the wheel is. In a test, any answer fills it."""
        game = self.shown
        shares = [0.0] * len(game.words)
        for place, marking in game.tries:
            shares[place] = 1 if marking.right or game.is_test else shares[place] + SHARE_OF_A_TRY
        return tuple(shares)

    def place_in_hand(self) -> int:
        return self.shown.queue[self.shown.turn]

    @property
    def question(self) -> Question:
        return self.shown.question(in_window=True)

    @property
    def is_listening(self) -> bool:
        """A picture that cannot be seen, and has no words to go with it, is heard instead."""
        question, settings = self.question, self.sitting.settings
        goes_by_ear = "on" in (settings["voice"], settings["screen_reader"])
        is_unseen = question.picture and (goes_by_ear or self._loader.is_lost(question.picture))
        has_nothing = is_unseen and not (question.clue or question.picture_text)
        return self.shown.stage == "asking" and bool(question.speech or has_nothing)

    @property
    def picture(self) -> bytes:
        return self._loader.picture(self._folder, self.question.picture)

    @property
    def clue(self) -> str:
        question = self.question
        is_lost = self._loader.is_lost(question.picture)
        return question.clue or (question.picture_text if is_lost else "")

    def describe(self) -> tuple[str, ...]:
        game = self.shown
        if game.stage != "asking" or not self.question.look:
            return (*game.describe(in_window=True), self.silence)
        if self.is_covered:
            return (*game.heading(), _(COVERED))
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
            Command("check", _("Next") if game.is_test else _("Check"), self._check, once=True),
            Command("skip", _("Skip"), partial(self.act, SKIP), "F8", waits, hint=True, once=True),
        ]
        if self.is_listening or game.stage == "copying" or (game.word.sound and not game.is_test):
            label = _("Hear it again") if self.question.speech else _("Hear it")
            commands.insert(1, Command("hear", label, self._hear_again, "F4", hint=True))
        # Nothing can tell that the speakers are off, so listening has a way out.
        may_change = (
            self.is_listening
            or game.way == "listen"
            or not (game.is_test or (lesson and lesson.way))
        )
        if may_change and not game.is_set_test:
            commands.append(Command("way", _("Another way"), self._offer_ways, "F7"))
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

    def _praise_for(self, events: Events) -> tuple[str, ...]:
        for event in events:
            if event.kind == "hit":
                gives_away = identity(self.shown.word.text) in identity(event.what)
                return event.sentence, "" if gives_away else event.what
        return ()

    def _open_field(self) -> None:
        self.answer.label = _("Copy it") if self.shown.stage == "copying" else _("Type the word")
        self.answer.text = self.answer.error = self.silence = ""
        self.is_covered = False

    def _cover(self) -> None:
        if self.shown.stage == "asking" and self.question.look and not self.is_covered:
            self.is_covered = True
            self.nav.display.say(_("Covered."))  # From now on, this is what is said again.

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
            speech = speech_for(self.sitting, self.shown.word)
            self.nav.display.narrator.dictate(speech[:1], self.nav.notify)

    def _dictate(self) -> None:
        self.silence = ""
        speech = speech_for(self.sitting, self.shown.word)
        self.nav.display.narrator.dictate(speech, self._cannot_be_heard)

    def _picture_is_lost(self, name: str) -> None:
        if (
            self.nav.pages[-1] is self
            and name == self.question.picture
            and not self.question.speech
        ):
            self.enter()

    def _cannot_be_heard(self, problem: str) -> None:
        if self.shown.is_set_test:
            self.silence = f"{problem} {_(wording.TELL_THE_TEACHER)}"
            self.nav.display.say(self.silence)
        else:
            self.silence = problem
            self._offer_ways()

    def _offer_ways(self) -> None:
        self.focus = self.answer.name
        ways = self.shown.other_ways(in_window=True)
        options = [(_(WAYS[way]), partial(self._change_way, way)) for way in ways]
        text = " ".join((self.silence, _("How shall the words be asked?"))).strip()
        choose(self.nav, _("Another way"), text, options)

    def _change_way(self, way: str) -> None:
        self.table.act(Move(CHANGE_WAY, way))
        self.history = self.table.history
        if self.shown.seen_at is None:
            self._open_field()
        else:
            self.nav.notify(_("The new way starts with the next word."))
