"""Every command, by its key, its menu, its hint and its button, through the X server."""

from itertools import cycle
from unittest import mock

import pytest

from tests.stress.monkey import confined_to
from tests.support.driver import running
from tests.support.hands import WAYS, Hands
from tests.support.tour import LEGS, leg_alone, locked_lab, tour

pytestmark = [pytest.mark.only_on("linux"), pytest.mark.long]


@pytest.fixture(autouse=True)
def no_error_is_logged(lamegame_home, tmp_path):
    with confined_to(tmp_path / "files"):
        yield
    assert [log.read_text("utf-8") for log in tmp_path.glob("**/errors/*")] == []
    assert [log.read_text("utf-8") for log in lamegame_home.glob("errors/*")] == []


def unseen(app, seen):
    """The page's commands that no earlier stop offered. Those of every page come once."""
    own = {command.name for command in app.page.commands()}
    for name, command in list(app.screen.commands.items()):
        key = (type(app.page) if name in own else None, name, command.key)
        if key not in seen and not command.blocked and app.ways_to(name):
            seen.add(key)
            yield name


def test_every_way_leads_to_its_command(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.hands.HAMMER_MILLISECONDS", 0)
    monkeypatch.setattr("view.input.keys.HAMMER_MILLISECONDS", 0)
    seen, used = set(), set()
    lab, home = locked_lab(tmp_path), tmp_path / "files" / "home"  # The tour writes lessons there.
    with running("--seed", "otter", lab=lab, home=home, by=Hands, voice="on") as app:
        for stop in tour(app):
            focus = app.page.focus
            for name in unseen(app, seen):
                for way in app.ways_to(name):
                    with mock.patch.object(app.nav, "perform") as perform:
                        print(f"At {stop}: {name} by {way}")  # Shown if it never arrives.
                        app.give(name, way)
                        app.until(lambda: perform.called)
                    assert perform.call_args_list == [mock.call(name)], (stop, way)
                    app.nav.run(lambda: app.nav.focus(focus))  # noqa: B023
                    app.update()
                    used.add(way)
    assert used == set(WAYS) and len(seen) > 100


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_every_command_is_run_twice(leg, times, tmp_path):
    def window(number):
        folder = tmp_path / "files" / str(number)
        return running("--seed", "otter", lab=locked_lab(folder), home=folder, voice="on")

    seen, turns = set(), cycle(WAYS)
    with window("survey") as app:
        hands = Hands.beside(app)
        errands = [(stop, name) for stop in leg_alone(app, leg) for name in unseen(hands, seen)]
    for number, (stop, name) in enumerate(errands[:: times(5, 1)]):  # Each needs its leg again.
        with (
            window(number) as app,
            mock.patch.object(app.nav, "perform", wraps=app.nav.perform) as perform,
        ):
            next(each for each in leg_alone(app, leg) if each == stop)
            hands = Hands.beside(app)
            for _ in range(2):
                if (
                    name in app.screen.commands
                    and app.root.winfo_viewable()
                    and hands.ways_to(name)
                ):
                    perform.reset_mock()
                    hands.give(name, next(way for way in turns if way in hands.ways_to(name)))
                    hands.until(lambda: perform.called)
                    hands.settle()
                    assert perform.call_args_list[0] == mock.call(name), (stop, name)
