"""Word Wheel in the game room."""

from controller.games.word_wheel.answers import HOST_ERRANDS
from controller.games.word_wheel.dealing import build, set_up, summary
from controller.games.word_wheel.pictures import more_to_describe
from controller.games.word_wheel.playing import WordWheelPage
from controller.games.word_wheel.quick_start import QuickStart

__all__ = ["HOST_ERRANDS", "build", "first_page", "more_to_describe", "page", "set_up", "summary"]

page = WordWheelPage
first_page = QuickStart
