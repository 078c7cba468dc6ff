import random

import pytest

from aece_hybrid.offensive import OffensiveClassifier
from aece_hybrid.offensive.labelled import Labelled

FILLERS = ["اليوم", "المباراة", "الفريق", "غدا", "الكلام", "الصورة", "الخبر", "الطريق"]


@pytest.fixture(scope="session")
def classifier():
    return OffensiveClassifier.load()


@pytest.fixture(scope="session")
def examples():
    """A task that any model can learn: the made-up طرنبخ offends."""
    rng = random.Random(0)
    made = []
    for number in range(120):
        words = rng.sample(FILLERS, 3)
        words.insert(rng.randrange(4), "صديقي 🌹" if number % 3 else "طرنبخ 😡")
        made.append(Labelled(" ".join(words), not number % 3))
    return made
