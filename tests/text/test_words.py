from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aece_hybrid.text import split_words

AWKWARD = "ابلمو aZ1٢.,،؟:)&\n\r\t\xa0ـًّ\u200f\u200d\ufe0f\ufe70ﻻﷺ❤👍🏽\ud83d"


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("جميل،لكن غالي.جدا", ["جميل", ",", "لكن", "غالي", ".", "جدا"]),
        ("حلو👍🏽👍❤️زين", ["حلو", "👍", "❤", "زين"]),
        ("\nحلو \r\n \n غالي\n", ["حلو", "\n", "غالي"]),
        ("8.5 من ١٠ :))", ["8.5", "من", "10", ":)"]),
        ("حلو..... زين!!!", ["حلو", "..", "زين", "!"]),
        ("حلو ــــ \u200f زين", ["حلو", "زين"]),
        ("", []),
    ],
)
def test_tokens(text, forms):
    assert split_words(text).forms == forms


def test_offsets_point_into_the_untouched_text():
    words = split_words("\u200fﷺ الفُنْدُقُ\u200f راااائع")
    assert [words.span(i, i + 1).text for i in range(3)] == ["ﷺ", "الفُنْدُقُ", "راااائع"]


@given(st.text(st.sampled_from(AWKWARD)) | st.text())
def test_tokens_are_ordered_and_miss_no_letter(text):
    words = split_words(text)
    ranges = list(zip(words.starts, words.ends, strict=True))
    assert all(words.forms) and len(words.forms) == len(ranges)
    assert all(0 <= start < end <= len(text) for start, end in ranges)
    assert all(first[1] <= second[0] for first, second in pairwise(ranges))
    inside = {place for start, end in ranges for place in range(start, end)}
    assert all(place in inside for place, letter in enumerate(text) if letter in "ابلموZ1")
