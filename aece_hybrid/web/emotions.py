"""How each emotion is named and drawn."""

from collections.abc import Iterable
from typing import NamedTuple


class Look(NamedTuple):
    arabic: str
    english: str
    colour: str
    face: str
    """An SVG path of the features of a face, 24 units wide."""


_EYES = "M9 9.5v1M15 9.5v1"
# In the order that pages list them: complaints are what people open a report for.
LOOKS = {
    "anger": Look("غضب", "Anger", "#d1382c", "M7 8l3.5 2.5M17 8l-3.5 2.5M8.5 16.5q3.5-3 7 0"),
    "joy": Look("فرح", "Joy", "#168a62", f"{_EYES}M8 14q4 4.5 8 0"),
    "sadness": Look("حزن", "Sadness", "#3572d4", "M7 10.5l3-1.5M17 10.5l-3-1.5M8 17q4-4.5 8 0"),
    "disgust": Look("اشمئزاز", "Disgust", "#8a7f12", "M7.5 10h2.5M14 10h2.5M8 16l2-2 2 2 2-2 2 2"),
    "surprise": Look("دهشة", "Surprise", "#d9730d", f"{_EYES}M12 13.5a2 2 0 1 0 .01 0z"),
    "fear": Look("خوف", "Fear", "#8b52cc", f"{_EYES}M8.5 17q3.5-6 7 0z"),
}


def look_of(emotion: str) -> Look:
    """A corpus may have emotions of its own, which keep their names."""
    return LOOKS.get(emotion) or Look(emotion, "", "#6b7686", f"{_EYES}M8.5 15.5h7")


def describe(emotions: Iterable[str]) -> list[dict[str, str]]:
    """The looks of the distinct `emotions`, for a page's script."""
    return [{"id": emotion, **look_of(emotion)._asdict()} for emotion in dict.fromkeys(emotions)]
