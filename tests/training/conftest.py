import random

import pytest
import torch
import transformers

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.formats.corpus import write_corpus

THINGS = ["الفندق", "الأكل", "موقع المطعم", "الكتاب", "طاقم العمل"]
CUES = {"رائع": "joy", "ممتاز": "joy", "سيء": "anger"}
OPENINGS = ["", "زرناه أمس. ", "ذهبنا مع الأولاد، "]


def toy_review(rng, number):
    opening, thing, cue = rng.choice(OPENINGS), rng.choice(THINGS), rng.choice(list(CUES))
    start, end = len(opening), len(opening + thing)
    cause = Cause(start, end, thing, CUES[cue], Span(end + 1, end + 1 + len(cue), cue))
    return Review(f"{opening}{thing} {cue}. {number}", [cause])


@pytest.fixture(scope="session")
def corpus():
    rng = random.Random(0)
    return [toy_review(rng, number) for number in range(80)]


@pytest.fixture(scope="session")
def corpus_file(corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "toy.jsonl"
    write_corpus(path, corpus)
    return path


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A random BERT with a vocabulary of letters. Its inner layer is wide enough for int8."""
    folder = tmp_path_factory.mktemp("encoder")
    letters = sorted(set("".join([*THINGS, *CUES, *OPENINGS, "يه,0123456789"])) - {" "})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{x}" for x in letters)]
    pieces += sorted({word for text in [*THINGS, *CUES] for word in text.split()})
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocabulary, do_lower_case=False).save_pretrained(folder)
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=96,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=1600,
    )
    torch.manual_seed(0)
    transformers.BertForMaskedLM(config).save_pretrained(folder)
    return str(folder)
