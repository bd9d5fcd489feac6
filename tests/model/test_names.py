import pytest

from model.names import alphabetical


@pytest.mark.parametrize(
    "register",
    [
        "Ana ben Émile Eva Zoë",
        "Ганна Ґнат Дана Євген Жанна Ілля Ірина Їва Йосип Яна",
        "Дуња Ђорђе Ива Јана Лука Љубица Чеда Шана",
    ],
)
def test_names_are_sorted_as_in_their_own_alphabet(register):
    names = register.split()
    backwards = names[::-1]
    assert sorted(backwards, key=alphabetical) == names
