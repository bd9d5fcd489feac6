"""Drawings on a canvas: money, cards, scores and the like."""
