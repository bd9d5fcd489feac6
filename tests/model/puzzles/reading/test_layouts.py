"""Lists as they are typed, pasted and exported, each with what it should give."""

import pytest

from tests.support.lists import read, summary

LAND = "land built up where a river meets the sea"
WEAR = "the wearing away of rock by wind, water or ice"
CARDS = f"DELTA={LAND} / EROSION={WEAR}"
THREE = "OTTER / HERON / BADGER"
SORTED = "Animals>OTTER / Animals>HERON / Colors>TEAL / Colors>AMBER"
TWO = "Food>APPLE PIE / Place>NORTH POLE"


def check(text, expected):
    reading = read(text)
    assert summary(reading) == expected
    assert read(text, reading.columns).puzzles == reading.puzzles


@pytest.mark.parametrize(
    "text",
    [
        "1. otter\n2. heron\n3. badger",
        "1)otter\n2)heron\n(3) badger",
        "1 otter\n2 heron\n3 badger",
        "1 - otter\n2 - heron\n3 - badger",
        "1: otter\n2: heron\n3: badger",
        "1\totter\n2\theron\n3\tbadger",
        "1.\totter\n2.\theron\n3.\tbadger",
        "1.1 otter\n1.2 heron\n1.3 badger",
        "a. otter\nb. heron\nc. badger",
        "i. otter\nii. heron\niii. badger",
        "-otter\n-heron\n-badger",
        "- [ ] otter\n- [x] heron\n- [ ] **badger**",
        "\uf0b7\totter\n\uf0b7\theron\no\tbadger",
        "1. otter\n• heron\nbadger",
        "1. otter 2. heron 3. badger",
        "1. otter, 2. heron, 3. badger",
        "1. otter\t3. heron\n2. badger",
        "otter, heron, badger",
        "otter, heron, and badger.",
        "otter;heron;badger",
        "otter | heron | badger",
        "otter\theron\tbadger",
        "• otter • heron • badger",
        "otter,\nheron,\nbadger",
        "otter;;\nheron;;\nbadger;;\n;;",
        '"otter"\n"heron"\n"badger"',
        "\totter\n\theron\n\tbadger",
        "Words\notter\nheron\nbadger",
        "Spelling words:\notter\nheron\nbadger",
        "Week 3 spelling list\notter\nheron\nbadger",
        "River life\n1. otter\n2. heron\n3. badger",
        "River life\notter, heron, badger",
        "# River life\n\n- otter\n- heron\n- badger",
        "Name: ______\nLearn these by Friday.\n\n1. otter\n2. heron\n3. badger\n\nGood luck!",
        "```\notter\nheron\nbadger\n```",
        "No.\tWord\n1.\totter\n2.\theron\n3.\tbadger",
        "Word,Points\notter,5\nheron,5\nbadger,6",
        "otter,5\nheron,5\nbadger,6",
        "W-01,otter,3 Sep 2026\nW-02,heron,3 Sep 2026\nW-03,badger,10 Sep 2026",
        "1,otter,3,heron\n2,badger,,",
        "Word\tHabitat\tPage\notter\triver\t3\nheron\triver\t4\nbadger\twood\t4",
    ],
)
def test_three_words_however_they_are_set_out(text):
    check(text, THREE)


@pytest.mark.parametrize(
    "text",
    [
        "Animals:\notter\nheron\nColors:\nteal\namber",
        "Animals\notter\nheron\n\nColors\nteal\namber",
        "Animals\nOtter\nHeron\n\nColors\nTeal\nAmber",
        "Animals\n\notter\nheron\n\nColors\n\nteal\namber",
        "Our list\n\nAnimals\notter\nheron\n\nColors\nteal\namber",
        "Animals\n1. otter\n2. heron\nColors\n1. teal\n2. amber",
        "Term two\nAnimals\n- otter\n- heron\nColors\n- teal\n- amber",
        "Animals\n\totter\n\theron\nColors\n\tteal\n\tamber",
        "1. Animals\n   - otter\n   - heron\n2. Colors\n   - teal\n   - amber",
        "# Our list\n## Animals\notter\nheron\n## Colors\nteal\namber",
        "**Animals**\notter\nheron\n**Colors:**\nteal\namber",
        "Animals\notter\nheron\nColors\nteal\namber",
        "[Animals]\notter\nheron\n[Colors]\nteal\namber",
        "Animals\n-------\notter\nheron\n\nColors\n======\nteal\namber",
        "Category: Animals\notter\nheron\nCategory: Colors\nteal\namber",
        "Animals\notter\nheron\n\nColors:\nteal\namber",
        "Animals: otter\nAnimals: heron\nColors: teal\nColors: amber",
        "Animals, otter\nAnimals, heron\nColors, teal\nColors, amber",
        "otter - Animals\nheron - Animals\nteal - Colors\namber - Colors",
        "otter    Animals\nheron    Animals\nteal     Colors\namber    Colors",
        "Animals,otter\n,heron\nColors,teal\n,amber",
        "Category,Word\nAnimals,\n,otter\n,heron\nColors,\n,teal\n,amber",
        "Kind,Creature\nAnimals,otter\nAnimals,heron\nColors,teal\nColors,amber",
        "Category,Word 1,Word 2\nAnimals,otter,heron\nColors,teal,amber",
        "Animals,\nWord,Page\notter,1\nheron,2\nColors,\nWord,Page\nteal,3\namber,4",
        "Animals,otter\nanimals,heron\nColors,teal\nColors.,amber",
    ],
)
def test_two_categories_however_they_are_set_out(text):
    check(text, SORTED)


@pytest.mark.parametrize(
    "mark", ["\t", " - ", " – ", "—", "- ", ": ", " = ", "|", ";", "::", "##", " => ", "<|>", "~"]
)
def test_cards_with_any_mark(mark):
    check(f"delta{mark}{LAND}\nerosion{mark}{WEAR}", CARDS)


@pytest.mark.parametrize(
    "text",
    [
        f"delta, {LAND}\nerosion, {WEAR}",
        f"delta,{LAND}\nerosion,{WEAR}",
        f"delta;;{LAND}\n\nerosion;;{WEAR}",
        f"delta\t\t{LAND}\nerosion\t{WEAR}",
        f"delta+{LAND}\nerosion+{WEAR}",
        f"delta***{LAND}\nerosion***{WEAR}",
        f"delta ..... {LAND}\nerosion ....... {WEAR}",
        f"delta<sep>{LAND}\nerosion<sep>{WEAR}",
        f"delta\t{LAND};erosion\t{WEAR};",
        f"delta@@{LAND}##erosion@@{WEAR}",
        f"delta={LAND};;\nerosion={WEAR};;",
        f"{LAND}\tdelta\n{WEAR}\terosion",
        f"1. **delta**: {LAND}\n2. **erosion:** {WEAR}",
        f"Rivers, part 2\ndelta - {LAND}\nerosion - {WEAR}",
        f"Unit 3: Rivers\n\ndelta: {LAND}\nerosion: {WEAR}",
        f"delta\n{LAND}\n\nerosion\n{WEAR}",
        f"1. delta\n{LAND}\n2. erosion\n{WEAR}",
        f"Term: delta\nDefinition: {LAND}\n\nTerm: erosion\nDefinition: {WEAR}",
        f"Q: {LAND}\nA: delta\nQ: {WEAR}\nA: erosion",
        f"Question\tAnswer\n{LAND}\tdelta\n{WEAR}\terosion",
        f"Landform\tDefinition\ndelta\t{LAND}\nerosion\t{WEAR}",
        f"Front\tBack\ndelta\t{LAND}\nerosion\t{WEAR}",
        f"| Term | What it is |\n|---|---|\n| delta | {LAND} |\n| erosion | {WEAR} |",
        f"#separator:tab\n#html:true\n<b>delta</b>\t{LAND}<br>\nerosion&nbsp;\t{WEAR}",
        f'Word,Clue\ndelta,"{LAND.replace(" a ", chr(10) + "a ")}"\nerosion,"{WEAR}"',
        f"Word,Part of speech,Definition,Example\ndelta,n.,{LAND},x y\nerosion,n.,{WEAR},y z",
    ],
)
def test_cards_however_they_are_set_out(text):
    check(text, CARDS)


@pytest.mark.parametrize(
    "header",
    [
        "Phrase;Category",
        "WORDS ; TOPIC",
        "Spelling word;category_name",
        "Lösung;Thema",
        "Mot;Catégorie",
        "Palabra;Categoría",
        "Parola;Argomento",
        "Woord;Onderwerp",
        "Hasło;Kategoria",
        "Answer (required);Subject",
        "sep=;\nPhrase;Category",
        "Made by;Room 4\nDate;2026-01-05\n\nPhrase;Category",
    ],
)
def test_a_header_decides_the_columns(header):
    check(f"{header}\napple pie;Food\nNorth Pole;Place", TWO)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Food\tapple pie", "Food>APPLE PIE"),
        ("Food, apple pie\nPlace, North Pole", TWO),
        (f"Science\t{LAND}", f"Science>{LAND.upper()}"),
        (f"Rivers\t{LAND}\nRivers\t{WEAR}", f"Rivers>{LAND.upper()} / Rivers>{WEAR.upper()}"),
        (f"Saying\t{LAND}\nQuote\t{WEAR}", f"Saying>{LAND.upper()} / Quote>{WEAR.upper()}"),
        ("Phrase\tbreak a leg\nThing\tpuzzle", "Phrase>BREAK A LEG / Thing>PUZZLE"),
        ("Phrase\tword", "Phrase>WORD"),
        ("Test\tword\nTest\tclue", "Test>WORD / Test>CLUE"),
        ("Food\tpie\nSubject\tspelling", "Food>PIE / Subject>SPELLING"),
        ("Word\tserendipity\nPlace\tNorth Pole", "Word>SERENDIPITY / Place>NORTH POLE"),
        ("Chemistry\tH2O", "Chemistry>H2O"),
        ("Subject: art\nSport: golf\nFood: pie", "Subject>ART / Sport>GOLF / Food>PIE"),
        ("Topic 1\tword 1\nTopic 2\tword 2", "Topic 1>WORD 1 / Topic 2>WORD 2"),
        ("1,Gas,CO2\n2,Gas,O2\n3,Gas,N2", "Gas>CO2 / Gas>O2 / Gas>N2"),
        (f"{LAND}\tNile\n{LAND}\tGanges", f"{LAND}>NILE / {LAND}>GANGES"),
        ("Numbers\t1234", ""),
        ("# Ours\n# Room 4\nFood\tpie\nSport\tgolf", "Food>PIE / Sport>GOLF"),
        ("X\totter", "X>OTTER"),
        ("Game\trock, paper, scissors", "Game>ROCK, PAPER, SCISSORS"),
        ("Food\tsalt, pepper; oil, vinegar", "Food>SALT, PEPPER; OIL, VINEGAR"),
        ("Week 1\totter\nWeek 2\theron", "Week 1>OTTER / Week 2>HERON"),
        ("5B\totter\n5B\theron", "5B>OTTER / 5B>HERON"),
        (
            'Quote\t"Hi" she said\nQuote\t"Oh\nSize\tten"',
            'Quote>"HI" SHE SAID / Quote>"OH / Size>TEN"',
        ),
        ("Food\tpie\notter\nFood\tjam", "Food>PIE / OTTER / Food>JAM"),
        ("Пища\tpie\nМесто\tpole", "Пища>PIE / Место>POLE"),
        ("Кафе́\tcafé\nЧай\tE. coli", "Кафе́>CAFÉ / Чай>E. COLI"),
    ],
)
def test_category_and_phrase_is_the_plain_form(text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    "text",
    [
        "Waste not, want not\nEasy come, easy go\nLook, then leap!",
        "Rock, paper, scissors\nReady, set, go\nStop, drop and roll",
        "Rock, paper, scissors",
        "mother-in-law\nx-ray\nwell-known",
        "7 wonders\n3 little pigs\n12 months\n3.14 is pi",
        "E. coli\nA. A. Milne\nJ. S. Bach",
        "answer\nbuild\ncalendar",
        "salt & pepper\nfish & chips\nthis & that",
        "Who's there?\nWhat's up?\nWhy not?",
        "otter\nheron\nTime: ten o'clock\nwait - what\nand/or",
        "1,000 cranes\n20,000 leagues",
        "otter\nheron\nmole\n\nteal\namber\nred",
        "Famous last words\nA fresh start\nOver the moon",
        "The early bird catches the worm\notter\nMany hands make light work of it\nheron",
        "Hello! How are you?\nStop! Look both ways.",
    ],
)
def test_punctuation_in_phrases_is_left_alone(text):
    check(text, " / ".join(line.upper() for line in text.split("\n") if line))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fruit: fig, pear, plum\nPets: cat, dog", "Fruit>FIG PEAR PLUM / Pets>CAT DOG"),
        ("Fruit:\nfig, pear, plum\nPets:\ncat, dog, rat", "Fruit>FIG PEAR PLUM / Pets>CAT DOG RAT"),
        ("Fruit\nfig, pear, plum\nPets\ncat, dog, rat", "Fruit>FIG PEAR PLUM / Pets>CAT DOG RAT"),
        ("Fruit,fig,pear,plum\nPets,cat,dog,", "Fruit>FIG PEAR PLUM / Pets>CAT DOG"),
        ("Fruit,Pets\nfig,cat\npear,dog\nplum,", "Fruit>FIG PEAR PLUM / Pets>CAT DOG"),
        ("Menu\nFruit\tPets\tJobs\nfig\tcat\tvet\n\tdog", "Fruit>FIG / Pets>CAT DOG / Jobs>VET"),
        (
            "Fruit, Pets, Jobs\nfig, cat, vet\nyam, dog, spy\npear, , ",
            "Fruit>FIG YAM PEAR / Pets>CAT DOG / Jobs>VET SPY",
        ),
        ("# Made today\n# By us\nFruit,Pets,Jobs\nfig,cat,vet", "Fruit>FIG / Pets>CAT / Jobs>VET"),
        ("Fruit,Pets,Jobs\nfig,cat,vet\nfig,dog,spy", "Fruit>FIG / Pets>CAT DOG / Jobs>VET SPY"),
        ("FRUIT\tPETS\tJOBS\nFIG\tCAT\tVET", "FRUIT>FIG / PETS>CAT / JOBS>VET"),
        ("FRUIT\nfig\npear\nPETS\ncat\ndog", "FRUIT>FIG PEAR / PETS>CAT DOG"),
        ("Week 1\nfig\npear\nWeek 2\ncat", "Week 1>FIG PEAR / Week 2>CAT"),
        ("fig, pear, plum, lime,\nkiwi, date, yam", "Untitled>FIG PEAR PLUM LIME KIWI DATE YAM"),
    ],
)
def test_several_phrases_to_a_line(text, expected):
    groups = {}
    for phrase, category, _ in read(text).puzzles:
        groups.setdefault(category, []).append(phrase)
    assert " / ".join(f"{name}>{' '.join(each)}" for name, each in groups.items()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat,gato;dog,perro", "CAT=gato / DOG=perro"),
        ("English,Spanish\ncat,gato", "CAT=gato"),
        ("cat\tкошка\ndog\tсобака", "CAT=кошка / DOG=собака"),
        (
            "Pets\ncat - gato\ndog - perro\nFood\negg - huevo",
            "Pets>CAT=gato / Pets>DOG=perro / Food>EGG=huevo",
        ),
        (f"delta\t{LAND}\nmesa\nerosion\t{WEAR}", f"DELTA={LAND} / MESA / EROSION={WEAR}"),
        (f"delta\t{LAND}\tGeo\nerosion\t{WEAR}\tGeo", f"Geo>DELTA={LAND} / Geo>EROSION={WEAR}"),
        (f"Geo - delta - {LAND}\nIce - erosion - {WEAR}", f"Geo>DELTA={LAND} / Ice>EROSION={WEAR}"),
        (f"Geo: delta - {LAND}\nGeo: erosion - {WEAR}", f"Geo>DELTA={LAND} / Geo>EROSION={WEAR}"),
        (f"Geo\tdelta\t{LAND}", f"Geo>DELTA={LAND}"),
        ("Pets,cat,purrs\nPets,dog\nPets,rat,", "Pets>CAT=purrs / Pets>DOG / Pets>RAT"),
        ("Word,Clue\nCat,\nDog,barks\nRat,\nBat,flies", "CAT / DOG=barks / RAT / BAT=flies"),
        ("Word,Clue\nPets,\ncat,purrs\nFood,\negg,oval", "Pets>CAT=purrs / Food>EGG=oval"),
        (
            f"delta - {LAND}\nbay - a sea inlet\nmesa - a flat hill",
            f"DELTA={LAND} / BAY=a sea inlet / MESA=a flat hill",
        ),
        ("cat\ndog\nrat\tsqueaks\nbat", "CAT / DOG / RAT=squeaks / BAT"),
        ("Word,Clue,Word,Clue\ncat,purrs,dog,barks", "CAT=purrs / DOG=barks"),
        ("Category,Sentence\nPets,Cats purr", "Pets>CATS PURR"),
        ("Category,Phrase\nSaying,Look, then leap\n,otter", "Saying>LOOK, THEN LEAP / OTTER"),
        ("Food;salt &amp; oil\nFood;jam", "Food>SALT & OIL / Food>JAM"),
        ("#separator:Pipe\n#guid column:1\n#deck column:2\nx$Y|Pets|cat|gato", "Pets>CAT=gato"),
        ("CATEGORY\tPHRASE\tCLUE\nPets\tCAT\tpurrs", "Pets>CAT=purrs"),
        ("1\tCAT\tPets\n2\tDOG\tPets", "Pets>CAT / Pets>DOG"),
    ],
)
def test_clues_and_further_columns(text, expected):
    check(text, expected)
