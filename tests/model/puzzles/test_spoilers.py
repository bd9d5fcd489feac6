import pytest

from model.puzzles.spoilers import gives_away


@pytest.mark.parametrize(
    ("hint", "phrase"),
    [
        ("Erosion is the wearing away of rock", "EROSION"),
        ("Planets", "PLANET"),
        ("one planet", "PLANETS"),
        ("Berries", "BERRY"),
        ("Wolves", "WOLF"),
        ("she was running", "RUN"),
        ("baked goods", "BAKE"),
        ("the otter's home", "OTTER"),
        ("Water cycle", "THE WATER CYCLE"),
        ("the cycle of water", "THE WATER CYCLE"),
        ("icecreams", "ICE CREAM"),
        ("an ice-cream cone", "ICECREAM"),
        ("salt and pepper", "SALT & PEPPER"),
        ("a pinata", "PIÑATA"),
        ("Straße", "STRASSE"),
        ("week_3_otter", "OTTER"),
        ("the end", "THE"),
    ],
)
def test_a_hint_that_holds_the_phrase_gives_it_away(hint, phrase):
    assert gives_away(hint, phrase)


@pytest.mark.parametrize(
    ("hint", "phrase"),
    [
        ("Earth", "ART"),
        ("Category", "CAT"),
        ("a triangle with one corner of ninety degrees", "RIGHT-ANGLED TRIANGLE"),
        ("as big as it is", "I"),
        ("the ring", "RED"),
        ("", "OTTER"),
        ("Anything", ""),
    ],
)
def test_part_of_a_word_or_of_the_phrase_does_not(hint, phrase):
    assert not gives_away(hint, phrase)
