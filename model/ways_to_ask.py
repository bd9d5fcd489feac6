"""How a word can be asked for. Lessons name these ways, and Spell it carries them out."""

WAYS = {
    "clue": "By clue",
    "look": "Look, cover, write, check",
    "listen": "By listening",
    "jumble": "Jumbled letters",
}
ALOUD = "aloud"
RECORDED = "recorded"  # What a lesson does unasked: by listening where a word has a recording.
# Those that show neither the word nor its letters.
TEST_WAYS = {"clue": WAYS["clue"], "listen": WAYS["listen"], ALOUD: "Read aloud by the teacher"}
