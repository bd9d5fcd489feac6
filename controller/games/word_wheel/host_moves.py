"""The host's moves. Each has one number, in either window, also while it is blocked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.asking_page import AskingPage
from controller.games.room_page import RoomPage
from controller.games.word_wheel.answers import SHEET_NAME, sheet_bytes
from controller.pages.controls import Choice, Command, Field
from controller.pages.dialogs import Dialog, choose, confirm
from controller.pages.files import save_file
from controller.pages.page import read_field
from model.game import Move, Offer
from model.word_wheel.host import AWARD, BANK, END_MATCH, HINT, OVERRULE, PASS, SCORE
from model.word_wheel.match import Match
from model.word_wheel.toss_up import TOSS_UP

NO_MATCH = "Start a match of Word Wheel in the class's window."


class HostMoves(RoomPage):
    title = "Host"
    help: tuple[str, ...] = (
        "1 gives the round to whoever has the turn, and 4 to somebody else. "
        "5 accepts a typed answer that was just judged wrong, such as a misspelled one.",
        "A hint uncovers one letter, never the last, and pays nobody.",
        "End the match keeps the scores. Every move can be undone, and shows in the result.",
        "The answer sheet has this match's answers in playing order. Print it from a web browser.",
        "The second window is for a screen that the class cannot see. It opens with the answers "
        "covered: move it to your own screen first, and then press 8.",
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
            return NO_MATCH
        match = self.game.shown
        state = match.why_not(AWARD) or f"Turn: {match.name(match.turn)}."
        if toss_up := match.open_toss_up:
            state = " ".join(("Toss-up.", *toss_up.describe()[1:]))
        if match.disputed:
            state += f' {match.name(match.disputed[0])} typed "{match.last_solve}".'
        return f"{match.round_line()}. {state}"

    def describe(self) -> tuple[str, ...]:
        return (self.situation,)

    def commands(self) -> list[Command]:
        def move(
            name: str, label: str, key: str, offer: Offer, run: Callable[[], None] | None = None
        ) -> Command:
            blocked = self.game.table.game.why_not(offer) if self.game else NO_MATCH
            run = run or partial(self.play, Move(offer.verb))
            return Command(name, label, run, key, blocked, once=True)

        another = move("another", "Accept from another player", "4", AWARD, self._choose_solver)
        alone = self.game.shown.why_no_other_player if self.game else NO_MATCH
        return [
            move("accept", "Accept a spoken answer", "1", AWARD),
            move("pass", "Pass the turn", "2", PASS),
            move("correct", "Correct a score", "3", BANK, self._correct_score),
            another._replace(blocked=alone),
            move("overrule", "Accept the typed answer", "5", OVERRULE),
            move("hint", "Hint: uncover a letter", "6", HINT),
            move("end", "End the match", "7", END_MATCH, self._end_match),
            move("toss-up", "Toss-up", "U", TOSS_UP),
            Command(
                "sheet",
                "Answer sheet to print",
                self._save_sheet,
                "9",
                "" if self.game else NO_MATCH,
            ),
        ]

    def _choose_solver(self) -> None:
        names = self.game.shown.names if self.game else []
        options = [
            (name, partial(self.play, Move(AWARD.verb, str(number))))
            for number, name in enumerate(names, 1)
        ]
        choose(self.nav, "Accept an answer", "Who solved the puzzle?", options)

    def _end_match(self) -> None:
        text = "The scores are kept, and the rounds to come stay secret."
        end = partial(self.play, Move(END_MATCH.verb))
        confirm(self.nav, "End the match now?", text, "End the match", end)

    def _save_sheet(self) -> None:
        if self.game:
            make = partial(sheet_bytes, self.game.table)
            save_file(self.nav, "Save the answer sheet", SHEET_NAME, make)

    def _correct_score(self) -> None:
        if not self.game:
            return
        match = self.game.table.game
        labels = {SCORE: "This round's winnings", BANK: "Banked total"}
        scores = {offer.verb: label for offer, label in labels.items() if not match.why_not(offer)}
        names = {str(seat): name for seat, name in enumerate(match.names)}

        def show_present_amount(_: str = "") -> None:
            amounts = match.banked if which.value == BANK.verb else match.winnings
            amount.type(match.money(amounts[int(who.value)]))

        def correct() -> None:
            offer = BANK if which.value == BANK.verb else SCORE
            move = read_field(amount, partial(match.correction, offer, int(who.value)))
            self.nav.close()
            self.play(move)

        who = Choice("who", "Player", names, str(match.turn), show_present_amount)
        which = Choice("which", "Score", scores, next(iter(scores)), show_present_amount)
        amount = Field("amount", f"New amount ({match.round.currency.symbol})", is_amount=True)
        show_present_amount()
        banks = "Everyone" if match.rules.keeps_winnings else "Only the player who solves it"
        text = f"{banks} banks a round's winnings."
        button = Command("ok", "Set the score", correct, once=True)
        self.nav.open(Dialog(self.nav, "Correct a score", text, [button], [who, which, amount]))
