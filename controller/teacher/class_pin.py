"""A class's PIN: typing it, choosing it once for the year, and changing it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from controller.pages.controls import Command, Field
from controller.pages.dialogs import Dialog, ask_form, closing
from controller.pages.page import FieldRefusal, Pages, read_field
from controller.pages.pins import is_unlocked
from controller.storage.places import today
from controller.storage.school.endings import PIN_FILE
from controller.teacher.visit import Action, Visit
from model.dates import show_date
from model.school.school_class import SchoolClass

SHORTEST_PIN, LONGEST_PIN = 4, 40
WHAT_IT_IS_FOR = (
    "It keeps the marks and the test's words from pupils. "
    f"Use {SHORTEST_PIN} or more digits or letters."
)
IF_FORGOTTEN = f"If the PIN is forgotten, delete the file {PIN_FILE} in the class's folder."


def ask_for_pin(visit: Visit, purpose: str, then: Action, elsewhere: Action) -> None:
    """`elsewhere` is for a teacher whose class this is not."""
    nav, school, lock = visit.nav, visit.folder.found.school, visit.lock_of()
    visit.pins.update(pin for page in nav.pages for pin in page.pins)
    if is_unlocked(nav, lock):
        then()
        return

    def typed() -> None:
        read_field(field, lock.check_pin)
        visit.pins.add(field.text)
        closing(nav, then)()

    field = Field("pin", "Teacher's PIN", secret=True)
    text = f"The PIN of {school.name} is needed to {purpose}. {when_reset(school)}".strip()
    buttons = [
        Command("ok", "OK", typed, once=True),
        Command("classes", "Another class", closing(nav, elsewhere), once=True),
    ]
    dialog = Dialog(nav, "Teacher's PIN", text, buttons, [field])
    dialog.help += (IF_FORGOTTEN,)
    nav.open(dialog)


def when_reset(school: SchoolClass) -> str:
    day = school.pin_reset_on
    return day and f"The PIN was reset on {show_date(date.fromisoformat(day))}."


def choose_pin(nav: Pages, title: str, text: str, then: Callable[[str], object]) -> None:
    def typed() -> None:
        pin = first.text.strip()
        if not SHORTEST_PIN <= len(pin) <= LONGEST_PIN:
            raise FieldRefusal(first, f"Type {SHORTEST_PIN} to {LONGEST_PIN} digits or letters.")
        if not again.text:
            nav.focus(again.name)
            return
        if pin != again.text.strip():
            first.text = again.text = ""
            raise FieldRefusal(first, "The two were not the same. Type the PIN twice more.")
        nav.close()
        then(pin)

    first = Field("pin", "New PIN", secret=True)
    again = Field("again", "The same PIN again", secret=True)
    ask_form(nav, title, f"{text} {WHAT_IT_IS_FOR}", [first, again], typed)


def change_pin(visit: Visit) -> None:
    def store(pin: str) -> None:
        visit.pins.add(pin)
        done = partial(visit.nav.notify, "The PIN is changed.")
        visit.change_class("Changing the PIN.", lambda it: it.with_pin(pin, today()), done)

    text = f"The new PIN opens every lesson of {visit.school.name}."
    visit.unlock("change the PIN", partial(choose_pin, visit.nav, "Change the PIN", text, store))
