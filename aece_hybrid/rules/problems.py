"""Faults in rule files, each with its place and its fix."""

from collections.abc import Iterable
from dataclasses import dataclass

from aece_hybrid.errors import AeceError


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    path: str
    line: int
    message: str
    fix: str
    fatal: bool = True
    """If false, the meaning is clear and the rules load all the same."""

    def __str__(self) -> str:
        return str(self.error())

    def error(self) -> AeceError:
        return AeceError(f"{self.message} {self.fix}", self.path, self.line)


def quote(text: str, limit: int = 60) -> str:
    """A user's text, fit for a one-line message."""
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'


def closest(typed: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return "".join(get_close_matches(typed.lower()[:60], list(choices), n=1, cutoff=0.7))


def choose_from(typed: str, choices: Iterable[str]) -> str:
    """The fix for a name that is not one of `choices`."""
    names = list(choices)
    if close := closest(typed, names):
        return f'Did you mean "{close}"?'
    return f"Use one of: {', '.join(names[:25])}{', …' if len(names) > 25 else ''}."
