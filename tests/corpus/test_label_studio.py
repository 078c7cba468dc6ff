import json

import pytest

from aece_hybrid.causes import Cause, Review, Span

TEXT = "😀😀 الشاي طيب"


def region(id, start, end, text, *labels):
    value = {"start": start, "end": end, "text": text, "labels": labels}
    return {"id": id, "type": "labels", "from_name": "label", "to_name": "text", "value": value}


def export(*annotations):
    return json.dumps([{"id": 41, "data": {"text": TEXT}, "annotations": annotations}])


CAUSE, CUE = region("a", 3, 8, "الشاي", "Joy"), region("b", 9, 12, "طيب", "cue")
LINK = {"type": "relation", "from_id": "b", "to_id": "a"}


@pytest.mark.parametrize(
    "annotations",
    [
        [{"result": [LINK, CUE, CAUSE, {"type": "choices", "value": {"choices": ["ok"]}}]}],
        [{"result": [region("a", 2, 9, " الشاي ", "joy"), CUE, LINK]}],
        [{"result": [region("a", 5, 10, "الشاي", "joy"), region("b", 11, 14, "طيب", "cue"), LINK]}],
        [{"result": [], "was_cancelled": True}, *[{"result": [CAUSE, CUE, LINK]}] * 2],
        [{"result": []}, {"result": [CAUSE, CUE, LINK], "ground_truth": True}],
    ],
    ids=["any order", "loose selection", "utf-16 offsets", "agreeing", "ground truth"],
)
def test_reads_an_export(convert, annotations):
    expected = Review(TEXT, [Cause(3, 8, "الشاي", "joy", Span(9, 12, "طيب"))], 41)
    assert convert("a.json", export(*annotations)) == [expected]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export(), "task 41: it has not been annotated"),
        (export({"result": []}, {"result": [CAUSE]}), "task 41: its annotations disagree"),
        (export({"result": [CAUSE, CUE]}), "no relation to a cause"),
        (export({"result": [region("a", 0, 4, "الشاي", "joy")]}), "does not match"),
        (export({"result": [region("a", 3, 8, "الشاي", "joy", "fear")]}), "exactly one"),
        ('[{"text": "طيب", "label": []}]', "not JSON-MIN"),
        ("[{", "not a Label Studio export"),
    ],
)
def test_problems_are_named(convert, content, message):
    assert message in convert("a.json", content)
