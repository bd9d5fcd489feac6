"""Short questions. Each is a page like any other, so it is themed, scaled and spoken."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from controller.pages.controls import Choice, Command, Field
from controller.pages.page import Page, Pages, read_field
from model.language import N_, _

T = TypeVar("T")
Option = tuple[str, Callable[[], object]]  # A button's label, and what it does.


class Dialog(Page):
    """Some text, some fields and some buttons. The first button is the one that Enter presses."""

    def __init__(
        self,
        nav: Pages,
        title: str,
        text: str,
        buttons: Sequence[Command],
        fields: Sequence[Field | Choice] = (),
        leave: str = N_("Cancel"),
    ) -> None:
        super().__init__(nav)
        self._leave = leave or buttons[0].label
        self.can_decline = bool(leave)  # Or it only tells, and Esc does as its button does.
        self.title = title
        self.text = text
        self.buttons = buttons
        self.fields = fields
        self.default = buttons[0].name
        self.help = (text, _("Esc goes back and changes nothing."))

    @property
    def back_label(self) -> str:
        return self._leave

    def commands(self) -> list[Command]:
        return list(self.buttons)

    def hints(self) -> list[tuple[str, str]]:
        return list(
            next((it.hints for it in self.fields if isinstance(it, Field) and it.hints), ())
        )

    def describe(self) -> tuple[str, ...]:
        return (self.text,)

    def opening(self) -> tuple[str, ...]:
        return self.describe()  # A question is heard whole.


def closing(nav: Pages, then: Callable[[], object]) -> Callable[[], None]:
    """What a dialog's button does: close the dialog, then act on the page beneath."""

    def run() -> None:
        nav.close()
        then()

    return run


def choose(nav: Pages, title: str, text: str, options: Iterable[Option]) -> None:
    buttons = [
        Command(f"option {number}", label, closing(nav, act), str(number), once=True)
        for number, (label, act) in enumerate(options, 1)
    ]
    nav.open(Dialog(nav, title, text, buttons))


def confirm(nav: Pages, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """The focus starts on Cancel, so that a second slip does no harm either."""
    dialog = Dialog(nav, title, text, [Command("yes", yes, closing(nav, then), "Y", once=True)])
    dialog.focus = "back"
    nav.open(dialog)


def ask(
    nav: Pages,
    title: str,
    text: str,
    field: Field,
    read: Callable[[str], T],
    then: Callable[[T], object],
) -> None:
    def answered() -> None:
        closing(nav, partial(then, read_field(field, read)))()

    ask_form(nav, title, text, [field], answered)


def ask_form(
    nav: Pages,
    title: str,
    text: str,
    fields: Sequence[Field | Choice],
    submit: Callable[[], object],
    button: str = "",
) -> None:
    """`submit` reads the fields, and closes the dialog unless it refuses them."""
    ok = Command("ok", button or _("OK"), submit, once=True)
    nav.open(Dialog(nav, title, text, [ok], fields))
