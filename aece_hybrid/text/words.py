"""Splitting a text into words, punctuation, emoji and line breaks."""

from dataclasses import dataclass

import regex

from aece_hybrid.causes import Span
from aece_hybrid.memo import Memo
from aece_hybrid.text.spelling import normalise

LINE_BREAK = "\n"

_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_UNSEEN = r"\p{M}\p{Cf}ـ"
_LETTER = r"[\p{L}\p{N}--ـ\uFE70-\uFE7F]"
_IN_WORD = r"[\p{L}\p{N}\p{M}]"
_TOKEN = regex.compile(
    rf"""
        {_LETTER}{_IN_WORD}*+
            (?: \p{{Cf}}++{_IN_WORD}++ | (?<=\d)[.,٫٬]\d{_IN_WORD}*+ )*+
      | [{_BREAKS}]++
      | &(?:quot|amp|lt|gt|nbsp|\#\d{{2,5}});
      | :-?(?:\)++|\(++|[DP](?!{_IN_WORD}))
      | \p{{Regional_Indicator}}{{2}}
      | (?P<sign>[^\s\p{{Cc}}\p{{Cs}}{_UNSEEN}\uFE70-\uFE7F])
            (?: [\p{{M}}\p{{Emoji_Modifier}}]
              | \u200D\p{{Extended_Pictographic}}
              | \p{{Cf}}*+(?P=sign)
            )*+
    """,
    regex.VERBOSE | regex.V1,
)
_REPEATS = regex.compile(r"(.)\1+")


def is_word(form: str) -> bool:
    """Whether a form is a word or number, and not punctuation, an emoji or a line break."""
    return form[0].isalnum()


def _form_of(token: str) -> str:
    if token[0] in _BREAKS:
        return LINE_BREAK
    if token[0] == "&" and token[-1] == ";":
        return '"' if token == "&quot;" else "&"
    form = normalise(token) or token[0]
    if is_word(form):
        return form
    # An ellipsis is a weaker stop than a full stop, so it keeps a form of its own.
    return ".." if form.startswith("..") else _REPEATS.sub(r"\1", form)


def _read_run(run: str) -> str | list[tuple[str, int, int]]:
    """The form of a run without spaces that is one word, or else its tokens' forms and offsets."""
    if run.isalpha() and run[0] != "ـ" and run < "\ufe70":
        return _form_of(run)
    return [(_form_of(token[0]), *token.span()) for token in _TOKEN.finditer(run)]


_RUNS = Memo(_read_run)


@dataclass(slots=True)
class Words:
    """A text's tokens: token `i` is `text[starts[i]:ends[i]]`, and reads as `forms[i]`."""

    text: str
    forms: list[str]
    starts: list[int]
    ends: list[int]

    def __len__(self) -> int:
        return len(self.forms)

    def span(self, first: int, stop: int) -> Span:
        """The original text of tokens `first` up to, but not including, `stop`."""
        start, end = self.starts[first], self.ends[stop - 1]
        return Span(start, end, self.text[start:end])


def split_words(text: str) -> Words:
    """Tokenise `text`. A run of one sign, or of line breaks, is one token."""
    forms: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    place = 0
    # Looking up what stands between spaces is several times faster than matching it.
    for run in text.split(" "):
        known = _RUNS[run]
        if isinstance(known, str):
            forms.append(known)
            starts.append(place)
            place += len(run)
            ends.append(place)
        else:
            for form, start, end in known:
                # A line break at an edge, or after another, separates nothing.
                if form != LINE_BREAK or (forms and forms[-1] != LINE_BREAK):
                    forms.append(form)
                    starts.append(place + start)
                    ends.append(place + end)
            place += len(run)
        place += 1
    if forms and forms[-1] == LINE_BREAK:
        del forms[-1], starts[-1], ends[-1]
    return Words(text, forms, starts, ends)
