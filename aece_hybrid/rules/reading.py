"""Reading one rule file, with the line of every value and every problem at once."""

from dataclasses import dataclass
from typing import Any

import regex
from msgspec import inspect

from aece_hybrid.rules.problems import Problem, choose_from, quote
from aece_hybrid.rules.schema import VERSION, FileSpec, RuleSpec
from aece_hybrid.rules.yaml_tree import Node, parse_tree

_CONTROL = regex.compile(r"\p{Cc}")
_COMMA = regex.compile(r"\S\s*[،,؛]\s*\S|\p{L}\s*[،,؛]$")
# Signs that were meant as YAML, and that YAML leaves in the word.
_STRAY_SIGNS = {
    regex.compile(r"^[-–—•]\s*\p{L}"): 'Start the line with one "-" and a space.',
    regex.compile(r"^[“”„«‘’].+[“”»‘’]$"): "Remove these quote marks, or type straight ones.",
    regex.compile(r"\p{L}#"): "Put a space before the # of a comment.",
}
_BOOLEANS = {"yes", "no", "on", "off", "true", "false"}
_WORD_LISTS = {"cues", "unless", "stop_at", "disable", "emotions", "lists"}
_FIELDS: dict[type, dict[str, inspect.Type]] = {
    spec: {field.name: field.type for field in inspect.type_info(spec).fields}  # type: ignore[attr-defined]
    for spec in (FileSpec, RuleSpec)
}


class Located(str):
    """A value that remembers its line."""

    line: int


def line_of(value: str) -> int:
    return getattr(value, "line", 1)


@dataclass(slots=True)
class RuleFile:
    path: str
    spec: FileSpec
    problems: list[Problem]
    bundled: bool = False


def read_rule_file(path: str, text: str, *, bundled: bool = False) -> RuleFile:
    """Read as much of `text` as makes sense."""
    root, problems = parse_tree(path, text)
    spec = FileSpec() if root is None else _Reader(path, problems).file(root)
    return RuleFile(path, spec, problems, bundled)


def _stray_sign_fix(text: str) -> str | None:
    if text.isalpha():
        return None
    return next((fix for sign, fix in _STRAY_SIGNS.items() if sign.search(text)), None)


class _Reader:
    def __init__(self, path: str, problems: list[Problem]) -> None:
        self.path = path
        self.problems = problems

    def report(self, node: Node, message: str, fix: str, *, fatal: bool = True) -> None:
        self.problems.append(Problem(self.path, node.line, message, fix, fatal))

    def file(self, root: Node) -> FileSpec:
        if not isinstance(root.value, dict):
            self.report(root, "a rule file holds named sections.", 'Start it with "rules:".')
            return FileSpec()
        for key, node in root.value.items():
            text = node.value if isinstance(node.value, str) else ""
            if key.value == "version" and text.isdecimal() and float(text) > VERSION:
                message = f"this file needs version {text} of the rule language, not {VERSION}."
                self.report(node, message, "Upgrade aece_hybrid.")
                return FileSpec()
        return FileSpec(**self.fields(root, FileSpec))

    def rule(self, node: Node) -> RuleSpec | None:
        if not isinstance(node.value, dict):
            self.report(node, "this is not a rule.", 'Start each rule with "- id: its-name".')
            return None
        n_problems = len(self.problems)
        fields = self.fields(node, RuleSpec)
        written = [key.value for key in node.value]
        needed = {
            "id": "id: my-rule",
            "position": "position: follow (or precede, between, either, fact)",
        }
        if fields.get("action") != "block":
            needed["emotion"] = "emotion: joy"
        if not fields.get("regex"):
            needed["cues"] = "cues: and one cue to a line below it"
        failed = any(problem.fatal for problem in self.problems[n_problems:])
        for name, sample in needed.items():
            if not fields.get(name) and not (failed and name in written):
                self.report(node, f'the rule has no "{name}".', f"Add {sample}.")
        # With these two, the rest can still be checked.
        return RuleSpec(**fields) if fields.get("id") and "position" in fields else None

    def entries(self, mapping: Node) -> dict[str, tuple[Node, Node]]:
        entries: dict[str, tuple[Node, Node]] = {}
        for key, node in mapping.value.items():
            name = key.value if isinstance(key.value, str) else "[...]"
            if name in entries:
                message = f"{quote(name)} is also on line {entries[name][0].line}."
                self.report(key, message, 'Merge the two, or start a new rule with "- id:".')
            else:
                entries[name] = key, node
        return entries

    def fields(self, mapping: Node, spec: type) -> dict[str, Any]:
        types = _FIELDS[spec]
        fields = {}
        for name, (key, node) in self.entries(mapping).items():
            if name not in types:
                misplaced = spec is FileSpec and name in _FIELDS[RuleSpec]
                fix = (
                    'Indent it in a rule, below "rules:".'
                    if misplaced
                    else choose_from(name, types)
                )
                self.report(key, f"unknown key {quote(name)}.", fix)
            elif node.value != "" and (value := self.value(name, node, types[name])) is not None:
                fields[name] = value
        return fields

    def value(self, name: str, node: Node, kind: inspect.Type) -> Any:
        while isinstance(kind, inspect.Metadata):
            kind = kind.type
        if name == "rules":
            if isinstance(node.value, list):
                return [rule for item in node.value if (rule := self.rule(item))]
            self.report(node, '"rules" must be a list.', 'Start each rule with "- id: its-name".')
        elif name == "lists":
            if isinstance(node.value, dict):
                entries = self.entries(node).items()
                return {title: self.lines(name, words) for title, (_, words) in entries}
            self.report(node, "the word lists have no names.", 'Put "my-list:" above the words.')
        elif isinstance(kind, inspect.ListType):
            return self.lines(name, node)
        elif not isinstance(node.value, str):
            self.report(node, f'"{name}" takes one value.', f'Write it as "{name}: value".')
        else:
            return self.scalar(name, node, kind)
        return None

    def scalar(self, name: str, node: Node, kind: inspect.Type) -> Any:
        text = self.text(node, node.value.strip())
        if isinstance(kind, inspect.LiteralType):
            if text in kind.values:
                return str(text)
            self.report(
                node, f"unknown {name} {quote(text)}.", choose_from(text, map(str, kind.values))
            )
        elif isinstance(kind, inspect.IntType | inspect.FloatType):
            whole = isinstance(kind, inspect.IntType)
            low, high = kind.gt if kind.ge is None else kind.ge, kind.le
            try:
                number = int(text) if whole else float(text.replace("٫", "."))
                if low <= number <= high and number != kind.gt:  # type: ignore[operator]
                    return number
            except ValueError:
                pass
            wanted = f"a whole number from {low}" if whole else f"a number above {low:g}, up"
            self.report(node, f'"{name}" cannot be {quote(text)}.', f"Use {wanted} to {high:g}.")
        else:
            return text
        return None

    def text(self, node: Node, value: str) -> Located:
        if node.plain and value.lower() in _BOOLEANS:
            message = f"YAML tools read {value} as true or false."
            self.report(node, message, f'Put it in quotes: "{value}".', fatal=False)
        located = Located(value)
        located.line = node.line
        return located

    def lines(self, name: str, node: Node) -> list[str]:
        items = node.value if isinstance(node.value, list) else [node]
        lines: list[str] = []
        for item in items:
            text = item.value
            if isinstance(text, list):
                message = "a line that starts with [ is a list to YAML."
                self.report(item, message, "Put the whole line in quotes.")
            elif isinstance(text, dict):
                message = "a colon or a { makes this line a mapping to YAML."
                self.report(
                    item, message, "Put the whole line in quotes, or check its indentation."
                )
            elif name not in _WORD_LISTS and name != "regex":
                lines.append(self.text(item, text.strip()))
            elif item.folded:
                message = f"several lines run together as {quote(text)}."
                self.report(item, message, 'Start each with "- ", indented like the others.')
            elif _CONTROL.search(text):
                message = f"{quote(text)} holds a control character: in double quotes, \\b is one."
                self.report(item, message, "Use single quotes.")
            elif name != "regex" and _COMMA.search(text):
                message = f"the list holds {quote(text)} as one item."
                self.report(item, message, "Put each on its own line, with no comma.")
            elif item.plain and name != "regex" and (fix := _stray_sign_fix(text)):
                self.report(item, f"the signs in {quote(text)} would be taken as part of it.", fix)
            elif text:
                lines.append(self.text(item, text))
        return lines
