"""The form's choices of games, ways and marking. Each comes from the game's own table."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from controller.pages.controls import Choice, Field
from controller.pages.page import read_field
from model.cashier.levels import ALL_LEVELS
from model.game import Refusal
from model.marking.scheme import MAY_COUNT, NOTHING
from model.names import read_code
from model.school.lesson import ACTIVITIES, CASHIER, SPELL, WORDS, Lesson
from model.tills.catalog import TILLS
from model.ways_to_ask import TEST_WAYS, WAYS
from model.word_wheel.rulebook import FRIENDLY, RULES
from model.wording import listed

OFF = "off"
MARKINGS = {
    ",".join(some): f"Letters, {listed(some)}" if len(some) > 1 else f"Letters and {some[0]}"
    for count in (2, 3, 1)
    for some in combinations(MAY_COUNT, count)
} | {NOTHING: "Only the letters"}


class LessonChoices:
    def __init__(self, lesson: Lesson, allows: Callable[[str], bool]) -> None:
        """A game that the lab leaves out is not offered."""
        self._allowed = list(filter(allows, ACTIVITIES))
        on = [key for key in lesson.activities if key in self._allowed]
        self.shows_all = bool(lesson.code) or not {SPELL, WORDS} & {*self._allowed}

        def game(key: str, options: dict[str, str], value: str) -> Choice:
            options = {**options, OFF: "Not offered"}
            options.setdefault(value, value)
            return Choice(key, ACTIVITIES[key], options, value if key in on else OFF)

        rules = {each.key: f"{each.label} rules" for each in RULES.values()}
        if lesson.id and WORDS in on and not lesson.rules:
            rules[""] = "Each computer's usual rules"
        levels = {"": "Any level", **{str(level.number): level.name for level in ALL_LEVELS}}
        tills = {"": "The usual one", **{key: till.title for key, till in TILLS.items()}}
        tills.setdefault(lesson.till, lesson.till)  # A drawer of the teacher's own.
        test_ways = {"": "", **TEST_WAYS}
        test_ways.setdefault(lesson.test_way, WAYS.get(lesson.test_way, lesson.test_way))
        markings = {**MARKINGS, lesson.marking: MARKINGS.get(lesson.marking, lesson.marking)}
        self.spell = game(SPELL, {"": "Pupils choose the way", **WAYS}, lesson.way)
        self.test_way = Choice("test way", "The test", test_ways, lesson.test_way)
        self.marking = Choice("marking", "What counts in an answer", markings, lesson.marking)
        self.words = game(WORDS, rules, lesson.rules or ("" if "" in rules else FRIENDLY.key))
        self.cashier = game(CASHIER, levels, lesson.level.strip())
        self.till = Choice("till", "Till", tills, lesson.till)
        self.code = Field("code", "Class code (optional)", lesson.code)
        self.code.visited = True  # Enter need not stop at it.
        self._had_cashier = CASHIER in on

    def offers(self, key: str) -> bool:
        games = {SPELL: self.spell, WORDS: self.words, CASHIER: self.cashier}
        return key in self._allowed and games[key].value != OFF

    def applies(self, control: Choice | Field, has_words: bool) -> bool:
        """Whether the form shows this control."""
        if control in (self.test_way, self.marking):
            return self.offers(SPELL)
        if control is self.till:
            return self.offers(CASHIER)
        if control is self.code:
            return self.shows_all
        if control is self.cashier:
            return CASHIER in self._allowed and (self.shows_all or self._had_cashier)
        return control.name in self._allowed and (has_words or self.offers(control.name))

    def applied_to(self, lesson: Lesson) -> Lesson:
        # What only this lab leaves out stays in a lesson that is edited here.
        kept = [key for key in lesson.activities if lesson.id and key not in self._allowed]
        activities = tuple(key for key in ACTIVITIES if self.offers(key) or key in kept)
        if not activities:
            raise Refusal("Offer at least one game.")
        return lesson._replace(
            activities=activities,
            way=self.spell.value if self.offers(SPELL) else lesson.way,
            test_way=self.test_way.value,
            marking=self.marking.value,
            rules=self.words.value if self.offers(WORDS) else lesson.rules,
            level=self.cashier.value if self.offers(CASHIER) else lesson.level,
            till=self.till.value,
            code=read_field(self.code, read_code),
        )
