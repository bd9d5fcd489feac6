"""Spell it in the console, through the real launcher."""

from types import SimpleNamespace

import pytest

from controller.games.spelling import ask
from model.game import Move
from model.luck import SeededLuck
from model.speech import Said
from model.spelling.rounds import build_round, plan_round
from model.spelling.words import Word
from tests.support.console import console, converse, launch
from tests.support.driver import Ear


@pytest.fixture
def seaside(tmp_path):
    path = tmp_path / "Week 12.tsv"
    path.write_text("Word\tClue\nle phare\tlighthouse\nla marée\ttide\nsable\t\n", "utf-8")
    return "--puzzles", path, "--list-language", "fr", "--seed", "otter"


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr("view.console.Voice", lambda: ear)
    return ear


def test_the_whole_dialogue(seaside):
    typed = ["Le phare", "la maree", "la marée", "sabel", "sable", "la marée", "sable"]
    run = console("--game", "spell", *seaside, typed=typed)
    first, second = run.after("Letters:")
    assert sorted(first.split()) == sorted(second.split()) == sorted("sable")
    assert run.out.splitlines() == [
        *("Word 1 of 3", "Clue: lighthouse", "Type the word: ‹Le phare›", "Right!"),
        *("Word 2 of 3", "Clue: tide", "Type the word: ‹la maree›"),
        *("Nearly: check the accents. It is spelled: la marée", "Copy it: ‹la marée›"),
        *("Word 3 of 3", f"Letters: {first}", "Type the word: ‹sabel›"),
        *("Not quite. It is spelled: sable", "Copy it: ‹sable›"),
        *("Once more", "Clue: tide", "Type the word: ‹la marée›", "Right!"),
        *("Once more", f"Letters: {second}", "Type the word: ‹sable›", "Right!"),
        "1 of 3 right first time.",
    ]


def test_a_test_from_the_menu_has_no_undo_and_marks_only_at_its_end(seaside):
    typed = ["spell", "le far", "undo", "help", "skip", "sable", "5"]
    out = console(*seaside, "--test", typed=typed).out
    assert "‹le far›\nNoted.\nWord 2 of 3" in out
    assert "‹undo›\nThere is no undo in Spell it.\n" in out
    assert "undo" not in out.partition("‹help›")[2]
    assert "1. le phare: you typed le far\n2. la marée: skipped\n3. sable: right\n1 of 3" in out


def test_look_is_refused(seaside):
    run = launch("--text", "--game", "spell", "--way", "look", *seaside)
    assert (run.status, run.out) == (2, "")
    assert "console cannot cover a word" in run.err


def test_a_word_is_spoken_and_never_printed_also_in_a_continued_round(seaside, ear):
    run = console("--game", "spell", "--way", "listen", *seaside, typed=["", "board", "quit"])
    run_on = console("--resume", typed=["quit"])
    assert ear.parts == [Said("le phare", "fr"), Said("lighthouse")] * 4
    assert "phare" not in run.out + run_on.out


def test_with_speak_nothing_cuts_the_word_short_and_no_english_voice_reads_it(seaside, ear):
    console("--game", "spell", "--way", "listen", "--speak", *seaside, typed=["x", "quit"])
    assert ear.heard[0].endswith("hear it again. le phare lighthouse")
    assert ear.heard[1].startswith("Not quite. It is spelled: le phare")
    assert not any("phare" in part.text for part in ear.parts if part.language != "fr")


@pytest.mark.parametrize("trouble", ["This computer has no fr voice.", "No sound device."])
def test_a_word_that_cannot_be_heard_leads_to_another_way(seaside, ear, trouble):
    if "voice" in trouble:
        ear.languages.remove("fr")
    else:
        ear.problem = trouble
    converse(
        f"Word 1 of 3\nListen. Press Enter to hear it again.\nClue: lighthouse\n{trouble}\n"
        "Choose another way (clue, jumble): ‹clue›\nWord 1 of 3\nClue: lighthouse\n"
        "Type the word: ‹quit›\n",
        *("--game", "spell", "--way", "listen", *seaside),
    )


def test_a_pupil_whose_speakers_are_off_can_ask_for_another_way(seaside, ear):
    typed = ["Another way", "jumble", "le phare", "quit"]
    run = console("--game", "spell", "--way", "listen", *seaside, typed=typed)
    assert (len(run.after("Letters:")), len(run.after("Right!"))) == (2, 1)


def test_with_no_sound_a_lessons_test_waits_and_offers_no_other_way():

    words = [Word("owl")]
    setup = plan_round(words, words, "listen", is_set_test=True)
    game = build_round(setup, SeededLuck("otter")).play(Move("next"))[0]
    said, typed = [], iter(["jumble", "quit"])
    terminal = SimpleNamespace(say=said.append, dictate=lambda _: "No sound device.")
    terminal.ask = lambda _: next(typed)
    assert (
        ask(
            SimpleNamespace(game=game, sitting=SimpleNamespace(file=None)),
            terminal,
            "Type the word:",
        )
        == "quit"
    )
    assert said == ["No sound device.", "Tell your teacher. The test will wait."] * 2
