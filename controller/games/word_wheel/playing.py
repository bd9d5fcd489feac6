"""The page on which a Word Wheel match is played."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.catalog import HOSTED
from controller.games.asking_page import AskingPage
from controller.games.room_page import GamePages, chosen_currency
from controller.games.word_wheel.class_words import need_class_pin, need_host_pin
from controller.games.word_wheel.dealing import reworded
from controller.games.word_wheel.host import host_command
from controller.games.word_wheel.pictures import PuzzlePicture, picture_of
from controller.games.word_wheel.starting import same_again
from controller.games.word_wheel.toss_ups import TOSS_UPS, TossUpDesk, opening_moves
from controller.games.word_wheel.wording import (
    Announcement,
    announcement,
    category_line,
    headline,
    help_for,
    misses,
    prompt,
    puzzle_in_brief,
    vowel_label,
    wanted_letters,
    words_played,
)
from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from controller.pages.word_picture import PictureLoader
from controller.table import Table
from model.game import Events, Move, Offer, Refusal
from model.language import N_, _, pgettext
from model.speech import THE_REST
from model.word_wheel.host import AWARD, PASS
from model.word_wheel.match import NEXT_ROUND, Match
from model.word_wheel.rulebook import CLASSIC
from model.word_wheel.rules import GIVE_UP, GUESS, SOLVE, SPIN, VOWEL, phrase_was
from model.word_wheel.toss_up import TOSS_UP

COMPUTER_PAUSE_SECONDS = {"normal": 1.6, "fast": 1.0, "instant": 1.0}
ANSWER_LABELS = {GUESS.verb: N_("Consonant"), VOWEL.verb: N_("Vowel"), SOLVE.verb: N_("Phrase")}
# Translators: keys on screen, beside the letters, while a phrase is typed.
SPACE, ERASE = N_("Space"), N_("Erase")


def history_label() -> str:
    return pgettext("the moves so far", "History")


class WordWheelPage(AskingPage[Match]):
    is_preview = False  # Not yet dealt for good, and so not to be saved.
    shows_history = False

    def __init__(self, nav: GamePages, table: Table[Match]) -> None:
        self.desk = TossUpDesk(self)
        self._loader = PictureLoader(nav)
        self._is_hosted = bool(table.setup.get(HOSTED))
        # Anyone can continue a save, and its words may be those of a test.
        self._awaits_host = self._is_hosted and table.was_resumed
        super().__init__(nav, reworded(table))

    @property
    def help(self) -> tuple[str, ...]:  # type: ignore[override]
        return help_for(self.shown, not self._guesses_at_once)

    @property
    def moment(self) -> str:
        """What has the stage."""
        if self.shows_history:
            return "history"
        if self.shown.round.over:
            return "podium" if self.shows_podium else "round over"
        if self.shown.toss_up:
            return "toss-up"
        return "letters" if self.asking else "wheel"

    @property
    def keys(self) -> tuple[str, ...]:
        words = (SPACE, ERASE) if self.asking == SOLVE else ()
        return (*wanted_letters(self.shown, self.asking), *words)

    @property
    def category(self) -> str:
        return category_line(self.shown, self.table.setup)

    @property
    def has_pictures(self) -> bool:
        return any(picture_of(self.sitting, puzzle).name for puzzle in self.shown.puzzles)

    @property
    def picture(self) -> bytes:
        folder, name, _ = self._picture
        return self._loader.picture(folder, name)

    @property
    def in_place_of_picture(self) -> str:
        picture = self._picture
        return " ".join(picture.lines) if self._loader.is_lost(picture.name) else ""

    @property
    def _picture(self) -> PuzzlePicture:
        return picture_of(self.sitting, self.shown.round.puzzle)

    @property
    def announcement(self) -> Announcement:
        return announcement(self.shown, self.news)

    @property
    def misses(self) -> str:
        return misses(self.shown)

    @property
    def _guesses_at_once(self) -> bool:
        return self.sitting.settings["quick_letters"] in ("on", self.shown.rules.key)

    @property
    def board(self) -> str:
        return self.shown.board

    @property
    def default(self) -> str:  # type: ignore[override]
        return "answer" if self.asking else self._main_command

    @property
    def pause_seconds(self) -> float:
        return COMPUTER_PAUSE_SECONDS[self.sitting.settings["spin_speed"]]

    @property
    def status(self) -> str:
        rounds = self.shown.round_line() if len(self.shown.puzzles) > 1 else ""
        # Translators: {rules} is the name of a set of rules, such as Friendly.
        rules = _("{rules} rules").format(rules=_(self.shown.rules.label))
        rules = "" if self.shown.rules.key == CLASSIC.key else rules
        return ". ".join(filter(None, (rounds, rules, self.code_label)))

    @property
    def shows_podium(self) -> bool:
        return self.shown.over and not self.shown.is_plain

    @property
    def words_played(self) -> tuple[str, ...]:
        return words_played(self.shown)

    @property
    def headline(self) -> str:
        left = self.shown.round.what_is_left() if self.moment == "wheel" else ""
        return f"{headline(self.shown, self.asking, self.news)} {left}".strip()

    @property
    def _main_command(self) -> str:
        if self.shown.round.over:
            return "same again" if self.shown.over else "next"
        if self.shown.toss_up:
            return self.desk.main_command
        return (
            "solve" if self._offer(SPIN).blocked and not self.shown.player.is_computer else "spin"
        )

    def describe(self) -> tuple[str, ...]:
        unwanted = "" if self.category else self.shown.round.category_line()
        lines = (line for line in super().describe() if line != unwanted)
        return (*lines, *self._picture.lines, *(self.words_played if self.shows_podium else ()))

    def opening(self) -> tuple[str, ...]:
        match = self.shown
        if match.round.over:
            return (phrase_was(self.board), prompt(match, self.asking), _(THE_REST))
        rounds = match.round_line() if len(match.puzzles) > 1 else ""
        now = self.headline if self.asking or match.toss_up else match.turn_line()
        return (rounds, now, *puzzle_in_brief(match, self.category), *self._picture.lines)

    @property
    def language(self) -> str:
        return self.shown.round.puzzle.language

    def quotes(self) -> tuple[str, ...]:
        return (self.answer.text,)

    def hints(self) -> list[tuple[str, str]]:
        if self.shown.open_toss_up and self.default != "right" and len(self.shown.seats) > 1:
            has_keys = self.sitting.settings["letter_keys"] == "on"
            return [(f"1-{len(self.shown.seats)}", _("Who called out"))] if has_keys else []
        if not self.asking or self.busy:
            return []
        alphabet = self.shown.round.alphabet
        span = "A-Z" if "Z" in alphabet.letters else f"{alphabet.letters[0]}-{alphabet.letters[-1]}"
        choose = _("Choose a consonant") if self.asking == GUESS else _("Choose a vowel")
        typing = [] if self.asking.any_text else [(span, choose)]
        wants_keys = alphabet.own_letters and self.focus == self.answer.name
        # Translators: the keys on screen, with the letters of a language such as Polish.
        keys = _("{language} keys").format(language=_(alphabet.name))
        return typing + ([("Down", keys)] if wants_keys else [])

    def commands(self) -> list[Command]:
        undo, redo, *modes = super().commands()
        set_up = Command("set up", _("Set up a match"), self.set_up, "M", hint=self.is_preview)
        undo = undo._replace(hint=not self.is_preview)
        label = _("Back to the game") if self.shows_history else history_label()
        history = Command("history", label, self._turn_history, "H")
        blocked = self.why_wait or self.shown.why_not(TOSS_UP)
        toss_up = Command("toss-up", _("Toss-up"), self._hosts(TOSS_UP), "U", blocked, once=True)
        return [*self._moves(), undo, redo, set_up, history, toss_up, host_command(self), *modes]

    def _moves(self) -> list[Command]:
        wait = self.why_wait
        if self.shown.over:
            return [
                Command(
                    "same again",
                    _("Same again"),
                    partial(same_again, self.nav, self.table),
                    once=True,
                ),
                Command("new match", _("New match"), self._new_match, "N", hint=True),
            ]
        if self.shown.round.over:
            schedule, number = self.table.setup.get(TOSS_UPS, ""), self.shown.round.number + 1
            moves = (Move(NEXT_ROUND.verb), *opening_moves(schedule, self.shown, number))
            next_round = partial(self.act, *moves)
            return [Command("next", _("Next round"), next_round, "N", wait, once=True)]
        if self.shown.toss_up:
            return self.desk.commands()
        if self.asking:
            is_bought = self.asking.verb == VOWEL.verb and self.shown.rules.vowel_price
            label = _("Solve") if self.asking.any_text else _("Buy") if is_bought else _("Guess")
            answer = Command("answer", label, self.give_answer, blocked=wait, once=True)
            cancel = Command("cancel", _("Cancel"), self.back, menu="")
            if self.asking == SOLVE and len(self.shown.people) > 1:
                return [answer, *self._verdicts(), cancel]
            return [answer] if self.asking.verb == GUESS.verb else [answer, cancel]
        spin, vowel, solve = (wait or self._offer(offer).blocked for offer in (SPIN, VOWEL, SOLVE))
        return [
            Command(
                "spin",
                pgettext("verb", "Spin"),
                partial(self.act, Move(SPIN.verb)),
                "S",
                spin,
                once=True,
            ),
            Command(
                "vowel",
                vowel_label(self.shown),
                partial(self._ask, self._offer(VOWEL)),
                "V",
                vowel,
                hint=True,
                once=True,
            ),
            Command(
                "solve", _("Solve"), partial(self._ask, SOLVE), "P", solve, hint=True, once=True
            ),
            Command("give up", _("Give up"), self._give_up, "Ctrl+G", wait),
        ]

    def _verdicts(self) -> list[Command]:
        """On a phrase that a team has said aloud."""
        return [
            Command("right", _("Accept"), self._hosts(AWARD), "F9", hint=True, once=True),
            Command("wrong", _("Refuse"), self._hosts(PASS), once=True),
        ]

    def _hosts(self, offer: Offer) -> Callable[[], None]:
        """A host's move. It needs the PIN, unless the match as a whole does."""
        move = partial(self.act, Move(offer.verb))
        return move if self._is_hosted else partial(need_host_pin, self.nav, move)

    def act(self, *moves: Move) -> None:
        def go_on() -> None:
            self._awaits_host = False
            self.act(*moves)

        if self._awaits_host:
            need_class_pin(self.nav, go_on)
        else:
            super().act(*moves)

    def undo(self) -> None:
        if self._is_hosted and not self._awaits_host:
            self.step_back()
        else:
            super().undo()

    def redo(self) -> None:
        if self._is_hosted and not self._awaits_host:
            self.step_on()
        else:
            super().redo()

    def pick_letter(self, letter: str) -> None:
        """A letter was chosen from the rows of letters, by mouse or by the arrows."""
        if self.asking == SOLVE:
            text = self.answer.text
            added = " " if letter == SPACE else letter
            self.answer.type(text[:-1] if letter == ERASE else text + added)
            if letter == ERASE:
                self.nav.display.narrator.say_aside(self.answer.text.strip() or _("Empty"))
        elif self.asking:
            self.answer.type(letter)
            self.give_answer()
        elif self.shown.round.over:
            raise Refusal(_("This round is over."))
        else:
            # Translators: {button} is Buy a vowel, or Pick a vowel.
            advice = _("First spin for a consonant, or choose {button}.")
            raise Refusal(advice.format(button=vowel_label(self.shown)))

    def back(self) -> None:
        self.nav.display.skip()
        if not (self.question.may_cancel or self.shown.over or self.is_preview):
            self.table.save()  # So that Enter undoes a slip of Esc.
            self.nav.lobby.focus = "continue"
        super().back()

    def enter(self) -> None:
        if self.shown.round.currency != chosen_currency(self.sitting):  # Changed in Settings.
            self.sit_at(self.table)
        if self.asking:
            self._follow_quick_letters()
        self.desk.wind()
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.desk.pause()

    def take_back_a_step(self) -> None:
        self.desk.is_timed = False  # Or the clock would play it again.
        super().take_back_a_step()

    def sit_at(self, table: Table[Match]) -> None:
        super().sit_at(reworded(table))
        self.news = self.history.steps[self.history.position - 1].events
        self.question.follow(self.shown)

    def told(self, events: Events) -> tuple[str, ...]:
        kinds = {event.kind for event in events}
        lines = [event.sentence for event in events if event.kind != "scoreboard"]
        if {"round", "toss-up"} <= kinds:  # Nobody has the first turn of a toss-up.
            lines[0] = self.shown.round_line()
        if "win" in kinds and not kinds & {"phrase", "host"}:  # Those say the phrase themselves.
            lines.insert(0, self.board)
        if "scoreboard" in kinds:
            lines += [self.shown.verdict() if self.shown.over else "", _("F6 reads the scores.")]
        return tuple(lines)

    def landed(self) -> None:
        kinds = {event.kind for event in self.news}
        self.shows_history = False
        game, focus = self.shown.round, self.get_ready()
        if "round" in kinds:
            self.nav.display.say(*puzzle_in_brief(self.shown, self.category), *self._picture.lines)
        elif kinds & {"hit", "hint"} and not game.over:
            self.nav.display.say(game.what_is_left())
        is_a_turn = not (game.over or self.shown.toss_up or self.shown.is_computers_turn)
        if kinds & {"hit", "miss", "turn"} and is_a_turn:
            self.nav.display.say(_("You have {amount}.").format(amount=game.money(game.winnings)))
        # A letter that comes by the clock leaves the focus to whoever is looking for a team.
        if not ("tile" in kinds and focus == "clock"):
            self.nav.focus(focus, quietly=self.shown.is_computers_turn or "tile" in kinds)

    def _offer(self, wanted: Offer) -> Offer:
        return next((offer for offer in self.shown.offers() if offer.verb == wanted.verb), wanted)

    def open_field(self) -> None:
        super().open_field()
        if self.asking:
            self.answer.label = _(ANSWER_LABELS[self.asking.verb])
            self.answer.one_letter = not self.asking.any_text
            self.shows_history = False
            self._follow_quick_letters()

    def _follow_quick_letters(self) -> None:
        at_once = self.answer.one_letter and self._guesses_at_once
        self.answer.at_once = self.pick_letter if at_once else None

    def _turn_history(self) -> None:
        self.shows_history = not self.shows_history
        self.nav.focus(history_label() if self.shows_history else self.default)

    def _ask(self, offer: Offer) -> None:
        self.nav.display.say(prompt(self.shown, offer))
        self.choose(offer)

    def set_up(self) -> None:
        self.nav.lobby.play(self.kind.key, then="set up")

    def _new_match(self) -> None:
        self.nav.open_alone()
        self.set_up()

    def _give_up(self) -> None:
        text = _("The phrase will be shown, and nobody wins anything for it.")
        confirm(self.nav, _("Give up?"), text, _("Give up"), partial(self.act, Move(GIVE_UP.verb)))
