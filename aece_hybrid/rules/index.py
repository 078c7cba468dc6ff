"""All phrases of all rules in one trie, so that matching time does not grow with their number."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aece_hybrid.rules.inflection import ADJECTIVE, EXACT, NOUN, VERB, cores_of, readings
from aece_hybrid.rules.rule import Rule
from aece_hybrid.rules.shapes import guessed_shape, listed_shape

Key = tuple[str, int]
"""A stem, a `<list>` or a morphological condition, and the word class that it inflects as."""


class Entry(NamedTuple):
    """What it means that a phrase was found."""

    kind: str  # cue, tail (of a `between` cue), unless, stop_at, or shape (of a listed phrase)
    rule: Rule | None
    label: str = ""  # a shape, or what ties the two parts of a `between` cue together
    next_prefix: str = ""  # the next word must start with this
    negated: bool = False


class Branch:
    __slots__ = ("children", "entries")

    def __init__(self) -> None:
        self.children: dict[Key, Branch] = {}
        self.entries: list[Entry] = []


class Token:
    """All that the index knows of one written word."""

    __slots__ = ("entries", "keys", "next_keys", "opens", "phrases", "shape")

    def __init__(
        self,
        shape: str,
        keys: Iterable[Key] = (),
        starts: Sequence[tuple[Branch, bool]] = (),
    ) -> None:
        self.shape = shape
        self.keys = tuple(keys)  # what it can be inside a phrase
        self.opens = bool(starts)
        self.entries = tuple(
            entry._replace(negated=True) if negated else entry
            for branch, negated in starts
            for entry in branch.entries
        )
        self.phrases = tuple(start for start in starts if start[0].children)


class Index:
    def __init__(self) -> None:
        self.root = Branch()
        self._stems: dict[str, int] = {}
        self._cores: set[str] = set()
        self.shapes: dict[Key, str] = {}
        self.lists: dict[Key, list[Key]] = {}  # the lists that hold each word
        self._plain: dict[str, Token] = {}

    def add_word(self, stem: str, word_class: int) -> None:
        self._stems[stem] = self._stems.get(stem, 0) | word_class
        self._cores.update(cores_of(stem, word_class))

    def add_phrase(self, keys: Sequence[Key], entry: Entry) -> None:
        branch = self.root
        for key in keys:
            if key not in branch.children:
                self.add_word(*key)
                branch.children[key] = Branch()
            branch = branch.children[key]
        if entry not in branch.entries:
            branch.entries.append(entry)

    def token(self, form: str, conditions: Sequence[str] = ()) -> Token:
        found = readings(form, self._stems, self._cores)
        joined = form[0] == "و" and len(form) > 2 and all(r.prefix.joined for r in found)
        if not found and not conditions:
            shape = guessed_shape(form, joined=joined)
            return self._plain.get(shape) or self._plain.setdefault(shape, Token(shape))
        shape = ""
        inner = dict.fromkeys((condition, EXACT) for condition in conditions)
        first = dict.fromkeys(inner, False)
        for reading in found:
            for word_class in (EXACT, NOUN, ADJECTIVE, VERB):
                if not reading.classes & word_class:
                    continue
                key = (reading.stem, word_class)
                if not shape and key in self.shapes:
                    shape = listed_shape(self.shapes[key], reading)
                for name in (key, *self.lists.get(key, ())):
                    first.setdefault(name, reading.prefix.negated)
                    if not (reading.prefix.joined or reading.prefix.negated):
                        inner[name] = None
        branches = self.root.children
        starts = [(branches[key], negated) for key, negated in first.items() if key in branches]
        return Token(shape or guessed_shape(form, joined=joined), inner, starts)
