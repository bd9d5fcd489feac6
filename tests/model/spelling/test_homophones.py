from model.spelling.homophones import sounds_like_another


def test_english_words_that_need_a_sentence_to_be_asked_by_ear():
    for word in ("their", "Hear", "they’re", "(to) write", "I", "night / evening"):
        assert sounds_like_another(word) and sounds_like_another(word, "en")
    for word in ("because", "their house", "heron"):
        assert not sounds_like_another(word, "en")
    assert not sounds_like_another("pain", "fr")
