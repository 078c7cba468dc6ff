"""The stems that a written word may have, once its clitics and endings are taken off."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from aece_hybrid.rules.schema import Inflection

EXACT, ADJECTIVE, NOUN, VERB = 1, 2, 4, 8
_ANY = EXACT | ADJECTIVE | NOUN | VERB


class Prefix(NamedTuple):
    classes: int  # the word classes that take it
    restores: str = ""  # the letter that it replaces in the listed form: تعمل is listed as يعمل
    joined: bool = False  # و or ف
    negated: bool = False
    definite: bool = False
    governed: bool = False  # ب, ل or ك


class Ending(NamedTuple):
    classes: int
    restores: str  # the letter that it replaces: خدمته is listed as خدمه
    possessed: bool  # it ends in a pronoun


class Reading(NamedTuple):
    stem: str
    classes: int
    prefix: Prefix
    possessed: bool


def word_class(word: str, inflect: Inflection) -> int:
    if inflect == "auto":
        return VERB if word[0] == "ي" and len(word) > 2 else ADJECTIVE
    return {"noun": NOUN, "verb": VERB, "none": EXACT}[inflect]


def _prefixes() -> dict[str, list[Prefix]]:
    plain = [
        ("", Prefix(_ANY)),
        ("ال", Prefix(ADJECTIVE | NOUN, definite=True)),
        ("بال", Prefix(ADJECTIVE | NOUN, definite=True, governed=True)),
        *(
            (text, Prefix(NOUN, definite=True, governed=True))
            for text in ("لل", "كال", "فال", "عال")
        ),
        *((text, Prefix(NOUN, governed=True)) for text in "بلك"),
        ("هال", Prefix(NOUN, definite=True)),
        ("ت", Prefix(VERB, "ي")),
        *((tense + person, Prefix(VERB, "ي")) for tense in "بهحسك" for person in "يت"),
        *((text, Prefix(VERB, "ا")) for text in ("ن", "ب", "با", "بن", "كن")),
    ]
    negated = [
        (negator + text, prefix._replace(classes=prefix.classes & classes, negated=True))
        for negator, classes in {"لا": VERB, "ما": VERB, "مش": ADJECTIVE, "غير": ADJECTIVE}.items()
        for text, prefix in plain
        if prefix.classes & classes
    ]
    # In لاأنصح the two alifs have become one.
    negated += [(text, Prefix(VERB, "ا", negated=True)) for text in ("لا", "ما")]
    negated.append(("الغير", Prefix(ADJECTIVE, negated=True, definite=True)))
    table: dict[str, list[Prefix]] = {}
    for conjunction in ("", "و", "ف"):
        for text, prefix in plain + negated:
            written = conjunction + text
            table.setdefault(written, []).append(prefix._replace(joined=bool(conjunction)))
    return table


def _endings() -> dict[str, list[Ending]]:
    pronouns = ["ه", "ها", "هم", "ك", "كم", "ي", "نا"]
    objects = ["", "ه", "ها", "هم", "ك", "كم", "ني", "نا", "لي", "لك"]
    on_verbs = {subject + each for subject in ("", "ت", "نا", "و", "ون") for each in objects}
    on_verbs |= {ending + "ش" for ending in on_verbs} | {"وا"}  # ش closes the negation ما تعملش
    groups: list[tuple[Iterable[str], int, str, bool]] = [
        ([""], _ANY, "", False),
        (["ه", "ا", "ات", "ين", "ون", "ان", "تان", "تين"], ADJECTIVE, "", False),
        (["ين"], ADJECTIVE, "ي", False),
        (["ات", "ين"], NOUN, "", False),
        (["ات"], NOUN, "ه", False),
        ([*pronouns, *("ات" + pronoun for pronoun in pronouns)], NOUN, "", True),
        ([plural + "ت" + p for plural in ("", "ا") for p in pronouns], NOUN, "ه", True),
        (on_verbs - {""}, VERB, "", False),
    ]
    table: dict[str, list[Ending]] = {}
    for endings, classes, restores, possessed in groups:
        for ending in endings:
            table.setdefault(ending, []).append(Ending(classes, restores, possessed))
    return table


_PREFIXES = _prefixes()
_ENDINGS = _endings()


def _cuts_of_start(start: str) -> list[tuple[int, list[Prefix]]]:
    return [(n, _PREFIXES[start[:n]]) for n in range(len(start) + 1) if start[:n] in _PREFIXES]


def _cuts_of_end(end: str) -> list[tuple[int, list[Ending]]]:
    tails = (end[len(end) - n :] for n in range(len(end) + 1))
    return [(len(tail), _ENDINGS[tail]) for tail in tails if tail in _ENDINGS]


def _longest_of(affixes: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(sorted(affixes, key=len, reverse=True)))


_LONGEST_PREFIX = _longest_of(_PREFIXES).match
_LONGEST_ENDING = _longest_of(ending[::-1] for ending in _ENDINGS).match
_START_CUTS = {text: _cuts_of_start(text) for text in _PREFIXES}
_END_CUTS = {text[::-1]: _cuts_of_end(text) for text in _ENDINGS}


def cores_of(stem: str, word_class: int) -> tuple[str, str]:
    """What may be left of a stem between a prefix and an ending."""
    if word_class == VERB:
        return stem, stem[1:]
    return stem, stem[:-1] if stem[-1] in "هي" else stem


def readings(
    form: str, stems: Mapping[str, int], cores: Container[str] | None = None
) -> list[Reading]:
    """The ways to read `form` as one of `stems` (each with its word classes), plainest first.

    `cores`, the `cores_of` all stems, only makes it faster.
    """
    found: list[Reading] = []
    length = len(form)
    # Both patterns match the empty string, so they always match.
    end_cuts = _END_CUTS[_LONGEST_ENDING(form[::-1])[0]]  # type: ignore[index]
    for start, prefixes in _START_CUTS[_LONGEST_PREFIX(form)[0]]:  # type: ignore[index]
        for cut, endings in end_cuts:
            core = form[start : length - cut]
            if core and (cores is None or core in cores):
                found += _read(form, start, core, prefixes, endings, stems)
    if form[-1] == "ش" and form.startswith(("م", "وم")):
        found += _inside_negation(form, stems)
    return found


def _read(
    form: str,
    start: int,
    core: str,
    prefixes: list[Prefix],
    endings: list[Ending],
    stems: Mapping[str, int],
) -> Iterator[Reading]:
    ending = form[start + len(core) :]
    for prefix in prefixes:
        for classes, restores, possessed in endings:
            stem = prefix.restores + core + restores
            shared = stems.get(stem, 0) & classes & prefix.classes
            if not shared or (possessed and prefix.definite):
                continue
            # Many words look like a very short stem with something attached.
            if len(stem) < 3 and (len(ending) > 1 or (start and form[0] == "ف")):
                continue
            if shared == VERB and stem[0] == "ي" and ending[:1] == "ت":
                continue  # a past ending on a present verb
            yield Reading(stem, shared, prefix, possessed)


def _inside_negation(form: str, stems: Mapping[str, int]) -> list[Reading]:
    """Read the verb inside ما…ش or م…ش."""
    prefix = Prefix(VERB, joined=form[0] == "و", negated=True)
    inner = form[1 + prefix.joined :].rstrip("ش")
    return [
        Reading(reading.stem, VERB, prefix, False)
        for verb in dict.fromkeys((inner, inner.removeprefix("ا"), "ا" + inner))
        if len(verb) > 2
        for reading in readings(verb, stems)
        if reading.classes & VERB
    ]
