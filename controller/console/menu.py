"""The game room's menu in the console, and the further commands that it takes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.catalog import CASHIER, HOSTED, KINDS, SPELL, Kind, kind_named
from controller.console.errands import tell_remarks
from controller.console.lessons import choose_activity, current_lesson, find_lessons, sit_down
from controller.games.cashier.worksheets import ask_for_worksheet
from controller.prompts.dialogue import Dialogue
from controller.prompts.pins import lock_in_force, need_pin
from controller.prompts.questions import choose_numbered
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.sitting import Sitting, sit, sitting_for
from controller.storage.error_log import report_fault
from controller.storage.personal.saves import SavedGame
from controller.storage.school.classes import LessonFile
from controller.streams import is_closed_pipe
from controller.table import module_of, new_table, resumed_table
from model.game import Refusal
from model.names import name_key, tidy_name
from model.results import show_score

RESULTS_SHOWN = 20


def run_menu(room: Room, terminal: Terminal) -> None:
    menu = Menu(room, terminal)
    terminal.warn(*room.lab.mistakes)
    if room.options.puzzles:
        tell_remarks(terminal, room.library.chosen_lists, masked=True)
    try:
        if room.options.resume:
            menu.resume(room.options.game)
        elif room.opened:
            file = next(iter(room.lessons), None) or current_lesson(room, terminal, room.opened[0])
            menu.play_lesson(file, room.options.game or file.lesson.offered(room.allows)[0])
        elif room.options.game:
            menu.play(kind_named(room.options.game))
        else:
            menu.run()
    except EOFError:
        terminal.say("")
    room.close()
    terminal.warn(*room.take_notices())


class Menu:
    def __init__(self, room: Room, terminal: Terminal) -> None:
        self.room = room
        self.terminal = terminal
        self.extras: dict[str, tuple[str, Callable[[], None]]] = {
            "resume": ("continue the last unfinished game", self.resume),
            "lists": ("choose the list that Word Wheel draws from", self.choose_list),
            "code": ("type a class code", self.ask_code),
            "name": ("give a name for the results", self.ask_name),
            "results": ("show the latest results", self.show_results),
        }
        if not (room.allows("words") or room.allows("spell")):
            del self.extras["lists"]
        for mode in KINDS:
            if not mode.has_number and room.allows(mode.key):
                self.extras[mode.key] = (f"{mode.title}. {mode.blurb}", partial(self.play, mode))
        if room.allows("practice"):
            self.extras["worksheet"] = ("save sales to print, with answers", self.worksheet)

    def run(self) -> None:
        self.terminal.say(
            "Lame Game Computer Game Room",
            "Games of change, chance and words, with play money only. Type help for more.",
        )
        while action := self.choose():
            try:
                action()
            except Refusal as refusal:
                self.terminal.say(str(refusal))
            except Exception as error:
                if isinstance(error, EOFError) or is_closed_pipe(error):
                    raise
                self.terminal.warn(report_fault(self.room.store.folder, error))

    def choose(self) -> Callable[[], None] | None:
        """What to do next, or None to quit."""
        self.terminal.warn(*self.room.take_notices())
        titles = [*(kind.title for kind in self.room.menu), "Quit"]
        self.terminal.say("", *(f"{number}. {title}" for number, title in enumerate(titles, 1)))
        actions: dict[str, Callable[[], None] | None] = {
            **{str(n): partial(self.play, kind) for n, kind in enumerate(self.room.menu, 1)},
            **{word: action for word, (_, action) in self.extras.items()},
            **dict.fromkeys((str(len(titles)), "q", "quit")),
            "lessons": self.choose_lesson,
            "help": self.help,
        }
        while (typed := self.terminal.ask("Choose an option:").strip().lower()) not in actions:
            self.terminal.say(f"Invalid option. Enter a number from 1 to {len(titles)}.")
        return actions[typed]

    def play(self, kind: Kind, sitting: Sitting | None = None) -> None:
        sitting = sitting or sit(self.room)
        if converse := getattr(module_of(kind), "converse", None):
            converse(sitting, self.terminal)
        else:
            Dialogue(new_table(sitting, kind), self.terminal).run()

    def choose_lesson(self) -> None:
        if chosen := choose_activity(self.room, self.terminal):
            self.play_lesson(*chosen)

    def play_lesson(self, file: LessonFile, game: str) -> None:
        self.go_on(sit_down(self.room, self.terminal, file), game)

    def go_on(self, sitting: Sitting, game: str) -> None:
        """A round that the bell cut off comes before a new one."""
        if saves := sitting.unfinished(game):
            self.continue_with(sitting, saves[0])
        else:
            self.play(kind_named(game), sitting)

    def resume(self, game: str = "") -> None:
        if not (saves := self.room.unfinished(game)):
            raise Refusal(f"There is {self.room.nothing_to_resume(game)}.")
        sitting = sitting_for(self.room, saves[0])
        self.room.seat(sitting.pupil)
        if sitting.can_continue(saves[0]):
            self.continue_with(sitting, saves[0])
        else:
            self.room.saves.discard(saves[0].id)
            self.go_on(sitting, saves[0].game)

    def continue_with(self, sitting: Sitting, saved: SavedGame) -> None:
        table = resumed_table(sitting, saved)
        if table.setup.get(HOSTED):
            need_pin(sitting, self.terminal)
        self.terminal.say(f"Continuing {table.kind.title}.")
        dialogue = Dialogue(table, self.terminal)
        dialogue.show_game()
        dialogue.run()

    def help(self) -> None:
        self.terminal.say("Type a game's number, or one of these:")
        self.terminal.say(*(f"{word}: {does}" for word, (does, _) in self.extras.items()))
        if find_lessons(self.room):
            self.terminal.say("lessons: play a lesson that your teacher has set")
        self.terminal.say("Inside a game, help lists what can be typed there.")

    def choose_list(self) -> None:
        library = self.room.library
        library.restock(library.fetch())
        self.terminal.warn(*(one.problem for one in library.lists if one.problem))
        lists = [
            (f"{one.name} ({len(one.puzzles):,})", one) for one in library.lists if one.puzzles
        ]
        if chosen := choose_numbered(self.terminal, "list", lists):
            library.choose(chosen)
            tell_remarks(self.terminal, library.chosen_lists, masked=True)
        self.terminal.say(f"Word Wheel draws from {library.chosen_name}.")

    def worksheet(self) -> None:
        ask_for_worksheet(sit(self.room), self.terminal)

    def ask_code(self) -> None:
        self.room.dealer.use_code(self.terminal.ask("Class code:"))
        code = self.room.dealer.code
        self.terminal.say(f"Class code {code} is in use." if code else "No class code is in use.")

    def ask_name(self) -> None:
        self.room.seat(tidy_name(self.terminal.ask("Your name:")))
        self.terminal.say(f"Results go under {self.room.pupil or 'no name'}.")

    def show_results(self) -> None:
        results = self.room.results.load(days=30)
        # A lab with a PIN and no lesson shows everybody's scores, as scripts have come to expect.
        if only_own := lock_in_force(sit(self.room)).has_pin and bool(find_lessons(self.room)):
            own = (row for row in results if name_key(row.player) == name_key(self.room.pupil))
            # These two give marks, and anybody can type any name.
            results = [row for row in own if row.game_key not in (SPELL, CASHIER)]
        for result in results[:RESULTS_SHOWN]:
            who = f"{result.player}, " if result.player else ""
            again = " (replay)" if result.replayed else ""
            self.terminal.say(f"{result.when}: {who}{result.game}, {show_score(result)}{again}")
        if not results:
            whose = " of yours" if only_own else ""
            self.terminal.say(f"No game{whose} was finished in the last 30 days.")
