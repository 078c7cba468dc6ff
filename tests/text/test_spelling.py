import pytest
from hypothesis import given
from hypothesis import strategies as st

from aece_hybrid.text import normalise

WORDS = [
    "رائع",
    "ممتاز",
    "المطعم",
    "والخدمة",
    "للفندق",
    "لذيذ",
    "اللحم",
    "مقرف",
    "ممل",
    "سيء",
    "لا",
]


@pytest.mark.parametrize(
    "spellings",
    [
        "رائع رَائِعٌ رائـــع راااائع رايع را\u200fئع \u061cرائع",
        "أعجبني اعجبنى إعجبني اعجبنی",
        "جميلة جميله جميلللة",
        "سيء سيئ سئ سىء سيييء",
        "لا ﻻ",
        "كتاب کتاب",
        "١٢ ۱۲ 12",
        "Good goooood",
    ],
)
def test_spellings_of_one_word_share_a_form(spellings):
    assert len(set(map(normalise, spellings.split()))) == 1


@pytest.mark.parametrize("pair", ["مميزة ميزة", "اللي الي", "مما ما", "100 10"])
def test_true_doubles_keep_words_apart(pair):
    assert len(set(map(normalise, pair.split()))) == 2


@given(st.sampled_from(WORDS), st.integers(0, 9), st.integers(3, 9))
def test_any_letter_may_be_stretched(word, place, times):
    place %= len(word)
    assert normalise(word[:place] + word[place] * times + word[place + 1 :]) == normalise(word)


@given(st.text("ابتةهيىأإآٱعلم\u064b\u064e\u0650\u0651\u0652", min_size=1))
def test_what_camel_tools_merges_we_merge(word):
    from camel_tools.utils import dediac, normalize

    theirs = normalize.normalize_alef_ar(dediac.dediac_ar(word))
    theirs = normalize.normalize_teh_marbuta_ar(normalize.normalize_alef_maksura_ar(theirs))
    assert normalise(theirs) == normalise(word)
