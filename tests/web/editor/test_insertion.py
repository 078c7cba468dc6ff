import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.web.editor.insertion import add_rule, add_to_rule, value_from

HEAD = "rules:\n  - id: a\n    position: follow\n    emotion: joy\n"
TAIL = "\n  # about b\n  - id: b\n    position: fact\n    emotion: joy\n    cues: [نظيف]\n"


@pytest.mark.parametrize(
    ("old", "key", "new"),
    [
        ("    cues:\n      - حلو # c\n", "cues", "    cues:\n      - حلو # c\n      - زين\n"),
        ("    cues:\n    - حلو\n", "cues", "    cues:\n    - حلو\n    - زين\n"),
        ("    cues: [حلو] # c\n", "cues", "    cues: [زين, حلو] # c\n"),
        ("    cues: []\n", "cues", "    cues: [زين]\n"),
        ("    cues:\n", "cues", "    cues:\n      - زين\n"),
        ("    cues: حلو # c\n", "cues", "    cues:\n      - حلو # c\n      - زين\n"),
        ("    cues:\n    - حلو\n", "examples", "    cues:\n    - حلو\n    examples:\n    - زين\n"),
    ],
)
@pytest.mark.parametrize("tail", [TAIL, "", "lists:\n  mine:\n    - كلمة\n"])
def test_a_line_is_added_in_the_layout_of_the_file(old, key, new, tail):
    text, line = add_to_rule(HEAD + old + tail, "a", key, "زين")
    assert text == HEAD + new + tail
    assert "زين" in text.split("\n")[line - 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  - {id: a, position: fact, emotion: joy, cues: [حلو]}\n", "by hand"),
        (HEAD + "    cues: [حلو]\n    examples: [زين]\n", "already has"),
        (HEAD + '    cues: "\n', "mend line 5"),
        ("", "no sound rule"),
    ],
)
def test_what_cannot_be_added_is_refused(text, message):
    with pytest.raises(AeceError, match=message):
        add_to_rule(text, "a", "examples", "زين")


@pytest.mark.parametrize(
    ("old", "before", "after"),
    [
        ("", "rules:\n", ""),
        ("# mine", "# mine\nrules:\n", ""),
        ("rules: []\n", "rules:\n", ""),
        (f"{HEAD}    cues: حلو\n\nlists:\n", f"{HEAD}    cues: حلو\n\n", "\nlists:\n"),
    ],
)
def test_a_new_rule_goes_last_under_a_free_name(old, before, after):
    rule = "  - id: fear-2\n    position: fact\n    emotion: fear\n    cues:\n      - خطر\n"
    assert add_rule(old, {"fear-1"}, "خطر", "fact", "fear")[0] == before + rule + after


def test_a_selection_grows_to_whole_words_and_loses_notation():
    text = "وصلنا. خدمة الغرف (كلها) [تمام]، شكرا"
    assert value_from(text, 8, 14, "examples") == "[خدمة الغرف] (كلها) (تمام)"
    assert value_from(text, 18, 32, "cues") == "كلها تمام"
    with pytest.raises(AeceError, match="select"):
        value_from(text, 5, 7, "cues")
