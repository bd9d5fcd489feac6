"""A made-up language walks the tour, to find text that is cut off or was never marked."""

import ast
import re
from functools import cache
from itertools import islice

import pytest

from controller.pages.key_names import name_of_key
from model.language import _
from tests.support.audit import audit
from tests.support.driver import running
from tests.support.languages import add_made_up_language, made_up
from tests.support.source_rules import LAYERS
from tests.support.tour import LEGS, LONG_NAME, leg_alone, locked_lab, tour
from tools.translations import FOLDER, ROOT

pytestmark = pytest.mark.usefixtures("screen")

ON_1024_BY_768 = (1024, 700)  # What its title bar and its menu bar leave.
LONG_FORMS = "settings|word-set-up.*"  # They may scroll.
WORD_LISTS = ("built_in.py", "alphabets.py", "homophones.py", "header_words.py")
# Names, and what the tour types or pastes that happens to be among our own words too.
NOT_TRANSLATED = (
    r"Lame Game|lamegame\S*|/\S+|Friday's words|\b(English|OTTER|Owls|Foxes|Otters|Jack|Week|la|le"
    r"|shell|wave|anchor)\b"
)


@cache
def our_sentences():
    """Every text in the source that is no docstring."""
    files = [path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]
    trees = [ast.parse(path.read_bytes()) for path in files if path.name not in WORD_LISTS]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (
        node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
    )
    return "\n".join(text for text in texts if isinstance(text, str))


def all_that_is_told(app):
    """What is shown, what the menus and the help would show, and what would be spoken."""
    page, commands = app.page, app.nav.commands()
    return [
        *(app.root.title(), *app.texts(), *page.describe(), *page.opening(), *map(_, page.help)),
        *(f"{each.label}\n{each.blocked}\n{name_of_key(each.key)}" for each in commands),
        *(control.spoken() for control in app.window.focus.showing()),
    ]


def english_in(text):
    runs = re.findall(r"\b[A-Za-z]{2,}(?: [A-Za-z]+)*\b", re.sub(NOT_TRANSLATED, "|", text))
    return [run for run in runs if re.search(rf"\b{run}\b", our_sentences())]


def broken_words(app):
    """Tk cuts a word in two if it is wider than its label's lines."""
    for label in (each for each in app.widgets() if each.winfo_class() == "TLabel"):
        room = int(str(label["wraplength"]) or 0)
        for word in re.findall(r"[^\x00-\x7f]{4,}|\b[^\W\d]{4,20}\b", str(label["text"])):
            width = int(label.tk.call("font", "measure", label["font"], word))
            if 0 < room < width and word not in LONG_NAME:  # That is no translator's doing.
                yield f"cut in two: {word}"


def faults_in(language, folder, **settings):
    options = ("--seed", "otter", "--language", language)
    lab, faults = locked_lab(folder), {}
    with running(*options, lab=lab, size=ON_1024_BY_768, program=folder, **settings) as app:
        for stop in tour(app):
            told = all_that_is_told(app)
            if app.page.in_english:
                found = [f"not English: {text}" for text in told if made_up("e") in text]
            else:
                found = audit(app, may_scroll=bool(settings or re.fullmatch(LONG_FORMS, stop)))
                found += broken_words(app)
                if language == "xx":
                    found += [f"not marked: {run}" for text in told for run in english_in(text)]
            for fault in found:
                faults.setdefault(fault, stop)
    return [f"{stop}: {fault}" for fault, stop in faults.items()]


@pytest.mark.long
@pytest.mark.only_on("linux")
def test_in_a_longer_language_all_is_translated_and_nothing_is_cut_off(tmp_path):
    assert faults_in("xx", add_made_up_language(tmp_path)) == []


@pytest.mark.long
@pytest.mark.parametrize("code", ["en", *(path.stem for path in FOLDER.glob("*.po"))])
def test_nothing_is_cut_off_in(tmp_path, code):
    assert faults_in(code, tmp_path) == []


@pytest.mark.long
@pytest.mark.only_on("linux")
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_a_change_of_language_leaves_no_english_behind(tmp_path, leg):
    """At each leg's second screen, and then at each one beneath it."""
    lab, program = locked_lab(tmp_path), add_made_up_language(tmp_path)
    with running("--seed", "otter", lab=lab, program=program) as app:
        next(islice(leg_alone(app, leg), 1, None), None)
        app.press("Ctrl+L")
        app.choose("xx")
        for _page in list(app.nav.pages):
            told = [] if app.page.in_english else all_that_is_told(app)
            assert [run for text in told for run in english_in(text)] == []
            app.nav.run(app.nav.close)
            app.settle()
