"""Kill the program at random moments of play: it resumes, less at most the move in progress.

Each game is played, killed and resumed until it ends. What a resume shows must be what the model
says of the last move that the program had shown, of the one before, or of the one being made.
"""

import random
import threading
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

from tests.stress.program import Ended
from tests.stress.pupil import GAMES, Turn, dealt, turns_from
from tests.support.console import install

MOST_TURNS_A_RUN = 12


class InConsole:
    in_window = False
    longest_delay = 0.005

    def __init__(self, computer, *arguments):
        self.run = computer.console(*arguments)

    def opened_on(self, turn):
        """Whether the run began by showing the game as it stood after this turn."""
        self.run.wait_until(lambda: self.run.out.endswith(("? ", ": ", "\n")))
        return self.run.out.partition("\n")[2].startswith(_lines(turn.history.game.describe()))

    def shown(self, turns):
        """The place of the last turn that the program has answered."""
        last, read_to = 0, 0
        if "Continuing" in self.run.out:
            read_to = len(_lines(turns[0].history.game.describe()))
        for place, turn in enumerate(turns[1:], 1):
            if turn.said:
                read_to = self.run.out.find(_lines(turn.said), read_to) + 1
                if not read_to:
                    break
                last, read_to = place, read_to + len(_lines(turn.said)) - 1
        return last

    def play(self, turns, start_the_fuse, fuse_place):
        self.run.type(*(line for turn in turns for line in turn.typed))
        wanted = max((n for n, turn in enumerate(turns[: fuse_place + 1]) if turn.said), default=0)
        self.run.wait_until(lambda: self.run.out and self.shown(turns) >= wanted)
        start_the_fuse()


class InWindow:
    in_window = True
    longest_delay = 0.15

    def __init__(self, computer, *arguments):
        self.run = computer.window(*arguments)

    def opened_on(self, turn):
        self.run.wait_until(lambda: any(sight["game"] for sight in self.run.sights))
        return _shows(next(sight for sight in self.run.sights if sight["game"]), turn)

    def shown(self, turns):
        last = 0
        for sight in self.run.sights:
            if last + 1 < len(turns) and _shows(sight, turns[last + 1]):
                last += 1
        return last

    def play(self, turns, start_the_fuse, fuse_place):
        self.run.wait_until_ready()
        if not self.run.sight["game"]:
            self.run.press("Return")  # The cashier's level.
        for place, turn in enumerate(turns):
            self.run.press(*turn.typed[:-1])
            if place == fuse_place:
                start_the_fuse()
            self.run.press(*turn.typed[-1:])
            self.run.wait_until(lambda place=place: self.shown(turns) >= place)


def _lines(sentences):
    return "".join(f"{sentence}\n" for sentence in sentences)


def _shows(sight, turn):
    log = [event.sentence for event in turn.history.events]
    return (sight["game"], sight["log"]) == (list(turn.history.game.describe()), log)


def play_until_killed(front, turns, dice):
    fuse = threading.Timer(dice.random() ** 2 * front.longest_delay, front.run.process.kill)
    with suppress(Ended):
        front.play(turns, fuse.start, dice.randrange(1, len(turns)))
        fuse.join()
    front.run.finish()
    assert fuse.ident and front.run.complaints == ""


def may_come_back(turns, shown, in_window):
    """From the turn before the one last shown, to the last that can have been played unseen."""
    unseen = shown + 1
    while unseen < len(turns) and not (turns[unseen].typed and (in_window or turns[unseen].said)):
        unseen += 1
    while unseen + 1 < len(turns) and not turns[unseen + 1].typed:
        unseen += 1
    return turns[max(shown - 1, 0) : unseen + 1]


def kills_of_one_game(computer, kind, arguments, dice, scratch_folder):
    """Yields how each kill came out."""
    history = dealt(arguments, scratch_folder)
    front, is_new = kind(computer, *arguments), True
    try:
        while True:
            turns = [Turn(history), *turns_from(history, dice, kind.in_window, MOST_TURNS_A_RUN)]
            with front.run:
                play_until_killed(front, turns, dice)
            shown = front.shown(turns)
            allowed = may_come_back(turns, shown, kind.in_window)
            assert computer.error_log == ""
            assert not list(computer.home.rglob("*.damaged"))
            if not computer.saves:
                outcome = check_ending(computer, allowed, is_new and not allowed[0].history.moves)
                if front.run.process.returncode:  # The console ends by itself with its game.
                    yield outcome
                return
            front, is_new = kind(computer, "--resume"), False
            found = [turn for turn in allowed if front.opened_on(turn)]
            assert found, f"More than a move was lost. It resumed with:\n{front.run.out[:2000]}"
            lost = shown and found[-1] is turns[shown - 1]
            yield "lost the move in progress" if lost else "lost nothing"
            if len(found) > 1:
                return  # An undo can make two of them look alike, and then the pupil is lost.
            history = found[0].history
    finally:
        front.run.__exit__()


def check_ending(computer, allowed, had_barely_begun):
    """With no save, the game must be in the results, or have had nothing in it to save."""
    rows, game = computer.exported(), allowed[-1].history.game
    is_a_blank_form = [not t.history.moves and len(t.history.game.offers()) == 1 for t in allowed]
    if (had_barely_begun or any(is_a_blank_form)) and not rows:
        return "lost the move in progress"
    assert game.over, "More than a move was lost. There is no save."
    assert len(rows) == len(game.scores()), "A finished game has neither a save nor a result."
    return "was finished"


def kill(computer, kind, kills, scratch_folder):
    tally = Counter()
    for number in count():
        game, dice = list(GAMES)[number % len(GAMES)], random.Random(f"{kind.__name__} {number}")
        seat = computer.but(home=computer.home / str(number))
        if game == "numbers" or number % 3 == 2:
            seat = seat.but(spin_speed="fast")
        arguments = (*GAMES[game], f"--seed={number}")
        outcomes = kills_of_one_game(seat, kind, arguments, dice, scratch_folder)
        for _, outcome in zip(range(max(kills // 12, 2)), outcomes, strict=False):
            tally[game, outcome] += 1
            if tally.total() == kills:
                break
        outcomes.close()
        if tally.total() == kills:
            break
    print(*sorted(tally.items()), sep="\n")


def changed(folder, file, old, new):
    source = (install(folder) / file).read_text(encoding="utf-8")
    assert old in source
    (folder / file).write_text(source.replace(old, new), encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def patient(tmp_path_factory):
    """A copy for the short form: however busy the machine, its disk is not a slow folder."""
    wait = "LONGEST_WAIT_SECONDS = "
    folder = tmp_path_factory.mktemp("patient")
    return changed(folder, "controller/storage/personal/saves.py", wait, f"{wait}60 + ")


@pytest.mark.only_on("linux")
def test_killing_the_window(desktop, patient, times, tmp_path):
    kill(desktop.but(program=times(patient, desktop.program)), InWindow, times(3, 200), tmp_path)


def test_killing_the_console(computer, patient, times, tmp_path):
    kill(computer.but(program=times(patient, computer.program)), InConsole, times(4, 100), tmp_path)


def test_the_check_fails_when_only_some_moves_are_saved(computer, tmp_path):
    rarely = "if len(history.moves) % 5 == 0: self.save()\n        if self.results:"
    always = "self.save()\n        if self.results:"
    broken = changed(tmp_path / "a", "controller/table.py", always, rarely)
    with pytest.raises(AssertionError, match="More than a move was lost"):
        kill(computer.but(program=broken), InConsole, 100, tmp_path / "b")
