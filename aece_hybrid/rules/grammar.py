"""How far a cause reaches, as patterns over the letters of `shapes`.

Each function takes the letters on one side of a cue and returns offsets into them, or None.
Few letter strings are common, so each is worked out once.
"""

import re

from aece_hybrid.memo import Memo

Reach = tuple[int, int] | None

_EDGE = "kKq&,.rRpPhHn"
_CONTENT = re.compile("[tudxybaeTUDXYBAE]")

_NOUN_PHRASE = re.compile(
    r"""( (?: [hH]*[tuTU][tud]?&? (?=[hH]*[TU]|(?<=&)[tu]) )*  # nouns joined by و
          [htudxbHTUDXB] [htudxbprfoy]*? (?<![pr]) )
        [kiqf]* $""",
    re.VERBOSE,
)
_SUBJECT = re.compile(r"(?:[tuTU][tud]?&?(?=[TU]|(?<=&)[tu]))*[htudxbyvnoHTUDXBYVNO][htudxbyvnprfokiq]*$|[iI]+$")
_FIRST_TOPIC = re.compile("(?<![phrb])[hH]*[tuTU]")
_FIRST_DEFINITE = re.compile("(?<![phrb])[hH]*[uU]*[tdTD]")

# A noun phrase that has a predicate of its own ends the clause before it.
_NEW_SUBJECT = r"(?<![pheub])h?[tu][tudxb]{0,2}(?:p[tud]{1,2})?o?[ki]*[aec]|(?<=[ai])[dx][ki]*c"
_REST_OF_CLAUSE = re.compile(
    rf"""(?: (?!{_NEW_SUBJECT}) [htudxbynprfokiqae]
           | A | &a
           | E | &e
           | Y | &y
           | (?<=[dtb]) (?:[DT]|&[dt]) (?![htudxbyvnprfoki]*[aec]) | (?<=[xu]) (?:[XU]|&[xu]) (?![a-z]{{2}}|[aec])   # one more noun in a list
           | (?<=a) (?:X|&x) (?![tdh]|[xudb]*[ki]*[aec])  # one more description
         )*""",
    re.VERBOSE,
)
_LEAD = re.compile(r"(?:[ikqfp,]|o(?=[k,]))*")
_OBJECT = re.compile(r"h*[tudxb](?:[tudbh]|p[tudhx]|(?:[TD]|&[td])(?![tud]*[ki]*[ac]))*")
_LATE_SUBJECT = re.compile("i*h?[tud]")


def _noun_phrase_before(letters: str) -> Reach:
    found = _NOUN_PHRASE.search(letters)
    if not found:
        return None
    start, end = found.span(1)
    topic = _FIRST_TOPIC.search(letters, start, end)
    if topic and topic.start() - start > 1:
        start = topic.start()
    return (start, end) if _CONTENT.search(letters, start, end) else None


def _subject_before(letters: str) -> int:
    """`letters` end with the first word of the predicate. Returns where its clause starts."""
    stop = len(letters) - 1
    found = _SUBJECT.search(letters, 0, stop)
    if not found:
        return stop
    start = found.start()
    if letters[-1] == "e":
        subject = _FIRST_DEFINITE.search(letters, start) or _FIRST_TOPIC.search(letters, start)
        return subject.start() if subject and stop - subject.start() < 4 else stop
    if (topic := _FIRST_TOPIC.search(letters, start)) and topic.start() - start > 1:
        return topic.start()
    return start


def _rest_of_clause(letters: str) -> int:
    """`letters` start with the last word of the predicate. Returns how many more belong."""
    end = _REST_OF_CLAUSE.match(letters, 1).end()  # type: ignore[union-attr]
    return len(letters[1:end].rstrip(_EDGE))


def _clause_after(letters: str) -> Reach:
    start = _LEAD.match(letters).end()  # type: ignore[union-attr]
    if start == len(letters) or letters[start] in ".&cgorv" or letters[start].isupper():
        return None
    end = start + 1 + _rest_of_clause(letters[start:])
    return (start, end) if _CONTENT.search(letters, start, end) else None


def _noun_phrase_after(letters: str) -> Reach:
    start = _LEAD.match(letters).end()  # type: ignore[union-attr]
    found = _OBJECT.match(letters, start)
    if not found or "," in letters[:start] or re.match("[ki]*[ac]", letters[found.end() :]):
        return None
    return start, start + len(found[0].rstrip(_EDGE))


def _subject_after(letters: str) -> Reach:
    return _noun_phrase_after(letters) if _LATE_SUBJECT.match(letters) else None


def trim(letters: str) -> Reach:
    start, end = len(letters) - len(letters.lstrip("kKq&i")), len(letters.rstrip("kKq&i"))
    return (start, end) if _CONTENT.search(letters) else None


noun_phrase_before = Memo(_noun_phrase_before)
subject_before = Memo(_subject_before)
rest_of_clause = Memo(_rest_of_clause)
clause_after = Memo(_clause_after)
noun_phrase_after = Memo(_noun_phrase_after)
subject_after = Memo(_subject_after)
