"""How a word can be asked for. Lessons name these ways, and Spell it carries them out."""

from model.language import N_

WAYS = {
    "clue": N_("By clue"),
    "look": N_("Look, cover, write, check"),
    "listen": N_("By listening"),
    "jumble": N_("Jumbled letters"),
}
ALOUD = "aloud"
RECORDED = "recorded"  # What a lesson does unasked: by listening where a word has a recording.
# Those that show neither the word nor its letters.
TEST_WAYS = {"clue": WAYS["clue"], "listen": WAYS["listen"], ALOUD: N_("Read aloud by the teacher")}
MOST_IN_A_TEST = 500  # Words.
