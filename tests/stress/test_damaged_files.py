"""Damage one stored file: the program starts, says so once, sets it aside and loses no other."""

import random
from collections import Counter

import pytest

from tests.stress.damage import UNFINISHED, cut_short, flipped, reshaped, use, zeroed

KINDS = ("settings", "saves", "seen", "lists", "results", "shared results")
HARMS = (cut_short, reshaped, flipped, reshaped, zeroed, reshaped)


def look_around_the_console(computer):
    run = computer.converse(typed=["lists", "", "results", "resume"])
    assert "4. Word Wheel" in run.out and "Birds" in run.out and "friend" in run.out
    return run.notices + [line for line in run.out.splitlines() if "set aside" in line]


def look_around_the_window(computer):
    with computer.window() as run:
        run.press("p", "Tab Tab Tab", "Return", "Escape", "Escape", "r", "Escape", "c")
        if run.sight["title"] == "Your name":
            run.press("Return")
        run.quit()
    titles = {sight["title"] for sight in run.sights}
    assert {"Puzzles", "Results"} < titles and {"Animals", "Birds"} & titles
    return run.notices


def play_on(computer, kind, game):
    """Use what is left of the damaged kind of file. Nothing more is said about the damage."""
    if kind == "saves":
        with computer.console("--resume", "--game", game) as run:
            run.type(*UNFINISHED[game][1])
            assert run.finish() == 0 or "no unfinished game" in run.complaints
        assert "set aside" not in run.out + run.complaints
    else:
        typed = ["lists", "1", "4", "give up", "4", "give up", "results"]
        notices = computer.converse(typed=typed).notices
        assert [notice for notice in notices if ".journal is damaged" not in notice] == []


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def survives(computer, look_around, kind, number):
    """Gives whether the file was set aside."""
    folder = computer.home / f"{kind} {number}"
    computer = computer.but(home=folder / "home", shared=folder / "class")
    dice = random.Random(f"{look_around.__name__} {kind} {number}")
    game, harm = dice.choice(["words", *UNFINISHED]), HARMS[number % len(HARMS)]
    victim = use(computer, last_played=game)[kind]
    junk = harm(victim.read_bytes(), dice)
    victim.write_bytes(junk)
    others = contents(folder)
    del others[victim]

    notices = look_around(computer)
    assert computer.error_log == ""
    left = contents(folder)
    assert {path: left.pop(path, None) for path in others} == others
    [(kept, kept_bytes)] = left.items()
    assert kept_bytes == junk
    if kept == victim and victim.suffix == ".journal":  # Its sound lines may still count.
        assert len(notices) == 1 or (harm in (reshaped, cut_short) and not notices)
    elif harm is reshaped and kept == victim:
        assert notices == []
    else:
        assert kept.match(f"{victim.name}.*.damaged")
        assert len(notices) == 1 and notices[0].count("set aside") == 1

    play_on(computer, kind, game)
    assert computer.error_log == ""
    assert list(folder.rglob("*.damaged")) == [kept] * (kept != victim)
    players = {row["Player"] for row in computer.exported(damaged=victim)}
    assert len(players & {"Ann", "Bo", "Ann's friend", "Bo's friend"}) >= 4 - ("results" in kind)
    return kept != victim


@pytest.mark.parametrize("kind", KINDS)
def test_in_the_console(computer, kind, times):
    numbers = times([KINDS.index(kind)], range(60))
    print(Counter(survives(computer, look_around_the_console, kind, n) for n in numbers))


@pytest.mark.only_on("linux")
def test_in_the_window(desktop, times):
    trials = times([("saves", 0)], [(kind, number) for kind in KINDS for number in range(18)])
    print(Counter(survives(desktop, look_around_the_window, *trial) for trial in trials))
