"""Checks of a lesson's words: the answers they take, those that sound alike, and their sides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.lists.picking import ListLanguagePage
from controller.lists.sides import turned_pairs
from controller.pages.controls import Command, Field
from controller.pages.dialogs import ask, ask_form, choose
from controller.pages.page import Pages, read_field
from controller.pages.tables import TablePage
from model.game import Refusal
from model.list_reader import typed_puzzle
from model.marking import guessed_answers
from model.puzzles.editing import shortened
from model.puzzles.puzzle import PuzzleList
from model.school.editing import entries_of, with_word, with_words
from model.school.lesson import Lesson, LessonWord, lists_of
from model.spelling.homophones import sounds_like_another

Then = Callable[[Lesson], object]
BETWEEN_ANSWERS = ";"
MOST_SENTENCES_AT_ONCE = 6


def with_choices(words: Sequence[LessonWord]) -> list[LessonWord]:
    return [word for word in words if word.takes or guessed_answers(word.spelling)]


def needing_a_sentence(words: Sequence[LessonWord]) -> list[LessonWord]:
    bare = (word for word in words if not (word.clue or word.picture or word.sound))
    return [word for word in bare if sounds_like_another(word.spelling, word.language)]


def ask_for_sentences(nav: Pages, lesson: Lesson, then: Then) -> None:
    words = needing_a_sentence(lesson.words)[:MOST_SENTENCES_AT_ONCE]
    fields = [
        Field(f"sentence {number}", f"A sentence with {word.spelling}")
        for number, word in enumerate(words, 1)
    ]

    def typed() -> None:
        changed = lesson
        for word, field in zip(words, fields, strict=True):
            make = partial(typed_puzzle, word.spelling, "", language=word.language)
            changed = with_word(changed, word._replace(clue=read_field(field, make).clue))
        nav.close()
        then(changed)

    text = "The sentence tells pupils which word is meant. They never see the word in it."
    ask_form(nav, "Words that sound like others", text, fields, typed)


def has_two_sides(words: Sequence[LessonWord]) -> bool:
    """Not if the clues are sentences with the words in them, or it goes both ways already."""
    are_pairs = all(it.clue and it.spelling.lower() not in it.clue.lower() for it in words)
    return are_pairs and len({word.language for word in words}) == 1


def ask_for_sides(nav: Pages, lesson: Lesson, then: Then) -> None:
    def turn(both: bool, language: str) -> None:
        lists = (
            PuzzleList(name, turned_pairs(puzzles, both, language))
            for name, puzzles in lists_of(lesson.words)
        )
        nav.close()
        then(with_words(lesson, entries_of(lists), [lesson]))

    def ask_language(both: bool) -> None:
        nav.open(ListLanguagePage(nav, "", partial(turn, both), "the other side"))

    first = lesson.words[0]
    text = f"Now they are given {shortened(first.clue)}, and spell {shortened(first.spelling)}."
    options = [
        ("The other side", partial(ask_language, False)),
        ("Both sides", partial(ask_language, True)),
    ]
    choose(nav, "Which side should pupils spell?", text, options)


class AnswersPage(TablePage):
    title = "The answers that count"
    status = "A comma, a slash or a semicolon may part two answers. Check what was guessed."
    default = "use"
    back_label = "Cancel"
    help = (
        "Any one of an entry's answers is marked right, and so is the entry as it stands.",
        "Whole entry is for one that is no choice, such as Yes, please.",
    )

    def __init__(self, nav: Pages, lesson: Lesson, button: str, then: Then) -> None:
        super().__init__(nav, "Entries", {"Entry": 2, "Marked right": 3})
        self._lesson, self._button, self._then = lesson, button, then
        self._words = with_choices(lesson.words)
        self.languages = {word.spelling: word.language for word in self._words}
        self.listing.fill(len(self._words), self._cells)

    def commands(self) -> list[Command]:
        word = self._words[self.listing.cursor]
        is_guessed = "" if word.takes else "These are the answers that were guessed."
        return [
            Command("use", self._button, self._use, once=True),
            Command("whole", "Whole entry", partial(self._take, (word.spelling,)), "W", hint=True),
            Command("change", "Change the answers", self._ask, "C", hint=True),
            Command("guess", "As guessed", partial(self._take, ()), "G", is_guessed),
        ]

    def _cells(self, row: int) -> tuple[str, str]:
        word = self._words[row]
        if word.takes == (word.spelling,):
            return word.spelling, "Only the whole entry"
        return word.spelling, "  or  ".join(word.takes or guessed_answers(word.spelling))

    def _ask(self) -> None:
        word = self._words[self.listing.cursor]
        answers = f"{BETWEEN_ANSWERS} ".join(word.takes or guessed_answers(word.spelling))
        field, text = Field("answers", "Answers", answers), "Put a semicolon between two answers."
        ask(self.nav, word.spelling, text, field, _read_answers, self._take)

    def _take(self, answers: tuple[str, ...]) -> None:
        row = self.listing.cursor
        is_as_guessed = answers == guessed_answers(self._words[row].spelling)
        self._words[row] = self._words[row]._replace(takes=() if is_as_guessed else answers)
        self._lesson = with_word(self._lesson, self._words[row])
        self.listing.fill(len(self._words), self._cells)
        self.nav.focus(self.listing.name)

    def _use(self) -> None:
        self.nav.close()
        self._then(self._lesson)


def _read_answers(typed: str) -> tuple[str, ...]:
    answers = (" ".join(part.split()) for part in typed.split(BETWEEN_ANSWERS))
    if found := tuple(dict.fromkeys(filter(None, answers))):
        return found
    raise Refusal("Type at least one answer.")
