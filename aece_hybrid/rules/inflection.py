"""The stems that a written word may have, once its clitics and endings are taken off."""

from collections.abc import Mapping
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
            for length in range(len(written)):
                table.setdefault(written[:length], [])
    return table


def _endings() -> dict[str, list[tuple[int, str, bool]]]:
    """Each ending's word classes, the letter that it replaces, and whether it is a pronoun."""
    pronouns = ["ه", "ها", "هم", "ك", "كم", "ي", "نا"]
    objects = ["", "ه", "ها", "هم", "ك", "كم", "ني", "نا", "لي", "لك"]
    groups = [
        ([""], _ANY, "", False),
        (["ه", "ا", "ات", "ين", "ون", "ان", "تان", "تين"], ADJECTIVE, "", False),
        (["ين"], ADJECTIVE, "ي", False),
        (["ات", "ين"], NOUN, "", False),
        (["ات"], NOUN, "ه", False),
        ([*pronouns, *("ات" + pronoun for pronoun in pronouns)], NOUN, "", True),
        ([plural + "ت" + p for plural in ("", "ا") for p in pronouns], NOUN, "ه", True),
        (
            {s + o for s in ("", "ت", "نا", "و", "ون") for o in objects} - {""} | {"وا"},
            VERB,
            "",
            False,
        ),
    ]
    table: dict[str, list[tuple[int, str, bool]]] = {}
    for endings, *reading in groups:
        for ending in endings:
            table.setdefault(ending, []).append(tuple(reading))  # type: ignore[arg-type]
            for length in range(1, len(ending)):
                table.setdefault(ending[length:], [])
    return table


_PREFIXES = _prefixes()
_ENDINGS = _endings()


def readings(form: str, stems: Mapping[str, int]) -> list[Reading]:
    """The ways to read `form` as one of `stems` (each with its word classes), plainest first."""
    found = []
    length = len(form)
    for start in range(length):
        prefixes = _PREFIXES.get(form[:start])
        if prefixes is None:
            break
        for end in range(length, start, -1) if prefixes else ():
            endings = _ENDINGS.get(form[end:])
            if endings is None:
                break
            middle = form[start:end]
            for prefix in prefixes:
                for classes, restores, possessed in endings:
                    stem = prefix.restores + middle + restores
                    if stem in stems and (shared := stems[stem] & classes & prefix.classes):
                        # Many words look like a very short stem with something attached.
                        if len(stem) < 3 and (form[0] == "ف" and start or length - end > 1):
                            continue
                        if shared == VERB and stem[0] == "ي" and form[end : end + 1] == "ت":
                            continue  # a past ending on a present verb
                        if not (possessed and prefix.definite):
                            found.append(Reading(stem, shared, prefix, possessed))
    if form[-1] == "ش" and (wrapped := form.removeprefix("و"))[:1] == "م":
        found += _inside_negation(wrapped, stems, joined=wrapped != form)
    return found


def _inside_negation(form: str, stems: Mapping[str, int], *, joined: bool) -> list[Reading]:
    """Read the verb inside ما…ش or م…ش."""
    inner = form[1:-1].rstrip("ش")
    return [
        Reading(reading.stem, VERB, Prefix(VERB, joined=joined, negated=True), False)
        for verb in dict.fromkeys((inner, inner.removeprefix("ا"), "ا" + inner))
        if len(verb) > 2
        for reading in readings(verb, stems)
        if reading.classes & VERB
    ]
