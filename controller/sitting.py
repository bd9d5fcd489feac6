"""What a game is handed: who is playing, their lesson, their lists and their luck."""

from controller.room import Room

Sitting = Room
