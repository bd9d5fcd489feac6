"""One switch or two: what the highlight visits, when it moves, and the ways back."""

import pytest

from controller.storage.lab_parser import read_lab
from tests.support.audit import edges, inside
from tests.support.driver import running
from tests.support.tour import locked_lab, tour
from tests.support.ways_in import OneSwitch, TabAndEnter, TwoSwitches
from view.scanning.stops import MOST_STOPS, Stops, around

pytestmark = pytest.mark.usefixtures("screen")


def test_it_moves_by_the_real_clock_and_costs_nothing_once_it_is_off():
    with running("--game", "cards") as app:
        scanner = app.window.scanner
        app.come_to_rest()
        assert "marker" not in vars(scanner)
        app.set(scanning="one", scan_speed="fastest")
        app.until(lambda: scanner.stop.label == "Deal")
        frame = around([edges(side) for side in scanner.marker.sides])
        assert inside(app.screen.controls["submit"].edges(), frame)
        assert inside(frame, app.screen.controls["submit"].edges(), 12)
        app.set(scanning="off")
        app.come_to_rest()
        assert not any(
            part.winfo_ismapped() for part in (*scanner.marker.sides, scanner.marker.strip)
        )


def test_one_switch_speaks_waits_for_the_voice_rests_and_takes_any_click():
    with running("--game", "cards", voice="on", scan_speed="slow") as app:
        pupil, first = OneSwitch(app), app.focus
        assert [pupil.clock.tick(), pupil.clock.tick()] == [4.5, 3]
        assert app.ear.heard[-1].startswith("Deal, button")
        app.ear.speaking = True
        assert pupil.clock.tick() is None
        app.ear.speaking = False
        assert (pupil.scanner.stop.label, app.focus) == ("Deal", first)
        assert sum(bool(pupil.clock.tick()) for _ in range(60)) < 40
        assert app.shows("Scanning is resting")
        pupil.pick()
        pupil.go_to("More")
        app.click("back")  # It is where the pointer happens to lie.
        assert app.page.title == "High Card"
        pupil.go_to("Leave this screen")
        app.click(app.screen.root, 2, 2)
        assert app.page is app.nav.lobby


def test_a_held_or_bouncing_switch_acts_once():
    with running("--game", "cards") as app:
        pupil = TwoSwitches(app)
        app.hold("Space", 6)
        assert pupil.scanner.groups[-1].place == 1
        app.hold("Enter", 6)
        assert len(pupil.scanner.groups) == 2
        app.set(scanning="one")
        app.hold("Space", 20)
        assert len(pupil.scanner.groups) == 2
        app.tap("Space")
        app.tap("Space", after=60)
        assert (len(pupil.scanner.groups), app.page.fields[0].text) == (3, "")


def test_a_helper_types_beside_it():
    with running("--game", "cards") as app:
        pupil = TwoSwitches(app)
        app.type("Al B")
        app.press("Tab")
        assert pupil.scanner.stop.controls[0].control_name == app.focus
        app.type("Cy")
        app.press("Enter")
        assert [field.text for field in app.page.fields] == ["Al B", "Cy"]
        assert app.page.shown.over


def test_choices_are_picked_and_only_two_picks_end_scanning():
    with running() as app:
        pupil = OneSwitch(app)
        pupil.follow("More", "View menu", "Settings")
        pupil.use("theme")
        pupil.follow("High contrast")
        assert app.window.look.theme == "contrast"
        pupil.use("reset")
        pupil.follow("Reset")
        assert (app.window.look.theme, pupil.scanner.way) == ("dark", "one")
        pupil.follow("More", "Stop scanning", "Keep scanning", "Stop scanning", "Yes, stop")
        assert app.room.settings["scanning"] == "off" and not pupil.clock.timers


def test_long_text_is_read_and_a_spin_is_skipped():
    with running("--game", "numbers", voice="on", spin_speed="normal") as app:
        pupil = TwoSwitches(app)
        pupil.follow("More", "Help menu", "Help")
        reader = app.window.focus.control
        pupil.use(reader.control_name)
        pupil.follow("Read on", "Read on")
        assert reader.place_in_text == 2
        pupil.follow("Back", "More", "Leave this screen")
        pupil.go_to("Spin")
        app.tap("Enter")
        assert app.page.busy
        app.tap("Space")
        assert app.page.shown.over and not app.page.busy


def test_any_row_of_a_very_long_table_is_a_few_picks_away():
    with running() as app:
        app.press("p")
        table = next(each for each in app.screen.controls.values() if hasattr(each, "listing"))
        listing, worded = table.listing, set()
        app.page.commands = list
        listing.toggle, listing.ticked = None, lambda _: False
        listing.fill(200_000, lambda row: worded.add(row) or [str(row)] * len(listing.columns))
        pupil = TwoSwitches(app)
        pupil.use(table.control_name)
        while "123456" not in pupil.labels():
            assert len(pupil.labels()) <= MOST_STOPS + 1
            pupil.follow(next(run for run in pupil.labels() if int(run.split()[-1]) >= 123456))
        pupil.follow("123456")
        assert listing.cursor == 123456 and len(worded) < 1000


def test_tab_goes_into_a_grid_after_enter_and_any_other_key_ends_that():
    with running("--game", "change") as app:
        pupil = TabAndEnter(app)
        for _ in app.screen.controls:
            app.press("Tab")
        assert app.focus == "owed" and not app.shows("Only Tab and Enter?")
        app.choose("Number pad")
        for key in pupil.keys.cells:
            pupil.key(key)
        assert app.page.fields[1].text == "7894561230"
        app.type("5")
        assert (pupil.scanner.way, app.page.fields[1].text) == ("off", "7894561230")


def test_with_large_text_the_screen_follows_the_highlight_and_keys_are_spoken():
    with running("--game", "words", size=(1000, 600), text_size="200", voice="on") as app:
        pupil = TwoSwitches(app)
        for _ in pupil.labels():
            pupil.move()
            for control in pupil.scanner.stop.controls[:1]:
                assert inside(control.edges(), edges(app.window.scroller))
        pupil.use("solve")
        pupil.use("Letters")
        assert " to " in app.ear.heard[-1]
        pupil.pick()
        pupil.move()
        assert app.ear.heard[-1].rstrip(".") == "B"


@pytest.mark.parametrize(("line", "way"), [("scanning = 1", "one"), ("Switches = Two", "two")])
def test_a_lab_can_turn_it_on(tmp_path, line, way):
    (tmp_path / "lamegame.ini").write_text(f"{line}\nscan speed = slow", encoding="utf-8")
    lab = read_lab(tmp_path, {})
    assert (lab.mistakes, lab.settings) == ((), {"scanning": way, "scan_speed": "slow"})


def controls_reached(stops):
    for stop in stops:
        if len(stop.controls) == 1 and not stop.part:
            yield stop.controls[0]
        if stop.inner and not any(control.field for control in stop.controls[:1] if stop.speak):
            inner = stop.inner()
            assert all(each.label for each in inner)
            yield from controls_reached(inner)


@pytest.mark.long
def test_every_control_on_the_tour_has_a_stop(tmp_path):
    with running("--seed", "otter", lab=locked_lab(tmp_path)) as app:
        for name in tour(app):
            stops = Stops(app.screen, app.window.keyboard, lambda: None)
            assert len(stops.of_screen()) <= MOST_STOPS + 1, name
            assert set(controls_reached(stops.of_screen())) == set(stops.usable()), name
