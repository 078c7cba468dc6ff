import random

import pytest

from aece_hybrid.causes import Cause, Review, Span

WORDS = ["الغرفة", "والخدمة", "راااائِع", "😀", "#", "=", "ﷺ", "wifi", "،", '"', "|", "O"]


@pytest.fixture
def random_reviews():
    """Reviews full of repeats and awkward characters, with shared cues and in-word starts."""
    rng = random.Random(0)
    reviews = [Review("", [], "empty"), Review("عادي", []), Review("عادي", [])]
    for number in range(80):
        text, words = "", []
        for word in rng.choices(WORDS, k=rng.randint(1, 12)):
            words.append(Span(len(text), len(text) + len(word), word))
            text += word + rng.choice([" ", " ", "\n", " \r\n", "\t", "\u2028", " \u200f"])
        cue, causes = words.pop(), []
        while words:
            run, words = words[: (size := rng.randint(1, 3))], words[size:]
            start, end = run[0].start + (run[0].text == "والخدمة"), run[-1].end
            if rng.random() < 0.6:
                emotion = rng.choice(["joy", "خجل"])
                causes.append(Cause(start, end, text[start:end], emotion, rng.choice([cue, None])))
        reviews.append(Review(text, causes, f"{number:03}", rng.choice(["hotels", None])))
    return reviews


@pytest.fixture
def convert(tmp_path, capsys):
    """Convert a file's content to a corpus, and return its reviews or else the messages."""
    from aece_hybrid.cli import main
    from aece_hybrid.formats.corpus import read_corpus

    def run(name, content=None, *options):
        source, output = tmp_path / name, tmp_path / "converted.jsonl"
        if content is not None:
            source.write_text(content, encoding="utf-8")
        if main(["data", "convert", str(source), "-o", str(output), *options]):
            return capsys.readouterr().err
        return read_corpus(output)

    return run
