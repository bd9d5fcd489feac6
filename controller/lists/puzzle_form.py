"""Typing one puzzle, for a list or as a secret phrase, with the board showing how it will sit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command, Field
from controller.pages.page import Page, Pages, read_field
from model.language import N_, _, ngettext
from model.list_reader import typed_puzzle
from model.puzzles.alphabets import ALPHABETS, Alphabet
from model.puzzles.letters import BLANK, board_spelling, masked
from model.puzzles.puzzle import LONGEST_PHRASE, Puzzle
from model.puzzles.scripts import foreign_letters, language_of_script


class PuzzleForm(Page):
    default = "ok"
    back_label = N_("Cancel")
    help: tuple[str, ...] = (
        N_(
            "Digits and punctuation show from the start. The category and the clue are shown "
            "during play, unless they give the phrase away."
        ),
        N_("While the phrase is hidden, the voice does not say it either."),
    )

    def __init__(
        self,
        nav: Pages,
        title: str,
        button: str,
        first: Puzzle,
        then: Callable[[Puzzle], object],
        hidden: bool,
        check: Callable[[Puzzle], object] = lambda _unused: None,
        language: str | None = None,
    ) -> None:
        """With no `language` given, Greek or Cyrillic letters in the phrase tell it."""
        super().__init__(nav)
        self.title = title
        length = ngettext(
            "A phrase has up to {count} character, and at least one letter to guess.",
            "A phrase has up to {count} characters, and at least one letter to guess.",
            LONGEST_PHRASE,
        )
        self.help = (length.format(count=LONGEST_PHRASE), *self.help)
        self.phrase = Field("phrase", _("Phrase"), first.word, secret=hidden)
        self.category = Field("category", _("Category"), first.category)
        self.clue = Field("clue", _("Clue (optional)"), first.clue)
        self._usual_category = first.category
        self._button = button
        self._then = then
        self._check = check
        self._language = language

    @property
    def alphabet(self) -> Alphabet:
        chosen = self._language
        return ALPHABETS[language_of_script(self.phrase.text) if chosen is None else chosen]

    @property
    def status(self) -> str:
        language = (
            _("Language: {language}.").format(language=_(self.alphabet.name))
            if self.alphabet.code
            else ""
        )
        has_foreign = foreign_letters(self.phrase.text, self.alphabet)
        foreign = _("Letters of another alphabet show from the start.") if has_foreign else ""
        return f"{language} {foreign}".strip()

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    @property
    def board(self) -> str:
        alphabet = self.alphabet
        phrase = board_spelling(self.phrase.text.replace(BLANK, " "), alphabet)[:LONGEST_PHRASE]
        return masked(phrase, "", alphabet) if self.phrase.secret else phrase

    @property
    def language(self) -> str:
        return self.alphabet.code

    def quotes(self) -> tuple[str, ...]:
        return (self.phrase.text,)

    def commands(self) -> list[Command]:
        show = _("Show the phrase") if self.phrase.secret else _("Hide the phrase")
        return [
            Command("ok", self._button, self._submit, once=True),
            Command("show", show, self._toggle, "Ctrl+R", hint=True),
        ]

    def _toggle(self) -> None:
        self.phrase.secret = not self.phrase.secret
        self.nav.focus(self.phrase.name)

    def _submit(self) -> None:
        # Each field is added in turn, so that a refusal stands beside the one that caused it.
        phrase, category = self.phrase.text, self.category.text.strip() or self._usual_category
        make = partial(typed_puzzle, language=self.alphabet.code)
        read_field(self.phrase, lambda text: make(text, ""))
        read_field(self.category, lambda text: make(phrase, text))
        puzzle = read_field(self.clue, lambda text: make(phrase, category, text))
        read_field(self.phrase, lambda _unused: self._check(puzzle))
        self.nav.close()
        self._then(puzzle)


class SecretForm(PuzzleForm):
    in_english = False


def secret_form(nav: Pages, then: Callable[[Puzzle], object]) -> PuzzleForm:
    return SecretForm(
        nav, _("Secret phrase"), _("Start"), Puzzle("", _("Secret")), then, hidden=True
    )
