import pytest

from aece_hybrid.causes import Cause, Review
from aece_hybrid.errors import AeceError
from aece_hybrid.web.editor.folder import RuleFolder
from aece_hybrid.web.editor.live_corpus import LiveCorpus
from aece_hybrid.web.editor.session import Session

# The cues are made up, so that no bundled rule knows them.
RULES = """\
# تعليق يبقى
rules:
  - id: mine
    position: follow
    emotion: joy
    cues:
      - زنقوش   # as heard
    examples:
      - "[الفطور] زنقوش"
"""
REVIEWS = [
    Review("القهوة زنقوش", [Cause(0, 6, "القهوة", "joy")]),
    Review("😀 <b>x</b>، الشاي طرطوف", [Cause(12, 17, "الشاي", "joy")]),
]


def no_model():
    raise AeceError("no model here")


@pytest.fixture
def rule_file(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/mine.yaml").write_text(RULES, encoding="utf-8")
    return tmp_path / "rules/mine.yaml"


@pytest.fixture
def open_session(rule_file):
    def open_with(load_model=no_model):
        return Session(RuleFolder(rule_file.parent), LiveCorpus(REVIEWS, labelled=True), load_model)

    return open_with
