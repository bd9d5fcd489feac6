"""How quickly the window answers at 1920x1080: frames, key presses and changes of screen.

Each time runs until the X server has confirmed that it has done all the drawing.
"""

from __future__ import annotations

import compileall
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from tests.support.driver import Driver, running
from tests.support.tour import locked_lab, tour
from tools.benchmarks.start import Row
from tools.machine.commands import ROOT
from tools.packing.contents import LAYERS
from view.layout.animator import Animation
from view.widgets.wheel_canvas import WheelCanvas

SIZE = (1916, 1024)  # All of the screen but the title bar and the menu bar.
SLOW_FRAME_SECONDS = 0.12
TOURS = 4
SHOW = {  # Word Wheel's animations, and the keys that lead from each to the next.
    "Word Wheel's spin": "s Ctrl+Z s Ctrl+Z",
    "a toss-up's tile": "u l l l",
    "a solved phrase": "1 y",
}
MOST_REST_SECONDS = 0.5  # Some screens keep a timer going.


def measure() -> list[Row]:
    for layer in LAYERS:  # As in a build, or after a first run.
        compileall.compile_dir(ROOT / layer, quiet=1)
    screens = _screens()
    with tempfile.TemporaryDirectory() as home, running(size=SIZE, home=Path(home)) as app:
        return [*screens, _keys(app), *_frames(app)]


def _painted(app: Driver, action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    app.update()
    app.root.winfo_pointerx()  # A round trip, which the server answers only after the drawing.
    return (time.perf_counter() - started) * 1000


def press_to_paint(app: Driver, key: str) -> float:
    app.come_to_rest()
    taken = _painted(app, partial(app.key, "KeyPress", key))
    app.key("KeyRelease", key, after=20)
    return taken


class Stopwatch(Driver):
    """Times each key that leads to another screen, with the screen before it at rest."""

    times: dict[str, list[float]]
    _rested_on: object = None

    def key(self, kind: str, name: str, after: int = 1000, **details: Any) -> None:
        before = self.screen
        if kind == "KeyPress" and before is not self._rested_on:
            self._rested_on, enough = before, time.perf_counter() + MOST_REST_SECONDS
            self.until(
                lambda: not self.root.tk.call("after", "info") or time.perf_counter() > enough
            )
        taken = _painted(self, partial(super().key, kind, name, after, **details))
        if self.screen.page is not before.page:
            self.times.setdefault(self.screen.name, []).append(taken)


def _screens() -> list[Row]:
    times = Stopwatch.times = {}
    for _ in range(TOURS):
        with (
            tempfile.TemporaryDirectory() as home,
            running(size=SIZE, home=Path(home), lab=locked_lab(Path(home)), by=Stopwatch) as app,
        ):
            for _ in tour(app):
                pass
    usual = {screen: statistics.median(taken[1:]) for screen, taken in times.items()}
    first = {screen: taken[0] for screen, taken in times.items()}
    slowest, slowest_first = max(usual, key=usual.__getitem__), max(first, key=first.__getitem__)
    measured = (
        f"median {statistics.median(usual.values()):.0f} ms over {len(usual)} screens, slowest "
        f"{usual[slowest]:.0f} ms ({slowest}); first visit at most {first[slowest_first]:.0f} ms "
        f"({slowest_first})"
    )
    return [("Change of screen", measured, "under 60 ms", usual[slowest] < 60)]


def _keys(app: Driver) -> Row:
    times = [press_to_paint(app, key) for key in ("Right", "Left") * 5]
    app.press("1")
    for _ in range(5):
        times += [
            press_to_paint(app, key) for key in ("3", ".", "1", "6", "Tab", "2", "0", "Enter")
        ]
    app.press("Esc", "4")
    for letter in "zqxjvwk":
        while not app.page.asking:
            times.append(press_to_paint(app, "s"))
        times += [press_to_paint(app, letter), press_to_paint(app, "Enter")]
    app.press("Esc")
    median = statistics.median(times)
    return (
        "Key press to paint",
        f"median {median:.1f} ms, slowest {max(times):.0f} ms",
        "median under 16 ms",
        median < 16,
    )


def _frames(app: Driver) -> list[Row]:
    app.press("3")
    app.come_to_rest()
    spins = [app.find(WheelCanvas).spin_to(wedge, 1) for wedge in (3, 7, 11)]
    rows = [_frames_of(app, "Number Wheel", spins), _slow_spin(app, spins[0])]
    app.press("Esc", "4")
    app.set(spin_speed="normal")
    for title, keys in SHOW.items():
        rows.append(_frames_of(app, title, _started_by(app, keys)))
    return rows


def _started_by(app: Driver, keys: str) -> Iterator[Animation]:
    """Each animation that these keys lead to, with the game held still until it has been drawn."""
    waiting: list[tuple[Animation, Callable[[], None]]] = []
    with mock.patch.object(app.window.animator, "play", lambda *both: waiting.append(both)):
        for key in keys.split():
            app.come_to_rest()
            app.tap(key)
            while waiting:
                animation, done = waiting.pop()
                yield animation
                app.nav.run(done)


def _frames_of(app: Driver, title: str, animations: Iterable[Animation]) -> Row:
    times = [
        _painted(app, partial(animation.draw, frame / 100))
        for animation in animations
        for frame in range(1, 101)
    ]
    most = statistics.quantiles(times, n=20)[-1]
    return f"Frame of {title}", f"95% under {most:.1f} ms", "95% under 20 ms", most < 20


def _slow_spin(app: Driver, spin: Animation) -> Row:
    def slow_frame(progress: float) -> None:
        spin.draw(progress)
        time.sleep(SLOW_FRAME_SECONDS if progress < 1 else 0)

    ended: list[float] = []
    started = time.perf_counter()
    app.window.animator.play(Animation(2, slow_frame), lambda: ended.append(time.perf_counter()))
    app.until(lambda: ended)
    taken = ended[0] - started
    figure = f"A spin of 2 s when each frame takes {SLOW_FRAME_SECONDS * 1000:.0f} ms"
    return figure, f"{taken:.2f} s", "late by one frame at most", taken < 2.03 + SLOW_FRAME_SECONDS
