"""Word Wheel: spin, guess letters and solve a phrase. This is one round, for one player."""

from __future__ import annotations

from dataclasses import dataclass, replace

from model.game import Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import N_, _, ngettext
from model.luck import Luck
from model.marking.solving import solves
from model.money import DOLLARS, Currency, show_dollars
from model.puzzles.alphabets import A_TO_Z, Alphabet
from model.puzzles.built_in import category_name
from model.puzzles.letters import essence, letters_of, masked, single_letter
from model.puzzles.puzzle import PASTED_LIST, Puzzle
from model.puzzles.spoilers import gives_away
from model.word_wheel.rulebook import CLASSIC, Rules

BANKRUPT = 0
WEDGES = (  # Dollars, clockwise.
    500, 200, BANKRUPT, 100, 1_000, 250, 200, 100, 5_000, 750, 200, 100,
    250, 50, BANKRUPT, 100, 2_000, 500, 200, 100, 10_000, 250, 750, 100,
)  # fmt: skip

SPIN = Offer("spin")
GUESS = Offer("guess", N_("Guess a consonant:"))
VOWEL = Offer("vowel", N_("Which vowel would you like?"))
SOLVE = Offer("solve", N_("Type the phrase, with single spaces:"), any_text=True)
GIVE_UP = Offer("give up")


def wedges_under(rules: Rules) -> tuple[int, ...]:
    instead = iter(rules.instead_of_bankrupt)
    return tuple(next(instead, BANKRUPT) if wedge == BANKRUPT else wedge for wedge in WEDGES)


def phrase_is(board: str) -> str:
    return _("The phrase is: {phrase}").format(phrase=board)


def phrase_was(phrase: str) -> str:
    return _("The phrase was: {phrase}").format(phrase=phrase)


@dataclass(frozen=True)
class WordWheel:
    puzzle: Puzzle
    luck: Luck
    rules: Rules = CLASSIC
    number: int = 1  # Of the round, so that each round of a match has spins of its own.
    guessed: str = ""
    winnings: int = 0
    spins: int = 0
    wedge: int | None = None  # Where the wheel last stopped.
    must_guess: bool = False
    over: bool = False
    solved: bool = False
    computer: str = ""  # The name of the computer that is playing. A person is "you".
    currency: Currency = DOLLARS  # Only the wording depends on it.

    @property
    def alphabet(self) -> Alphabet:
        """Its vowels and consonants are this round's keys."""
        return self.puzzle.alphabet

    @property
    def letters(self) -> list[str]:
        """The letter that uncovers each tile."""
        return letters_of(self.puzzle.phrase, self.alphabet)

    @property
    def board(self) -> str:
        phrase = self.puzzle.phrase
        return phrase if self.over else masked(phrase, self.guessed, self.alphabet)

    @property
    def category(self) -> str:
        return self.unless_spoiler(category_name(self.puzzle.category)) or _("(hidden)")

    @property
    def clue(self) -> str:
        return self.unless_spoiler(self.puzzle.clue)

    @property
    def hidden(self) -> set[str]:
        return set(self.letters) - set(self.guessed)

    @property
    def wedges(self) -> tuple[int, ...]:
        return wedges_under(self.rules)

    @property
    def stake(self) -> int:
        """The dollars on the wedge where the wheel last stopped."""
        return 0 if self.wedge is None else self.wedges[self.wedge]

    def money(self, dollars: int) -> str:
        return show_dollars(dollars, self.currency)

    def tell(self, to_you: str, about_a_computer: str, dollars: int) -> str:
        """Whichever sentence suits the player, with its {name} and {amount} filled in."""
        sentence = about_a_computer if self.computer else to_you
        return sentence.format(name=self.computer, amount=self.money(dollars))

    def unless_spoiler(self, hint: str) -> str:
        return "" if not self.over and gives_away(hint, self.puzzle.phrase, self.alphabet) else hint

    def offers(self) -> tuple[Offer, ...]:
        no_spin = no_vowel = ""
        price, question = self.rules.vowel_price, VOWEL.question
        if price:
            question = _("A vowel costs {price}. Which vowel would you like to buy?")
            question = question.format(price=self.money(price))
        if set(self.alphabet.consonants) <= set(self.guessed):
            no_spin = _("All the consonants have been guessed, so there is nothing to spin for.")
        if set(self.alphabet.vowels) <= set(self.guessed):
            no_vowel = _("All the vowels have been guessed.")
        elif self.winnings < price:
            no_vowel = _("You need at least {price} to buy a vowel.").format(
                price=self.money(price)
            )
        offers: tuple[Offer, ...]
        if self.over:
            offers = ()
        elif self.must_guess:
            offers = (GUESS,)
        else:
            vowel = VOWEL._replace(question=question, blocked=no_vowel)
            offers = (SPIN._replace(blocked=no_spin), vowel, SOLVE, GIVE_UP)
        return offers

    def describe(self) -> tuple[str, ...]:
        tried = [letter for letter in self.alphabet.letters if letter in self.guessed]
        vowels = ", ".join(letter for letter in tried if letter in self.alphabet.vowels)
        consonants = ", ".join(letter for letter in tried if letter in self.alphabet.consonants)
        wheel = _("The wheel shows {amount}.").format(amount=self.money(self.stake))
        yours = _("Your current winnings are: {amount}")
        return (
            *([wheel] if self.must_guess else []),
            *([self.what_is_left()] if self.what_is_left() else []),
            phrase_is(self.board),
            *self.hints(),
            # Translators: {letters} is such as "A, E", or the word for none.
            _("Vowels guessed: {letters}").format(letters=vowels or _("none")),
            _("Consonants guessed: {letters}").format(letters=consonants or _("none")),
            self.tell(yours, _("{name}'s current winnings are: {amount}"), self.winnings),
        )

    def hints(self) -> tuple[str, ...]:
        return tuple(line for line in (self.category_line(), self.clue_line()) if line)

    def category_line(self) -> str:
        line = _("Category: {category}").format(category=self.category)
        return "" if self.puzzle.category == PASTED_LIST else line

    def clue_line(self) -> str:
        return _("Clue: {clue}").format(clue=self.clue) if self.clue else ""

    def what_is_left(self) -> str:
        """A sentence when the hidden letters are all of one kind, and otherwise nothing."""
        sentence = ""
        if not self.over and self.hidden <= set(self.alphabet.vowels):
            sentence = _("Only vowels are left in the phrase.")
        elif not self.over and self.hidden <= set(self.alphabet.consonants):
            sentence = _("Only consonants are left in the phrase.")
        return sentence

    def play(self, move: Move) -> tuple[WordWheel, Events]:
        check_offered(self, move)
        if move.verb == SPIN.verb:
            outcome = self.spin_the_wheel()
        elif move.verb == GUESS.verb:
            outcome = self.guess_a_consonant(move.text)
        elif move.verb == VOWEL.verb:
            outcome = self.buy_a_vowel(move.text)
        elif move.verb == SOLVE.verb:
            outcome = self.solve_the_puzzle(move.text)
        else:
            outcome = self.give_up()
        return outcome

    def give_up(self) -> tuple[WordWheel, Events]:
        kept = self.winnings if self.rules.keeps_winnings else 0
        events = [Event("give up", phrase_was(self.puzzle.phrase))]
        if kept:
            news = self.tell(_("You keep {amount}."), _("{name} keeps {amount}."), kept)
            events.append(Event("kept", news))
        return replace(self, winnings=kept, must_guess=False, over=True), tuple(events)

    def give_a_hint(self) -> tuple[WordWheel, Events]:
        """Uncover the first hidden letter, of two or more. A spin is left a consonant to win."""
        consonants = self.hidden & set(self.alphabet.consonants)
        choices = (
            self.hidden - consonants if self.must_guess and len(consonants) == 1 else self.hidden
        )
        letter = next(letter for letter in self.letters if letter in choices)
        count = self.letters.count(letter)
        news = ngettext(
            "Hint: {letter} appears {count} time.", "Hint: {letter} appears {count} times.", count
        ).format(letter=letter, count=count)
        return replace(self, guessed=self.guessed + letter), (Event("hint", news, what=letter),)

    def spin_the_wheel(self) -> tuple[WordWheel, Events]:
        wedge = self.luck.pick(f"spin {self.spins + 1} of round {self.number}", len(WEDGES))
        game = replace(self, spins=self.spins + 1, wedge=wedge)
        if game.stake == BANKRUPT:
            game = replace(game, winnings=0)
            event = self.lose_all(self.tell(_("You spun Bankrupt."), _("{name} spun Bankrupt."), 0))
        else:
            game = replace(game, must_guess=True)
            news = self.tell(_("You spun {amount}."), _("{name} spun {amount}."), game.stake)
            event = Event("spin", news, dollars=game.stake)
        return game, (event,)

    def guess_a_consonant(self, typed: str) -> tuple[WordWheel, Events]:
        letter = self.read_letter(typed, self.alphabet.consonants)
        count = self.letters.count(letter)
        if count:
            gain = self.stake * count
            news = self.tell(_("You win {amount}!"), _("{name} wins {amount}!"), gain)
        elif not self.rules.misses_cost:
            gain, news = 0, _("No money is lost.")
        else:
            gain = -self.stake
            news = self.tell(_("You lose {amount}!"), _("{name} loses {amount}!"), self.stake)
        return self.uncover(letter, count, gain, news)

    def buy_a_vowel(self, typed: str) -> tuple[WordWheel, Events]:
        letter = self.read_letter(typed, self.alphabet.vowels)
        count = self.letters.count(letter)
        price = self.rules.vowel_price
        news = _("The vowel cost {price}.").format(price=self.money(price)) if price else ""
        return self.uncover(letter, count, -price, news)

    def solve_the_puzzle(self, typed: str) -> tuple[WordWheel, Events]:
        answer = essence(typed, self.alphabet)
        if not answer:
            raise Refusal(
                _("Nothing was guessed, so nothing is lost. A solve is the whole phrase.")
            )
        is_whole = answer == essence(self.puzzle.phrase, self.alphabet)
        if is_whole or (self.rules.takes_choices and solves(typed, self.puzzle)):
            outcome = self.win()
        elif not self.rules.misses_cost:
            outcome = self, (Event("miss", _("That is not the phrase. No money is lost.")),)
        else:
            outcome = replace(self, winnings=0), (self.lose_all(_("That is not the phrase.")),)
        return outcome

    def lose_all(self, why: str) -> Event:
        yours = _("Your winnings are now {amount}.")
        news = self.tell(yours, _("{name}'s winnings are now {amount}."), 0)
        return Event("miss", f"{why} {news}", dollars=-self.winnings)

    def read_letter(self, typed: str, wanted: str) -> str:
        example = next(letter for letter in wanted if letter not in self.guessed)
        alphabet, fault = self.alphabet, ""
        letter = single_letter(typed, alphabet)
        if not letter and alphabet.letters == A_TO_Z:
            fault = _("Type one letter from A to Z, such as {example}.")
        elif not letter:
            fault = _("Type one letter of the {language} alphabet, such as {example}.")
        elif letter not in wanted and letter in alphabet.vowels:
            fault = _("{letter} is a vowel. Choose a consonant, such as {example}.")
        elif letter not in wanted:
            fault = _("{letter} is a consonant. Choose a vowel, such as {example}.")
        elif letter in self.guessed:
            fault = _("{letter} has already been guessed. Choose another, such as {example}.")
        if fault:
            raise Refusal(fault.format(letter=letter, example=example, language=_(alphabet.name)))
        return letter

    def uncover(self, letter: str, count: int, gain: int, news: str) -> tuple[WordWheel, Events]:
        guessed, winnings = self.guessed + letter, self.winnings + gain
        game = replace(self, guessed=guessed, winnings=winnings, must_guess=False)
        if count:
            kind = "hit"
            found = ngettext(
                "{letter} appears {count} time.", "{letter} appears {count} times.", count
            )
        else:
            kind = "miss"
            found = _("{letter} is not in the phrase.")
        found = found.format(letter=letter, count=count)
        events = [Event(kind, f"{found} {news}".strip(), what=letter, dollars=gain)]
        if not game.hidden:
            game, won = game.win()
            events += [Event("phrase", phrase_is(game.board)), *won]
        return game, tuple(events)

    def win(self) -> tuple[WordWheel, Events]:
        bonus = self.rules.solve_bonus
        prize = max(self.winnings, 0) + bonus
        game = replace(self, winnings=prize, must_guess=False, over=True, solved=True)
        to_you = _("You solved the puzzle! You take home {amount}.")
        news = self.tell(to_you, _("{name} solved the puzzle! {name} takes home {amount}."), prize)
        won = Event("win", news, what=self.puzzle.phrase, dollars=prize)
        adds = _("Solving adds {amount}.").format(amount=self.money(bonus))
        added = Event("bonus", adds, dollars=bonus)
        return game, (added, won) if bonus else (won,)

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        missed = () if self.solved else (self.puzzle.phrase,)
        return (Score("", self.winnings * 100, self.currency.unit, missed),)
