"""Plays any game in the console, by asking for the moves that it has on offer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from controller.asking import Asking
from controller.prompts.pins import need_pin
from controller.prompts.terminal import Terminal
from controller.table import Table, module_of
from model.game import Events, Move, Offer, Refusal
from model.wording import listed

HELP = (
    "You can also type undo, redo, board (show the game again), "
    "spell (count out the blanks) or quit (leave this game; it is saved)."
)


class Dialogue:
    def __init__(self, table: Table[Any], terminal: Terminal) -> None:
        self.table = table
        self.terminal = terminal
        self.described: object = None
        self.left = False
        self.asking = Asking(table.game)
        self.module = module_of(table.kind)  # It may have its own `ask` and `CONSOLE_HELP`.
        self.commands: dict[str, Callable[[], None]] = {
            "undo": self.undo,
            "redo": self.redo,
            "board": lambda: terminal.say(*self.description()),
            "spell": lambda: terminal.spell(*self.description()),
            "help": self.help,
            "quit": self.leave,
        }
        # What a game lets its host do that is no move, such as seeing the answer.
        self.errands = getattr(module_of(table.kind), "HOST_ERRANDS", {})
        self.commands |= {name: partial(self.run_errand, name) for name in self.errands}

    def run(self) -> None:
        while not (self.table.game.over or self.left):
            try:
                self.take_turn()
            except Refusal as refusal:
                self.terminal.say(str(refusal))
            finally:
                # Nobody is kept waiting by a prompt, so here a move is on disk before the next.
                self.table.sitting.store.catch_up(1)
                self.terminal.warn(*self.table.sitting.room.take_notices())
        self.table.close()

    def take_turn(self) -> None:
        offers = [offer for offer in self.table.game.offers() if not offer.host_only]
        if move := self.table.game.automatic_move():
            if len(offers) > 1:
                self.show_game()
            if len(offers) > 1 or offers[0].question:
                self.terminal.pause()  # A computer player is choosing.
            self.tell(self.table.carry_on(move))
        elif self.asking.offer:
            self.take_answer(self.asking.offer)
        elif len(offers) > 1:
            self.choose_among(offers)
        else:
            self.tell(self.table.carry_on(Move(offers[0].verb)))

    def show_game(self) -> None:
        """Describe the game, unless it is just as it was last described."""
        if self.described is not self.table.game:
            self.described = self.table.game
            self.terminal.say(*self.description())

    def description(self) -> tuple[str, ...]:
        more = getattr(self.module, "more_to_describe", lambda _: ())
        return (*more(self.table), *self.table.game.describe())

    def choose_among(self, offers: list[Offer]) -> None:
        self.show_game()
        verbs = [offer.verb for offer in offers]
        typed = self.answer_to(Offer("", f"What would you like to do ({', '.join(verbs)})?"))
        if typed is not None and not self.try_move(typed, offers):
            raise Refusal(f"Invalid choice. Type {listed(verbs, 'or')}.")

    def try_move(self, typed: str, offers: list[Offer]) -> bool:
        """Play the offer that `typed` names, as in "vowel" or "vowel e". False if it names none."""
        words = typed.split()
        for offer in offers:
            for length in (1, 2):
                text = " ".join(words[length:])
                verb = "".join(words[:length]).lower()
                named = verb in (offer.verb.replace(" ", ""), offer.verb.replace(" ", "-"))
                if named and (offer.question or offer.host_only or not text):
                    self.play(offer, text)
                    return True
        return False

    def play(self, offer: Offer, text: str) -> None:
        self.check_host(offer.host_only and not offer.blocked)
        if move := self.asking.choose(offer, text):
            self.tell(self.table.act(move))

    def take_answer(self, offer: Offer) -> None:
        if (typed := self.answer_to(offer)) is not None:
            if not typed.strip():
                self.asking.cancel()  # An empty line that is refused leads back to the choice.
            self.tell(self.table.act(Move(offer.verb, typed)))

    def answer_to(self, offer: Offer) -> str | None:
        """None if a command such as `undo` was typed instead, and has been carried out."""
        if own_way := getattr(self.module, "ask", None):
            typed: str = own_way(self.table, self.terminal, offer.question)
        else:
            typed = self.terminal.ask(offer.question)
        if offer.any_text or offer.host_only:
            return typed
        asked = self.asking.offer
        self.asking.cancel()
        if command := self.commands.get(typed.strip().lower()):
            command()
        elif not self.try_move(typed, self.host_offers()):
            self.asking.offer = asked
            return typed
        return None

    def host_offers(self) -> list[Offer]:
        return [offer for offer in self.table.game.offers() if offer.host_only]

    def tell(self, events: Events) -> None:
        self.asking.follow(self.table.game)
        self.terminal.say(*(event.sentence for event in events))

    def check_host(self, needed: bool) -> None:
        if needed:
            need_pin(self.table.sitting, self.terminal)

    def run_errand(self, name: str) -> None:
        self.check_host(True)
        self.errands[name](self.table, self.terminal)

    def redo(self) -> None:
        self.check_host(self.table.history.redo_is_the_hosts)
        self.tell(self.table.redo())

    def undo(self) -> None:
        self.check_host(self.table.history.undo_is_the_hosts)
        self.table.undo()
        self.asking.follow(self.table.game)
        self.terminal.say("The last move was undone.")
        self.described = None
        self.show_game()

    def help(self) -> None:
        self.terminal.say(getattr(self.module, "CONSOLE_HELP", HELP))
        in_lists = [offer for offer in self.host_offers() if offer.in_help]
        for extra, can in ((False, "can"), (True, "can also")):
            if verbs := [offer.verb for offer in in_lists if offer.extra == extra]:
                self.terminal.say(f"The host {can} type: {', '.join(verbs)}.")
        if self.errands:
            self.terminal.say(f"For the answers, the host can type: {', '.join(self.errands)}.")

    def leave(self) -> None:
        self.left = True
