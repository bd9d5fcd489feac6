"""A whole lab at once, on one account and one results folder."""

import random
from collections import Counter
from contextlib import ExitStack

import pytest

from controller.storage.personal.settings import TEXT_SIZES


def a_lab_of(size, computer, folder):
    """Each pupil's computer, by the pupil's name."""
    return {
        f"pupil{number:02}": computer.but(name=f"lab-{number:02}", shared=folder / "class")
        for number in range(size)
    }


def check_results(computer, folder, expected):
    """As the teacher sees them from another account, and as the class's own account holds them."""
    teacher = computer.but(home=folder / "teacher", shared=folder / "class")
    for reader in (teacher, computer):
        assert Counter(row["Player"] for row in reader.exported()) == expected
    assert computer.error_log == ""


@pytest.mark.parametrize("on_one_computer", [False, True])
def test_in_the_console(computer, tmp_path, times, on_one_computer):
    lab = a_lab_of(times(4, 30), computer, tmp_path)
    if on_one_computer:
        lab = {name: seat.but(name=computer.name) for name, seat in lab.items()}
    games = {name: random.Random(name).randint(*times((3, 6), (20, 40))) for name in lab}
    with ExitStack() as running:
        runs = {
            name: running.enter_context(seat.console(f"--players={name}"))
            for name, seat in lab.items()
        }
        for run in runs.values():
            run.answer(until="Choose an option")
        for number, (name, run) in enumerate(runs.items()):
            one_game = ["4", "solve no", "give up", *["results"] * (number % 5 == 0)]
            run.type(*one_game * games[name], "4", f"score {100 + number}")
        for run in runs.values():
            assert (run.finish(), run.notices) == (0, [])
    check_results(computer, tmp_path, games)
    assert len(list(computer.home.glob("computers/*/saves/*"))) == len(lab)
    for number, seat in enumerate([] if on_one_computer else lab.values()):
        assert len(seat.saves) == 1
        assert f"winnings are: ${100 + number}\n" in seat.converse("--resume").out


@pytest.mark.only_on("linux")
def test_in_the_window(desktop, tmp_path, times):
    lab = a_lab_of(times(2, 30), desktop, tmp_path)
    sizes = {name: list(TEXT_SIZES)[(number + 1) % 5] for number, name in enumerate(lab)}
    with ExitStack() as running:
        runs, handles = {}, {}
        for name, seat in lab.items():
            run = runs[name] = running.enter_context(seat.window(f"--players={name}"))
            run.wait_until_ready()
            handles[name] = run.xdotool("getactivewindow").strip()
            assert run.sight["text_size"] == "100" and "Unfinished" not in str(run.sight["page"])
            run.press("4", "Return", *["ctrl+plus"] * list(TEXT_SIZES).index(sizes[name]))
        for name, run in runs.items():
            run.xdotool("windowactivate", "--sync", handles[name])
            run.press("ctrl+g", "y", "Return")  # Give up, and start the same again.
        for name, run in runs.items():
            run.xdotool("windowactivate", "--sync", handles[name])
            run.quit()
            assert run.notices == []
    check_results(desktop, tmp_path, dict.fromkeys(lab, 1))
    for name, seat in times([*lab.items()][:1], lab.items()):
        with seat.window() as run:
            run.wait_until_ready()
        assert run.sight["text_size"] == sizes[name] and len(seat.saves) == 1
        assert run.sight["page"][-1].startswith(f"Unfinished: Word Wheel, {name},")
