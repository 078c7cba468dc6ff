"""How far a cause reaches, as patterns over the letters of `shapes`.

Each function takes the letters on one side of a cue and returns offsets into them, or None.
Few strings of letters are common, so each is worked out once.
"""

import re

from aece_hybrid.memo import Memo

Reach = tuple[int, int] | None

_LOOSE_ENDS = "kKq&,.rRpPhHn"
_CONTENT = re.compile("[tudxybaeTUDXYBAE]")
_PREDICATE = re.compile("[aeAE]")
_JOINED_NOUNS = "(?:[hH]*[tuTU][tud]?&?(?=[hH]*[TU]|(?<=&)[tu]))*"  # الموقع والخدمة

_NOUN_PHRASE = re.compile(f"({_JOINED_NOUNS}[htudxbHTUDXB][htudxbprfoy]*?(?<![pr]))[kiqf]*$")
_SUBJECT = re.compile(f"{_JOINED_NOUNS}[htudxbyvnoHTUDXBYVNO][htudxbyvnprfokiq]*$|[iI]+$")
_FIRST_TOPIC = re.compile("(?<![phrb])[hH]*[tuTU]")
_FIRST_DEFINITE = re.compile("(?<![phrb])[hH]*[uU]*[tdTD]")

_NEW_SUBJECT = r"""
    (?<![pheubx]) h?[tu] [tudxb]{0,2} (?:p[tud]{1,2})? o? [ki]* [aec]  # with its own predicate
  | (?<=[ai]) (?: [dx][ki]*c | [tu][tu]?[xy] )                         # right after a description
"""
_SAME_SUBJECT = r"""
    (?:[AY]|&[ay])                                          # one more description or verb
  | (?:E|&e) (?![a-z]{5})                                   # one more short event
  | (?<=a)     (?:X|&x)       (?![tdh]|[xudb]*[ki]*[aec])   # an unlisted description
  | (?<=[dtb]) (?:[DT]|&[dt]) (?![htudxbyvnprfoki]*[aec])   # one more definite noun
  | (?<=[xu])  (?:[XU]|&[xu]) (?![a-z]{2}|[aec])            # one more indefinite noun
"""
_REST_OF_CLAUSE = re.compile(
    f"(?: (?!{_NEW_SUBJECT}) [htudxbynprfokiqae] | {_SAME_SUBJECT} )*", re.VERBOSE
)
_LEAD = re.compile("(?:[ikqfp,]|o(?=[k,]))*")
_OBJECT = re.compile("h*[tudxb](?:[tudbho]|(?<=u)x|p[tudhx]|(?:[TD]|&[td])(?![tud]*[ki]*[ac]))*")
_OWN_PREDICATE = re.compile("[ki]*[ac]")
_LATE_SUBJECT = re.compile("i*h?[tud]")


def _end_of(pattern: re.Pattern[str], letters: str, start: int = 0) -> int:
    found = pattern.match(letters, start)
    return found.end() if found else start


def _from_topic(letters: str, start: int, end: int) -> int:
    """Of the words before the first topic noun, at most one belongs to its phrase."""
    topic = _FIRST_TOPIC.search(letters, start, end)
    return topic.start() if topic and topic.start() - start > 1 else start


def _noun_phrase_before(letters: str) -> Reach:
    found = _NOUN_PHRASE.search(letters)
    if not found or not _CONTENT.search(found[1]):
        return None
    return _from_topic(letters, *found.span(1)), found.end(1)


def _subject_before(letters: str) -> int:
    """`letters` end with the first word of the predicate. Returns where its clause starts."""
    stop = len(letters) - 1
    found = _SUBJECT.search(letters, 0, stop)
    if not found:
        return stop
    start = found.start()
    if letters[-1] != "e":
        return _from_topic(letters, start, stop)
    # A verb often opens its clause, so only a clear subject close by is taken.
    subject = _FIRST_DEFINITE.search(letters, start) or _FIRST_TOPIC.search(letters, start)
    return subject.start() if subject and stop - subject.start() < 4 else stop


def _rest_of_clause(letters: str) -> int:
    """`letters` start with the last word of the predicate. Returns how many more belong."""
    return len(letters[1 : _end_of(_REST_OF_CLAUSE, letters, 1)].rstrip(_LOOSE_ENDS))


def _clause_after(letters: str) -> Reach:
    start = _end_of(_LEAD, letters)
    if start == len(letters) or letters[start] in "&cgor" or letters[start].isupper():
        return None
    clause = letters[start : start + 1 + _rest_of_clause(letters[start:])]
    if not _PREDICATE.search(clause):
        clause = clause.rstrip("i")  # with no description in it, an intensifier is the cue's
    return (start, start + len(clause)) if _CONTENT.search(clause) else None


def _noun_phrase_after(letters: str) -> Reach:
    start = _end_of(_LEAD, letters)
    end = _end_of(_OBJECT, letters, start)
    if start == end or "," in letters[:start] or _OWN_PREDICATE.match(letters, end):
        return None
    return start, start + len(letters[start:end].rstrip(_LOOSE_ENDS))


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
