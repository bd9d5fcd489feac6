"""The console's dialogues, word for word. Classes compare their own programs with them."""

from random import Random

import pytest

from tests.support.console import CHOICE, GREETING, MENU, console, converse, list_of
from tests.support.luck import ScriptedLuck, landing_on


@pytest.fixture
def words(tmp_path):
    return "--game", "words", *list_of(tmp_path, "The water cycle")


def shown(board="___ _____ _____", vowels="none", consonants="none", winnings="$0"):
    return (
        f"The phrase is: {board}\nCategory: Science\nVowels guessed: {vowels}\n"
        f"Consonants guessed: {consonants}\nYour current winnings are: {winnings}\n"
    )


@pytest.mark.parametrize("way_out", ["5", "q", " QUIT "])
def test_the_menu_refuses_a_wrong_option_and_quits_with_no_farewell(way_out):
    again = "Invalid option. Enter a number from 1 to 5.\nChoose an option: "
    converse(f"{GREETING}{MENU}‹9›\n{again}‹›\n{again}‹0›\n{again}‹{way_out}›\n")


def test_make_change_and_then_the_menu_again():
    converse(f"""{GREETING}{MENU}‹1›
Amount owed: ‹3.165›
An amount has at most two decimals, such as 3.16 or 20.
Amount owed: ‹3.16›
Amount paid: ‹20›
Change due: $16.84
16 dollars
3 quarters
1 nickel
4 pennies
{MENU}‹1›
Amount owed: ‹5›
Amount paid: ‹3.50›
The amount paid is $1.50 short.
{MENU}‹5›
""")


def test_high_card():
    transcript = f"""{GREETING}{MENU}‹2›
Enter player 1's name: ‹Slydelle›
Enter player 2's name: ‹Kimminy›
Slydelle got a Seven
Kimminy got a King
Kimminy is the winner
{MENU}‹5›
"""
    converse(transcript, luck=ScriptedLuck(rank=[6, 12]))


def test_a_name_is_never_a_command():
    run = console("--game", "cards", typed=["quit", "undo"], luck=ScriptedLuck(rank=[0, 0]))
    assert run.out.endswith("quit got an Ace\nundo got an Ace\nIt's a tie\n")


def test_number_wheel():
    transcript = """How many times do you want to spin the wheel? ‹3›
Enter a number between 4 and 10.
How many times do you want to spin the wheel? ‹4›
How much money are you betting? ‹75›
$75.00 has been deposited with the bank.
Spin 1: 9 ==> Green
You win $20!
Spin 2: 8 ==> Red
You lose $25!
Spin 3: 13 ==> Yellow
No win, no loss.
Spin 4: 16 ==> JACKPOT!
You win $50!
Collect $120.00 at the cashier's window.
Thanks for playing!
"""
    converse(transcript, "--game", "numbers", luck=ScriptedLuck(spin=[8, 7, 12, 15]))


def test_word_wheel(words):
    transcript = f"""{shown()}{CHOICE}‹vowel›
You need at least $250 to buy a vowel.
{CHOICE}‹dance›
Invalid choice. Type spin, vowel, solve or give up.
{CHOICE}‹spin›
You spun $500.
Guess a consonant: ‹e›
E is a vowel. Choose a consonant, such as B.
Guess a consonant: ‹›
Type one letter from A to Z, such as B.
Guess a consonant: ‹t›
T appears 2 times. You win $1,000!
{shown("T__ __T__ _____", "none", "T", "$1,000")}{CHOICE}‹ Vowel ›
A vowel costs $250. Which vowel would you like to buy? ‹t›
T is a consonant. Choose a vowel, such as A.
A vowel costs $250. Which vowel would you like to buy? ‹a›
A appears 1 time. The vowel cost $250.
{shown("T__ _AT__ _____", "A", "T", "$750")}{CHOICE}‹solve›
Type the phrase, with single spaces: ‹›
Nothing was guessed, so nothing is lost. A solve is the whole phrase.
{CHOICE}‹solve›
Type the phrase, with single spaces: ‹the water cycle›
You solved the puzzle! You take home $750.
"""
    converse(transcript, *words, luck=landing_on(500))


def test_word_wheel_going_badly(words):
    transcript = f"""{shown()}{CHOICE}‹spin›
You spun Bankrupt. Your winnings are now $0.
{shown()}{CHOICE}‹spin›
You spun $100.
Guess a consonant: ‹q›
Q is not in the phrase. You lose $100!
{shown(consonants="Q", winnings="-$100")}{CHOICE}‹solve›
Type the phrase, with single spaces: ‹undo›
That is not the phrase. Your winnings are now $0.
{shown(consonants="Q")}{CHOICE}‹give up›
The phrase was: THE WATER CYCLE
"""
    converse(transcript, *words, luck=landing_on(0, 100))


def test_undo_and_redo_keep_the_spin_and_show_where_play_stands(words):
    transcript = f"""{shown()}{CHOICE}‹undo›
There is nothing to undo.
{CHOICE}‹spin›
You spun $500.
Guess a consonant: ‹undo›
The last move was undone.
{shown()}{CHOICE}‹spin›
You spun $500.
Guess a consonant: ‹z›
Z is not in the phrase. You lose $500!
{shown(consonants="Z", winnings="-$500")}{CHOICE}‹undo›
The last move was undone.
The wheel shows $500.
{shown()}Guess a consonant: ‹redo›
Z is not in the phrase. You lose $500!
{shown(consonants="Z", winnings="-$500")}{CHOICE}‹quit›
"""
    converse(transcript, *words, luck=landing_on(500, 100))


def test_undo_takes_back_an_answer_in_any_game():
    run = console("--game", "change", typed=["4", "undo", "3", "5"])
    assert run.after("Change due:") == ["$2.00"]


def test_further_commands_in_a_game(words):
    run = console(*words, typed=["board", "spell", "help", "solve the water cycle"])
    assert f"‹board›\n{shown()}{CHOICE}" in run.out and "3 letters" in run.out
    assert run.after("The host can type:") == ["accept, pass, score, bank."]
    assert run.out.endswith("You take home $0.\n")


def test_a_match_with_a_host(words):
    typed = ["spin", "t", "solve the water sycle", "accept", "pass", "score", "Owls 50", "accept"]
    run = console(*words, "--players=Owls,Foxes", "--rounds=2", typed=typed, luck=landing_on(500))
    assert run.after("Turn:") == ["Owls", "Owls", "Foxes", "Foxes", "Owls", "Owls"]
    assert run.after("Round 2 of 2 begins.") == ["The first turn goes to Foxes."]
    assert run.out.endswith("1. Owls: $1,050\n2. Foxes: $0\nOwls won the match with $1,050!\n")


def test_a_computer_s_game_can_be_followed_and_asks_nothing(words):
    run = console(*words, "--players", "Robot:easy", "--seed", "a")
    assert "?" not in run.out and "You" not in run.out
    assert run.after("The phrase is:")[0] == "___ _____ _____"
    assert len(run.after("The phrase is:")) > len(run.after("Robot spun")) > 3
    assert run.after("Robot solved the puzzle!")


def test_undo_takes_back_the_computer_s_turn_too(words):
    typed = ["solve rain", "undo", "undo"]
    run = console(*words, "--players", "Ann,Robot:easy", typed=typed, luck=landing_on(0))
    assert run.after("Turn:") == ["Ann", "Robot", "Ann", "Ann"]
    assert run.after("There is nothing to undo")


def test_further_commands_at_the_menu():
    typed = ["help", "results", "resume", "name", " Ann ", "3", "4", "", "results"]
    run = console(typed=typed)
    for word in ("resume", "lists", "code", "name", "results", "practice", "odds"):
        assert run.after(f"{word}:")
    assert run.after("No game was finished") and run.after("There is no unfinished game")
    assert ": Ann, Number Wheel, 4 spins\n" in run.out


@pytest.mark.parametrize("players", ["Ann", "Ann,Robot:medium,Bo"])
def test_random_typing_meets_no_error(players):
    words = [*"12344444", *"aeiorstlnz", "", "-1", "9" * 5_000, "\x00\udcff😀", "%s {0}", "3.16"]
    words += ["spin"] * 8 + ["vowel", "solve", "give up", "undo", "undo", "redo", "board", "spell"]
    words += ["pass", "accept", "score 900", "bank", "help", "resume", "code", "name", "results"]
    typed = Random(players).choices(words, k=400)
    run = console("--seed=a", "--rounds=2", "--players", players, typed=typed)
    assert run.out.count("‹") == len(typed) and run.after("Final scores:")
