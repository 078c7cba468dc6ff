"""The two taggers."""

from typing import Any

import torch
from torch import Tensor, nn

from aece_hybrid.extraction.inputs import N_GRAMS, N_WORD_PIECES
from aece_hybrid.models.layers import BiLstm, FeatureEmbedding, LocalAttention, length_mask
from aece_hybrid.training.recipe import BilstmSettings, EncoderSettings

Inputs = dict[str, Tensor]


class Tagger(nn.Module):
    """Turns a batch of inputs into (batch, words, output_width) states."""

    output_width: int

    def forward(self, inputs: Inputs) -> Tensor:
        return self.finish(self.encode(inputs), inputs)

    def encode(self, inputs: Inputs) -> Tensor:
        """A vector for each word in its context, which is what a student imitates."""
        raise NotImplementedError

    def finish(self, words: Tensor, inputs: Inputs) -> Tensor:
        return words


class BilstmTagger(Tagger):
    def __init__(
        self,
        settings: BilstmSettings,
        piece_vectors: Tensor | None,
        word_vectors: Tensor | None,
        reads_rules: bool,
    ) -> None:
        """Row 0 of either table of vectors stands for "none"."""
        super().__init__()
        self.grams = self.pieces = self.words = self.features = None
        if settings.n_grams:
            self.grams = nn.Embedding(settings.n_grams, settings.gram_width, padding_idx=0)
            nn.init.normal_(self.grams.weight[1:], std=0.02)
        if piece_vectors is not None:
            self.pieces = nn.Embedding.from_pretrained(piece_vectors)
        if word_vectors is not None:
            self.words = nn.Embedding.from_pretrained(word_vectors)
        if reads_rules:
            self.features = FeatureEmbedding(48, spread=0.2)
        tables = [self.grams, self.pieces, self.words, self.features and self.features.table]
        width = sum(table.embedding_dim for table in tables if table)
        self.mix = nn.Linear(width, settings.input_width) if settings.input_width else nn.Identity()
        self.output_width = 2 * settings.width
        widths = [settings.input_width or width] + [self.output_width] * (settings.layers - 1)
        self.layers = nn.ModuleList(
            BiLstm(width, settings.width, settings.recurrent_dropout) for width in widths
        )
        self.attention = None
        if settings.attention_width:
            self.attention = LocalAttention(self.output_width, settings.attention_width)
        self.dropout = nn.Dropout(settings.dropout)

    def encode(self, inputs: Inputs) -> Tensor:
        states = self.mix(self.dropout(self._word_vectors(inputs)))
        for depth, layer in enumerate(self.layers):
            update = self.dropout(layer(states, inputs["lengths"]))
            states = states + update if depth else update
        return self.attention(states, inputs["lengths"]) if self.attention else states

    def _word_vectors(self, inputs: Inputs) -> Tensor:
        spelling, parts = inputs["spelling"], []
        if self.grams:
            grams, spelling = spelling[:, :, :N_GRAMS], spelling[:, :, N_GRAMS:]
            if self.training:
                # No single n-gram, least of all the whole word, may be relied on.
                grams = grams * (torch.rand(grams.shape, device=grams.device) >= self.dropout.p)
            parts.append(
                self.grams(grams).sum(dim=2) * (1 if self.training else 1 - self.dropout.p)
            )
        if self.pieces:
            pieces = spelling[:, :, :N_WORD_PIECES]
            counts = (pieces > 0).float().sum(dim=2, keepdim=True)
            parts.append(self.pieces(pieces).sum(dim=2) / counts.sqrt())
        if self.words:
            parts.append(self.words(spelling[:, :, -1]))
        if self.features:
            parts.append(self.features(inputs["features"]))
        return torch.cat(parts, dim=2)


class EncoderTagger(Tagger):
    def __init__(self, settings: EncoderSettings, encoder: Any, reads_rules: bool) -> None:
        super().__init__()
        self.encoder = encoder
        embeddings = encoder.get_input_embeddings()
        embeddings.requires_grad_(not settings.freeze_embeddings)
        self.dropout = nn.Dropout(settings.dropout)
        self.output_width = width = encoder.config.hidden_size
        self.mix = self.context = self.input_features = self.output_features = None
        if settings.context_width:
            self.output_width = 2 * settings.context_width
            self.mix = nn.Linear(width, self.output_width)
            self.context = BiLstm(self.output_width, settings.context_width)
        if reads_rules:
            # Zero at first, so that the encoder starts out as it was pretrained.
            self.input_features = FeatureEmbedding(32, spread=0.0)
            self.widen_features = nn.Linear(32, embeddings.embedding_dim, bias=False)
            self.output_features = FeatureEmbedding(self.output_width, spread=0.05)

    def encode(self, inputs: Inputs) -> Tensor:
        """The encoder's vector for each word: the mean of its pieces'."""
        ranges = inputs["piece_ranges"]
        places = torch.arange(inputs["pieces"].shape[1], device=ranges.device)
        # (batch, words, pieces). Padding repeats the last word, and must not count again.
        owns = (places >= ranges[:, :, :1]) & (places < ranges[:, :, 1:])
        owns = (owns & length_mask(inputs["lengths"], ranges.shape[1])[:, :, None]).float()
        vectors = self.encoder.get_input_embeddings()(inputs["pieces"])
        if self.input_features:
            features = owns.transpose(1, 2) @ self.input_features(inputs["features"])
            vectors = vectors + self.widen_features(features)
        pieces = self.encoder(inputs_embeds=vectors, attention_mask=inputs["piece_mask"])[0]
        return (owns @ pieces) / owns.sum(dim=2, keepdim=True).clamp(min=1)

    def finish(self, words: Tensor, inputs: Inputs) -> Tensor:
        states = self.dropout(words)
        if self.mix:
            states = self.mix(states)
        if self.output_features:
            states = states + self.output_features(inputs["features"])
        if self.context:
            with torch.autocast(states.device.type, enabled=False):
                states = states.float() + self.context(states.float(), inputs["lengths"])
        return states.float()
