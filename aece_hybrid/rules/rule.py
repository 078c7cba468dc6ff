"""A rule as the engine runs it."""

from aece_hybrid.rules.reading import line_of
from aece_hybrid.rules.schema import RuleSpec

CANCEL = "cancel"
_OPPOSITES = {"joy": "anger", "anger": "joy", "sadness": "joy", "disgust": "joy", "fear": "joy"}
_ACTION_RANKS = {"suggest": 0, "force": 1, "block": 2}


class Rule:
    """A rule's `spec`, where it was written, and what follows from it."""

    def __init__(self, spec: RuleSpec, path: str, *, bundled: bool) -> None:
        self.spec = spec
        self.path = path
        self.line = line_of(spec.id)
        self.bundled = bundled
        self.id = str(spec.id)
        self.position = spec.position
        self.emotion = str(spec.emotion)
        opposite = "" if spec.action == "block" else _OPPOSITES.get(spec.emotion, CANCEL)
        self.negated = str(spec.negated) or opposite
        # Hard constraints come first, then the user's rules, then priorities (-100 to 100).
        self.tier = _ACTION_RANKS[spec.action] * 2 + (not bundled)
        self.rank = self.tier * 1000 + spec.priority
        self.takes_clause = spec.takes == "clause" or (
            spec.takes == "auto" and spec.position == "precede"
        )
        if spec.position == "fact":
            self.shape = "a" if spec.takes == "auto" else "e"
        elif spec.position == "follow" or (spec.position, spec.prefer) == ("either", "before"):
            self.shape = "c"
        else:
            self.shape = "g"

    def __repr__(self) -> str:
        return f"<Rule {self.id} at {self.path}:{self.line}>"
