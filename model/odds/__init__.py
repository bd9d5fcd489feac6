"""The odds: what the games' own rules promise, beside what many trials give."""
