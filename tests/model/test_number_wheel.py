from collections import Counter
from random import Random

import pytest

from model.game import Refusal, Score
from model.luck import SeededLuck
from model.number_wheel import NumberWheel, called, spin_wheel
from tests.support.luck import ScriptedLuck, play, play_out


def spun(bet, *numbers):
    game = NumberWheel(ScriptedLuck(spin=[number - 1 for number in numbers]))
    game, deposit = play(game, f"spins:{len(numbers)}", f"bet:{bet}")
    game, said = play_out(game)
    assert game.over and list(game.describe()) == deposit + said
    return game, deposit + said


def test_worked_example_with_a_bet():
    game, said = spun("75", 9, 9, 8, 5, 9, 3, 14, 16)
    assert said == [
        "$75.00 has been deposited with the bank.",
        *("Spin 1: 9 ==> Green", "You win $20!", "Spin 2: 9 ==> Green", "You win $20!"),
        *("Spin 3: 8 ==> Red", "You lose $25!", "Spin 4: 5 ==> Red", "You lose $25!"),
        *("Spin 5: 9 ==> Green", "You win $20!", "Spin 6: 3 ==> Green", "You win $20!"),
        *("Spin 7: 14 ==> Red", "You lose $25!", "Spin 8: 16 ==> JACKPOT!", "You win $50!"),
        "Collect $130.00 at the cashier's window.",
        "Thanks for playing!",
    ]
    assert game.scores() == (Score("", 5500, "cents"),)


@pytest.mark.parametrize("bet", ["", "  "])
def test_worked_example_for_fun(bet):
    game, said = spun(bet, 6, 13, 10, 16, 3, 2, 14, 11)
    assert said == [
        *("Spin 1: 6 ==> Green", "Spin 2: 13 ==> Yellow", "Spin 3: 10 ==> Yellow"),
        *("Spin 4: 16 ==> JACKPOT!", "Spin 5: 3 ==> Green", "Spin 6: 2 ==> Red"),
        *("Spin 7: 14 ==> Red", "Spin 8: 11 ==> Red", "Thanks for playing!"),
    ]
    assert game.scores() == (Score("", 8, "spins"),)


def test_what_each_number_is_called():
    assert list(map(called, range(1, 17))) == ["Yellow", "Red", "Green"] * 5 + ["JACKPOT!"]


@pytest.mark.parametrize(
    ("bet", "ending"),
    [
        ("50", "All the money is gone."),
        ("30", "You owe $20.00 to the bank!"),
        ("50.01", "Collect $0.01 at the cashier's window."),
        ("49.99", "You owe $0.01 to the bank!"),
        ("0", "You owe $50.00 to the bank!"),
    ],
)
def test_endings_come_only_after_every_spin(bet, ending):
    said = spun(bet, 2, 2, 1, 4)[1]
    assert said[-4:] == ["Spin 4: 4 ==> Yellow", "No win, no loss.", ending, "Thanks for playing!"]


@pytest.mark.parametrize("typed", ["3", "11", "", "0", "-5", "4.5", "five", "²", "1_0", "999999"])
def test_spins_outside_4_to_10_are_refused(typed):
    with pytest.raises(Refusal, match=r"^Enter a number between 4 and 10\.$"):
        play(NumberWheel(ScriptedLuck()), f"spins:{typed}")


def test_spins_from_4_to_10_are_taken():
    games = [play(NumberWheel(ScriptedLuck()), f"spins:{n}")[0] for n in ("4", " 08 ", "10")]
    assert [game.spins for game in games] == [4, 8, 10]


def test_with_betting_off_no_bet_is_taken():
    game, _ = play(NumberWheel(SeededLuck("a"), betting=False), "spins:4")
    with pytest.raises(Refusal):
        play(game, "bet:5")
    assert [line[:5] for line in play_out(game)[1]] == ["Spin "] * 4 + ["Thank"]


def test_the_pot_is_the_bet_plus_the_payouts_whatever_the_bet():
    random = Random(3)
    for _ in range(100):
        numbers = random.choices(range(1, 17), k=random.randrange(4, 11))
        bet = random.randrange(100_000)
        dollars = sum(50 if n == 16 else (20, 0, -25)[n % 3] for n in numbers)
        assert spun(f"{bet}c", *numbers)[0].pot_after(len(numbers)) == bet + 100 * dollars


def test_the_sixteen_wedges_are_equally_likely():
    counts = Counter(spin_wheel(SeededLuck("wedges"), spin) for spin in range(16 * 200))
    assert sorted(counts) == list(range(1, 17))
    # Chance alone passes this chi-squared limit 999 times in 1,000.
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 38
