"""The host's moves: accept an answer, pass the turn, correct a score."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.game_page import GamePage
from controller.pages.controls import Choice, Command, Field
from controller.pages.dialogs import Dialog, choose, with_pin
from controller.pages.page import read_field
from model.game import Move
from model.money import show_dollars
from model.words.host import ACCEPT, BANK, PASS, SCORE
from model.words.match import Match


def host_commands(page: GamePage[Match]) -> list[Command]:
    def open_host() -> None:
        with_pin(page.nav, "act as the host", partial(_offer_moves, page))

    return [Command("host", "Host", open_host, "F7")]


def _offer_moves(page: GamePage[Match]) -> None:
    page.leave()
    match = page.shown
    verbs = [offer.verb for offer in match.offers() if not offer.blocked]
    options: dict[str, Callable[[], object]] = {}
    if ACCEPT.verb in verbs:
        if match.disputed:
            label = f"Accept the misspelled answer of {match.name(match.disputed[0])}"
            options[label] = partial(page.act, Move(ACCEPT.verb))
        if not match.disputed or match.disputed[0] != match.turn:
            label = f"Accept a spoken answer from {match.name(match.turn)}"
            options[label] = partial(page.act, Move(ACCEPT.verb, str(match.turn + 1)))
    if PASS.verb in verbs:
        options[f"Pass the turn of {match.name(match.turn)}"] = partial(page.act, Move(PASS.verb))
    options["Correct a score"] = partial(_correct_score, page)
    choose(page.nav, "Host", "Each of these can be undone, and shows in the result.", options)


def _correct_score(page: GamePage[Match]) -> None:
    match = page.shown
    verbs = [offer.verb for offer in match.offers()]
    scores = {SCORE.verb: "This round's winnings", BANK.verb: "Banked total"}
    scores = {verb: label for verb, label in scores.items() if verb in verbs}
    names = {str(seat + 1): match.name(seat) for seat in range(len(match.seats))}

    def show_present_amount(_: str = "") -> None:
        amounts = match.banked if which.value == BANK.verb else match.winnings
        amount.type(show_dollars(amounts[int(who.value) - 1]))

    def checked(typed: str) -> Move:
        move = Move(which.value, f"{who.value} {''.join(typed.split()) or '$'}")
        match.play(move)
        return move

    def correct() -> None:
        move = read_field(amount, checked)
        page.nav.close()
        page.act(move)

    who = Choice("who", "Player", names, str(match.turn + 1), show_present_amount)
    which = Choice("which", "Score", scores, next(iter(scores)), show_present_amount)
    amount = Field("amount", "New amount ($)")
    show_present_amount()
    text = "Only the player who solves the puzzle banks this round's winnings."
    button = Command("ok", "Set the score", correct, once=True)
    page.nav.open(Dialog(page.nav, "Correct a score", text, [button], [who, which, amount]))
