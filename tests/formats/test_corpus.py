import json

import pytest

from aece_hybrid.causes import Cause, Review, ScoredCause, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import read_corpus, write_corpus

TEXT = "😀 الشاي\u2028طيب"
CAUSE = {"start": 2, "end": 7, "text": "الشاي", "emotion": "pride"}


def line(*causes, **fields):
    return json.dumps({"text": TEXT, "causes": causes, **fields}, ensure_ascii=False)


def read(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "corpus.jsonl"
    path.write_bytes(content.encode(encoding))
    return read_corpus(path)


def test_round_trip_leaves_out_scores(tmp_path):
    fields = 2, 7, "الشاي", "joy", Span(8, 11, "طيب")
    path = tmp_path / "corpus.jsonl"
    write_corpus(path, [Review(TEXT, [ScoredCause(*fields, 0.5)], "007", "cafes"), Review("", [])])
    assert read_corpus(path) == [Review(TEXT, [Cause(*fields)], "007", "cafes"), Review("", [])]
    assert "score" not in path.read_text(encoding="utf-8")


def test_windows_files_blank_lines_and_unordered_causes(tmp_path):
    inside_a_word = {"start": 9.0, "end": 11, "emotion": " Joy"}
    [review] = read(tmp_path, f"\r\n{line(inside_a_word, CAUSE)}\r\n \r\n", "utf-8-sig")
    assert review.causes == [Cause(2, 7, "الشاي", "pride"), Cause(9, 11, "يب", "joy")]


def test_reads_extracted_rows_with_the_users_own_columns(tmp_path):
    found = CAUSE | {"cue": None, "score": 0.9, "rules": ["tasty"]}
    rows = line(found, id=1.5, domain=3, version="7.2"), line(text=None)
    assert read(tmp_path, "\n".join(rows)) == [
        Review(TEXT, [Cause(2, 7, "الشاي", "pride")], "1.5", "3"),
        Review("", []),
    ]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (line(CAUSE | {"start": 3, "end": 8}), "It stands at 2-7"),
        (line(CAUSE | {"end": 99}), "within the text's 0-11"),
        (line(CAUSE | {"start": -9}), "must rise"),
        (line(CAUSE | {"end": 2, "text": ""}), "must rise"),
        (line(CAUSE | {"start": 1, "end": 2, "text": " "}), "white space"),
        (line(CAUSE | {"cue": {"start": 0, "end": 1, "text": "طيب"}}), "the cue"),
        (line(CAUSE | {"emotion": ""}), "empty emotion"),
        (line(CAUSE, CAUSE), "overlap"),
        (line(aece_version=2, causes="anything"), "Upgrade"),
        ('{"text": "طيب"}', "missing required field `causes`"),
        ('{"text": ', "one JSON object to a line"),
    ],
)
def test_problems_name_their_line(tmp_path, bad, message):
    with pytest.raises(AeceError, match=rf"corpus\.jsonl:3: .*{message}"):
        read(tmp_path, f"{line(CAUSE)}\n\n{bad}\n")


def test_other_encodings_are_refused(tmp_path):
    with pytest.raises(AeceError, match="not UTF-8"):
        read(tmp_path, line(CAUSE), "utf-16")
