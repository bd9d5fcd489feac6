"""Looking at a round of Be the cashier in the window."""

from model.cashier.sales import count_up


def right_pieces(app):
    """Each piece of the best answer, by its place in the till."""
    game = app.page.shown
    hops = count_up(game.sale, game.till)
    return [game.drawer.index(hop.piece) for hop in hops for _ in range(hop.pieces)]


def texts_on(canvas):
    items = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return [canvas.itemcget(item, "text") for item in items]
