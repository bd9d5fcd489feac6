"""The marks here and in cases.tsv are model-labelled."""

from pathlib import Path

import pytest

from model.game import Refusal
from model.marking import guessed_answers, mark, read_counts, scheme_for
from model.puzzles.alphabets import ALPHABETS

ROWS = Path(__file__).with_name("cases.tsv").read_text(encoding="utf-8").splitlines()[1:]
# A language, an entry, its right answers and its misses.
MORE = [
    ("en", "New York", "New York|NEW YORK", "new York|New york"),
    ("en", "NATO", "NATO", "nato|Nato"),
    ("en", "iPad", "IPad", "ipad"),
    ("en", "Mr.", "Mr", "mr"),
    ("en", "I'm late.", "I’m late", "i'm late|Im late"),
    ("en", "We met Mr. Fox.", "we met Mr Fox", "we met Mr fox|we met mr Fox"),
    ("en", "Stop! It is red.", "stop it is red|Stop, it is red!", "stop|stopit is red"),
    ("en", 'She said, "Go home."', "she said go home|She said “Go home”", "go home"),
    ("en", "He said ‘wait’ twice.", "he said wait twice|He said 'wait' twice", "he said wait"),
    ("en", "the dogs' bowls", "the dogs’ bowls", "the dogs bowls|the dog's bowls"),
    ("en", "rock 'n' roll", "rock ’n’ roll", "rock n roll"),
    ("en", "well-known", "well-known.", "well known|wellknown"),
    ("en", "because", "because.|“because”", "be.cause|be cause|."),
    ("en", "1,000", "1,000", "1|000"),
    ("en", "3.14", "3.14.", "314"),
    ("en", "e.g.", "eg|e.g", "e"),
    ("en", "Yes, please.", "yes please|Yes,please", "Yes|please"),
    ("en", "go, went, gone", "go went gone|go,went,gone", "go|gone, went, go"),
    ("en", "gray / grey", "grey|grey/gray|grey, gray", "gray / groy|grey / grey|gray grey"),
    ("en", "big; large; huge", "huge|huge; big; large|large big huge", "big; small"),
    ("en", "to start, begin", "to start|begin|to begin", "to"),
    ("en", "(to) start / begin", "start|to begin|begin", "to"),
    ("en", "to get up / to rise", "to rise|to get up", "to get to rise"),
    ("en", "to go by bus / by train", "to go by train", "by train"),
    ("en", "to take a bus / train", "to take a train / bus", "train"),
    ("en", "by bus / train / car", "by car|by train", "car"),
    ("en", "he / she is", "he is|she is", "he|she"),
    ("en", "a big / large", "a large", "a"),
    ("en", "big / large house", "big house|large house", "house"),
    ("en", "hello / good morning", "hello|good morning", "morning"),
    ("en", "my mum / dad is tall", "my mum is tall|my dad is tall", "my mum|dad is tall"),
    ("en", "to get up / stand up", "to get up|stand up", "up"),
    ("en", "there is / are", "there are", "are"),
    ("en", "he/she runs", "she runs|he runs", "he"),
    ("fr", "il y a / voici", "voici|il y a", "il"),
    ("de", "das Kind, -er (n)", "das Kind", "-er"),
    ("de", "der Hund, e", "der Hund", "e"),
    ("en", "car / motor car", "car|motor car", "motor"),
    ("en", "living room / lounge", "lounge|living room", "living"),
    ("en", "I like/love cats", "I love cats|I like cats", "love cats|I like"),
    ("en", "sofa (UK) / couch (US)", "sofa|couch", "UK"),
    ("en", "m/s", "m / s", "m|s"),
    ("en", "24/7", "24/7", "24"),
    ("de", "das Haus, ¨-er", "das Haus|das Haus, ¨-er", "das haus|er|Haus"),
    ("de", "der Lehrer, -", "der Lehrer", "-"),
    ("de", "die Frau -en", "die Frau", "en"),
    ("de", "Hund, der", "der Hund|Hund", "der"),
    ("de", "der Hund, -e / die Katze, -n", "die Katze|der Hund", "-n"),
    ("de", "Lehrer/in", "Lehrer|Lehrerin", "in|lehrerin"),
    ("de", "der Arzt/die Ärztin", "die Ärztin|der Arzt", "der Ärztin|die Arztin"),
    ("de", "der / die Angestellte", "der Angestellte", "der"),
    ("de", "schnell, rasch", "rasch, schnell|rasch schnell|schnell/rasch", "schnell, rash"),
    ("de", "Der Hund bellt.", "der Hund bellt", "der hund bellt"),
    ("de", "Wie geht's?", "wie geht's", "wie gehts"),
    ("fr", "le/la prof", "le prof|la prof|la / le prof", "le|prof"),
    ("fr", "un / une élève", "un élève", "un|un eleve"),
    ("fr", "la voiture / l'auto", "l'auto|la voiture", "la l'auto"),
    ("fr", "l'ami / le copain", "l'ami", "l'ami copain"),
    ("fr", "jouer au foot / au tennis", "jouer au tennis", "au tennis"),
    ("fr", "heureux/euse", "heureux|heureuse", "euse"),
    ("fr", "acteur/-trice", "actrice", "trice"),
    ("fr", "sportif/ve", "sportive", "sportifve"),
    ("fr", "petit/e", "petit|petite", "e"),
    ("fr", "joli/e", "jolie", "jole"),
    ("fr", "« Bonjour ! »", 'bonjour|"Bonjour!"', "bon jour"),
    ("fr", "Œdipe", "Oedipe", "oedipe"),
    ("es", "¿Cómo estás?", "cómo estás|Cómo estás?", "como estas"),
    ("es", "Hola, ¿qué tal?", "hola qué tal", "hola"),
    ("es", "el/la profesor/a", "el profesor|la profesora", "el profesora|la"),
    ("es", "alemán/a", "alemana|alemán", "alemána"),
    ("es", "inglés/esa", "inglesa", "esa"),
    ("es", "nosotros/as", "nosotras", "as"),
    ("es", "rojo, -a", "rojo|roja", "a"),
    ("es", "estoy cansado/a", "estoy cansada", "cansada"),
    ("it", "I gatti dormono.", "i gatti dormono", "gatti dormono"),
    ("ru", "до́брый день", "добрый день|до́брый день", "добрыи день|добры́й день"),
    ("ru", "молокó", "молоко", "малако"),
    ("ru", "вода", "вода́", "вада"),
    ("ru", "Москва́", "Москва", "москва"),
    ("uk", "Украї́на", "Україна", "Украіна"),
    ("mk", "ќерка", "Ќерка", "керка"),
    ("la", "Rōma", "Roma", "roma"),
    ("la", "bonus, -a, -um", "bonus", "um"),
    ("la", "amō, amāre, amāvī", "amo amare amavi", "amo"),
    ("lv", "māja", "Māja", "maja"),
    ("el", "Τι κάνεις;", "τι κάνεις", "τι κανεις"),
    ("tr", "İzmir", "İZMİR", "izmir"),
]
CASES = [row.split("\t") for row in ROWS] + [
    (entry, language, typed, wanted)
    for language, entry, right, misses in MORE
    for wanted, answers in (("right", f"{entry}|{right}"), ("miss", misses))
    for typed in answers.split("|")
]


def marked(entry, typed, others=("cat",), counts="accents,capitals", language="", **hers):
    scheme = scheme_for([entry, *others], counts)
    marking = mark(entry, typed, ALPHABETS[language], scheme, **hers)
    return marking.slip or marking.verdict


def test_the_default_marking():
    assert not [
        (entry, typed, wanted)
        for entry, language, typed, wanted in CASES
        if (marked(entry, typed, language=language) == "right") != (wanted == "right")
    ]


def test_extra_capitals_cost_nothing_unless_they_make_another_word_of_the_list():
    assert marked("polish", "Polish") == "right"
    assert marked("polish", "Polish", ["Polish"]) == "capitals"
    assert marked("polish", "POLISH", ["Polish"]) == "right"
    assert marked("Polish", "Polish.", ["polish"]) == "right"
    assert marked("Polish", "polish", ["polish"]) == "capitals"
    assert marked("us", "US", ["(the) US"]) == "capitals"
    assert marked("sie", "Sie", ["Sie"], "accents") == "right"


def test_capitals_that_the_whole_list_has_do_not_count():
    assert marked("Because", "because", ["Island", "¡Hola!", "42"]) == "right"
    assert marked("Der Hund", "der Hund", ["Die Katze"]) == "right"
    assert marked("Der Hund", "der hund", ["Die Katze"]) == "capitals"
    assert marked("Big / Large", "large", ["Small"]) == "right"
    assert marked("NEW YORK", "new york", ["STRAßE"]) == "right"


@pytest.mark.parametrize(
    ("counts", "marks"),
    [
        ("none", ["right", "right", "right", "right"]),
        ("accents", ["accents", "right", "right", "right"]),
        ("capitals", ["right", "capitals", "right", "right"]),
        ("punctuation", ["right", "right", "punctuation", "punctuation"]),
    ],
)
def test_the_teacher_chooses_what_counts(counts, marks):
    typed = ["Voila Paris.", "Voilà paris.", "Voilà Paris", "voilà Paris."]
    assert [marked("Voilà Paris.", each, ["Oui."], counts) for each in typed] == marks


def test_the_teacher_has_the_last_word():
    whole = {"takes": ["Yes, please"]}
    assert marked("Yes, please", "please") == "right"
    assert marked("Yes, please", "please", **whole) == "wrong"
    assert marked("Yes, please", "yes please", **whole) == "right"
    assert marked("sofa / couch", "couch", takes=["sofa", "settee"]) == "wrong"
    assert marked("sofa / couch", "Settee", takes=["sofa", "settee"]) == "right"
    assert marked("gray", "Grey", also=["grey"]) == "right"
    assert marked("gray", "", also=[""]) == "wrong"


def test_the_guesses_that_she_is_shown():
    assert guessed_answers("le / la prof") == ("le prof", "la prof")
    assert guessed_answers("der Hund, -e") == ("der Hund",)
    assert guessed_answers("Yes, please") == ("Yes", "please")
    for plain in ("cat", "(to) run", "km/h", "go, went, gone", "Yes, please.", "(el / la) artista"):
        assert guessed_answers(plain) == ()


def test_what_counts_is_read_in_any_order():
    assert read_counts(" Punctuation, accents") == "accents,punctuation"
    assert read_counts("NONE") == "none"
    for bad in ("", "commas", "none,accents"):
        with pytest.raises(Refusal, match="accents, capitals and punctuation"):
            read_counts(bad)
