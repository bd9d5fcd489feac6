"""The real espeak-ng, stand-ins for the other programs, and SAPI under Wine."""

import os
import re
import shutil
import sys

import pytest

from model.puzzles.alphabets import TABLE
from model.speech import Said
from tests.support.background import until
from tests.support.driver import running
from view.system import restore_library_path
from view.voice.ear import for_the_ear, spoken_character
from view.voice.programs import SpeechProgram
from view.voice.voice import Voice

pytestmark = pytest.mark.only_on("linux")

SPEAK_ON_WINDOWS = """
import pathlib, sys, time
from view.system import restore_library_path
from view.voice.voice import Voice
voice = Voice()
for rate in ("fast", "slow"):
    voice.set_rate(rate)
    voice.say("<b> Owls win")
    while voice.speaking:
        time.sleep(0.01)
voice.close()
pathlib.Path(sys.argv[1]).write_text("Survived. " + voice.detail)
"""
FRENCH_ON_WINDOWS = r"""
import pathlib, sys, time, winreg
from model.speech import Said
from view.voice.voice import Voice
token = r"SOFTWARE\Microsoft\Speech_OneCore\Voices\Tokens\Caroline\Attributes"
with winreg.CreateKey(winreg.HKEY_LOCAL_MACHINE, token) as key:
    winreg.SetValueEx(key, "Language", 0, winreg.REG_SZ, "C0C")
voice = Voice()
found = [code for code in ("de", "fr") if voice.why_not_in(code, 60) == ""]
voice.say([Said("le phare", "fr")])
while voice.speaking:
    time.sleep(0.01)
voice.close()
pathlib.Path(sys.argv[1]).write_text(" ".join(found))
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script first on the PATH. It can write to the file $HEARD."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HEARD", str(tmp_path / "heard"))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        (tmp_path / "heard").touch()
        return tmp_path / "heard"

    return install


def speak(voice, text):
    voice.say(text)
    until(lambda: not voice.speaking)
    voice.close()
    return voice.problem and voice.detail


@pytest.fixture
def phonemes(install):
    """What the real espeak-ng would pronounce, when the voice is given some text."""
    real = shutil.which("espeak-ng")
    assert real, "Install espeak-ng."
    listing = f'[ "$1" = --voices ] && exec "{real}" --voices'
    heard = install("espeak-ng", f'{listing}; exec "{real}" -q -x "$@" >> "$HEARD"')

    def phonemes(text):
        heard.write_text("")
        assert speak(Voice(), text) == ""
        return " ".join(heard.read_text().split())

    return phonemes


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("-$5", "minus five dollars"),
        ("$1.05", "one dollar and five cents"),
        ("IT IS UP TO US", "it is up to us"),
        ("CAFÉ", "café"),
    ],
)
def test_espeak_says_what_is_meant(phonemes, written, meant):
    def sounds(text):
        return [sound for sound in phonemes(text) if sound not in "',_:| "]

    assert sounds(for_the_ear(written)) == sounds(meant) != []


def test_espeak_says_greek_and_cyrillic_letters_by_name_and_no_two_alike(phonemes):
    rows = [each.letters for each in TABLE if "A" not in each.letters]
    letters = sorted(set("".join(rows)))
    said = phonemes(". Next. ".join(map(spoken_character, letters))).split(" n'Ekst ")
    sounds = dict(zip(letters, said, strict=True))
    assert [row for row in rows if len(set(map(sounds.get, row))) < len(row)] == []
    # Unicode's names for these come out as "Roman eleven", "ease" and "S H cha".
    assert [sounds[letter] for letter in "ΞСЩ"] == ["z'aI", "'Es", "StS'A:"]


def test_espeak_says_blanks_and_tells_the_letter_a_from_the_article(phonemes):
    assert phonemes(for_the_ear("_A_")).endswith("bl'aNk 'eI bl'aNk")
    assert phonemes(for_the_ear("A appears 1 time.")).startswith("'eI ")
    assert not phonemes(for_the_ear("A vowel costs $250.")).startswith("'eI ")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("--version", "version"),
        ("[[k'at]]", "k'at"),
        ("\x0150S owl", "50S owl"),
        ("<audio>owl</audio>", "audio"),
        ("$(echo owl)", "echo owl"),
    ],
)
def test_espeak_takes_no_text_as_a_command(phonemes, text, words):
    assert phonemes(words) in phonemes(text)


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("say", ["-r", "240", "-f", "-", "-e Ж"]),
        ("spd-say", ["--wait", "--language=en", "--rate=35", "--", "-e Ж", ""]),
    ],
)
def test_the_other_programs_get_text_where_it_cannot_be_an_option(install, name, heard):
    record = install(name, '{ printf "%s\\n" "$@"; cat; } > "$HEARD"')
    voice = Voice(SpeechProgram(name))
    voice.set_rate("fast")
    assert speak(voice, "-e Ж") == ""
    assert record.read_text(encoding="utf-8").splitlines() == heard


def test_espeak_says_a_french_word_in_french_and_then_its_clue_in_english(phonemes):
    assert phonemes([Said("le phare", "fr"), Said("lighthouse")]) == "l@- f'ar l'aIthaUs"
    assert "f'ar" not in phonemes("le phare")
    assert phonemes([Said("θάλασσα", "el")]).startswith("T'alas")
    assert phonemes([Said("casa", "gl"), Said("house")]) == phonemes("house")


def test_espeak_has_a_voice_for_nearly_every_alphabet():
    voice = Voice(SpeechProgram("espeak-ng"))
    lacking = {each.code for each in TABLE if voice.why_not_in(each.code, 30) != ""}
    voice.close()
    assert lacking <= {"gl", "be"}


@pytest.mark.parametrize(
    ("name", "listing", "options"),
    [
        (
            "say",
            "Bad News            en_US    # Hello\n"
            "Eddy (French (France)) fr_FR    # Bonjour\n"
            "Amélie              fr_CA    # Bonjour\n"
            "Thomas (Enhanced)   fr_FR    # Bonjour de_DE #",
            "-v|Thomas (Enhanced)|-r|",
        ),
        (
            "spd-say",
            f"{'NAME':>25}{'LANGUAGE':>25}{'VARIANT':>25}\n"
            f"{'Voix de Lyon':>25}{'it':>25}{'none':>25}\n"
            f"{'French (Switzerland)+Auntie':>25}{'fr-CH':>25}{'Auntie':>25}",
            "--wait|--language=fr-CH|",
        ),
    ],
)
def test_the_other_programs_use_a_voice_that_they_list(install, tmp_path, name, listing, options):
    (tmp_path / "voices").write_text(listing, encoding="utf-8")
    lists = f'case "$*" in "-v ?"|--list-synthesis-voices) exec cat "{tmp_path}/voices";; esac'
    heard = install(name, f'{lists}; printf "%s|" "$@" > "$HEARD"')
    voice = Voice(SpeechProgram(name))
    assert "no German voice" in voice.why_not_in("de", 30)
    assert speak(voice, [Said("la marée", "fr")]) == ""
    assert heard.read_text(encoding="utf-8").startswith(options)


def test_a_program_that_fails_to_list_its_voices_has_none(install):
    install("espeak-ng", "exit 3")
    voice = Voice()
    assert "no French voice" in voice.why_not_in("fr", 30)
    voice.close()


def test_newer_speech_and_closing_each_end_the_program(install):
    heard = install("espeak-ng", 'echo $$ >> "$HEARD"; exec sleep 60')
    voice = Voice()
    voice.say("first")
    until(heard.read_text)
    voice.say("second " * 100_000)
    until(lambda: len(heard.read_text().split()) == 2)
    first, second = (f"/proc/{number}" for number in heard.read_text().split())
    until(lambda: not os.path.exists(first))
    assert os.path.exists(second)
    voice.close()
    until(lambda: not os.path.exists(second))


def test_stopping_spd_say_also_tells_its_server(install):
    heard = install("spd-say", 'echo "$1" >> "$HEARD"; [ "$1" = --cancel ] || exec sleep 60')
    voice = Voice(SpeechProgram("spd-say"))
    voice.say("first")
    until(heard.read_text)
    voice.stop()
    until(lambda: heard.read_text().split() == ["--wait", "--cancel"])
    voice.close()


@pytest.mark.parametrize(
    ("script", "problem"), [("exit 3", "exit status 3"), ("echo error: no card >&2", "no card")]
)
def test_a_program_that_fails_is_reported(install, script, problem):
    install("espeak-ng", script)
    assert problem in speak(Voice(), "Hello")


@pytest.mark.usefixtures("screen")
def test_a_child_sees_one_plain_sentence_and_about_has_the_detail(install, monkeypatch):
    install("espeak-ng", "echo error: ALSA lib pcm.c:2666 >&2")
    with running() as app:
        monkeypatch.setattr("view.voice.voice.Voice", Voice)
        app.press("F3")
        app.until(lambda: app.nav.notice)
        assert app.nav.notice == "The voice is not working on this computer."
        app.nav.do("about")
        assert any("ALSA lib pcm.c:2666" in line for line in app.page.paragraphs)


def test_a_build_keeps_its_libraries_to_itself(install, monkeypatch):
    heard = install("espeak-ng", 'echo "$LD_LIBRARY_PATH" > "$HEARD"')
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/the/users")
    restore_library_path()
    speak(Voice(), "Hello")
    assert heard.read_text() == "/the/users\n"


def under_wine(script, report, capfd):
    """Run the script in a Windows that is thrown away afterwards, and give SAPI's trace."""
    from tools.machine import wine

    # Wine reads its trace setting as each program starts, so one Python starts another.
    start = "import os, subprocess, sys; os.environ['WINEDEBUG'] = '-all,+sapi'; "
    start += "sys.exit(subprocess.call([sys.executable, '-c', *sys.argv[1:]]))"
    wine.run_windows_python(["-c", start, script, wine.windows_path(report)], 5)
    return "".join(capfd.readouterr())


@pytest.mark.long
def test_under_wine_the_sapi_calls_arrive_and_their_failure_is_survived(tmp_path, capfd):
    report = tmp_path / "report"
    trace = under_wine(SPEAK_ON_WINDOWS, report, capfd)
    assert re.findall(r"spvoice_SetRate \(\w+, (-?\d+)\)", trace) == ["3", "-2"]
    # Each has some text, and the flags for async, purge and not XML.
    assert len(re.findall(r"spvoice_Speak \(\w+, 0*[1-9A-F]\w*, 0x13,", trace)) == 2
    assert report.read_text().startswith("Survived. Windows could not speak (error 8")


@pytest.mark.long
def test_under_wine_a_canadian_language_pack_is_found_for_french_and_chosen(tmp_path, capfd):
    trace = under_wine(FRENCH_ON_WINDOWS, tmp_path / "report", capfd)
    assert (tmp_path / "report").read_text() == "fr"
    assert re.search(r"spvoice_SetVoice \(\w+, 0*[1-9A-F]\w*\)", trace)
