"""The wheel stops where it says, moves as a wheel does, and never flashes."""

import math
from itertools import pairwise
from types import SimpleNamespace

import pytest

from model.number_wheel import NUMBERS, called
from model.word_wheel.rules import WEDGES
from tests.support.driver import running
from view.pictures import wheel_motion
from view.pictures.wheel_colours import BANKRUPT, GREEN, PRIZES, PURPLE, RED, TOP_PRIZE, YELLOW
from view.screens import number_wheel
from view.screens.word_wheel import stage_wheel as word_wheel
from view.style.colours import contrast, light_of, luminance
from view.style.theme import BLACK
from view.widgets import wheel_canvas
from view.widgets.wheel_canvas import WheelCanvas
from view.window import TIME_SHARE

pytestmark = pytest.mark.usefixtures("screen")

BOTH_WHEELS = pytest.mark.parametrize("game", ["numbers", "words"])


def degrees_to(wheel, x, y):
    """Anticlockwise from three o'clock, as Tk measures an arc."""
    left, top, right, bottom = wheel.coords(wheel.arcs[0])
    return math.degrees(math.atan2((top + bottom) / 2 - y, x - (left + right) / 2))


def arc_at(wheel, degrees):
    def covers(arc):
        start, extent = (float(wheel.itemcget(arc, option)) for option in ("start", "extent"))
        return (degrees - start) % 360 < extent

    return next(arc for arc in wheel.arcs if covers(arc))


def wheels(app):
    return [each for each in app.screen.pictures if isinstance(each, WheelCanvas)]


def is_showing(wheel, label):
    return wheel.itemcget(label, "state") != "hidden"


def label_under_pointer(wheel):
    """From the drawn items alone: the label that lies in the arc that lies under the pointer."""
    left, top, right, bottom = wheel.bbox("pointer")
    assert top < wheel.coords(wheel.arcs[0])[1] < bottom, "The pointer does not reach the wheel."
    arc = arc_at(wheel, degrees_to(wheel, (left + right) / 2, bottom))
    labels = [label for label in wheel.labels if is_showing(wheel, label)]
    (label,) = [x for x in labels if arc_at(wheel, degrees_to(wheel, *wheel.coords(x))) == arc]
    return wheel.itemcget(label, "text")


@BOTH_WHEELS
def test_a_spin_to_each_wedge_ends_with_the_pointer_in_it(game):
    numbers = [f"{called(number).rstrip('!')}  {number}" for number in NUMBERS]
    dollars = [f"${value:,}" if value else "BANKRUPT" for value in WEDGES]
    with running("--game", game) as app:
        wheel = app.find(WheelCanvas)
        for wedge, label in enumerate(numbers if game == "numbers" else dollars):
            spin = wheel.spin_to(wedge, 1)
            spin.draw(0.5)
            spin.draw(1)
            assert label_under_pointer(wheel) == label


@BOTH_WHEELS
def test_a_turning_wheel_keeps_its_colours_and_every_label(game):
    with running("--game", game) as app:
        wheel = app.find(WheelCanvas)
        spin = wheel.spin_to(5, 1)
        spin.draw(0.4)
        for wedge, label, arc in zip(wheel.wedges, wheel.labels, wheel.arcs, strict=True):
            fill = wheel.itemcget(arc, "fill")
            assert is_showing(wheel, label) or wheel.coords(label)[1] > wheel.height * 0.9
            assert contrast(wheel.itemcget(label, "fill"), fill) > 2
            assert wedge.colour == BLACK or min(light_of(fill)) < max(light_of(fill)) / 8
        spin.draw(1)
        for label, arc in zip(wheel.labels, wheel.arcs, strict=True):
            assert is_showing(wheel, label) or wheel.coords(label)[1] > wheel.height * 0.9
            assert contrast(wheel.itemcget(label, "fill"), wheel.itemcget(arc, "fill")) >= 4.5


def test_word_wheel_announces_and_pays_the_wedge_under_the_pointer(waits_for_a_key):
    soon = ("--seed", "2712")  # Every wedge comes up within 35 spins.
    with running("--game", "words", "--players", "A,B", *soon, spin_speed="normal") as app:
        met, played, play = set(), [], app.window.animator.play
        app.window.animator.play = lambda spin, done: (played.append(spin), play(spin, done))
        missing = next(x for x in "zqxjkvw" if x.upper() not in app.page.shown.round.puzzle.phrase)
        while len(met) < len(WEDGES):
            app.tap("s")
            played[-1].draw(0.9)  # It has stopped, and the room is reading it.
            label = label_under_pointer(max(wheels(app), key=lambda wheel: wheel.radius))
            app.tap("Space")
            before = app.page.shown
            assert app.page.news[0].sentence.upper().startswith(f"YOU SPUN {label}.")
            met.add(before.round.wedge)
            if app.page.asking:
                app.press(missing, "Enter")
                assert f"${sum(before.winnings) - sum(app.page.shown.winnings):,}" == label
                app.press("Ctrl+Z", "F7", "2")  # Passing frees the letter for the next spin.


def test_number_wheel_announces_the_wedge_under_the_pointer():
    with running("--game", "numbers", "--seed", "459") as app:  # It needs only 19 games.
        wheel, met = app.find(WheelCanvas), set()
        app.go_to("submit")
        while len(met) < len(NUMBERS):
            app.press("Enter")
            name, number = label_under_pointer(wheel).split()
            assert app.page.log[-2].rstrip("!") == f"Spin 5: {number} ==> {name}"
            met.add(number)


def test_it_speeds_up_and_then_eases_out():
    places = [wheel_motion.share_travelled(step / 100) for step in range(101)]
    speeds = [after - before for before, after in pairwise(places)]
    fastest = speeds.index(max(speeds))
    assert (places[0], places[-1]) == (0, 1)
    assert 5 < fastest < 30
    assert speeds[: fastest + 1] == sorted(speeds[: fastest + 1])
    assert speeds[fastest:] == sorted(speeds[fastest:], reverse=True)
    assert 0 < speeds[-1] < max(speeds) / 1000


def flashes(colours):
    """Pairs of opposing changes, as WCAG 2.3.1 counts them: in luminance, and in saturated red."""
    changes, turning_point, rising = 0, luminance(colours[0]), None
    for level in map(luminance, colours):
        if abs(level - turning_point) >= 0.1 and rising != (level > turning_point):
            changes, rising, turning_point = changes + 1, level > turning_point, level
        elif rising is not None:
            turning_point = (max if rising else min)(turning_point, level)
    red = [light_of(colour)[0] >= 0.8 * sum(light_of(colour)) > 0 for colour in colours]
    return max(changes, sum(before != after for before, after in pairwise(red))) / 2


def most_flashes_a_second(wheel, seconds, rest):
    """Over three spins in a row at 60 frames a second, at points on wedges, lines and labels."""
    step = 360 / len(wheel.arcs)
    points = {90 + step * share: [] for share in (0, 0.2, 0.35, 0.5, 1, 2.5, 7.8)}
    for wedge in (1, 2, 14):
        spin, frames = wheel.spin_to(wedge, seconds), round(seconds * 60)
        for frame in range(frames + round(rest * 60)):
            spin.draw(min(1, frame / frames))
            for degrees, seen in points.items():
                arc = arc_at(wheel, degrees)
                across = (degrees - float(wheel.itemcget(arc, "start"))) % 360 / step
                # A label's strokes are taken to be stripes across the middle of its wedge.
                on_stroke = 0.3 < across < 0.7 and int(across * 12.5) % 2 == 0
                label = wheel.labels[wheel.arcs.index(arc)]
                item = label if on_stroke and is_showing(wheel, label) else arc
                on_spoke = not 0.03 < across < 0.97 and wheel.find_withtag("spokes")
                seen.append(wheel.colours.ink if on_spoke else wheel.itemcget(item, "fill"))
    seconds_seen = (seen[n : n + 60] for seen in points.values() for n in range(0, len(seen), 5))
    return max(map(flashes, seconds_seen))


@BOTH_WHEELS
@pytest.mark.parametrize(("speed", "theme"), [("normal", "dark"), ("fast", "contrast")])
def test_no_point_flashes_more_than_three_times_a_second(game, speed, theme):
    seconds = {"numbers": number_wheel, "words": word_wheel}[game].SPIN_SECONDS * TIME_SHARE[speed]
    with running("--game", game, theme=theme) as app:
        assert most_flashes_a_second(app.find(WheelCanvas), seconds, rest=0.25) <= 3


def test_without_its_blur_the_wheel_would_fail_that(monkeypatch):
    monkeypatch.setattr(wheel_motion, "blur", lambda *_: 0)
    with running("--game", "numbers") as app:
        assert most_flashes_a_second(app.find(WheelCanvas), 1.4, rest=0.25) > 3


@pytest.mark.parametrize("colour", [GREEN, YELLOW, RED, PURPLE, BANKRUPT, TOP_PRIZE, *PRIZES])
def test_the_tips_of_a_turning_wheel_do_not_flash_either(colour):
    tips = [wheel_motion.turning(each).tip for each in (colour, RED, colour, YELLOW, colour)]
    assert flashes(tips) == 0


def test_the_pointer_ticks_the_hub_keeps_calm_and_the_landing_is_framed(monkeypatch):
    with running("--game", "numbers") as app:
        wheel, leans, in_hub = app.find(WheelCanvas), set(), []
        spin = wheel.spin_to(5, 1)
        with monkeypatch.context() as patch:
            patch.setattr(wheel_canvas, "time", SimpleNamespace(perf_counter=lambda: frame / 60))
            for frame in range(3, 50):
                spin.draw(frame / 60)
                leans.add(round(wheel.coords("pointer")[4] - wheel.centre[0]))
                in_hub.append(wheel.itemcget("result", "text"))
                assert not wheel.find_withtag("landing")
        assert min(leans) == 0
        assert max(leans) > wheel.radius / 20
        assert 2 <= sum(before != after for before, after in pairwise(in_hub)) <= 4
        spin.draw(1)
        assert wheel.itemcget("result", "text") == "6"
        assert wheel.find_withtag("landing")


def test_the_start_of_a_spin_is_spoken_once():
    with running("--game", "numbers", voice="on") as app:
        spin = app.find(WheelCanvas).spin_to(5, 1)
        for progress in (0.1, 0.2, 1):
            spin.draw(progress)
            app.update()
        app.settle()
        assert " ".join(app.ear.heard).count("Spinning") == 1
