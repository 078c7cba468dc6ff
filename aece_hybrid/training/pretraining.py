"""Continued masked-language pretraining, which teaches an encoder the reviews' dialects."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from aece_hybrid.text import LINE_BREAK, split_words
from aece_hybrid.training.encoders import fold_vocabulary, load_pretrained
from aece_hybrid.training.loop import Job, fit, mixed_precision, similar_length_batches
from aece_hybrid.training.progress import Reporter
from aece_hybrid.training.recipe import Schedule

_WINDOW = 126
_PIECES_PER_BATCH = 1600
_HIDDEN_SHARE = 0.2


def adapt_encoder(
    name: str, texts: Sequence[str], schedule: Schedule, folder: Path, report: Reporter
) -> None:
    """Pretrain the encoder `name` further on `texts`, and save it in `folder`."""
    model, tokenizer = load_pretrained(name, masked_lm=True)
    reviews = [split_words(text).forms for text in texts]
    tokenizer = fold_vocabulary(model, tokenizer, (form for forms in reviews for form in forms))
    for layer in model.modules():
        if isinstance(layer, nn.Dropout):
            layer.p = 0.0  # nothing is seen twice, and it costs a fifth of the time
    windows = []
    for forms in reviews:
        spelt = [tokenizer.sep_token if form == LINE_BREAK else form for form in forms]
        pieces = tokenizer(spelt, is_split_into_words=True, add_special_tokens=False).input_ids
        windows += [
            [tokenizer.cls_token_id, *pieces[start : start + _WINDOW], tokenizer.sep_token_id]
            for start in range(0, len(pieces), _WINDOW)
        ]

    def loss(batch: list[list[int]], _: random.Random) -> Tensor:
        rows = [torch.tensor(window) for window in batch]
        pieces = nn.utils.rnn.pad_sequence(rows, True, tokenizer.pad_token_id)
        is_text = ~torch.isin(pieces, torch.tensor(tokenizer.all_special_ids))
        draw = torch.rand(pieces.shape).masked_fill(~is_text, 1) / _HIDDEN_SHARE
        draw[0, 1] = 0  # so that no batch is without a target
        shown = pieces.masked_fill(draw < 0.8, tokenizer.mask_token_id)
        with mixed_precision(model.device):
            return model(
                input_ids=shown.to(model.device),
                attention_mask=(pieces != tokenizer.pad_token_id).to(model.device),
                labels=pieces.masked_fill(draw >= 1, -100).to(model.device),
            ).loss

    job = Job(
        "pretraining",
        model,
        lambda _, rng: similar_length_batches(windows, len, _PIECES_PER_BATCH, rng),
        loss,
        encoder=model,
    )
    checkpoint = folder.with_suffix(".safetensors")
    fit(job, schedule, checkpoint, report)
    scratch = folder.with_suffix(".tmp")
    model.save_pretrained(scratch)
    tokenizer.save_pretrained(scratch)
    scratch.replace(folder)
    checkpoint.unlink()
