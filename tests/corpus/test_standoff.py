import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from aece_hybrid.causes import EMOTIONS, Cause, Review
from aece_hybrid.corpus.standoff import join, standoff_line
from aece_hybrid.corpus.upstream import source_of
from aece_hybrid.errors import AeceError

TEXTS = {
    "hotels:4:0": "الجناح & الشرفة",
    "haad:9": "الحبكة متينة",
    "aaste:1": "الشنطة متينة .",
    "att:0": 'القلعة \r\n"عالية"\r\n',
}
REVIEWS = [Review(text, [Cause(0, 6, text[:6], "joy")], id, "all") for id, text in TEXTS.items()]


def xml(id, text):
    return f'<Reviews><Review><sentence id="{id}"><text>{text}</text></sentence></Review></Reviews>'


@pytest.fixture
def labels(tmp_path):
    (tmp_path / "clone" / "datasets").mkdir(parents=True)
    with ZipFile(tmp_path / "SemEval2016_arabic.zip", "w") as archive:
        archive.writestr("SB1/AR_Hotels_Train_SB1.xml", xml("4:0", "الجناح &amp; الشرفة"))
    for name, content in {
        "HAAD-Train.xml": xml(9, "الحبكة متينة"),
        "train_triplets.txt": "سطر آخر####[]\r\nالشنطة متينة . ####[([0], [1], 'POS')]\r\n",
        "clone/datasets/ATT.csv": 'polarity,text\n1,"القلعة \r\n""عالية""\r\n"\n',
        "labels.jsonl": "\n".join(map(standoff_line, REVIEWS)),
    }.items():
        (tmp_path / name).write_bytes(content.encode())
    return tmp_path / "labels.jsonl"


def test_every_upstream_format_joins(labels, tmp_path):
    assert list(join(labels, tmp_path)) == [(n, review, []) for n, review in enumerate(REVIEWS, 1)]


def test_changed_and_missing_files_are_named(labels, tmp_path):
    (tmp_path / "HAAD-Train.xml").write_text(xml(9, "الحبكة ضعيفة"), encoding="utf-8")
    (tmp_path / "train_triplets.txt").unlink()
    entries = list(join(labels, tmp_path))
    missing, changed = (str(problem) for entry in entries for problem in entry.problems)
    assert "train_triplets.txt is not in this folder. Get it from github.com/" in missing
    assert "labels.jsonl:2: no text in HAAD-Train.xml has the hash of review haad:9" in changed
    assert [entry.review for entry in entries if entry.review] == [REVIEWS[0], REVIEWS[3]]


def test_a_newer_version_is_refused(labels, tmp_path):
    labels.write_text('{"aece_version": 2}')
    with pytest.raises(AeceError, match="Upgrade"):
        list(join(labels, tmp_path))


@pytest.mark.parametrize(("name", "size"), [("train", 8000), ("dev", 400)])
def test_the_shipped_labels_hold_no_text(name, size):
    content = (Path(__file__).parents[2] / "data" / "labels" / f"{name}.jsonl").read_bytes()
    assert content.isascii() and b"\\u" not in content and b'"text"' not in content
    records = list(map(json.loads, content.splitlines()))
    assert len(records) == size and all(source_of(record["id"]) for record in records)
    assert {cause["emotion"] for record in records for cause in record["causes"]} == set(EMOTIONS)
