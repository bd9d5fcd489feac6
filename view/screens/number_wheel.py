"""Number Wheel: the wheel beside the bet and a picture of how the spins came out."""

from __future__ import annotations

from controller.games.number_wheel import NumberWheelPage
from model import number_wheel as rules
from model.language import _
from model.number_wheel import NUMBERS, NumberWheel, bare_name, called
from view.layout.animator import Animation
from view.layout.box import Box
from view.screens.number_spins import COLOURS, Spins, TallyChart
from view.widgets.entry_form import add_form_row
from view.widgets.wheel_canvas import Wedge, WheelCanvas

SPIN_SECONDS = 1.4  # With the pauses between them, ten spins take 17 seconds.


def build(box: Box, page: NumberWheelPage) -> None:
    box.header("odds", status=lambda: page.status)
    roomy = box.fits(46, 54, least=420)
    left, right = box.columns(46, 54, grow=1) if roomy else (box, box)
    add_form_row(right, page.fields, "submit")
    if not roomy:  # The ending must not be a long scroll away.
        box.text(lambda: page.ending, "heading", "highlight")
    _add_wheel(left, page)
    right.text(lambda: page.deposit, "small", "soft", gap=10, lines=1)
    panel = right.panel(gap=8, grow=1, pad=12)
    panel.add(Spins(panel, page), grow=3).group = panel
    panel.add(TallyChart(panel, page), gap=10, grow=1)
    if roomy:
        right.text(lambda: page.ending, "heading", "highlight", gap=8, lines=1)
    right.text(lambda: _(rules.THANKS) if page.shown.over else "", colour="soft", gap=2, lines=1)


def _add_wheel(box: Box, page: NumberWheelPage) -> None:
    def stopped_at(game: NumberWheel) -> int | None:
        return NUMBERS.index(game.numbers[-1]) if game.numbers else None

    def spin(coming: NumberWheel) -> Animation | None:
        wedge = stopped_at(coming)
        return None if wedge is None else wheel.spin_to(wedge, SPIN_SECONDS)

    wedges = [
        Wedge(COLOURS[called(number)], f"{bare_name(called(number))}  {number}", str(number))
        for number in NUMBERS
    ]
    wheel = WheelCanvas(box, wedges, lambda: stopped_at(page.shown), box.look.px(320))
    box.add(wheel, grow=1)
    box.screen.animations.append(spin)
