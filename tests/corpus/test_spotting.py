from aece_hybrid.causes import Extraction, ScoredCause
from aece_hybrid.corpus.spotting import by_keyword, by_uncertainty, new_rows
from aece_hybrid.formats.rows import Row
from aece_hybrid.rules import RuleSet

RULES = """
rules:
  - {id: good, position: either, emotion: joy, cues: [رائع]}
  - {id: scary, position: either, emotion: fear, cues: [مخيف]}
"""


def rows(*texts):
    return [Row(line, text, {}) for line, text in enumerate(texts, 1)]


def test_repeats_empty_reviews_and_known_texts_are_left_out():
    found = new_rows(rows("غرفة رائعة", " ", "غرفه راااائعة!", "زرته أمس"), ["زرته امس."])
    assert [row.line for row in found] == [1]


def test_a_rare_emotion_gets_its_turn():
    rule_set = RuleSet.from_sources({"mine.yaml": RULES}, default_rules=False)
    reviews = rows(*(f"الطابق {number} رائع" for number in range(50)), "زرته أمس", "مخيف")
    (_, first), (_, second) = by_keyword(reviews, rule_set, [], 2)
    assert (first, second) == (["fear: مخيف"], ["joy: رائع"])
    assert [row.line for row, _ in by_keyword(reviews, rule_set, ["fear"], 9)] == [52]
    assert len(by_keyword(reviews, rule_set, [], 99)) == 51


def test_the_least_certain_come_first():
    class ScoresAsWritten:
        def extract_many(self, texts):
            for text in texts:
                scores = map(float, text.split())
                yield Extraction(text, [ScoredCause(0, 1, "", "joy", score=s) for s in scores])

    picked = by_uncertainty(rows("0.99", "", "0.5 1", "0.55"), ScoresAsWritten(), [], 2)
    assert [(row.line, doubt) for row, doubt in picked] == [(4, 0.9), (3, 0.5)]
