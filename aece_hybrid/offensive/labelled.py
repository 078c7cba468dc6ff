"""Texts labelled OFF or NOT, and scoring a classifier on them."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from aece_hybrid.errors import AeceError
from aece_hybrid.evaluation.metrics import Tally, label_tallies, macro_f1
from aece_hybrid.formats.columns import names_text
from aece_hybrid.formats.rows import Row, Table
from aece_hybrid.offensive.classifier import OffensiveClassifier
from aece_hybrid.offensive.info import NOT, OFF
from aece_hybrid.rules.problems import quote
from aece_hybrid.text import normalise

_LABEL_COLUMNS = ("label", "subtask_a", "offensive", "class", "التصنيف")
_LABELS = {
    **dict.fromkeys(["off", "offensive", "1", "1.0", "true", "yes"], True),
    **dict.fromkeys(["not", "not_off", "non-offensive", "0", "0.0", "false", "no"], False),
}
_CALIBRATION_BINS = 10


class Labelled(NamedTuple):
    text: str
    is_offensive: bool


def read_labelled(table: Table, label_column: str | None = None) -> list[Labelled]:
    rows = list(table)
    if not rows:
        raise AeceError("there are no labelled texts", table.name)
    column = _label_column(table, rows, label_column)
    examples = []
    for row in rows:
        value = row.fields.get(column)
        written = "" if value is None else str(value)
        if (label := _LABELS.get(normalise(written.strip()))) is None:
            message = f"the label {quote(written)} in {quote(column)} is neither OFF nor NOT"
            raise AeceError(message, table.name, row.line)
        examples.append(Labelled(row.text, label))
    return examples


def _label_column(table: Table, rows: Sequence[Row], named: str | None) -> str:
    for name in [named] if named else _LABEL_COLUMNS:
        for column in table.columns:
            if names_text(column, name):
                return column
    evident = [key for key, value in rows[0].fields.items() if value in (OFF, NOT)]
    if len(evident) == 1 and not named:
        return evident[0]
    problem = (
        f"no column is named {quote(named)}"
        if named
        else "cannot tell which column holds the labels. Name it with --label-column"
    )
    columns = ", ".join(map(quote, table.columns))
    raise AeceError(f"{problem}. The columns are {columns}", table.name)


def evaluate(classifier: OffensiveClassifier, examples: Sequence[Labelled]) -> dict[str, Any]:
    """Macro F1, accuracy, the expected calibration error, and each label's tally."""
    verdicts = list(classifier.classify_many([example.text for example in examples]))
    gold = [OFF if example.is_offensive else NOT for example in examples]
    predicted = [verdict.label for verdict in verdicts]
    gaps = [0.0] * _CALIBRATION_BINS
    for verdict, example in zip(verdicts, examples, strict=True):
        at = min(int(verdict.score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)
        gaps[at] += verdict.score - example.is_offensive
    tallies = label_tallies(gold, predicted)
    return {
        "texts": len(examples),
        "macro_f1": macro_f1(gold, predicted),
        "accuracy": fmean(map(str.__eq__, gold, predicted, strict=True)),
        "calibration_error": sum(map(abs, gaps)) / len(examples),
        "labels": {label: tallies.get(label, Tally(0, 0, 0)).to_dict() for label in (OFF, NOT)},
    }
