"""Assembling a page from its static parts, with nothing left to fetch."""

import base64
import hashlib
from functools import cache
from html import escape
from pathlib import Path
from string import Template

_STATIC = Path(__file__).with_name("static")


def _joined(*names: str) -> str:
    return "".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def _parts(name: str) -> dict[str, str]:
    scripts = sorted(path.name for path in _STATIC.glob(f"{name}-*.js"))
    script = _joined("common.js", *scripts, f"{name}.js")
    style = _joined("common.css", f"{name}.css")
    # Only the page's own script and styles may run, whatever a review holds.
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return {"script": script, "style": style, "policy": policy, "body": _joined(f"{name}.html")}


def json_block(name: str, json: bytes) -> str:
    """JSON in an element that nothing inside it can close."""
    text = json.decode().replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def render_page(
    name: str, title: str, blocks: str, *, later_blocks: str = "", has_server: bool = False
) -> str:
    """The page `name`, with the data `blocks` ahead of its script and `later_blocks` after it."""
    parts = _parts(name)
    policy = parts["policy"] + "; connect-src 'self'" * has_server
    page = Template(_joined("page.html"))
    return page.substitute(
        parts, policy=policy, title=escape(title), blocks=blocks, later_blocks=later_blocks
    )
