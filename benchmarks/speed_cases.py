"""What the speed benchmark runs, and on which inputs."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path

PEERS = "Peers, once loaded"
BERT, SPACY = "BERT-CRF", "spaCy"
SHORT = ", short reviews"
REVIEW = "الموقع ممتاز لكن المكيف لا يعمل"

_HERE = Path(__file__).parent
_AECE = ("-m", "aece_hybrid")
_ENGINES = {
    "rules": ("rules", "fast"),
    "fast": ("hybrid", "fast"),
    "fast, neural": ("neural", "fast"),
    "accurate": ("hybrid", "accurate"),
}


@dataclass(frozen=True)
class Case:
    section: str
    name: str
    size: str
    # Python's arguments. One that is a function makes its file only if the case is run.
    command: tuple[object, ...]
    n_reviews: int = 0
    peer: str = ""
    self_timed: bool = False


class Inputs:
    """Files of the unlabelled reviews, shuffled once and repeated as needed."""

    def __init__(self, data: Path, scratch: Path, *, quick: bool) -> None:
        self.data, self.scratch, self._quick = data, scratch, quick
        with (data / "unlabelled" / "reviews.jsonl").open("rb") as file:
            self._lines = [line.rstrip() + b"\n" for line in file]
        random.Random(0).shuffle(self._lines)

    def scaled(self, size: int) -> int:
        return max(size // 100, min(size, 8)) if self._quick else size

    def _made(self, name: str, write: Callable[[Path], object]) -> Path:
        if not (self.scratch / name).exists():
            write(self.scratch / name)
        return self.scratch / name

    def reviews(self, count: int) -> Path:
        def write(path: Path) -> None:
            with path.open("wb") as file:
                file.writelines(islice(cycle(self._lines), count))

        return self._made(f"{count}.jsonl", write)

    def short_reviews(self, count: int) -> Path:
        """Training reviews, on which a peer wastes less time on padding."""

        def write(path: Path) -> None:
            lines = (self.data / "reviews" / "train.jsonl").read_bytes().splitlines()
            texts = [json.loads(line)["text"] for line in random.Random(0).sample(lines, count)]
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))

        return self._made(f"short-{count}.jsonl", write)

    def long_text(self, length: int) -> Path:
        lines = self._lines[: length // 100 + 10]
        text = "\n".join(json.loads(line)["text"] for line in lines)[:length]
        assert len(text) == length
        return self._made(
            f"long-{length}.jsonl", lambda path: path.write_text(json.dumps({"text": text}))
        )

    def _made_by(self, name: str, *command: object) -> Path:
        # Work done here would stay in this process's peak memory, which its children inherit.
        arguments = [sys.executable, *map(str, command)]
        return self._made(name, lambda path: subprocess.run([*arguments, path], check=True))

    def converted(self, count: int, ending: str) -> Path:
        return self._made_by(
            f"{count}{ending}", _HERE / "speed_api.py", "convert", self.reviews(count)
        )

    def causes(self, count: int) -> Path:
        extract = (*_AECE, "extract", self.reviews(count), "--engine", "rules", "--quiet", "-o")
        return self._made_by(f"causes-{count}.jsonl", *extract)


def _count(n_reviews: int) -> str:
    return "1 review" if n_reviews == 1 else f"{n_reviews:,} reviews"


def _extract(engine: str, *arguments: object) -> tuple[object, ...]:
    kind, model = _ENGINES[engine]
    return (*_AECE, "extract", "--engine", kind, "--model", model, *arguments)


def _peer_of(engine: str) -> str:
    return SPACY if engine == "rules" else BERT


def _peers(inputs: Inputs) -> Iterator[Case]:
    for name, kind, reviews, size in (
        (BERT, "", inputs.reviews, 256),
        (BERT, SHORT, inputs.short_reviews, 512),
        (SPACY, "", inputs.reviews, 100_000),
    ):
        count = inputs.scaled(size)
        command = (
            _HERE / "speed_peers.py",
            name,
            partial(reviews, count),
            inputs.scratch / "out.jsonl",
        )
        yield Case(PEERS, name + kind, _count(count), command, count, self_timed=True)


def _command_line(inputs: Inputs, *, million: bool) -> Iterator[Case]:
    section, output = "Command line, start to finish", inputs.scratch / "out.jsonl"
    sizes = {
        "rules": [1_000, 10_000, 100_000],
        "fast": [1_000, 10_000, 100_000, *[1_000_000] * million],
        "fast, neural": [10_000],
        "accurate": [1_000, 5_000],
    }
    for engine, counts in sizes.items():
        yield Case(section, engine, _count(1), _extract(engine, "--text", REVIEW))
        for count in map(inputs.scaled, counts):
            command = _extract(engine, partial(inputs.reviews, count), "-o", output)
            yield Case(section, engine, _count(count), command, count, _peer_of(engine))
    for engine in ("fast", "accurate"):
        count = inputs.scaled(8_000)
        command = _extract(engine, partial(inputs.short_reviews, count), "-o", output)
        yield Case(section, engine + SHORT, _count(count), command, count, BERT + SHORT)
    for engine, shorter in (("rules", 100_000), ("fast", 100_000), ("accurate", 20_000)):
        for length in map(inputs.scaled, (shorter, 10 * shorter)):
            command = _extract(engine, partial(inputs.long_text, length), "-o", output)
            yield Case("One long text, start to finish", engine, f"{length:,} characters", command)


def _python(inputs: Inputs) -> Iterator[Case]:
    section, script = "Python, one process, once loaded", _HERE / "speed_api.py"
    for engine, most, longest in (
        ("rules", 100_000, 10**6),
        ("fast", 100_000, 10**6),
        ("accurate", 0, 10**5),
    ):
        options = _ENGINES[engine]
        command = script, "one", partial(inputs.reviews, inputs.scaled(200)), *options
        yield Case(section, engine, _count(1), command, self_timed=True)
        for count in map(inputs.scaled, filter(None, (1_000, most))):
            command = script, "many", partial(inputs.reviews, count), *options
            yield Case(section, engine, _count(count), command, count, _peer_of(engine), True)
        length = inputs.scaled(longest)
        command = script, "many", partial(inputs.long_text, length), *options
        yield Case(section, engine, f"{length:,} characters", command, self_timed=True)
    count = inputs.scaled(100_000)
    command = script, "spark", partial(inputs.converted, count, ".parquet"), *_ENGINES["rules"]
    yield Case("Spark, local, once started", "rules", _count(count), command, count, SPACY, True)


def _formats(inputs: Inputs) -> Iterator[Case]:
    count = inputs.scaled(20_000)
    for ending in (".csv", ".xlsx", ".parquet"):
        source = partial(inputs.converted, count, ending)
        command = _extract("rules", source, "-o", inputs.scratch / f"out{ending}")
        yield Case(
            "File formats, with rules", f"{ending} to {ending}", _count(count), command, count
        )


def _other_commands(inputs: Inputs) -> Iterator[Case]:
    def case(words: str, count: int, *arguments: object) -> Case:
        command = (*_AECE, *words.split(), *arguments)
        size = _count(count) if count else "bundled rules"
        return Case("Other commands, start to finish", f"aece {words}", size, command, count)

    def labelled(name: str) -> tuple[int, Path]:
        path = inputs.data / "reviews" / f"{name}.jsonl"
        with path.open("rb") as file:
            return sum(1 for _ in file), path

    for count in map(inputs.scaled, (1, 1_000, 100_000)):
        yield case(
            "report", count, partial(inputs.causes, count), "-o", inputs.scratch / "out.html"
        )
    for count in map(inputs.scaled, (1, 1_000, 100_000)):
        reviews = partial(inputs.reviews, count)
        yield case("offensive classify", count, reviews, "-o", inputs.scratch / "out.jsonl")
    yield case("rules check", 0)
    yield case("rules explain", 1, REVIEW)
    yield case("rules stats", *labelled("train"))
    yield case("rules suggest", *labelled("train"))
    yield case("data check", *labelled("dev"))
    yield case("evaluate --engine rules", *labelled("train"))
    yield case("evaluate --model fast", *labelled("dev"))


def all_cases(inputs: Inputs, *, million: bool) -> Iterator[Case]:
    yield from _peers(inputs)
    yield from _command_line(inputs, million=million)
    yield from _python(inputs)
    yield from _formats(inputs)
    yield from _other_commands(inputs)
