"""Giving each cue its cause."""

from aece_hybrid.rules import grammar
from aece_hybrid.rules.hits import Hit, Scan
from aece_hybrid.rules.match import Match
from aece_hybrid.rules.rule import Rule

Range = tuple[int, int] | None

_SUBJECTS = frozenset("tudTUD")
_MATCHED = frozenset("acegACEG")
_SLACK = 4  # linkers and intensifiers between a cue and its cause, or a look at the next clause


def mark_hits(scan: Scan) -> str:
    """The text's letters, with those of the winning hits overwritten."""
    letters = scan.shapes.copy()
    for hit in scan.hits:
        shape, start = hit.rule.shape, hit.start
        if hit.end - start > 1:
            letters[start + 1 : hit.end] = shape * (hit.end - start - 1)
            letters[hit.head_end : hit.tail_start] = scan.shapes[hit.head_end : hit.tail_start]
        letters[start] = shape.upper() if letters[start].isupper() else shape
    return "".join(letters)


def new_match(hit: Hit, cause: Range, shapes: list[str]) -> Match:
    rule = hit.rule
    cue_end = hit.head_end or hit.end
    while cue_end - hit.start > 1 and shapes[cue_end - 1] == "i" and rule.position != "fact":
        cue_end -= 1
    start, end = cause or (hit.start, hit.start)
    return Match(
        rule.id,
        rule.position,
        rule.negated if hit.negated else rule.emotion,
        rule.spec.confidence,
        hit.start,
        cue_end,
        start,
        end,
        hit.negated,
        False,
        rule.spec.action,
        hit.tail_start,
        hit.end if hit.tail_start else 0,
    )


def _before(hit: Hit, letters: str, floor: int) -> Range:
    limit = hit.rule.spec.max_before
    low = max(floor, hit.low, hit.start - limit - _SLACK)
    low = letters.rfind(".", low, hit.start) + 1 or low
    reach = grammar.noun_phrase_before[letters[low : hit.start]]
    if reach and reach[1] - reach[0] > limit:
        low += reach[1] - limit
        reach = grammar.noun_phrase_before[letters[low : hit.start]]
    return reach and (low + reach[0], low + reach[1])


def _may_be_title(hit: Hit, letters: str) -> bool:
    """Whether a cue that stands alone may point past the punctuation after it."""
    if hit.rule.position == "either":
        return not hit.start and hit.rule.shape == "c"
    return not hit.start or letters[hit.start - 1] == "."


def _after(hit: Hit, letters: str) -> Range:
    rule, low = hit.rule, hit.end
    limit = rule.spec.max_after
    window = letters[low : min(hit.high, low + limit + _SLACK)]
    window, _, rest = window.partition(".")
    if rest and not window.strip("i") and _may_be_title(hit, letters):
        low += len(window) + 1
        window = rest.partition(".")[0]
        if rule.position == "either" and not _MATCHED.isdisjoint(window):
            return None
    if rule.takes_clause:
        reach = grammar.clause_after[window]
    elif rule.spec.takes == "subject":
        reach = grammar.subject_after[window]
    else:
        reach = grammar.noun_phrase_after[window]
    if not reach or not limit:
        return None
    return low + reach[0], low + _clip(window, reach[0], reach[1], limit)


def _clip(letters: str, start: int, end: int, limit: int) -> int:
    if end - start <= limit:
        return end
    return start + len(letters[start : start + limit].rstrip("kKq&"))


def _clause_around(hit: Hit, letters: str, floor: int) -> Range:
    spec, start = hit.rule.spec, hit.start
    if letters[start].islower():
        low = max(floor, hit.low, start - spec.max_before)
        low = letters.rfind(".", low, start) + 1 or low
        start = low + grammar.subject_before[letters[low : start + 1]]
    window = letters[hit.end - 1 : min(hit.high, hit.end + spec.max_after + _SLACK)]
    end = hit.end + grammar.rest_of_clause[window.partition(".")[0]]
    return start, _clip(letters, hit.end, end, spec.max_after)


def cause_of(hit: Hit, letters: str, floor: int) -> Range:
    """The cause that `hit` points at, no further left than `floor`."""
    position = hit.rule.position
    if position == "fact":
        return _clause_around(hit, letters, floor)
    if position == "either":
        if hit.rule.shape == "c":
            return _before(hit, letters, floor) or _after(hit, letters)
        return _after(hit, letters) or _before(hit, letters, floor)
    if position == "follow":
        return _before(hit, letters, floor)
    if position == "precede":
        return _after(hit, letters)
    reach = grammar.trim(letters[hit.head_end : hit.tail_start])
    return reach and (hit.head_end + reach[0], hit.head_end + reach[1])


def objection(hit: Hit, cause: tuple[int, int], letters: str) -> str:
    """The option of the rule, if any, that refuses this candidate."""
    spec = hit.rule.spec
    if cause[1] - cause[0] > spec.max_words:
        return "max_words"
    if spec.subject == "required" and _SUBJECTS.isdisjoint(letters[cause[0] : hit.start]):
        return "subject"
    return ""


def _shares_cause(hit: Hit, letters: str, floor: int, owner: Match, owner_rule: Rule) -> bool:
    """Whether `hit` lies in the latest cause, or is a cue right after it."""
    if hit.start < owner.end:
        return True
    if hit.rule.shape != "c" or hit.start - floor >= _SLACK:
        return False
    if letters[floor : hit.start].strip("ik&"):
        return False
    # Of several cues in a row the nearest counts, unless a later one overrules its kind.
    return floor == owner.end or (floor == owner.cue_end and hit.rule.tier > owner_rule.tier)


def attach_causes(scan: Scan, letters: str) -> list[Match]:
    """One match for each winning hit. Of those that share a cause, one is chosen."""
    matches = []
    latest: tuple[Match, Rule] | None = None  # what holds the latest cause
    floor = 0
    for hit in scan.hits:
        rule = hit.rule
        if latest and _shares_cause(hit, letters, floor, *latest):
            owner, owner_rule = latest
            if hit.start < owner.end < hit.end:
                owner.end = hit.end
            match = new_match(hit, (owner.start, owner.end), scan.shapes)
            explains_fact = rule.shape == "c" and owner.position == "fact"
            wins = rule.rank > owner_rule.rank or (explains_fact and rule.rank == owner_rule.rank)
            if wins:
                owner.chosen = False
            floor = max(hit.end, match.end)
        else:
            cause = cause_of(hit, letters, floor)
            wins = cause is not None and not objection(hit, cause, letters)
            match = new_match(hit, cause, scan.shapes)
            if wins:
                floor = max(hit.end, match.end)
            else:
                match.action = "suggest"
                if rule.position != "fact":
                    floor = hit.end
        if wins:
            match.chosen = match.action != "block"
            latest = match, rule
        matches.append(match)
    return matches


def alternatives(scan: Scan, letters: str, matches: list[Match]) -> list[Match]:
    """The candidates that `attach_causes` passed over: other sides, and losers of overlaps."""
    others = []
    for hit, match in zip(scan.hits, matches, strict=True):
        if hit.rule.position == "either" and match.end > match.start and match.action != "block":
            other = _after(hit, letters) if match.end <= hit.start else _before(hit, letters, 0)
            if other:
                others.append(new_match(hit, other, scan.shapes))
    for hit in scan.losers:
        if hit.rule.spec.action != "block":
            others.append(new_match(hit, cause_of(hit, letters, 0), scan.shapes))
    return others
