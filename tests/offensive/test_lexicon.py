import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.offensive import OffensiveClassifier
from aece_hybrid.offensive.features import gather
from aece_hybrid.offensive.lexicon import BUNDLED, Lexicon
from aece_hybrid.rules import RuleSet


@pytest.fixture
def with_lists(tmp_path):
    def load(text):
        (tmp_path / "mine.yaml").write_text(text, "utf-8")
        return OffensiveClassifier.load(lexicon=tmp_path / "mine.yaml")

    return load


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("insults", "الغرفة ممتازة والموظفين طرنبخين"),
        ("obscenities", "والطرنبخة"),
        ("harsh-words", "الفندق رائع لكن المدير طرنبخ"),
        ("name-calling", "اسمع ياطرنبخ"),
    ],
)
def test_an_added_word_counts_with_no_retraining(classifier, with_lists, name, text):
    assert not classifier.classify(text).offensive
    verdict = with_lists(f"lists:\n  {name}:\n    - طرنبخ\n").classify(text)
    assert verdict.offensive
    assert "طرنبخ" in verdict.words[0]


def test_a_harmless_word_overrules_the_lists_and_the_model(classifier, with_lists):
    text = "مزرعة خنازير وكلاب"
    assert classifier.classify(text).offensive
    assert not with_lists("lists:\n  harmless:\n    - خنازير/كلاب\n").classify(text).offensive


@pytest.mark.parametrize(
    ("text", "features"),
    [
        ("يا ثور", ["name-calling after a vocative"]),
        ("يالثور", ["name-calling after a vocative"]),
        ("ياحمق", ["harsh-words after a vocative"]),
        ("صاحب المحل غبي", ["harsh-words of a person"]),
        ("غبي انت", ["harsh-words of a person"]),
        ("كتاب غبي", ["harsh-words alone"]),
        ("ولاد الكلب", ["insults"]),
        ("يا أعرج", ["taunts after a vocative"]),
        ("الموظفون هنود", []),
        ("يا عبد الله", []),
        ("ياكلون الزبادي", []),
    ],
)
def test_features_name_the_list_and_the_setting(text, features):
    assert list(gather(text, Lexicon.load()).features) == features


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lists:\n  insult:\n    - طرنبخ\n", r'mine.yaml:3: .*Did you mean "insults"'),
        ("lists:\n  insults: [طرنبخ، فرنبخ]\n", "mine.yaml:2: .*own line"),
        ("lists:\n  insults:\n    - طرنبخ (جدا\n", "mine.yaml:3: .*bracket"),
        ("version: 2\n", "mine.yaml:1: .*Upgrade"),
        ("rules:\n- {id: a, position: fact, emotion: joy, cues: [حلو]}\n", "2: .*no rules"),
    ],
)
def test_a_fault_is_named_with_its_line(with_lists, text, message):
    with pytest.raises(AeceError, match=message):
        with_lists(text)


def test_naming_the_bundled_folder_changes_nothing():
    assert Lexicon.load(BUNDLED).own == {}


def test_the_cause_engine_does_not_load_it():
    assert not [file.path for file in RuleSet.load().files if file.path.startswith(str(BUNDLED))]
