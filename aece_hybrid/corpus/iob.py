"""IOB2 files: a token and its tag on each line, and a blank line after each review.

Comments above a review keep what tags cannot say, so that nothing is lost on the way back.
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
import regex

from aece_hybrid.causes import Cause, Review
from aece_hybrid.corpus.entries import Entry, attempt
from aece_hybrid.corpus.standoff import Label, labels_of, span_at
from aece_hybrid.errors import AeceError
from aece_hybrid.evaluation.metrics import touched, word_offsets
from aece_hybrid.formats.corpus import (
    check_version,
    emotion_name,
    identity,
    make_review,
    numbered_lines,
)

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_COMMENT = regex.compile(r"# (\w+) = (.*)")
_TAG = regex.compile(r"O|(?P<place>[BI])(?:[-_](?P<kind>.+))?", regex.IGNORECASE)
_CAUSE_KINDS = {"cause", "stimulus", "c"}
_SPECIAL_TOKENS = {"[CLS]", "[SEP]", "[PAD]", "<s>", "</s>", "<pad>", "-DOCSTART-"}
# JSON leaves these as they are, but many readers end a line at them.
_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}

Offsets = list[tuple[int, int]]


class _Comments(msgspec.Struct):
    id: str | int | None = None
    domain: str | None = None
    text: str | None = None
    causes: list[Label] = []
    offsets: Offsets | None = None


class _Row(NamedTuple):
    line: int
    token: str
    place: str
    emotion: str | None


def load_tokenizer(name: str) -> Tokenizer:
    """Load a `tokenizer.json`, a folder that holds one, or a Hugging Face model's tokenizer."""
    from tokenizers import Tokenizer

    path = Path(name) / "tokenizer.json" if Path(name).is_dir() else Path(name)
    try:
        is_local = Path(name).exists() or path.suffix == ".json"
        tokenizer = Tokenizer.from_file(str(path)) if is_local else Tokenizer.from_pretrained(name)
    except Exception as error:  # the library raises no narrower type
        reason = str(error).strip().partition("\n")[0]
        raise AeceError(
            f"cannot load the tokenizer {name!r} ({reason}). "
            "Give a tokenizer.json, its folder or a Hugging Face model name."
        ) from None
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def iob_block(review: Review, tokenizer: Tokenizer | None = None, comments: bool = True) -> str:
    """The lines of one review, tagged by word or by the tokenizer's pieces."""
    fields = {**identity(review), "text": review.text, "causes": labels_of(review)}
    if tokenizer is None:
        starts, ends = word_offsets(review.text)
        tokens = [review.text[start:end] for start, end in zip(starts, ends, strict=True)]
    else:
        pieces = tokenizer.encode(review.text, add_special_tokens=False)
        tokens = [regex.sub(r"\s", "▁", piece) for piece in pieces.tokens]
        offsets = fields["offsets"] = pieces.offsets
        starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    tags = ["O"] * len(tokens)
    for cause in review.causes:
        place = touched(starts, ends, cause)
        if not place or tags[place.start] != "O":
            raise AeceError(f"the cause {cause.text!r} has no token of its own to tag.")
        tags[place.start : place.stop] = ["B-CAUSE"] + ["I-CAUSE"] * (len(place) - 1)
    if not (tokens or comments):
        raise AeceError("the review has no tokens, and would vanish without its comments.")
    header = [
        f"# {name} = {msgspec.json.encode(value).decode().translate(_ESCAPES)}\n"
        for name, value in fields.items()
        if comments
    ]
    return "".join(header + [f"{token}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True)])


def _comment_value(name: str, written: str) -> Any:
    # Other tools write `# text = ` and `# id = ` without quote marks.
    try:
        return msgspec.json.decode(written, type=str if name in ("text", "domain") else Any)
    except msgspec.DecodeError:
        return written


def _parse_block(lines: list[tuple[int, str]]) -> tuple[_Comments, list[_Row]]:
    fields, rows = {}, []
    for number, line in lines:
        columns = [column.strip() for column in line.strip().split("\t" if "\t" in line else None)]
        if comment := _COMMENT.fullmatch(line.strip()):
            fields[comment[1]] = _comment_value(comment[1], comment[2])
        elif len(columns) == 2 and (tag := _TAG.fullmatch(columns[-1])):
            kind = tag["kind"] or "cause"
            emotion = None if kind.lower() in _CAUSE_KINDS else emotion_name(kind)
            rows.append(_Row(number, columns[0], (tag["place"] or "O").upper(), emotion))
        elif "\t" in line.strip() or not line.startswith("#"):
            raise AeceError(
                f"expected two columns, a token and O, B-CAUSE or I-CAUSE, not {line[:60]!r}.",
                line=number,
            )
    try:
        check_version(msgspec.json.encode(fields).decode())
        return msgspec.convert(fields, _Comments), rows
    except msgspec.ValidationError as error:
        raise AeceError(f"a comment of this review is damaged: {error}.") from None


def _join_tokens(rows: list[_Row]) -> tuple[str, Offsets]:
    """Make up a text for tokens that came without one, and join sub-words into their words."""
    marks_starts = rows[0].token.startswith("▁")
    parts, offsets, length = [], [], 0
    for row in rows:
        if marks_starts:
            token, is_joined = row.token.removeprefix("▁"), not row.token.startswith("▁")
        else:
            is_joined = row.token.startswith("##") and bool(row.token.strip("#"))
            token = row.token[2:] if is_joined else row.token
        parts.append(token if is_joined or not length else f" {token}")
        length += len(parts[-1])
        offsets.append((length - len(token), length))
    return "".join(parts), offsets


def _find_tokens(text: str, rows: list[_Row]) -> Offsets:
    offsets, end = [], 0
    for row in rows:
        start = text.find(row.token, end)
        if start < 0:
            raise AeceError(f"{row.token!r} does not come next in the `# text`.", line=row.line)
        end = start + len(row.token)
        offsets.append((start, end))
    return offsets


def _tagged_runs(rows: list[_Row]) -> list[range]:
    runs: list[range] = []
    for index, row in enumerate(rows):
        if row.place == "B":
            runs.append(range(index, index + 1))
        elif row.place == "I":
            if not runs or runs[-1].stop != index or row.emotion != rows[index - 1].emotion:
                raise AeceError(
                    f"{row.token!r} is tagged I but continues no cause. Start a cause with B.",
                    line=row.line,
                )
            runs[-1] = range(runs[-1].start, index + 1)
    return runs


def _review(comments: _Comments, rows: list[_Row], emotion: str) -> Review:
    if comments.text is None:
        text, offsets = _join_tokens(rows)
    else:
        text, offsets = comments.text, comments.offsets or _find_tokens(comments.text, rows)
    if len(offsets) != len(rows):
        raise AeceError(f"the review has {len(rows)} tokens but {len(offsets)} `# offsets`.")
    starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    noted = [label.on(text) for label in comments.causes]
    noted_at = {index: cause for cause in noted for index in touched(starts, ends, cause)}
    causes = []
    # Tags may have been edited since the comments were written, and have the last word.
    for run in _tagged_runs(rows):
        span = span_at(text, starts[run.start], ends[run.stop - 1])
        found = Cause(span.start, span.end, span.text, emotion)
        if earlier := next((noted_at[index] for index in run if index in noted_at), None):
            is_edited = touched(starts, ends, earlier) != run
            found = (
                Cause(span.start, span.end, span.text, earlier.emotion, earlier.cue)
                if is_edited
                else earlier
            )
        causes.append(
            msgspec.structs.replace(found, emotion=rows[run.start].emotion or found.emotion)
        )
    return make_review(text, causes, comments.id, comments.domain)


def _read_block(lines: list[tuple[int, str]], emotion: str) -> Review | None:
    comments, rows = _parse_block(lines)
    if comments.text is None:
        rows = [row for row in rows if row.token not in _SPECIAL_TOKENS]
        if not rows:
            return None
    return _review(comments, rows, emotion)


def read_iob(path: Path, emotion: str) -> Iterator[Entry]:
    """Read word or sub-word tags. `emotion` is for causes whose tags and comments give none."""
    for is_blank, group in groupby(numbered_lines(path), key=lambda line: not line[1].strip()):
        if not is_blank:
            lines = list(group)
            yield from attempt(path, lines[0][0], _read_block, lines, emotion)
