"""What a teacher gives its student: a vector for every word, and labels where there are none.

The vectors matter most. Tags and logits say three numbers about a word, which is too little to
pass on what an encoder knows of the language.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import Tensor

from aece_hybrid.causes import Cause
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.batching import sorted_batches
from aece_hybrid.extraction.decoding import Floats
from aece_hybrid.extraction.info import ModelInfo
from aece_hybrid.extraction.inputs import Tokens
from aece_hybrid.extraction.model import decode_causes, read_model
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.training.building import Learner, reopened_learner
from aece_hybrid.training.examples import Example, to_labels
from aece_hybrid.training.loop import best_device, mixed_precision
from aece_hybrid.training.losses import as_tensors
from aece_hybrid.training.progress import Progress, Reporter
from aece_hybrid.training.recipe import Recipe
from aece_hybrid.training.reduction import fit_reduction

_CHUNK = 2000
_WIDTH = 128

Lesson = tuple[list[Cause], bytes]  # a text's causes, and its words' float16 vectors


def taught_examples(
    teacher: str,
    student: Learner,
    labelled: list[Example],
    unlabelled: list[Example],
    cache: Path,
    report: Reporter,
) -> list[Example]:
    """All the examples with the teacher's vectors, and the unlabelled ones with its labels."""
    examples = labelled + unlabelled
    if not cache.exists():
        info, files = read_model(teacher)
        if info.inputs.subword_tags or student.featuriser.spec.subword_tags:
            raise AeceError("a teacher and its student must both tag whole words")
        if unknown := set(info.emotions) - set(student.emotions):
            raise AeceError(f"the corpus lacks the teacher's emotions {', '.join(sorted(unknown))}")
        lessons = dict(
            _lessons(info, reopened_learner(info, files, Recipe(), []), examples, report)
        )
        cache.parent.mkdir(parents=True, exist_ok=True)
        with atomic_path(cache) as scratch:
            scratch.write_bytes(msgspec.msgpack.encode(lessons))
    lessons = msgspec.msgpack.decode(cache.read_bytes(), type=dict[int, Lesson])
    return [
        replace(
            example,
            labels=example.labels if i < len(labelled) else to_labels(example.words, lessons[i][0]),
            teacher_vectors=np.frombuffer(lessons[i][1], np.float16).reshape(
                len(example.words), -1
            ),
        )
        for i, example in enumerate(examples)
    ]


def _lessons(
    info: ModelInfo, teacher: Learner, examples: list[Example], report: Reporter
) -> Iterator[tuple[int, Lesson]]:
    teacher.network.to(best_device()).eval()
    reduce: Callable[[Tensor], Tensor] | None = None
    n_chunks = math.ceil(len(examples) / _CHUNK)
    started = time.monotonic()
    for chunk in range(n_chunks):
        # Every chunk is a fair sample, so the first can choose the components.
        numbers = range(chunk, len(examples), n_chunks)
        reviews = [examples[i].words for i in numbers]
        analyses = [analysis for i in numbers if (analysis := examples[i].analysis)] or None
        tokens = teacher.featuriser.encode(reviews, analyses)
        outputs, vectors = _read(teacher, tokens)
        reduce = reduce or fit_reduction(vectors, _WIDTH)
        found = decode_causes(info, outputs, tokens.offsets, reviews, analyses, min_score=0)
        by_review = np.split(reduce(vectors).half().numpy(), tokens.offsets[1:-1])
        for number, causes, rows in zip(numbers, found, by_review, strict=True):
            yield number, (list(causes), rows.tobytes())
        left = (time.monotonic() - started) * (n_chunks / (chunk + 1) - 1)
        report(Progress("labelling", 1, chunk + 1, n_chunks, left, 0.0))


@torch.no_grad()
def _read(teacher: Learner, tokens: Tokens) -> tuple[Floats, Tensor]:
    """Each token's output, and its vector from the teacher's encoder or else its BiLSTM."""
    network, device = teacher.network, best_device()
    places, outputs, vectors = [], [], []
    # One block for all batches, so that the weights are cast once.
    with mixed_precision(device, enabled=teacher.encoder is not None):
        for batch in sorted_batches(tokens, teacher.featuriser.spec):
            inputs = as_tensors(batch.inputs, device)
            first, *others = network.taggers.values()
            words = first.encode(inputs)
            states = [first.finish(words, inputs), *(tagger(inputs) for tagger in others)]
            places.append(batch.tokens[batch.keep])
            outputs.append(network.finish(states, inputs)[0].float().cpu()[batch.keep])
            vectors.append(words.float().cpu()[batch.keep])
    order = np.concatenate(places).argsort()
    return torch.cat(outputs)[order].numpy(), torch.cat(vectors)[order]
