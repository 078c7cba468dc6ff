"""A text with its causes highlighted, as HTML that needs no script or style sheet."""

from html import escape
from itertools import pairwise

from aece_hybrid.causes import Extraction, ScoredCause
from aece_hybrid.web.emotions import look_of


def _tag(cause: ScoredCause) -> str:
    look = look_of(cause.emotion)
    details = ", ".join([f"score {cause.score:.2f}", *cause.rules])
    return (
        f'<bdi title="{escape(details)}" style="font-size:.7em;padding:0 .5em;margin:0 .3em;'
        f'white-space:nowrap;border:1px solid {look.colour};border-radius:1em">'
        f"{escape(f'{look.arabic} {look.english}'.strip())}</bdi>"
    )


def notebook_html(extraction: Extraction) -> str:
    """Causes are shaded and followed by their emotion's name. Cues are bold and underlined."""
    text = extraction.text
    # Causes may share a cue, and a cause is painted last so that nothing hides it.
    styles = [""] * len(text)
    for cause in extraction.causes:
        if cue := cause.cue:
            colour = look_of(cause.emotion).colour
            style = f"background:none;font-weight:bold;border-bottom:2px dotted {colour}"
            styles[cue.start : cue.end] = [style] * (cue.end - cue.start)
    for cause in extraction.causes:
        style = f"background:{look_of(cause.emotion).colour}33;border-radius:.25em"
        styles[cause.start : cause.end] = [style] * (cause.end - cause.start)
    tags = {cause.end: _tag(cause) for cause in extraction.causes}
    changes = (index for index in range(1, len(text)) if styles[index - 1] != styles[index])
    parts = []
    for start, end in pairwise(sorted({0, len(text), *changes, *tags})):
        piece = escape(text[start:end])
        if style := styles[start]:
            piece = f'<mark style="color:inherit;{style}">{piece}</mark>'
        parts.append(piece + tags.get(end, ""))
    # Jupyter would read the text between two dollar signs as a formula, but for these classes.
    return (
        '<div dir="rtl" lang="ar" class="tex2jax_ignore mathjax_ignore" '
        'style="text-align:right;white-space:pre-wrap;font-size:1.15em;line-height:2.1">'
        f"{''.join(parts)}</div>"
    )
