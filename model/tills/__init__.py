"""Tills: the notes and coins that change is made from."""
