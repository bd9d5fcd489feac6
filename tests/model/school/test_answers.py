from model.cashier.levels import LEVELS
from model.cashier.rules import Cashier
from model.cashier.sales import Purchase, Sale
from model.game import Move
from model.history import replay
from model.school.answers import RoundFacts, new_answers
from model.tills.catalog import till_named

TILL = till_named("usd")
SALES = (Sale((Purchase("Pen", 65),), 65, 100), Sale((Purchase("Apple", 90),), 90, 100))
RIGHT, WRONG = "quarter dime", "quarter"


class Counter:
    def __init__(self, known=(), id="r1", clock=1000):
        self.history = replay(Cashier(TILL, LEVELS[1], SALES))
        self.known, self.round, self.clock = (
            list(known),
            RoundFacts(id, "practice", None, "", "Ana", ""),
            clock,
        )

    def do(self, verb, text=""):
        if verb in ("undo", "redo"):
            self.history = getattr(self.history, verb)()
        else:
            self.history, _ = self.history.begin_step().play(Move(verb, text))
        standing = [event.answered for event in self.history.events if event.answered]
        self.known += new_answers(self.round, standing, self.known, "2026-03-09", self.clock)
        return self

    @property
    def marks(self):
        in_order = sorted(self.known, key=lambda answer: answer.order)
        return [(answer.typed, answer.right, answer.first_try) for answer in in_order]


def test_a_sale_is_named_by_its_amounts():
    _, events = Cashier(TILL, LEVELS[1], SALES).play(Move("give", WRONG))
    name = f"Level 2, {TILL.title}"
    assert events[0].answered[:4] == (name, "$0.65 out of $1.00", "$0.25", False)


def test_counting_and_hints_are_no_answers():
    assert Counter().do("add", WRONG).do("hint").do("clear").marks == []


def test_the_same_mistake_made_twice_is_two_tries():
    counter = Counter().do("give", WRONG).do("give", WRONG).do("give", RIGHT)
    assert counter.marks == [
        ("$0.25", False, True),
        ("$0.25", False, False),
        ("$0.35", True, False),
    ]


def test_undo_does_not_make_a_first_answer_right():
    counter = Counter().do("give", WRONG).do("undo").do("give", RIGHT)
    assert counter.marks == [("$0.25", False, True), ("$0.35", True, False)]


def test_a_peep_at_the_answer_stays_a_miss():
    counter = Counter().do("skip").do("undo").do("give", RIGHT)
    assert counter.marks == [("", False, True), ("$0.35", True, False)]


def test_undo_and_redo_count_nothing_twice():
    counter = Counter().do("give", RIGHT).do("undo").do("redo").do("undo").do("give", RIGHT)
    assert counter.marks == [("$0.35", True, True)]


def test_a_later_round_has_its_own_first_try_and_comes_later_on_a_slow_clock():
    earlier = Counter().do("give", WRONG).known
    counter = Counter(earlier, "r0", clock=5).do("give", RIGHT)
    assert counter.marks == [("$0.25", False, True), ("$0.35", True, True)]
