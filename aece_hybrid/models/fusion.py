"""The whole network: taggers and the rules' own scores, gated into one CRF's emissions."""

from itertools import product

import torch
from torch import Tensor, nn
from torchcrf import CRF

from aece_hybrid.extraction import heads
from aece_hybrid.extraction.decoding import BEGIN, INSIDE, N_TAGS
from aece_hybrid.models.layers import FeatureEmbedding
from aece_hybrid.models.taggers import BilstmTagger, EncoderTagger, Inputs
from aece_hybrid.rules import features


class RuleScores(nn.Module):
    """The rules' own vote on each token's tag and emotion. It starts out as what they say."""

    def __init__(self, emotions: list[str]) -> None:
        super().__init__()
        self.emotion_votes = FeatureEmbedding(len(emotions), spread=0.0)
        rows = self.emotion_votes.table.weight.detach()
        for column, emotion in enumerate(emotions):
            if value := features.EMOTION_VALUES.get(emotion):
                for slot in (features.CUE_EMOTION, features.CANDIDATE_EMOTION):
                    rows[slot * features.N_VALUES + value, column] = 1.5
        self.votes = FeatureEmbedding(N_TAGS, spread=0.0)
        rows = self.votes.table.weight.detach()[features.CANDIDATE * features.N_VALUES :]
        for trust in range(features.FULL_TRUST + 1):
            for is_fact, opens, closes in product((False, True), repeat=3):
                value = features.candidate_value(trust, is_fact, opens=opens, closes=closes)
                strength = 3.0 if trust == features.FULL_TRUST else 0.25 * trust
                rows[value, BEGIN if opens else INSIDE] = strength

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        return self.votes(inputs["features"]), self.emotion_votes(inputs["features"])


class Gate(nn.Module):
    """Weighs each source at each token.

    It sees only their logits. From the words it would learn whom to believe on each training
    review, which says nothing about new ones.
    """

    def __init__(self, prior: list[float]) -> None:
        super().__init__()
        self.register_buffer("prior", torch.tensor(prior), persistent=False)
        self.weigh = nn.Linear(len(prior) * N_TAGS, len(prior))
        nn.init.zeros_(self.weigh.weight)
        nn.init.zeros_(self.weigh.bias)

    def forward(self, logits: list[Tensor]) -> Tensor:
        beliefs = torch.cat([source.detach().softmax(dim=2) for source in logits], dim=2)
        weights = 2 * self.weigh(beliefs).sigmoid() * self.prior
        return sum(weights[:, :, i : i + 1] * source for i, source in enumerate(logits))


class CauseNetwork(nn.Module):
    def __init__(
        self,
        encoder: EncoderTagger | None,
        bilstm: BilstmTagger | None,
        *,
        rule_logits: bool,
        emotions: list[str],
        heads_train_taggers: bool,
    ) -> None:
        super().__init__()
        named = {"bert": encoder, "bilstm": bilstm}
        self.taggers = nn.ModuleDict({name: tagger for name, tagger in named.items() if tagger})
        widths = [tagger.output_width for tagger in self.taggers.values()]
        self.tags = nn.ModuleList(nn.Linear(width, N_TAGS) for width in widths)
        self.span_heads = nn.Linear(sum(widths), heads.EMOTION.start - heads.TAGS.stop)
        self.emotion_head = nn.Linear(sum(widths), len(emotions))
        self.heads_train_taggers = heads_train_taggers
        self.rule_scores = RuleScores(emotions) if rule_logits else None
        prior = ([0.7, 0.3] if len(widths) > 1 else [1.0]) + [1.0] * rule_logits
        self.gate = Gate(prior) if len(prior) > 1 else None
        self.crf = CRF(N_TAGS, batch_first=True)

    def forward(self, inputs: Inputs) -> Tensor:
        """The (batch, words, columns) output that `extraction.heads` describes."""
        return self.finish([tagger(inputs) for tagger in self.taggers.values()], inputs)[0]

    def finish(self, states: list[Tensor], inputs: Inputs) -> tuple[Tensor, list[Tensor]]:
        """The output, and each tagger's own logits."""
        own = [layer(state) for layer, state in zip(self.tags, states, strict=True)]
        joined = torch.cat(states, dim=2)
        if not self.heads_train_taggers:
            joined = joined.detach()
        sources, emotions = own, self.emotion_head(joined)
        if self.rule_scores:
            tag_votes, emotion_votes = self.rule_scores(inputs)
            sources, emotions = [*own, tag_votes], emotions + emotion_votes
        emissions = self.gate(sources) if self.gate else own[0]
        return torch.cat([emissions, self.span_heads(joined), emotions], dim=2), own
