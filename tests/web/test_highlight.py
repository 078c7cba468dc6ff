import re
from html import unescape

from aece_hybrid.causes import Extraction, ScoredCause, Span


def marked(page):
    return [unescape(piece) for piece in re.findall(r"<mark[^>]*>(.*?)</mark>", page)]


def test_causes_and_a_shared_cue_are_each_marked_once():
    cue = Span(2, 8, "أعجبني")
    causes = [ScoredCause(9, 15, "الموقع", "joy", cue), ScoredCause(17, 23, "الفطور", "joy", cue)]
    page = Extraction("😀 أعجبني الموقع، الفطور", causes)._repr_html_()
    assert marked(page) == ["أعجبني", "الموقع", "الفطور"]
    assert page.count("فرح Joy") == 2
    assert 'dir="rtl"' in page


def test_markup_stays_text():
    cause = ScoredCause(0, 5, "<img>", "<i>", rules=['"><script>'])
    page = Extraction("<img> & <script>", [cause])._repr_html_()
    assert set(re.findall(r"<(\w+)", page)) == {"div", "mark", "bdi"}
    assert marked(page) == ["<img>"]


def test_an_empty_text_gives_an_empty_block():
    assert Extraction("", [])._repr_html_().endswith('"></div>')
