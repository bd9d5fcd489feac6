"""The wedges' colours. The game room's pictures use them too, without loading the games."""

from view.style.theme import BLACK, GOLD

GREEN, YELLOW, RED, PURPLE = "#15793f", "#ffd84d", "#c62f37", "#5b2bb5"
BANKRUPT, TOP_PRIZE = BLACK, GOLD
# Of nearly equal luminance, so that a wheel at rest is calm to look at too.
PRIZES = ("#b5540a", "#0f7b74", "#7a4fd6", "#2e7d32", "#c02d80", "#1f6fd0")
