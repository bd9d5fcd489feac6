"""The one window. It joins the view's parts, as the pages' `Display` and the widgets' `Host`."""

from __future__ import annotations

import signal
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import TracebackType
from typing import Any, Protocol

from controller.pages.controls import Command
from controller.pages.display import Microphone
from controller.room import Room
from controller.shell.navigator import Navigator
from model import language
from model.language import _
from view.frame.bubbles import Bubbles
from view.frame.footer import Footer
from view.frame.full_screen import FullScreen
from view.frame.menu_bar import MenuBar
from view.frame.placing import dpi_scale, place_on_screen
from view.frame.scroller import Scroller
from view.input.caret import Caret
from view.input.focus import Focus
from view.input.keyboard import Keyboard
from view.input.keys import compose_keys
from view.layout.animator import Animation, Animator
from view.layout.screen import Screen
from view.pictures.icon import set_icon
from view.scanning.scanner import Scanner
from view.screens import build_screen
from view.style.look import Look
from view.system import declare_dpi_aware
from view.voice.narrator import Narrator

NAME = "Lame Game"
RESIZE_MILLISECONDS = 80
SHOWN_MILLISECONDS = 100
SPEECH_POLL_MILLISECONDS = 100
TIME_SHARE = {"normal": 1.0, "fast": 0.45}


class NoScreen(Exception):
    """Tk could not open a window."""


class Follower(Protocol):
    """`view.access`, which is imported only for a screen reader."""

    def tell(self, news: Sequence[str], echo: str) -> None: ...

    def update_soon(self) -> None: ...

    def close(self) -> None: ...


class Window:
    def __init__(self, nav: Navigator, first: Window | None = None) -> None:
        """A second window shares the `first` one's voice. It has a Tk of its own, because a Tk has
        one set of styles and key bindings, and the two windows differ in size."""
        self._is_second = first is not None
        self.beside: Window | None = None
        declare_dpi_aware()
        try:
            self.root = tk.Tk(className="LameGame")
        except tk.TclError as error:
            raise NoScreen(str(error)) from error
        compose_keys(self.root, False)
        self.nav = nav
        if not first:
            language.follow(nav.language)
        self.settings = nav.room.settings
        self.root.report_callback_exception = self.on_fault
        self.root.protocol("WM_DELETE_WINDOW", lambda: nav.do("quit"))
        if sys.platform == "darwin" and not first:
            self.root.createcommand("tk::mac::Quit", lambda: nav.do("quit"))
        self.full_screen = FullScreen(self.root, self.settings, may_fill=not first)
        self._size = place_on_screen(self.root, self.full_screen.opening_spot)
        self.root.after_idle(self.root.after, SHOWN_MILLISECONDS, self._once_shown)
        self.look = self._new_look()
        self.narrator: Narrator = (
            first.narrator
            if first
            else Narrator(self.root, self.settings, nav.voice_failed, nav.run)
        )
        self.animator = Animator(self.root, nav.run)
        self.menu_bar = MenuBar(self.root, self, self.look)
        self.root.update_idletasks()  # The system opens the window while its screen is built.
        self.scroller = Scroller(self.root, self._place_bubbles)
        self.focus = Focus(self.scroller.reveal)
        self._caret = Caret(self.root, self.focus)
        self.keyboard = Keyboard(self.root, nav, self.focus, self.scroller.scroll_pages)
        self.footer = Footer(self.root, self.keyboard)
        self.footer.pack(side="bottom", fill="x")
        self.scroller.pack(fill="both", expand=True)
        self.bubbles = Bubbles(self.scroller, nav)
        self.scanner = Scanner(self.keyboard, self.scroller, self.footer, self.later)
        self.scanner.follows_setting = not first  # The host has an ordinary keyboard.
        self.screen: Screen | None = None
        self.screen_reader: Follower | None = None
        self._follow_screen_reader()
        self._resize_timer = ""
        self.scroller.bind("<Configure>", self._on_resize, add=True)

    @property
    def is_open(self) -> bool:
        return self.screen is not None and self.root.state() != "withdrawn"

    def run(self) -> None:
        signal.signal(signal.SIGINT, lambda *_unused: self.root.quit())
        try:
            self.root.mainloop()
        finally:
            self.destroy()

    def close(self) -> None:
        """A second window is kept for next time: a Tk must not be left to the garbage collector."""
        self.root.withdraw()
        if self.beside:
            self.beside.close()
        if not self._is_second:
            self.root.quit()

    def open_beside(self, nav: Navigator) -> None:
        if not self.beside:
            self.beside = Window(nav, self)
            for root in (self.root, self.beside.root):
                root.bind("<FocusIn>", lambda _unused: self._share_dead_keys(), add=True)
        beside = self.beside
        nav.display = beside
        nav.run(beside.restyle)
        beside.root.deiconify()
        beside.root.lift()
        (beside.focus.control or beside.root).focus_force()

    def destroy(self) -> None:
        if self.beside:
            self.beside.destroy()
        if not self._is_second:
            self.narrator.close()
            language.follow(None)
        with suppress(tk.TclError):  # It may have been destroyed from outside.
            if self.screen_reader:
                self.screen_reader.close()
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                self.root.tk.call("after", "cancel", timer)
            self.look.discard()
            self.root.destroy()

    def show(self) -> None:
        page = self.nav.page
        self.root.title(NAME if page.title == NAME else f"{_(page.title)} - {NAME}")
        with self.narrator.in_one_breath():
            self.narrator.say_screen(page)
            self._build(quietly=False)

    def is_projecting(self) -> bool:
        is_full_screen = self.nav.room.settings["full_screen"] == "on"
        return is_full_screen or bool(self.beside and self.beside.is_open)

    def restyle(self) -> None:
        self.full_screen.follow_settings()
        self._follow_screen_reader()
        if self.narrator.follow_settings():
            self.narrator.say_screen(self.nav.page)
            self.focus.place_afresh(quietly=False)
        if self._wanted_look() != self.look.key:
            self.animator.skip()
            old, self.look = self.look, self._new_look()
            self._build(quietly=True)
            old.discard()
        if self.beside and self.beside.is_open:
            self.beside.restyle()

    def refresh(self) -> None:
        if self.screen and self.screen.page is self.nav.page:
            self.screen.refresh()
            self.focus.settle()
            self.footer.refresh(self.screen)
            self.scroller.fit_soon()
        if self.beside and self.beside.is_open:
            self.beside.refresh()
            self._share_dead_keys()

    def commands(self) -> list[Command]:
        return self.nav.commands()

    def do(self, name: str) -> None:
        self.keyboard.do(name)

    def run_action(self, action: Callable[[], object]) -> None:
        self.nav.run(action)

    @property
    def key_is_held(self) -> bool:
        return self.keyboard.presses.held

    def type_in_field(self, text: str) -> None:
        if self.focus.last_entry:
            self.focus.last_entry.type_in(text)

    def press_key(self, key: str) -> None:
        self.keyboard.click_on_key(key)

    def place_focus(self, quietly: bool) -> None:
        self.focus.place_afresh(quietly)

    def say(self, *sentences: str) -> None:
        self.narrator.say(*sentences)

    def say_everything(self) -> None:
        page = self.nav.page
        controls = (control.spoken() for control in self.focus.showing())
        self.narrator.say_aside(_(page.title), self.nav.notice, *page.describe(), *controls)

    def animate(self, coming: Any, done: Callable[[], None]) -> None:
        offered = (find(coming) for find in self.screen.animations) if self.screen else ()
        self.play(next(filter(None, offered), None) if self.settings.may_move else None, done)

    def play(self, animation: Animation | None, done: Callable[[], None] = lambda: None) -> None:
        """Play an animation at the chosen speed or, if nothing may move, go straight on."""
        if animation and self.settings.may_move:
            seconds = animation.seconds * TIME_SHARE[self.settings["spin_speed"]]
            self.animator.play(animation._replace(seconds=seconds), done)
        else:
            done()

    def skip(self) -> None:
        self.animator.skip()

    def later(
        self, seconds: float, action: Callable[[], None], patient: bool = False
    ) -> Callable[[], None]:
        timers: list[str] = []

        def due() -> None:
            if patient and self.narrator.speaking:
                timers[0] = self.root.after(SPEECH_POLL_MILLISECONDS, due)
            else:
                with self.narrator.unasked():
                    action()

        timers.append(self.root.after(max(1, round(seconds * 1000)), due))
        return lambda: self.root.after_cancel(timers[0])

    def clipboard(self) -> str:
        try:
            return self.root.clipboard_get()
        except tk.TclError:
            return ""

    def clipboard_picture(self) -> bytes:
        from view.input.clipboard import clipboard_picture  # Only a teacher needs these two.

        return clipboard_picture(self.root)

    def microphone(self) -> Microphone:
        from view import audio

        return audio.Microphone()

    def browse(self, folder: str, save_as: str) -> str:
        from tkinter import filedialog

        compose_keys(self.root, True)
        if save_as:
            return filedialog.asksaveasfilename(initialdir=folder, initialfile=save_as) or ""
        return filedialog.askopenfilename(initialdir=folder) or ""

    def _wanted_look(self) -> tuple[tuple[int, int], str, int, str]:
        theme, spacing = self.settings["theme"], self.settings["letter_spacing"]
        return self._size, theme, int(self.settings["text_size"]), spacing

    def _new_look(self) -> Look:
        look = Look(self.root, *self._wanted_look(), dpi_scale(self.root))
        self.root.configure(background=look.colours.ground)
        return look

    def _build(self, quietly: bool) -> None:
        self.animator.skip()  # It may be a flourish on the screen that is going.
        self.scroller.let_go()
        if self.screen:
            self.screen.retire()
        self.screen = None
        self.screen = build_screen(self, self.scroller, self.look, self.nav.page)
        self.menu_bar.restyle(self.look)
        self.focus.attach(self.screen, quietly)
        self.scroller.hold(self.screen)
        self.refresh()

    def _on_resize(self, _unused: object) -> None:
        if self._resize_timer:
            self.root.after_cancel(self._resize_timer)
            self._resize_timer = ""
        if (self.root.winfo_width(), self.root.winfo_height()) != self._size:
            self._resize_timer = self.root.after(RESIZE_MILLISECONDS, self._resized)

    def _resized(self) -> None:
        self._resize_timer = ""
        self._size = (self.root.winfo_width(), self.root.winfo_height())
        self.nav.run(self.restyle)

    def _once_shown(self) -> None:
        self._icons = set_icon(self.root)  # The first screen need not wait for it to be drawn.
        self.full_screen.window_is_shown()

    def _share_dead_keys(self) -> None:
        """Both windows have one switch for them, which goes by the window that has the keyboard."""
        active = self.beside if self.beside and str(self.beside.root.tk.call("focus")) else self
        compose_keys(self.root, bool(active.focus.control and active.focus.control.is_field))

    def _follow_screen_reader(self) -> None:
        wanted = self.settings["screen_reader"] == "on"
        if wanted and not self.screen_reader:
            from view.access.screen_reader import ScreenReader  # Most runs have none.

            self.screen_reader = ScreenReader(self)
            self.narrator.add_listener(self.screen_reader.tell)
        elif self.screen_reader and not wanted:
            self.narrator.listeners.remove(self.screen_reader.tell)
            self.screen_reader.close()
            self.screen_reader = None

    def _place_bubbles(self) -> None:
        if self.screen and self.screen.page is self.nav.page:
            self.bubbles.refresh(self.screen, self.focus.control)
            self.scanner.refresh(self.screen)
            self._caret.place_soon()
            if self.screen_reader:
                self.screen_reader.update_soon()

    def on_fault(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self.nav.fail(error)


def play(room: Room) -> None:
    nav = Navigator(room)
    window = Window(nav)
    # A worker reading a long list must hand the interpreter back to the window promptly.
    sys.setswitchinterval(0.0005)
    nav.start(window)
    window.run()


def alert(message: str) -> None:
    """For when the program cannot start, and has no console to say so in."""
    from tkinter import messagebox

    with suppress(tk.TclError):
        root = tk.Tk()
        root.withdraw()
        set_icon(root)
        messagebox.showerror(NAME, message, parent=root)
        root.destroy()
