"""From decoded spans to causes with their emotion, cue and rules."""

from bisect import bisect_left, bisect_right
from itertools import islice

import numpy as np
import regex

from aece_hybrid.causes import ScoredCause
from aece_hybrid.extraction import heads
from aece_hybrid.extraction.decoding import Floats, Ints, Spans
from aece_hybrid.extraction.info import ModelInfo
from aece_hybrid.rules.match import Analysis, Match
from aece_hybrid.text import LINE_BREAK, Words, normalise

LETTER = regex.compile(r"\w[\p{M}\p{Cf}ـ]*")


def prefixes(words: Words, token: int) -> list[tuple[str, int]]:
    """A word's first letter, then its first two, each with the offset of the rest."""
    start = words.starts[token]
    letters = LETTER.finditer(words.text, start, words.ends[token])
    rests = [letter.start() for letter in islice(letters, 1, heads.MAX_SKIPPED_LETTERS + 1)]
    return [(normalise(words.text[start:rest]), rest) for rest in rests]


def _read_start(output: Floats, words: Words, token: int, info: ModelInfo) -> int:
    """Where in its first word a cause starts."""
    whole, *skipping = output[heads.SKIPPED_LETTERS].tolist()
    options = [
        (logit, rest)
        for logit, (prefix, rest) in zip(skipping, prefixes(words, token), strict=False)
        if prefix in info.left_out_prefixes
    ]
    return max([(whole, words.starts[token]), *options])[1]


def _read_cues(outputs: Floats, spans: Spans, offsets: Ints) -> tuple[Ints, Ints]:
    """Each span's cue as a first token and a length, which is 0 where it has none."""
    options = heads.CueOptions.around(spans.starts, spans.ends, offsets)
    choices = (options.scores(outputs) + options.penalties).argmax(axis=1)
    firsts = options.tokens[np.arange(len(choices)), choices]
    lengths = 1 + outputs[firsts, heads.CUE_LENGTH].argmax(axis=1)
    # A cue stops at the next cause and at the end of its text.
    walls = np.sort(np.concatenate([spans.starts, offsets]))
    lengths = np.minimum(lengths, walls[walls.searchsorted(firsts, "right")] - firsts)
    return firsts, np.where(choices == heads.NO_CUE, 0, lengths)


def _read_emotions(outputs: Floats, spans: Spans, cues: Ints, cue_lengths: Ints) -> Ints:
    logits = outputs[:, heads.EMOTION]
    inside = heads.covered(spans.starts, spans.ends, len(outputs))
    sums = np.add.reduceat(logits * inside[:, None], spans.starts)
    means = sums / (spans.ends - spans.starts)[:, None]
    return (means + logits[cues] * (cue_lengths > 0)[:, None]).argmax(axis=1)


def _supporters(matches: list[Match], starts: list[int], ends: list[int]) -> list[list[Match]]:
    """For each span, the chosen matches that overlap it and any other that proposed exactly it."""
    behind: list[list[Match]] = [[] for _ in starts]
    for match in matches:
        if match.start < match.end and match.action != "block":
            for span in range(bisect_right(ends, match.start), bisect_left(starts, match.end)):
                if match.chosen or (starts[span] == match.start and ends[span] == match.end):
                    behind[span].append(match)
    return behind


def assemble(
    info: ModelInfo,
    outputs: Floats,
    spans: Spans,
    offsets: Ints,
    reviews: list[Words],
    analyses: list[Analysis] | None,
) -> list[list[ScoredCause]]:
    cues, cue_lengths = _read_cues(outputs, spans, offsets)
    cue_lengths *= info.has_cues
    emotions = _read_emotions(outputs, spans, cues, cue_lengths).tolist()
    bounds = spans.starts.searchsorted(offsets)
    shifts = np.repeat(offsets[:-1], np.diff(bounds))
    starts, ends = (spans.starts - shifts).tolist(), (spans.ends - shifts).tolist()
    cue_starts, cue_ends = (cues - shifts).tolist(), (cues + cue_lengths - shifts).tolist()
    scores, firsts = spans.probabilities.tolist(), bounds.tolist()

    found: list[list[ScoredCause]] = []
    for number, words in enumerate(reviews):
        first, stop = firsts[number], firsts[number + 1]
        matches = analyses[number].matches if analyses else []
        causes = []
        for i, behind in enumerate(
            _supporters(matches, starts[first:stop], ends[first:stop]), first
        ):
            emotion, cue_start, cue_end = info.emotions[emotions[i]], cue_starts[i], cue_ends[i]
            for match in behind:
                if match.chosen and (match.confidence == 1 or match.action == "force"):
                    # The linguist has said what this cue means.
                    emotion = match.emotion
                    if match.cue_end <= starts[i] or match.cue_start >= ends[i]:
                        cue_start, cue_end = match.cue_start, match.cue_end
                    else:
                        cue_end = cue_start
            while cue_end > cue_start and words.forms[cue_end - 1] == LINE_BREAK:
                cue_end -= 1
            start, end = words.starts[starts[i]], words.ends[ends[i] - 1]
            if info.left_out_prefixes:
                start = _read_start(outputs[spans.starts[i]], words, starts[i], info)
            cue = words.span(cue_start, cue_end) if cue_start < cue_end else None
            rules = list(dict.fromkeys([match.rule for match in behind]))
            causes.append(
                ScoredCause(start, end, words.text[start:end], emotion, cue, scores[i], rules)
            )
        found.append(causes)
    return found
