"""YAML as a tree of strings with line numbers. Nothing in it is ever constructed or run."""

from typing import Any

import regex
import yaml

MAX_FILE_BYTES = 5_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 20

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Right-to-left editors slip direction marks and no-break spaces into the indentation.
_INDENT = regex.compile(r"^[ \-]*[\p{Cf}\u00a0][ \-\p{Cf}\u00a0]*", regex.MULTILINE)
_UNSEEN = regex.compile(r"\p{Cf}")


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


def marked_lines(text: str) -> list[int]:
    """The lines with an invisible character before their key or value."""
    if not _INDENT.search(text):
        return []
    return [number for number, line in enumerate(text.split("\n"), 1) if _INDENT.match(line)]


def parse_tree(text: str) -> Node | None:
    if len(text) > MAX_FILE_BYTES:
        raise YamlFault(1, *too_large())
    text = _INDENT.sub(lambda found: _UNSEEN.sub("", found[0]).replace("\u00a0", " "), text)
    try:
        return _build(text)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.splitlines()) from None
    except (yaml.YAMLError, UnicodeError):
        control = regex.search(r"[^\P{Cc}\t\r\n]|[\p{Cs}\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        raise YamlFault(line, "the line holds a control character.", "Type it again.") from None


def _build(text: str) -> Node | None:
    top = Node([], 1)
    open_nodes = [top]
    anchors: dict[str, Node] = {}
    n_values = 0
    for event in yaml.parse(text, _LOADER):
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, not event.style, event.end_mark.line >= line)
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


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlFault:
    mark = error.problem_mark
    if error.context_mark and "quoted scalar" in (error.context or ""):
        mark = error.context_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[number]
    if "\t" in line:
        fix = "Indent with spaces, not tabs."
    elif regex.match(r"\s*(-|\w+:)\s+[\[{]", line):
        fix = "A line that starts with [ or { needs quotes around all of it."
    elif "escape" in (error.problem or ""):
        fix = "Use single quotes around text with a backslash."
    elif "quoted scalar" in (error.context or ""):
        fix = "Close the quotes."
    else:
        fix = "Check the indentation, and put quotes around text that holds a colon."
    return YamlFault(number + 1, f"this is not valid YAML ({error.problem}).", fix)
