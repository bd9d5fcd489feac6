import pytest

from controller.games.word_wheel import build
from model.game import Move
from model.luck import SeededLuck
from model.puzzles.puzzle import make_puzzle
from model.word_wheel.rules import WordWheel


@pytest.mark.parametrize(
    ("language", "phrase", "right", "wrong"),
    [
        ("", "(to) run", "run|TO RUN|torun", "to|ran"),
        ("", "(TO) RUN", "run", "to"),
        ("", "Wednesday", "wednesday", "wensday"),
        ("", "sofa / couch", "couch|couch / sofa|sofa couch", "sofa / coach"),
        ("fr", "le / la prof", "la prof", "le"),
        ("fr", "(la) marée", "maree", "la"),
        ("es", "(el) año", "AÑO", "ano"),
        ("es", "(el / la) artista", "la artista|artista", "el"),
        ("de", "schnell, rasch", "rasch", "rash"),
        ("de", "der Hund, -e", "der hund", "e"),
        ("", "easy come, easy go", "easy come easy go", "easy come"),
        ("", "PARIS, FRANCE", "paris france", "paris"),
    ],
)
def test_a_solve_takes_the_choices_that_spell_it_takes(language, phrase, right, wrong):
    game = WordWheel(make_puzzle(phrase, "", "", language), SeededLuck("otter"))
    typed = f"{right}|{wrong}".split("|")
    assert [each for each in typed if game.play(Move("solve", each))[0].solved] == right.split("|")


def test_a_save_from_before_choices_were_taken_replays_its_miss():
    setup = {"seats": [[""]], "puzzles": [["(TO) RUN", "", ""]], "rules": "classic"}
    for more, solved in (({}, False), ({"takes_choices": True}, True)):
        match, _ = build(setup | more, SeededLuck("otter")).play(Move("solve", "run"))
        assert match.round.solved == solved
