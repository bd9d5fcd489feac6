"""Word Wheel: spin, guess letters and solve a phrase. This is one round, for one player."""

from __future__ import annotations

from dataclasses import dataclass, replace

from model.game import Event, Events, Move, Offer, Refusal, Score, check_offered
from model.luck import Luck
from model.marking.solving import solves
from model.money import DOLLARS, Currency, show_dollars
from model.puzzles.alphabets import A_TO_Z, Alphabet
from model.puzzles.letters import essence, letters_of, masked, single_letter
from model.puzzles.puzzle import PASTED_LIST, Puzzle
from model.puzzles.spoilers import gives_away
from model.word_wheel.rulebook import CLASSIC, Rules
from model.wording import counted

BANKRUPT = 0
WEDGES = (  # Dollars, clockwise.
    500, 200, BANKRUPT, 100, 1_000, 250, 200, 100, 5_000, 750, 200, 100,
    250, 50, BANKRUPT, 100, 2_000, 500, 200, 100, 10_000, 250, 750, 100,
)  # fmt: skip

SPIN = Offer("spin")
GUESS = Offer("guess", "Guess a consonant:")
VOWEL = Offer("vowel", "Which vowel would you like?")
SOLVE = Offer("solve", "Type the phrase, with single spaces:", any_text=True)
GIVE_UP = Offer("give up")


def wedges_under(rules: Rules) -> tuple[int, ...]:
    instead = iter(rules.instead_of_bankrupt)
    return tuple(next(instead, BANKRUPT) if wedge == BANKRUPT else wedge for wedge in WEDGES)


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
        return self.unless_spoiler(self.puzzle.category) or "(hidden)"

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

    @property
    def your(self) -> str:
        return f"{self.computer}'s" if self.computer else "Your"

    def money(self, dollars: int) -> str:
        return show_dollars(dollars, self.currency)

    def you(self, verb: str, ending: str = "") -> str:
        return f"{self.computer} {verb}{ending}" if self.computer else f"You {verb}"

    def unless_spoiler(self, hint: str) -> str:
        return "" if not self.over and gives_away(hint, self.puzzle.phrase, self.alphabet) else hint

    def offers(self) -> tuple[Offer, ...]:
        no_spin = no_vowel = ""
        price, question = self.rules.vowel_price, VOWEL.question
        if price:
            question = f"A vowel costs {self.money(price)}. Which vowel would you like to buy?"
        if set(self.alphabet.consonants) <= set(self.guessed):
            no_spin = "All the consonants have been guessed, so there is nothing to spin for."
        if set(self.alphabet.vowels) <= set(self.guessed):
            no_vowel = "All the vowels have been guessed."
        elif self.winnings < price:
            no_vowel = f"You need at least {self.money(price)} to buy a vowel."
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
        return (
            *([f"The wheel shows {self.money(self.stake)}."] if self.must_guess else []),
            *([self.what_is_left()] if self.what_is_left() else []),
            f"The phrase is: {self.board}",
            *self.hints(),
            f"Vowels guessed: {vowels or 'none'}",
            f"Consonants guessed: {consonants or 'none'}",
            f"{self.your} current winnings are: {self.money(self.winnings)}",
        )

    def hints(self) -> tuple[str, ...]:
        return (
            *([f"Category: {self.category}"] if self.puzzle.category != PASTED_LIST else []),
            *([f"Clue: {self.clue}"] if self.clue else []),
        )

    def what_is_left(self) -> str:
        """A sentence when the hidden letters are all of one kind, and otherwise nothing."""
        sentence = ""
        if not self.over and self.hidden <= set(self.alphabet.vowels):
            sentence = "Only vowels are left in the phrase."
        elif not self.over and self.hidden <= set(self.alphabet.consonants):
            sentence = "Only consonants are left in the phrase."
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
        events = [Event("give up", f"The phrase was: {self.puzzle.phrase}")]
        if kept:
            events.append(Event("kept", f"{self.you('keep', 's')} {self.money(kept)}."))
        return replace(self, winnings=kept, must_guess=False, over=True), tuple(events)

    def give_a_hint(self) -> tuple[WordWheel, Events]:
        """Uncover the first hidden letter, of two or more. A spin is left a consonant to win."""
        consonants = self.hidden & set(self.alphabet.consonants)
        choices = (
            self.hidden - consonants if self.must_guess and len(consonants) == 1 else self.hidden
        )
        letter = next(letter for letter in self.letters if letter in choices)
        news = f"Hint: {letter} appears {counted(self.letters.count(letter), 'time')}."
        return replace(self, guessed=self.guessed + letter), (Event("hint", news, what=letter),)

    def spin_the_wheel(self) -> tuple[WordWheel, Events]:
        wedge = self.luck.pick(f"spin {self.spins + 1} of round {self.number}", len(WEDGES))
        game, spun = replace(self, spins=self.spins + 1, wedge=wedge), self.you("spun")
        if game.stake == BANKRUPT:
            game = replace(game, winnings=0)
            event = self.lose_all(f"{spun} Bankrupt.")
        else:
            game = replace(game, must_guess=True)
            event = Event("spin", f"{spun} {self.money(game.stake)}.", dollars=game.stake)
        return game, (event,)

    def guess_a_consonant(self, typed: str) -> tuple[WordWheel, Events]:
        letter = self.read_letter(typed, self.alphabet.consonants)
        count = self.letters.count(letter)
        if count:
            gain = self.stake * count
            news = f"{self.you('win', 's')} {self.money(gain)}!"
        elif not self.rules.misses_cost:
            gain, news = 0, "No money is lost."
        else:
            gain, news = -self.stake, f"{self.you('lose', 's')} {self.money(self.stake)}!"
        return self.uncover(letter, count, gain, news)

    def buy_a_vowel(self, typed: str) -> tuple[WordWheel, Events]:
        letter = self.read_letter(typed, self.alphabet.vowels)
        count = self.letters.count(letter)
        price = self.rules.vowel_price
        news = f"The vowel cost {self.money(price)}." if price else ""
        return self.uncover(letter, count, -price, news)

    def solve_the_puzzle(self, typed: str) -> tuple[WordWheel, Events]:
        answer = essence(typed, self.alphabet)
        if not answer:
            raise Refusal("Nothing was guessed, so nothing is lost. A solve is the whole phrase.")
        is_whole = answer == essence(self.puzzle.phrase, self.alphabet)
        if is_whole or (self.rules.takes_choices and solves(typed, self.puzzle)):
            outcome = self.win()
        elif not self.rules.misses_cost:
            outcome = self, (Event("miss", "That is not the phrase. No money is lost."),)
        else:
            outcome = replace(self, winnings=0), (self.lose_all("That is not the phrase."),)
        return outcome

    def lose_all(self, why: str) -> Event:
        news = f"{why} {self.your} winnings are now {self.money(0)}."
        return Event("miss", news, dollars=-self.winnings)

    def read_letter(self, typed: str, wanted: str) -> str:
        example = next(letter for letter in wanted if letter not in self.guessed)
        alphabet = self.alphabet
        letter = single_letter(typed, alphabet)
        if not letter:
            own = f"of the {alphabet.name} alphabet"
            which = "from A to Z" if alphabet.letters == A_TO_Z else own
            raise Refusal(f"Type one letter {which}, such as {example}.")
        if letter not in wanted:
            is_vowel = letter in alphabet.vowels
            kind, other = ("vowel", "consonant") if is_vowel else ("consonant", "vowel")
            raise Refusal(f"{letter} is a {kind}. Choose a {other}, such as {example}.")
        if letter in self.guessed:
            raise Refusal(f"{letter} has already been guessed. Choose another, such as {example}.")
        return letter

    def uncover(self, letter: str, count: int, gain: int, news: str) -> tuple[WordWheel, Events]:
        guessed, winnings = self.guessed + letter, self.winnings + gain
        game = replace(self, guessed=guessed, winnings=winnings, must_guess=False)
        times = counted(count, "time")
        kind, found = ("hit", f"appears {times}") if count else ("miss", "is not in the phrase")
        events = [Event(kind, f"{letter} {found}. {news}".strip(), what=letter, dollars=gain)]
        if not game.hidden:
            game, won = game.win()
            events += [Event("phrase", f"The phrase is: {game.board}"), *won]
        return game, tuple(events)

    def win(self) -> tuple[WordWheel, Events]:
        bonus = self.rules.solve_bonus
        prize = max(self.winnings, 0) + bonus
        game = replace(self, winnings=prize, must_guess=False, over=True, solved=True)
        solved, takes = self.you("solved"), self.you("take", "s")
        news = f"{solved} the puzzle! {takes} home {self.money(prize)}."
        won = Event("win", news, what=self.puzzle.phrase, dollars=prize)
        added = Event("bonus", f"Solving adds {self.money(bonus)}.", dollars=bonus)
        return game, (added, won) if bonus else (won,)

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        missed = () if self.solved else (self.puzzle.phrase,)
        return (Score("", self.winnings * 100, self.currency.unit, missed),)
