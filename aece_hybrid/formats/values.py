"""The user's values as JSON and as text."""

import re
from datetime import date, time
from typing import Any

import msgspec

_FORMULA_START = re.compile(r"[-+@\t\r]|\s*=")
_HARMLESS = re.compile(r"[-+]?[\d.,]*([eE][-+]?\d+)?%?|-+")


def _spelled(value: Any) -> str:
    return value.isoformat() if isinstance(value, date | time) else str(value)


JSON = msgspec.json.Encoder(enc_hook=_spelled, decimal_format="number")


def as_text(value: Any) -> str:
    """A value for a cell that holds only text. Lists and objects are written as JSON."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, list | dict | bool | bytes):
        return JSON.encode(value).decode().strip('"')
    return str(value)


def guarded(value: Any) -> str:
    """A CSV cell. A spreadsheet takes one that starts with an apostrophe as text, not a formula."""
    text = as_text(value)
    return f"'{text}" if _FORMULA_START.match(text) and not _HARMLESS.fullmatch(text) else text


def unguarded(value: Any) -> str:
    """A cell's text as it was before `guarded`."""
    text = as_text(value)
    return text[1:] if text[:1] == "'" and _FORMULA_START.match(text, 1) else text
