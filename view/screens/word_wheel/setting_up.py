"""Word Wheel's set-up: Start comes first, and every choice below it is optional."""

from __future__ import annotations

from controller.games.word_wheel.setting_up import SetUpPage
from model.language import _
from view.layout.box import Box
from view.pictures.badges import draw_badge
from view.pictures.picture import Picture
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field


class SeatBadge(Picture):
    def __init__(self, box: Box, seat: int) -> None:
        super().__init__(box, box.look.px(24))
        self._seat = seat

    def draw(self) -> None:
        size = min(self.width, self.height) - 2
        draw_badge(self, self._seat, (self.width / 2, self.height / 2), size)


def build(box: Box, page: SetUpPage) -> None:
    box.header("odds", status=lambda: page.summary)
    left, right = box.columns(1, 1, least=420, between=24, grow=1)
    left.buttons("start", "continue", main=("start",), fill=True)
    _add_players(left.panel(grow=1, pad=16), page)

    puzzles = right.panel(pad=16)
    puzzles.text(_("Puzzles"), "small", "soft")
    puzzles.text(lambda: page.puzzles_line, "strong", gap=4)
    puzzles.buttons("choose", "secret", fill=True)
    of_the_class = puzzles.buttons("class words", "deal teams", fill=True, gap=10)
    puzzles.show_if(of_the_class, lambda: "class words" in box.screen.commands)
    rules = right.panel(grow=1, pad=16)
    for column, choice in zip(
        rules.columns(1, 1, least=230, between=14), (page.rounds, page.rules), strict=True
    ):
        add_choice(column, choice)
    rules.text(lambda: page.rules_in_brief, "small", "soft", gap=10, lines=2)
    toss_ups, code = rules.columns(1, 1, least=230, between=14)
    add_choice(toss_ups, page.toss_ups)
    add_field(code, page.code)
    rules.text(lambda: page.code.status, "small", "soft", gap=10)


def _add_players(panel: Box, page: SetUpPage) -> None:
    def add_seat(seat: int) -> None:
        def fill(row: Box) -> None:
            number, name, level = row.columns(0.14, 1.2, 1.2, between=12)
            number.add(SeatBadge(number, seat), grow=1)
            add_field(name, page.names[seat], labelled=False)
            add_choice(level, page.levels[seat], labelled=False)

        panel.stack_if(lambda: seat < int(page.players.value), fill, gap=10 if seat else 4)

    label, chooser = panel.columns(1.4, 1.2, between=12)
    label.middle().text(page.players.label, "strong")
    add_choice(chooser, page.players, labelled=False)
    _badge, name, level = panel.columns(0.14, 1.2, 1.2, between=12, gap=10)
    name.text(_("Name (optional)"), "small", "soft")
    level.text(_("Played by"), "small", "soft")
    for seat in range(len(page.names)):
        add_seat(seat)
    alone = _("Add players for teams that take turns, or to play against the computer.")
    panel.text(lambda: alone if page.players.value == "1" else "", "small", "soft", gap=16)
