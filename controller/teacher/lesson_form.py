"""The form in which a lesson is set or edited."""

from __future__ import annotations

from controller.teacher.visit import Visit
from model.game import Refusal
from model.school.lesson import Lesson


def open_lesson_form(visit: Visit, lesson: Lesson) -> None:
    """One with no id is a new lesson. If it has no words yet, she is asked for them."""
    raise Refusal("The lesson form is being moved to the class. Use the command line.")
