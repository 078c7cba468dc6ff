import pytest

from aece_hybrid.offensive.info import Preprocessing
from aece_hybrid.offensive.neural import WINDOW, window_starts
from aece_hybrid.offensive.preprocessing import Preprocessor, Vocabulary

TEXT = "RT @USER: في البيييت، والمعلمون!<LF>ياكلب 😂😂 URL"


@pytest.mark.parametrize(
    ("settings", "forms"),
    [
        ({}, ["البيت", "والمعلمون", "ياكلب", "😂"]),
        ({"emoji": False}, ["البيت", "والمعلمون", "ياكلب"]),
        ({"stem": True}, ["بيت", "معلم", "كلب", "😂"]),
    ],
)
def test_published_steps(settings, forms):
    words = Preprocessor(Preprocessing(**settings))(TEXT)
    assert words.forms == forms
    assert words.span(0, 1).text == "البيييت"


def test_units_know_their_words():
    words = Vocabulary(["ابو_ظبي", "جو"], characters=False)
    assert words.encode(["جو", "ابو", "ظبي", "حار"]) == ([3, 2, 1], [(0, 1), (1, 3), (3, 4)])
    letters = Vocabulary([" ", "ج"], characters=True)
    assert letters.encode(["جو", "ج"]) == ([3, 1, 2, 3, 2], [(0, 1)] * 3 + [(1, 2)] * 2)


@pytest.mark.parametrize("length", [0, 1, WINDOW, WINDOW + 1, 3 * WINDOW])
def test_windows_cover_every_unit(length):
    starts = window_starts(length)
    covered = {at for start in starts for at in range(start, min(start + WINDOW, length))}
    assert covered == set(range(length))
    assert (len(starts) > 1) == (length > WINDOW)
