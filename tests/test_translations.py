"""The template has all the marked text, and each translation is whole and compiled.

If one of these fails, run `python tools/translations.py` and translate what it lists.
"""

import ast
import gettext
import re
import subprocess

import pytest

from controller.languages import BUILT_IN, TEMPLATE, Languages
from tests.support.languages import marked_messages, piped
from tests.support.source_rules import LAYERS
from tools.translations import FOLDER, ROOT, faults_of, template

pytestmark = pytest.mark.only_on("linux")  # Where GNU gettext's tools are installed.

TRANSLATIONS = sorted(FOLDER.glob("*.po"))


def calls_of(*names):
    for path in (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        bodies = (it.body for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.Lambda))
        parts = (part for body in bodies for part in (body if isinstance(body, list) else [body]))
        put_off = {node for part in parts for node in ast.walk(part)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node, node in put_off


def entries_in(po):
    """Without what the version of the tools could change."""
    return piped(po, "msgcat", "--no-location", "--no-wrap").decode().split("\n\n", 1)[1]


def test_the_template_is_up_to_date():
    def texts(pot):
        return sorted(re.sub(r"(?m)^#.*\n", "", entries_in(pot)).strip().split("\n\n"))

    assert texts((FOLDER / TEMPLATE).read_bytes()) == texts(template().encode())


def test_every_marked_text_reaches_the_template_and_none_is_translated_too_early():
    known = {
        key[0] if isinstance(key, tuple) else key.split("\x04")[-1] for key in marked_messages()
    }
    faults = []
    for place, call, is_in_a_function in calls_of("_", "ngettext", "pgettext"):
        text = call.args[call.func.id == "pgettext"]
        if isinstance(text, ast.JoinedStr):
            faults.append(f"{place}: fill the fields afterwards, with format")
        elif isinstance(text, ast.Constant) and text.value not in known:
            faults.append(f"{place}: take it out of its f-string")
        elif not is_in_a_function:
            faults.append(f"{place}: use N_")
    assert faults == []


def test_each_translation_is_whole_and_has_the_right_fields_and_forms():
    assert {po.name: faults for po in TRANSLATIONS if (faults := faults_of(po))} == {}


def test_each_translation_is_compiled_and_on_offer():
    assert [po.stem for po in TRANSLATIONS] == sorted(mo.stem for mo in FOLDER.glob("*.mo"))
    for po in TRANSLATIONS:
        afresh = piped(piped(po.read_bytes(), "msgfmt"), "msgunfmt")
        assert subprocess.check_output(["msgunfmt", po.with_suffix(".mo")]) == afresh
        assert po.stem in BUILT_IN and Languages().names()[po.stem] != po.stem
        with open(po.with_suffix(".mo"), "rb") as file:
            assert gettext.GNUTranslations(file).info()["language"] == po.stem


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('msgstr "Undo"', 'msgstr ""'),
        ('msgid "Undo"\nmsgstr "Undo"', ""),
        ('msgid "Undo"', '#, fuzzy\nmsgid "Undo"'),
        ('msgstr "{name} is the winner"', 'msgstr "{nombre} gana"'),
        ('msgstr "{name} is the winner"', 'msgstr "Gana"'),
        ('msgstr "Undo"', 'msgstr "Undo {it}"'),
        ('msgstr[1] "{count} stars!"', 'msgstr[1] "{number} stars!"'),
        ('msgstr[1] "{count} stars!"', 'msgstr[1] "{count} stars!"\nmsgstr[2] "{count}"'),
    ],
)
def test_the_check_fails_on(tmp_path, good, bad):
    po, begin = tmp_path / "en.po", ["msginit", "--no-translator", "--no-wrap", "-l", "en.UTF-8"]
    whole = subprocess.check_output([*begin, "-i", FOLDER / TEMPLATE, "-o", "-"], encoding="utf-8")
    po.write_text(whole, encoding="utf-8")
    assert good in whole and faults_of(po) == ""
    po.write_text(whole.replace(good, bad), encoding="utf-8")
    assert faults_of(po)
