"""Grouping causes by what they are about.

A cause is about its first noun: الأكل بارد and والأكل both go under الأكل. `groups.yaml` joins
synonyms and broken plurals, and any other noun is learnt from the causes themselves.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import regex
import yaml

from aece_hybrid.memo import Memo
from aece_hybrid.rules import Role, RuleSet
from aece_hybrid.rules.inflection import EXACT, NOUN, Reading, readings, word_class
from aece_hybrid.text import Words, is_word, normalise, split_words

# A cause names its topic early, and a long one would only offer more ways to be wrong.
_WORDS_READ = 10
_CHARACTERS_READ = 300
_DEFINITE = regex.compile(r"[وف]?(?:[بكه]?ال|لل)(.{3,})")
_DECORATION = regex.compile(r"[\p{M}\p{Cf}ـ]+")
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_CAREFUL = regex.compile("[ةأإآ]")


class Topic(NamedTuple):
    name: str
    english: str = ""


OTHER = Topic("أخرى", "Other")


class _Kind(Enum):
    LISTED = auto()
    WHOLE = auto()
    LEAD_IN = auto()
    IMPLYING = auto()
    NOUN = auto()
    DESCRIPTION = auto()  # a cue or fact that the rules know
    UNKNOWN = auto()
    NEGATOR = auto()
    PREPOSITION = auto()
    SKIPPED = auto()


class _Word(NamedTuple):
    kind: _Kind
    key: Topic | str = ""  # a listed topic, or else a stem
    governed: bool = False  # ب, ل or ك is attached


def _plainest(form: str, stems: Mapping[str, int]) -> Reading | None:
    found = [
        reading
        for reading in readings(form, stems)
        # بنت is not ب with نت.
        if len(reading.stem) > 2 or reading.prefix.definite or reading.stem == form.lstrip("و")[:2]
    ]
    return min(
        found,
        key=lambda each: (each.prefix.governed, each.possessed, each.prefix.joined, len(each.stem)),
        default=None,
    )


class _Lexicon:
    def __init__(self) -> None:
        source = Path(__file__).with_name("groups.yaml").read_text(encoding="utf-8")
        sections = yaml.safe_load(source)
        self.words: dict[str, _Word] = {}
        self.stems: dict[str, int] = {}
        self.pairs: dict[str, dict[str, _Word]] = defaultdict(dict)
        for section, kind in ("wholes", _Kind.WHOLE), ("topics", _Kind.LISTED):
            for names, listed in sections[section].items():
                topic = Topic(*names.split(" | "))
                nouns, _, implying = listed.partition("|")
                self._add(nouns, _Word(kind, topic))
                self._add(implying, _Word(_Kind.IMPLYING, topic))
        for stem in map(normalise, sections["lead-ins"].split()):
            self._add(
                stem, _Word(_Kind.LEAD_IN, self.words[stem].key if stem in self.words else stem)
            )
        self.skipped = set(map(normalise, sections["skipped"].split()))

    def _add(self, listed: str, word: _Word) -> None:
        for entry in listed.split():
            stem, _, second = normalise(entry).partition("_")
            if second:
                self.pairs[second.removeprefix("ال")][stem] = word
            else:
                self.words[stem] = word
                implying = word.kind is _Kind.IMPLYING
                self.stems[stem] = word_class(stem, "auto") if implying else NOUN
                self.stems[stem] |= EXACT


class _Grouper:
    def __init__(self, rule_set: RuleSet) -> None:
        self._rule_set = rule_set
        self._lexicon = _Lexicon()
        self._nouns: dict[str, int] = {}
        self._known = Memo(self._look_up, 1_000_000)
        self._words = Memo(self._read, 1_000_000)

    def _look_up(self, form: str) -> _Word:
        """What the lexicons say of a word."""
        lexicon = self._lexicon
        if not is_word(form) or form[0].isdigit() or len(form) == 1:
            return _Word(_Kind.SKIPPED)
        if form in lexicon.skipped or form.removeprefix("و") in lexicon.skipped:
            return _Word(_Kind.SKIPPED)
        analysis = self._rule_set.analyse(Words(form, [form], [0], [len(form)]))
        role = Role(analysis.roles[0])
        reading = _plainest(form, lexicon.stems)
        if reading and (role in (Role.NONE, Role.TOPIC) or form in lexicon.stems):
            return lexicon.words[reading.stem]._replace(governed=reading.prefix.governed)
        if role not in (Role.NONE, Role.TOPIC):
            kinds = {Role.NEGATOR: _Kind.NEGATOR, Role.PREPOSITION: _Kind.PREPOSITION}
            return _Word(kinds.get(role, _Kind.SKIPPED))
        if role is Role.TOPIC:
            return _Word(_Kind.NOUN)
        return _Word(_Kind.DESCRIPTION if analysis.matches else _Kind.UNKNOWN)

    def learn(self, forms: Sequence[str]) -> None:
        """A word that opens a cause with ال is a noun, wherever else it appears without it."""
        for form in forms:
            kind = self._known[form].kind
            if kind in (_Kind.UNKNOWN, _Kind.NOUN):
                if definite := _DEFINITE.fullmatch(form):
                    self._nouns[definite[1]] = NOUN
                return
            if kind not in (_Kind.SKIPPED, _Kind.LEAD_IN):
                return

    def _read(self, form: str) -> _Word:
        word = self._known[form]
        if word.kind not in (_Kind.UNKNOWN, _Kind.NOUN, _Kind.DESCRIPTION):
            return word
        if word.kind is not _Kind.DESCRIPTION:
            if reading := _plainest(form, self._nouns):
                return _Word(_Kind.NOUN, reading.stem, reading.prefix.governed)
            if definite := _DEFINITE.fullmatch(form):
                governed = "ال" not in form[:3] or form.lstrip("وف")[0] in "بك"
                return _Word(_Kind.NOUN, definite[1], governed)
        stem = form.removeprefix("و") if len(form) > 3 else form
        # مناسب and مناسبة describe alike.
        return _Word(word.kind, stem.removesuffix("ه") if len(stem) > 3 else stem)

    def _pair(self, first: str, second: str) -> _Word | None:
        firsts = self._lexicon.pairs.get(second.removeprefix("ال"), {})
        bare = first.lstrip("وب").removeprefix("ال")
        return firsts.get(first) or firsts.get(bare)

    def head(self, forms: Sequence[str]) -> tuple[Topic | str, int, int]:
        """A cause's topic or stem, and the range of the words that name it."""
        # The best so far of each standing, from the most telling to the least.
        implied = whole = described = lead_in = None
        oblique = False
        negator = None
        for at, form in enumerate(forms):
            word = self._words[form]
            if at + 1 < len(forms) and (pair := self._pair(form, forms[at + 1])):
                word = pair
            kind, found = word.kind, (word.key, at, at + 1)
            if kind is _Kind.SKIPPED:
                continue
            if kind is _Kind.NEGATOR:
                negator = at
                continue
            if kind is _Kind.PREPOSITION:
                oblique = True
                continue
            oblique = oblique or word.governed
            if implied:
                # تعطل المكيف is about the air conditioning, and قريب من البحر is not about the sea.
                return found if kind is _Kind.LISTED and not oblique else implied
            if kind is _Kind.LISTED:
                return found
            if kind is _Kind.IMPLYING:
                implied, oblique = found, False
            elif kind is _Kind.WHOLE:
                whole = whole or found
            elif kind is _Kind.LEAD_IN:
                lead_in = lead_in or found
            elif kind is _Kind.NOUN and not whole and not (described and oblique):
                return found
            elif not described:
                described = (f"لا {word.key}", negator, at + 1) if negator == at - 1 else found
                oblique = False
        if lead_in and isinstance(lead_in[0], Topic):  # جودة الفندق
            return implied or lead_in
        return implied or whole or described or lead_in or (OTHER, 0, 0)


def _name(stem: str, spellings: Counter[str]) -> str:
    """The best of a group's spellings: with ال and nothing else attached, then the commonest."""
    merits: Counter[tuple[int, str]] = Counter()
    for written, count in spellings.items():
        written = _STRETCH.sub(r"\1", _DECORATION.sub("", written))
        form = normalise(written)
        if definite := _DEFINITE.fullmatch(form):
            written = "ال" + written[definite.start(1) :]
        elif form[0] == "و" and not stem.startswith("و"):
            written = written[1:]
        standing = 2 if definite else normalise(written) == stem
        # Writers drop the dots of ة and the hamza far more often than they add them.
        merits[standing, written] += count * (4 if _CAREFUL.search(written) else 1)
    return max(merits, key=lambda each: (each[0], merits[each]))[1]


def find_topics(counts: Mapping[str, int]) -> dict[str, tuple[Topic, str]]:
    """Each cause's topic, and a key that its other spellings share, given how often it occurs."""
    grouper = _Grouper(RuleSet.load())
    openings = {}
    wordings = {}
    for cause in counts:
        forms = split_words(cause[:_CHARACTERS_READ]).forms
        grouper.learn(forms)
        openings[cause] = forms[:_WORDS_READ]
        wordings[cause] = " ".join(forms).removeprefix("و").removeprefix("ال")
    keys = {}
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for cause, forms in openings.items():
        key, first, stop = grouper.head(forms)
        keys[cause] = key
        if isinstance(key, str):
            written = split_words(cause[:_CHARACTERS_READ]).span(first, stop).text
            spellings[key][written] += counts[cause]
    named = {stem: Topic(_name(stem, found)) for stem, found in spellings.items()}
    return {
        cause: (named[key] if isinstance(key, str) else key, wordings[cause])
        for cause, key in keys.items()
    }
