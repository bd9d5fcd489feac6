"""Translations for tests: a few sentences, or all of them in a made-up language."""

import gettext
import io
import json
import re
import string
import subprocess
from functools import cache

from tools.translations import template

THREE_FORMS = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
)
OWN_NAME = "this language's own name\x04English"
ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçďéƒğĥíĵķĺɱñóþǫřšţúʋŵχýžÁßÇĎÉ₣ĞĤÍĴĶĹΜÑÓÞǪŘŠŢÚѴŴΧÝŽ"
)


def po_text(code, messages, plurals="nplurals=2; plural=n != 1;"):
    """A key is `text`, `context\\x04text` or `(one, several)`, which has a list of forms."""

    def line(keyword, text):
        return f"{keyword} {json.dumps(text, ensure_ascii=False)}"

    head = f"Content-Type: text/plain; charset=UTF-8\nLanguage: {code}\nPlural-Forms: {plurals}\n"
    lines = []
    for key, value in {"": head, **messages}.items():
        if isinstance(key, tuple):
            lines += [line("msgid", key[0]), line("msgid_plural", key[1])]
            lines += [line(f"msgstr[{at}]", form) for at, form in enumerate(value)]
        else:
            *context, text = key.split("\x04")
            lines += [line("msgctxt", each) for each in context]
            lines += [line("msgid", text), line("msgstr", value)]
    return "\n".join(lines)


def piped(text, *command):
    return subprocess.check_output([*command, "-o", "-", "-"], input=text)


def add_language(folder, code, messages, *plurals, file=None):
    """As a teacher would, with a .mo beside the program."""
    folder.mkdir(parents=True, exist_ok=True)
    compiled = piped(po_text(code, messages, *plurals).encode(), "msgfmt")
    (folder / (file or f"{code}.mo")).write_bytes(compiled)
    return folder


@cache
def marked_messages():
    """Every key, as `po_text` takes it."""
    blank = template().replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n != 1")
    compiled = piped(piped(blank.encode(), "msgen"), "msgfmt")
    english = vars(gettext.GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    plurals = {(key[0], english[key[0], 1]) for key in english if isinstance(key, tuple)}
    return [*(key for key in english if key and isinstance(key, str)), *sorted(plurals)]


def made_up(text):
    """With no plain letter, and about a third longer, as French and German are."""
    parts = re.split(r"(\{.*?\})", text)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(ACCENTED) for part in parts[::2]]
    return "".join(parts)


def add_made_up_language(folder):
    """Its code is xx."""
    messages = {
        key: [*map(made_up, key)] if isinstance(key, tuple) else made_up(key.split("\x04")[-1])
        for key in marked_messages()
    }
    messages["number\x041,234.5"] = "1\xa0234,5"
    messages["money\x04{symbol}{number}"] = "{number}\xa0{symbol}"
    return add_language(folder, "xx", messages)
