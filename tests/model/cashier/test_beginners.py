from dataclasses import replace

import pytest

from model.cashier import wording
from model.cashier.levels import BEGINNER, LEVELS, Reward, level_named
from model.cashier.rules import Cashier
from model.cashier.sales import Purchase, Sale, draw_sales
from model.game import Move
from model.luck import SeededLuck
from model.results import Result, personal_best
from model.tills.catalog import TILLS, till_named
from tests.support.luck import play


@pytest.mark.parametrize("name", [*TILLS, "1", "25", "7,11", "100", "10000", "9999"])
def test_level_0_is_a_few_whole_pieces_from_any_till(name):
    till = till_named(name)
    game = Cashier(till, level_named("0"), draw_sales(SeededLuck(name), BEGINNER, till))
    assert len({(sale.owed, sale.paid) for sale in game.sales}) >= (10 if name in TILLS else 3)
    for turn, sale in enumerate(game.sales):
        now = replace(game, turn=turn, served=True)
        assert sum(piece.cents for piece in now.price_pieces) == sale.total == sale.owed
        assert sum(piece.cents for piece in now.paid_pieces) == sale.paid
        assert 1 <= len(now.price_pieces) <= 4 and 1 <= len(now.piece_hops) <= 4
        assert {hop.piece for hop in now.piece_hops} <= set(game.drawer)
        assert sale.paid <= 50 or name not in TILLS
    assert game.suggested_level == LEVELS[0]
    assert replace(game, missed=tuple(range(10))).suggested_level == BEGINNER


def test_a_mistake_is_counted_up_in_the_very_coins():
    till, sales = TILLS["gbp"].for_children(), (Sale((Purchase("Apple", 57),), 57, 100),) * 2
    game = Cashier(till, LEVELS[1], sales)
    assert game.piece_hops == ()
    game, (miss,) = game.play(Move("give", "50"))
    assert miss.sentence.startswith("Too much. 57p and your 50p")
    assert miss.answered[1:3] == ("£0.57 out of £1.00", "£0.50")
    assert wording.counting_up(game.piece_hops, till) == "Count up from 57p: 58p, 60p, 80p, £1.00."
    assert len(play(game, "hint")[1]) == 1
    assert play(game, "skip", "next")[0].piece_hops == ()


def test_stars_and_a_best_against_oneself_only():
    assert [Reward(right).stars for right in (0, 5, 6, 8, 9, 10)] == [1, 1, 2, 2, 3, 3]
    own = Result("a", "", "ana ", "Be the cashier", "Level 1", 7, "of 10", game_key="practice")
    changes = ({"player": "Ben"}, {"list_name": "Level 2"}, {"undo_used": True}, {"game_key": "x"})
    others = [own._replace(points=10, **change) for change in changes]
    assert personal_best(others, "Ana", "practice", "Level 1") is None
    assert personal_best([own, *others], "Ana", "practice", "Level 1") == 7
    assert [Reward(right, 7).sentence for right in (9, 7, 2)] == [
        "3 stars! That is your best yet!",
        "2 stars! That equals your best.",
        "1 star! Your best is 7.",
    ]
