"""Turns intent into moves and tells the view. It owns files and time, and uses no Tk."""
