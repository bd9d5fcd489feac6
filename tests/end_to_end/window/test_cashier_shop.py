"""What a child meets: the drawn shop, and the till's own money in every game."""

import re

from model.cashier.sales import KNOWN_BY_SIGHT, SHELVES
from model.results import show_score
from tests.support.cashier import right_pieces, texts_on
from tests.support.driver import running
from view.pictures.goods import GOODS
from view.screens.cashier.number_line import NumberLine
from view.screens.cashier.shop import Shop
from view.screens.number_spins import Spins, TallyChart

IN_POUNDS = ("--seed", "owl", "--till", "gbp")


def test_everything_on_sale_has_a_picture_of_its_own():
    assert set(GOODS) == {*KNOWN_BY_SIGHT, *(name for _, names in SHELVES for name in names)}
    assert len({tuple(figure) for figure in GOODS.values()}) == len(GOODS)


def test_level_0_has_no_word_to_read_and_counts_a_mistake_up_in_coins():
    with running("--game", "practice", "--level", "0", *IN_POUNDS) as app:
        app.press("Enter")
        game = app.page.shown
        sale, best = game.sale, right_pieces(app)
        assert {f"{cents}p" for cents in (sale.owed, sale.paid, sale.change)} <= set(
            texts_on(app.find(Shop))
        )
        app.press(*(str(game.drawer[place].cents).replace("10", "a") for place in (*best, 0)))
        app.press("Enter")
        stops = [
            f"{sale.owed}p",
            f"{sale.paid}p",
            *(f"{h.end}p" for h in app.page.shown.piece_hops[:-1]),
        ]
        coins = [game.drawer[place].label for place in best]
        assert texts_on(app.find(NumberLine)) == stops + coins
        header = app.screen.root.grid_slaves()[-1]
        for widget in set(app.widgets(app.screen.root)) - set(app.widgets(header)):
            kind = widget.winfo_class()
            texts = texts_on(widget) if kind == "Canvas" else []
            texts += [widget["text"]] if kind in ("TLabel", "TButton") else []
            assert not re.search("[a-z]{2}", " ".join(map(str, texts)))
        app.click("listen")
        app.until(lambda: app.ear.heard)
        assert f"Count up from {sale.owed} pen" in app.ear.heard[-1]
        app.click("remove")
        app.click("go")
        assert app.page.verdict == "hit"


def test_number_wheel_pictures_each_spin_in_the_tills_money():
    with running("--game", "numbers", *IN_POUNDS, voice="on") as app:
        app.go_to("bet")
        app.type("£75")
        app.press("Enter")
        game, spins = app.page.shown, app.find(Spins)
        pot = f"£{game.pot_after(5) // 100}"
        assert {"£75", pot, "Spin 5", *map(str, game.numbers)} <= set(texts_on(spins))
        assert show_score(app.room.results.load(None)[0]).lstrip("-").startswith("£")
        app.go_to("Spins so far")
        app.press("Home")
        assert "Spin 1" in texts_on(spins)
        assert app.ear.heard[-1].startswith(f"Spin 1: {game.numbers[0]}")
        assert "$" not in " ".join([*app.texts(), *app.page.help])
        app.set(till="eur")
        app.press("F2", "Esc")
        app.choose("submit")
        assert "All your spins: 10" in texts_on(app.find(TallyChart))
        assert "£" not in " ".join([*app.texts(), *app.page.help])


def test_the_odds_follow_the_till_and_the_rules():
    with running("--game", "odds", *IN_POUNDS) as app:
        for keys in ("Enter Enter Ctrl+E", "Ctrl+T", "Esc Ctrl+P", "Esc Ctrl+F"):
            app.press(*keys.split())
            shown = " ".join([*app.texts(), *app.page.help])
            assert "£" in shown
            assert not re.search(r"\$|dollar", shown)
        app.set(rules="junior")
        app.press("Esc")
        app.nav.do("words")
        assert not app.shows("Bankrupt")
        assert app.shows("£300")
