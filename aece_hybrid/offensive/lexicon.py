"""The editable word lists, read and matched by the rule engine."""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, Self

from aece_hybrid import bundled
from aece_hybrid.errors import AeceError
from aece_hybrid.memo import Memo
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.problems import choose_from, quote
from aece_hybrid.rules.reading import RuleFile, line_of, read_rule_file
from aece_hybrid.rules.rule import CANCEL
from aece_hybrid.rules.schema import FileSpec, RuleSpec
from aece_hybrid.rules.sources import AnyPath, read_sources
from aece_hybrid.text import Words

BUNDLED = bundled.LEXICONS / "offensive"

ABUSE = ("obscenities", "insults", "slurs", "curses")
HARSH, COMPLAINTS, TAUNTS, REBUKES = "harsh-words", "complaints", "taunts", "rebukes"
DESCRIPTIONS = (HARSH, COMPLAINTS, "accusations", "name-calling")
VOCATIVES, PEOPLE, HARMLESS = "vocatives", "people", "harmless"
# Of two lists that hold the same word, the earlier here wins.
LISTS = (HARMLESS, *ABUSE, *DESCRIPTIONS, TAUNTS, REBUKES, VOCATIVES, PEOPLE)

VOCATIVE = "يا"


class Term(NamedTuple):
    """A phrase of the list `kind`, at tokens `start` to `end`."""

    kind: str
    start: int
    end: int


class Lexicon:
    """It is safe across threads, and pickles with its words inside."""

    def __init__(self, ours: dict[str, str], own: dict[str, str]) -> None:
        """Both map paths to YAML text. A phrase of the user's `own` overrules the bundled ones."""
        self._ours, self.own = ours, own
        files = [read_rule_file(path, text, bundled=True) for path, text in ours.items()]
        files += [read_rule_file(path, text) for path, text in own.items()]
        self._rules = RuleSet([*files, *_as_rules(files)])
        for problem in self._rules.problems:
            if problem.fatal:
                raise problem.error()
        _check_names(files)
        self._kinds = {rule: name.partition(" ")[0] for name, rule in self._rules.rules.items()}
        self._called = Memo(self._after_vocative)

    @classmethod
    def load(
        cls, paths: AnyPath | Iterable[AnyPath] = (), stored: dict[str, str] | None = None
    ) -> Self:
        """The bundled lists, those `stored` in a model, and those in the files at `paths`."""
        own = {
            path: text
            for path, text in read_sources(paths).items()
            if Path(path).resolve().parent != BUNDLED.resolve()
        }
        return cls(read_sources(BUNDLED), (stored or {}) | own)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._ours, self.own)

    def find(self, words: Words) -> list[Term]:
        """The longest listed phrases, in reading order and without overlap."""
        hits = self._rules.scan(words).hits
        return [Term(self._kinds[hit.rule], hit.start, hit.end) for hit in hits]

    def detach_vocatives(self, words: Words) -> Words:
        """Read ياكلب as يا and كلب. Both keep the offsets of the whole word."""
        called = list(map(self._called.__getitem__, words.forms))
        if not any(called):
            return words
        tokens = [
            (part, start, end)
            for form, name, start, end in zip(
                words.forms, called, words.starts, words.ends, strict=True
            )
            for part in ((VOCATIVE, name) if name else (form,))
        ]
        return Words(words.text, *map(list, zip(*tokens, strict=True)))

    def _after_vocative(self, form: str) -> str:
        """The listed word that is joined to يا in `form`, as in ياكلب and يالكلب, or else ""."""
        rest = form.removeprefix("و").removeprefix(VOCATIVE)
        if len(form) - len(rest) < len(VOCATIVE) or len(rest) < 2 or self._is_listed(form):
            return ""
        # Two alifs in a row have become one.
        return next(filter(self._is_listed, (rest, f"ا{rest}")), "")

    def _is_listed(self, form: str) -> bool:
        return bool(self.find(Words(form, [form], [0], [len(form)])))


def _as_rules(files: list[RuleFile]) -> Iterator[RuleFile]:
    """Each list becomes a rule, so the engine inflects its words and settles overlaps."""
    for name, (number, file) in product(LISTS, enumerate(files)):
        if file.spec.rules:
            message = 'an offensive lexicon holds "lists:" and no rules.'
            raise AeceError(message, file.path, line_of(file.spec.rules[0].id))
        if cues := file.spec.lists.get(name):
            rule = RuleSpec(id=f"{name} {number}", position="fact", negated=CANCEL, cues=cues)
            yield RuleFile(file.path, FileSpec(rules=[rule]), [], file.bundled)


def _check_names(files: list[RuleFile]) -> None:
    """A misspelt list would do nothing, silently."""
    lists = [(file.path, *item) for file in files for item in file.spec.lists.items()]
    written = "\n".join(line for _, _, lines in lists for line in lines if "<" in line)
    for path, name, lines in lists:
        if lines and name not in LISTS and f"<{name}>" not in written:
            message = f"nothing reads the list {quote(name)}. {choose_from(name, LISTS)}"
            raise AeceError(message, path, line_of(lines[0]))
