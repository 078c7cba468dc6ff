"""What a user would write without this package: reviews in as JSON Lines, spans out.

    python benchmarks/speed_peers.py BERT-CRF|spaCy INPUT OUTPUT

Prints the seconds taken once the model is loaded.
"""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

Spans = list[tuple[int, int]]
Tagger = Callable[[list[str]], Iterable[Spans]]

ENCODER = "FacebookAI/xlm-roberta-base"
BATCH_SIZE = 16


def load_bert_crf() -> Tagger:
    """transformers and pytorch-crf in fp32, in file order. An untrained head is as fast."""
    import torch
    from torchcrf import CRF
    from transformers import AutoModel, AutoTokenizer

    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    encoder = AutoModel.from_pretrained(ENCODER, dtype=torch.float32).eval()
    head, crf = torch.nn.Linear(encoder.config.hidden_size, 3), CRF(3, batch_first=True)

    @torch.inference_mode()
    def tag(texts: list[str]) -> Iterator[Spans]:
        for start in range(0, len(texts), BATCH_SIZE):
            batch = tokenizer(
                texts[start : start + BATCH_SIZE],
                padding=True,
                truncation=True,
                return_offsets_mapping=True,
                return_tensors="pt",
            )
            offsets = batch.pop("offset_mapping").tolist()
            paths = crf.decode(
                head(encoder(**batch).last_hidden_state), batch.attention_mask.bool()
            )
            for path, pieces in zip(paths, offsets, strict=True):
                yield [piece for label, piece in zip(path, pieces, strict=False) if label]

    return tag


def load_span_ruler() -> Tagger:
    """Two cue patterns: up to three words before a verdict, and after a word for "because"."""
    import spacy

    nlp = spacy.blank("ar")
    words = {"IS_ALPHA": True, "OP": "{1,3}"}
    verdicts = {"TEXT": {"IN": ["ممتاز", "رائع", "جميل", "سيء", "جيد"]}}
    reasons = {"TEXT": {"IN": ["بسبب", "لأن", "لان"]}}
    nlp.add_pipe("span_ruler").add_patterns(
        [
            {"label": "follow", "pattern": [words, verdicts]},
            {"label": "precede", "pattern": [reasons, words]},
        ]
    )
    return lambda texts: (
        [(span.start_char, span.end_char) for span in doc.spans["ruler"]] for doc in nlp.pipe(texts)
    )


def main(peer: str, source: str, target: str) -> None:
    tag = {"BERT-CRF": load_bert_crf, "spaCy": load_span_ruler}[peer]()
    started = time.perf_counter()
    with Path(source).open(encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    with Path(target).open("w", encoding="utf-8") as output:
        for row, spans in zip(rows, tag([row["text"] for row in rows]), strict=True):
            output.write(json.dumps({**row, "spans": spans}, ensure_ascii=False) + "\n")
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main(*sys.argv[1:])
