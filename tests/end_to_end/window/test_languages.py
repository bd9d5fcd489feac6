"""The pupil's side in another language: who gets which, and what stays in English."""

import random
from dataclasses import replace
from datetime import date

import pytest

from controller.languages import Languages
from controller.storage.lab import Lab
from controller.storage.lab_parser import read_lab
from model.dates import show_date
from model.language import _, speaking
from model.money import EUROS, read_amount, show_bare, show_money, show_short
from model.tills.catalog import TILLS
from model.tills.till import count_line
from tests.support.classroom import make_class, set_lesson
from tests.support.console import console, launch, list_of
from tests.support.driver import running
from tests.support.languages import OWN_NAME, THREE_FORMS, add_language
from view.system import system_defaults
from view.voice.ear import for_the_ear

pytestmark = [pytest.mark.usefixtures("screen"), pytest.mark.only_on("linux")]

POLISH = {
    OWN_NAME: "Polski",
    "Help": "Pomoc",
    "Settings": "Ustawienia",
    "key\x04Esc": "Wyjście",
    "Player {number}": "Gracz {number}",
    "Player {number}'s name": "Imię gracza {number}",
    "{name} got {card}": "{name} ma: {card}",
    "Look, cover, write, check": "Patrz, zakryj, napisz, sprawdź",
    "Euros": "Euro po polsku",
    "number\x041,234.5": "1\xa0234,5",
    "money\x04{symbol}{number}": "{number}\xa0{symbol}",
    "{others} and {last}": "{others} i {last}",
    "{day} {month} {year}": "{day} {month} {year} r.",
    "January": "stycznia",
    ("dollar", "dollars"): ["dolar", "dolary", "dolarów"],
    ("{count} euro", "{count} euros"): ["{count} euro"] * 3,
    ("{count} cent", "{count} cents"): ["{count} cent", "{count} centy", "{count} centów"],
}


@pytest.fixture
def program(tmp_path):
    folder = add_language(tmp_path / "program", "pl_PL", POLISH, THREE_FORMS, file="Polish.mo")
    return add_language(folder, "it", {OWN_NAME: "Italiano", "Help": "Aiuto"})


def choose_polish(app):
    app.press("Ctrl+L")
    assert app.shows("Italiano") and app.shows("No native speaker")
    app.choose("pl")


def menus(app):
    return [app.window.menu_bar.bar.entrycget(place, "label") for place in range(4)]


def test_a_choice_redraws_all_at_once_and_is_remembered(program):
    with running(program=program) as app:
        app.press("F2")
        choose_polish(app)
        assert app.root.title() == "Ustawienia - Lame Game"
        assert "Pomoc" in menus(app) and app.shows("Wyjście")
    with running(program=program) as app:
        assert "Pomoc" in menus(app)
        app.press("F2")
        app.choose("reset")
        app.press("y")
        assert "Help" in menus(app) and app.shows("Settings")


def test_a_game_goes_on_in_the_new_language_and_is_stored_in_none(program, lamegame_home):
    with running("--game", "cards", program=program) as app:
        app.press("Enter", "Enter", "Enter")
        cards = app.page.shown.cards
        choose_polish(app)
        assert app.page.shown.cards == cards
        assert app.shows("Gracz 1 ma:") and app.shows("Imię gracza 1")
        app.choose("submit")
        rows = app.room.results.gather(None, patience=5).rows
        assert {row.player for row in rows} == {"Player 1", "Player 2"}
    stored = [path.read_bytes() for path in lamegame_home.rglob("*") if path.is_file()]
    assert not any(b"Gracz" in each for each in stored)
    assert "Player 1 got" in console("--resume", typed=["quit"]).out


def test_a_round_is_continued_after_a_change_of_language_in_the_middle(program):
    with running("--game", "spell", program=program) as app:
        app.press("Enter")
        app.until(lambda: "skip" in app.screen.commands)
        choose_polish(app)
        app.press("F8")
        marks = app.page.shown.marks
    with running("--resume", program=program) as app:
        assert app.page.shown.marks == marks and marks[0] == "missed"


def test_the_cashiers_answers_are_the_same_in_every_language(program):
    def answers(language):
        options = ("--game", "practice", "--level", "3", "--till", "eur", "--seed", "otter")
        with running(*options, "--language", language, program=program) as app:
            app.press("1", "Enter", "s")
            table = app.page.table
            return table.setup, [event.answered for event in table.history.events]

    assert answers("pl") == answers("en")


@pytest.mark.parametrize(
    ("asked", "own", "of_class", "lab", "system", "wanted"),
    [
        ("pl", "it", "it", "it", "it", "pl"),
        ("", "pl", "it", "it", "it", "pl"),
        ("", "en", "it", "it", "it", "en"),
        ("", "", "pl", "it", "it", "pl"),
        ("", "sv", "pl", "it", "it", "pl"),  # This computer has no Swedish.
        ("", "", "", "pl", "it", "pl"),
        ("", "", "", "", "sv pl it", "pl"),
        ("", "", "", "", "sv", "en"),
    ],
)
def test_who_decides(tmp_path, program, asked, own, of_class, lab, system, wanted):
    folder = make_class(tmp_path / "4B", ["Ana", "Ben"])
    set_lesson(folder)

    def with_languages(school):
        pupils = tuple(each._replace(settings={"language": own}) for each in school.everyone)
        return replace(school, settings={"language": of_class}, everyone=pupils)

    folder.change(with_languages)
    options = (folder.path, "--name", "Ana", *(("--language", asked) if asked else ()))
    with running(*options, lab=Lab(language=lab), program=program, language=system) as app:
        app.until(lambda: app.page.which == "week")
        assert menus(app)[-1] == {"pl": "Pomoc", "en": "Help"}[wanted]


def test_a_pupils_choice_is_hers_alone_and_her_sheet_is_in_it(tmp_path, program):
    folder = make_class(tmp_path / "4B", ["Ana", "Ben"])
    set_lesson(folder)
    with running(folder.path, "--name", "Ana", program=program) as app:
        app.until(lambda: app.page.which == "week")
        choose_polish(app)
        app.until(lambda: "mine" in app.screen.commands)
        app.choose("mine")
        app.choose("print")
        app.page.name.text = str(tmp_path / "mine.html")
        app.press("Enter")
        sheet = (tmp_path / "mine.html").read_text(encoding="utf-8")
        assert '<html lang="pl">' in sheet and "Patrz, zakryj" in sheet and "Ana" in sheet
        assert "Answer key" not in sheet
        for name, title in (("Ben", "Help"), ("Ana", "Pomoc")):
            app.nav.run(app.nav.open_alone)
            app.press("F12")
            app.type(name)
            app.press("Enter")
            assert menus(app)[-1] == title


def test_the_teachers_pages_and_their_help_are_in_english(program):
    with running("--language", "Polski", program=program) as app:
        for key in ("Ctrl+T", "p", "r"):
            app.press(key, "F1")
            assert "Help" in menus(app) and not app.shows("Wyjście")
            app.press("Esc", "Esc")
            assert "Pomoc" in menus(app)


def test_the_console_is_in_english_but_its_sheet_is_as_asked(tmp_path, program, monkeypatch):
    monkeypatch.setattr("controller.room.Languages", lambda _folder: Languages(program))
    game = ("--game", "change", "--till", "eur")
    english = console(*game, typed=["3.16", "20"]).out
    assert console(*game, "--language", "pl", typed=["3.16", "20"]).out == english
    sheet = ("--worksheet", tmp_path / "a.html", "--sheet", "practice", *list_of(tmp_path, "Cat"))
    assert launch(*sheet, "--language", "pl")[0] == 0
    assert "Patrz, zakryj" in (tmp_path / "a.html").read_text(encoding="utf-8")
    status, _out, complaint = launch("--text", "--language", "Klingon")
    assert status == 2 and '--language: "Klingon" is not on offer' in complaint
    assert "pl (Polski)" in complaint


@pytest.mark.parametrize("value", ["pl", "PL-pl", "polski"])
def test_the_lab_names_it_by_its_code_or_its_name(program, value):
    (program / "lamegame.ini").write_text(f"language = {value}\nlang = Elvish\n")
    lab = read_lab(program, {})
    assert lab.language == "pl" and 'line 2: "Elvish" is not on offer' in lab.mistakes[0]


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({"LANG": "uk_UA.UTF-8"}, "uk"),
        ({"LANG": "uk_UA.UTF-8", "LC_ALL": "C"}, None),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es_ES:es"}, "ca es"),
        ({"LANG": "en_GB"}, None),
    ],
)
def test_the_systems_language(monkeypatch, variables, wanted):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_defaults().get("language") == wanted


def test_money_dates_and_plurals_are_as_the_language_has_them(program):
    dollar = TILLS["usd"].pieces[0]
    with speaking(Languages(program).first_of("pl")):
        shown = show_money(125022, EUROS)
        assert shown == "1\xa0250,22\xa0€" and read_amount(shown, EUROS) == 125022
        assert for_the_ear(f"Razem {shown}.") == "Razem 1250 euro i 22 centy."
        assert (show_short(-2000, EUROS), dollar.face) == ("-20\xa0€", "1\xa0$")
        assert show_bare(125050) == "1250.50"
        assert show_date(date(2027, 1, 11), short=True) == "11 stycznia 2027 r."
        counts = [count_line(dollar, count) for count in (1, 3, 5, 21)]
        assert counts == ["1 dolar", "3 dolary", "5 dolarów", "21 dolar"]


@pytest.mark.parametrize("wrong", ["{nome} ha {card}", "{name} {", "{name.x} {card}", "{0}", "ha"])
def test_a_sentence_with_a_wrong_field_stays_in_english(tmp_path, wrong):
    add_language(tmp_path, "it", {"{name} got {card}": wrong, "Help": "Aiuto"})
    with running("--game", "cards", "--language", "it", program=tmp_path) as app:
        app.press("Enter", "Enter", "Enter")
        assert app.shows("Player 1 got") and app.shows("Aiuto")


def test_a_file_corrects_a_built_in_language_sentence_by_sentence(tmp_path, monkeypatch):
    ours = add_language(tmp_path / "ours", "es", {"Help": "Socorro", "Undo": "Deshacer"})
    monkeypatch.setattr("controller.languages.packed", lambda name: (ours / name).read_bytes())
    with speaking(Languages(add_language(tmp_path, "es_MX", {"Help": "Ayuda"})).first_of("es")):
        assert (_("Help"), _("Undo")) == ("Ayuda", "Deshacer")


def test_no_damage_to_a_file_stops_anything(program, times):
    file, dice = program / "Polish.mo", random.Random(1)
    whole, dollar = file.read_bytes(), TILLS["usd"].pieces[0]
    for _round in range(times(150, 1000)):
        damaged = bytearray(whole[: dice.choice([None, None, dice.randrange(1, len(whole))])])
        for _place in range(dice.randrange(4)):
            damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        file.write_bytes(damaged)
        languages = Languages(program)
        assert languages.names()["it"] == "Italiano"
        with speaking(languages.first_of("pl")):
            assert for_the_ear(f"{show_money(125022)} {count_line(dollar, 5)} Ctrl+Z")
    file.write_bytes(b"")
    with running(program=program, language="pl") as app:
        app.press("Ctrl+L")
        assert app.shows("Polish.mo was not used: it is damaged.")


def test_the_template_can_be_saved(tmp_path):
    with running() as app:
        app.press("Ctrl+L")
        app.choose("template")
        app.page.name.text = str(tmp_path / "lamegame.pot")
        app.press("Enter")
    assert 'msgid "Save the template"' in (tmp_path / "lamegame.pot").read_text(encoding="utf-8")


def test_with_no_voice_of_the_language_it_says_so_once(program):
    with running("--speak", "--language", "pl", program=program) as app:
        app.until(lambda: app.shows("This computer has no pl voice."))
        app.press("F2", "Down", "F6")
        assert not app.shows("no pl voice")


def test_a_pupil_is_greeted_in_their_own_language_from_the_first_screen(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder)
    spanish = {"language": "es"}
    folder.change(lambda it: it.with_pupil(it.pupil_named("Ana")._replace(settings=spanish)))
    with running("--class", folder.path) as app:
        app.type("Ana")
        app.press("Enter")
        app.until(lambda: app.shows("Hola, Ana"))
