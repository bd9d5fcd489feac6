"""The words that name a column, in the main European languages, without accents or capitals."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from model.list_reader.choice import CATEGORY, CLUE, PHRASE, SKIP
from model.puzzles.alphabets import find_alphabet
from model.puzzles.letters import essence

SIDE = "side"  # One side of a card: the first is the phrase, and the second its clue.
SURE, LIKELY, POSSIBLE = 3, 2, 1
ROWS_ABOVE_A_HEADER = 12

# English, German, French, Spanish, Italian, Portuguese, Dutch, Nordic, Polish and Czech, in turn.
VOCABULARY = {
    (PHRASE, SURE): """
        phrase word answer term solution keyword headword vocabulary vocab
        wort worter begriff antwort losung losungswort vokabel lernwort lernworter wortschatz
        mot terme reponse vocabulaire palabra frase termino respuesta solucion vocabulario
        parola parole frasi termine risposta soluzione palavra termo resposta solucao
        woord antwoord begrip oplossing ord fras svar sana vastaus
        slowo slowa haslo fraza wyraz odpowiedz slovo odpoved""",
    (PHRASE, LIKELY): """
        puzzle expression idiom saying spelling concept ratsel ausdruck redewendung enigme
        expresion espressione expressao uitdrukking""",
    (PHRASE, POSSIBLE): "text name item entry title satz texte texto testo nom nombre nome zin",
    (CATEGORY, SURE): """
        category categories topic theme subject kategorie thema themen rubrik categorie sujet
        categoria tema argomento assunto onderwerp kategori amne emne aihe kategoria temat""",
    (CATEGORY, LIKELY): """
        group deck kind type section genre
        gruppe fach groupe matiere grupo tipo materia gruppo groep""",
    (CATEGORY, POSSIBLE): """
        tag set list unit week lesson chapter round woche lektion kapitel einheit liste semaine
        lecon unite chapitre semana unidad leccion lista settimana lezione""",
    (CLUE, SURE): """
        clue hint definition meaning question hinweis tipp bedeutung erklarung frage indice
        pista definicion significado pregunta indizio suggerimento definizione significato domanda
        dica definicao pergunta aanwijzing definitie betekenis omschrijving vraag
        ledtrad forklaring definisjon vihje podpowiedz wskazowka definicja znaczenie pytanie
        napoveda definice vyznam""",
    (CLUE, LIKELY): """
        description explanation translation prompt riddle def tip beschreibung ubersetzung
        traduction signification sens descripcion traduccion descrizione traduzione descricao
        traducao vertaling uitleg oversattning oversettelse kaannos opis tlumaczenie preklad""",
    (CLUE, POSSIBLE): "sentence example synonym beispiel beispielsatz exemple ejemplo esempio",
    (SIDE, POSSIBLE): """
        front back vorderseite ruckseite recto verso arabic chinese mandarin hanzi japanese kanji
        korean hebrew hindi urdu persian farsi thai vietnamese indonesian swahili""",
    (SKIP, POSSIBLE): """
        no nr num number id guid index code date added created page point score value level grade
        difficulty length letter count note notetype comment remark source author image audio
        url pos partofspeech pronunciation nummer datum seite punkte stufe numero niveau fecha nivel
        puntos data poziom uroven""",
}
MEANINGS = {
    word.upper(): role_and_weight
    for role_and_weight, words in VOCABULARY.items()
    for word in words.split()
}
FILLERS = frozenset(
    re.findall(r"\w+", "THE MY OUR THIS KEY NEW SECRET CORRECT TARGET OPTIONAL OR AND OF FOR DE LA")
)
WRAPPERS = frozenset(re.findall(r"\w+", "CARDS FLASHCARDS ROWS RECORDS RESULTS ENTRIES CONTENT"))
LONGEST_NAME = 40
WIDEST_HEADER = 200


class Meaning(NamedTuple):
    role: str = ""  # Empty for a name that is not known.
    weight: int = 0
    is_wrapper: bool = False  # As the key of a JSON array, it says nothing of a category.

    @property
    def is_sure(self) -> bool:
        return self.weight == SURE

    @property
    def names_a_category(self) -> bool:
        return self.role == CATEGORY and self.is_sure


KEY_AND_VALUE = {"key": Meaning(PHRASE, LIKELY), "value": Meaning(CLUE, LIKELY)}


@lru_cache(maxsize=1024)
def _meaning(name: str) -> Meaning:
    if name.strip() in ("#", "№", "N°", "Nº"):
        return Meaning(SKIP, POSSIBLE)
    words = [essence(word) for word in _words(re.sub(r"\(.*\)", "", name))]
    if "".join(words) in WRAPPERS:
        return Meaning(is_wrapper=True)
    whole = _look_up("".join(words))
    found = [whole] if whole.role else [_look_up(word) for word in words if word not in FILLERS]
    if not found or not all(each.role for each in found):
        return Meaning()
    # The last word leads in "Word count" and "Word meaning", but not in "Category name".
    best = found[-1] if found[-1].role == SKIP else max(found[::-1], key=lambda each: each.weight)
    is_wrapper = not re.search(r"\d", name) and (
        best.is_sure or words[-1].rstrip("S") in ("PUZZLE", "ITEM", "DATA", "LIST", "VOCAB", "SET")
    )
    return best._replace(is_wrapper=is_wrapper)


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:LONGEST_NAME])
    return re.findall(r"(?:[^\W\d_]|[\u0300-\u036f])+", spaced)


def language_named(name: str) -> str:
    """The code of the language that a column's name gives, as "de" and "German word" do."""
    alphabet = next(filter(None, map(find_alphabet, [name[:LONGEST_NAME], *_words(name)])), None)
    is_a_number = name.strip(" .").lower() == "no" and name.strip() != "no"
    return alphabet.code if alphabet and not is_a_number else ""


def meanings_in(header: Sequence[str]) -> list[Meaning]:
    """As `meaning`, but some names tell only together: "key, value", and codes as in "es, en"."""
    languages = [language_named(name) if find_alphabet(name) else "" for name in header]
    if len(set(languages) - {""}) < 2:
        languages = [""] * len(header)
    names = [name.strip().lower() for name in header]
    together = KEY_AND_VALUE if KEY_AND_VALUE.keys() <= set(names) else {}
    return [
        Meaning(SIDE, POSSIBLE) if language else together.get(name) or meaning(cell)
        for cell, name, language in zip(header, names, languages, strict=True)
    ]


def meaning(name: str) -> Meaning:
    """What a column of this name holds."""
    return _meaning(name) if len(name) <= LONGEST_NAME else Meaning()


def _look_up(word: str) -> Meaning:
    for plural in ("", "S", "N", "EN", "E"):
        singular = word.removesuffix(plural)
        if singular in MEANINGS and (len(singular) > 3 or plural in ("", "S")):
            return Meaning(*MEANINGS[singular])
    # A code such as "it" or "cat" is too often a word.
    return Meaning(SIDE, POSSIBLE) if len(word) > 3 and find_alphabet(word) else Meaning()


def is_sure_header(cells: Sequence[str]) -> bool:
    """Whether these cells can only be the names of columns."""
    if len(cells) > WIDEST_HEADER:
        return False
    meanings = [meaning(cell) for cell in cells if cell.strip()]
    known = [each for each in meanings if each.role]
    roles = [each.role for each in known]
    if roles.count(SIDE) > 1 and len(known) > len(meanings) / 2:
        return not names_one_language(cells)
    sure_roles = {each.role for each in known if each.is_sure}
    is_mostly_known = len(known) >= max(2, len(meanings) / 2) or len(sure_roles) > 1
    if len(set(roles)) == 1:  # "Word 1, Word 2" is a header, and "Phrase, Spelling" is a puzzle.
        return (
            bool(sure_roles)
            and len({stem(cell) for cell in cells if cell.strip()}) == 1
            and len(set(cells) - {""}) > 1
        )
    is_telling = (
        bool(sure_roles)
        or {SIDE, CLUE} <= set(roles)
        or (len(known) == len(meanings) and PHRASE in roles and len(known) > 2)
    )
    return is_mostly_known and is_telling


def names_one_language(cells: Sequence[str]) -> bool:
    """Whether a row is like "Deutsch, German", which is a card."""
    return len(cells) == 2 and language_named(cells[0]) == language_named(cells[1]) != ""


def stem(name: str) -> str:
    """What "Word 1" and "Word 2" have in common."""
    return name.casefold().strip().rstrip("0123456789 _#")
