from itertools import pairwise, product

import numpy as np
import pytest
import torch
from torchcrf import CRF

from aece_hybrid.extraction.decoding import BEGIN, INSIDE, OUTSIDE, best_spans
from aece_hybrid.extraction.info import Transitions


def spans_of(tags, offset=0):
    spans = []
    for place, tag in enumerate(tags, offset):
        if tag == BEGIN:
            spans.append((place, place + 1))
        elif tag == INSIDE:
            spans[-1] = (spans[-1][0], place + 1)
    return spans


def random_problem(seed, longest, one_span_up_to=0):
    torch.manual_seed(seed)
    crf = CRF(3, batch_first=True).double().requires_grad_(False)
    for weights in crf.parameters():
        weights.normal_()
    ours = Transitions(
        crf.start_transitions.tolist(), crf.transitions.tolist(), crf.end_transitions.tolist()
    )
    crf.start_transitions[INSIDE] = crf.transitions[OUTSIDE, INSIDE] = -1e4
    offsets = np.cumsum([0, 1, *torch.randint(0, longest, (7,)).tolist()])
    emissions = 2 * torch.randn(offsets[-1], 3).double()
    texts = [(start, emissions[None, start:end]) for start, end in pairwise(offsets) if start < end]
    return crf, texts, best_spans(emissions.numpy(), offsets, ours, one_span_up_to)


@pytest.mark.parametrize("seed", range(30))
def test_paths_equal_pytorch_crf(seed):
    crf, texts, found = random_problem(seed, 25)
    wanted = [span for start, text in texts for span in spans_of(crf.decode(text)[0], start)]
    assert list(zip(found.starts, found.ends, strict=True)) == wanted


@pytest.mark.parametrize("seed", range(10))
def test_span_probabilities_equal_a_sum_over_every_path(seed):
    crf, texts, found = random_problem(seed, 6)
    chances = {}
    for start, text in texts:
        paths = torch.tensor(list(product(range(3), repeat=text.shape[1])))
        likelihoods = crf(text.expand(len(paths), -1, -1), paths, reduction="none").exp()
        for path, likelihood in zip(paths.tolist(), likelihoods.tolist(), strict=True):
            for span in spans_of(path, start) if likelihood else []:
                chances[span] = chances.get(span, 0) + likelihood
    wanted = [chances[span] for span in zip(found.starts, found.ends, strict=True)]
    assert found.probabilities == pytest.approx(wanted)


@pytest.mark.parametrize("seed", range(20))
def test_short_texts_pay_for_any_count_of_spans_but_one(seed):
    crf, texts, found = random_problem(seed, 8, one_span_up_to=5)
    wanted = []
    for start, text in texts:
        paths = torch.tensor(list(product(range(3), repeat=text.shape[1])))
        scores = crf(text.expand(len(paths), -1, -1), paths, reduction="none")
        if text.shape[1] <= 5:
            scores -= 4 * ((paths == BEGIN).sum(dim=1) - 1).abs()
        wanted += spans_of(paths[scores.argmax()].tolist(), start)
    assert list(zip(found.starts, found.ends, strict=True)) == wanted


def test_no_cause_anywhere():
    flat = Transitions([0] * 3, [[0] * 3] * 3, [0] * 3)
    assert len(best_spans(np.array([[9.0, 0, 0]] * 4), np.array([0, 4]), flat).starts) == 0
