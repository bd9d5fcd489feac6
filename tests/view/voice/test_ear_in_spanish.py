"""A Spanish voice reads a lone Y as the word for "and", which sounds like I."""

import pytest

from controller.languages import Languages
from model.language import speaking
from view.voice.ear import for_the_ear, spoken_character


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Letra a letra: Y, O.", "Letra a letra: i griega, O."),
        ("La letra 3 es Ó, no O.", "La letra 3 es o acentuada, no O."),
        ("La Y aparece una vez.", "La i griega aparece una vez."),
        ("__Y", "3 letras: hueco, hueco, i griega"),
        ("Y luego, pan y sal.", "Y luego, pan y sal."),
        ("La frase era: PAN Y SAL", "La frase era: pan Y sal"),
    ],
)
def test_a_letter_is_named_and_a_word_is_not(written, said):
    with speaking(Languages().first_of("es")):
        assert for_the_ear(written) == said


def test_a_typed_y_is_named_only_in_spanish():
    with speaking(Languages().first_of("es")):
        assert spoken_character("y") == "i griega"
    assert spoken_character("y") == "Y"
