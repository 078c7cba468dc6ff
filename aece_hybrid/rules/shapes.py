"""One letter for each token, so that the grammar of a cause is a pattern over letters.

A capital means that the word starts with the conjunction و.

    .  punctuation, emoji, line break    ,  boundary word        &  و on its own
    q  quote mark or bracket             k  linker               n  negator
    i  intensifier                       p  preposition          f  filler
    h  demonstrative or quantifier       r  relative pronoun     v  narrating verb
    t  definite topic noun               u  indefinite topic     b  word with ب or ل attached
    d  other definite word               y  other present verb   x  any other word
    o  preposition with a pronoun

Matches then overwrite their tokens:

    a  fact        e  fact that governs the next word
    c  cue that may follow its cause     g  cue that precedes its cause
"""

from aece_hybrid.rules.inflection import Reading
from aece_hybrid.rules.match import Role
from aece_hybrid.text import is_word

TOPICS = "topics"
LIST_SHAPES = {
    TOPICS: "u",
    "plain-words": "x",
    "narration": "v",
    "relatives": "r",
    "determiners": "h",
    "fillers": "f",
    "pronoun-phrases": "o",
    "prepositions": "p",
    "intensifiers": "i",
    "linkers": "k",
    "negators": "n",
    "brackets": "q",
    "conjunctions": "&",
    "boundaries": ",",
}
"""The word lists that the engine itself reads. For a word in two of them, the later one counts."""

_ROLES = {
    ".,": Role.BOUNDARY,
    "k&": Role.LINKER,
    "n": Role.NEGATOR,
    "i": Role.INTENSIFIER,
    "p": Role.PREPOSITION,
    "fo": Role.FILLER,
    "tu": Role.TOPIC,
    "hrvq": Role.OTHER,
    "bdxy": Role.NONE,
}
ROLES = {shape: int(role) for shapes, role in _ROLES.items() for shape in shapes + shapes.upper()}


def listed_shape(shape: str, reading: Reading) -> str:
    prefix = reading.prefix
    if shape == "u":
        shape = "b" if prefix.governed else "t" if prefix.definite or reading.possessed else "u"
    return shape.upper() if prefix.joined else shape


def guessed_shape(form: str, *, joined: bool) -> str:
    """The shape of a word that is in none of the engine's lists."""
    if not is_word(form):
        return "."
    word = form[1:] if joined else form
    if word.startswith("ال"):
        shape = "d"
    elif word.startswith(("بال", "لل", "كال")):
        shape = "b"
    elif len(word) > 3 and word.startswith(("ي", "بي", "بت")):
        shape = "y"
    else:
        shape = "x"
    return shape.upper() if joined else shape
