"""The published preprocessing, and the numbers that a neural model reads."""

from collections.abc import Sequence

import regex

from aece_hybrid.memo import Memo
from aece_hybrid.offensive.info import Preprocessing
from aece_hybrid.offensive.tokens import read_words
from aece_hybrid.text import Words, is_word, normalise
from aece_hybrid.text.bigrams import JOINER, join_bigrams

PADDING, UNKNOWN, FIRST_KNOWN = 0, 1, 2

# The paper does not list its stop words. يا, negators and pronouns carry offence, and stay.
_STOP_WORDS = frozenset(
    map(normalise, "و في من على إلى عن مع أن أو ثم قد هذا هذه ذلك تلك الذي التي الذين كان".split())  # noqa: SIM905
)
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}]")
# A light stemmer in the manner of Larkey's, which also takes off an attached يا.
_STEM = regex.compile(
    r"(?:و(?=...))?(?:(?:[بكف]?ال|لل|يا)(?=..))?"
    r"(..+?)"
    r"(?:(?<=...)(?:ها|هم|كم|ات|ون|ين|يه|ه|ي))?"
)


def stem(form: str) -> str:
    found = _STEM.fullmatch(form)
    return found[1] if found else form


class Preprocessor:
    def __init__(self, settings: Preprocessing) -> None:
        self._settings = settings
        self._kept = Memo(self._keep)

    def _keep(self, form: str) -> str:
        if not is_word(form):
            return form if self._settings.emoji and _EMOJI.match(form) else ""
        if form in _STOP_WORDS:
            return ""
        return stem(form) if self._settings.stem else form

    def __call__(self, text: str) -> Words:
        """The tokens of `text` less stop words and punctuation. Stretched letters are squeezed."""
        words = read_words(text)
        forms = list(map(self._kept.__getitem__, words.forms))
        kept = [at for at, form in enumerate(forms) if form]
        starts, ends = [words.starts[at] for at in kept], [words.ends[at] for at in kept]
        return Words(text, [forms[at] for at in kept], starts, ends)


class Vocabulary:
    """Numbers words and known bigrams, or else characters."""

    def __init__(self, units: Sequence[str], *, characters: bool) -> None:
        self.units = list(units)
        self._characters = characters
        self._ids = {unit: number for number, unit in enumerate(units, FIRST_KNOWN)}
        self._bigrams = {unit for unit in units if JOINER in unit}

    def encode(self, forms: Sequence[str]) -> tuple[list[int], list[tuple[int, int]]]:
        """Each unit's number, and the stretch of `forms` that it comes from."""
        places: list[tuple[int, int]] = []
        units: Sequence[str]
        if self._characters:
            units = "".join(f"{form} " for form in forms)
            places = [(at, at + 1) for at, form in enumerate(forms) for _ in range(len(form) + 1)]
        else:
            units = join_bigrams(forms, self._bigrams) if self._bigrams else forms
            start = 0
            for unit in units:
                places.append((start, start := start + 1 + (unit in self._bigrams)))
        return [self._ids.get(unit, UNKNOWN) for unit in units], places
