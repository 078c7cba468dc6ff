"""How far a cause reaches, as patterns over the letters of `shapes`.

Each function takes the letters on one side of a cue and returns offsets into them, or None.
Few letter strings are common, so each is worked out once.
"""

import re

from aece_hybrid.memo import Memo

Reach = tuple[int, int] | None

_EDGE = "kKq&,.rRpPhH"
_CONTENT = re.compile("[tudxybaeTUDXYBAE]")

_NOUN_PHRASE = re.compile(
    r"""( (?: [hH]*[tuTU][tud]?&? (?=[hH]*[TU]|(?<=&)[tu]) )*  # الموقع والخدمة
          [htudxbHTUDXB] [htudxbprfy]*? )
        (?: [kiqf]* | [kiqf]*p ) $""",
    re.VERBOSE,
)
_SUBJECT = re.compile(r"[htudxbyvnHTUDXBYVN][htudxbyvnprfkiq]*$|[iI]+$")
_FIRST_TOPIC = re.compile("(?<![phrb])[hH]*[tuTU]")

# A noun phrase that has a predicate of its own ends the clause before it.
_NEW_SUBJECT = r"(?<![pheub])h?[tu][tudxb]{0,2}(?:p[tud]{1,2})?[ki]*[ac]|(?<=[ai])[dx][ki]*c"
_REST_OF_CLAUSE = re.compile(
    rf"""(?: (?!{_NEW_SUBJECT}) [htudxbyvnprfkiqae]
           | [AE] | &[ae]
           | (?<=[dtb]) &?[DT] (?![htudxbyvnprfki]*[aec])   # one more noun in a list
         )*""",
    re.VERBOSE,
)
_LEAD = re.compile(r"[ikqfp,]*")
_OBJECT = re.compile(r"h*[tudxb](?:[tudbh]|p[tudh]|&?[TD](?![tud]*[ki]*[ac]))*")


def _noun_phrase_before(letters: str) -> Reach:
    found = _NOUN_PHRASE.search(letters)
    if not found:
        return None
    start, end = found.span(1)
    if topic := _FIRST_TOPIC.search(letters, start, end):
        if topic.start() - start > 1:
            start = topic.start()
    return (start, end) if _CONTENT.search(letters, start, end) else None


def _subject_before(letters: str) -> int:
    found = _SUBJECT.search(letters)
    if not found:
        return len(letters)
    start = found.start()
    if (topic := _FIRST_TOPIC.search(letters, start)) and topic.start() - start > 1:
        return topic.start()
    return start


def _rest_of_clause(letters: str) -> int:
    """`letters` start with the last word of the predicate. Returns how many more belong."""
    end = _REST_OF_CLAUSE.match(letters, 1).end()  # type: ignore[union-attr]
    return len(letters[1:end].rstrip(_EDGE + "n"))


def _clause_after(letters: str) -> Reach:
    start = _LEAD.match(letters).end()  # type: ignore[union-attr]
    if start == len(letters) or letters[start] in ".&cg" or letters[start].isupper():
        return None
    end = start + 1 + _rest_of_clause(letters[start:])
    return (start, end) if _CONTENT.search(letters, start, end) else None


def _noun_phrase_after(letters: str) -> Reach:
    start = _LEAD.match(letters).end()  # type: ignore[union-attr]
    found = _OBJECT.match(letters, start)
    if not found or "," in letters[:start] or re.match("[ki]*[ac]", letters[found.end() :]):
        return None
    return start, start + len(found[0].rstrip(_EDGE))


def trim(letters: str) -> Reach:
    start, end = len(letters) - len(letters.lstrip("kKq&i")), len(letters.rstrip("kKq&i"))
    return (start, end) if _CONTENT.search(letters) else None


noun_phrase_before = Memo(_noun_phrase_before)
subject_before = Memo(_subject_before)
rest_of_clause = Memo(_rest_of_clause)
clause_after = Memo(_clause_after)
noun_phrase_after = Memo(_noun_phrase_after)
