"""What a rule file may hold. The reader and the published JSON Schema both follow these types."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from aece_hybrid.causes import EMOTIONS
from aece_hybrid.rules.match import Action, Position

VERSION = 1
MAX_SCOPE = 50

Lines = list[str]
Scope = Annotated[int, Meta(ge=0, le=MAX_SCOPE)]
Inflection = Literal["auto", "noun", "verb", "none"]


def _about(description: str, examples: list[str] | None = None) -> Meta:
    return Meta(description=description, examples=examples)


class RuleSpec(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """One rule: its cues, where they stand, and the emotion that they signal."""

    id: Annotated[str, _about("The rule's name. A bundled rule of the same name is replaced.")]
    position: Annotated[Position, _about("Where the cue stands. A fact is part of its cause.")]
    emotion: Annotated[str, _about("Needed unless the rule blocks.", list(EMOTIONS))] = ""
    cues: Annotated[
        Lines, _about("One to a line: (optional), this/that, <list>, ... for a gap.")
    ] = []
    regex: Annotated[Lines, _about("Regular expressions over normalised words.")] = []
    inflect: Annotated[Inflection, _about("Which prefixes and endings a cue may take.")] = "auto"
    negated: Annotated[
        str, _about('The emotion after a negator, or "cancel".', [*EMOTIONS, "cancel"])
    ] = ""
    unless: Annotated[
        Lines, _about("Pseudo-cues: phrases inside which the cue does not count.")
    ] = []
    stop_at: Annotated[Lines, _about("Words that this rule's causes do not cross.")] = []
    max_before: Annotated[Scope, _about("The most words of cause before the cue.")] = 8
    max_after: Annotated[Scope, _about("The most words of cause after the cue.")] = 12
    max_words: Annotated[Scope, _about("A longer candidate is dropped, not cut short.")] = MAX_SCOPE
    prefer: Annotated[
        Literal["before", "after"], _about("Where an `either` rule looks first for its cause.")
    ] = "before"
    takes: Annotated[
        Literal["auto", "subject", "phrase", "clause"],
        _about("What follows the cue: its own subject, any noun phrase, or a whole clause."),
    ] = "auto"
    subject: Annotated[
        Literal["optional", "required"], _about("Whether a fact counts with no subject before it.")
    ] = "optional"
    priority: Annotated[
        int, Meta(ge=-100, le=100), _about("The higher one wins when rules want the same words.")
    ] = 0
    confidence: Annotated[
        float, Meta(gt=0, le=1), _about("How often the rule is right. It is the cause's score.")
    ] = 1.0
    action: Annotated[Action, _about("`force` and `block` overrule the neural model.")] = "suggest"
    note: Annotated[str, _about("Anything that the next reader should know.")] = ""
    examples: Annotated[Lines, _about("Quoted texts, with the cause in [brackets].")] = []
    counter_examples: Annotated[Lines, _about("Texts in which the rule must find no cause.")] = []
    known_failures: Annotated[Lines, _about("Examples that the rule still gets wrong.")] = []


class FileSpec(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A file of rules and word lists for aece_hybrid."""

    version: Annotated[int, Meta(ge=1, le=VERSION), _about("The rule language's version.")] = 1
    rules: Annotated[list[RuleSpec], _about("The rules.")] = []
    lists: Annotated[
        dict[str, Lines], _about("Word lists by name. Lists of one name are joined.")
    ] = {}
    disable: Annotated[Lines, _about("The ids of rules to switch off.")] = []
    emotions: Annotated[Lines, _about("Emotions that rules may name besides the usual six.")] = []
    morphology: Annotated[
        str, _about("The camel-tools database: a built-in name, or a file beside this one.")
    ] = ""


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(
        FileSpec
    )
