"""How a word can be asked for. Lessons name these ways, and Spell it carries them out."""

WAYS = {
    "clue": "By clue",
    "look": "Look, cover, write, check",
    "listen": "By listening",
    "jumble": "Jumbled letters",
}
ALOUD = "aloud"
# Those that show neither the word nor its letters.
TEST_WAYS = {"clue": WAYS["clue"], "listen": WAYS["listen"], ALOUD: "Read aloud by the teacher"}
