import pickle

import pytest

from aece_hybrid import errors
from aece_hybrid.errors import AeceError

FEATURES = "diac lex bw gloss pos stem stemgloss stemcat source root pattern"
TAGS = ["noun", "adj", "digit", "punc", "latin", "foreign"]
STEMS = [("سفير", "سَفِير_1", "noun"), ("سفراء", "سَفِير_1", "noun"), ("هانئ", "هانِئ", "adj")]
OPEN = [feature for feature in FEATURES.split() if feature != "pos"]
DATABASE = [
    "###DEFINES###",
    *(f"DEFINE {feature} {feature}:*open*" for feature in OPEN),
    "DEFINE pos " + " ".join(f"pos:{tag}" for tag in TAGS),
    "###DEFAULTS###",
    *(f"DEFAULT pos:{tag} " + " ".join(f"{feature}:-" for feature in OPEN) for tag in TAGS),
    "###ORDER###",
    f"ORDER {FEATURES}",
    "###TOKENIZATIONS###",
    "###STEMBACKOFF###",
    "###PREFIXES###",
    "\tP\tdiac: bw:",
    "ال\tP\tdiac:ال bw:",
    "###SUFFIXES###",
    "\tS\tdiac: bw:",
    "###STEMS###",
    *(f"{stem}\tX\tdiac:{stem} lex:{lex} pos:{pos} bw:- gloss:-" for stem, lex, pos in STEMS),
    "###TABLE AB###",
    "P X",
    "###TABLE BC###",
    "X S",
    "###TABLE AC###",
    "P S",
]


@pytest.fixture
def database(tmp_path, monkeypatch):
    """A small database for the real analyser, on a machine with no camel-tools data."""
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    path = tmp_path / "small.db"
    path.write_text("\n".join(DATABASE) + "\n", encoding="utf-8")
    return path


def test_lemma_and_part_of_speech(rules, marked, database):
    spec = {"position": "precede", "cues": ["lemma:سفير+pos:noun pos:adj"]}
    rule_set = rules(spec, morphology=str(database))
    stored = pickle.dumps(rule_set)
    database.unlink()
    for text in "السُّفرااااء الهانئ [الموقع]", "سفير هانئ [الموقع]", "سفير سفير الموقع":
        assert marked(rule_set, text) == marked(pickle.loads(stored), text) == text


def test_faults_name_their_fix(rules, database):
    with pytest.raises(AeceError, match='Did you mean "noun"'):
        rules({"cues": ["pos:nouns"]}, morphology=str(database))
    with pytest.raises(AeceError, match="camel_data -i"):
        rules({"cues": ["pos:noun"]}, morphology="calima-absent")
    database.write_text("not a database")
    with pytest.raises(AeceError, match="not a morphology database"):
        rules({"cues": ["pos:noun"]}, morphology=str(database))


def test_without_the_extra(rules, monkeypatch):
    monkeypatch.setattr(errors, "find_spec", lambda _: None)
    with pytest.raises(AeceError, match=r'own.yaml:\d+: .*pip install "\.\[morph\]"'):
        rules({"cues": ["lemma:سفير"]})
