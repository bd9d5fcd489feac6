"""Somebody at the program's pages, with no screen."""

import time
from contextlib import contextmanager

from controller.command_line import read_options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.storage.lab import Lab
from controller.storage.places import home_folder
from tests.support.fake_display import FakeDisplay


class HurriedDisplay(FakeDisplay):
    """Nothing is animated, and every timer is due whenever a test waits."""

    def animate(self, coming, done):
        done()

    def later(self, seconds, action, patient=False):
        timers = [action]
        self.timers.append(timers)
        return timers.clear


class Seat:
    def __init__(self, room):
        self.room, self.nav = room, Navigator(room)
        self.nav.start(HurriedDisplay())
        self.do()

    @property
    def page(self):
        return self.nav.page

    @property
    def offered(self):
        return {command.name: command.label for command in self.nav.commands()}

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            time.sleep(0.003)
            due, self.nav.display.timers = self.nav.display.timers, []
            for timers in due:
                for action in timers:
                    action()

    def do(self, *names):
        for name in names:
            self.until(lambda name=name: not self.page.job and name in self.offered)
            self.nav.do(name)
        self.until(lambda: not self.page.job)

    def type(self, text):
        """Into the page's first field, and then Enter."""
        (self.page.name if hasattr(self.page, "name") else self.page.fields[0]).type(text)
        self.do(self.page.default)

    def spell(self, *typed):
        """An empty text stands for the right word."""
        for text in typed:
            self.type(text or self.page.shown.word.text)

    def change_to(self, name):
        self.do("pupil")
        self.type(name)


@contextmanager
def seated(*arguments, program=None, home=None, **lab):
    """`program` is the folder from which it was started."""
    options = read_options([str(each) for each in arguments])
    room = Room(options, home or home_folder(), Lab(**lab), {}, program)
    try:
        yield Seat(room)
    finally:
        room.close()
