import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.checking import check_paths, check_sources
from aece_hybrid.rules.yaml_tree import MAX_FILE_BYTES

RULE = """\
rules:
  - id: deserves-appreciation
    position: follow
    emotion: joy
    cues:
      - يستحق كل تقدير
    examples:
      - "[طاقم الاستقبال] يستحق كل تقدير"
"""
CUE = "      - يستحق كل تقدير\n"
EXAMPLE = '"[طاقم الاستقبال] يستحق كل تقدير"'


def problems(source, default_rules=False):
    return check_sources({"own.yaml": source}, default_rules=default_rules).problems


def test_the_smallest_file_passes_with_and_without_the_bundled_rules():
    assert problems(RULE) == problems(RULE, default_rules=True) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("cues:\n" + CUE, "cues: [رائع، ممتاز]\n", 5, "own line"),
        (CUE, "      - رائع, ممتاز\n", 6, "own line"),
        (CUE, "      رائع\n      ممتاز\n", 6, "run together"),
        ("emotion: joy\n", "emotion: joy\n    emotion: fear\n", 5, "also on line 4"),
        ("    examples:", '    regex:\n      - "\\bرائع"\n    examples:', 8, "single quotes"),
        ("    examples:", '    regex:\n      - "\\d+"\n    examples:', 8, "single quotes"),
        ("    examples:", "    regex:\n      - (رائع\n    examples:", 8, "not valid"),
        ("    examples:", "    regex:\n      - (a{9999}){9999}\n    examples:", 8, "too large"),
        (EXAMPLE, EXAMPLE.strip('"'), 8, "quotes"),
        (EXAMPLE, "يستحق: [الطاقم]", 8, "quotes"),
        (EXAMPLE, "[الطاقم]", 8, "quotes"),
        (EXAMPLE, EXAMPLE[:-1], 8, "Close the quotes"),
        (EXAMPLE, EXAMPLE + " => anger", 8, "inside the quotes"),
        (CUE, "      -رائع\n", 6, '"-" and a space'),
        (CUE, "      • رائع\n", 6, '"-" and a space'),
        (CUE, CUE + "      -رائع\n", 7, '"-" and a space'),
        (CUE, CUE + "      – رائع\n", 7, '"-" and a space'),
        (CUE, "      - “رائع”\n", 6, "quote marks"),
        (CUE, "      - رائع# فصحى\n", 6, "before the #"),
        ("emotion: joy", "emotion:joy", 4, "after the colon"),
        ("id: deserves", "id:deserves", 2, "after the colon"),
        ("    position", "\tposition", 3, "tabs"),
        ("follow", "folow", 3, 'Did you mean "follow"'),
        ("joy", "happy", 4, "joy, anger"),
        ("emotion:", "emotoin:", 4, 'Did you mean "emotion"'),
        ("    position: follow\n", "", 2, 'no "position"'),
        ("    cues:\n" + CUE, "", 2, 'no "cues"'),
        ("joy", "joy\n    confidence: 70", 5, "up to 1"),
        ("joy", "joy\n    confidence: nan", 5, "up to 1"),
        ("joy", "joy\n    max_after: many", 5, "whole number"),
        ("follow", "between", 6, "two parts"),
        ("كل تقدير\n", "... تقدير\n", 6, "between"),
        ("كل تقدير\n", "(كل تقدير\n", 6, "no partner"),
        ("كل تقدير\n", "<nouns>\n", 6, 'no word list "nouns"'),
        ("كل تقدير\n", "تقدير|شكر\n", 6, "regex"),
        (CUE, "      - (رائع)\n", 6, "nothing at all"),
        ("كل تقدير\n", "a/b/c " * 20 + "\n", 6, "more than 2,000 phrases"),
        ("rules:", "```yaml\nrules:", 1, "Delete the ```"),
        ("rules:", "version: 2\nrules:", 1, "Upgrade"),
        ("rules:", "lists:\n  a:\n    - <a>\nrules:", 3, "includes itself"),
        ("rules:\n", "", 1, 'Start it with "rules:"'),
        ("joy", "!!python/object/apply:os.getcwd []", 4, "tag"),
        ("joy", "[" * 5000, 4, "nest"),
        ("joy", "&a [*a]", 4, "aliases"),
        ("joy", "jo\0y", 4, "control character"),
        (RULE, RULE + RULE[7:], 9, "taken by own.yaml:2"),
        (RULE, RULE + "---\n" + RULE, 10, "second document"),
    ],
)
def test_a_fault_is_named_with_its_line_and_stops_loading(old, new, line, says):
    source = RULE.replace(old, new, 1)
    assert any(p.line == line and says in str(p) for p in problems(source)), problems(source)
    with pytest.raises(AeceError, match=r"^own\.yaml:\d+: [^\n]+$"):
        RuleSet.from_sources({"own.yaml": source}, default_rules=False)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("deserves-appreciation", "no", 2, "true or false"),
        ("    emotion", "    \u200femotion", 4, "direction mark"),
        ("    emotion", "\u061c    emotion", 4, "direction mark"),
        ("rules:", "lists:\n  boundries:\n    - بيد\nrules:", 3, '"boundaries"'),
        ("rules:", "disable: [gone]\nrules:", 1, "to disable"),
        ("[طاقم الاستقبال]", "طاقم [الاستقبال]", 8, 'finds "[طاقم الاستقبال]'),
        ("[طاقم الاستقبال]", "طاقم الاستقبال", 8, "marks no cause"),
        ("الاستقبال]", "الاستقبال", 8, "do not pair up"),
        ('تقدير"', 'تقدير => fear"', 8, "gives joy, not fear"),
        ("examples", "counter_examples", 8, "fires on a counter-example"),
        ("examples", "known_failures", 8, "now passes"),
    ],
)
def test_a_slip_is_reported_but_the_rules_load(old, new, line, says):
    source = RULE.replace(old, new, 1)
    [problem] = problems(source)
    assert (problem.line, problem.fatal) == (line, False)
    assert says in str(problem)
    assert len(RuleSet.from_sources({"own.yaml": source}, default_rules=False).rules) == 1


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + RULE,
        RULE.replace("\n", "\r\n"),
        RULE.replace("\n", "\u200f \n"),
        RULE.replace("  ", "\u00a0\u00a0"),
        RULE.replace("- ي", "- \u200fي"),
        RULE.replace("cues:\n      -", "cues:"),
        f"---\n{RULE}---\n",
    ],
)
def test_files_as_people_save_them(source):
    report = check_sources({"own.yaml": source}, default_rules=False)
    assert report.problems == []
    assert [result.passed for result in report.examples] == [True]


def test_every_problem_at_once():
    second = RULE[7:].replace("deserves", "other").replace("joy", "happy").replace('"', "")
    source = RULE.replace("follow", "after").replace('"', "") + second
    assert [problem.line for problem in problems(source)] == [3, 8, 11, 15]


def test_an_alias_bomb_is_refused():
    levels = [f"  l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    [problem] = problems("\n".join(["lists:", "  l0: &l0 [a]", *levels]))
    assert "aliases repeat" in problem.message


def test_unreadable_files_are_problems_too(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (MAX_FILE_BYTES + 1))
    (tmp_path / "old.yml").write_bytes(RULE.encode("cp1256"))
    big, old = map(str, check_paths([tmp_path], default_rules=False).problems)
    assert "limit of 5 MB" in big
    assert "old.yml:6: the file is not UTF-8" in old
    with pytest.raises(AeceError, match="no such rule file"):
        RuleSet.load([tmp_path / "absent.yaml"])


@pytest.mark.parametrize(
    ("ending", "passes"), [("=> Joy", True), ("=> not-joy", False), ("-> anger", False)]
)
def test_the_emotion_of_an_example_is_always_checked(ending, passes):
    assert (problems(RULE.replace('تقدير"', f'تقدير {ending}"')) == []) == passes
