"""The user's values as JSON and as text."""

from datetime import date, time
from typing import Any

import msgspec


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
