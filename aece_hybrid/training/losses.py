"""What a cause network is trained to minimise."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from aece_hybrid.extraction import heads
from aece_hybrid.extraction.batching import Batch, cut_windows, make_batch
from aece_hybrid.extraction.decoding import BEGIN, INSIDE, OUTSIDE, Ints
from aece_hybrid.models.layers import length_mask
from aece_hybrid.training.building import Learner
from aece_hybrid.training.examples import Example, Label
from aece_hybrid.training.loop import mixed_precision

_OWN_TAGS_WEIGHT = 0.3
_IMITATION_WEIGHT = 16.0
_BALANCING = 0.4  # 0 leaves the emotions' weights equal, and 1 evens out their counts
_IGNORED = -100


def as_tensors(inputs: dict[str, Ints], device: torch.device) -> dict[str, Tensor]:
    return {name: torch.as_tensor(array, device=device) for name, array in inputs.items()}


class CauseLoss:
    def __init__(self, learner: Learner, examples: Sequence[Example]) -> None:
        self.learner = learner
        counts = Counter(label.emotion for example in examples for label in example.labels)
        frequencies = torch.tensor([counts[emotion] + 1.0 for emotion in learner.emotions])
        self.emotion_weights = frequencies**-_BALANCING
        self.module = nn.ModuleList([learner.network])  # all that learns
        self.imitation = None
        if (vectors := examples[0].teacher_vectors) is not None:
            self.imitation = nn.Linear(learner.network.span_heads.in_features, vectors.shape[1])
            self.module.append(self.imitation)

    def __call__(self, examples: list[Example]) -> Tensor:
        """The loss per token. Short reviews are run apart from long ones, to save on padding."""
        groups: list[list[Example]] = []
        for example in sorted(examples, key=lambda example: -len(example.words)):
            if not groups or 1.5 * len(example.words) + 8 < len(groups[-1][0].words):
                groups.append([])
            groups[-1].append(example)
        sizes = [sum(len(example.words) for example in group) for group in groups]
        losses = [self._loss(group) * size for group, size in zip(groups, sizes, strict=True)]
        return torch.stack(losses).sum() / sum(sizes)

    def _loss(self, examples: list[Example]) -> Tensor:
        network, featuriser = self.learner.network, self.learner.featuriser
        device = network.crf.transitions.device
        tokens = featuriser.encode([x.words for x in examples], [x.analysis for x in examples])
        windows = cut_windows(tokens)
        batch = make_batch(tokens, windows[windows[:, 2].argsort()], featuriser.spec)
        inputs = as_tensors(batch.inputs, device)
        states = []
        for name, tagger in network.taggers.items():
            # bf16 pays in the encoder's large products only.
            with mixed_precision(device, enabled=name == "bert"):
                states.append(tagger(inputs))
        padded, own_logits = network.finish(states, inputs)
        keep = torch.as_tensor(batch.keep, device=device)
        outputs = padded[keep]

        labels = [
            (offset, label)
            for offset, example in zip(tokens.offsets.tolist(), examples, strict=False)
            for label in example.labels
        ]
        tags = np.full(len(outputs), OUTSIDE)
        for offset, label in labels:
            tags[offset + label.start : offset + label.end] = INSIDE
            tags[offset + label.start] = BEGIN
        loss = self._crf_loss(padded, tags, batch, inputs["lengths"]) / len(outputs)
        if len(own_logits) > 1:
            # Each tagger must also stand alone, or one would only patch the other's errors.
            target = torch.as_tensor(tags, device=device)
            for logits in own_logits:
                loss = loss + _OWN_TAGS_WEIGHT * functional.cross_entropy(logits[keep], target)
        if self.imitation:
            guessed = self.imitation(torch.cat(states, dim=2)[keep])
            wanted = torch.cat([torch.tensor(example.teacher_vectors) for example in examples])
            loss = loss + _IMITATION_WEIGHT * functional.mse_loss(guessed, wanted.to(guessed))
        if labels:
            weight = self.learner.recipe.head_weight or 1.0
            loss = loss + weight * self._head_loss(outputs, labels, tokens.offsets)
        return loss

    def _crf_loss(self, padded: Tensor, tags: Ints, batch: Batch, lengths: Tensor) -> Tensor:
        windows = tags[batch.tokens]
        windows[windows[:, 0] == INSIDE, 0] = BEGIN  # a window may open inside a cause
        return -self.learner.network.crf(
            padded[:, :, heads.TAGS],
            torch.as_tensor(windows, device=padded.device),
            mask=length_mask(lengths, padded.shape[1]),
        )

    def _head_loss(self, outputs: Tensor, labels: list[tuple[int, Label]], offsets: Ints) -> Tensor:
        def entropy(
            logits: Tensor, targets: Sequence[int] | Ints, weights: Tensor | None = None
        ) -> Tensor:
            wanted = torch.as_tensor(targets, device=outputs.device)
            if (wanted == _IGNORED).all():
                return outputs.new_zeros(())
            return functional.cross_entropy(logits, wanted, weights)

        starts = np.array([offset + label.start for offset, label in labels])
        ends = np.array([offset + label.end for offset, label in labels])
        options = heads.CueOptions.around(starts, ends, offsets)
        emotions, cue_lengths = np.full((2, len(outputs)), _IGNORED)
        choices = np.full(len(labels), heads.NO_CUE)
        for i, (offset, label) in enumerate(labels):
            emotion = self.learner.emotions.index(label.emotion)
            emotions[starts[i] : ends[i]] = emotion
            if label.cue:
                cue = offset + label.cue[0]
                emotions[cue] = emotion
                cue_lengths[cue] = min(len(label.cue), heads.MAX_CUE_LENGTH) - 1
                reachable = (options.tokens[i] == cue) & (options.penalties[i] == 0)
                choices[i] = reachable.argmax() if reachable.any() else _IGNORED
        skips = [min(label.skipped_letters, heads.MAX_SKIPPED_LETTERS) for _, label in labels]
        penalties = torch.as_tensor(options.penalties, device=outputs.device)
        return (
            entropy(outputs[:, heads.EMOTION], emotions, self.emotion_weights.to(outputs.device))
            + 0.5 * entropy(options.scores(outputs) + penalties, choices)
            + 0.2 * entropy(outputs[:, heads.CUE_LENGTH], cue_lengths)
            + 0.2 * entropy(outputs[starts, heads.SKIPPED_LETTERS], skips)
        )
