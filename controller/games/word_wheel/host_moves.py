"""The host's moves. Each has one number, in either window, also while it is blocked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.asking_page import AskingPage
from controller.games.room_page import RoomPage
from controller.games.word_wheel.answers import SHEET_NAME, sheet_bytes
from controller.pages.controls import Choice, Command, Field
from controller.pages.dialogs import ask_form, choose, confirm
from controller.pages.files import save_file
from controller.pages.page import read_field
from model.game import Move, Offer
from model.language import N_, _
from model.word_wheel.host import AWARD, BANK, END_MATCH, HINT, OVERRULE, PASS, SCORE
from model.word_wheel.match import Match
from model.word_wheel.toss_up import TOSS_UP

NO_MATCH = N_("Start a match of Word Wheel in the class's window.")


class HostMoves(RoomPage):
    # Translators: the person who runs the game show, usually the teacher.
    title = N_("Host")
    help: tuple[str, ...] = (
        N_(
            "1 gives the round to whoever has the turn, and 4 to somebody else. "
            "5 accepts a typed answer that was just judged wrong, such as a misspelled one."
        ),
        N_("A hint uncovers one letter, never the last, and pays nobody."),
        N_("End the match keeps the scores. Every move can be undone, and shows in the result."),
        N_(
            "The answer sheet has this match's answers in playing order. Print it from a web "
            "browser."
        ),
        N_(
            "The second window is for a screen that the class cannot see. It opens with the "
            "answers covered: move it to your own screen first, and then press 8."
        ),
    )
    shows_answers = False

    @property
    def game(self) -> AskingPage[Match] | None:
        raise NotImplementedError

    def play(self, move: Move) -> None:
        raise NotImplementedError

    @property
    def answer(self) -> str:
        return self.game.shown.round.puzzle.phrase if self.game and self.shows_answers else ""

    @property
    def situation(self) -> str:
        if not self.game:
            return _(NO_MATCH)
        match = self.game.shown
        state = match.why_not(AWARD) or _("Turn: {name}.").format(name=match.player_name)
        if toss_up := match.open_toss_up:
            state = " ".join((_("Toss-up."), *toss_up.calls()))
        if match.disputed:
            typed = _('{name} typed "{phrase}".')
            state += " " + typed.format(name=match.name(match.disputed[0]), phrase=match.last_solve)
        return f"{match.round_line()}. {state}"

    def describe(self) -> tuple[str, ...]:
        return (self.situation,)

    def commands(self) -> list[Command]:
        def move(
            name: str, label: str, key: str, offer: Offer, run: Callable[[], None] | None = None
        ) -> Command:
            blocked = self.game.table.game.why_not(offer) if self.game else _(NO_MATCH)
            run = run or partial(self.play, Move(offer.verb))
            return Command(name, label, run, key, blocked, once=True)

        another = move("another", _("Accept from another player"), "4", AWARD, self._choose_solver)
        alone = self.game.shown.why_no_other_player if self.game else _(NO_MATCH)
        return [
            move("accept", _("Accept a spoken answer"), "1", AWARD),
            move("pass", _("Pass the turn"), "2", PASS),
            move("correct", _("Correct a score"), "3", BANK, self._correct_score),
            another._replace(blocked=alone),
            move("overrule", _("Accept the typed answer"), "5", OVERRULE),
            move("hint", _("Hint: uncover a letter"), "6", HINT),
            move("end", _("End the match"), "7", END_MATCH, self._end_match),
            move("toss-up", _("Toss-up"), "U", TOSS_UP),
            Command(
                "sheet",
                _("Answer sheet to print"),
                self._save_sheet,
                "9",
                "" if self.game else _(NO_MATCH),
            ),
        ]

    def _choose_solver(self) -> None:
        names = self.game.shown.names if self.game else []
        options = [
            (name, partial(self.play, Move(AWARD.verb, str(number))))
            for number, name in enumerate(names, 1)
        ]
        choose(self.nav, _("Accept an answer"), _("Who solved the puzzle?"), options)

    def _end_match(self) -> None:
        text = _("The scores are kept, and the rounds to come stay secret.")
        end = partial(self.play, Move(END_MATCH.verb))
        confirm(self.nav, _("End the match now?"), text, _("End the match"), end)

    def _save_sheet(self) -> None:
        if self.game:
            make = partial(sheet_bytes, self.game.table)
            save_file(self.nav, _("Save the answer sheet"), SHEET_NAME, make)

    def _correct_score(self) -> None:
        if not self.game:
            return
        match = self.game.table.game
        labels = {SCORE: _("This round's winnings"), BANK: _("Banked total")}
        scores = {offer.verb: label for offer, label in labels.items() if not match.why_not(offer)}
        names = {str(seat): name for seat, name in enumerate(match.names)}

        def show_present_amount(_chosen: str = "") -> None:
            amounts = match.banked if which.value == BANK.verb else match.winnings
            amount.type(match.money(amounts[int(who.value)]))

        def correct() -> None:
            offer = BANK if which.value == BANK.verb else SCORE
            move = read_field(amount, partial(match.correction, offer, int(who.value)))
            self.nav.close()
            self.play(move)

        who = Choice("who", _("Player"), names, str(match.turn), show_present_amount)
        which = Choice("which", _("Score"), scores, next(iter(scores)), show_present_amount)
        label = _("New amount ({symbol})").format(symbol=match.round.currency.symbol)
        amount = Field("amount", label, is_amount=True)
        show_present_amount()
        text = _("Only the player who solves it banks a round's winnings.")
        if match.rules.keeps_winnings:
            text = _("Everyone banks a round's winnings.")
        ask_form(
            self.nav, _("Correct a score"), text, [who, which, amount], correct, _("Set the score")
        )
