import random

import pytest

from aece_hybrid.causes import Review
from aece_hybrid.rules import RuleSet
from aece_hybrid.web.editor.live_corpus import LiveCorpus

WORDS = """الفطور والخدمة خدمتهم يجنن بتجنن ماتجننش زنقوشة وزنقوشات
راقي راقين مش لكن وردة جدا أحب بحب ،"""
LINES = ["يجنن", "زنقوشة", "راقي", "أحب", "خدمة", "ردة", "مش (جدا) راقي", "<mine>", "لكن وردة"]


def random_rules(chance, rules, lists):
    """Make one edit, and return the file."""
    rule = rules[chance.choice(list(rules))]
    edit = chance.randrange(6)
    if edit == 0:
        rule["position"] = chance.choice(["follow", "precede", "fact"])
    elif edit == 1:
        rule["inflect"] = chance.choice(["auto", "noun", "verb"])
    elif edit == 2:
        name = chance.choice(list(rules))
        rules[name] = rules.pop(name)
    elif edit == 3:
        lists[chance.choice(["mine", "boundaries"])] = chance.sample(LINES[:6], 2)
    else:
        rule[chance.choice(["cues", "cues", "unless", "stop_at"])] = chance.sample(LINES, 2)
    return str({"lists": lists, "rules": [{"id": name} | rule for name, rule in rules.items()]})


@pytest.mark.parametrize("seed", range(3))
def test_rerunning_what_an_edit_touches_equals_rerunning_everything(seed):
    chance = random.Random(seed)
    texts = (" ".join(chance.choices(WORDS.split(), k=3)) for _ in range(200))
    corpus = LiveCorpus([Review(text, []) for text in texts], labelled=False)
    rules = {e: {"position": "follow", "emotion": e, "cues": ["راقي"]} for e in ("joy", "fear")}
    lists = {"mine": ["يجنن"]}
    run = None
    n_reused = 0
    for _ in range(40):
        text = random_rules(chance, rules, lists)
        rule_set = RuleSet.from_sources({"mine.yaml": text}, default_rules=False)
        earlier, run = run, corpus.run(rule_set, run)
        assert run.causes == corpus.run(rule_set).causes, text
        if earlier:
            n_reused += sum(a is b for a, b in zip(earlier.causes, run.causes, strict=True))
    assert n_reused > 1000
