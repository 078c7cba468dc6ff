"""What the editor's page may ask. Each request carries its unsaved text, so tabs stay apart."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0)]


class Query(Struct):
    """Check the rules, and list some reviews."""

    file: str
    drafts: dict[str, str] = {}
    """The unsaved text of files, by name."""
    revisions: dict[str, str] = {}
    """The state on disk in which the page last saw each file."""
    view: Literal["matches", "changes", "examples"] = "matches"
    show: str = "file"
    """Which matches: `file`, `all`, `none`, `wrong` or `rule:ID`."""
    search: str = ""
    trial: str = ""
    """A sentence to list ahead of the corpus."""
    limit: Count = 20


class HybridQuery(Struct):
    texts: list[str]
    drafts: dict[str, str] = {}


class Addition(Struct):
    """Add code points `start` to `end` of a review's `text` to the rule file `source`."""

    source: str
    text: str
    start: Count
    end: Count
    key: Literal["cues", "examples", "counter_examples"]
    rule: str = ""
    """Empty for a new rule."""
    position: Literal["either", "follow", "precede", "fact"] = "either"
    emotion: str = "joy"


class Saving(Struct):
    file: str
    text: str
    revision: str
