"""Adding a cue, an example or a rule to YAML text, and leaving every other line as it is."""

import json
import re
from collections.abc import Iterator
from itertools import count

from aece_hybrid.causes import Span
from aece_hybrid.errors import AeceError
from aece_hybrid.evaluation.metrics import touched
from aece_hybrid.rules.reading import read_rule_file
from aece_hybrid.rules.yaml_tree import Node, parse_tree
from aece_hybrid.text import LINE_BREAK, Words, is_word, split_words

_PLAIN = re.compile(r"[\u0621-\u0652][\u0621-\u0652 ]*")
_DASH = re.compile(r" *- +")
# These mean something in a cue or an example.
_NOTATION = str.maketrans(dict.fromkeys("()[]{}<>|*\\/,،؛:", " "))
_BRACKETS = str.maketrans("[]{}", "()()")
_CLAUSE_ENDS = {LINE_BREAK, ".", "..", "!", "?", ","}
_CONTEXT_WORDS = 12


def value_from(text: str, start: int, end: int, key: str) -> str:
    """A selection in a review, grown to whole words, as an entry for a rule's list `key`."""
    words = split_words(text)
    selected = touched(words.starts, words.ends, Span(start, end, ""))
    written = words.span(selected.start, selected.stop).text if selected else ""
    cue = " ".join(written.translate(_NOTATION).split()).strip(' .!?؟"')
    if not cue:
        raise AeceError("select one or more words")
    if key == "examples":
        return _example(words, selected.start, selected.stop)
    return cue if key == "cues" else " ".join(written.translate(_BRACKETS).split())


def _example(words: Words, first: int, stop: int) -> str:
    """The clause around some words, with them in brackets as the cause."""
    while stop - first > 1 and not is_word(words.forms[stop - 1]):
        stop -= 1
    while stop - first > 1 and not is_word(words.forms[first]):
        first += 1
    low, high = first, stop
    while low > max(0, first - _CONTEXT_WORDS) and words.forms[low - 1] not in _CLAUSE_ENDS:
        low -= 1
    while high < min(len(words), stop + _CONTEXT_WORDS) and words.forms[high] not in _CLAUSE_ENDS:
        high += 1
    cause, sentence = words.span(first, stop), words.span(low, high)
    parts = (
        words.text[sentence.start : cause.start],
        cause.text,
        words.text[cause.end : sentence.end],
    )
    return " ".join("{}[{}]{}".format(*(part.translate(_BRACKETS) for part in parts)).split())


def _scalar(value: str) -> str:
    return value if _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)


def _entry(mapping: Node | None, name: str) -> tuple[Node, Node] | None:
    entries = mapping.value.items() if mapping and isinstance(mapping.value, dict) else ()
    return next(((key, node) for key, node in entries if key.value == name), None)


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node.value, dict):
        for pair in node.value.items():
            yield from (inner for part in pair for inner in _nodes(part))
    elif isinstance(node.value, list):
        yield from (inner for item in node.value for inner in _nodes(item))


class _Document:
    def __init__(self, text: str) -> None:
        self.root, problems = parse_tree("", text)
        for problem in problems:
            if problem.fatal:
                raise AeceError(f"mend line {problem.line} first: {problem.message}")
        self.lines = text.removesuffix("\n").split("\n") if text else []

    def end_of(self, node: Node) -> int:
        """How many lines there are up to the end of `node`, less the comments on what follows."""
        last = max(inner.line for inner in _nodes(node))
        later = (each.line - 1 for each in _nodes(self.root or node) if each.line > last)
        end = min(later, default=len(self.lines))
        while end > last and self.lines[end - 1].strip()[:1] in ("", "#"):
            end -= 1
        return min(end, len(self.lines))

    def dash_of(self, items: Node, default: str) -> str:
        """What the items of a list start with."""
        dash = _DASH.match(self.lines[items.line - 1]) if isinstance(items.value, list) else None
        return dash[0] if dash else default

    def insert(self, at: int, lines: list[str]) -> tuple[str, int]:
        self.lines[at:at] = lines
        return "\n".join(self.lines) + "\n", at + len(lines)


def _add_item(document: _Document, rule: Node, key: str, value: str) -> tuple[str, int]:
    lines = document.lines
    indent = " " * len(lines[rule.line - 1].partition(next(iter(rule.value)).value)[0])
    lists = (document.dash_of(node, "") for node in rule.value.values() if node.line > rule.line)
    dash = next(filter(None, lists), f"{indent}  - ")
    if (entry := _entry(rule, key)) is None:
        return document.insert(document.end_of(rule), [f"{indent}{key}:", dash + _scalar(value)])
    name, items = entry
    head, colon, rest = lines[items.line - 1].partition(f"{key}:")
    if isinstance(items.value, list) and not document.dash_of(items, ""):
        line = lines.pop(items.line - 1)
        opening = line.find("[") + 1
        item = _scalar(value) + ", " * bool(items.value)
        return document.insert(items.line - 1, [line[:opening] + item + line[opening:]])
    if isinstance(items.value, str) and items.value:
        lines[items.line - 1] = head + colon
        return document.insert(name.line, [dash + rest.strip(), dash + _scalar(value)])
    return document.insert(document.end_of(items), [document.dash_of(items, dash) + _scalar(value)])


def add_to_rule(text: str, rule_id: str, key: str, value: str) -> tuple[str, int]:
    """`text` with `value` in a rule's list `key`, and the number of the line that holds it."""
    document = _Document(text)
    before = read_rule_file("", text).spec
    wanted = next((spec for spec in before.rules if spec.id == rule_id), None)
    _, rules = _entry(document.root, "rules") or (None, Node([], 1))
    named = ((rule, _entry(rule, "id")) for rule in rules.value if isinstance(rule, Node))
    rule = next((rule for rule, name in named if name and name[1].value == rule_id), None)
    if wanted is None or rule is None:
        raise AeceError(f'this file has no sound rule "{rule_id}"')
    if value in getattr(wanted, key):
        raise AeceError(f'the rule "{rule_id}" already has "{value}"')
    changed, line = _add_item(document, rule, key, value)
    after = read_rule_file("", changed).spec
    for spec in after.rules:
        if spec.id == rule_id and value in getattr(spec, key):
            getattr(spec, key).remove(value)
            if after == before:
                return changed, line
    raise AeceError(f'the layout of "{rule_id}" is unusual. Add this under {key} by hand: {value}')


def add_rule(text: str, taken: set[str], cue: str, position: str, emotion: str) -> tuple[str, int]:
    """`text` with a new rule for `cue`, and the number of the cue's line."""
    document = _Document(text)
    before = read_rule_file("", text).spec.rules
    taken = taken | {spec.id for spec in before}
    rule_id = next(name for number in count(1) if (name := f"{emotion}-{number}") not in taken)
    lines: list[str] = []
    if entry := _entry(document.root, "rules"):
        key, rules = entry
        if rules.value == []:
            document.lines[key.line - 1] = document.lines[key.line - 1].replace(" []", "", 1)
        at, dash = document.end_of(rules), document.dash_of(rules, "  - ")
        lines += [""] * bool(rules.value)
    else:
        at, dash = len(document.lines), "  - "
        lines.append("rules:")
    fields = f"position: {position}", f"emotion: {emotion}", "cues:", f"  - {_scalar(cue)}"
    lines += [f"{dash}id: {rule_id}", *(" " * len(dash) + field for field in fields)]
    changed, line = document.insert(at, lines)
    after = read_rule_file("", changed).spec.rules
    if not after or after[:-1] != before or after[-1].cues != [cue]:
        raise AeceError("the layout of this file is unusual. Add the rule by hand")
    return changed, line
