"""The command line, class codes, and an error that nobody foresaw."""

import pytest

from controller.version import VERSION
from tests.support.console import LAUNCHER, MENU, console, launch, list_of
from tests.support.luck import landing_on

ANIMALS = ("ant", "bee", "cow", "dog", "eel", "fox", "gnu", "hen", "jay", "owl", "pig", "yak")
WORDS = ["4", "spin", "z", "give up"]


def phrases(run):
    return run.after("The phrase was:")


def test_version():
    assert launch("--version") == (0, f"Lame Game {VERSION}\n", "")


def test_help_and_the_manual_name_the_same_options():
    def options(text):
        words = (word.strip("`[],.:;)") for word in text.split())
        return {word for word in words if word.startswith("--") and word[2:3].isalpha()}

    run = launch("--help")
    manual = (LAUNCHER.parent / "docs" / "command-line.md").read_text(encoding="utf-8")
    usage = run.out.split("\n\n")[0].replace("[-h]", "--help")
    assert run.status == 0 and "--resume" in usage
    assert options(usage) == options(manual)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--tex", "--tex"),
        ("--game chess", "--game"),
        ("--seed", "--seed"),
        ("--rules harsh", "--rules"),
        ("--rounds 0", "--rounds: A match has 1 to 10"),
        ("--game words --rounds 9999", "A match has 1 to "),
        ("--players a,b,c,d,e,f,g", "--players: A match has 1 to 6"),
        ("--till yen", "--till:"),
        ("--level 6", "--level:"),
        ("--columns colour", "--columns:"),
        ("--resume", "no unfinished game"),
        ("--puzzles missing.txt", "missing.txt: There is no such file"),
        ("two\nlines.txt", "two lines.txt:"),
        ("--puzzles .", "That is a folder"),
        ("--check-puzzles missing.txt", "missing.txt: There is no such file"),
        ("--check-puzzles a.txt b.txt", "takes one file"),
        ("--check-puzzles a.txt --export-results b.csv", "not allowed with"),
        ("--export-results .", "it is a folder"),
    ],
)
def test_a_wrong_option_or_file_gets_one_clear_line_and_status_2(arguments, cause):
    status, out, err = launch("--text", *arguments.split(" "))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("lamegame: ") and cause in err


def test_till_and_rules_apply_to_this_run_only(tmp_path):
    sale = {"typed": [".70", "1"]}
    assert console("--game=change", "--till=1,10,25", **sale).out.endswith("\n3 dimes\n")
    assert console("--game=change", **sale).out.endswith("\n1 quarter\n1 nickel\n")
    for rules, news in ((["--rules=friendly"], "No money is lost."), ([], "You lose $500!")):
        run = console(*list_of(tmp_path, "owl"), *rules, typed=WORDS, luck=landing_on(500))
        assert run.after("Z is not in the phrase.") == [news]


def test_speak_says_what_is_printed(monkeypatch):
    spoken = []

    class Voice:
        problem, speaking, say = "", False, spoken.append

        def set_rate(self, rate):
            spoken.append(rate)

        def close(self):
            spoken.append("closed")

    monkeypatch.setattr("view.console.Voice", Voice)
    console("--game=change", "--speak", typed=["1", "2"], lab="voice_rate = slow")
    assert (spoken[0], spoken[-1]) == ("slow", "closed")
    assert ["owed" in spoken[1], "paid" in spoken[2], "Change due" in spoken[3]] == [True] * 3


def test_several_lists_and_a_bare_file_name(tmp_path):
    (tmp_path / "more.txt").write_text("Heron\n")
    run = console(tmp_path / "more.txt", *list_of(tmp_path, "owl"), typed=["4", "give up"] * 2)
    assert sorted(phrases(run)) == ["HERON", "OWL"]


def test_remarks_on_a_list_give_no_answer_away(tmp_path):
    run = launch("--text", *list_of(tmp_path, "otter", "otter", "owl"))
    assert "Line 3" in run.err and "otter" not in run.err.lower()


def test_check_puzzles_prints_what_reads_back_the_same(tmp_path):
    messy, saved = tmp_path / "Week 2.csv", tmp_path / "saved.txt"
    road = "Straße;A road;German\r\n"
    rows = f"Word;Clue;Topic\r\n{road}123;;\r\n=crème;Sweet;\r\n{road}"
    messy.write_bytes(rows.encode("cp1252"))
    status, out, err = launch("--check-puzzles", messy)
    assert status == 0 and "Line 3" in err and "Line 5" in err
    assert out.startswith("German\tSTRASSE\tA road\n") and "\t=CRÈME\tSweet" in out
    saved.write_text(out, encoding="utf-8")
    assert launch("--check-puzzles", saved) == (0, out, "")


def test_a_guess_at_the_columns_is_said_and_can_be_changed(tmp_path):
    path = tmp_path / "pairs.txt"
    path.write_text("chien,dog\nchat,cat\n")
    assert "--columns" in launch("--check-puzzles", path).err
    told = ("--columns", "phrase,clue")
    assert launch("--check-puzzles", path, *told).out.startswith("pairs\tCHIEN\tdog\n")
    assert console(path, *told, typed=["4"]).after("Clue:") in (["dog"], ["cat"])


@pytest.mark.parametrize("option", ["--check-puzzles", "--puzzles"])
def test_a_list_with_nothing_to_play_gives_status_2(tmp_path, option):
    (tmp_path / "sums.txt").write_text("12 + 30\n")
    status, out, err = launch("--text", option, tmp_path / "sums.txt")
    assert (status, out) == (2, "") and "no puzzle" in err and "Line 1" in err


def test_known_class_codes(tmp_path):
    typed = [*WORDS, *WORDS, "2", "A", "B", "3", "4", ""]
    run = console("--seed", "OTTER", *list_of(tmp_path, *ANIMALS), typed=typed)
    assert phrases(run) == ["FOX", "GNU"]
    assert run.after("You spun") == ["$1,000.", "$200."]
    assert run.after("A got") + run.after("B got") == ["an Ace", "a Ten"]
    assert [line.split()[1] for line in run.after("Spin ")] == ["14", "12", "8", "6"]
    other = console("--seed", "Ж 7", *list_of(tmp_path, *ANIMALS), typed=["4", "give up"] * 3)
    assert phrases(other) == ["JAY", "YAK", "COW"]


def test_a_class_code_gives_the_same_games_whatever_was_played_before(tmp_path):
    fresh = console("--seed", "OTTER", *list_of(tmp_path, *ANIMALS), typed=WORDS * 3)
    typed = [*["4", "give up"] * 8, "code", " otter ", *WORDS, "3", "4", "", *WORDS * 2]
    later = console(*list_of(tmp_path, *reversed(ANIMALS)), typed=typed)
    assert later.after("Class code OTTER") == ["is in use."]
    assert phrases(later)[8:] == phrases(fresh)
    assert later.after("You spun") == fresh.after("You spun")


def test_games_differ_within_a_run_and_between_runs_with_no_code():
    def spins(*arguments):
        lines = console(*arguments, typed=["3", "10", ""] * 2).after("Spin ")
        return tuple(lines[:10]), tuple(lines[10:])

    assert len({*spins("--seed", "a"), *spins("--seed", "b"), *spins(), *spins()}) == 8


def test_no_puzzle_repeats_from_one_run_to_the_next(tmp_path):
    arguments = ("--game", "words", "--rounds", "4", *list_of(tmp_path, *ANIMALS))
    runs = [console(*arguments, *code, typed=["give up"] * 4) for code in (["--seed=a"], [], [])]
    assert sorted(phrase.lower() for run in runs for phrase in phrases(run)) == list(ANIMALS)


def test_an_unexpected_error_is_logged_and_the_menu_goes_on(monkeypatch, lamegame_home):
    monkeypatch.setattr("model.make_change.make_change", lambda *_: 1 / 0)
    run = launch("--text", typed=["1", "2", "3", "5"])
    (log,) = lamegame_home.glob("errors/*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert run.status == 0 and run.out.endswith(f"{MENU}‹5›\n")
    assert run.err.startswith("Something went wrong") and run.err.endswith(f"{log}.\n")
    alone = launch("--text", "--game", "change", typed=["2", "3"])
    assert (alone.status, alone.err) == (1, f"lamegame: {run.err}")
