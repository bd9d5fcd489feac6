"""Pupils who have one switch, two, Tab and Enter, or only a pointer. All do the same things."""

from tests.support.audit import edges, inside
from view.scanning.stops import is_grid
from view.widgets.screen_keys import NAME

PATIENCE = 300  # Moves and picks.


class Clock:
    """The scan's timers, which go off only when a test says."""

    def __init__(self, app):
        self.app, self.timers = app, []
        app.window.scanner.cancel_timer()
        app.window.scanner.later = self.later

    def later(self, seconds, action, patient=False):
        timer = (seconds, action, patient)
        self.timers.append(timer)
        return lambda: timer in self.timers and self.timers.remove(timer)

    def tick(self):
        """Until the highlight has moved once. Gives the seconds that took, or None if it waits."""
        while self.timers and not (self.timers[0][2] and self.app.ear.speaking):
            seconds, action, _ = self.timers.pop(0)
            action()
            self.app.update()
            if seconds:
                return seconds
        return None


class Pupil:
    def __init__(self, app):
        self.app = app

    @property
    def keys(self):
        """The keys that are on screen."""
        return next(each for each in self.app.window.focus.showing() if is_grid(each))

    def type(self, field, text):
        self.use(field)
        for character in text:
            key = "Space" if character == " " else character
            if key not in self.keys.cells and "Capitals" in self.keys.cells:
                self.key("Capitals")
            self.key(key if key in self.keys.cells else key.swapcase())

    def send(self, command):
        """Send what was typed."""
        self.key("Enter") if self.keys.is_overlay else self.use(command)


class Pointer(Pupil):
    def use(self, name):
        control = self.app.screen.controls[name]
        button = getattr(control, "keys_button", None)
        self._click(button if button and button.winfo_ismapped() else control)

    def key(self, key):
        self._click(self.keys, self.keys.cells[key])

    def choose(self, name, label):
        chooser = self.app.screen.controls[name]
        for _ in range(list(chooser.choice.options.values()).index(label)):
            self._click(chooser.winfo_children()[0])

    def use_menu(self, title, label):
        bar = self.app.window.menu_bar
        bar.fill(title)
        bar.menus[title].invoke([each.label for each in bar.items[title]].index(label))
        self.app.settle()

    def _click(self, widget, part=None):
        left, top, right, bottom = part or (0, 0, widget.winfo_width(), widget.winfo_height())
        x, y = (left + right) // 2, (top + bottom) // 2
        under = widget.winfo_containing(widget.winfo_rootx() + x, widget.winfo_rooty() + y)
        assert f"{under}.".startswith(f"{widget}."), f"{under} is in the way of {widget}."
        self.app.click(widget, x, y)
        self.app.settle()


class TwoSwitches(Pupil):
    way, mover, picker = "two", "Space", "Enter"

    def __init__(self, app):
        super().__init__(app)
        self.scanner, self.clock = app.window.scanner, Clock(app)
        app.set(scanning=self.way)

    def move(self):
        self.app.tap(self.mover)

    def pick(self):
        self.app.press(self.picker)

    def use(self, name):
        control = self.app.screen.controls[name]
        self._find(lambda stop: list(stop.controls) == [control] and not stop.part, control)

    def key(self, key):
        keys = self.keys
        cell = keys.cells[key]
        if self.scanner.stop.part is None and keys.is_overlay:
            self.use(keys.entry.control_name)
        self._find(lambda stop: stop.part == cell and not stop.inner, keys, cell)

    def choose(self, name, label):
        self.use(name)
        self.follow(label)

    def use_menu(self, title, label):
        """A long menu is taken in groups."""
        self.follow("More", f"{title} menu")
        for group in self.scanner.groups[-1].stops:
            if group.inner and label in [stop.label for stop in group.inner()]:
                self.follow(group.label)
        self.follow(label)

    def follow(self, *labels):
        for label in labels:
            self.go_to(label)
            self.pick()

    def go_to(self, label):
        for _ in self.labels():
            if self.scanner.stop.label != label:
                self.move()
        assert self.scanner.stop.label == label, self.labels()

    def labels(self):
        return [stop.label for stop in self.scanner.groups[-1].stops]

    def _find(self, is_it, control, cell=None):
        def leads_there(stop):
            within = cell and stop.part and inside(cell, stop.part)
            return control in stop.controls and (not stop.part or within)

        for _ in range(PATIENCE):
            stop, stops = self.scanner.stop, self.scanner.groups[-1].stops
            if leads_there(stop) or (stop.then == "out" and not any(map(leads_there, stops))):
                self.pick()
                if is_it(stop):
                    return
            else:
                self.move()
        raise AssertionError(f"The highlight never reached {control.control_name}.")


class OneSwitch(TwoSwitches):
    way, picker = "one", "Space"

    def move(self):
        assert self.clock.tick()


class TabAndEnter(TwoSwitches):
    """Has no setting. Tab is as anyone's until it has been all round, and offers more."""

    way, mover = "off", "Tab"

    def use(self, name):
        if self.scanner.way == "off" and self.app.screen.controls[name].command == name:
            self.app.choose(name)
        else:
            self.take_the_offer()
            super().use(name)

    def key(self, key):
        if self.scanner.way == "off":
            self.move()
            self.app.choose(self.keys.control_name)
        super().key(key)

    def use_menu(self, title, label):
        self.take_the_offer()
        super().use_menu(title, label)

    def take_the_offer(self):
        for _ in range(PATIENCE):
            if self.scanner.way == "tab":
                return
            self.pick() if self.app.shows("Only Tab and Enter?") else self.move()
        raise AssertionError("Tab offered nothing.")


def faults_of_keys(app):
    """Opens the keys for each field on the screen and lists what is wrong with them."""
    start = app.window.focus.control
    for field in [each for each in app.window.focus.showing() if each.field]:
        name, visited = field.control_name, field.field.visited
        app.window.focus.go_to(field)
        app.update()
        before = {each: edges(each) for each in app.widgets(app.screen.root)}
        if field.keys_button.winfo_ismapped():
            app.click(field.keys_button)
        keys = Pupil(app).keys
        if any(edges(each) != place for each, place in before.items()):
            yield f"{name}: something moved"
        if keys.control_name == NAME:
            _, top, _, bottom = edges(keys)
            if top < edges(field)[3] and bottom > edges(field)[1]:
                yield f"{name}: it is covered"
            if not inside(edges(keys), edges(app.window.scroller)):
                yield f"{name}: its keys are out of view"
            for key, (left, top, right, bottom) in keys.cells.items():
                if min(right - left, bottom - top) < 44:
                    yield f"{name}: {key} is {right - left} by {bottom - top}"
            keys.close()
        field.field.visited = visited
    app.window.focus.go_to(start)
    app.update()
