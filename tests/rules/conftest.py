import json

import pytest

from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.examples import bracket
from aece_hybrid.text import split_words


@pytest.fixture(scope="session")
def defaults():
    return RuleSet.load()


@pytest.fixture(scope="session")
def rules():
    """Build a rule set from dicts that say only what differs from a plain `follow` rule."""

    def build(*specs, default_rules=False, **sections):
        plain = {"position": "follow", "emotion": "joy", "cues": ["زلمبح"]}
        filled = [{"id": f"r{n}"} | plain | spec for n, spec in enumerate(specs, 1)]
        source = json.dumps({"rules": filled} | sections, ensure_ascii=False, indent=1)
        return RuleSet.from_sources({"own.yaml": source}, default_rules=default_rules)

    return build


@pytest.fixture(scope="session")
def marked():
    """A text with the causes that a rule set finds in brackets."""

    def mark(rule_set, text):
        plain = text.replace("[", "").replace("]", "")
        return bracket(plain, ((c.start, c.end) for c in rule_set.causes(split_words(plain))))

    return mark
