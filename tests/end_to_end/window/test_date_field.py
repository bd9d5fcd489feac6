from datetime import date

from controller.pages.date_field import DateField
from controller.pages.dialogs import ask
from tests.support.driver import running


def ask_for_a_day(app):
    field, chosen = DateField("from", "First day", date(2026, 12, 30)), []
    nav = app.page.nav
    nav.run(lambda: ask(nav, "Move it", "When does it begin?", field, field.read, chosen.append))
    app.update()
    return chosen


def test_a_day_is_picked_by_keys_and_is_shown_and_spoken():
    with running(voice="on") as app:
        chosen = ask_for_a_day(app)
        app.press("Up")
        assert app.shows("Wednesday 30 December 2026")
        app.press("PageUp", "PageUp", "PageUp", "PageDown", "Down", "Down", "Down", "Up")
        assert app.shows("Monday 11 January 2027")
        assert "Monday 11 January 2027" in app.ear.heard[-1]
        app.press("Enter")
        assert chosen == [date(2027, 1, 11)]


def test_a_day_that_could_be_two_is_not_guessed():
    with running(voice="on") as app:
        chosen = ask_for_a_day(app)
        app.type("03/04")
        app.press("Up", "Enter")
        assert app.shows("could be 4 March or 3 April")
        assert chosen == []
        app.press("Ctrl+A")
        app.type("3 apr")
        assert "Saturday 3 April 2027" in app.ear.heard[-1]
        app.press("Enter")
        assert chosen == [date(2027, 4, 3)]
