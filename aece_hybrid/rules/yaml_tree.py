"""YAML as a tree of strings with line numbers. Nothing in it is ever constructed or run."""

import re
from typing import Any

import yaml

from aece_hybrid.rules.problems import Problem

MAX_FILE_BYTES = 5_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 20

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Right-to-left editors slip these in anywhere, and YAML would read them as part of a key.
_MARK = r"[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
_MARKS = re.compile(_MARK)
_MARKED_KEY = re.compile(rf"[ -]*+\w*+{_MARK}(?:[\w -]|{_MARK})*+:")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# YAML takes these slips for plain text, and may fail only some lines later.
_SLIPS = {
    re.compile(r"^( *)(?:-(?=[^\s-])|[–—•] *)"): (r"\1- ", 'Start the line with "-" and a space.'),
    re.compile(r"^( *(?:- +)?(?!lemma|pos:)[a-z_]+):(?=\S)"): (
        r"\1: ",
        "Put a space after the colon.",
    ),
}
_SLIP_REACH = 4
_MAX_RETRIES = 20


class YamlFault(Exception):
    """The text is no usable YAML. The arguments are a line, a message and a fix."""


class Node:
    """A string, a list of nodes, or a dict of nodes in which a repeated key stays repeated."""

    __slots__ = ("folded", "line", "plain", "size", "value")

    def __init__(self, value: Any, line: int, plain: bool = False, folded: bool = False) -> None:
        self.value = value
        self.line = line
        self.plain = plain  # written without quotes
        self.folded = folded  # written over several lines
        self.size = 1  # values inside, with aliases counted in full


def too_large() -> tuple[str, str]:
    return f"the file is over the limit of {MAX_FILE_BYTES // 10**6} MB.", "Split it into several."


def parse_tree(path: str, text: str) -> tuple[Node | None, list[Problem]]:
    """The tree, or None if there is none, and the problems met on the way."""
    if len(text) > MAX_FILE_BYTES:
        return None, [Problem(path, 1, *too_large())]
    lines = re.split("\r\n|\r|\n", text.removeprefix("\ufeff").replace("\u00a0", " "))
    problems = []
    if _MARKS.search(text):
        for number, line in enumerate(lines, 1):
            if _MARKED_KEY.match(line):
                message = "an invisible direction mark is part of this key."
                fix = "Delete the line's start and type it again."
                problems.append(Problem(path, number, message, fix, fatal=False))
        lines = [_MARKS.sub("", line) for line in lines]
    for _ in range(_MAX_RETRIES):
        try:
            return _build("\n".join(lines)), problems
        except YamlFault as fault:
            problems.append(Problem(path, *fault.args))
        except yaml.MarkedYAMLError as error:
            number, fix, mended = _diagnose(error, lines)
            problems.append(
                Problem(path, number, f"this is not valid YAML ({error.problem}).", fix)
            )
            if mended != lines[number - 1]:
                lines[number - 1] = mended  # so that the problems further down show too
                continue
        except yaml.YAMLError, UnicodeError:
            number = next((n for n, line in enumerate(lines, 1) if _CONTROL.search(line)), 1)
            problems.append(Problem(path, number, "a control character is here.", "Delete it."))
        break
    return None, problems


def _build(text: str) -> Node | None:
    top = Node([], 1)
    open_nodes = [top]
    anchors: dict[str, Node] = {}
    n_values = 0
    event: Any
    for event in yaml.parse(text, _LOADER):
        line, last_line = event.start_mark.line + 1, event.end_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, not event.style, last_line > line)
            node.size += len(event.value) // 50
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Node([], line)
            node.size = MAX_VALUES + 1  # until it closes, an alias to it would be a loop
        elif isinstance(event, yaml.CollectionEndEvent):
            node = open_nodes.pop()
            node.size = 1 + sum(child.size for child in node.value)
            if isinstance(event, yaml.MappingEndEvent):
                node.value = dict(zip(node.value[::2], node.value[1::2], strict=True))
            continue
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise YamlFault(line, "YAML reads * as an alias.", "Put the value in quotes.")
            node = anchors[event.anchor]
            n_values += node.size
            if n_values > MAX_VALUES:
                message = f"aliases repeat more than {MAX_VALUES:,} values."
                raise YamlFault(line, message, "Use a named word list instead.")
            open_nodes[-1].value.append(node)
            continue
        else:
            continue
        n_values += 1
        if n_values > MAX_VALUES:
            raise YamlFault(line, f"the file holds over {MAX_VALUES:,} values.", "Split it.")
        if event.tag:
            raise YamlFault(
                line, "YAML reads ! as a tag.", "Remove it, or put the value in quotes."
            )
        if event.anchor:
            anchors[event.anchor] = node
        open_nodes[-1].value.append(node)
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append(node)
            if len(open_nodes) > MAX_DEPTH:
                raise YamlFault(line, "the values are nested too deeply.", "Check the brackets.")
    documents = [node for node in top.value if node.value != ""]
    if len(documents) > 1:
        raise YamlFault(documents[1].line, "a second document starts here.", 'Remove the "---".')
    return documents[0] if documents else None


def _diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str, str]:
    """The faulty line's number, the fix, and the line as it was probably meant."""
    in_quotes = "quoted scalar" in (error.context or "")
    in_key = "simple key" in (error.context or "")
    mark = error.context_mark if in_quotes or in_key else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    for slip, (mended, fix) in _SLIPS.items():
        for at in range(max(index - _SLIP_REACH, 0), index + 1):
            if not in_quotes and slip.match(lines[at]):
                return at + 1, fix, slip.sub(mended, lines[at])
    line = lines[index]
    if "\t" in line:
        return index + 1, "Indent with spaces, not tabs.", line
    if line.startswith("```"):
        return index + 1, "Delete the ``` line, which belongs to the page that it came from.", ""
    item = re.match(r"(\s*(?:-|\w+:) +)(.+)", line)
    quoted = item[1] + "'" + item[2].strip("\"'").replace("'", "''") + "'" if item else line
    if item and item[2][0] in "[{":
        return index + 1, "A line that starts with [ or { needs quotes around all of it.", quoted
    if item and (late := re.fullmatch(r'(".*)"( *=>.*)', item[2])):
        return index + 1, "Put the => inside the quotes.", f'{item[1]}{late[1]}{late[2]}"'
    if "escape" in (error.problem or "") or "hex" in (error.problem or ""):
        return index + 1, "Use single quotes around text with a backslash.", quoted
    if in_quotes:
        return index + 1, "Close the quotes.", quoted
    return index + 1, "Check the indentation, and the quotes here and on the line above.", line
