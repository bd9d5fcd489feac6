import ast
import random

import pytest

from tools.mutations import LEAST_CAUGHT, ROOT, RULES, Mutant, mutants_of, survivors

TRIED_IN_EACH_FILE = 10


def source_of(file):
    return (ROOT / file).read_text(encoding="utf-8")


def test_each_sign_number_and_refusal_is_broken_in_turn():
    rule = "if bet > pot - 1 and (not free):\n    raise Refusal"
    assert {mutant.source for mutant in mutants_of(rule)} == {
        ast.unparse(ast.parse(rule.replace(old, new)))
        for old, new in [
            *((">", ">="), ("-", "+"), ("1", "2"), ("and", "or")),
            *(("(not free)", "free"), ("raise Refusal", "pass")),
        ]
    }


def test_the_rule_files_and_their_tests_are_where_the_tool_looks():
    paths = [path for file, tests in RULES.items() for path in (file, *tests.split())]
    assert [path for path in paths if not (ROOT / path).exists()] == []


@pytest.mark.long
@pytest.mark.only_on("linux")
def test_most_broken_rules_are_caught_and_a_harmless_change_is_not():
    missed = []
    for file in RULES:
        mutants = list(mutants_of(source_of(file)))
        random.Random(file).shuffle(mutants)
        harmless = Mutant(0, "a comment", source_of(file) + "# The end.\n")
        *unnoticed, last = survivors(file, [*mutants[:TRIED_IN_EACH_FILE], harmless])
        assert last == harmless
        missed += [f"{file}:{each.line}: {each.change}" for each in unnoticed]
    assert len(missed) <= (1 - LEAST_CAUGHT) * TRIED_IN_EACH_FILE * len(RULES), missed
