"""Where the files that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds a copy of the folders that a checkout keeps at its top, where linguists find them.
_EDITABLE = _PACKAGE / "editable" if (_PACKAGE / "editable").is_dir() else _PACKAGE.parent

RULES = _EDITABLE / "rules"
LEXICONS = _EDITABLE / "lexicons"
WEIGHTS = _PACKAGE / "weights"
