import pytest

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.corpus.iob import iob_block, load_tokenizer
from aece_hybrid.errors import AeceError

CUE = Span(0, 4, "سعدت")
REVIEW = Review("سعدت بحسن الضيافة\nهنا", [Cause(6, 17, "حسن الضيافة", "joy", CUE)])


def test_tags_whole_words():
    assert iob_block(REVIEW, comments=False) == "سعدت\tO\nبحسن\tB-CAUSE\nالضيافة\tI-CAUSE\nهنا\tO\n"


def test_edited_tags_win_over_comments(convert):
    [review] = convert("a.iob", iob_block(REVIEW).replace("الضيافة\tI-CAUSE", "الضيافة\tO"))
    assert review.causes == [Cause(5, 9, "بحسن", "joy", CUE)]
    [review] = convert("a.iob", iob_block(REVIEW).replace("-CAUSE", "-surprise"))
    assert review.causes == [Cause(6, 17, "حسن الضيافة", "surprise", CUE)]


@pytest.mark.parametrize(
    "content",
    [
        "-DOCSTART- O\n\n# a remark\nالشاي B\nبارد I\nهنا O\n\n\n",
        "# text = الشاي بارد هنا\r\nالشاي\tB-Cause\r\nبارد\tI-Cause\r\nهنا\tO",
        "[CLS]\tO\nال\tB-CAUSE\n##شاي\tI-CAUSE\nبارد\tI-CAUSE\nهنا\tO\n[SEP]\tO\n",
        "▁ B-ANGER\nال I-ANGER\nشاي I-ANGER\n▁بارد I-ANGER\n▁هنا O\n",
    ],
)
def test_reads_other_tools_files(convert, content):
    expected = Review("الشاي بارد هنا", [Cause(0, 10, "الشاي بارد", "anger")])
    assert convert("a.conll", content, "--emotion", "anger") == [expected]


def test_every_bad_review_is_named(convert):
    messages = convert("a.iob", "شاي\tO\nبارد\tI-CAUSE\n\nشاي\n\n# text = ماء\nشاي\tO\n")
    assert "a.iob:2: 'بارد' is tagged I" in messages
    assert "a.iob:4: expected two columns" in messages
    assert "a.iob:7: 'شاي' does not come next" in messages


def test_two_causes_in_one_token_are_refused():
    review = Review("شايوقهوة", [Cause(0, 3, "شاي", "joy"), Cause(4, 8, "قهوة", "joy")])
    with pytest.raises(AeceError, match="no token of its own"):
        iob_block(review)


def test_a_missing_tokenizer_file_is_named(tmp_path):
    with pytest.raises(AeceError, match="cannot load the tokenizer"):
        load_tokenizer(str(tmp_path / "tokenizer.json"))
