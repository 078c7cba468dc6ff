import json

import jsonschema
import pytest
import yaml

from aece_hybrid import bundled
from aece_hybrid.causes import EMOTIONS
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.checking import check_paths
from aece_hybrid.rules.schema import json_schema
from aece_hybrid.rules.sources import PAPER, bundled_paths

WORKED_EXAMPLES = [
    "استثنائي. [الهدوء في الجناح مع مسبح]",
    "أصابني [هذا الكتاب] بصدمة من نوع ما.. توقعته رومانسيا... وقد كان لكنها كانت رومانسية موجعة. "
    "اصابني [هذا الكتاب] بقشعريرة. وداعبت الدموع عيني. [كتاب] رائع.. لكنه حزين جدا ومقبض",
]


@pytest.mark.parametrize(("path", "default_rules"), [(bundled.RULES, True), ("paper", False)])
def test_every_rule_carries_tests_that_pass(path, default_rules):
    report = check_paths([path], default_rules=default_rules)
    assert report.problems == []
    assert {rule.emotion for rule in report.rules} == set(EMOTIONS)
    for rule in report.rules:
        assert rule.spec.examples, rule
        assert rule.spec.counter_examples, rule
        assert rule.spec.confidence < 1, rule


@pytest.mark.parametrize("text", WORKED_EXAMPLES)
def test_worked_examples_of_the_paper(defaults, marked, text):
    assert marked(defaults, text) == text
    assert marked(RuleSet.load(["paper"], default_rules=False), text) == text


def test_the_papers_cues_are_not_default_rules(defaults):
    assert not any(name.startswith("paper-") for name in defaults.rules)


def test_published_schema_is_current_and_fits_the_bundled_files():
    schema = json.loads((bundled.RULES / "schema.json").read_text(encoding="utf-8"))
    assert schema == json_schema(), "run: aece rules schema > rules/schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    validator.check_schema(schema)
    for path in [*bundled_paths(default_rules=True), PAPER]:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"rules": [{"id": "r", "position": "after"}]})
    assert not validator.is_valid({"rules": [{"id": "r", "position": "follow", "cue": []}]})
