"""The form's choices of activities and rules. Each comes from the game's own table."""

from __future__ import annotations

from collections.abc import Callable

from controller.pages.controls import Choice, Field
from controller.pages.page import read_field
from model.cashier.levels import ALL_LEVELS
from model.game import Refusal
from model.names import read_code
from model.school.lesson import ACTIVITIES, CASHIER, SPELL, WORDS, Lesson
from model.spelling.ways import WAYS
from model.tills.catalog import TILLS
from model.word_wheel.rulebook import RULES

OFF, TEST = "off", "test"


class Activities:
    def __init__(self, lesson: Lesson, allows: Callable[[str], bool]) -> None:
        """An activity that the lab leaves out is not offered."""
        self._allowed = list(filter(allows, ACTIVITIES))
        on = [key for key in lesson.activities if key in self._allowed]
        if not lesson.id and not lesson.word_count:
            on = [CASHIER]
        elif not lesson.id and set(on) <= {CASHIER}:  # Or nothing would use the new words.
            on += self._allowed[:1]

        def choice(key: str, options: dict[str, str], value: str) -> Choice:
            options = {OFF: "Not offered", **options}
            return Choice(key, ACTIVITIES[key], options, value if key in on else OFF)

        rules = {"": "Usual rules", **{key: f"{key.title()} rules" for key in RULES}}
        levels = {"": "Any level", **{str(level.number): level.name for level in ALL_LEVELS}}
        tills = {"": "The usual one", **{key: till.title for key, till in TILLS.items()}}
        tills.setdefault(lesson.till, lesson.till)  # A drawer of the teacher's own.
        self.spell = choice(SPELL, {"": "As practice", TEST: "As a test"}, TEST * lesson.test)
        self.way = Choice("way", "Way of asking", {"": "Pupil's choice", **WAYS}, lesson.way)
        self.words = choice(WORDS, rules, lesson.rules)
        self.code = Field("code", "Class code (optional)", lesson.code)
        self.cashier = choice(CASHIER, levels, lesson.level.strip())
        self.till = Choice("till", "Till", tills, lesson.till)

    @property
    def rows(self) -> list[tuple[Choice, Choice | Field]]:
        rows: list[tuple[Choice, Choice | Field]]
        rows = [(self.spell, self.way), (self.words, self.code), (self.cashier, self.till)]
        return [row for row in rows if row[0].name in self._allowed]

    def applied_to(self, lesson: Lesson) -> Lesson:
        values = {each.name: each.value for each, _ in self.rows if each.value != OFF}
        # What only this lab leaves out stays in a lesson that is edited here.
        kept = [key for key in lesson.activities if lesson.id and key not in self._allowed]
        if not values and not kept:
            raise Refusal("Offer at least one activity.")
        lesson = lesson._replace(
            activities=tuple(key for key in ACTIVITIES if key in values or key in kept),
            test=values[SPELL] == TEST if SPELL in values else lesson.test and SPELL in kept,
            way=self.way.value,
            rules=values.get(WORDS, lesson.rules),
            code=read_field(self.code, read_code),
            level=values.get(CASHIER, lesson.level),
            till=self.till.value,
        )
        fair = lesson.without_spoilers()
        if spoiler := next((key for key in values if key not in fair.activities), None):
            raise Refusal(
                f"{ACTIVITIES[spoiler]} would show the test's answers. Set it to Not offered."
            )
        return fair
