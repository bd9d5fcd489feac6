"""The alphabets, as one table. A new language is one row."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property

from model.game import Refusal
from model.language import N_
from model.names import without_accents

A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@dataclass(frozen=True, eq=False)
class Alphabet:
    code: str
    name: str  # In English.
    own_name: str
    letters: str  # In order. Each has its own key, and any other accent folds to one of them.
    vowels: str
    commonest: str  # Roughly in order, for the computer players. The rest count as rare.
    small_words: str  # The word that & stands for, and then any articles.
    other_names: str = ""  # More codes and names that a header may use.
    special_capitals: str = ""  # Pairs of a letter and its capital, where the usual one is wrong.

    @cached_property
    def consonants(self) -> str:
        """Every letter that is not a vowel, so also signs such as the Russian Ь."""
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    @cached_property
    def own_letters(self) -> str:
        """Those that an English keyboard lacks."""
        return "".join(letter for letter in self.letters if letter not in A_TO_Z)

    @cached_property
    def commonest_first(self) -> str:
        return "".join(dict.fromkeys(self.commonest + self.letters))

    @cached_property
    def word_for_and(self) -> str:
        return self.small_words.split()[0]

    @cached_property
    def _capitals(self) -> dict[int, str]:
        return {ord(pair[0]): pair[1] for pair in self.special_capitals.split()}

    def capitals(self, text: str) -> str:
        """The text in this language's capitals, with each accent joined to its letter."""
        if self.special_capitals:
            text = unicodedata.normalize("NFC", text).translate(self._capitals)
        return unicodedata.normalize("NFC", text.upper())


# fmt: off
NO_LANGUAGE = Alphabet("", "No language", "", A_TO_Z, "AEIOU", "EARIOTNSLCUDPHMGBFYWKVXZJQ", "and")

# Where a list's letters fit several Cyrillic alphabets, the earliest row is usually taken.
TABLE = (
    # Translators: each language's name goes in "This computer has no {language} voice".
    Alphabet("en", N_("English"), "English", A_TO_Z, "AEIOU", NO_LANGUAGE.commonest, "and",
             "eng anglais Englisch inglés inglese Engels engelsk engelska angielski İngilizce "
             "αγγλικά английский англійська англійская английски енглески англиски engleski "
             "angleščina angličtina anglický angol engleză englanti inglise angļu anglų enska "
             "Saesneg Béarla ingeles ingelesa anglisht Ingliż"),
    Alphabet("fr", N_("French"), "français", A_TO_Z, "AEIOUY",
             "EASINTRULODCMPVGFBHQ", "et du de des d",
             "fra fre Französisch francés francese Frans fransk franska francuski"),
    Alphabet("es", N_("Spanish"), "español", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU",
             "AEORSNILDCTUMPBGVHFJZYQÑ", "y unos unas",
             "spa esp castellano espagnol Spanisch spagnolo espanhol Spaans spansk spanska"),
    Alphabet("de", N_("German"), "Deutsch", A_TO_Z + "ÄÖÜ", "AEIOUÄÖÜ",
             "ENRISTAHDULCGMOBFKWZPVÜÄÖ", "und eine sich",
             "deu ger allemand alemán tedesco alemão Duits tysk tyska niemiecki немецкий"),
    Alphabet("it", N_("Italian"), "italiano", A_TO_Z, "AEIOU",
             "EAIONLRTSCDPUMVGFBZHQ", "e lo i gli uno", "ita italien Italienisch"),
    Alphabet("nl", N_("Dutch"), "Nederlands", A_TO_Z, "AEIOU",
             "ENATIRODSLGVHKMUBPWJZCF", "en de het een", "nld dut néerlandais Niederländisch"),
    Alphabet("pt", N_("Portuguese"), "português", A_TO_Z, "AEIOU",
             "AEOSRINDMTCULPVGBFHQZJ", "e o os as um uma", "por portugais Portugiesisch"),
    Alphabet("sv", N_("Swedish"), "svenska", A_TO_Z + "ÅÄÖ", "AEIOUYÅÄÖ",
             "EANRTSILDOMKGVHFUPÄBCÅÖYJ", "och en ett att", "swe"),
    Alphabet("da", N_("Danish"), "dansk", A_TO_Z + "ÆØÅ", "AEIOUYÆØÅ",
             "ERNTAIDSLOGKMFVBUPHÅØÆJY", "og en et at"),
    Alphabet("no", N_("Norwegian"), "norsk", A_TO_Z + "ÆØÅ", "AEIOUYÆØÅ",
             "ERNTSAILODKGMVFPUBHÅJØYÆ", "og en ei et å", "nb nn nor nob bokmål nynorsk"),
    Alphabet("pl", N_("Polish"), "polski", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", "AĄEĘIOÓUY",
             "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹ", "i się", "pol Polnisch"),
    Alphabet("tr", N_("Turkish"), "Türkçe", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", "AEIİOÖUÜ",
             "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJ", "ve bir", "tur Türkisch", special_capitals="iİ"),
    Alphabet("el", N_("Greek"), "ελληνικά", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ",
             "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΓΔΧΘΦΒ", "και ο η το οι τα ένας μια ένα", "ell gre gr Griechisch",
             special_capitals="άΑ έΕ ήΗ ίΙ όΟ ύΥ ώΩ ΐΪ ΰΫ ΆΑ ΈΕ ΉΗ ΊΙ ΌΟ ΎΥ ΏΩ"),
    Alphabet("ru", N_("Russian"), "русский", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕЁИОУЫЭЮЯ",
             "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЁ", "и", "rus russe Russisch"),
    Alphabet("uk", N_("Ukrainian"), "українська", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ",
             "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЦЖЮШЇЄФЩ", "і", "ukr ua Ukrainisch"),
    Alphabet("be", N_("Belarusian"), "беларуская", "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ", "АЕЁІОУЫЭЮЯ",
             "АНІРЫСКЕЛОЯТВДМУПЗЦЎ", "і"),
    Alphabet("bg", N_("Bulgarian"), "български", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "АЕИОУЪЮЯ",
             "АОЕИТНРСВЛКДПМЗЯЪУГБ", "и", "bul"),
    Alphabet("sr", N_("Serbian"), "српски", "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", "АЕИОУ",
             "АИОЕНРСТУЈВДКМЛПЗГБ", "и", "srp sr-Cyrl"),
    Alphabet("mk", N_("Macedonian"), "македонски", "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ", "АЕИОУ",
             "АОЕИТНРСВКДЛПМУЈЗГБ", "и", "mkd"),
    Alphabet("sr-Latn", N_("Serbian (Latin)"), "srpski", "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ", "AEIOU",
             "AIOENRSJTUVDKMLPZGBČŠC", "i"),
    Alphabet("hr", N_("Croatian"), "hrvatski", "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ", "AEIOU",
             "AIOENJRSTUKVLDMPZGBČŠC", "i", "hrv"),
    Alphabet("bs", N_("Bosnian"), "bosanski", "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ", "AEIOU",
             "AIOENJRSTUKVLDMPZGBČŠC", "i"),
    Alphabet("sl", N_("Slovenian"), "slovenščina", "ABCČDEFGHIJKLMNOPQRSŠTUVWXYZŽ", "AEIOU",
             "EAIONLRSJTVKDPMZBUGČHŠ", "in", "slv Slovene"),
    Alphabet("cs", N_("Czech"), "čeština", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",
             "AÁEÉĚIÍOÓUÚŮYÝ", "OEANTSILVRKDMPUÍCHZÁYJBĚŘÉČŽÝŠ", "a se", "ces cze cz česky"),
    Alphabet("sk", N_("Slovak"), "slovenčina", "AÁÄBCČDĎEÉFGHIÍJKLĹĽMNŇOÓÔPQRŔSŠTŤUÚVWXYÝZŽ",
             "AÁÄEÉIÍOÓÔUÚYÝ", "OAEINRSTVKLDMPUCHJZÁBYÍČÝÚŠŽ", "a sa", "slk"),
    Alphabet("hu", N_("Hungarian"), "magyar", "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",
             "AÁEÉIÍOÓÖŐUÚÜŰ", "EATLNSKOZRIMÁÉGYDBVHJÖFPUÓŐC", "és az egy", "hun"),
    # Older keyboards type Ş and Ţ for Romanian's Ș and Ț.
    Alphabet("ro", N_("Romanian"), "română", "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", "AĂÂEIÎOU",
             "EIARNUTCLOSĂDPMȘÎVFBȚGZÂ", "și o", special_capitals="şȘ ŞȘ ţȚ ŢȚ"),
    Alphabet("fi", N_("Finnish"), "suomi", A_TO_Z + "ÅÄÖ", "AEIOUYÅÄÖ",
             "AITNESLOKUÄMVRJHYPDÖ", "ja"),
    Alphabet("et", N_("Estonian"), "eesti", "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY", "AEIOUÕÄÖÜ",
             "AEISTLUNKODMRVGJHPÄÕBÜÖ", "ja"),
    Alphabet("lv", N_("Latvian"), "latviešu", "AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPQRSŠTUŪVWXYZŽ", "AĀEĒIĪOUŪ",
             "AISETRUNĀKMOLPDVJĪZĒBGŠC", "un", "lav"),
    Alphabet("lt", N_("Lithuanian"), "lietuvių", "AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ",
             "AĄEĘĖIĮYOUŲŪ", "IASOETRNUKMLPVDJGĖBYŲŠŽ", "ir"),
    Alphabet("is", N_("Icelandic"), "íslenska", "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ",
             "AÁEÉIÍOÓUÚYÝÆÖ", "ARNIESTULÐGMKFVOHÁDÍÞJBÓ", "og að", "isl"),
    Alphabet("cy", N_("Welsh"), "Cymraeg", A_TO_Z, "AEIOUWY", "ADYNEIROLWHTGFUSCMBP", "a y yr",
             "cym"),
    Alphabet("ga", N_("Irish"), "Gaeilge", A_TO_Z, "AEIOU", "AIHNRESTOCLDGUMBFP", "agus na", "gle"),
    Alphabet("ca", N_("Catalan"), "català", A_TO_Z, "AEIOU", "EASRILNTOUDCMPVBGQF", "i els"),
    Alphabet("gl", N_("Galician"), "galego", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU",
             "AEOSRNIDTCULMPBVGFXHQ", "e o os as unha", "glg"),
    Alphabet("eu", N_("Basque"), "euskara", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU",
             "AEIRTNKOUZDLBSGMHP", "eta", "eus"),
    Alphabet("sq", N_("Albanian"), "shqip", "ABCÇDEËFGHIJKLMNOPQRSTUVWXYZ", "AEËIOUY",
             "EËITRANSHOMUKJPDLVG", "dhe", "sqi"),
    Alphabet("mt", N_("Maltese"), "Malti", "ABCĊDEFĠGHĦIJKLMNOPQRSTUVWXYŻZ", "AEIOU",
             "IALTENRMSUOKJDBĦFG", "u", "mlt"),
    Alphabet("la", N_("Latin"), "Latina", A_TO_Z, "AEIOUY", "IEAUTSRNOMCLPDBQGVF", "et",
             "lat Latein"),
)
# fmt: on
# Many languages are named in two words, as in "eesti keel" and "język polski". These lack accents.
WORD_FOR_LANGUAGE = re.compile(
    r"^(?:jezyk|limba) (?=\w{4})"
    r"|(?<=\w{4}) (?:jazyk|jezik|kalba|keel|nyelv|valoda|език|јазик|језик|мова|язык)$"
)
ALPHABETS = {alphabet.code: alphabet for alphabet in (NO_LANGUAGE, *TABLE)}


def find_alphabet(name: str) -> Alphabet | None:
    """The alphabet that `de`, `de-AT`, `German` or `Deutsch` names, in any capitals or accents."""
    key = WORD_FOR_LANGUAGE.sub("", _key(name))
    with_region = re.fullmatch(r"([a-z]{2})-(?:[a-z]{2}|\d{3})", key)
    return _by_name().get(with_region[1] if with_region else key)


def alphabet_named(name: str) -> Alphabet:
    """The same for a name that the user chose, with a `Refusal` that lists the codes."""
    alphabet = find_alphabet(name)
    if alphabet is None:
        codes = ", ".join(sorted(each.code for each in TABLE))
        raise Refusal(f"That is not a language that Lame Game knows. Use one of {codes}.")
    return alphabet


@cache
def _by_name() -> dict[str, Alphabet]:
    return {
        _key(name): each
        for each in TABLE
        for name in (each.code, each.name, each.own_name, *each.other_names.split())
    }


def _key(name: str) -> str:
    return without_accents(name.strip().casefold().replace("_", "-"))
