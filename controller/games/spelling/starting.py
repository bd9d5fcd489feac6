"""Where Spell it starts: the list, the way and whether it is a test. Enter alone starts."""

from __future__ import annotations

from functools import partial

from controller.games.room_page import GamePages, RoomPage
from controller.games.spelling.dealing import FETCHING, Study, start_round, study_of
from controller.games.spelling.words import HOW_WORDS_ARE_LEARNED, SpellingWordsPage
from controller.pages.controls import Choice, Command
from model.language import N_, _
from model.school.lesson import SPELL
from model.spelling.ways import RECORDED, WAYS, way_named

IN_BRIEF = {
    "clue": N_("Read the clue and type the word. With no clue, you look at the word first."),
    "look": N_("The word is covered when you start to type."),
    "listen": N_("Hear the word and type it."),
    RECORDED: N_("Hear the word and type it."),
    "jumble": N_("Put the letters in order."),
}
NO_TEST, TEST = "no test", "test"
ROUNDS = {NO_TEST: N_("Practice"), TEST: N_("Test")}
ROUNDS_IN_BRIEF = {
    NO_TEST: N_("A word that you miss comes back."),
    TEST: N_("Each word once. Marks show at the end."),
}


class SpellingStartPage(RoomPage):
    title = N_("Spell it")
    default = "start"
    invitation = N_("Press Enter to start, or Tab for the choices.")

    def __init__(self, nav: GamePages) -> None:
        super().__init__(nav)
        self.help = (
            _("Press Enter to start at once, or first choose the list, the way and the round."),
            *(f"{_(WAYS[way])}: {_(brief)}" for way, brief in IN_BRIEF.items() if way in WAYS),
            HOW_WORDS_ARE_LEARNED,
        )
        options, ways = self.sitting.options, {way: _(label) for way, label in WAYS.items()}
        self.way = Choice("way", _("Way"), ways, way_named(options.spelling_way))
        if (lesson := self.sitting.lesson) and any(word.sound for word in lesson.words):
            self.way.options = {RECORDED: _("By your teacher's voice")} | ways
            self.way.value = options.spelling_way or RECORDED
        rounds = {key: _(label) for key, label in ROUNDS.items()}
        self.round = Choice("round", _("Round"), rounds, TEST if options.test else NO_TEST)
        self.tally = ""
        self.focus = "start"

    @property
    def list_name(self) -> str:
        return self.sitting.library.chosen_name

    @property
    def way_in_brief(self) -> str:
        return _(IN_BRIEF[self.way.value])

    @property
    def round_in_brief(self) -> str:
        return _(ROUNDS_IN_BRIEF[self.round.value])

    def describe(self) -> tuple[str, ...]:
        choices = (self.way.options[self.way.value], self.round.options[self.round.value])
        return (self.sitting.pupil, self.list_name, self.tally, *choices)

    def hints(self) -> list[tuple[str, str]]:
        return [("Tab", _("Next")), ("Left/Right", _("Change"))]

    def commands(self) -> list[Command]:
        commands = [
            Command("start", _("Start"), self._start, once=True),
            Command("choose", _("Choose a list"), self.nav.lobby.choose_lists, "L"),
            Command("words", _("My words"), self._show_words, "W", hint=True),
        ]
        for saved in self.sitting.unfinished(SPELL)[:1]:
            resume = partial(self.nav.lobby.resume, saved)
            commands.append(Command("continue", _("Continue"), resume, "C"))
        return commands

    def afresh(self) -> SpellingStartPage:
        return SpellingStartPage(self.nav)

    def enter(self) -> None:
        if not self.job:  # Or it is being started already.
            self.tally = ""
            self.nav.in_background(
                _(FETCHING), lambda _progress: study_of(self.sitting), self._count
            )

    def _count(self, study: Study) -> None:
        self.tally = study.tally

    def _start(self) -> None:
        self.focus = "start"
        start_round(self.nav, self.sitting, self.way.value, self.round.value == TEST)

    def _show_words(self) -> None:
        self.nav.open(SpellingWordsPage(self.nav))
